"""Words the values of an EAD finding aid: its names, dates and paragraphs."""

import re
from collections.abc import Iterator

from lxml.etree import _Element

from capta.read.lines import tidy
from capta.read.records.record import date_range, listed
from capta.read.trees import text_of

NAMES = ("persname", "corpname", "famname", "name")
_LINES = {"p", "item", "defitem", "chronitem", "row", "bibref", "archref", "indexentry", "addressline", "relation"}
_GROUPS = {"list", "chronlist", "table", "blockquote", "address", "note", "footnote"}
_SPACED = {
    "lb", "part", "label", "entry", "event", "quantity", "unittype", "extent", "dimensions", "physfacet", "language",
    "descriptivenote", "unitdate", "num", *_LINES, *_GROUPS,
}  # fmt: skip
_ROLES = {  # MARC relator codes; to call a creator a creator adds nothing
    "cre": "", "creator": "", "arc": "architect", "art": "artist", "aut": "author", "col": "collector", "dnr": "donor",
    "fmo": "former owner", "pat": "patron", "pht": "photographer", "scl": "sculptor",
}  # fmt: skip


def wording(element: _Element) -> str:
    """Returns an element's text on one line, with a space between parts that the markup alone keeps apart."""
    return re.sub(r" (?=[,.;:)](?: |$))", "", tidy("".join(_pieces(element))))


def _pieces(element: _Element) -> Iterator[str]:
    if element.tag == "daterange":
        yield "–".join(text_of(element.find(end)) for end in ("fromdate", "todate"))
        return
    yield element.text or ""
    for child in element:
        is_dated = element.tag in ("chronitem", "defitem") and child is element[0]
        space = " " if child.tag in _SPACED or element.tag in ("chronitem", "chronitemset", "dateset") else ""
        yield from (space, *_pieces(child), ": " if is_dated else space, child.tail or "")


def paragraphs_in(element: _Element) -> Iterator[str]:
    """Yields the paragraphs of a note, without its headings. Each item of a list or a chronology is a paragraph."""
    if element.tag in _LINES - {"p"} or not any(inner.tag in _LINES for inner in element.iterdescendants()):
        yield "" if element.tag in ("head", "listhead", "thead") else wording(element)
        return
    run = element.text or ""
    for child in element:
        if element.tag == "p" and child.tag not in _GROUPS:
            run += "".join(_pieces(child))
        else:
            yield from (tidy(run), *paragraphs_in(child))
            run = ""
        run += child.tail or ""
    yield tidy(run)


def heading(element: _Element) -> str:
    """Words a name or an index term, whose parts EAD3 gives one by one: "Brown, Clarence"."""
    parts = listed((wording(part).rstrip(",") for part in element.iterfind("part")), ", ")
    return parts or wording(element) or element.get("normal", "")


def agent(name: _Element) -> str:
    """Words a name with its role: "Orme, Lucas (architect)"."""
    role = name.get("relator") or name.get("role") or ""
    code = role.rpartition("/")[2].partition(" (")[0].lower()
    role = _ROLES.get(code, code)
    return f"{heading(name)} ({role})" if role and heading(name) else heading(name)


def normal_dates(date: _Element) -> Iterator[str]:
    """Yields the standard form of a `unitdate`, or of each date in a `unitdatestructured`, as EDTF."""
    if normal := date.get("normal"):
        start, slash, end = re.sub(r"^(\d{4})-(\d{4})$", r"\1/\2", normal).partition("/")
        yield date_range(start, end if slash else start)
    for single in date.iter("datesingle"):
        yield date_range(_bound(single, "notbefore"), _bound(single, "notafter"))
    for span in date.iter("daterange"):
        yield date_range(_bound(span.find("fromdate"), "notbefore"), _bound(span.find("todate"), "notafter"))


def _bound(date: _Element | None, limit: str) -> str:
    return "" if date is None else date.get(limit) or date.get("standarddate") or text_of(date)


def shown_dates(date: _Element) -> list[str]:
    """Returns a date as the archivist wrote it. A date that is marked as approximate or doubtful says so."""
    dates = [wording(part) for part in date.iter("datesingle", "daterange")] or [wording(date)]
    certainty = date.get("certainty", "").lower()
    form = "c. {}" if certainty in ("approximate", "circa", "ca.") else "{}?" if certainty == "questionable" else "{}"
    return [form.format(text) if re.fullmatch(r"[\d –/-]+", text) else text for text in dates if text.strip("–")]
