"""Runs the embedded engine: the readers, and a small language model that checks an LLM's claims.

All have 8-bit weights, with which a text's scores would depend on the other texts in its batch. So each call takes one
text, and callers use threads for speed.
"""

from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from capta.errors import InputError, UsageError
from capta.models.engine import Usage
from capta.models.reader import ReaderModel, load_tokenizer
from capta.models.store import prepared
from capta.settings import Base, Models

MAX_TOKENS = 512


class LocalEngine:
    budget = 2000

    def __init__(self, models: Models, threads: int) -> None:
        self.models = models
        self.threads = threads
        self.usage = Usage()
        self._counting, self._loading = Lock(), Lock()
        self._readers: dict[tuple[bytes, str], ReaderModel] = {}

    def reader(self, base: Base, weights: bytes, layout: str) -> ReaderModel:
        with self._loading:
            if (weights, layout) not in self._readers:
                # Each takes 600 MB, and a profile needs at most its own and the general one.
                self._readers = dict(list(self._readers.items())[-1:])
                model = ReaderModel(base, self.models.bases, weights, layout, self.threads, self.count)
                self._readers[weights, layout] = model
            return self._readers[weights, layout]

    def odds_of_yes(self, question: str) -> float:
        with self._loading:
            tokenizer, model = self._checker
        if len(tokens := tokenizer.encode(question).tokens) > MAX_TOKENS:
            raise InputError(f"a sentence takes {len(tokens)} tokens, and the model reads at most {MAX_TOKENS}")
        self.count(len(tokens))
        [result] = model.translate_batch([tokens], beam_size=1, max_decoding_length=1, return_logits_vocab=True)
        yes, no = np.array(result.logits[0][0])[[tokenizer.encode(word).ids[0] for word in ("Yes", "No")]]
        return float(yes) - float(no)

    @cached_property
    def _checker(self) -> tuple[Tokenizer, Any]:
        from ctranslate2 import Translator

        folder = prepared(self.models.choose)
        try:
            model = Translator(str(folder), compute_type="int8", inter_threads=self.threads, intra_threads=1)
        except (RuntimeError, ValueError) as error:
            raise UsageError(f"{self.models.choose} is no Flan-T5 model: check [models] in capta.toml.") from error
        return load_tokenizer(folder), model

    def count(self, tokens: int) -> None:
        with self._counting:
            self.usage.calls += 1
            self.usage.tokens += tokens
