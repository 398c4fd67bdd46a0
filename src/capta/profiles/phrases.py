"""Gives English wording for common RDF properties, such as "was born in" for a place of birth."""

from functools import cache
from importlib.resources import files

import yaml

from capta.text.folding import key


@cache
def _wording() -> tuple[dict[str, str], dict[str, str]]:
    data = yaml.safe_load((files("capta.profiles") / "common" / "wording.yaml").read_text(encoding="utf-8"))
    labels = {namespace + name: label for namespace, names in data["labels"].items() for name, label in names.items()}
    return labels, {label: phrase for phrase, synonyms in data["phrases"].items() for label in synonyms}


def known_label(iri: str) -> str | None:
    return _wording()[0].get(iri)


def known_phrase(label: str) -> str | None:
    """Returns the verb phrase for a property's label, such as "was born in" for "place of birth", or None."""
    return _wording()[1].get(key(label))
