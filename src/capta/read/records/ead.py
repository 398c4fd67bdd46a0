"""Reads EAD 2002 and EAD3, the finding aids of archives. The collection and each of its components is a record."""

from collections import defaultdict
from collections.abc import Iterator

from lxml.etree import _Element

from capta.claims import Block, Content, Metadata
from capta.read.columns import Columns
from capta.read.metadata import metadata_of
from capta.read.records.ead_values import (
    NAMES,
    agent,
    heading,
    normal_dates,
    originators,
    paragraphs_in,
    qualified_date,
    shown_dates,
    wording,
)
from capta.read.records.record import Record, listed, prose, read_records
from capta.read.trees import texts

_UNITS = ("archdesc", "c", *(f"c{level:02}" for level in range(1, 13)))
_DESCRIPTIONS = {
    "abstract": "description", "scopecontent": "description", "bioghist": "history", "custodhist": "provenance",
    "acqinfo": "acquisition", "odd": "notes", "note": "notes", "didnote": "notes",
}  # fmt: skip
_NOTES = _DESCRIPTIONS | {  # any other note's column has its element's name
    "accessrestrict": "access", "userestrict": "rights", "phystech": "condition", "physloc": "location",
    "relatedmaterial": "related", "separatedmaterial": "related", "relations": "related", "prefercite": "citation",
    "processinfo": "processing", "altformavail": "copies", "originalsloc": "originals",
}  # fmt: skip
_TERMS = {
    **dict.fromkeys(NAMES, "names"), "geogname": "places", "genreform": "type",
    **dict.fromkeys(("subject", "occupation", "function", "title"), "subjects"),
}  # fmt: skip
_GROUPS = ("did", "descgrp", "admininfo", "add", "controlaccess", "physdescset", "daoset", "daogrp")
_INTERNAL = 'marked audience="internal"; remove the mark to have it read'


def read_ead(documents: list[_Element], columns: Columns, catalogue: str) -> Content:
    internal = [Block(text, skipped=_INTERNAL) for document in documents for text in _take_internal(document) if text]
    titles = {unit: _title(unit) for document in documents for unit in document.iter(*_UNITS)}
    records = [_record(unit, titles) for unit in titles]
    content = read_records(records, _DESCRIPTIONS.values(), columns, catalogue)
    # The history is that of the records' creator, so its claims must be reviewed.
    blocks = [
        block._replace(aside=True) if block.marks and block.marks[0].column == "history" else block
        for block in content.blocks
    ]
    return Content(blocks + internal, _header(documents[0]) if len(documents) == 1 else {}, content.remark)


def _header(document: _Element) -> Metadata:
    titles = document.iterfind("*/filedesc/titlestmt/titleproper")
    title = next((wording(title) for title in titles if title.get("type") != "filing"), "")
    return metadata_of({"title": title, "author": listed(texts(document, "*/filedesc/titlestmt/author"))})


def _take_internal(document: _Element) -> Iterator[str]:
    """Empties the parts that the archive keeps from the public, and yields their text."""
    for part in document.findall("archdesc//*[@audience='internal']"):
        if document in part.iterancestors():  # else it was removed with an outer part
            yield " ".join(filter(None, paragraphs_in(part)))
            part.clear(keep_tail=True)
            part.tag = "head"  # no column is made from a <head>


def _record(unit: _Element, titles: dict[_Element, str]) -> Record:
    values = defaultdict(list)
    for column, value in _values(unit):
        values[column].append(value)
    fields = {column: (prose if column in _NOTES.values() else listed)(found) for column, found in values.items()}
    structured = fields.pop("structured_date", "")
    fields["date"] = fields.get("date") or structured or fields.get("date_range", "")
    fields["level"] = unit.get("otherlevel") or unit.get("level", "")
    fields["part_of"] = next((titles[outer] for outer in unit.iterancestors(*_UNITS)), "")
    reference = next(filter(None, values["reference"]), "")
    return Record(titles[unit] or reference or fields["date"] or fields.get("container", ""), [reference], [fields])


def _title(unit: _Element) -> str:
    title = unit.find("did/unittitle")
    if title is None:
        return ""
    words = wording(title)
    for date in title.iterfind("unitdate"):  # EAD 2002 lets a title end with its date
        words = words.removesuffix(".").removesuffix(wording(date).removesuffix(".")).rstrip(" ,")
    return words.rstrip(" ,")


def _values(group: _Element) -> Iterator[tuple[str, str]]:
    """Yields each value that describes a unit itself, with its column. Its components have rows of their own."""
    for element in group:
        name = str(element.tag)
        if name in _GROUPS:
            yield from _values(element)
        elif name in ("unitdate", "unitdatestructured"):
            yield from _dates(element)
        elif name == "unittitle":
            yield from (value for date in element.iter("unitdate") for value in _dates(date))
            yield "other_titles", "" if element is group.find("unittitle") else wording(element)
        elif name == "unitid":
            is_a_link = (element.get("type") or element.get("localtype")) in ("aspace_uri", "ark", "ark-superseded")
            yield "url" if is_a_link else "reference", wording(element)
        elif name == "origination":
            is_donor = element.get("label", "").lower() == "source"  # as ArchivesSpace marks one
            yield "source" if is_donor else "creator", originators(element)
        elif name == "repository":
            yield name, listed(map(heading, element.iter(*NAMES))) or wording(element)
        elif name in ("physdesc", "physdescstructured"):
            yield "extent", wording(element)
            yield from (("measurements", _measurement(size)) for size in element.iterfind("dimensions"))
            yield from (("medium", wording(facet)) for facet in element.iterfind("physfacet"))
            yield from (("type", heading(form)) for form in element.iterfind("genreform"))
        elif name == "container":
            yield name, listed([element.get("type") or element.get("localtype", ""), wording(element)], " ")
        elif name == "langmaterial":
            codes = (language.get("langcode", "") for language in element.iter("language"))
            yield "language", listed(texts(element, ".//language")) or wording(element) or listed(codes)
        elif name in ("dao", "daoloc"):
            yield "url", element.get("href", "")
        elif name in _TERMS:
            yield _TERMS[name], agent(element)
        elif name not in (*_UNITS, "dsc", "head", "thead", "runner"):
            is_loose = group.tag in _GROUPS and name in ("p", "list", "chronlist", "blockquote", "address", "table")
            yield from (("remarks" if is_loose else _NOTES.get(name, name), text) for text in paragraphs_in(element))


def _dates(date: _Element) -> Iterator[tuple[str, str]]:
    spans = [qualified_date(span, date) for span in normal_dates(date)]
    if "bulk" in (date.get("type"), date.get("unitdatetype")):
        yield "bulk_date", listed(shown_dates(date)) or listed(spans)
    else:
        yield "date" if date.tag == "unitdate" else "structured_date", listed(shown_dates(date))
        yield from (("date_range", span) for span in spans)


def _measurement(size: _Element) -> str:
    unit = size.get("unit", "")
    return wording(size) if unit in wording(size) else f"{wording(size)} {unit}"
