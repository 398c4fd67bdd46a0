"""Serves the page that runs SPARQL queries, whether typed in or stored in a profile."""

from typing import Any, Literal

from fastapi import APIRouter, Response

from capta.errors import Forbidden, TooCostly, UsageError
from capta.tables import as_csv
from capta.web.sparql import snapshot
from capta.web.visit import Visitor

router = APIRouter(include_in_schema=False)
_SHOWN = 500  # rows


@router.get("/query")
def query(
    visit: Visitor,
    query: str = "",
    question: str = "",
    withheld: bool = False,
    download: Literal["", "csv", "raw"] = "",
) -> Response:
    questions = visit.project.questions()
    visit.release_project()
    sparql, results, fault, is_behind = query or questions.get(question, ""), None, "", False
    try:
        if sparql.strip():
            with snapshot(visit, withheld) as graphs:
                if download == "raw":
                    media_type, data = graphs.answer(sparql)
                    return _download(data, media_type, "ttl" if media_type == "text/turtle" else "json")
                results, is_behind = graphs.query(sparql), graphs.is_behind
    except Forbidden:
        raise
    except (UsageError, TooCostly) as error:
        fault = str(error)
    rows = results.rows if results else []
    if results and download == "csv":
        return _download(as_csv(rows, results.columns).encode(), "text/csv", "csv")
    titles = {
        name: "".join(text.partition("\n")[0].lstrip("# ").partition("?")[:2]) for name, text in questions.items()
    }
    values: dict[str, Any] = {"sparql": sparql, "results": results, "rows": rows[:_SHOWN], "total": len(rows)}
    values |= {"questions": titles, "question": question, "is_behind": is_behind}
    return visit.page("query", withheld=withheld, fault=fault, **values)


def _download(data: bytes, media_type: str, suffix: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="answer.{suffix}"'}
    return Response(data, media_type=media_type, headers=headers)
