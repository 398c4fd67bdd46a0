"""Finds references to literature and inventories in a text, since their names and years are not events."""

import re
from collections.abc import Iterator

from capta.text.folding import fold

_BRACKETS = re.compile(r" ?(?:\([^()]{1,200}\)|\[[^\[\]]{1,200}\])")
_YEAR = r"(?:(?:VS|BS|NS) )?[12]\d{3}[a-z]?"
_PAGES = r"(?: ?[,:] ?(?:vol\. ?\w+, )?(?:pp?\. ?)?\d+(?:-\d+)?f*\.?)"
_NOT_AN_AUTHOR = (
    r"(?!(?:[A-Z]{2,3}|Jan\w*|Feb\w*|March|April|May|June|July|Aug\w*|Sept\w*|Oct\w*|Nov\w*|Dec\w*"
    r"|Sam[bv]at|Nepal|Vikrama?|Sh?aka|[A-Z]\w+ed|[A-Z]\w*uilt|Circa|Since|Before|After|In|About)\b)"
)
_AUTHORS = rf"{_NOT_AN_AUTHOR}(?:[A-Z][\w'-]*\.?,? |(?:and|&|et al\.,?|von|van|de) ){{1,7}}"
_CITATION = re.compile(
    rf"""(?x:\d{{1,3}} | [A-Z]{{2,4}}\d{{3,}}[\w-]*)$"""  # a footnote mark or an inventory number
    rf"|(?:see (?:also )?|cf\. )?{_AUTHORS}{_YEAR}(?: ?[,:;]|$| and [A-Z])"
    rf"|{_YEAR}{_PAGES}$(?<!\d{{4}})"
    r"|.*\bpp?\. ?\d"
)
_POINTER = re.compile(rf"\b(?:[Ss]ee(?: also)?|[Cc]f\.) {_AUTHORS}{_YEAR}{_PAGES}?")
_REPORTING = re.compile(
    r" (?:\w+ly )?(?:say|said|note|argue|suggest|write|wrote|state|record|report|date|claim)[sd]?\b"
)


def citations(text: str) -> Iterator[tuple[int, int]]:
    folded = fold(text)
    yield from (folded.original(*match.span()) for match in _POINTER.finditer(folded.text))
    for match in _BRACKETS.finditer(text):
        inside = fold(match[0].strip()[1:-1]).text.strip()
        year_of_a_work = re.fullmatch(_YEAR, inside) and (
            _REPORTING.match(text, match.end()) or "ccording to" in text[max(0, match.start() - 35) : match.start()]
        )
        if year_of_a_work or _CITATION.match(inside):
            yield match.span()
