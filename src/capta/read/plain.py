"""Reads plain text, whether its lines are wrapped or each is a paragraph."""

import re
from itertools import groupby

from capta.claims import Block, Content, Mark
from capta.read.headings import is_heading, is_title, label_and_value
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
    fields = [index for index, line in alone.items() if label_and_value(line.text)[0]]
    in_a_form = {index for run in _runs(fields, alone) if len(run) > 1 for index in run}
    short = [index for index, line in alone.items() if index and index not in in_a_form and is_heading(line.text)]
    for run in _runs(short, alone):
        found.update(run if len(run) < _LIST else [] if run[0] - 1 in found else run[:1])
    return found - {len(groups) - 1}


def _runs(indexes: list[int], lines: dict[int, Block]) -> list[list[int]]:
    """Groups the indexes of lines that follow one another in the file, with no other line between them."""
    runs = groupby(enumerate(indexes), key=lambda pair: int(lines[pair[1]].marks[0].line or 0) - pair[0])
    return [[index for _, index in run] for _, run in runs]
