"""Adding sources, reading them, and adding what was missed."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form, Response

from capta.errors import Forbidden, NotFound, Overtaken, UsageError
from capta.web.forms import Number, Upload, start_upload
from capta.web.pages.review import ClaimForm, decided
from capta.web.templating import told
from capta.web.visit import Visit, Visitor

router = APIRouter(include_in_schema=False)
_SOURCES, PASSAGES = 20, 40  # on one page


@router.get("/sources")
def sources(visit: Visitor, offset: Number = 0) -> Response:
    found = visit.browser().sources(_SOURCES + 1, offset)
    jobs = visit.site.uploads.shown(None if visit.user.role == "curator" else visit.user.name)
    pages = {"offset": offset, "step": _SOURCES, "has_more": len(found) > _SOURCES}
    return visit.page("sources", sources=found[:_SOURCES], jobs=jobs, profiles=visit.project.profiles(), **pages)


@router.post("/sources")
def upload(visit: Visitor, form: Upload) -> Response:
    start_upload(visit, form)
    return visit.then("/sources")


@router.get("/source/{source}")
def source(visit: Visitor, source: str, offset: Number = 0, passage: Number | None = None) -> Response:
    browser, offset = visit.browser(), offset if passage is None else passage - passage % PASSAGES
    holding = browser.source(source)
    pages = {"offset": offset, "step": PASSAGES, "has_more": offset + PASSAGES < holding.length}
    return visit.page("source", source=holding, paragraphs=browser.text(source, offset, PASSAGES), **pages)


@router.post("/source/{source}")
def change(
    visit: Visitor, source: str, action: Annotated[Literal["restrict", "unrestrict", "remove"], Form()]
) -> Response:
    browser = visit.browser()
    holding = browser.source(source)
    if browser.role != "curator":
        raise Forbidden("It takes a curator to restrict or remove a source.")
    if action == "remove":
        visit.project.remove(holding.id)
        return visit.then("/sources", f"Removed {holding.name}, with its claims.")
    visit.own.acts.append(browser.restrict(holding.id) if action == "restrict" else browser.unrestrict(holding.id))
    return visit.then(
        f"/source/{holding.id}", "Restricted." if action == "restrict" else "The restriction is lifted.", "act"
    )


@router.get("/source/{source}/add")
def addition(visit: Visitor, source: str, passage: Number, quote: str = "") -> Response:
    return _form(visit, source, ClaimForm(quote=quote, seen=visit.browser().last_act()), passage)


@router.post("/source/{source}/add")
def add(visit: Visitor, source: str, passage: Number, form: Annotated[ClaimForm, Form()]) -> Response:
    browser = visit.browser(form.seen)
    try:
        given: dict[str, Any] = form.model_dump(exclude={"seen", "next"}) | {
            name: getattr(form, name) or None for name in ("holder", "beside")
        }
        act, claim = browser.add(browser.source(source).id, passage=passage, **given)
    except (NotFound, Forbidden, Overtaken):
        raise
    except UsageError as error:
        return _form(visit, source, form, passage, told(error))
    return decided(visit, act, claim, f"/source/{source}?passage={passage}#passage-{passage}", "The claim is added.")


def _form(visit: Visit, source: str, form: ClaimForm, passage: int, fault: str = "") -> Response:
    browser = visit.browser()
    paragraph = next((one for one in browser.text(source, passage, 1) if one.text), None)
    if not paragraph:
        raise NotFound("There is no such passage.")
    holding = browser.source(source)
    form.subject = form.subject or next((row["subject"] for row in paragraph.claims), "")
    slots = {prop: terms for profile in holding.profiles for prop, terms in browser.slots(profile).items()}
    return visit.page(
        "add", 400 if fault else 200, source=holding, paragraph=paragraph, form=form, slots=slots, fault=fault
    )
