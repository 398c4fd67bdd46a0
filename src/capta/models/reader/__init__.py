"""Defines the trained reader: an encoder that passes once over a text, and the heads that score what it finds."""

from capta.models.reader.heads import NAME, VALUE, Heads
from capta.models.reader.inputs import Input, Piece, Window, encoded
from capta.models.reader.model import ReaderModel, base_folder, load_tokenizer
from capta.models.reader.weights import Weights, packed, unpacked
