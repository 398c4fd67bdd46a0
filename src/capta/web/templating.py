"""The templates, and the words and links that they share. All that they print is escaped."""

import re
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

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
_OWN = re.compile(r"entity/[0-9a-f]{20}")
_COMMAND = re.compile(r"; [^;.`]*`capta [^`]*`[^;.]*")


def told(error: Exception) -> str:
    """Without the advice that is for the command line."""
    return _COMMAND.sub("", str(error))


def entity_url(iri: str, base: str, page: str = "entity") -> str:
    own = iri.removeprefix(base)
    return f"/{page}/{own.partition('/')[2]}" if _OWN.fullmatch(own) else f"/{page}?{urlencode({'iri': iri})}"


@pass_context
def _link(context: Context, iri: str, page: str = "entity") -> str:
    return entity_url(iri, context["base"], page)


@pass_context
def _here(context: Context, **changes: object) -> str:
    """This page's address, with some of its parameters changed or left out."""
    url = context["request"].url.remove_query_params(list(changes))
    url = url.include_query_params(**{name: value for name, value in changes.items() if value not in (None, "")})
    return f"{url.path}?{url.query}".rstrip("?")


def _count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def _words(name: str) -> str:
    """ "Construction date", from construction.date."""
    return _capital(name.replace(".", " ").replace("_", " "))


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


environment = Environment(
    loader=PackageLoader("capta.web"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False
)
environment.filters |= {"link": _link, "count": _count, "words": _words, "capital": _capital}
environment.globals |= {"here": _here, "QUEUES": QUEUES, "MODALITIES": MODALITIES, "drawing": drawing}
