"""Triples as English sentences, from the labels of their properties."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import yaml

from capta.text.folding import key

_PREPOSITIONS = {
    "of",
    "in",
    "by",
    "to",
    "at",
    "on",
    "from",
    "with",
    "for",
    "as",
    "after",
    "about",
    "within",
    "under",
    "into",
    "near",
}
_PLURALS = {"was": "were", "is": "are", "has": "have"}
_VERBS = {"was", "is", "has", "had"}


class Statement(NamedTuple):
    subject: str
    label: str  # of its property, in words
    object: str


@cache
def _wording() -> tuple[dict[str, str], dict[str, str], list[str]]:
    data = yaml.safe_load((files("capta.profiles") / "common" / "wording.yaml").read_text(encoding="utf-8"))
    labels = {namespace + name: label for namespace, own in data["labels"].items() for name, label in own.items()}
    return labels, {label: phrase for phrase, own in data["phrases"].items() for label in own}, data["active"]


def known_label(iri: str) -> str | None:
    return _wording()[0].get(iri)


def in_words(name: str) -> str:
    """ "was produced by" for P108i_was_produced_by, and "birth place" for birthPlace."""
    name = re.sub(r"^[A-Z]+\d+[a-z]?_", "", name)
    return name if " " in name else re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", name).lower()


def phrase(label: str) -> str | None:
    """What stands between the subject and the object; None where the label is a noun."""
    words = key(label).split()
    if not words:
        return "is linked to"
    if known := _wording()[1].get(" ".join(words)):
        return known
    if words[0] == "has" and words[1:] and words[-1] not in _PREPOSITIONS and not words[1].endswith("ed"):
        return None
    if words[0] in _VERBS:
        return label
    if words[-1] in _PREPOSITIONS:
        is_finite = (words[0] in _wording()[2] and words[-1] not in ("by", "of", "from")) or (
            re.search("[^siu]s$", words[0]) and words[-1] != "of"
        )
        return label if is_finite else f"is {label}"
    is_a_verb = (
        len(words) == 1 and re.search("[^siu]s$|ed$", words[0]) and not re.search("(?:er|or|ion|ment)s$", words[0])
    )
    return label if is_a_verb else None


def sentences(statements: Iterable[Statement]) -> list[str]:
    """Without their full stops. Statements that follow each other are joined where they have a part in common."""
    groups: list[tuple[list[str], str, list[str]]] = []
    for subject, label, value in dict.fromkeys(statements):
        if groups and groups[-1][:2] == ([subject], label):
            groups[-1][2].append(value)
        elif groups and groups[-1][1:] == (label, [value]):
            groups[-1][0].append(subject)
        else:
            groups.append(([subject], label, [value]))
    found: list[str] = []
    last: list[str] | None = None  # the subjects of a sentence that another phrase may go on with
    for subjects, label, values in groups:
        verb, objects = phrase(label), listed(values)
        if not verb:
            found.append(
                f"The {label.removeprefix('has ')} of {'both ' * (len(subjects) == 2)}{listed(subjects)} is {objects}"
            )
        elif subjects == last:
            found[-1] += f" and {_agreeing(verb, subjects)} {objects}"
        else:
            found.append(f"{'Both ' * (len(subjects) == 2)}{listed(subjects)} {_agreeing(verb, subjects)} {objects}")
        last = subjects if verb and subjects != last else None
    return [sentence[:1].upper() + sentence[1:] for sentence in found]


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _agreeing(verb: str, subjects: list[str]) -> str:
    first, space, rest = verb.partition(" ")
    return (
        verb
        if len(subjects) == 1
        else _PLURALS.get(first, re.sub("(?<=[^su])s$", "", first)) + space + rest.replace("or was ", "or were ")
    )
