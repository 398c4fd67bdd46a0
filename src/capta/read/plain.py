"""Reads plain text, whether its lines are wrapped or each is a paragraph."""

import re

from capta.claims import Block, Content, Mark
from capta.read.lines import is_heading, joined, paragraphs, tidy

_RULE = re.compile(r"[-=_*~]{3,}")


def read_plain(text: str) -> Content:
    lines = [
        Block("" if _RULE.fullmatch(line.strip()) else tidy(line), marks=(Mark(line=str(number)),))
        for number, line in enumerate(text.splitlines(), start=1)
    ]
    groups = paragraphs(lines)
    blocks = []
    for group in groups:
        heads = len(groups) > 1 and len(group) == 1 and is_heading(group[0].text)
        blocks.append(joined(group)._replace(level=1 if heads else 0))
    return Content(blocks, {})
