"""Makes sure that a claim has the whole of its date, and not a piece such as the "1850" of "by 1850"."""

from dataclasses import replace

from capta.claims import Claim, Span
from capta.dates import FoundDate, find_dates, widened
from capta.profiles import Profile
from capta.profiles.calibration import UNDERSTOOD
from capta.validate.words_around import WordsAround


def with_whole_date(claim: Claim, around: WordsAround, profile: Profile) -> Claim:
    """Adds to a claim's date the words beside it that may change its meaning. A person must then review the claim."""
    date, periods = claim.value.date, profile.dated_periods
    if not date or UNDERSTOOD in claim.signals:  # a cell with no word left over
        return claim
    is_english = around.passage.language in (None, "en")
    # The word before the value in the slot's sentence, as "since" in "has had its keeper since {value}".
    usual = profile.slots[claim.property].sentence.partition(" {value}")[0].rpartition(" ")[2]
    # An engine may have given words around the date, or the same year may stand within a longer date too.
    places = around.find(claim.value.name)
    found = (Span(start, end) for start, end, _ in find_dates(around.text, periods))
    places = [span for span in found if any(place.covers(span) for place in places)] or places
    wholes = [widened(around.text, FoundDate(*place, date), periods, is_english, usual) for place in places]
    longer = [whole for place, whole in zip(places, wholes, strict=True) if (whole.start, whole.end) != place]
    if not longer:
        return claim
    # Where events have a start and an end, one's end is the next one's start: "A, until 1952; B, 1952".
    has_two_ends = any(slot.type == "date" for slot in profile.beside(claim.property).values())
    if has_two_ends and len(longer) < len(places):
        return replace(claim, doubt=claim.doubt or "the quote also has its date as a piece of a longer one")
    whole, span = longer[0], Span(longer[0].start, longer[0].end)
    value = replace(claim.value, name=around.wording(span), date=whole.date)
    doubt = whole.date.doubt or "the reader took only a piece of its date"
    return around.with_value(replace(claim, doubt=doubt), value, span)
