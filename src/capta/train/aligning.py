"""Finds where a label's value, or its subject, stands in a text. Gold often words them a little differently."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz.fuzz import ratio

from capta.claims import Label, Span, alternatives
from capta.dates import find_dates
from capta.extract.date_cells import dates_by_span, whole_date
from capta.extract.names import occurrences, unbracketed
from capta.profiles import Profile
from capta.text.folding import fold, words

_LONGEST_TERM, _SHORT_QUOTE = 3, 4  # words
_ALIKE = 87  # of 100: one letter in eight may differ


def with_surnames(holder: str) -> tuple[str, ...]:
    """Returns a holder's names, and then the last word of each that may be a person's."""
    names = alternatives(holder)
    surnames = (parts[-1] for parts in map(str.split, names) if "of" not in parts)
    return tuple(dict.fromkeys([*names, *(name for name in surnames if name[0].isupper() and not name.isupper())]))


def names_in(text: str, subject: str) -> tuple[str, ...]:
    """Returns a subject's names, or the text's own wordings if it has none of them. It is empty if it has neither."""
    names = alternatives(subject)
    if any(occurrences(name, text, whole_words=True) for name in names):
        return tuple(names)
    return tuple(dict.fromkeys(text[slice(*span)] for name in names for span in _resembling(name, text)))


def spans_of(label: Label, text: str, profile: Profile) -> list[Span]:
    """Returns where the label's value stands: in its quote, if it has one, and otherwise anywhere in the text."""
    scopes = occurrences(label.quote, text) if label.quote else [Span(0, len(text))]
    if (start := label.start) is not None and scopes:
        scopes = [min(scopes, key=lambda scope: abs(scope.start - start))]
    return [
        Span(scope.start + start, scope.start + end)
        for scope in scopes
        for start, end in _within(text[slice(*scope)], label, profile)
    ]


def _within(text: str, label: Label, profile: Profile) -> list[Span]:
    slot, wordings = profile.slots[label.property], alternatives(label.value)
    is_short = slot.vocabulary and label.quote and len(text.split()) <= _SHORT_QUOTE
    if is_short or text.split() in (wording.split() for wording in wordings):
        return [Span(0, len(text))]
    if profile.attribution and label.property == profile.attribution.stance:  # a verdict is read off its holder's name
        mentions = (occurrences(name, text, whole_words=True) for name in with_surnames(label.holder))
        if named := next(filter(None, mentions), None):
            return named[:1]
    spans = [span for wording in wordings for span in occurrences(wording, text, whole_words=True)]
    if slot.type == "date":  # "1637" stands for all of "NS 757 (1637 CE)"
        dates = [Span(found.start, found.end) for found in find_dates(text)]
        spans = [next((date for date in dates if date.covers(span)), span) for span in spans]
        spans = spans or [span for wording in wordings for span in _same_date(wording, text, profile)]
    elif slot.vocabulary and not spans:
        folded, labels = fold(text), {wording.casefold() for wording in wordings}
        found = profile.terms[slot.vocabulary].find(folded.text)
        spans = [Span(*folded.original(start, end)) for start, end, term in found if term.label.casefold() in labels]
        spans = spans or (_in_any_language(text, labels, slot.vocabulary, profile) if label.quote else [])
    return sorted(set(spans or (span for wording in wordings for span in _resembling(wording, text))))


def _same_date(wording: str, text: str, profile: Profile) -> Iterator[Span]:
    """Finds a date by its years, whatever its form: "1 June 2009" for 2009-06-01."""
    wanted = whole_date(wording.strip('"'), profile)
    return (span for span, date in dates_by_span(text, profile).items() if wanted and date.edtf == wanted.edtf)


def _in_any_language(quote: str, labels: set[str], vocabulary: str, profile: Profile) -> list[Span]:
    """Finds the fewest words of a quote that stand for one of these terms, as "briques" does for "brick"."""
    parts = [Span(*match.span()) for match in re.finditer(r"[^\s.,;:()\"'’।]+", quote)]
    for size in range(_LONGEST_TERM):
        runs = (Span(first.start, last.end) for first, last in zip(parts, parts[size:], strict=False))
        terms = ((run, profile.term_for(vocabulary, quote[slice(*run)])) for run in runs)
        if spans := [run for run, term in terms if term and term.name.casefold() in labels]:
            return spans
    return []


def _resembling(wording: str, text: str) -> list[Span]:
    """Finds a wording whatever its punctuation and accents, and with a slip of spelling. Failing that, it finds it
    without what follows a bracket or a comma, or as initials."""
    whole = re.sub(r"(?<=\d)\.0\b", "", wording.replace("_", " "))
    forms = dict.fromkeys([whole, unbracketed(whole), unbracketed(whole).partition(", ")[0]])
    found = next(filter(None, (_alike(form, text) for form in forms)), [])
    initials = [word[0] for word in whole.split() if word[0].isupper()]
    plain, stopped = "".join(initials), r"\.".join([*initials, ""])
    abbreviated = re.finditer(rf"(?<![\w.])(?:{plain}|{stopped})(?!\w)", text) if initials[1:] else ()
    return found or [Span(*match.span()) for match in abbreviated]


def _alike(wording: str, text: str) -> list[Span]:
    """Returns the runs of words that are most like a wording, if they are alike enough and have the same digits."""
    wanted, parts, scored = "".join(own := words(wording)), _words_in(text), []
    for first in (at for at, (_, letters) in enumerate(parts) if letters[:1] == wanted[:1]):
        run = ""
        for span, letters in parts[first : first + len(own) + 3]:
            if (score := ratio(run := run + letters, wanted)) >= _ALIKE and _digits(run) == _digits(wanted):
                scored.append((score, Span(parts[first][0].start, span.end)))
    best = max((score for score, _ in scored), default=None)
    return [span for score, span in scored if score == best]


@lru_cache(maxsize=4)  # a document is searched for each of its labels
def _words_in(text: str) -> list[tuple[Span, str]]:
    return [(Span(*match.span()), "".join(words(match[0]))) for match in re.finditer(r"[^\W_]+", text)]


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
