"""Decides whether a hyphen at the end of a line belongs to the word."""

import re
from collections.abc import Container
from itertools import pairwise

from capta.text.lexicon import is_common

SOFT = "\u00ad¬"  # signs that are written only where a word is broken
DOUBLE = "=⸗⹀"  # the hyphen of old print and handwriting
SIGNS = f"-‐‑{DOUBLE}{SOFT}"
_LETTERS = r"[\w\u0300-\u036f\u0900-\u0963]"
_BROKEN = re.compile(rf"({_LETTERS}{{1,40}})[\])]?([{SIGNS}])$")  # an editor's brackets may stand on either side
_REST = re.compile(rf"\[?({_LETTERS}+)")
_CONJUNCTION = re.compile(r"(?:and|or|to|und|oder|sowie) ")
_COMPASS = re.compile(r"(?:north|south|nord|sud)-(?:(?:east|west)(?:ern)?|est|ouest)")
# Compounds that the English word list cannot show: "so-called", "celui-ci", "römisch-katholisch", "gótico-mudéjar".
_HYPHENATED = re.compile(
    r"so-called|peut-être|(?:self|half|non|n[eé]o)-.{5,}|ce(?:lui|lles?|ux)-(?:ci|là)|.*-mêmes?|.{3,}(?:isch|ico)-.{7,}"
    r"|(?:two|three|four|five|six|single|double|triple)-(?!teen).{3,}"
)
# These are words, but seldom the halves of a hyphenated compound.
_PREFIXES = {"con", "dis", "inter", "out", "over", "par", "per", "pre", "pro", "sub", "trans", "under"}
_SUFFIXES = re.compile(r"(?:able|age|fully|hold|house|land|less|light|more|ship|stone|ward|way|work|yard)s?")
_ENDS_OF_NAMES = re.compile(
    r"(?:borough|bridge|brook|burn|bury|castle|chester|church|cliffe?|combe|court|croft|dale|dam|field|ford|fort|fried"
    r"|gate|grave|hall|ham|haven|head|hill|man|men|minster|mouth|pool|port|rich|shire|side|smith|son|stead|ton|town"
    r"|wall|water|well|wick|win|wood|worth|wright)s?"
)


def before(line: str, following: str, spellings: Container[str] = ()) -> str:
    """Returns `line` ready for `following` to be appended. It gains a space, keeps its hyphen ("triple-" before
    "bayed") or loses its hyphen ("tem-" before "ple"). `spellings` are the text's own, from `spellings_in`."""
    broken, rest = _BROKEN.search(line[-42:]), _REST.match(following)
    if not broken or not rest or (broken[2] == "=" and re.search(r"[?&]\w+=$|\b\w=$", line[-42:])):
        return line if re.search(r"\w[–—]$", line[-2:]) else f"{line} "
    first, sign, second = broken[1], broken[2], rest[1]
    with_hyphen = line if sign not in DOUBLE + SOFT else f"{line[:-1]}-"
    closed, opened = (first + second).lower(), f"{first}-{second}".lower()
    if sign == "\u00ad":
        return line[:-1]
    if first[0].isdigit() or second[0].isdigit() or (second[0].isupper() and (second.istitle() or not first.isupper())):
        return with_hyphen
    if (closed in spellings) != (opened in spellings):
        return line[:-1] if closed in spellings else with_hyphen
    if _CONJUNCTION.match(following) and not is_common(closed):  # "two- and three-tiered"
        return f"{with_hyphen} "
    in_a_chain = line[: -len(broken[0])].endswith("-") or following[rest.end() :].startswith("-")
    return with_hyphen if sign not in SOFT and _is_compound(first, second.lower(), in_a_chain) else line[:-1]


def is_broken(line: str) -> bool:
    """Tells whether a line ends in a word and a hyphen."""
    return bool(_BROKEN.search(line[-3:]))


def spellings_in(text: str) -> set[str]:
    """Returns a text's words and its hyphenated pairs of words, in lower case."""
    chains = [chain.split("-") for chain in set(re.findall(rf"{_LETTERS}+(?:-{_LETTERS}+)*", text.lower()))]
    return {spelling for chain in chains for spelling in (*chain, *map("-".join, pairwise(chain)))}


def _is_compound(first: str, second: str, in_a_chain: bool) -> bool:
    """Guesses whether two halves are words of their own. `in_a_chain` says that another hyphen is beside them."""
    is_name, first = first.istitle(), first.lower()
    if _COMPASS.fullmatch(f"{first}-{second}") or (in_a_chain and {first, second} & {"to", "on", "in", "upon", "de"}):
        return True
    if is_common(first + second):
        return False
    if _HYPHENATED.fullmatch(f"{first}-{second}") or (len(first) == 1 and first.isascii() and is_name):  # "X-ray"
        return True
    if first in _PREFIXES or _SUFFIXES.fullmatch(second) or (is_name and _ENDS_OF_NAMES.fullmatch(second)):
        return False
    is_participle = len(second) > 4 and second.endswith("ed")  # "triple-bayed"
    is_word = is_common(second) or (is_participle and any(is_common(second[:-cut]) for cut in (1, 2, 3)))
    return is_word and ((is_common(first) and len(first + second) > 6) or len(first) > 3 < len(second) - 1)
