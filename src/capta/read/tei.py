"""Reads TEI and EpiDoc files: the edited text with its editors' corrections, then its translation and commentary."""

import re
from typing import Any

from lxml.etree import PI, _Element, strip_tags

from capta.claims import REFERENCE_LIST, Block, Content, Entry, Metadata
from capta.read.headings import is_heading
from capta.read.lines import joined, table_row, tidy
from capta.read.metadata import metadata_of
from capta.read.tei_lines import Break, EditionWriter, with_paragraphs_mended
from capta.read.trees import name_of, text_of
from capta.text import hyphens
from capta.text.languages import DEVANAGARI, SOUTH_ASIAN, Language

_BLOCKS = {
    "ab", "argument", "back", "body", "byline", "closer", "dateline", "epigraph", "figure", "front", "item", "lg",
    "list", "listApp", "listBibl", "opener", "p", "postscript", "sp", "table", "trailer", "u",
}  # fmt: skip
_UNREAD = {"del", "surplus", "fw", "teiHeader", "facsimile", "standOff", "certainty", "index", "am", "figDesc"}
_SPACED = {
    "space", "s", "lem", "rdg", "label", "speaker", "cell", "citedRange", "forename", "surname",
    "roleName", "addName", "birth", "death", "author", "publisher", "pubPlace", "biblScope",
}  # fmt: skip
_LINES = ("l", "line")
_BREAKS = ("lb", "pb", "cb", "gb")
_IN_A_WORD = re.compile(r"(?i)worddiv|inword|nobreak|hyph|shy|^[-=]$")  # as editions said it before there was @break
_TYPED_BREAK = re.compile(rf"(?<=\w[{hyphens.SIGNS}])[ \t]*\n")
_PREFERRED = ("corr", "reg", "expan", "lem")
_SKIPPED = {
    "apparatus": "a critical apparatus", "listApp": "a critical apparatus",
    "bibliography": REFERENCE_LIST, "listBibl": REFERENCE_LIST,
}  # fmt: skip
_LANGUAGES: dict[str, Language] = {
    "ne": "ne", "nep": "ne", "npi": "ne", "sa": "sa", "san": "sa", "new": "new", "nwc": "new", "hi": "hi", "hin": "hi",
    "en": "en", "eng": "en", "fr": "fr", "fra": "fr", "fre": "fr", "de": "de", "deu": "de", "ger": "de",
    "es": "es", "spa": "es", "it": "it", "ita": "it",
}  # fmt: skip
_APART = re.compile("translation|commentary|apparatus|bibliography")  # divisions outside the edition's pages
_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def read_tei(root: _Element) -> Content:
    strip_tags(root, PI)
    blocks: list[Block] = []
    for text in root.iter("{*}TEI", "{*}TEI.2"):
        title = _header(text).get("title")
        spellings = hyphens.spellings_in(" ".join(text.itertext()))
        walk = _Walk(EditionWriter(spellings))
        walk.children(text, {}, depth=1)
        for description in text.iterfind("{*}teiHeader//{*}msDesc"):
            walk.add_history(description)
        if body := with_paragraphs_mended(walk.writer.end(), spellings):
            entry = _entry(text, title) if title else None
            blocks += (block._replace(entry=entry) for block in ([Block(title, level=1), *body] if title else body))
    return Content(blocks, _header(root))


def _entry(text: _Element, title: str) -> Entry | None:
    """Returns a catalogue entry for the manuscript or inscription that a TEI file names in `msIdentifier`, if any."""
    identifier = text.find("{*}teiHeader//{*}msIdentifier")
    if identifier is None:
        return None
    repository, shelfmark = (tidy(identifier.findtext(f"{{*}}{name}") or "") for name in ("repository", "idno"))
    return Entry(repository, shelfmark or title, title, shelfmark or None, edited=True)


def _is_listed(element: _Element) -> bool:
    return name_of(next(element.iterancestors())) in ("listBibl", "listApp", "listPerson", "listPlace", "listEvent")


def _is_a_caption(head: _Element) -> bool:
    """Tells whether a <head> is the caption of a figure or a table, and not just a title for the text beneath it."""
    text = text_of(head)
    is_a_title = text and is_heading(text) and any(map(name_of, head.itersiblings("{*}p", "{*}ab", "{*}row")))
    return name_of(next(head.iterancestors())) in ("figure", "table") and not is_a_title


