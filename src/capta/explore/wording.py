"""Writes triples as English sentences, from the labels of their properties."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from capta.profiles.phrases import known_phrase
from capta.text.labels import capitalised, in_a_list, verb_phrase

_PLURALS = {"was": "were", "is": "are", "has": "have"}


class Statement(NamedTuple):
    subject: str
    label: str  # the property, in words
    object: str


def phrase(label: str) -> str | None:
    """Returns a property's label as a verb phrase to go between subject and object, or None if the label is a noun."""
    return known_phrase(label) or verb_phrase(label)


def sentences(statements: Iterable[Statement]) -> list[str]:
    """Returns the statements as sentences with no full stops. Adjacent ones may merge, as in "X built A and B"."""
    groups: list[tuple[list[str], str, list[str]]] = []
    for subject, label, value in dict.fromkeys(statements):
        if groups and groups[-1][:2] == ([subject], label):
            groups[-1][2].append(value)
        elif groups and groups[-1][1:] == (label, [value]):
            groups[-1][0].append(subject)
        else:
            groups.append(([subject], label, [value]))
    worded: list[str] = []
    last: list[str] | None = None  # the subjects of a sentence that another phrase may go on with
    for subjects, label, values in groups:
        verb, objects = phrase(label), in_a_list(values)
        names = f"both {in_a_list(subjects)}" if len(subjects) == 2 else in_a_list(subjects)
        if not verb:
            worded.append(f"The {label.removeprefix('has ')} of {names} is {objects}")
        elif subjects == last:
            worded[-1] += f" and {_agreeing(verb, subjects)} {objects}"
        else:
            worded.append(f"{names} {_agreeing(verb, subjects)} {objects}")
        last = subjects if verb and subjects != last else None
    return list(map(capitalised, worded))


def _agreeing(verb: str, subjects: list[str]) -> str:
    if len(subjects) == 1:
        return verb
    first, space, rest = verb.partition(" ")
    return _PLURALS.get(first, re.sub("(?<=[^su])s$", "", first)) + space + rest.replace("or was ", "or were ")
