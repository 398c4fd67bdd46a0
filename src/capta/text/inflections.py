"""Undoes the ordinary inflection of nouns and adjectives, in words that are in lower case and have no accents."""

# Articles, prepositions and postpositions that may stand around a noun without changing what it names.
LINKING_WORDS = frozenset({
    "a", "an", "the", "of", "in", "le", "la", "les", "l", "un", "une", "de", "d", "du", "des", "en",
    "der", "die", "das", "ein", "eine", "aus", "im", "el", "los", "las", "una", "del", "il", "lo", "di", "dei", "della",
    "का", "की", "के", "को", "से", "में", "मा", "बाट", "ले",
})  # fmt: skip

# By language: the ending of a base form, and the endings that may take its place. Only endings that are typical of
# adjectives change gender, so that "puerta" is no form of "puerto".
_ENDINGS = {
    "en": {"": "s es", "y": "ies"},
    "fr": {"": "s x", "al": "ale ales aux", "an": "ane anes", "in": "ine ines", "e": "ee ees", "en": "enne ennes"},
    "de": {"": "e n s em en er es ern"},
    "es": {"": "s es"} | {f"{end}o": f"{end}a {end}as" for end in ("ic", "an", "in", "ad", "id", "oc", "esc")},
    "it": {"o": "i", "a": "e", "e": "i", "io": "i", "co": "chi", "ca": "che", "ista": "isti", "ico": "ica iche"}
    | {f"{end}o": f"{end}a {end}e" for end in ("an", "in", "at", "it", "ut")},
    "ne": {"": "को का की मा ले बाट हरू हरु हरूको हरूमा हरूले", "एको": "एका एकी"},
    "hi": {"": "ों ें ओं एं", "ा": "े ों", "ी": "ियों ियां"},
}
_CHANGES = {
    language: [(ending, base) for base, inflected in endings.items() for ending in inflected.split()]
    for language, endings in _ENDINGS.items()
}


def base_forms(word: str, language: str) -> set[str]:
    """Returns a word and all that it may be a form of, such as "gotisch" for "gotischen". Most are no real words."""
    changes = _CHANGES.get(language, ())
    return {word} | {word.removesuffix(ending) + base for ending, base in changes if word[1:].endswith(ending)}
