"""Serves the pages for uploading and reading sources, and for adding a claim that was missed."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Response

from capta.errors import Forbidden, NotFound, Overtaken, UsageError
from capta.web.forms import Number, Upload, start_upload
from capta.web.pages.review import ClaimForm, decided
from capta.web.templating import error_message
from capta.web.visit import Visit, Visitor

router = APIRouter(include_in_schema=False)
_SOURCES, PASSAGES = 20, 40  # on one page


@router.get("/sources")
def sources(visit: Visitor, offset: Number = 0) -> Response:
    summaries = visit.browser().sources(_SOURCES + 1, offset)
    jobs = visit.site.uploads.shown(None if visit.user.role == "curator" else visit.user.name)
    pages = {"offset": offset, "step": _SOURCES, "has_more": len(summaries) > _SOURCES}
    may_ask = visit.user.role == "curator" and not visit.site.uploads.is_reading_again
    offers: dict[str, Any] = {
        "profiles": visit.project.profiles(),
        "outdated": len(visit.project.outdated()) if may_ask else 0,
    }
    return visit.page("sources", sources=summaries[:_SOURCES], jobs=jobs, **offers, **pages)


@router.post("/sources")
def upload(visit: Visitor, form: Upload) -> Response:
    start_upload(visit, form)
    return visit.redirect("/sources")


@router.post("/sources/again")
def read_again(visit: Visitor) -> Response:
    if visit.user.role != "curator":  # the sources may be restricted ones
        raise Forbidden("It takes a curator to have the sources read again.")
    visit.site.uploads.read_again(visit.user.name)
    return visit.redirect("/sources")


@router.get("/source/{source}")
def source(visit: Visitor, source: str, offset: Number = 0, passage: Number | None = None) -> Response:
    browser, offset = visit.browser(), offset if passage is None else passage - passage % PASSAGES
    summary = browser.source(source)
    pages = {"offset": offset, "step": PASSAGES, "has_more": offset + PASSAGES < summary.length}
    paragraphs = browser.text(source, offset, PASSAGES)
    is_mapped = any(row["is_a_cell"] for paragraph in paragraphs for row in paragraph.claims)
    return visit.page("source", source=summary, paragraphs=paragraphs, is_mapped=is_mapped, **pages)


@router.post("/source/{source}")
def change(
    visit: Visitor, source: str, action: Annotated[Literal["restrict", "unrestrict", "remove"], Form()]
) -> Response:
    browser = visit.browser()
    summary = browser.source(source)
    if browser.role != "curator":
        raise Forbidden("It takes a curator to restrict or remove a source.")
    if action == "remove":
        readers = visit.project.trained_on(summary.id)
        visit.project.remove(summary.id)
        learnt = f" The weights in {readers[0]} have learnt from it: delete them, and train again." if readers else ""
        return visit.redirect("/sources", f"Removed {summary.name}, with its claims.{learnt}")
    visit.login.acts.append(browser.restrict(summary.id) if action == "restrict" else browser.unrestrict(summary.id))
    notice = "Restricted." if action == "restrict" else "The restriction is lifted."
    return visit.redirect(f"/source/{summary.id}", notice, "act")


@router.get("/source/{source}/add")
def addition(visit: Visitor, source: str, passage: Number, quote: str = "") -> Response:
    return _form(visit, source, ClaimForm(quote=quote, seen=visit.browser().last_act()), passage)


@router.post("/source/{source}/add")
def add(visit: Visitor, source: str, passage: Number, form: Annotated[ClaimForm, Form()]) -> Response:
    browser = visit.browser(form.seen)
    fields: dict[str, Any] = form.model_dump(exclude={"seen", "next"})
    fields |= {name: fields[name] or None for name in ("holder", "role", "qualifier", "beside")}
    try:
        act, claim = browser.add(browser.source(source).id, passage=passage, **fields)
    except (NotFound, Forbidden, Overtaken):
        raise
    except UsageError as error:
        return _form(visit, source, form, passage, error_message(error))
    return decided(visit, act, claim, f"/source/{source}?passage={passage}#passage-{passage}", "The claim is added.")


def _form(visit: Visit, source: str, form: ClaimForm, passage: int, fault: str = "") -> Response:
    browser = visit.browser()
    paragraph = next((paragraph for paragraph in browser.text(source, passage, 1) if paragraph.text), None)
    if not paragraph:
        raise NotFound("There is no such passage.")
    summary = browser.source(source)
    form.subject = form.subject or next((row["subject"] for row in paragraph.claims), "")
    slots = {prop: terms for profile in summary.profiles for prop, terms in browser.slots(profile).items()}
    status = 400 if fault else 200
    return visit.page("add", status, source=summary, paragraph=paragraph, form=form, slots=slots, fault=fault)
