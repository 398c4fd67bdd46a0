"""Checks that a profile is consistent, and that each kind, vocabulary, slot and pattern that it names is defined."""

import re
from collections.abc import Container, Iterator, Sequence

from capta.profiles.profile import Profile

Keys = tuple[str | int, ...]  # a field of the profile, and the way into it
_WEB_IRI = re.compile(r"https?://[^\s<>\"{}|\\^`]+")


def faults(profile: Profile) -> Iterator[tuple[Keys, str]]:
    if (profile.strategy == "attributed") != bool(profile.attribution):
        yield ("strategy",), "the strategy “attributed” needs an “attribution”, and no other strategy takes one"
    for name, pattern in profile.patterns.items():
        for slot_name, slot in pattern.slots.items():
            path = "patterns", name, "slots", slot_name
            if not profile.attribution and not (slot.question and slot.rdf):
                yield path, f"the slot “{name}.{slot_name}” needs a question and its rdf"
            if "." in name + slot_name or " " in name + slot_name:
                yield path, "the name of a pattern or a slot may not contain a full stop or a space"
    for name, kind in profile.kinds.items():
        if kind.broader == name:
            yield ("kinds", name, "broader"), "“broader” must name another kind than this one"
    for name, vocabulary in profile.vocabularies.items():
        for label in vocabulary.entries:
            for iri in vocabulary.matches(label):
                if not _WEB_IRI.fullmatch(profile.expanded(iri)):
                    message = f"“{iri}” is no web address, and begins with none of the profile's prefixes"
                    yield ("vocabularies", name, "terms", label), message
    closed = {name for name, vocabulary in profile.vocabularies.items() if not vocabulary.open}
    defined: dict[str, Container[str]] = {
        "kind": profile.kinds,
        "vocabulary": profile.vocabularies,
        "slot": profile.slots,
        "slot of terms": [prop for prop, slot in profile.slots.items() if slot.vocabulary],
        "slot of a closed vocabulary": [prop for prop, slot in profile.slots.items() if slot.vocabulary in closed],
        "slot of dates": [prop for prop, slot in profile.slots.items() if slot.type == "date"],
        "pattern": profile.patterns,
        "term": {term for vocabulary in profile.vocabularies.values() for term in vocabulary.entries},
    }
    for keys, what, used in _names_used(profile):
        undefined = (name for name in used if name is not None and name not in defined[what])
        yield from ((keys, f"the {what} “{name}” is used but not defined") for name in undefined)


def _names_used(profile: Profile) -> Iterator[tuple[Keys, str, Sequence[str | None]]]:
    for name, kind in profile.kinds.items():
        yield ("kinds", name, "broader"), "kind", [kind.broader]
        yield from ((("kinds", name, part), "vocabulary", [getattr(kind, part)]) for part in ("nouns", "known"))
    for name, pattern in profile.patterns.items():
        yield ("patterns", name, "subject"), "kind", [pattern.subject]
        for slot_name, slot in pattern.slots.items():
            keys = "patterns", name, "slots", slot_name
            yield (*keys, "type"), "kind", slot.kinds
            yield (*keys, "vocabulary"), "vocabulary", [slot.vocabulary or ("" if slot.type == "term" else None)]
            yield (*keys, "inverse"), "slot", [slot.inverse]
            yield (*keys, "measure"), "slot of terms", [slot.measure]
    for part in ("title", "stance", "grounds", "part", "when", "maker") if profile.attribution else ():
        what = "slot of a closed vocabulary" if part in ("stance", "grounds") else "slot"
        yield ("attribution", part), what, [getattr(profile.attribution, part)]
    for part in ("owner", "start", "end", "method", "place", "made", "keeper") if profile.provenance else ():
        what = "slot of dates" if part in ("start", "end", "made") else "slot"
        yield ("provenance", part), what, [getattr(profile.provenance, part)]
    yield from ((("prompts", "slots", prop), "slot", [prop]) for prop in profile.prompts.slots)
    yield ("attribution", "undecided"), "term", [profile.attribution.undecided] if profile.attribution else []
    yield ("account", "omitted"), "slot", profile.account.omitted
    yield from ((("account", "slots", prop), "slot", [prop]) for prop in profile.account.slots)
    yield from ((("account", "reasons", terms), "term", terms.split("/")) for terms in profile.account.reasons)
    for name, terms in profile.account.terms.items():
        yield ("account", "terms", name), "vocabulary", [name]
        yield ("account", "terms", name), "term", list(terms)
    identity = profile.identity
    yield ("identity", "place"), "kind", [identity.place]
    yield ("identity", "lands"), "vocabulary", [identity.lands]
    yield ("identity", "one_spot"), "slot", identity.one_spot
    yield from ((("identity", "imported", prop), "slot", [prop]) for prop in identity.imported)
    for name, rules in identity.kinds.items():
        yield ("identity", "kinds", name), "kind", [name]
        for part in ("qualities", "named_for", "aliases", "places", "made", "active", "born"):
            what = "vocabulary" if part in ("qualities", "named_for") else "slot"
            yield ("identity", "kinds", name, part), what, getattr(rules, part)
    for number, rule in enumerate(profile.routing):
        yield ("routing", number, "patterns"), "pattern", rule.patterns
    for name, layer in profile.annotations.items():
        yield from ((("annotations", name, "tags", tag), "slot", [prop]) for tag, prop in layer.tags.items())
