"""Serves the page that lists the objects whose chain of owners has a gap in a period."""

from typing import Literal

from fastapi import APIRouter, Response

from capta.errors import UsageError
from capta.project import Project
from capta.tables import as_csv
from capta.web.forms import Number, Year
from capta.web.visit import Visitor

router = APIRouter(include_in_schema=False)
_SHOWN = 200  # objects on a page


@router.get("/gaps")
def gaps(
    visit: Visitor,
    start: Year = 1933,
    end: Year = 1945,
    accepted_only: bool = False,
    withheld: bool = False,
    offset: Number = 0,
    download: Literal["", "csv"] = "",
) -> Response:
    form = {"start": start, "end": end, "accepted_only": accepted_only, "withheld": withheld}
    audience = visit.audience(withheld)
    try:
        answer = visit.site.graphs.call(Project.gaps, start, end, unchecked=not accepted_only, **audience)
    except UsageError as error:
        return visit.page("gaps", 400, form=form, fault=str(error), answer=None)
    if download and answer.objects:
        headers = {"Content-Disposition": 'attachment; filename="gaps.csv"'}
        return Response(as_csv(answer.objects, list(answer.objects[0])), media_type="text/csv", headers=headers)
    rows, has_more = answer.objects[offset : offset + _SHOWN], len(answer.objects) > offset + _SHOWN
    return visit.page(
        "gaps", form=form, fault="", answer=answer, rows=rows, offset=offset, step=_SHOWN, has_more=has_more
    )
