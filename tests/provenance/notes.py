"""Makes scripted claims from invented provenance notes, in which the values are marked."""

import re

from capta.profiles.calibration import BY_HAND

OBJECT = "Harwick Altarpiece"
_VALUE = re.compile(r"\[(\d)(\w+)([?$]*) ([^]]+)]")
_SLOTS = {"made": "construction.date", "keeper": "custody.keeper"}


def note(marked):
    """In "[1owner? Mary Vane]", 1 is the event and "owner" the slot. "?" hedges the value, and "$" marks a dealer.
    " | " parts the sentences of the paragraph."""
    paragraph = _VALUE.sub(r"\4", marked).replace(" | ", " ")
    for sentence in marked.split(" | "):
        for event, slot, marks, value in _VALUE.findall(sentence):
            fields = {"event": event, "quote": _VALUE.sub(r"\4", sentence), "signals": {BY_HAND: 0.9}}
            fields |= {"modality": "reported" if "?" in marks else "stated", "role": "dealer" if "$" in marks else None}
            yield paragraph, _SLOTS.get(slot, f"ownership.{slot}"), value, fields


def accept(project, but=()):
    project.review().decide("accept", *(own["id"] for own in project.claims("pending") if own["value"] not in but))
