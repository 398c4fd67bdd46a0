"""Chooses which classes of an ontology become patterns, and which properties become their slots."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from capta.draft.ontology import THING, Ontology, Use
from capta.draft.sorts import LITERALS, sort_of, value_sort
from capta.errors import Remedy, UsageError
from capta.rdf import PREFIXES
from capta.text.folding import key, words
from capta.text.labels import PREPOSITIONS, local_name, verb_phrase

MAX_SLOTS = 100  # the text is read once for every 20
_NAMING = ("name", "label", "id", "comment")  # capta names an entity itself


@dataclass(frozen=True)
class PatternPlan:
    """Holds a class, and the properties that will become the slots of its pattern.

    For an event, such as a production, `anchor` is the property that leads to the pattern's subject: the thing made."""

    iri: str
    uses: list[Use]
    anchor: Use | None = None

    @property
    def subject(self) -> str:
        return self.anchor.ranges[0] if self.anchor else self.iri


def planned(ontology: Ontology, picked: Sequence[str]) -> tuple[list[PatternPlan], int]:
    """Plans a pattern for each class named in `picked`, and returns the plans and the number of classes left out.

    Only picked classes get inherited properties. With none picked, classes are added up to a limit on total slots."""
    if picked:
        classes = dict.fromkeys(_class_named(name, ontology) for name in picked)
        plans = [_plan(iri, ontology.inherited(iri), ontology) for iri in classes]
        if (slots := sum(len(plan.uses) for plan in plans)) > 2 * MAX_SLOTS:
            raise UsageError(f"These classes have {slots} properties: pick fewer, with at most {2 * MAX_SLOTS} in all.")
        return [plan for plan in plans if plan.uses], 0
    things = (iri for iri in ontology.classes if sort_of(iri, ontology) not in LITERALS)
    every = [plan for iri in things if (plan := _plan(iri, ontology.declared(iri), ontology)).uses]
    slots_left = MAX_SLOTS if sum(len(plan.uses) for plan in every) <= MAX_SLOTS else MAX_SLOTS // 3
    plans = []

    def is_abstract(plan: PatternPlan) -> bool:
        """Tells whether a class is too general: owl:Thing or, in a large ontology, a root class or a place."""
        is_wide = not ontology.lineage(plan.iri)[1:] or sort_of(plan.iri, ontology) == "place"
        return plan.iri == THING or (is_wide and slots_left < MAX_SLOTS)

    for plan in sorted(every, key=lambda plan: (is_abstract(plan), -len(plan.uses))):
        if len(plan.uses) <= slots_left or not plans:
            plans.append(plan)
            slots_left -= len(plan.uses)
    return plans, len(every) - len(plans)


def slots_of(iri: str, ontology: Ontology) -> int:
    """Returns how many slots a pattern drafted from this class would have, counting its inherited properties."""
    return len(_plan(iri, ontology.inherited(iri), ontology).uses)


def _class_named(name: str, ontology: Ontology) -> str:
    """Finds a class by its IRI, local name, label or number, such as E12_Production, Production or E12."""
    classes = ontology.classes
    local = local_name(name)
    for matches in (
        [iri for iri in classes if iri == name],
        [iri for iri in classes if key(local_name(iri)) == key(local)],
        [iri for iri in classes if key(local) in (key(ontology.label(iri)), key(local_name(iri).partition("_")[0]))],
    ):
        if len(matches) > 1:
            raise UsageError(f"“{name}” may be {' or '.join(matches)}: give the whole IRI.")
        if matches:
            return matches[0]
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
    is_the_events = sort == "event" and ontology.has_inverse(use.property)  # so it is read in the event's pattern
    return not (is_bookkeeping or is_the_events or sort == "unreadable" or ontology.label_of(use) in _NAMING)


def _anchor(iri: str, ontology: Ontology) -> Use | None:
    """Returns the property that links an event to the thing affected, or None if there is none, as for a battle."""

    def fits(use: Use) -> bool:
        label = ontology.label_of(use)
        first, last = (words(label) or [""])[0], label.rpartition(" ")[2]
        is_a_deed = (verb_phrase(label) or first.endswith(("ed", "ought"))) and first not in PREPOSITIONS
        is_a_thing = use.ranges and not use.terms and value_sort(use, ontology) not in (*LITERALS, "event", "place")
        return bool(is_a_deed and is_a_thing) and last not in ("by", "to", "from") and first != "used"

    inherited = {use.property: use for use in ontology.inherited(iri)}
    for ancestor in ontology.lineage(iri):
        declared = ontology.declared(ancestor)
        if fitting := [inherited[use.property] for use in declared if use.property in inherited and fits(use)]:
            return min(fitting, key=lambda use: not use.required)
    return None
