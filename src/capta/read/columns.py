"""Decides what each column of a table holds, such as the title or a slot, from the user's choice or the header."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from capta.read.metadata import field_named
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
_DESCRIBES = re.compile(
    r"(?!artist|maker|creator|author|donor|image|photo)"
    r"(?:.* )?(?:description|summary|abstract|history|provenance|narrative|विवरण)(?: .*)?"
    r"|text|notes?|remarks?|scope and content"
)


def _header_key(header: str) -> str:
    return key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))


@dataclass(frozen=True)
class Columns:
    named: Mapping[str, str] = field(default_factory=dict)  # a role or a slot, by header
    slots: Collection[str] = ()  # a column may be headed by one of these

    def recognise(self, header: str) -> bool:
        """Tells whether capta knows this column header, as it knows "Title", "Author" and "construction.date"."""
        return self.roles([header]) != [None] or bool(field_named(header))

    def roles(self, headers: list[str]) -> list[str | None]:
        named = {key(name): role for name, role in self.named.items()}
        roles = [named.get(key(header)) or (header if header in self.slots else None) for header in headers]
        plain = list(map(_header_key, headers))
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
            role or ("description" if _DESCRIBES.fullmatch(name) else None)
            for role, name in zip(roles, plain, strict=True)
        ]
