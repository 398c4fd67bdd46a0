"""The words for properties that many graphs have."""

from functools import cache
from importlib.resources import files

import yaml

from capta.text.folding import key


@cache
def _wording() -> tuple[dict[str, str], dict[str, str]]:
    data = yaml.safe_load((files("capta.profiles") / "common" / "wording.yaml").read_text(encoding="utf-8"))
    labels = {namespace + name: label for namespace, own in data["labels"].items() for name, label in own.items()}
    return labels, {label: phrase for phrase, own in data["phrases"].items() for label in own}


def known_label(iri: str) -> str | None:
    return _wording()[0].get(iri)


def known_phrase(label: str) -> str | None:
    """ "was born in" for "place of birth"."""
    return _wording()[1].get(key(label))
