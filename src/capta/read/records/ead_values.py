"""Turns the names, dates and paragraphs of an EAD finding aid into the text of cells."""

import re
from collections.abc import Iterator

from lxml.etree import _Element

from capta.read.lines import tidy
from capta.read.qualifiers import noted
from capta.read.records.record import date_range, listed
from capta.read.trees import text_of
from capta.text.folding import key

NAMES = ("persname", "corpname", "famname", "name")
_LINES = {"p", "item", "defitem", "chronitem", "row", "bibref", "archref", "indexentry", "addressline", "relation"}
_GROUPS = {"list", "chronlist", "table", "blockquote", "address", "note", "footnote"}
_SPACED = {
    "lb", "part", "label", "entry", "event", "quantity", "unittype", "extent", "dimensions", "physfacet", "language",
    "descriptivenote", "unitdate", "num", *_LINES, *_GROUPS,
}  # fmt: skip
_ROLES = {  # MARC relator codes; to call a creator a creator adds nothing
    "cre": "", "creator": "", "arc": "architect", "art": "artist", "aut": "author", "col": "collector", "dnr": "donor",
    "fmo": "former owner", "pat": "patron", "pht": "photographer", "scl": "sculptor", "att": "attributed",
    "attributed name": "attributed",
}  # fmt: skip
_CREATOR = re.compile("(?i)cr[eé]a|origin|produ|provenien|bestandsbildner")  # labels that add nothing to `origination`
_CREATION = re.compile("(?i)creat|produc|inclusive|single|bulk")  # likewise, values of a date's `datechar`
_CERTAINTIES = {**dict.fromkeys(("approximate", "circa", "ca"), "c. {}"), "questionable": "{}?"}
_MARKED = re.compile(r"(?i)\b(?:ca?\b|circa|about|approx|vers\b|um\b)|[~?]")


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
    """Writes a name or an index term, whose parts EAD3 gives one by one: "Brown, Clarence"."""
    parts = listed((wording(part).rstrip(",") for part in element.iterfind("part")), ", ")
    return parts or wording(element) or element.get("normal", "")


def originators(origination: _Element) -> str:
    """Writes the names in an `origination`. A label such as "Collector" is the role of those that have none."""
    label = origination.get("label", "").strip(": ").lower()
    role = "" if label == "source" or _CREATOR.match(label) else label
    return listed(agent(name, role) for name in origination.iter(*NAMES)) or noted(wording(origination), [role])


def agent(name: _Element, role: str = "") -> str:
    """Writes a name with its role: "Orme, Lucas (architect)"."""
    role = name.get("relator") or name.get("role") or role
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
    """Returns a date as the archivist wrote it."""
    dates = [wording(part) for part in date.iter("datesingle", "daterange")] or [wording(date)]
    return [qualified_date(text, date) for text in dates if text.strip("–")]


def qualified_date(text: str, date: _Element) -> str:
    """Adds to a date's text what its attributes say: "c. 450 BC", "1801?" or "2015 (digitized)"."""
    era, certainty, character = (date.get(name, "").lower() for name in ("era", "certainty", "datechar"))
    if not text:
        return text
    if key(era).replace(" ", "") in ("bc", "bce") and not re.search(r"(?i)^-|b\.? ?c", text):
        text += " BC"
    if form := _CERTAINTIES.get(key(certainty)):
        text, certainty = text if _MARKED.search(text) else form.format(text), ""
    return noted(text, [certainty, "" if _CREATION.match(character) else character])
