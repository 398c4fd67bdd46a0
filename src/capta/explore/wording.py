"""Triples as English sentences, from the labels of their properties."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from capta.profiles.phrases import known_phrase
from capta.text.labels import capitalised, in_a_list, verb_phrase

_PLURALS = {"was": "were", "is": "are", "has": "have"}


class Statement(NamedTuple):
    subject: str
    label: str  # of its property, in words
    object: str


def phrase(label: str) -> str | None:
    """What stands between the subject and the object; None where the label is a noun."""
    return known_phrase(label) or verb_phrase(label)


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
        verb, objects = phrase(label), in_a_list(values)
        if not verb:
            owners = "both " * (len(subjects) == 2) + in_a_list(subjects)
            found.append(f"The {label.removeprefix('has ')} of {owners} is {objects}")
        elif subjects == last:
            found[-1] += f" and {_agreeing(verb, subjects)} {objects}"
        else:
            found.append(f"{'Both ' * (len(subjects) == 2)}{in_a_list(subjects)} {_agreeing(verb, subjects)} {objects}")
        last = subjects if verb and subjects != last else None
    return list(map(capitalised, found))


def _agreeing(verb: str, subjects: list[str]) -> str:
    first, space, rest = verb.partition(" ")
    return (
        verb
        if len(subjects) == 1
        else _PLURALS.get(first, re.sub("(?<=[^su])s$", "", first)) + space + rest.replace("or was ", "or were ")
    )
