"""Serves the pages on entities and debates, and the reports on them."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Query, Response

from capta.project import MENTIONS, Project
from capta.tables import Row
from capta.web.forms import Number, Words
from capta.web.negotiation import GRAPHS, preferred
from capta.web.visit import Visitor

router = APIRouter(include_in_schema=False)
_LISTED = 48
_REPORTS = {
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "html": "text/html",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}


@router.get("/entities")
def entities(visit: Visitor, q: Words = "", offset: Number = 0) -> Response:
    rows = visit.browser().search(q, _LISTED + 1) if q.strip() else visit.browser().subjects(_LISTED + 1, offset)
    return visit.page("entities", q=q, **_page_of(rows, offset))


@router.get("/entity")
@router.get("/entity/{iri}")
def entity(visit: Visitor, iri: str, offset: Number = 0, format: str = "", withheld: bool = False) -> Response:
    """Serves an entity as a page or as RDF. An entity's IRI leads here if it begins with this server's address."""
    named = [media_type for media_type, name in GRAPHS.items() if name == format]
    wanted = next(iter(named), None) or preferred(visit.request.headers.get("Accept", ""), ["text/html", *GRAPHS])
    if not wanted:
        raise HTTPException(406, f"The entity can be had as text/html, {', '.join(GRAPHS)}.")
    if wanted in GRAPHS:
        browser = visit.project.room(role="curator" if visit.audience(withheld)["curator"] else "expert")
        response = Response(browser.describe(iri, GRAPHS[wanted]), media_type=wanted)
    else:
        dossier = visit.browser().dossier(iri, offset)
        response = visit.page("entity", dossier=dossier, offset=offset, step=MENTIONS, has_more=dossier.has_more)
    response.headers["Vary"] = "Accept"
    return response


@router.get("/debates")
def debates(visit: Visitor, offset: Number = 0) -> Response:
    rows = visit.browser().subjects(_LISTED + 1, offset, debated=True)
    return visit.page("debates", **_page_of(rows, offset))


@router.get("/debate")
@router.get("/debate/{iri}")
def debate(visit: Visitor, iri: str) -> Response:
    return visit.page("debate", debate=visit.browser().debate(iri))


@router.get("/report")
def report(
    visit: Visitor,
    entity: Annotated[list[str], Query(max_length=500)] = [],  # noqa: B006
    format: Literal["docx", "html", "xlsx", "csv"] | None = None,
    everything: bool = False,
    withheld: bool = False,
) -> Response:
    visit.audience(withheld)
    if not entity and not everything:
        return visit.redirect("/entities", "Tick at least one entry first.", "fault")
    format = format or ("xlsx" if everything else "docx")
    if everything:
        data = visit.site.graphs.call(Project.report, format=format, withheld=withheld)
    else:
        data = visit.project.report(*entity, format=format, withheld=withheld)
    disposition = {"Content-Disposition": f'attachment; filename="report.{format}"'}
    return Response(data, media_type=_REPORTS[format], headers=disposition)


def _page_of(rows: list[Row], offset: int) -> Row:
    return {"entities": rows[:_LISTED], "offset": offset, "step": _LISTED, "has_more": len(rows) > _LISTED}
