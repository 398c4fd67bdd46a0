"""Whether a hyphen at the end of a line belongs to the word."""

import re

from capta.text.lexicon import is_common

_BROKEN = re.compile(r"([\w\u0900-\u0963]{1,40})([-‐\u00ad])$")


def before(line: str, following: str) -> str:
    """The line as it must end to be joined to the following one: with a space, a hyphen or neither."""
    broken, rest = _BROKEN.search(line[-41:]), re.match(r"\w+", following)
    if not broken or not rest or (broken[2] != "\u00ad" and rest[0] in ("and", "or", "to")):  # "two- and three-tiered"
        return line if re.search(r"\w[–—]$", line[-2:]) else f"{line} "
    first, second = broken[1].lower(), rest[0]
    is_word = is_common(second) or (len(first) > 4 < len(second) and second.endswith("ed"))  # "triple-bayed"
    compound = is_common(first) and is_word and not is_common(first + second)
    kept = broken[2] != "\u00ad" and (compound or first[0].isdigit() or second[0].isdigit() or second.istitle())
    return line if kept else line[:-1]
