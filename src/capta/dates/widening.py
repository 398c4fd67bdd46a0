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

    dates = find_dates(sentence, periods)
    surroundings = Surroundings(sentence, found, dates, is_english, usual)
    wholes = _around(found, dates)  # an engine may have taken only a piece of one
    if not wholes and surroundings.are_harmless():
        return found
    longer = wholes + _around(found, find_dates(sentence, periods, prepositions=True))
    candidates = [(date, Surroundings(sentence, date, [], is_english, usual)) for date in longer]
    for date, beside in candidates:
        if beside.are_harmless():
            return date if date in wholes else _with_its_preposition(found, date, sentence)
    # The start of "from 1850 until the war" is certain, though its end is not.
    starts = [
        date for date, beside in (candidates if wholes else [(found, surroundings), *candidates]) if _runs_until(beside)
    ]
    certain = replace(starts[0].date, latest=None) if starts else Date(None, None, "unknown")
    return FoundDate(*_with_its_neighbours(surroundings), replace(certain, doubt=_NOT_UNDERSTOOD))


def _around(found: FoundDate, dates: list[FoundDate]) -> list[FoundDate]:
    """Returns the dates whose words include those of `found`, and more."""
    return [date for date in dates if date.start <= found.start and found.end <= date.end and date[:2] != found[:2]]


def _with_its_preposition(found: FoundDate, longer: FoundDate, sentence: str) -> FoundDate:
    if longer.date.edtf == found.date.edtf:  # the "from" of "from 1850 to 1860" changes nothing
        return found
    # "To" seldom means "until".
    doubt = _NOT_UNDERSTOOD if sentence.startswith("to ", longer.start) else longer.date.doubt or found.date.doubt
    return longer._replace(date=replace(longer.date, doubt=doubt))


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
