"""Decides whether a hyphen at the end of a line belongs to the word."""

import re

from capta.text.lexicon import is_common

_BROKEN = re.compile(r"([\w\u0900-\u0963]{1,40})([-‐\u00ad])$")


def before(line: str, following: str) -> str:
    """Returns `line` ready for `following` to be appended. It gains a space, keeps its hyphen ("triple-" before
    "bayed") or loses its hyphen ("tem-" before "ple")."""
    broken, rest = _BROKEN.search(line[-41:]), re.match(r"\w+", following)
    if not broken or not rest:
        return line if re.search(r"\w[–—]$", line[-2:]) else f"{line} "
    first, second = broken[1].lower(), rest[0]
    if broken[2] == "\u00ad" or (is_common(first + second) and "-" not in line[-len(first) - 2 : -1]):
        return line[:-1]
    if second in ("and", "or", "to") and following[len(second) :][:1] == " ":  # "two- and three-tiered"
        return f"{line} "
    is_word = is_common(second) or (len(second) > 4 and second.endswith("ed"))  # "triple-bayed"
    compound = (is_word and (is_common(first) or len(first) > 3 < len(second) - 1)) or "to" in (first, second)
    return line if compound or first[0].isdigit() or second[0].isdigit() or second.istitle() else line[:-1]
