"""Searches Wikidata and fetches items, keeping only the fields that linking needs."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from capta.errors import InputError
from capta.mediawiki import MediaWiki, Refusal, Reply
from capta.settings import Settings

_CANDIDATES = 5
_BATCH = 50  # the most that the API gives at once
_LANGUAGES = ("en", "mul", "ne", "hi", "sa")
_TO_THE_YEAR = 9  # of a date's precision


class WikidataCache(Protocol):
    def get(self, request: str) -> Any: ...

    def __setitem__(self, request: str, reply: Any) -> None: ...


class WikidataItem(NamedTuple):
    id: str
    labels: list[str]
    aliases: list[str]
    description: str
    types: list[str]
    occupations: list[str]
    born: int | None
    died: int | None


class Wikidata:
    def __init__(self, settings: Settings) -> None:
        self.wiki = MediaWiki("Wikidata", settings.wikidata_api, settings)

    def search(self, name: str, cache: WikidataCache) -> list[str]:
        request = f"{self.wiki.api} search {name}"
        if (ids := cache.get(request)) is None:
            language = "ne" if any("\u0900" <= letter <= "\u097f" for letter in name) else "en"
            reply = self.wiki.get(
                action="wbsearchentities", search=name[:250], language=language, type="item", limit=str(_CANDIDATES)
            )
            if "search" not in reply:
                raise InputError(f"{self.wiki.api} has no Wikidata search; check `wikidata_api` in capta.toml")
            ids = cache[request] = [hit["id"] for hit in reply["search"][:_CANDIDATES]]
        return list(ids)

    def items(self, wanted: dict[str, WikidataCache]) -> dict[str, WikidataItem]:
        """Fetches Wikidata items, keyed by the id asked for, even after a redirect. Unknown ids are left out."""
        known = {name: cache.get(f"{self.wiki.api} {name}") for name, cache in wanted.items()}
        unknown = sorted(name for name, cached in known.items() if cached is None)
        for at in range(0, len(unknown), _BATCH):
            batch = unknown[at : at + _BATCH]
            fetched = dict(self._fetched(batch))
            for name in batch:
                known[name] = wanted[name][f"{self.wiki.api} {name}"] = list(fetched.get(name, []))
        return {name: WikidataItem(*fields) for name, fields in known.items() if fields}

    def _fetched(self, names: list[str]) -> Iterator[tuple[str, WikidataItem]]:
        try:
            reply = self.wiki.get(
                action="wbgetentities", ids="|".join(names), props="labels|aliases|descriptions|claims|info",
                languages="|".join(_LANGUAGES),
            )  # fmt: skip
        except Refusal as refusal:
            if refusal.code != "no-such-entity":
                raise
            # One bad identifier fails its whole batch.
            if middle := len(names) // 2:
                yield from self._fetched(names[:middle])
                yield from self._fetched(names[middle:])
            return
        for name, entity in reply.get("entities", {}).items():
            if "missing" not in entity:
                asked = entity.get("redirects", {}).get("from", name)
                yield names[0] if len(names) == 1 else asked, _item(entity)


def _item(entity: Reply) -> WikidataItem:
    # An empty object may come as an empty list.
    labels, aliases, descriptions = (entity.get(part) or {} for part in ("labels", "aliases", "descriptions"))
    return WikidataItem(
        entity["id"],
        [labels[language]["value"] for language in _LANGUAGES if language in labels],
        [alias["value"] for language in _LANGUAGES for alias in aliases.get(language, [])],
        descriptions.get("en", {}).get("value", ""),
        [f"Q{value['numeric-id']}" for value in _values(entity, "P31")],
        [f"Q{value['numeric-id']}" for value in _values(entity, "P106")],
        min(_years(_values(entity, "P569")), default=None),
        max(_years(_values(entity, "P570")), default=None),
    )


def _values(entity: Reply, prop: str) -> Iterator[Reply]:
    for statement in (entity.get("claims") or {}).get(prop, []):
        with suppress(KeyError):  # "unknown value" has none
            if statement["rank"] != "deprecated":
                yield statement["mainsnak"]["datavalue"]["value"]


def _years(times: Iterable[Reply]) -> Iterator[int]:
    for time in times:
        if time["precision"] >= _TO_THE_YEAR:
            yield int(time["time"][0] + time["time"][1:].partition("-")[0])
