"""A model's value as the source words it. Nothing is taken on the model's word that the text can tell."""

from dataclasses import replace

from capta.claims import Mention, Span
from capta.dates import Date, find_dates
from capta.extract.cells import mentions_in
from capta.extract.prompted.aligning import aligned
from capta.profiles import Profile, Slot
from capta.text.folding import fold, key, names
from capta.text.lexicon import is_no_value

_ENDING = 2  # letters beside a date that do not change it, as a Nepali case ending


def spelt(name: str, text: str) -> str | None:
    """The text's own spelling of a name, if it has it."""
    found = [name] if name in text else (text[slice(*span)] for span in aligned(name, text))
    return next((" ".join(one.split()) for one in found if names(text, one)), None)


def named(name: str, kind: str | None, slot: Slot, profile: Profile) -> Mention:
    return profile.recognised(Mention(name, profile.as_filler(kind, slot)))


def value_in(quote: str, wording: str, kind: str | None, slot: Slot, profile: Profile, english: bool) -> Mention | None:
    """None if the quote does not have it, or the vocabulary."""
    if slot.vocabulary:
        labels = {
            key(label): profile.term(slot.vocabulary, label) for label in profile.vocabularies[slot.vocabulary].terms
        }
        term = labels.get(key(wording)) or profile.terms[slot.vocabulary].whole(fold(wording).text)
        return term and Mention(term.label, term=term.iri)
    if is_no_value(wording):
        return None
    if slot.type == "date":
        return _date_in(quote, wording, slot, profile, english)
    name = spelt(wording, quote)
    return named(name, kind, slot, profile) if name else None


def is_one_date(one: Date, other: Date) -> bool:
    """1676 is NS 796, which spans two of our years; but it is not "the 17th century"."""
    bounds = [(date.earliest, date.latest) for date in (one, other)]
    are_years = all(first is not None and last is not None and last - first <= 1 for first, last in bounds)
    if are_years and one.calendar != other.calendar:
        return one.overlaps(other)
    return bounds[0] == bounds[1] != (None, None)


def _date_in(quote: str, wording: str, slot: Slot, profile: Profile, english: bool) -> Mention | None:
    """The whole of the quote's date, of which the model may have given a part, or the year in another era."""
    folded = fold(quote)
    dates = {
        Span(*folded.original(start, end)): date for start, end, date in find_dates(folded.text, profile.dated_periods)
    }
    own = spelt(wording, quote)
    given, is_whole = mentions_in(own or wording, slot, profile)[0]
    places = list(aligned(own, quote)) if own else []
    meant = [span for span in dates if any(map(span.overlaps, places))]
    alike = [span for span in meant or dates if given.date and is_one_date(given.date, dates[span])]
    for span in (alike or meant)[:1]:
        found = Mention(" ".join(quote[slice(*span)].split()), date=dates[span])
        # In another language, the words that are left over may mean "before".
        if own and not english and len(key(own)) > len(key(found.name)) + 1 + _ENDING:
            return Mention(own, date=replace(dates[span], doubt="not all of its words were understood"))
        return found
    if not own:
        return None
    return Mention(own, date=given.date if given.date and is_whole else Date(None, None, doubt="it was not understood"))
