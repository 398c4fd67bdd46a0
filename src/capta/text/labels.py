"""Turns the names and labels of an ontology's properties into English phrases."""

import re

from capta.text.folding import key

PREPOSITIONS = {
    "of", "in", "by", "to", "at", "on", "from", "with", "for", "as", "after", "about", "within", "under", "into",
    "near",
}  # fmt: skip
_VERBS = {"was", "is", "has", "had"}
STEM = 5  # letters
_STOP_WORDS = {
    *PREPOSITIONS, *_VERBS,
    "the", "a", "an", "and", "or", "also", "it", "its", "this", "person", "what", "who", "where", "when",
}  # fmt: skip
# Past tenses that are no passives: "died in", but "is buried in".
_ACTIVE = {
    "died", "lived", "worked", "studied", "served", "married", "moved", "travelled", "traveled", "taught", "wrote",
    "made", "took", "painted", "fought", "sank", "occurred", "appeared", "participated", "began", "ended", "belonged",
}  # fmt: skip


def stems(sentence: str) -> set[str]:
    """Returns the first five letters of each word, so that "founded" and "foundation" match. Words like "the" are left
    out. `sentence` may be a template, such as "{subject} was built in {value}", whose placeholders are left out too."""
    return {word[:STEM] for word in key(sentence.format(subject="", value="")).split() if word not in _STOP_WORDS}


def local_name(iri: str) -> str:
    return re.split("[/#:]", iri)[-1]


def in_words(name: str) -> str:
    """Spells out a property's name: P108i_was_produced_by as "was produced by", and birthPlace as "birth place"."""
    name = re.sub(r"^[A-Z]+\d+[a-z]?_", "", name)
    return name if " " in name else re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def verb_phrase(label: str) -> str | None:
    """Turns a property's label into a verb phrase: "buried in" gives "is buried in". A noun ("author") gives None."""
    words = key(label).split()
    if not words:
        return "is linked to"
    if words[0] == "has" and words[1:] and not ({words[1], words[-1]} & PREPOSITIONS or words[1].endswith("ed")):
        return None
    if words[0] in _VERBS:
        return label
    if words[-1] in PREPOSITIONS:
        is_past = words[0] in _ACTIVE and words[-1] not in ("by", "of", "from")
        is_present = re.search("[^siu]s$", words[0]) and words[-1] != "of"
        return label if is_past or is_present else f"is {label}"
    ends_like_a_verb = re.search("[^siu]s$|ed$", words[0]) and not re.search("(?:er|or|ion|ment)s$", words[0])
    return label if len(words) == 1 and ends_like_a_verb else None


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def in_a_list(names: list[str]) -> str:
    """Joins names as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
