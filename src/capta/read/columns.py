"""Decides what each column of a table holds, such as the title or a slot, from the user's choice or the header."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from capta.profiles import Slot
from capta.read.metadata import field_named
from capta.read.units import without_unit
from capta.text.folding import key

ROLES = ("title", "identifier", "description", "file", "none")
_THING = "(?:dc|dcterms|object|monument|site|item|work|artwork|building|temple|heritage|record|resource|main)"
_CODE = "(?:id|identifier|code|number|no|nr)"
# For each role the best headers come first. "Artist name" is no title, so no pattern is open-ended.
_HEADERS = {
    "title": [f"(?:{_THING} )?title|शीर्षक", f"(?:{_THING} )?name|name of (?:the )?{_THING}|नाम", "monument|label"],
    "identifier": [
        f"(?:inventory|inv|accession|acc|catalog(?:ue)?|reference|ref|registration|object) {_CODE}|shelf ?mark",
        f"id|identifier|code|{_THING} {_CODE}",
    ],
    "file": ["file|file ?name|path"],
}
_OTHER_PARTY = "artist|maker|creator|author|donor|image|photo"
_DESCRIBES = re.compile(
    rf"(?!{_OTHER_PARTY})"
    r"(?:.* )?(?:description|summary|abstract|history|provenance|narrative|विवरण)(?: .*)?"
    r"|text|notes?|remarks?|scope and content"
)
_RUNNING_NUMBER = re.compile(r"[1-9]\d*\.?")


def header_key(header: str) -> str:
    return key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))


def is_another_party(header: str) -> bool:
    """Tells whether a header, such as "Artist Name", is for the name, number or notes of another thing."""
    pattern = f"(?:{_OTHER_PARTY}|architect|builder|owner|place)s? (?:name|{_CODE}|notes?|description)"
    return bool(re.fullmatch(pattern, header_key(header)))


def holds_codes(header: str, cells: Iterable[str]) -> bool:
    """Tells whether a column headed "No." or the like has codes, such as "PS.012", and does not just count rows.
    If they are few, no cell may be repeated: "12a" may be the number of a house."""
    if not re.fullmatch(f"{_CODE}|n|num|ref|reference", header_key(header)):
        return False
    filled = [cell.strip() for cell in cells if cell.strip()]
    codes = sum(bool(re.search(r"\d", cell)) and not _RUNNING_NUMBER.fullmatch(cell) for cell in filled)
    return 2 * codes > len(filled) or (codes > 0 and len(set(filled)) == len(filled))


@dataclass(frozen=True)
class Columns:
    named: Mapping[str, str] = field(default_factory=dict)  # a role or a slot, by header
    slots: Collection[str] = ()  # a column may be headed by one of these
    definitions: Mapping[str, Slot] = field(default_factory=dict)  # by slot

    def usual_slot(self, header: str) -> str | None:
        """Returns the slot that a column with this header usually holds, unless the user has given it another column.
        A size may have several columns, one for each measure."""
        name = header_key(without_unit(header))
        fitting = (prop for prop, slot in self.definitions.items() if name in map(key, slot.headers))
        return next((prop for prop in fitting if self.is_a_size(prop) or prop not in self.named.values()), None)

    def is_a_size(self, role: str | None) -> bool:
        return role is not None and role in self.definitions and bool(self.definitions[role].measure)

    def recognise(self, header: str) -> bool:
        """Tells whether capta knows this column header, as it knows "Title", "Author" and "construction.date"."""
        return self.roles([header]) != [None] or bool(field_named(header))

    def is_named(self, header: str) -> bool:
        """Tells whether the user has said what the column with this header holds."""
        return key(header) in map(key, self.named)

    def leads_into(self, path: str) -> bool:
        """Tells whether the user has named this field of a JSON record, or a field within it."""
        return any(f"{key(name)} ".startswith(f"{key(path)} ") for name in self.named)

    def naming(self, headers: list[str]) -> list[int]:
        """Finds the columns that say what a row is about: those of its title, its identifier and its file."""
        return [index for index, role in enumerate(self.roles(headers)) if role in ("title", "identifier", "file")]

    def roles(self, headers: list[str], aside: Collection[str] = ()) -> list[str | None]:
        """Gives each column its role or slot, if any. A column in `aside` is a description only if the user says so."""
        named = {key(name): role for name, role in self.named.items()}
        roles = [named.get(key(header)) or (header if header in self.slots else None) for header in headers]
        plain = list(map(header_key, headers))
        for role, patterns in _HEADERS.items():
            fitting = (
                i
                for pattern in patterns
                for i, name in enumerate(plain)
                if not roles[i] and re.fullmatch(pattern, name)
            )
            if role not in roles and (index := next(fitting, None)) is not None:
                roles[index] = role
        if "description" in roles:
            return roles
        return [
            role or ("description" if _DESCRIBES.fullmatch(name) and header not in aside else None)
            for role, name, header in zip(roles, plain, headers, strict=True)
        ]
