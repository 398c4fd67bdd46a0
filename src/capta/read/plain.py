"""Reads plain text, whether its lines are wrapped or each is a paragraph."""

import re
from itertools import groupby

from capta.claims import Block, Content, Mark
from capta.read.headings import is_heading, is_scrap, is_title, is_value_of, label_and_value
from capta.read.lines import joined, paragraphs, tidy

_RULE = re.compile(r"[-=_*~]{3,}")
_LIST = 3  # this many short lines in a row are a list or a form, and not headings


def read_plain(text: str) -> Content:
    lines = [
        Block("" if _RULE.fullmatch(line.strip()) else tidy(line), marks=(Mark(line=str(number)),))
        for number, line in enumerate(text.splitlines(), start=1)
    ]
    groups = paragraphs(lines)
    headings = _headings(groups)
    return Content([joined(group)._replace(level=int(index in headings)) for index, group in enumerate(groups)], {})


def _headings(groups: list[list[Block]]) -> set[int]:
    """Returns the indexes of the paragraphs that are headings. The last is none, since it has nothing beneath it."""
    alone = {index: group[0] for index, group in enumerate(groups) if len(group) == 1}
    found = {0} if 0 in alone and is_title(alone[0].text) else set()
    short = {index for index, line in alone.items() if index and is_heading(line.text)}
    values = {index for index in short if index - 1 in short and is_value_of(alone[index - 1].text, alone[index].text)}
    fields = {index for mark in (":", "–") for index in _in_a_form(alone, mark, found | short)}
    scraps = {index for index, line in alone.items() if index and is_scrap(line.text)}  # no headings, but in lists
    for run in _runs(sorted(short - values - fields | scraps), alone):
        found.update(run if len(run) < _LIST else [] if run[0] - 1 in found else run[:1])
    return found - scraps - {len(groups) - 1}


def _in_a_form(lines: dict[int, Block], mark: str, short: set[int]) -> set[int]:
    """Returns the indexes of the lines that are a form's fields, with this `mark` between label and value."""
    runs = _runs([index for index, line in lines.items() if label_and_value(line.text, mark)[0]], lines)
    spaced = {run[0] for run in runs if len(run) == 1}
    # Where empty lines part the fields, the first may be their heading, unless a heading stands above it.
    later = {index for index in spaced if index - 1 in spaced or (index - 1 in short and index + 1 in spaced)}
    return later.union(*(run for run in runs if len(run) > 1))


def _runs(indexes: list[int], lines: dict[int, Block]) -> list[list[int]]:
    """Groups the indexes of lines that follow one another in the file, with no other line between them."""
    runs = groupby(enumerate(indexes), key=lambda pair: int(lines[pair[1]].marks[0].line or 0) - pair[0])
    return [[index for _, index in run] for _, run in runs]
