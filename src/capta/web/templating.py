"""Sets up the templates, with the words and links that they share. All that they print is escaped."""

import re
from typing import get_args
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from capta.claims import QUALIFIERS, AgentRole, SlotName
from capta.errors import CaptaError, Remedy
from capta.project import GAP
from capta.text.labels import capitalised
from capta.web import drawing

QUEUES = {
    "community": "Need a check",
    "expert": "Need an expert",
    "conflict": "Disagreements",
    "curator": "For the curator",
}
MODALITIES = {
    "stated": "stated as a fact",
    "reported": "hedged, or someone's report",
    "legend": "a legend",
    "alleged": "what the item says of itself",
    "planned": "only planned",
    "denied": "denied",
}
_LOCAL_ENTITY = re.compile(r"entity/[0-9a-f]{20}")
_ADVICE = {
    Remedy.COPY_QUOTE: "Copy them exactly as the source has them.",
    Remedy.EDIT_CLAIM: "Correct it with Edit.",
    Remedy.SEE_HISTORY: "The History page has all decisions.",
}


def error_message(error: CaptaError) -> str:
    return error.with_advice(_ADVICE)


def entity_url(iri: str, base: str, page: str = "entity") -> str:
    path = iri.removeprefix(base)
    if _LOCAL_ENTITY.fullmatch(path):
        return f"/{page}/{path.partition('/')[2]}"
    return f"/{page}?{urlencode({'iri': iri})}"


@pass_context
def _link(context: Context, iri: str, page: str = "entity") -> str:
    return entity_url(iri, context["base"], page)


@pass_context
def _here(context: Context, **changes: object) -> str:
    url = context["request"].url.remove_query_params(list(changes))
    url = url.include_query_params(**{name: value for name, value in changes.items() if value not in (None, "")})
    return f"{url.path}?{url.query}".rstrip("?")


def _count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def _words(name: str) -> str:
    """Turns a slot's name into words: construction.date becomes "Construction date"."""
    return capitalised(name.replace(".", " ").replace("_", " "))


environment = Environment(
    loader=PackageLoader("capta.web"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False
)
environment.filters |= {"link": _link, "count": _count, "words": _words, "capital": capitalised}
environment.globals |= {"here": _here, "QUEUES": QUEUES, "MODALITIES": MODALITIES, "drawing": drawing, "GAP": GAP}
environment.globals |= {"SlotName": SlotName, "QUALIFIERS": QUALIFIERS, "AGENT_ROLES": get_args(AgentRole)}
