"""Finds names with GLiNER. GLiNER needs torch, so it is an optional extra."""

import re
from threading import Lock

import numpy as np

from capta.errors import CaptaError, UsageError
from capta.models.engine import Tags

GLINER = "gliner:"  # the prefix that marks a GLiNER model in the settings
_SORTS = {"person": "PER", "organization": "ORG", "location": "LOC"}


class Gliner:
    def __init__(self, model: str) -> None:
        try:
            from gliner import GLiNER
        except ImportError as error:
            raise UsageError("GLiNER is not installed: install capta with its extra, as capta[gliner].") from error
        try:
            try:
                self._model = GLiNER.from_pretrained(model, local_files_only=True)
            except OSError:  # only the first use may call the Hub
                self._model = GLiNER.from_pretrained(model)
        except Exception as error:  # the Hub, transformers and torch each raise errors of their own
            cause = str(error).strip().partition("\n")[0][:160]
            raise CaptaError(f"Could not load the GLiNER model {model} ({cause}). Check capta.toml.") from error
        self._lock = Lock()  # its tokeniser cannot be shared between threads

    def find_names(self, text: str) -> Tags:
        with self._lock:
            names = self._model.predict_entities(text, list(_SORTS))
        offsets = np.array([word.span() for word in re.finditer(r"\w+|\S", text)]).reshape(-1, 2)
        probabilities = {sort: np.zeros(len(offsets), np.float32) for sort in (*_SORTS.values(), "MISC")}
        for name in names:
            inside = (offsets[:, 0] >= name["start"]) & (offsets[:, 1] <= name["end"])
            probabilities[_SORTS[name["label"]]][inside] = name["score"]
        return Tags(offsets, np.zeros((len(offsets), 0), np.float32), probabilities)