def _is_in_a_word(element: _Element) -> bool:
    """Tells whether an element is a break, of a line or of any other kind, that falls inside a word."""
    name = name_of(element)
    if name == "g":
        return element.get("ref", "").startswith("char:EOL")  # as the Text Creation Partnership marks a line's end
    if name not in (*_BREAKS, "milestone"):
        return False
    said = element.get("break")
    return said == "no" if said else any(_IN_A_WORD.search(element.get(name, "")) for name in ("type", "rend"))


def _precedes_a_break(element: _Element) -> bool:
    """Tells whether nothing is written between an element and the end of its line."""
    for outer in (element, *element.iterancestors()):
        if name_of(outer) in _LINES or name_of(outer) in _BLOCKS:
            return True
        if (outer.tail or "").strip():
            return False
        if (following := outer.getnext()) is not None:
            return name_of(following) in (*_BREAKS, "fw", "milestone")
    return False


def _header(root: _Element) -> Metadata:
    def texts(path: str) -> list[str]:
        elements = root.iterfind("/".join(f"{{*}}{step}" for step in f"teiHeader/fileDesc/{path}".split("/")))
        return [text for element in elements if (text := element.get("target") or tidy(" ".join(element.itertext())))]

    is_inscription = any("epidoc" in str(schema.text) for schema in root.itersiblings(PI, preceding=True))
    title, date = texts("titleStmt/title")[:1], texts("publicationStmt/date")[:1]
    editors = texts("titleStmt/editor") or texts("titleStmt/respStmt/name")[:1] or texts("titleStmt/respStmt/persName")
    publisher = texts("publicationStmt/publisher") or texts("publicationStmt/authority")
    edition = ". ".join([*title, f"Edited by {', '.join(dict.fromkeys(editors))}", *publisher[:1], *date])
    fields = {
        "title": title,
        "author": texts("titleStmt/author"),
        "date": date,
        "citation": [f"{edition}."] if editors else texts("sourceDesc/bibl")[:1],
        "url": texts("publicationStmt/idno[@type='URI']")[:1],
        "licence": texts("publicationStmt/availability/licence"),
        "type": ["inscription"] if is_inscription else [],
    }
    return metadata_of({field: "; ".join(values) for field, values in fields.items()})


