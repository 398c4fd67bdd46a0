"""An engine that needs no model, and gives the same scores on every processor.

It goes by capitals, digits and prepositions, which is enough for claims to be made. A hash of all that it is asked is
mixed into each score, so that a change to any question or prompt shows in the claims' signals.
"""

import hashlib
import re
from types import SimpleNamespace

import numpy as np
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from capta.models import Answer, Tags, Usage
from capta.models.reader import Heads, encoded
from capta.models.reader.heads import head_shapes
from capta.text.grammar import FUNCTION_WORDS

_TOKEN = re.compile(r"\w+|[^\w\s]")
_NAME = re.compile(r"[A-Z]\w+(?: [A-Z]\w+)*|\d+(?: metres)?")
_WIDTH = 768  # of a vector, as the profiles' fitted weights expect


def noise(count, *asked):
    """Gives numbers from -0.5 to 0.5. They are multiples of 1/256 in double precision, so their sums are exact."""
    return np.frombuffer(hashlib.shake_128(repr(asked).encode()).digest(count), np.uint8) / 256 - 0.5


def _tokens(text):
    tokens = list(_TOKEN.finditer(text))
    vectors = noise(len(tokens) * _WIDTH, text).reshape(-1, _WIDTH) / 8
    return tokens, np.array([token.span() for token in tokens]), vectors


def _is_a_name(word):
    return word[0].isupper() and word.lower() not in FUNCTION_WORDS


def _is_a_place(token):
    return bool(re.search(r"\b(?:in|at|of) (?:[A-Z]\w+ )*$", token.string[: token.start()]))


def _fits(question, token):
    if re.search(r"(?i)\b(?:when|year|date|height)\b", question):
        return token[0][0].isdigit()
    if re.search(r"(?i)\b(?:who|whom|where)\b", question):
        return _is_a_name(token[0]) and _is_a_place(token) == ("where" in question.lower())
    return token[0].lower() not in FUNCTION_WORDS and token[0].isalpha() and token[0] not in question


def word_tokenizer():
    """Makes one token of each word, with no vocabulary."""
    tokenizer = Tokenizer(models.WordLevel({"<s>": 0, "</s>": 2, "<unk>": 3}, unk_token="<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), trim_offsets=False)
    return tokenizer


def random_reader(info, rarity=2):
    """Scores windows with heads that have learnt nothing. They find a few values anywhere, and a subject for most."""
    shapes = head_shapes(8, len(info.slots), len(info.choices), info.has_holders)
    weights = {name: noise(int(np.prod(shape)), name).reshape(shape) / 2 for name, shape in shapes.items()}
    weights["slots.bias"] -= rarity
    for name in weights.keys() & {"key", "holder.key"}:
        weights[name] *= 24  # so that one word stands out

    def read(window):
        inputs = encoded(window, word_tokenizer())
        return [Heads(weights, one, 2 * noise(len(one.tokens) * 8, one.pieces).reshape(-1, 8)) for one in inputs]

    return SimpleNamespace(read=read)


class StandIn:
    """Under the real engine's name it is judged by a profile's fitted weights, and under any other by none."""

    budget, languages = 2000, ("en",)

    def __init__(self, name="stand-in"):
        self.name, self.usage = name, Usage()

    def load(self):
        pass

    def find_names(self, text):
        tokens, offsets, vectors = _tokens(text)
        sorts = np.array([("LOC" if _is_a_place(token) else "PER") * _is_a_name(token[0]) for token in tokens])
        probabilities = {
            sort: 0.75 * (sorts == sort) + (noise(len(tokens), sort, text) + 0.5) / 16
            for sort in ("PER", "ORG", "LOC", "MISC")
        }
        return Tags(offsets, vectors, probabilities)

    def answer(self, question, text):
        tokens, offsets, vectors = _tokens(text)
        fitting = np.array([7 * _fits(question, token) - 3 for token in tokens])
        starts, ends = (fitting + noise(len(tokens), side, question, text) for side in ("start", "end"))
        return Answer(offsets, vectors, starts, ends, 1.0)

    def choose(self, prompt, options):
        """It leans to yes, unless the prompt has a negation, and to an option that the prompt repeats."""
        leanings = (
            (-2 if " not " in prompt else 4) if option.lower() == "yes" else prompt.count(option) for option in options
        )
        return (np.array(list(leanings)) + noise(len(options), prompt, list(options))).tolist()

    def generate(self, prompt):
        """It relates the first name to each later name or number."""
        names = [name.removeprefix("The ") for name in _NAME.findall(prompt.splitlines()[0])[1:]]
        return "; ".join(f"{names[0]}, {'date' if name.isdigit() else 'designer'}, {name}" for name in names[1:])
