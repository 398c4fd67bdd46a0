"""Answers queries by the SPARQL 1.1 Protocol. It refuses updates."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams

from capta.errors import Forbidden, TooCostly, UsageError
from capta.project import Project, Snapshot
from capta.web.negotiation import GRAPHS, TABLES, preferred
from capta.web.visit import Visit, Visitor

router = APIRouter(tags=["SPARQL"])


@router.get("/sparql", summary="Run the SPARQL query in the parameter `query`")
@router.post("/sparql", summary="Run a SPARQL query, given as a form or as application/sparql-query")
async def sparql(visit: Visitor) -> Response:
    request, pairs = visit.request, visit.request.query_params.multi_items()
    if request.method == "POST":
        kind = request.headers.get("Content-Type", "").partition(";")[0].strip().lower()
        body = (await request.body()).decode(errors="replace")
        if kind not in ("application/x-www-form-urlencoded", "application/sparql-query", "application/sparql-update"):
            raise HTTPException(415, "Send a form, or application/sparql-query.")
        pairs += parse_qsl(body) if kind.endswith("urlencoded") else [(kind.rpartition("-")[2], body)]
    return await run_in_threadpool(_answered, visit, QueryParams(pairs))


@contextmanager
def snapshot(visit: Visit, withheld: bool) -> Iterator[Snapshot]:
    """Yields the graph on which to run a SPARQL query, after waiting if too many other queries are running."""
    audience = visit.audience(withheld)
    if not visit.site.queries.acquire(timeout=visit.site.settings.query_seconds):
        raise TooCostly("Other queries are running. Try again in a minute.")
    try:
        yield visit.site.graphs.call(Project.snapshot, **audience)
    finally:
        visit.site.queries.release()


def _answered(visit: Visit, parameters: QueryParams) -> Response:
    if "update" in parameters:
        raise Forbidden("This endpoint only answers queries. The graph changes by review.")
    if len(parameters.getlist("query")) != 1:
        raise UsageError("Give one query, in the parameter “query”.")
    table, graph = (preferred(visit.request.headers.get("Accept", ""), offered) for offered in (TABLES, GRAPHS))
    with snapshot(visit, parameters.get("withheld") in ("1", "true")) as graphs:
        default, named = parameters.getlist("default-graph-uri"), parameters.getlist("named-graph-uri")
        media_type, data = graphs.answer(
            parameters["query"], table or TABLES[0], graph or "text/turtle", default, named
        )
    if media_type not in (table, graph):
        raise HTTPException(406, f"The answer can be had as {', '.join(TABLES if media_type in TABLES else GRAPHS)}.")
    return Response(data, media_type=media_type, headers={"Vary": "Accept"})
