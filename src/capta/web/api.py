"""Serves the JSON API, which shows and does what the pages do."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict

from capta.project import Project
from capta.tables import Row
from capta.web import background
from capta.web.forms import Exploration, Number, Upload, Year, start_upload
from capta.web.visit import Visitor

ABOUT = (
    "Give `Authorization: Bearer TOKEN`, or an account's name and password by HTTP Basic. Claims have the keys of "
    "`capta claims`. A decision is refused with 409 if anyone has decided the same claim after the act `seen`."
)
Limit = Annotated[int, Query(ge=1, le=500)]
router = APIRouter(prefix="/api")


class DecisionBody(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seen: int = 0
    note: str | None = None
    certainty: str | None = None
    method: str | None = None

    @property
    def fields(self) -> Row:
        return self.model_dump(exclude={"seen", "verdict", "claims", "outcome", "entities", "columns"})


class VerdictBody(DecisionBody):
    verdict: Literal["accept", "reject", "request-changes", "escalate", "revive"]
    claims: list[str]


class SettlementBody(DecisionBody):
    outcome: Literal["coexist", "supersede", "existing-stands"]


class CorrectionBody(DecisionBody):
    subject: str | None = None
    property: str | None = None
    value: str | None = None
    modality: str | None = None
    holder: str | None = None
    role: str | None = None
    qualifier: str | None = None
    quote: str | None = None


class AdditionBody(DecisionBody):
    subject: str
    property: str
    value: str
    quote: str
    modality: str | None = None
    holder: str | None = None
    role: str | None = None
    qualifier: str | None = None
    beside: str | None = None
    passage: int | None = None


class ConfirmationBody(DecisionBody):
    columns: list[str] = []
    version: str


class IdentityBody(DecisionBody):
    verdict: Literal["merge", "distinct"]
    entities: tuple[str, str]


def plain(value: Any) -> Any:
    """Turns named tuples into dicts at any depth, since JSON would make lists of them."""
    value = value._asdict() if hasattr(value, "_asdict") else value
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value


@router.get("/status", summary="Who you are, the claims in each queue, and the last act")
def status(visit: Visitor) -> Row:
    browser = visit.browser()
    return {"name": browser.name, "role": browser.role, "claims": browser.counts(), "seen": browser.last_act()}


@router.get("/sources", summary="The sources, the newest first")
def sources(visit: Visitor, limit: Limit = 50, offset: Number = 0) -> Any:
    return plain(visit.browser().sources(limit, offset))


@router.post("/sources", status_code=202, summary="Upload files, to be read in turn")
def upload(visit: Visitor, form: Upload) -> Any:
    start_upload(visit, form)
    return uploads(visit)[0]


@router.get("/uploads", summary="How far your uploads have been read")
def uploads(visit: Visitor) -> list[Row]:
    return visit.site.uploads.shown(visit.user.name)


@router.get("/sources/{source}", summary="A source's passages, each with its claims")
def source(visit: Visitor, source: str, first: Number = 0, limit: Limit = 100) -> Any:
    browser = visit.browser()
    return plain(
        {"seen": browser.last_act(), "source": browser.source(source), "passages": browser.text(source, first, limit)}
    )


@router.post("/sources/{source}/claims", summary="Add a claim that was missed")
def add(visit: Visitor, source: str, body: AdditionBody) -> Any:
    browser = visit.browser(body.seen)
    return plain(browser.add(browser.source(source).id, **body.fields))


@router.get("/sources/{source}/mapping", summary="A preview of a table's mapped columns")
def mapping(visit: Visitor, source: str) -> Any:
    browser = visit.browser()
    return plain(browser.mapping(browser.source(source).id))


@router.post("/sources/{source}/mapping", summary="Accept the wholly understood cells of mapped columns")
def confirm(visit: Visitor, source: str, body: ConfirmationBody) -> Any:
    browser = visit.browser()
    return plain(browser.confirm(browser.source(source).id, *body.columns, **body.fields))


@router.get("/queue", summary="What waits for review, one event or conflict a card")
def queue(visit: Visitor, name: str = "", limit: Limit = 20) -> Any:
    browser = visit.browser()
    return plain({"seen": browser.last_act(), "cards": browser.queue(*filter(None, [name]), limit=limit)})


@router.get("/claims/{claim}", summary="A claim, with its rivals and the decisions on it")
def claim(visit: Visitor, claim: str) -> Any:
    browser = visit.browser()
    seen, row = browser.last_act(), browser.claim(claim)
    return {"seen": seen, "claim": row, "rivals": browser.card(claim).rivals, "history": browser.history(row["id"])}


@router.post("/decisions", summary="Give a verdict on claims")
def decide(visit: Visitor, body: VerdictBody) -> Row:
    return {"act": visit.browser(body.seen).decide(body.verdict, *body.claims, **body.fields)}


@router.post("/claims/{claim}/settle", summary="Settle a claim's conflict")
def settle(visit: Visitor, claim: str, body: SettlementBody) -> Row:
    return {"act": visit.browser(body.seen).settle(claim, body.outcome, **body.fields)}


@router.post("/claims/{claim}/edit", summary="Accept a corrected claim in its place")
def edit(visit: Visitor, claim: str, body: CorrectionBody) -> Any:
    return plain(visit.browser(body.seen).edit(claim, **body.fields))


@router.get("/duplicates", summary="Pairs of entities that may be one")
def duplicates(visit: Visitor, limit: Limit = 20) -> Any:
    browser = visit.browser()
    return plain({"seen": browser.last_act(), "pairs": browser.duplicates(limit=limit)})


@router.post("/duplicates", summary="Merge two entities, or tell them apart")
def identify(visit: Visitor, body: IdentityBody) -> Row:
    browser = visit.browser(body.seen)
    return {"act": (browser.merge if body.verdict == "merge" else browser.distinct)(*body.entities, **body.fields)}


@router.get("/acts", summary="The latest decisions")
def history(visit: Visitor, limit: Limit = 50) -> Any:
    return visit.browser().history(limit=limit)


@router.post("/acts/{act}/undo", summary="Undo an act")
def undo(visit: Visitor, act: Number) -> Row:
    return {"undone": visit.browser(seen=act).undo(act)}


@router.get("/entities", summary="Search the entities by name, in any spelling")
def entities(visit: Visitor, q: str, limit: Limit = 50) -> Any:
    return visit.browser().search(q, limit)


@router.get("/entity", summary="All that is said of an entity")
def entity(visit: Visitor, iri: str, offset: Number = 0) -> Any:
    return plain(visit.browser().dossier(iri, offset))


@router.get("/gaps", summary="The objects whose chain of owners has a gap in a period")
def gaps(visit: Visitor, start: Year, end: Year, unchecked: bool = True, withheld: bool = False) -> Any:
    return plain(visit.site.graphs.call(Project.gaps, start, end, unchecked=unchecked, **visit.audience(withheld)))


@router.get("/debate", summary="The opinions on an item, with their evidence")
def debate(visit: Visitor, iri: str) -> Any:
    return plain(visit.browser().debate(iri))


@router.get("/explore", summary="An entity's connections, or the best of the whole graph")
def explore(visit: Visitor, asked: Annotated[Exploration, Query()]) -> Any:
    return visit.site.graphs.call(background.explore, *asked.entities, **asked.options(visit))
