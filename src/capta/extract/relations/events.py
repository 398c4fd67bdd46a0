"""Which values of one sentence belong to one occurrence. In doubt they stay apart, so that events never cross."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from capta.claims import Span
from capta.profiles import Pattern

LIKELY = 0.5  # only such claims are joined into events: a stray one must not spoil the others
_CLAUSE_BREAK = re.compile(r";|\b(?:and|but|then|later|again|while|whereas|before|after|until)\b")
_LIST_GAP = re.compile(r"[ ,]*(?:and |or |& )?(?:(?:the|his|her|[A-Z]\w+\.?|wife|son|brother) )*")


class Filler(NamedTuple):
    span: Span
    slot: str


def occurrences(text: str, fillers: list[Filler], pattern: Pattern) -> list[list[Filler]]:
    groups = _split(text, sorted(fillers), _CLAUSE_BREAK)
    for finer in (re.compile(","), None):
        groups = [
            part for group in groups for part in (_split(text, group, finer) if _overfull(group, pattern) else [group])
        ]
    return groups


def _overfull(group: list[Filler], pattern: Pattern) -> bool:
    return any(count > 1 and pattern.slots[slot].single for slot, count in Counter(f.slot for f in group).items())


def _split(text: str, fillers: list[Filler], separator: re.Pattern[str] | None) -> list[list[Filler]]:
    groups = [fillers[:1]]
    for before, filler in pairwise(fillers):
        gap = text[before.span.end : filler.span.start]
        listed = before.slot == filler.slot and _LIST_GAP.fullmatch(gap)
        if not separator or (separator.search(gap) and not listed):
            groups.append([])
        groups[-1].append(filler)
    return groups