class _Walk:
    """Writes TEI elements as paragraphs and headings. In its methods, `fields` are the `Block` attributes to give the
    current paragraph, such as its language, and `depth` is the level that a heading would have there."""

    def __init__(self, writer: EditionWriter) -> None:
        self.writer = writer

    def children(self, element: _Element, fields: dict[str, Any], depth: int) -> None:
        self._write(element.text, fields)
        for child in element:
            self._element(child, fields, depth)
            self._write(child.tail, fields)

    def _write(self, text: str | None, fields: dict[str, Any]) -> None:
        """Writes text, in which a hyphen at the end of one of the file's own lines may break a word."""
        for index, line in enumerate(_TYPED_BREAK.split(text or "")):
            if index and line.strip():
                self._break_line(fields)
            self.writer.write(line or " " * bool(index))

    def _break_line(self, fields: dict[str, Any], in_a_word: bool = False, keeps_hyphen: bool | None = None) -> None:
        if keeps_hyphen is None and fields.get("language") in SOUTH_ASIAN and not DEVANAGARI.search(self.writer.ending):
            keeps_hyphen = True  # editors who romanise Sanskrit divide its compounds with hyphens
        self.writer.break_line(Break(in_a_word, keeps_hyphen))

    def add_history(self, manuscript: _Element) -> None:
        """Adds a manuscript's summary and history, which are in the TEI header, under the heading "History"."""
        parts = [*manuscript.iterfind("{*}msContents/{*}summary"), *manuscript.iterfind("{*}history/*")]
        self.writer.end()
        self.writer.go_to(line=None, page_label=None)
        if blocks := [block for part in parts for block in self._blocks_apart(part)]:
            self.writer.blocks += [Block("History", level=2), *blocks]

    def _element(self, element: _Element, fields: dict[str, Any], depth: int) -> None:
        name, writer = name_of(element), self.writer
        if name == "figure" and writer.is_in_a_word:  # it stands at the top of the next page
            writer.note(self._blocks_apart(element))
        elif name == "head" and _is_a_caption(element):
            self._block(element, fields | {"aside": True}, depth)
        elif name in _BLOCKS or re.fullmatch(r"div\d?", name) or _is_listed(element):
            self._block(element, fields, depth)
        elif name == "head":
            writer.end(**fields)
            self.children(element, fields, depth)
            of_a_division = re.fullmatch(r"div\d?|body|front|back", name_of(next(element.iterancestors())))
            writer.end(**fields | ({} if fields.get("skipped") else {"level": depth, "aside": not of_a_division}))
        elif name == "row":
            writer.end(**fields)
            writer.blocks += table_row([joined(blocks) for cell in element if (blocks := self._blocks_apart(cell))])
        elif name == "note" and not fields.get("skipped"):
            writer.note(self._blocks_apart(element))
        elif name in ("choice", "app") and len(element) and not fields.get("skipped"):
            preferred = (variant for variant in element if name_of(variant) in _PREFERRED)
            self.children(next(preferred, element[0]), fields, depth)
        elif name in _BREAKS or _is_in_a_word(element):
            self._break(element, fields)
        elif name in _LINES:
            self._break_line(fields)
            self.children(element, fields, depth)
            self._break_line(fields)
        elif name == "pc" and (sign := "".join(element.itertext()).strip()) in set(hyphens.SIGNS):
            self._hyphen(element, sign)
        elif name not in _UNREAD:
            self._inline(element, fields, depth)

    def _block(self, element: _Element, fields: dict[str, Any], depth: int) -> None:
        name, role = name_of(element), element.get("type", "")
        self.writer.end(**fields)
        if reason := _SKIPPED.get(role) or _SKIPPED.get(name):
            fields = fields | {"skipped": reason}
        if declared := element.get(_LANG):
            fields = fields | {"language": _LANGUAGES.get(declared.lower().partition("-")[0])}
        if name == "figure":
            fields = fields | {"aside": True}
        if name.startswith("div"):
            depth += 1
            if role != "textpart":  # a translation has lines of its own, or none
                self.writer.go_to(line=None, page_label=None if _APART.search(role) else self.writer.where.page_label)
            if role not in ("", "textpart") and element.find("{*}head") is None:
                self.writer.blocks.append(Block(role.replace("_", " ").capitalize(), level=depth))
        self.children(element, fields, depth)
        self.writer.end(**fields)

    def _break(self, element: _Element, fields: dict[str, Any]) -> None:
        self._break_line(fields, _is_in_a_word(element), keeps_hyphen=element.get("break") == "yes" or None)
        if (name := name_of(element)) in ("lb", "pb"):
            self.writer.go_to(**{"line" if name == "lb" else "page_label": element.get("n")})

    def _hyphen(self, element: _Element, sign: str) -> None:
        """Writes a hyphen that is marked up as punctuation. At a line's end, its `force` says whether it is kept."""
        ends_a_line = _precedes_a_break(element)
        if ends_a_line and (element.get("force") or sign != "-"):  # a plain one that stands apart may be a dash
            self.writer.glue()
        self.writer.write(sign)
        if ends_a_line and (force := element.get("force")) in ("weak", "strong"):
            self.writer.break_line(Break(in_a_word=True, keeps_hyphen=force == "strong"))

    def _inline(self, element: _Element, fields: dict[str, Any], depth: int) -> None:
        name, writer = name_of(element), self.writer
        before, after = {
            "supplied": "()" if element.get("reason") == "explanation" else "[]",
            "ex": "()",
            "gap": ("[…]", ""),
            "ptr": (element.get("target", "").rpartition(":")[2] if fields.get("skipped") else "", " "),
            **dict.fromkeys(_SPACED, "  "),
        }.get(name, ("", ""))
        writer.write(before)
        if name == "w":  # a pretty-printer's white space inside a word is not the editor's
            element.text = (element.text or "").strip()
            for inner in element.iterdescendants():
                inner.text, inner.tail = (inner.text or "").strip(), (inner.tail or "").strip()
                if name_of(inner) in _BREAKS:
                    inner.set("break", "no")
            if (previous := element.getprevious()) is not None and name_of(previous) == "w" and not previous.tail:
                writer.write(" ")
        if name != "gap":
            self.children(element, fields, depth)
        writer.write(after)
        if name == "w" and element.get("part") in ("I", "M"):  # the rest of the word is in the next <w>
            self._break_line(fields, in_a_word=True)

    def _blocks_apart(self, element: _Element) -> list[Block]:
        walk = _Walk(EditionWriter(self.writer.spellings, self.writer.where))
        walk.children(element, {}, depth=0)
        return walk.writer.end()
