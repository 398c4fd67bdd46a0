"""Reads the terms of a vocabulary in a table's cell, such as "brick and timber" or "red sandstone"."""

import re

from capta.claims import Mention
from capta.extract.placeholders import says_unknown
from capta.profiles import Profile
from capta.text.folding import fold, key

LIST_LINK = re.compile(r"/| (?:and|&|und|et|y|e|र|और) |,")
_MAX_TERM_WORDS = 4  # a longer wording is likely to be a remark


def terms_in(wording: str, vocabulary: str, profile: Profile) -> list[tuple[Mention, bool]]:
    """Returns (term, is_understood) for each term in a wording. An open vocabulary keeps what it does not list."""
    whole = profile.term_for(vocabulary, wording)
    if whole and whole.term:
        return [(whole, True)]
    parts = [profile.term_for(vocabulary, part) for part in LIST_LINK.split(wording) if key(part)]
    terms = list(dict.fromkeys(filter(None, parts)))
    if all(part and part.term for part in parts):
        return [(term, True) for term in terms]
    if not whole:
        return _terms_among_words(wording, vocabulary, profile)
    # What looks like a list may be one phrase, as "marble, white" and "gold and silver thread" are.
    if any(term.term for term in terms):
        return [(term, False) for term in terms]
    return [(whole, len(parts) == 1 and _looks_like_a_term(wording))]


def _looks_like_a_term(wording: str) -> bool:
    return len(wording.split()) <= _MAX_TERM_WORDS and not (re.search(r"\d", wording) or says_unknown(wording))


def _terms_among_words(wording: str, vocabulary: str, profile: Profile) -> list[tuple[Mention, bool]]:
    """Finds the listed terms in a longer English wording, such as "fire" in "a great fire"."""
    text = fold(wording).text
    found = list(profile.terms[vocabulary].find(text))
    words_in_terms = sum(len(text[start:end].split()) for start, end, _ in found)
    is_understood = words_in_terms >= len(key(text).replace(" and ", " ").split())
    return [(Mention(label, term=iri), is_understood) for label, iri in dict.fromkeys(term for _, _, term in found)]
