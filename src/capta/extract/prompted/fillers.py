"""Checks each value that an LLM gives against the source, and takes its spelling and date from the source itself."""

from dataclasses import replace

from capta.claims import Mention
from capta.dates import Date
from capta.extract.cells import mentions_in
from capta.extract.date_cells import dates_by_span
from capta.extract.prompted.aligning import aligned
from capta.profiles import Profile, Slot
from capta.text.folding import key, names
from capta.text.lexicon import is_no_value

_ENDING = 2  # letters beside a date that do not change it, as a Nepali case ending


def spelt(name: str, text: str) -> str | None:
    """Returns the text's own spelling of a name, or None if the text does not have the name."""
    spellings = [name] if name in text else (text[slice(*span)] for span in aligned(name, text))
    return next((" ".join(spelling.split()) for spelling in spellings if names(text, spelling)), None)


def named(name: str, kind: str | None, slot: Slot, profile: Profile) -> Mention:
    return profile.recognised(Mention(name, profile.as_filler(kind, slot)))


def value_in(quote: str, wording: str, kind: str | None, slot: Slot, profile: Profile, english: bool) -> Mention | None:
    """Returns the value that an LLM's wording stands for, or None if the quote or the slot's vocabulary lacks it."""
    if slot.vocabulary:
        return _term_in(quote, wording, slot.vocabulary, profile)
    if is_no_value(wording):
        return None
    if slot.type == "date":
        return _date_in(quote, wording, slot, profile, english)
    name = spelt(wording, quote)
    return named(name, kind, slot, profile) if name else None


def is_one_date(first: Date, second: Date) -> bool:
    """Tells whether two dates span the same years. Two single years in different calendars need only overlap."""
    bounds = [(date.earliest, date.latest) for date in (first, second)]
    are_years = all(start is not None and end is not None and end - start <= 1 for start, end in bounds)
    if are_years and first.calendar != second.calendar:
        return first.overlaps(second)
    return bounds[0] == bounds[1] != (None, None)


def _term_in(quote: str, wording: str, vocabulary: str, profile: Profile) -> Mention | None:
    """Returns the listed term that the LLM named. A term that is not listed must stand in the quote."""
    term = profile.term_for(vocabulary, wording)
    if not term or term.term:
        return term
    spelling = None if is_no_value(wording) else spelt(wording, quote)
    return profile.term_for(vocabulary, spelling) if spelling else None


def _date_in(quote: str, wording: str, slot: Slot, profile: Profile, english: bool) -> Mention | None:
    """Returns the date in the quote that the LLM's `wording` refers to: "1637" may give "before 1637"."""
    dates = dates_by_span(quote, profile)
    spelling = spelt(wording, quote)
    given, is_whole = mentions_in(spelling or wording, slot, profile)[0]
    places = list(aligned(spelling, quote)) if spelling else []
    meant = [span for span in dates if any(map(span.overlaps, places))]
    alike = [span for span in meant or dates if given.date and is_one_date(given.date, dates[span])]
    if spans := alike or meant:
        span = spans[0]
        mention = Mention(" ".join(quote[slice(*span)].split()), date=dates[span])
        # In another language, the words that are left over may mean "before".
        if spelling and not english and len(key(spelling)) > len(key(mention.name)) + 1 + _ENDING:
            return Mention(spelling, date=replace(dates[span], doubt="not all of its words were understood"))
        return mention
    if not spelling:
        return None
    return Mention(
        spelling, date=given.date if given.date and is_whole else Date(None, None, doubt="it was not understood")
    )
