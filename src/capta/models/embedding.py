"""Turns sentences into unit vectors, so that their meanings can be compared."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from capta.errors import CaptaError, UsageError
from capta.models.engine import Floats
from capta.models.store import prepared
from capta.settings import EMBEDDING

_MAX_TOKENS = 128  # all that the default model was trained on


class Embedder:
    """Embeds texts with CTranslate2, or with sentence-transformers for any model but the default."""

    def __init__(self, name: str, threads: int) -> None:
        self.name, self.threads = name, threads

    def embed(self, texts: Sequence[str]) -> Floats:
        if self.name != EMBEDDING:
            vectors = np.asarray(self._other_model.encode(list(texts), show_progress_bar=False), np.float32)
        else:
            self._default_model  # noqa: B018  # loaded once, before the threads ask for it
            with ThreadPoolExecutor(self.threads) as pool:
                vectors = np.array(list(pool.map(self._embed_alone, texts)), np.float32)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)

    def _embed_alone(self, text: str) -> Floats:
        """Embeds one text by itself, because with 8-bit weights its vector would depend on the others in a batch."""
        tokenizer, encoder = self._default_model
        encoding = tokenizer.encode(text)
        output = encoder.forward_batch([encoding.ids], token_type_ids=[encoding.type_ids])
        return np.asarray(np.array(output.last_hidden_state)[0].mean(axis=0))

    @cached_property
    def _default_model(self) -> tuple[Tokenizer, Any]:
        from ctranslate2 import Encoder

        folder = prepared(self.name)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(_MAX_TOKENS)
        return tokenizer, Encoder(str(folder), compute_type="int8", inter_threads=self.threads, intra_threads=1)

    @cached_property
    def _other_model(self) -> Any:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise UsageError(f'The embedding model {self.name} needs an extra: pip install ".[embeddings]".') from error
        try:
            with suppress(OSError):  # once the model is downloaded, the Hub is not asked again
                return SentenceTransformer(self.name, device="cpu", local_files_only=True)
            return SentenceTransformer(self.name, device="cpu")
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0][:160]
            raise CaptaError(
                f"Could not load the embedding model {self.name} ({cause}). Check `embedding` in capta.toml."
            ) from error
