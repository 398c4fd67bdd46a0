"""Recognises what cataloguers type in a cell instead of a value: placeholders, ditto marks and pointers."""

import re
from functools import cache

from capta.extract.agent_words import Keys
from capta.profiles import common_file
from capta.settings import Strict
from capta.text.folding import key
from capta.text.lexicon import is_no_value

_DITTO_MARK = re.compile(r"""[-–— ]*(?:["“”„〃″«»]|['‘’,]{2}|[dD]°)[-–— "“”„〃″«»]*""")


class _Wordings(Strict):
    """Holds the lists of profiles/common/placeholders.yaml, which explains them."""

    unknown: Keys
    no_value: Keys
    abbreviations: list[str]
    dittos: Keys
    pointers: Keys


@cache
def _wordings() -> _Wordings:
    return _Wordings(**common_file("placeholders.yaml"))


def is_placeholder(value: str) -> bool:
    """Tells whether a whole value only says that there is none, as "Various" and "n/a" do."""
    lists = _wordings()
    is_abbreviated = value.replace(" ", "").strip("[]") in lists.abbreviations
    return is_no_value(value) or is_abbreviated or key(value) in lists.no_value | lists.unknown


def says_unknown(value: str) -> bool:
    """Tells whether a value has a word such as "unknown" or "inconnu" in it."""
    padded = f" {key(value)} "
    return any(f" {wording} " in padded for wording in _wordings().unknown)


def points_elsewhere(value: str) -> bool:
    """Tells whether a value is a ditto mark, or a pointer such as "see notes". "See of Durham" is neither."""
    lists, folded = _wordings(), key(value)
    is_a_pointer = any(f"{folded} ".startswith(f"{pointer} ") for pointer in lists.pointers)
    is_in_words = folded in lists.dittos or (is_a_pointer and not folded.startswith("see of "))
    return is_in_words or bool(_DITTO_MARK.fullmatch(value))
