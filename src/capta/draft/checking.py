"""Finds those mistakes in a profile's RDF templates, SHACL shapes and queries that loading it does not reveal."""

import re
from collections.abc import Iterator
from pathlib import Path

import shacl
from pyoxigraph import NamedNode, RdfFormat, Store, parse

from capta.profiles import FILES, Mistake, Profile, mistake_at, repeated_keys
from capta.rdf import PREFIXES
from capta.rdf.foreign import COMMON_PREFIXES
from capta.rdf.template import Template
from capta.sparql import refuse_service

_OF_A_SLOT = {"subject", "event", "value", "wording", "literal", "number"}
_OF_A_VIEW = {"holder", "source", "within", "quote", "status", "confidence"}
_OF_A_DATE = {"value", "wording", "calendar", "edtf", "earliest", "latest"}
_OF_A_STEP = {"event", "role", "giver", "earlier"}
_AT = re.compile(r"(?:at line|error at) (\d+)")


def mistakes_in(profile: Profile) -> Iterator[Mistake]:
    folder, prefixes = profile.folder, PREFIXES | profile.prefixes
    for file in sorted(folder.glob("*.y*ml")):
        if file.name in FILES:
            yield from repeated_keys(file)
        else:
            yield Mistake(file, None, "capta reads no file of this name")
    yield from _in_turtle(folder / "shapes.ttl", profile.shapes)
    broken = list(_in_turtle(folder / "ontology.ttl", profile.ontology))
    known = {term.value for quad in parse("" if broken else profile.ontology, RdfFormat.TURTLE) for term in quad.triple}
    yield from broken or _in_mappings(profile, prefixes, known)
    for part, queries in (("questions", profile.questions), ("connections", profile.connections)):
        for name, query in queries.items():
            file = folder / part / f"{name.removesuffix('.rq')}.rq"
            if error := _query_error(query, prefixes):
                yield _mistake_from(file, error)
            elif not broken and part == "questions":
                yield from _undefined_terms(file, query, profile, known)
    for prop, paths in profile.identity.imported.items():
        for error in filter(
            None, (_query_error(f"ASK {{ ?s {path} ?o }}", prefixes | COMMON_PREFIXES) for path in paths)
        ):
            yield mistake_at(folder, ("identity", "imported", prop), f"not a SPARQL path: {str(error)[:100]}")


def _query_error(query: str, prefixes: dict[str, str]) -> Exception | None:
    try:
        refuse_service(query, prefixes)
        Store().query(query, prefixes=prefixes)
    except (SyntaxError, RuntimeError) as error:
        return error
    return None


def _undefined_terms(file: Path, query: str, profile: Profile, known: set[str]) -> Iterator[Mistake]:
    """Yields a mistake for each prefixed name in a query that is in a namespace of the profile, but is not defined."""
    vocabularies = profile.vocabularies.items()
    terms = {profile.term(name, label).iri for name, vocabulary in vocabularies for label in vocabulary.terms}
    namespaces = {
        prefix: iri
        for prefix, iri in profile.prefixes.items()
        if iri not in PREFIXES.values() and any(term.startswith(iri) for term in known)
    }
    mapped = " ".join(turtle for _, turtle, _ in _templates(profile))
    for number, line in enumerate(query.splitlines(), start=1):
        for prefix, local in re.findall(r"(?<![\w?:/-])([\w-]+):([\w-]+)", line.partition("# ")[0]):
            if (
                prefix in namespaces
                and namespaces[prefix] + local not in known | terms
                and f"{prefix}:{local} " not in mapped
            ):
                yield Mistake(file, number, f"ontology.ttl does not have {prefix}:{local}")


def _in_turtle(file: Path, turtle: str) -> Iterator[Mistake]:
    try:
        list(parse(turtle, RdfFormat.TURTLE))
        if file.name == "shapes.ttl":
            shacl.Shapes.from_turtle(turtle)
    except (SyntaxError, ValueError) as error:
        yield _mistake_from(file, error)


def _mistake_from(file: Path, error: Exception) -> Mistake:
    message = str(getattr(error, "msg", error))
    line = getattr(error, "lineno", None) or next((int(number) for number in _AT.findall(message)), None)
    return Mistake(file, line, message[:200])


def _in_mappings(profile: Profile, prefixes: dict[str, str], known: set[str]) -> Iterator[Mistake]:
    """Yields the mistakes in the profile's RDF templates: bad Turtle, unknown placeholders and undefined IRIs.

    A namespace is checked for undefined IRIs only if ontology.ttl defines most of the IRIs that are used from it."""
    used: list[tuple[tuple[str, ...], str]] = []
    for keys, turtle, allowed in _templates(profile):
        try:
            terms = Template(turtle, prefixes).terms()
        except (SyntaxError, ValueError) as error:
            cause = str(getattr(error, "msg", error)).partition(": ")[2] or error
            yield mistake_at(profile.folder, keys, f"not valid Turtle: {cause}")
            continue
        used += ((keys, term.value) for term in terms if isinstance(term, NamedNode))
        for name in sorted({term.partition("/")[0] for term in terms if isinstance(term, str)} - allowed):
            yield mistake_at(
                profile.folder, keys, f"no placeholder <{name}> here; there are {', '.join(sorted(allowed))}"
            )
    used += ((("kinds", name, "type"), profile.expanded(kind.type)) for name, kind in profile.kinds.items())
    for namespace in prefixes.values():
        in_namespace = [(keys, iri) for keys, iri in used if iri.startswith(namespace) and keys != ("time",)]
        undefined = [(keys, iri) for keys, iri in in_namespace if iri not in known]
        if namespace not in PREFIXES.values() and 2 * len(undefined) < len(in_namespace):
            for keys, iri in undefined:
                yield mistake_at(profile.folder, keys, f"ontology.ttl does not have <{iri}>")


def _templates(profile: Profile) -> Iterator[tuple[tuple[str, ...], str, set[str]]]:
    yield ("time",), profile.time, _OF_A_DATE
    if profile.provenance:
        yield ("provenance", "rdf"), profile.provenance.rdf, _OF_A_STEP
    for name, kind in profile.kinds.items():
        rdf_class = f"<{kind.type}>" if "/" in kind.type else kind.type
        yield ("kinds", name, "type"), f"<value> a {rdf_class} .", {"value"}
    for name, pattern in profile.patterns.items():
        allowed = _OF_A_SLOT | _OF_A_VIEW if pattern.held else _OF_A_SLOT
        yield ("patterns", name, "rdf"), pattern.rdf, allowed
        for slot_name, slot in pattern.slots.items():
            for part in ("rdf", "proposition"):
                yield ("patterns", name, "slots", slot_name, part), getattr(slot, part), allowed
