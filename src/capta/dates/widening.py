"""Widens a date that was read from a sentence to the words beside it that belong to it, or may."""

from collections.abc import Mapping
from dataclasses import replace

from capta.dates.date import Date
from capta.dates.finder import FoundDate, find_dates
from capta.dates.surroundings import Surroundings

_NOT_UNDERSTOOD = "not all of its words were understood"
_MOST_WORDS = 5  # that join a date's wording on either side


def widened(
    sentence: str, found: FoundDate, periods: Mapping[str, Date] | None = None, is_english: bool = True, usual: str = ""
) -> FoundDate:
    """Returns the date with the words beside it that change its meaning: "1850" may become "by 1850", which has no
    earliest year. If the grammar does not know those words, the date is doubtful and keeps only its certain years.

    `usual` is a preposition that leaves no end open here, as "since" in a slot for when something began."""

    def around(dates: list[FoundDate]) -> list[FoundDate]:
        return [own for own in dates if own.start <= found.start and found.end <= own.end and own[:2] != found[:2]]

    dates = find_dates(sentence, periods)
    surroundings, wholes = Surroundings(sentence, found, dates, is_english, usual), around(dates)
    if not wholes and surroundings.are_harmless():
        return found
    start = found.date if not wholes and _runs_until(surroundings) else None
    for longer in wholes + around(find_dates(sentence, periods, prepositions=True)):
        beside = Surroundings(sentence, longer, [], is_english, usual)
        start = start or (longer.date if _runs_until(beside) else None)
        if beside.are_harmless():
            is_the_same = not wholes and longer.date.edtf == found.date.edtf  # "from 1850 to 1860"
            doubt = longer.date.doubt or (None if wholes else found.date.doubt)
            if sentence.startswith("to ", longer.start):  # it seldom means "until"
                doubt = _NOT_UNDERSTOOD
            return found if is_the_same else longer._replace(date=replace(longer.date, doubt=doubt))
    certain = replace(start, latest=None) if start else Date(None, None, "unknown")
    return FoundDate(*_with_its_neighbours(surroundings), replace(certain, doubt=_NOT_UNDERSTOOD))


def _runs_until(date: Surroundings) -> bool:
    """Tells whether the date is the start of a range whose end is no date, as in "from 1850 until the war"."""
    return date.tokens.begins(date.last, "until") and date.tokens.begins(date.last, "to") and date.are_harmless_before()


def _with_its_neighbours(date: Surroundings) -> tuple[int, int]:
    """Returns the offsets of the date with the words on each side that are not known to be harmless."""
    tokens = date.tokens
    start = date.own[0] if date.are_harmless_before() else _start(date)
    end = date.own[1] if date.are_harmless_after(date.last) else _end(date)
    for first, last in date.dates:
        if first < end and start < last:
            start, end = min(start, first), max(end, last)
    inside = tokens.words[start:end]
    end += inside.count("(") > inside.count(")") and tokens[end] == ")"
    return tokens.starts[start], tokens.ends[end - 1]


def _start(date: Surroundings) -> int:
    tokens, start = date.tokens, date.first
    for _ in range(_MOST_WORDS):
        if (phrase := tokens.start_of(start, "shifts_before", "stretch")) is not None and not tokens.begins(
            phrase, "or"
        ):
            return phrase
        if not start or (start < date.first and date.is_a_participle(start - 1)):
            break
        start -= 1
        while tokens.is_joined(start):
            start -= 1
        if tokens[start].isalnum() and not tokens.begins(start, "article", "in", "or", "about"):
            break
    return start


def _end(date: Surroundings) -> int:
    tokens, end = date.tokens, date.last
    for _ in range(_MOST_WORDS):
        end += 1 + (tokens[end] == ",")
        while tokens.is_joined(end) and (tokens[end] not in ".,:;" or tokens.is_joined(end + 1)):
            end += 1
        is_complete = not tokens.begins(end - 1, "article", "in", "to", "or")
        if end >= tokens.count or (is_complete and date.are_harmless_after(end)):
            break
    return min(end, tokens.count)
