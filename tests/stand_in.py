"""An engine that needs no model, and gives the same scores on every processor.

A hash of all that it is asked is mixed into each score, so that a change to any input shows in the claims' signals.
"""

import hashlib
from types import SimpleNamespace

import numpy as np
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from capta.models import Usage
from capta.models.reader import Heads, encoded
from capta.models.reader.heads import head_shapes


def noise(count, *asked):
    """Gives numbers from -0.5 to 0.5. They are multiples of 1/256 in double precision, so their sums are exact."""
    return np.frombuffer(hashlib.shake_128(repr(asked).encode()).digest(count), np.uint8) / 256 - 0.5


def word_tokenizer():
    """Makes one token of each word, with no vocabulary."""
    tokenizer = Tokenizer(models.WordLevel({"<s>": 0, "</s>": 2, "<unk>": 3}, unk_token="<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), trim_offsets=False)
    return tokenizer


def random_reader(info, rarity=2):
    """Scores windows with heads that have learnt nothing. They find a few values anywhere, and a subject for most."""
    shapes = head_shapes(8, None if info.is_general else len(info.slots), len(info.choices), info.has_holders)
    weights = {name: noise(int(np.prod(shape)), name).reshape(shape) / 2 for name, shape in shapes.items()}
    weights["slots.bias"] -= rarity
    for name in weights.keys() & {"key", "holder.key"}:
        weights[name] *= 24  # so that one word stands out

    def read(window):
        inputs = encoded(window, word_tokenizer())
        return [
            Heads(weights, one, 2 * noise(len(one.tokens) * 8, one.pieces, *one.window.questions).reshape(-1, 8))
            for one in inputs
        ]

    return SimpleNamespace(read=read)


class StandIn:
    budget = 2000

    def __init__(self):
        self.usage = Usage()

    def odds_of_yes(self, question):
        """It leans to yes, unless the question has a negation."""
        return (-2 if " not " in question else 4) + float(noise(1, question)[0])
