"""Finds the sections of a text that a profile keeps for a curator."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from capta.claims import Metadata, Passage, file_name
from capta.profiles import Profile
from capta.text.folding import contains
from capta.text.sentences import sentences

_NAMING = ("title", "citation", "url", "subject")  # the metadata that say what a source is about
_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[0-9])(?=[A-Za-z])")  # between the words of "RoyalKumari2"
_CAPTION = re.compile(r"(?i)(?:fig(?:ure)?|plate|photo(?:graph)?|table|map|page)\.? ?\d")
_REFERS_BACK = re.compile(r"(?i)\b(?:she|her|hers)\b")


def beneath(heading: Passage, passages: Sequence[Passage]) -> Iterator[Passage]:
    """Yields the passages of a heading's section, with its subsections."""
    depth = len(heading.headings)

    def is_beneath(passage: Passage) -> bool:
        return passage.headings[:depth] == heading.headings and len(passage.headings) - passage.is_heading >= depth

    return takewhile(is_beneath, (passages[number] for number in range(heading.number + 1, len(passages))))


def topic_in(texts: Iterable[str], profiles: Iterable[Profile]) -> str | None:
    """Returns the reason of a routing rule that reserves a word in these texts for curators, or None."""
    rules = [rule for profile in profiles for rule in profile.routing if rule.route == "curator" and rule.mentions]
    naming = (rule for text in texts for rule in rules if any(contains(text, words) for words in rule.mentions))
    return next((rule.reason for rule in naming), None)


def on_topics(
    passages: Sequence[Passage], location: str, metadata: Metadata, profiles: Sequence[Profile]
) -> dict[int, str]:
    """Finds the passages in sections on a topic reserved for curators. Maps each to its routing rule's reason.

    A section runs from one heading to the next. A topic named in a heading or the title covers all beneath it."""
    titles = [_JOINT.sub(" ", file_name(location)), *(metadata.get(field, "") for field in _NAMING)]
    # Plain text and PDF do not tell a title from a heading.
    is_flat = all(len(passage.headings) <= 1 and not passage.entry for passage in passages)
    titles += [passage.text for passage in passages[:1] if is_flat and passage.is_heading]
    of_the_whole, reasons, before = topic_in(titles, profiles), dict[int, str](), list[Passage]()
    for section in _sections(passages):
        reason = of_the_whole or topic_in([*section[0].headings, *(passage.text for passage in section)], profiles)
        if not reason and before and _goes_on(before, section, is_flat):
            reason = reasons.get(before[0].number)
        reasons |= {passage.number: reason for passage in section} if reason else {}
        before = section
    # A heading that names nothing itself is still the heading of its other subsections.
    for heading in [passages[number] for number in reasons if passages[number].is_heading]:
        if any(passage.number not in reasons for passage in beneath(heading, passages)):
            del reasons[heading.number]
    return reasons


def _goes_on(before: list[Passage], section: list[Passage], is_flat: bool) -> bool:
    """Tells whether a section continues the topic of the one before. It does if it is a subsection, if its heading is
    only a caption, or if its first sentence refers back with "she" or "her"."""
    if section[0].entry != before[0].entry:
        return False
    if is_flat and (before[-1].is_heading or _CAPTION.match(section[0].text)):
        return True
    prose = next((passage.text for passage in section if not passage.is_heading), "")
    return bool(_REFERS_BACK.search(prose[: next(sentences(prose), (0, 0))[1]]))


def _sections(passages: Sequence[Passage]) -> Iterable[list[Passage]]:
    """Groups passages by section. Text that resumes after a sidebar belongs to the section that was interrupted."""
    sections: dict[tuple[int, tuple[str, ...]], list[Passage]] = defaultdict(list)
    begun: dict[tuple[str, ...], int] = {}
    for passage in passages:
        if passage.is_heading:
            begun[passage.headings] = passage.number
        sections[begun.get(passage.headings, -1), passage.headings].append(passage)
    return sections.values()
