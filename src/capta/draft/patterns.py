"""Which classes become patterns, and which properties their slots."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from capta.draft.ontology import THING, Ontology, Use
from capta.draft.sorts import LITERALS, sort_of, value_sort
from capta.errors import Remedy, UsageError
from capta.rdf import PREFIXES
from capta.text.folding import key, words
from capta.text.labels import PREPOSITIONS, local_name, verb_phrase

MAX_SLOTS = 100  # every slot is a question to every sentence
_NAMING = ("name", "label", "id", "comment")  # capta names an entity itself


@dataclass(frozen=True)
class PatternPlan:
    """For one class. That of an event is about the thing at the end of its `anchor`, as texts name no production."""

    iri: str
    uses: list[Use]
    anchor: Use | None = None

    @property
    def subject(self) -> str:
        return self.anchor.ranges[0] if self.anchor else self.iri


def planned(ontology: Ontology, picked: Sequence[str]) -> tuple[list[PatternPlan], int]:
    """With the number of classes that were left out for want of room. A picked class has what it inherits too."""
    if picked:
        classes = dict.fromkeys(_class_named(name, ontology) for name in picked)
        plans = [_plan(iri, ontology.inherited(iri), ontology) for iri in classes]
        if (slots := sum(len(plan.uses) for plan in plans)) > 2 * MAX_SLOTS:
            raise UsageError(f"These classes have {slots} properties: pick fewer, with at most {2 * MAX_SLOTS} in all.")
        return [plan for plan in plans if plan.uses], 0
    things = (iri for iri in ontology.classes if sort_of(iri, ontology) not in LITERALS)
    every = [plan for iri in things if (plan := _plan(iri, ontology.own(iri), ontology)).uses]
    room = MAX_SLOTS if sum(len(plan.uses) for plan in every) <= MAX_SLOTS else MAX_SLOTS // 3
    plans = []

    def is_abstract(plan: PatternPlan) -> bool:
        """Of a large ontology, the roots and the places have most properties and are least wanted."""
        is_wide = not ontology.lineage(plan.iri)[1:] or sort_of(plan.iri, ontology) == "place"
        return plan.iri == THING or (is_wide and room < MAX_SLOTS)

    for plan in sorted(every, key=lambda plan: (is_abstract(plan), -len(plan.uses))):
        if len(plan.uses) <= room or not plans:
            plans.append(plan)
            room -= len(plan.uses)
    return plans, len(every) - len(plans)


def slots_of(iri: str, ontology: Ontology) -> int:
    """If the class were picked."""
    return len(_plan(iri, ontology.inherited(iri), ontology).uses)


def _class_named(name: str, ontology: Ontology) -> str:
    """By its IRI, local name, label or number: E12_Production, Production or E12."""
    classes = ontology.classes
    local = local_name(name)
    for found in (
        [iri for iri in classes if iri == name],
        [iri for iri in classes if key(local_name(iri)) == key(local)],
        [iri for iri in classes if key(local) in (key(ontology.label(iri)), key(local_name(iri).partition("_")[0]))],
    ):
        if len(found) > 1:
            raise UsageError(f"“{name}” may be {' or '.join(found)}: give the whole IRI.")
        if found:
            return found[0]
    near = get_close_matches(local, [local_name(iri) for iri in classes], cutoff=0.5)
    hint = f" Is it {' or '.join(near)}?" if near else ""
    raise UsageError(f"The ontology has no class “{name}” with properties.{hint}", Remedy.LIST_CLASSES)


def _plan(iri: str, uses: list[Use], ontology: Ontology) -> PatternPlan:
    anchor = _anchor(iri, ontology) if sort_of(iri, ontology) == "event" else None
    readable = [use for use in uses if _is_readable(use, ontology)]
    return PatternPlan(iri, [use for use in readable if not anchor or use.property != anchor.property], anchor)


def _is_readable(use: Use, ontology: Ontology) -> bool:
    sort = value_sort(use, ontology)
    is_bookkeeping = use.property.startswith((PREFIXES["rdf"], PREFIXES["rdfs"], PREFIXES["owl"]))
    is_the_events = sort == "event" and ontology.has_inverse(use.property)  # and so read from its side
    return not (is_bookkeeping or is_the_events or sort == "unreadable" or ontology.label_of(use) in _NAMING)


def _anchor(iri: str, ontology: Ontology) -> Use | None:
    """What the event is done to. An event that has no such property, as a battle, has a name of its own."""

    def fits(use: Use) -> bool:
        label = ontology.label_of(use)
        first, last = (words(label) or [""])[0], label.rpartition(" ")[2]
        is_a_deed = (verb_phrase(label) or first.endswith(("ed", "ought"))) and first not in PREPOSITIONS
        is_a_thing = use.ranges and not use.terms and value_sort(use, ontology) not in (*LITERALS, "event", "place")
        return bool(is_a_deed and is_a_thing) and last not in ("by", "to", "from") and first != "used"

    inherited = {use.property: use for use in ontology.inherited(iri)}
    for one in ontology.lineage(iri):
        if found := [inherited[use.property] for use in ontology.own(one) if use.property in inherited and fits(use)]:
            return min(found, key=lambda use: not use.required)
    return None
