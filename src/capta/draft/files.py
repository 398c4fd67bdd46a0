"""Composes the files of a drafted profile."""

import re
from collections.abc import Container
from importlib.resources import files
from typing import Any
from unicodedata import category

import yaml
from pyoxigraph import Literal

from capta.draft.ontology import THING, Ontology, Use
from capta.draft.patterns import PatternPlan
from capta.draft.sorts import LITERALS, sort_of, value_sort
from capta.draft.wording import worded
from capta.rdf import PREFIXES
from capta.text.labels import local_name

_TAGGED = {"person": ["PER"], "agent": ["PER", "ORG"], "group": ["ORG"], "place": ["LOC"]}
_TIME = (
    "<value> a crm:E52_Time-Span ; rdfs:label <wording> ; crm:P82_at_some_time_within <edtf> ; "
    "crm:P82a_begin_of_the_begin <earliest> ; crm:P82b_end_of_the_end <latest> ; capta:calendar <calendar> ."
)
_DATATYPES = (PREFIXES["xsd"], PREFIXES["rdfs"], PREFIXES["rdf"])
Data = dict[str, Any]


class Drafter:
    def __init__(self, ontology: Ontology, name: str, base: str) -> None:
        self.ontology, self.name, self.namespace = ontology, name, f"{base}profile/{name}#"
        self.prefixes: dict[str, str] = {}
        self.kinds: dict[str, Data] = {}
        self.vocabularies: dict[str, Data] = {}
        self.patterns: dict[str, Data] = {}
        self.shapes: list[str] = []
        self._kind_of: dict[str, str] = {}

    def add(self, plan: PatternPlan) -> None:
        subject, slots = self._kind(plan.subject), dict[str, Data]()
        event = self.ontology.label(plan.iri).lower() if plan.anchor else None
        for use in plan.uses:
            slots[_unused(local_name(use.property), slots)] = self._slot(use, plan, subject, event)
        pattern: Data = {"subject": subject, "occurs": "many" if plan.anchor else "once"}
        if plan.anchor:
            pattern["rdf"] = f"<event> a {self._short(plan.iri)} ; {self._short(plan.anchor.property)} <subject> ."
        name = self.ontology.label(plan.iri).lower().replace("-", "_")
        self.patterns[_unused(name, self.patterns)] = pattern | {"slots": slots}

    def files(self) -> dict[str, str]:
        """Returns the text of each of the profile's files by its name, except for ontology.ttl."""
        head = {"name": self.name, "version": 1, "strategy": "relations", "namespace": self.namespace}
        identity = {"kinds": {name: {"classes": [local_name(iri)]} for iri, name in self._kind_of.items()}}
        prefixes = PREFIXES | {"sh": "http://www.w3.org/ns/shacl#"} | self.prefixes
        shapes = "\n".join(self.shapes)
        used = [f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in prefixes.items() if f" {prefix}:" in shapes]
        shipped = files("capta.profiles")
        return {
            "profile.yaml": _yaml(head | {"prefixes": self.prefixes, "kinds": self.kinds, "time": _TIME}),
            "patterns.yaml": "# Reword any unclear question, and delete the slots that you do not need.\n"
            + _yaml(self.patterns, flow=False),
            "vocabularies.yaml": "# For each term, list the words by which texts give it.\n" + _yaml(self.vocabularies),
            "identity.yaml": _yaml(identity),
            "shapes.ttl": f"{''.join(used)}\n{shapes}",
            "routing.yaml": (shipped / "common" / "routing.yaml").read_text(encoding="utf-8"),
            "wording.yaml": (shipped / "heritage" / "wording.yaml").read_text(encoding="utf-8"),
        }

    def _slot(self, use: Use, plan: PatternPlan, subject: str, event: str | None) -> Data:
        sort, node = value_sort(use, self.ontology), "<value>"
        slot: Data
        if use.terms:
            slot = {"type": "term", "vocabulary": self._vocabulary(use)}
            node = node if all(use.terms.values()) else "<wording>"
        elif sort in LITERALS:
            slot = {"type": sort}
            is_a_node = sort == "date" and any("span" in local_name(iri).lower() for iri in use.ranges)
            if not is_a_node:
                node = "<wording>" if sort == "name" else "<literal>"
        else:
            ranges = [iri for iri in use.ranges if sort_of(iri, self.ontology) not in LITERALS] or [THING]
            slot = {"type": [self._kind(iri) for iri in ranges]}
            if len(ranges) == 1 and ranges != [THING]:
                self._shape(plan, use, f"sh:class {self._short(ranges[0])}")
        for name, limit in use.limits.items():
            if name == "pattern" or name.endswith("Length"):
                flags = f" ; sh:flags {use.limits['flags']}" if name == "pattern" and "flags" in use.limits else ""
                self._shape(plan, use, f"sh:{name} {limit}{flags}")
            elif sort == "number" and name != "flags":  # a number with its unit is text, and cannot be compared
                constraint = f"sh:or ([ sh:datatype xsd:string ] [ sh:{name} {limit} ])"
                self._shape(plan, use, constraint, f"sh:{name} {limit.value}")
        label, range_label = self.ontology.label_of(use), self.ontology.label(use.ranges[0]) if use.ranges else ""
        question, sentence = worded(label, sort, "personal" in self.kinds[subject], event, range_label)
        rdf = f"{'<event>' if plan.anchor else '<subject>'} {self._short(use.property)} {node} ."
        if use.single:
            slot["single"] = True
        return slot | {"question": question, "sentence": sentence, "rdf": rdf}

    def _shape(self, plan: PatternPlan, use: Use, constraint: str, wording: str = "") -> None:
        message = Literal(f"range: the ontology has {wording or constraint} for {local_name(use.property)}")
        self.shapes.append(
            f"[] a sh:NodeShape ; sh:targetClass {self._short(plan.iri)} ; sh:property [\n"
            f"    sh:path {self._short(use.property)} ; {constraint} ;\n    sh:message {message} ] .\n"
        )

    def _kind(self, iri: str) -> str:
        if iri not in self._kind_of:
            sort = sort_of(iri, self.ontology)
            camel_case = self.ontology.label(iri).title().replace(" ", "").replace("-", "")
            name = self._kind_of[iri] = _unused(camel_case, self.kinds)
            self.kinds[name] = {"type": self._short(iri).strip("<>")}
            self.kinds[name] |= {"tagged": list(_TAGGED[sort])} if sort in _TAGGED else {}
            self.kinds[name] |= {"personal": True} if sort == "person" else {}
        return self._kind_of[iri]

    def _vocabulary(self, use: Use) -> str:
        terms: Data = {"terms": {label: [] for label in use.terms}}
        terms |= {"iris": iris} if (iris := {label: iri for label, iri in use.terms.items() if iri}) else {}
        known = (name for name, other in self.vocabularies.items() if other == terms)
        named = next((iri for iri in use.ranges if not iri.startswith(_DATATYPES)), use.property)
        name = next(known, None) or _unused(local_name(named), self.vocabularies)
        self.vocabularies[name] = terms
        return name

    def _short(self, iri: str) -> str:
        """Returns an IRI as Turtle writes it: with a prefix, which is made up if need be, or else in angle brackets."""
        local = local_name(iri)
        namespace = iri.removesuffix(local)
        if not re.fullmatch(r"\w[\w-]*", local, re.ASCII) or namespace == iri:
            return f"<{iri}>"
        known = {base: prefix for prefix, base in (*PREFIXES.items(), *self.prefixes.items())}
        if namespace not in known:
            stem = next(reversed(re.findall(r"(?<![a-z.])[a-z]{2,}", namespace.lower())), "ns")
            known[namespace] = _unused(stem, [*PREFIXES, *self.prefixes, "sh"])
            self.prefixes[known[namespace]] = namespace
        return f"{known[namespace]}:{local}"


def _unused(name: str, taken: Container[str]) -> str:
    """Makes a name safe and unique: "a.b" becomes "a_b", as "." separates pattern from slot, or "a_b2" if taken."""
    name = "".join(char if char == "-" or category(char)[0] in "LMN" else "_" for char in name) or "unnamed"
    numbered = (f"{name}{number if number > 1 else ''}" for number in range(1, 1000))
    return next(candidate for candidate in numbered if candidate not in taken)


def _yaml(data: Data, flow: bool | None = None) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=120)


class _Dumper(yaml.SafeDumper):
    """Writes YAML with each list on one line."""


_Dumper.add_representer(list, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, True))
