"""Serves the review pages: the queues, one event or conflict at a time, and corrections, duplicates and history."""

from collections.abc import Callable
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Response
from pydantic import BaseModel

from capta.errors import Forbidden, NotFound, Overtaken, UsageError
from capta.project import Browser, Card
from capta.web.forms import Number
from capta.web.templating import QUEUES, error_message
from capta.web.visit import Visit, Visitor

router = APIRouter(include_in_schema=False)
_ROLE_QUEUES = {"community": ["community"], "expert": ["community", "expert", "conflict"], "curator": list(QUEUES)}
_EDITABLE = ("subject", "property", "value", "modality", "holder", "role", "qualifier", "quote")
_SIDE = 4  # claims that are shown for each side of a conflict
_NOTICES = {
    "accept": "Accepted", "reject": "Rejected", "escalate": "Passed on", "request-changes": "Changes requested",
    "revive": "Back in its queue", "coexist": "Both kept", "supersede": "The first stands",
    "existing-stands": "The first is rejected", "restrict": "Restricted", "unrestrict": "The restriction is lifted",
}  # fmt: skip


class DecisionForm(BaseModel):
    seen: int = 0
    next: str = "/review"
    note: str = ""


class VerdictForm(DecisionForm):
    verdict: str
    claims: list[str] = []
    shown: list[str] = []
    certainty: str = ""
    method: str = ""


class ClaimForm(DecisionForm):
    subject: str = ""
    property: str = ""
    value: str = ""
    modality: str = "stated"
    holder: str = ""
    role: str = ""
    qualifier: str = ""
    quote: str = ""
    beside: str = ""


class PairForm(DecisionForm):
    verdict: Literal["merge", "distinct"]
    one: str
    other: str


@router.get("/review")
def review(visit: Visitor, queue: str = "", again: bool = False) -> Response:
    browser, session = visit.browser(), visit.login
    if again:
        session.skipped.clear()
        return visit.redirect(_address(queue))
    seen, names = browser.last_act(), [queue] if queue else _ROLE_QUEUES[browser.role]
    # A card that someone else has open is shown only if there is no other.
    cards = browser.queue(*names, limit=1, without=session.skipped | visit.site.presence.taken(session.id))
    if cards := cards or browser.queue(*names, limit=1, without=session.skipped):
        return _card(visit, browser, cards[0], seen, queue=queue, next=_address(queue))
    return visit.page("review", card=None, queue=queue, skipped=len(session.skipped))


@router.get("/claim/{claim}")
def claim(visit: Visitor, claim: str) -> Response:
    browser = visit.browser()
    seen, row = browser.last_act(), browser.claim(claim)
    return _card(visit, browser, browser.card(row["id"]), seen, queue=None, next=f"/claim/{row['id']}")


@router.get("/claim/{claim}/page/{page}")
def picture(visit: Visitor, claim: str, page: Number) -> Response:
    return Response(visit.browser().picture(claim, page), media_type="image/jpeg")


@router.post("/decide")
def decide(visit: Visitor, form: Annotated[VerdictForm, Form()]) -> Response:
    browser, verdict, claims = visit.browser(form.seen), form.verdict, form.claims
    grounds: dict[str, Any] = form.model_dump(include={"note", "certainty", "method"})
    if verdict == "skip":
        visit.login.skipped.update(form.shown)
        return visit.redirect(form.next)
    if not claims:
        return visit.redirect(form.next, "Tick at least one statement first.", "fault")
    if not all(map(browser.sees, claims)):
        return visit.redirect("/review", "That claim is no longer open to you, and nothing was stored.", "fault")
    if verdict == "edit":
        asked = urlencode({"next": form.next, "seen": form.seen})
        return visit.redirect(f"/claim/{browser.claim(claims[0])['id']}/edit?{asked}")

    def act() -> int:
        if verdict in ("coexist", "supersede", "existing-stands"):
            return browser.settle(claims[0], verdict, **grounds)
        if verdict in ("restrict", "unrestrict"):
            ids = (browser.claim(claim)["id"] for claim in claims)
            return browser.restrict(*ids, **grounds) if verdict == "restrict" else browser.unrestrict(*ids, **grounds)
        # A conflict is passed on whole.
        rivals = browser.card(claims[0]).rivals if verdict == "escalate" else []
        others = (row["id"] for row in rivals if row["status"] == "pending" and row["route"] != "curator")
        return browser.decide(verdict, *claims, *others, **grounds)

    rows = list(map(browser.claim, claims))
    notice = f"{_NOTICES.get(verdict)}: {browser.sentence(rows)}"
    return _attempt(visit, act, notice, form.next, f"/claim/{rows[0]['id']}", claims[0])


