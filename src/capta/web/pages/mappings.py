"""Serves the pages that preview a table's mapped columns, and confirm them."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from capta.errors import Forbidden, NotFound, UsageError
from capta.web.pages.review import decided
from capta.web.templating import error_message
from capta.web.visit import Visitor

router = APIRouter(include_in_schema=False)


class MappingForm(BaseModel):
    version: str
    columns: list[str] = []


@router.get("/mappings")
def mappings(visit: Visitor) -> Response:
    return visit.page("mappings", tables=visit.browser().unconfirmed(), queue="mappings")


@router.get("/source/{source}/mapping")
def preview(visit: Visitor, source: str) -> Response:
    browser = visit.browser()
    summary = browser.source(source)
    return visit.page("mapping", source=summary, preview=browser.mapping(summary.id), queue="mappings")


@router.post("/source/{source}/mapping")
def confirm(visit: Visitor, source: str, form: Annotated[MappingForm, Form()]) -> Response:
    browser = visit.browser()
    table = browser.source(source).id
    here = f"/source/{table}/mapping"
    if not form.columns:
        return visit.redirect(here, "Tick at least one column first.", "fault")
    try:
        act, cells = browser.confirm(table, *form.columns, version=form.version)
    except (NotFound, Forbidden):
        raise
    except UsageError as error:
        return visit.redirect(here, error_message(error), "fault")
    return decided(visit, act, "", here, f"Accepted {cells:,} cell{'s' if cells > 1 else ''}.")
