"""The sections of a text, and those that a profile keeps for a curator."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from capta.claims import Metadata, Passage, file_name
from capta.profiles import Profile
from capta.text.folding import contains

_NAMING = ("title", "citation", "url")  # the metadata that give a source's title


def beneath(heading: Passage, passages: Sequence[Passage]) -> Iterator[Passage]:
    """Gives a heading's section, with its subsections."""
    depth = len(heading.headings)

    def is_beneath(passage: Passage) -> bool:
        return passage.headings[:depth] == heading.headings and len(passage.headings) - passage.is_heading >= depth

    return takewhile(is_beneath, (passages[number] for number in range(heading.number + 1, len(passages))))


def on_topics(
    passages: Sequence[Passage], location: str, metadata: Metadata, profiles: Iterable[Profile]
) -> dict[int, str]:
    """Gives the passages whose section names what a routing rule sends to a curator, each with the rule's reason.

    A section runs from one heading to the next. What a heading or the title names covers all that is beneath it."""
    rules = [rule for profile in profiles for rule in profile.routing if rule.route == "curator" and rule.mentions]

    def reason_in(texts: Iterable[str]) -> str | None:
        naming = (rule for text in texts for rule in rules if any(contains(text, words) for words in rule.mentions))
        return next((rule.reason for rule in naming), None)

    if not rules:
        return {}
    of_the_whole = reason_in([file_name(location), *(metadata.get(field, "") for field in _NAMING)])
    found: dict[int, str] = {}
    for section in _sections(passages):
        if reason := of_the_whole or reason_in([*section[0].headings, *(passage.text for passage in section)]):
            found |= {passage.number: reason for passage in section}
    # A heading that names nothing itself is still the heading of its other subsections.
    for heading in [passages[number] for number in found if passages[number].is_heading]:
        if any(passage.number not in found for passage in beneath(heading, passages)):
            del found[heading.number]
    return found


def _sections(passages: Sequence[Passage]) -> Iterable[list[Passage]]:
    """Text that goes on after a box with a heading of its own belongs to the section that the box interrupted."""
    sections: dict[tuple[int, tuple[str, ...]], list[Passage]] = defaultdict(list)
    begun: dict[tuple[str, ...], int] = {}
    for passage in passages:
        if passage.is_heading:
            begun[passage.headings] = passage.number
        sections[begun.get(passage.headings, -1), passage.headings].append(passage)
    return sections.values()