@router.get("/claim/{claim}/edit")
def correction(visit: Visitor, claim: str, next: str = "/review", seen: Number | None = None) -> Response:
    """Serves the form that corrects a claim. `seen` is the latest act at the time the previous page was loaded.
    The form submits `seen` too, so that saving cannot overwrite a later decision that the reviewer has not seen."""
    browser = visit.browser(seen)
    row = browser.claim(claim)
    try:
        browser.refuse_if_decided(row["id"])
    except Overtaken as error:
        return visit.redirect(f"/claim/{row['id']}", error_message(error), "fault")
    fields = {name: row[name] or "" for name in _EDITABLE}
    return _form(visit, row, ClaimForm(**fields, seen=browser.last_act() if seen is None else seen, next=next))


@router.post("/claim/{claim}/edit")
def edit(visit: Visitor, claim: str, form: Annotated[ClaimForm, Form()]) -> Response:
    browser = visit.browser(form.seen)
    row, fields = browser.claim(claim), form.model_dump(include=set(_EDITABLE))
    changes = {name: text for name, text in fields.items() if text.split() != (row[name] or "").split()}
    try:
        act, new = browser.edit(claim, note=form.note, **changes)
    except Overtaken as error:
        return visit.redirect(f"/claim/{row['id']}", error_message(error), "fault")
    except (NotFound, Forbidden):
        raise
    except UsageError as error:
        return _form(visit, row, form, error_message(error))
    then = f"/claim/{new}" if form.next == f"/claim/{row['id']}" else form.next
    return decided(visit, act, new, then, "Corrected, and accepted.")


@router.post("/undo")
def undo(
    visit: Visitor, next: Annotated[str, Form()] = "/review", act: Annotated[Number | None, Form()] = None
) -> Response:
    """Undoes an act, by default the last act made in this login."""
    acts = visit.login.acts
    act = act or (acts[-1] if acts else None)
    if act is None:
        notice = "There is nothing of yours to undo here. Earlier decisions are in the history."
        return visit.redirect(next, notice, "fault")
    acts[:] = [number for number in acts if number != act]
    browser = visit.browser(seen=act)
    try:
        browser.undo(act)
    except Overtaken as error:
        return visit.redirect(next, error_message(error), "fault")
    is_gone = next.startswith("/claim/") and not browser.sees(next.split("/")[2])
    return visit.redirect("/review" if is_gone else next, "Undone.")


@router.get("/history")
def history(visit: Visitor) -> Response:
    return visit.page("history", decisions=visit.browser().history(limit=50)[::-1])


@router.get("/duplicates")
def duplicates(visit: Visitor, skip: Number = 0) -> Response:
    browser = visit.browser()
    seen, pairs = browser.last_act(), browser.duplicates(limit=min(skip, 1000) + 1)[skip:]
    return visit.page("duplicates", pair=next(iter(pairs), None), skip=skip, seen=seen, queue="duplicates")


@router.post("/duplicates")
def identify(visit: Visitor, form: Annotated[PairForm, Form()]) -> Response:
    browser = visit.browser(form.seen)
    decide, done = (browser.merge, "Merged.") if form.verdict == "merge" else (browser.distinct, "Kept apart.")
    return _attempt(visit, lambda: decide(form.one, form.other, note=form.note), done, form.next, form.next)


def decided(visit: Visit, act: int, claim: str, then: str, notice: str) -> Response:
    if claim and not visit.browser().sees(claim):
        then = "/review" if then.startswith("/claim/") else then
        return visit.redirect(then, "It waits for a curator, and until then it is withheld with its passage.")
    visit.login.acts.append(act)
    return visit.redirect(then, notice, "act")


def _address(queue: str) -> str:
    return f"/review?{urlencode({'queue': queue})}" if queue else "/review"


def _card(visit: Visit, browser: Browser, card: Card, seen: int, **values: Any) -> Response:
    ids = [row["id"] for side in card for row in side]
    sides = [side[:_SIDE] for side in card] if card.rivals else [card.claims]
    quoted = {
        (row["source_id"], row["start"], row["end"]): row for side in sides for row in side[::-1] if row["source_id"]
    }
    return visit.page(
        "review",
        card=card,
        sides=sides,
        sentence=browser.sentence(card.claims),
        surroundings={place: browser.surroundings(row["id"]) for place, row in quoted.items()},
        history=browser.history(ids[0]),
        others=visit.site.presence.look(visit.login.id, browser.name, ids),
        seen=seen,
        **values,
    )


def _attempt(visit: Visit, act: Callable[[], int], notice: str, then: str, otherwise: str, claim: str = "") -> Response:
    try:
        number = act()
    except (NotFound, Forbidden):
        raise
    except UsageError as error:
        return visit.redirect(otherwise, error_message(error), "fault")
    return decided(visit, number, claim, then, notice)


def _form(visit: Visit, row: dict[str, Any], form: ClaimForm, fault: str = "") -> Response:
    browser = visit.browser()
    card = browser.card(row["id"])
    mates = [mate for mate in card.claims if mate["id"] != row["id"] and mate["event"] == row["event"]]
    values: dict[str, Any] = {"surroundings": browser.surroundings(row["id"]), "slots": browser.slots(row["profile"])}
    return visit.page("edit", 400 if fault else 200, row=row, form=form, mates=mates, fault=fault, **values)
