"""Drafts a profile from ontology files, and writes it to a folder."""

import gzip
import logging
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pyoxigraph import RdfFormat, Triple, parse, serialize

from capta.draft.codes import is_opaque
from capta.draft.files import Drafter
from capta.draft.linkml import linkml_triples
from capta.draft.ontology import Ontology
from capta.draft.patterns import planned, slots_of
from capta.errors import InputError, UsageError
from capta.profiles import SHIPPED
from capta.rdf import PREFIXES
from capta.read import read_graph, resolved
from capta.settings import AnyPath
from capta.text.labels import local_name

log = logging.getLogger(__name__)


class Drafted(NamedTuple):
    patterns: dict[str, int]  # the number of slots in each pattern
    left_out: int  # the number of classes left out, if the ontology is too large to take whole


def draft(folder: AnyPath, files: Sequence[AnyPath], classes: Sequence[str], base: str) -> Drafted:
    target = resolved(folder)
    if target.exists() and (target.is_file() or any(target.iterdir())):
        raise UsageError(f"{folder} is not empty: name a new folder.")
    name = re.sub(r"\W+", "-", target.name).strip("-") or "own"
    triples = _triples(files, base)
    ontology = Ontology(triples)
    plans, left_out = planned(ontology, classes)
    if not plans:
        raise UsageError("The ontology has no property that a text could fill. Give OWL, RDFS, SHACL or LinkML.")
    drafter = Drafter(ontology, f"own-{name}" if name in SHIPPED else name, base)
    for plan in plans:
        drafter.add(plan)
    if unlabelled := sorted({use.property for plan in plans for use in plan.uses if is_opaque(ontology.label_of(use))}):
        advice = "Draft again with the file that has the labels, or write their questions and sentences"
        log.warning("Properties with a code and no label: %d, such as %s. %s.", len(unlabelled), unlabelled[0], advice)
    turtle = serialize(triples, format=RdfFormat.TURTLE, prefixes=PREFIXES | drafter.prefixes) or b""
    (target / "questions").mkdir(parents=True, exist_ok=True)
    for file, text in (drafter.files() | {"ontology.ttl": turtle.decode()}).items():
        (target / file).write_text(text, encoding="utf-8")
    return Drafted({name: len(pattern["slots"]) for name, pattern in drafter.patterns.items()}, left_out)


def classes_in(files: Sequence[AnyPath], base: str) -> list[dict[str, Any]]:
    ontology = Ontology(_triples(files, base))
    rows = ({"class": local_name(iri), "slots": slots_of(iri, ontology), "iri": iri} for iri in ontology.classes)
    return [row for row in rows if row["slots"]]


def _triples(files: Sequence[AnyPath], base: str) -> list[Triple]:
    triples: list[Triple] = []
    for path in map(resolved, files):
        try:
            if path.suffix.lower() in (".yaml", ".yml") and path.is_file():
                triples += linkml_triples(path, base)
            else:
                packed, _, faults = read_graph(path, base)
                if faults:
                    log.warning("%s: %s.", path, faults)
                quads = parse(gzip.decompress(packed), RdfFormat.N_TRIPLES, rename_blank_nodes=True)
                triples += (quad.triple for quad in quads)
        except InputError as error:
            raise UsageError(f"{path}: {error}.") from error
    return triples
