"""Takes the codes out of an ontology's names and labels: "P52 has current owner" becomes "has current owner"."""

import re
from collections import defaultdict
from collections.abc import Iterable

from capta.draft.verbs import PRESENT, is_participle

# The letters by which CIDOC CRM, its extensions, FRBRoo, LRM and Records in Contexts number their terms.
_FAMILY = re.compile(r"(?:LRM-|RiC-)?[A-Z]|[ABLS]P|TXP?|CL[PR]|PC")
_FAMILY_NAMESPACE = re.compile(r"(?i)cidoc|erlangen-crm|/crm[a-z]*[/#]|frbroo|lrmoo")
_PAIRED = {"E": "EP", "P": "EP", "F": "FR", "R": "FR"}  # classes and properties of the CRM, and of FRBRoo
_OBO = r"[A-Za-z]+[:_]\d{6,}"
_NUMBERED = r"(?P<letters>(?:[A-Za-z]+-)?[A-Z]+)(?P<number>\d+(?:[._]\d)?)(?P<end>[a-zFB]?)"
_CODE = rf"(?:[a-z]+:)?(?:(?P<obo>{_OBO})|{_NUMBERED})"
_BEFORE = re.compile(rf"[(\[]?{_CODE}[)\]]?(?:[\s_.:–—-]+|(?=[A-Z][a-z]))(?P<words>[^\W\d_].*|\d+[A-Za-z].*)")
_AFTER = re.compile(rf"(?P<words>.+?)\s*[(\[]{_CODE}[)\]]")
_OPAQUE = re.compile(rf"{_OBO}|(?:[A-Z]|[A-Za-z_]*(?=\d{{4}}))\d+[a-z]?|\d+|\w*?[0-9a-f]{{8}}[_-][0-9a-f_-]{{27}}")
_BETWEEN_WORDS = re.compile(r"_|(?<=[a-z])(?=[A-Z]|\d+[A-Z])|(?<=[A-Z\d])(?=[A-Z][a-z]{2})")


class Codes:
    """Tells codes from words that look like them, such as the "CO2" of "CO2 level", by how the ontology uses them."""

    def __init__(self, names: Iterable[str]) -> None:
        """`names` are the labels and local names of the ontology's terms."""
        numbers, words = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for found in filter(None, map(_BEFORE.fullmatch, names)):
            series = _PAIRED.get(found["letters"], found["letters"])
            numbers[series].add(f"{found['letters']}{found['number']}")
            words[series].add(spelt_out(found["words"]).lower())
        # "A3 copies" and "A4 copies" are not a series: in one, each number has words of its own.
        sizes = {series: min(len(numbers[series]), len(words[series])) for series in numbers}
        self._series = {series for series, size in sizes.items() if size >= (2 if series in _PAIRED.values() else 3)}

    def dropped_from(self, text: str, iri: str) -> str:
        """Returns the label or local name of the term `iri`, without its code."""
        text = " ".join(text.split())
        if (found := _AFTER.fullmatch(text)) and self._is_a_code(found, iri):
            return found["words"]
        if (found := _BEFORE.fullmatch(text)) and self._is_a_code(found, iri):
            return re.sub(r" \((?:is|was|has|had) .*\)$", "", found["words"])  # the CRM adds the inverse in brackets
        return text

    def _is_a_code(self, found: re.Match[str], iri: str) -> bool:
        letters = found["letters"]
        if found["obo"] or _PAIRED.get(letters, letters) in self._series:
            return True
        if not _FAMILY.fullmatch(letters):
            return False
        is_in_the_iri = re.search(rf"[/#:]{letters}{found['number']}(?!\d)[^/#]*$", iri)
        first_word = re.split("[ _]", found["words"])[0]
        return bool(
            _FAMILY_NAMESPACE.search(iri)
            or found["end"] == "i"
            or first_word in ("is", "was", "has", "had")
            or "-" in letters
            or (letters in ("E", "P", "Q") and (is_in_the_iri or found.re is _AFTER))
            or (letters in _PAIRED and (first_word in PRESENT or is_participle(first_word)))  # "R17 created"
        )


def is_opaque(name: str) -> bool:
    """Tells whether a local name is a code and nothing else, such as P170 or RO_0000057."""
    return bool(_OPAQUE.fullmatch(name))


def spelt_out(name: str) -> str:
    """Spells out a name such as hasCO2Level as "has CO2 level". Text with spaces is left as it is."""
    if " " in name or is_opaque(name):
        return name
    words = _BETWEEN_WORDS.sub(" ", name).split()
    return " ".join(word if word.isupper() and re.search(r"\d", word) else word.lower() for word in words)
