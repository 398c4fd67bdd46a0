"""Lays out entities as a table, with a row for each entity and a column for each slot."""

from collections import defaultdict

from capta.browse.dossiers import Dossier
from capta.claims import QUALIFIERS, SlotName
from capta.derive.profiles_in_use import Profiles
from capta.review import ReviewPart
from capta.tables import Row


class Inventory(ReviewPart):
    def inventory(self, dossiers: list[Dossier]) -> tuple[list[Row], list[str]]:
        """Returns the table's rows, and its columns in order."""
        profiles, rows, filled = self.refresher.profiles, [], set[str]()
        for dossier in dossiers:
            claims = _claims(dossier)
            cells = _by_slot(claims, profiles) | _by_event(claims, profiles)
            if dossier.owners:
                lines = (entry.text + " (unchecked)" * entry.unchecked for entry in dossier.owners)
                cells["owners in order"] = ["\n".join(lines)]
            if dossier.weak:
                cells["weak readings left out"] = [str(dossier.weak)]
            filled.update(cells)
            names = {"name": dossier.name, "other names": dossier.names, "identifiers": dossier.identifiers}
            sources = sorted({claim["document"] for claim in claims})
            rows.append(names | cells | {"kind": dossier.kind, "sources": sources, "id": dossier.id})
        return rows, ["name", "kind", "other names", "identifiers", *sorted(filled), "sources", "id"]


def _claims(dossier: Dossier) -> list[Row]:
    """Returns the claims on an entity, the accepted ones first."""
    groups = [*dossier.events, *(side for sides in dossier.disagreements for side in sides)]
    return sorted((row for group in groups for row in group.claims), key=lambda row: row["status"] != "accepted")


def _by_slot(rows: list[Row], profiles: Profiles) -> dict[str, list[str]]:
    """Lists each slot's values. A size has its measure beside it: "12 m (height)"."""
    values = {(row["event"], row["property"]): row["value"] for row in reversed(rows)}
    cells: dict[str, dict[object, str]] = defaultdict(dict)
    for row in rows:
        measure = values.get((row["event"], profiles[row["profile"]].slots[row["property"]].measure))
        cells[row["property"]].setdefault((row["value"], measure, *_attribution(row)), _noted(row, measure))
    return {prop: list(noted.values()) for prop, noted in cells.items()}


def _by_event(rows: list[Row], profiles: Profiles) -> dict[str, list[str]]:
    """Lists the events of each pattern that has several, since its slots' columns do not show which values go
    together. One event is such as "owner: Mary Vane, from: 1850"."""
    events: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        profile = profiles[row["profile"]]
        pattern = profile.pattern_of(row["property"])
        if pattern.occurs == "many" and not (pattern.held or any(slot.measure for slot in pattern.slots.values())):
            events[SlotName.of(row["property"]).pattern][row["event"]].append(row)
    listed = {
        name: list(dict.fromkeys(_event(event, profiles) for event in by_id.values())) for name, by_id in events.items()
    }
    paired = {name for name, by_id in events.items() if any(len(event) > 1 for event in by_id.values())}
    return {f"{name} events": lines for name, lines in listed.items() if name in paired and len(lines) > 1}


def _event(rows: list[Row], profiles: Profiles) -> str:
    order = list(profiles[rows[0]["profile"]].slots)
    rows = sorted(rows, key=lambda row: order.index(row["property"]))
    noted = ((SlotName.of(row["property"]).slot, _noted(row)) for row in rows)
    return ", ".join(f"{slot}: {value.removeprefix(f'{slot} ')}" for slot, value in noted)  # not "until: until 1902"


def _attribution(row: Row) -> list[str | None]:
    modality = None if row["modality"] == "stated" else row["modality"]
    return [row["role"], QUALIFIERS.get(row["qualifier"]), row["holder"], modality]


def _noted(row: Row, measure: str | None = None) -> str:
    """Returns a claim's value, with whatever a reader must know of it in brackets."""
    dispute = "disputed" if row["reconciliation"] == "conflicting" else None
    status = {"pending": "unchecked", "imported": "imported"}.get(row["status"])
    note = ", ".join(filter(None, [measure, *_attribution(row), dispute, status]))
    return f"{row['value']} ({note})" if note else str(row["value"])
