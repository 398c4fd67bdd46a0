"""Reads annotations from the rows of a table, whose columns are named like those of `capta claims`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, get_args

from capta.claims import QUALIFIERS, AgentRole, Annotated, Label, Modality, Qualifier, SlotName
from capta.errors import InputError
from capta.profiles import Profile
from capta.text.folding import key

COLUMNS = ("document", "subject", "property", "value")
_COPIED = ("quote", "holder", "event", "within", "subject_id", "value_id")
_NO = ("", "no", "n", "false", "0")
_SPELT = {words: name for name, words in QUALIFIERS.items()}
_QUALIFIED = re.compile(rf"(?:an? |the )?({'|'.join(_SPELT)}) (.+)")


def from_rows(rows: Iterable[tuple[str, dict[str, str]]], profile: Profile) -> list[Annotated]:
    """Groups a table's rows by document. A row with nothing but a document's name means that it has no claims."""
    documents: dict[str, Annotated] = {}
    for origin, row in rows:
        if not (name := row["document"]):
            raise InputError(f"{origin}: it names no document")
        document = documents.setdefault(name, Annotated(name))
        if any(row[column] for column in COLUMNS[1:]) and row.get("status") not in ("rejected", "superseded"):
            try:
                document.labels.append(_label(row, origin, profile))
            except InputError as error:
                document.faults.append(str(error))
    return list(documents.values())


def _label(row: dict[str, str], origin: str, profile: Profile) -> Label:
    modality: Any = row.get("modality", "").lower() or "stated"
    if modality not in get_args(Modality):
        raise InputError(f"{origin}: no modality “{modality}”; choose from {', '.join(get_args(Modality))}")
    if not key(row["value"]):
        raise InputError(f"{origin}: it has no value")
    copied: dict[str, Any] = {column: row.get(column, "") for column in _COPIED}
    label = Label(
        subject=row["subject"],
        property=slot_named(row["property"], origin, profile),
        value=row["value"],
        start=int(start) if (start := row.get("start", "")).isdecimal() else None,
        modality=modality,
        optional=row.get("optional", "").lower() not in _NO,
        origin=origin,
        **copied,
    )
    return noted(label, row.get("role", ""), row.get("qualifier", ""), profile)


def noted(label: Label, role: str, qualifier: str, profile: Profile) -> Label:
    """Adds a role and a qualifier to a label. A qualifier may also begin the value: "follower of Rubens"."""
    if not profile.takes_agents(profile.slots[label.property]):
        if role or qualifier:
            raise InputError(f"{label.origin}: only a person or a group has a role or a qualifier")
        return label
    if not qualifier and (qualified := _QUALIFIED.fullmatch(label.value)):
        qualifier, label = qualified[1], replace(label, value=qualified[2])
    notes: dict[str, Any] = {"role": key(role) or None, "qualifier": _SPELT.get(key(qualifier), key(qualifier)) or None}
    for (what, note), known in zip(notes.items(), map(get_args, (AgentRole, Qualifier)), strict=True):
        if note not in (None, *known):
            raise InputError(f"{label.origin}: no {what} “{note}”; choose from {', '.join(known)}")
    return replace(label, **notes)


def slot_named(name: str, origin: str, profile: Profile) -> str:
    """Expands a slot's name, such as "material" to "fabric.material", provided that only one pattern has that slot."""
    whole = [prop for prop in profile.slots if prop.lower() == name.lower()]
    matches = whole or [prop for prop in profile.slots if SlotName.of(prop).slot.lower() == name.lower()]
    if name in profile.slots or len(matches) == 1:
        return name if name in profile.slots else matches[0]
    if matches:
        raise InputError(f"{origin}: “{name}” may be {' or '.join(matches)}; give the pattern too")
    raise InputError(f"{origin}: no slot “{name}”; {profile.name} has {', '.join(profile.slots)}")
