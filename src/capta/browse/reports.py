"""Writes a report on some entities, as a document with footnotes or as a table."""

from collections.abc import Callable, Iterator
from datetime import date

from capta.browse.browser import Browser
from capta.browse.debates import Debate
from capta.browse.dossiers import ClaimGroup, Dossier
from capta.browse.owners import GAP
from capta.browse.sources import SourceSummary
from capta.errors import UsageError
from capta.publish import ReportBlock, as_html, left_out_remark
from capta.tables import as_csv

FORMATS = ("docx", "html", "xlsx", "csv")
_MENTIONS = 200  # claims on other things that a report gives for each entity
_METHOD = (
    "Each statement is what a source says, and its note gives the source's own words. Accepted statements were checked "
    "by a person, or are of a kind that capta was measured to read reliably. That a source says a thing does not make "
    "it true."
)


def report(browser: Browser, entities: list[str], format: str, title: str, with_withheld: bool) -> bytes:
    """Returns a report on these entities as the bytes of a file. The role of `browser` decides which claims it has.
    `with_withheld` only removes the note, in DOCX and HTML, that says withheld claims are left out."""
    # These two are slow to import, and only a report needs them.
    from capta.publish.report_excel import as_xlsx
    from capta.publish.report_word import as_docx

    if format not in FORMATS:
        raise UsageError(f"No format “{format}” for a report: choose from {', '.join(FORMATS)}.")
    dossiers = [browser.dossier(entity, limit=_MENTIONS if format in ("docx", "html") else 1) for entity in entities]
    if format in ("xlsx", "csv"):
        rows, columns = browser.inventory(dossiers)
        return as_xlsx(rows, columns) if format == "xlsx" else as_csv(rows, columns).encode()
    cited = {row["source_id"] for dossier in dossiers for event in _groups_in(dossier) for row in event.claims}
    sources = sorted(map(browser.source, filter(None, cited)), key=lambda source: source.reference.casefold())
    scope = "" if with_withheld else " Restricted knowledge, and what waits for a curator, is left out."
    blocks = [
        ReportBlock("title", title or (dossiers[0].name if len(dossiers) == 1 else "What the sources say")),
        ReportBlock("remark", f"Drawn up with capta on {date.today().day} {date.today():%B %Y}. {_METHOD}{scope}"),
        *(block for dossier in dossiers for block in _entity(dossier, browser)),
        *_conflicts(dossiers),
        *_unread(sources),
        ReportBlock("heading", "Bibliography"),
        *map(_entry, sources),
    ]
    writer: Callable[[list[ReportBlock]], bytes] = as_docx if format == "docx" else as_html
    return writer(blocks)


def _entry(source: SourceSummary) -> ReportBlock:
    title = "" if source.title in source.reference else f": {source.title}"
    return ReportBlock("entry", f"{source.reference}{title}.")


def _groups_in(dossier: Dossier) -> list[ClaimGroup]:
    return [*dossier.events, *dossier.mentioned, *(side for sides in dossier.disagreements for side in sides)]


def _entity(dossier: Dossier, browser: Browser) -> Iterator[ReportBlock]:
    yield ReportBlock("heading", dossier.name)
    for label, values in (("Also written", dossier.names), ("Identifiers", dossier.identifiers + dossier.same_as)):
        if values:
            yield ReportBlock("text", f"{label}: {'; '.join(values)}.")
    if dossier.owners:
        yield ReportBlock("subheading", "Owners")
    for entry in dossier.owners:
        yield ReportBlock("item", entry.text + " (Not yet checked.)" * entry.unchecked, entry.citations)
    if any(entry.gap for entry in dossier.owners):
        yield ReportBlock("remark", GAP)
    yield from _debate(browser.debate(dossier.id)) if dossier.is_debated else _statements(dossier)
    if dossier.mentioned:
        yield ReportBlock("subheading", "Named in statements on other things")
    yield from (_item(event, marked=True) for event in dossier.mentioned)
    if dossier.weak_mentions:
        yield ReportBlock("remark", left_out_remark(dossier.weak_mentions))
    if dossier.has_more:
        yield ReportBlock("remark", f"Only the first {_MENTIONS} such statements are given.")
    if _open_conflicts(dossier):
        yield ReportBlock("remark", "Its sources disagree on some points: see “Open conflicts”.")


def _statements(dossier: Dossier) -> Iterator[ReportBlock]:
    coexisting = [side for sides in dossier.disagreements if not _is_open(sides) for side in sides]
    for heading, events in (
        ("Accepted", [event for event in dossier.other_events if event.status == "accepted"]),
        ("Rival accounts, kept side by side", coexisting),
        ("Not yet checked", [event for event in dossier.other_events if event.status == "pending"]),
    ):
        if events:
            yield ReportBlock("subheading", heading)
        yield from (_item(event, marked=False) for event in events)


def _debate(debate: Debate) -> Iterator[ReportBlock]:
    yield ReportBlock("subheading", "The debate")
    for text, quoted, is_remark in debate.paragraphs:
        yield ReportBlock("remark" if is_remark else "text", text, tuple(row["citation"] for row in quoted))


def _item(event: ClaimGroup, marked: bool) -> ReportBlock:
    mark = {"pending": " (Not yet checked.)", "imported": " (From a reference graph.)"}.get(event.status, "")
    citations = tuple(dict.fromkeys(row["citation"] for row in event.claims))
    return ReportBlock("item", event.sentence + mark if marked else event.sentence, citations)


def _is_open(sides: list[ClaimGroup]) -> bool:
    return any("contradiction" in row["flags"] for side in sides for row in side.claims)


def _open_conflicts(dossier: Dossier) -> list[list[ClaimGroup]]:
    return list(filter(_is_open, dossier.disagreements))


def _conflicts(dossiers: list[Dossier]) -> Iterator[ReportBlock]:
    yield ReportBlock("heading", "Open conflicts")
    conflicts = [(dossier, sides) for dossier in dossiers for sides in _open_conflicts(dossier)]
    for dossier, sides in conflicts:
        yield ReportBlock("subheading", f"{dossier.name}: {sides[0].claims[0]['property'].replace('.', ' ')}")
        yield from (_item(side, marked=True) for side in sides)
    if not conflicts:
        yield ReportBlock("text", "None was found.")


def _unread(sources: list[SourceSummary]) -> Iterator[ReportBlock]:
    yield ReportBlock("heading", "What was left unread")
    items = [
        ReportBlock("item", f"{source.reference}, {count:,} passage{'s' if count > 1 else ''}: {reason}.")
        for source in sources
        for reason, count in (source.unread | {"waiting to be read": source.passages.get("waiting", 0)}).items()
        if count
    ]
    yield from items or [ReportBlock("text", "Every passage of the sources below was read.")]
