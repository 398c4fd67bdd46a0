"""Claims in words, and how to cite them."""

import re
from itertools import groupby, takewhile
from operator import itemgetter
from typing import Any

from capta.claims import HEDGES
from capta.profiles import Profile

_OWN_PREPOSITION = re.compile(r"(?i)(?:before|after|between|from|since|until|by|around|about|in|on|during) ")
_AN_AGE = re.compile(r"(?i)(?!the )[^(]*(?:centur|millenni|period|dynasty|\d0s\b)")
_PLACES = ("page", "line", "sheet", "row", "column")
Row = dict[str, Any]


def sentence(rows: list[Row], profile: Profile) -> str:
    """The claims on one event."""
    order = list(profile.slots)
    rows = sorted((row for row in rows if row["property"] in order), key=lambda row: order.index(row["property"]))
    voice = itemgetter("modality", "holder")
    told = (_told([row for row in rows if voice(row) == one], profile) for one in dict.fromkeys(map(voice, rows)))
    return " ".join(f"{one[0].upper()}{one[1:]}." for one in told)


def _told(rows: list[Row], profile: Profile) -> str:
    first, roles = rows[0], profile.attribution
    clauses = _clauses(rows, profile)
    hedge, holder = HEDGES.get(first["modality"], "{}"), first["holder"]
    if not roles or not profile.pattern_of(first["property"]).held:
        told = hedge.format(clauses) + (f", according to {holder}" if holder else "")
        return f"{first['subject']}: {_lowered(told)}" if roles else told
    is_evidence = first["property"].partition(".")[0] == roles.grounds.partition(".")[0]
    verb = "gave as evidence: " if is_evidence else "" if first["property"] == roles.stance else "gave a view: "
    if first["modality"] == "denied":
        verb, hedge = "denied this evidence: " if is_evidence else "denied this: ", "{}"
    if not holder:
        holder = "the source, or people whom it does not name,"
        hedge = "{}" if first["modality"] == "reported" else hedge  # such a view is always a report
    return f"{first['subject']}: {_lowered(hedge).format(f'{holder} {verb}{clauses}')}"


def _clauses(rows: list[Row], profile: Profile) -> str:
    """Each slot's sentence, less the words that it begins with as the first one does."""

    def clause(row: Row) -> tuple[str, str]:
        """A list of values cannot stand before "is"."""
        return row["property"], _meaning(row) if profile.slots[row["property"]].sentence.startswith("{value} ") else ""

    told, opening = "", list[str]()
    for (prop, _), own in groupby(rows, key=clause):
        slot = profile.slots[prop]
        wordings = profile.vocabularies[slot.vocabulary].told if slot.vocabulary else {}
        *values, last = {_meaning(row): str(wordings.get(row["value"], row["value"])) for row in own}.values()
        value = f"{', '.join(values)} and {last}" if values else last
        template = slot.sentence.removesuffix(".").split()
        shared = _shared(template, opening)
        if told:
            told += ", " if shared > 1 or profile.pattern_of(prop).held else " and " if shared else "; "
        words = " ".join(template[shared:])
        words = _lowered(words) if told and words.startswith("The ") else words
        words = words.replace("in {value}", _when(value)) if slot.type == "date" else words
        told += words.format(subject=rows[0]["subject"], value=value)
        opening = opening or template
    return told


def _shared(template: list[str], opening: list[str]) -> int:
    """How many words of it go without saying. A preposition does not: "in 1637, in the reign of"."""
    shared = [one for one, _ in takewhile(lambda pair: pair[0] == pair[1], zip(template, opening, strict=False))]
    while len(shared) > 2 and (len(shared[-1]) <= 3 or "{" in shared[-1]):
        shared.pop()
    return len(shared) if shared[:1] == ["{subject}"] else 0


def _when(date: str) -> str:
    return "{value}" if _OWN_PREPOSITION.match(date) else "in the {value}" if _AN_AGE.match(date) else "in {value}"


def _meaning(row: Row) -> str:
    return str(row["edtf"] or row["value_id"] or row["value"])


def _lowered(text: str) -> str:
    return text[0].lower() + text[1:]


def reference(metadata: dict[str, str], name: str) -> str:
    """A source, as a bibliography gives it."""
    if "citation" in metadata:
        return metadata["citation"].rstrip(". ")
    title = metadata.get("title", name) + (f" ({metadata['date']})" if "date" in metadata else "")
    return ", ".join(filter(None, [metadata.get("author"), title, metadata.get("url")]))


def place(row: Row) -> str:
    where = row | {"page": row["page_label"] or row["page"]}
    return ", ".join(f"{unit} {where[unit]}" for unit in _PLACES if where[unit])


def citation(row: Row, name: str) -> str:
    cited = ", ".join(filter(None, [reference(row["source"], name), place(row)]))
    return f"{cited}: “{' '.join(row['quote'].split())}”" if row["quote"] else cited
