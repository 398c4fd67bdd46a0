"""Runs the embedded engine: trained readers, and three small models that answer questions. All have 8-bit weights.

Each model call takes one text, because with 8-bit weights a text's scores would depend on the other texts in its
batch. For speed, callers use threads instead of batches.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Encoding, Tokenizer

from capta.errors import InputError, UsageError
from capta.models.engine import Answer, Floats, NameTagger, Tags, Usage, softmax
from capta.models.gliner import GLINER, Gliner
from capta.models.reader import ReaderModel
from capta.models.store import prepared
from capta.settings import Base, Models
from capta.text.languages import Language

MAX_TOKENS = 512
_REPLY = 96  # the most tokens that `generate` writes


class _Model:
    def __init__(self, name: str, runner: Any, engine: "LocalEngine") -> None:
        self.engine = engine
        self.folder = prepared(name)
        self.tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        self.tokenizer.no_truncation()
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # "</s>" in a document is text
        self.runner = runner(str(self.folder), compute_type="int8", inter_threads=engine.threads, intra_threads=1)

    def encode(self, text: str, pair: str | None = None) -> Encoding:
        encoding: Encoding = self.tokenizer.encode(text, pair)
        if len(encoding) > MAX_TOKENS:
            raise InputError(f"a sentence takes {len(encoding)} tokens, and the models read at most {MAX_TOKENS}")
        self.engine.count(len(encoding))
        return encoding


class _Encoder(_Model):
    def __init__(self, name: str, runner: Any, engine: "LocalEngine") -> None:
        if not (prepared(name) / "head.safetensors").exists():
            raise UsageError(f"{name} neither tags names nor answers questions: check [models] in capta.toml.")
        super().__init__(name, runner, engine)
        self.head = load_file(self.folder / "head.safetensors")
        self.labels: list[str] = json.loads((self.folder / "labels.json").read_text(encoding="utf-8"))

    def run(self, encoding: Encoding) -> tuple[Floats, Floats]:
        output = self.runner.forward_batch([encoding.ids], token_type_ids=[encoding.type_ids])
        vectors = np.array(output.last_hidden_state)[0]
        # Not the @ operator: BLAS would start threads of its own, which compete with the models.
        return vectors, np.einsum("td,ld->tl", vectors, self.head["weight"]) + self.head["bias"]


class _Tagger(_Encoder):
    def find_names(self, text: str) -> Tags:
        encoding = self.encode(text)
        vectors, logits = self.run(encoding)
        tokens = _tokens_of(encoding, sequence=0)
        probabilities: dict[str, Floats] = {}
        for label, column in zip(self.labels, softmax(logits[tokens]).T, strict=True):
            if sort := label[2:]:
                probabilities[sort] = column + probabilities.get(sort, 0)
        return Tags(np.array(encoding.offsets)[tokens], vectors[tokens], probabilities)


class LocalEngine:
    budget = 2000  # Sentences are read one by one, so this only limits the work that an interrupted thread loses.
    languages: tuple[Language, ...] = ("en",)

    def __init__(self, models: Models, threads: int) -> None:
        self.models = models
        self.threads = threads
        self.usage = Usage()
        self._loaded = False
        self._counting, self._loading = Lock(), Lock()
        self._chooser: _Model | None = None
        self._readers: dict[tuple[bytes, str], ReaderModel] = {}

    @property
    def name(self) -> str:
        models = self.models
        return "local:" + "+".join(Path(model).name for model in (models.names, models.answer, models.choose))

    def reader(self, base: Base, weights: bytes, layout: str) -> ReaderModel:
        with self._loading:
            if (weights, layout) not in self._readers:  # only the last is kept, as each takes 600 MB
                self._readers.clear()
                model = ReaderModel(base, self.models.bases, weights, layout, self.threads, self.count)
                self._readers[weights, layout] = model
            return self._readers[weights, layout]

    def load(self) -> None:
        if not self._loaded:
            from ctranslate2 import Encoder

            gliner = self.models.names.removeprefix(GLINER) if self.models.names.startswith(GLINER) else None
            # Converting takes memory: do it before any model is loaded.
            for model in (*([] if gliner else [self.models.names]), self.models.answer, self.models.choose):
                prepared(model)
            self._names: NameTagger = Gliner(gliner) if gliner else _Tagger(self.models.names, Encoder, self)
            self._reader = _Encoder(self.models.answer, Encoder, self)
            self._loaded_chooser()
            self._loaded = True

    def _loaded_chooser(self) -> _Model:
        """Returns the model that answers multiple-choice questions, loading just this one model on first use."""
        from ctranslate2 import Translator

        with self._loading:
            self._chooser = self._chooser or _Model(self.models.choose, Translator, self)
            return self._chooser

    def find_names(self, text: str) -> Tags:
        return self._names.find_names(text)

    def answer(self, question: str, text: str) -> Answer:
        encoding = self._reader.encode(question, text)
        vectors, logits = self._reader.run(encoding)
        tokens = _tokens_of(encoding, sequence=1)
        offsets = np.array(encoding.offsets)[tokens]
        return Answer(offsets, vectors[tokens], logits[tokens, 0], logits[tokens, 1], float(logits[0].sum()))

    def choose(self, prompt: str, options: Sequence[str]) -> list[float]:
        model = self._loaded_chooser()
        [result] = model.runner.translate_batch(
            [model.encode(prompt).tokens], beam_size=1, max_decoding_length=1, return_logits_vocab=True
        )
        logits = np.array(result.logits[0][0])
        return [float(logits[model.tokenizer.encode(option).ids[0]]) for option in options]

    def generate(self, prompt: str) -> str:
        model = self._loaded_chooser()
        [result] = model.runner.translate_batch([model.encode(prompt).tokens], beam_size=1, max_decoding_length=_REPLY)
        return str(model.tokenizer.decode([model.tokenizer.token_to_id(token) or 0 for token in result.hypotheses[0]]))

    def count(self, tokens: int) -> None:
        with self._counting:
            self.usage.calls += 1
            self.usage.tokens += tokens


def _tokens_of(encoding: Encoding, sequence: int) -> list[int]:
    return [index for index, owner in enumerate(encoding.sequence_ids) if owner == sequence]
