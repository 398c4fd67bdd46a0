"""The mistakes that do not keep a profile from loading: in its RDF, its shapes and its queries."""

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
_AT = re.compile(r"(?:at line|error at) (\d+)")


def mistakes_in(profile: Profile) -> Iterator[Mistake]:
    folder, prefixes = profile.folder, PREFIXES | profile.prefixes
    for file in sorted(folder.glob("*.y*ml")):
        yield from (
            repeated_keys(file) if file.name in FILES else [Mistake(file, None, "capta reads no file of this name")]
        )
    yield from _in_turtle(folder / "shapes.ttl", profile.shapes)
    broken = list(_in_turtle(folder / "ontology.ttl", profile.ontology))
    known = {one.value for quad in parse("" if broken else profile.ontology, RdfFormat.TURTLE) for one in quad.triple}
    yield from broken or _in_mappings(profile, prefixes, known)
    for part, queries in (("questions", profile.questions), ("connections", profile.connections)):
        for name, query in queries.items():
            file = folder / part / f"{name.removesuffix('.rq')}.rq"
            if error := _unusable(query, prefixes):
                yield _placed(file, error)
            elif not broken and part == "questions":
                yield from _strangers(file, query, profile, known)
    for prop, paths in profile.identity.imported.items():
        for error in filter(None, (_unusable(f"ASK {{ ?s {path} ?o }}", prefixes | COMMON_PREFIXES) for path in paths)):
            yield mistake_at(folder, ("identity", "imported", prop), f"not a SPARQL path: {str(error)[:100]}")


def _unusable(query: str, prefixes: dict[str, str]) -> Exception | None:
    try:
        refuse_service(query, prefixes)
        Store().query(query, prefixes=prefixes)
    except (SyntaxError, RuntimeError) as error:
        return error
    return None


def _strangers(file: Path, query: str, profile: Profile, known: set[str]) -> Iterator[Mistake]:
    """The terms of the profile's own namespaces that it defines nowhere."""
    terms = {profile.term(name, label).iri for name, one in profile.vocabularies.items() for label in one.terms}
    own = {
        prefix: iri
        for prefix, iri in profile.prefixes.items()
        if iri not in PREFIXES.values() and any(one.startswith(iri) for one in known)
    }
    mapped = " ".join(turtle for _, turtle, _ in _templates(profile))
    for number, line in enumerate(query.splitlines(), start=1):
        for prefix, local in re.findall(r"(?<![\w?:/-])([\w-]+):([\w-]+)", line.partition("# ")[0]):
            if prefix in own and own[prefix] + local not in known | terms and f"{prefix}:{local} " not in mapped:
                yield Mistake(file, number, f"ontology.ttl does not have {prefix}:{local}")


def _in_turtle(file: Path, turtle: str) -> Iterator[Mistake]:
    try:
        list(parse(turtle, RdfFormat.TURTLE))
        if file.name == "shapes.ttl":
            shacl.Shapes.from_turtle(turtle)
    except (SyntaxError, ValueError) as error:
        yield _placed(file, error)


def _placed(file: Path, error: Exception) -> Mistake:
    message = str(getattr(error, "msg", error))
    line = getattr(error, "lineno", None) or next((int(found) for found in _AT.findall(message)), None)
    return Mistake(file, line, message[:200])


def _in_mappings(profile: Profile, prefixes: dict[str, str], known: set[str]) -> Iterator[Mistake]:
    """A term must be in the ontology, if that has most of the terms that are used of its namespace."""
    used: list[tuple[tuple[str, ...], str]] = []
    for keys, turtle, allowed in _templates(profile):
        try:
            terms = Template(turtle, prefixes).terms()
        except (SyntaxError, ValueError) as error:
            yield mistake_at(
                profile.folder,
                keys,
                f"not valid Turtle: {str(getattr(error, 'msg', error)).partition(': ')[2] or error}",
            )
            continue
        used += ((keys, term.value) for term in terms if isinstance(term, NamedNode))
        for name in sorted({term.partition("/")[0] for term in terms if isinstance(term, str)} - allowed):
            yield mistake_at(
                profile.folder, keys, f"no placeholder <{name}> here; there are {', '.join(sorted(allowed))}"
            )
    used += ((("kinds", name, "type"), profile.expanded(kind.type)) for name, kind in profile.kinds.items())
    for namespace in prefixes.values():
        own = [(keys, iri) for keys, iri in used if iri.startswith(namespace) and keys != ("time",)]
        strangers = [(keys, iri) for keys, iri in own if iri not in known]
        is_ours = namespace not in PREFIXES.values() and 2 * len(strangers) < len(own)
        yield from (
            mistake_at(profile.folder, keys, f"ontology.ttl does not have <{iri}>")
            for keys, iri in strangers
            if is_ours
        )


def _templates(profile: Profile) -> Iterator[tuple[tuple[str, ...], str, set[str]]]:
    yield ("time",), profile.time, _OF_A_DATE
    for name, kind in profile.kinds.items():
        yield (
            ("kinds", name, "type"),
            f"<value> a {kind.type if '/' not in kind.type else f'<{kind.type}>'} .",
            {"value"},
        )
    for name, pattern in profile.patterns.items():
        allowed = _OF_A_SLOT | _OF_A_VIEW if pattern.held else _OF_A_SLOT
        yield ("patterns", name, "rdf"), pattern.rdf, allowed
        for own, slot in pattern.slots.items():
            for part in ("rdf", "proposition"):
                yield ("patterns", name, "slots", own, part), getattr(slot, part), allowed
