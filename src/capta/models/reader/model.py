"""Runs a reader on CTranslate2, with its adapter merged into the base and converted to 8 bits on first use."""

from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from capta.claims import digest
from capta.errors import UsageError
from capta.models.reader.heads import Heads
from capta.models.reader.inputs import Window, encoded
from capta.models.reader.weights import Weights, unpacked
from capta.models.store import converted, keep_newest, published
from capta.settings import Base

_NAME = "reader"
_KEPT = 3  # converted readers besides the newest; each training makes another, of 270 MB


class ReaderModel:
    def __init__(
        self, base: Base, folders: Sequence[str], file: bytes, layout: str, threads: int, count: Callable[[int], None]
    ) -> None:
        """Loads the weights in `file`. One of `folders` holds the base; with none, it comes from the Hub."""
        from ctranslate2 import Encoder

        self.weights, self.count = unpacked(file, layout), count
        version = sha256(file).hexdigest()[:8]
        folder = converted(version, _NAME, partial(_convert, base, folders, self.weights))
        self.encoder = Encoder(str(folder), compute_type="int8", inter_threads=threads, intra_threads=1)
        self.tokenizer = load_tokenizer(folder)

    def read(self, window: Window) -> list[Heads]:
        """Returns the scores of a window, in several parts if it is too long. Windows are never batched, because with
        8-bit weights their scores would then depend on each other."""
        scored = []
        for given in (given for given in encoded(window, self.tokenizer) if len(given.part)):
            self.count(len(given.tokens))
            output = self.encoder.forward_batch([given.tokens], token_type_ids=[[0] * len(given.tokens)])
            scored.append(Heads(self.weights, given, np.array(output.last_hidden_state)[0]))
        return scored


def load_tokenizer(folder: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # "</s>" in a document is text
    return tokenizer


def base_folder(base: Base, folders: Sequence[str]) -> Path:
    """Returns the folder of the base's published files. It refuses `folders` that hold only other models."""
    paths = [Path(folder).expanduser() for folder in folders] or [published(base.name, base.revision)]
    for path in paths:
        if (path / "model.safetensors").is_file() and _checksum(path) == base.checksum:
            return path
    raise UsageError(
        f"The reader was trained on {base.name} (revision {base.revision[:7]}), and that model is not in "
        f"{' or '.join(map(str, paths))}. Check `bases` under [models] in capta.toml."
    )


def _checksum(folder: Path) -> str:
    """Returns a digest of a model's layer norms. They are small, and any further training would change them."""
    with safe_open(folder / "model.safetensors", "numpy") as file:
        names = sorted(name for name in file.keys() if name.endswith("LayerNorm.weight"))  # noqa: SIM118  # no dict
        return digest(*(file.get_tensor(name).tobytes().hex() for name in names))


def _convert(base: Base, folders: Sequence[str], weights: Weights, target: Path) -> None:
    from capta.models.convert import convert

    keep_newest(_NAME, _KEPT)
    convert(base_folder(base, folders), target, base.layers, weights)
