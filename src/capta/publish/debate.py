"""Writes a debate as prose. The facts come from the graph alone, and the turns of phrase from the profile."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode

from capta.claims import HEDGES, QUALIFIERS, with_notes
from capta.dates import find_dates
from capta.errors import CaptaError
from capta.profiles import NO_HOLDER, Profile, statement
from capta.tables import Row
from capta.text.folding import contains, fold, key
from capta.text.labels import capitalised, lowered

_BELIEFS = """
SELECT ?item ?name ?type ?slot ?value ?role ?qualifier ?holder ?event ?within ?modality ?status ?confidence ?quote
       ?file ?page ?start {
  VALUES (?own ?type ?slot) { %s }
  ?claim crminf:J4_that ?that ; capta:event ?event ; capta:modality ?modality ; capta:status ?status ;
         capta:confidence ?confidence ; capta:citation ?citation .
  ?that crminf:J30_has_domain ?item ; crminf:J32_has_property_type ?own ; crminf:J31_has_range/rdfs:label ?value .
  ?item rdfs:label ?name .
  ?citation oa:hasSource/rdfs:label ?file ; oa:hasSelector/oa:exact ?quote ; oa:hasSelector/oa:start ?start .
  OPTIONAL { ?claim capta:holder/rdfs:label ?holder }
  OPTIONAL { ?claim capta:role ?role }
  OPTIONAL { ?claim capta:qualifier ?qualifier }
  OPTIONAL { ?claim capta:within ?within }
  OPTIONAL { ?citation capta:page ?page }
} ORDER BY ?file ?start ?slot ?value
"""
_OF_AN_ITEM = HEDGES | {"stated": "The source states that {}", "reported": "The source reports, with a hedge, that {}"}
_OF_A_VERDICT = HEDGES | {"stated": "{}", "denied": "{}", "alleged": "By the item's own account, {}"}
_ASIDES = {
    "reported": "as is reported",
    "legend": "as legend has it",
    "planned": "as was only planned",
    "alleged": "by the item's own account",
    "denied": "which is denied",
}
UNREAL = ("denied", "planned")  # what did not happen dates no opinion, and weighs no evidence
_LISTED = 10  # names in a message


class _Sentence(NamedTuple):
    sentence: str
    row: Row  # whose quote shows it


def beliefs_query(profiles: Iterable[Profile]) -> str:
    debating = (profile for profile in profiles if profile.attribution)
    slots = (
        f"({NamedNode(profile.namespace + prop + ending)} {NamedNode(profile.namespace + prop)} {Literal(prop)})"
        for profile in debating
        for prop, slot in profile.slots.items()
        for ending in ("", *(f".{qualifier}" for qualifier in QUALIFIERS if profile.takes_agents(slot)))
    )
    return _BELIEFS % " ".join(slots)


def debate_in_prose(item: str, rows: list[Row], profiles: Iterable[Profile]) -> str:
    """Returns the debate about an item as prose. `rows` are the answer to `beliefs_query`."""
    tellers = [_Teller(profile, rows) for profile in profiles if profile.attribution]
    names = {row["name"] for teller in tellers for row in teller.rows}
    name = _item_name(item, names, {row["item"]: row["name"] for teller in tellers for row in teller.rows})
    return "\n\n".join(paragraph for teller in tellers for paragraph in teller.tell(name))


def _item_name(item: str, names: set[str], by_iri: dict[str, str]) -> str:
    if not names:
        raise CaptaError("This project holds no debates: ingest an article with --profile authenticity.")
    wanted = key(by_iri.get(item, item)).removeprefix("the ")
    exact = {name for name in names if key(name).removeprefix("the ") == wanted}
    fits = {key(name): name for name in exact or (name for name in names if wanted and contains(name, wanted))}
    if len(fits) == 1 or exact:
        return min(fits.values())
    listed = sorted(fits.values() or names)
    choice = "; ".join(listed[:_LISTED]) + (f"; and {len(listed) - _LISTED} more" if listed[_LISTED:] else "")
    raise CaptaError(f"“{item}” could be: {choice}." if fits else f"No item is called “{item}”. There are: {choice}.")


class _Teller:
    def __init__(self, profile: Profile, rows: list[Row]) -> None:
        assert profile.attribution
        self.profile = profile
        self.roles = profile.attribution
        self.rows = [row for row in rows if row["type"] == profile.namespace + row["slot"]]

    def tell(self, name: str) -> Iterator[str]:
        rows = [row for row in self.rows if key(row["name"]).removeprefix("the ") == key(name).removeprefix("the ")]
        if not rows:
            return
        yield name
        if len({row["item"] for row in rows}) > 1:
            yield "Several sources use this name. They are told together, but may not all mean the same item."
        if any(row["status"] == "pending" for row in rows):
            yield "[pending 0.80] marks a reading that no one has checked, with the chance that the source says so."
        unheld = [row for row in rows if not self.profile.pattern_of(row["slot"]).held]
        if facts := [row for row in unheld if row["slot"] != self.roles.title]:
            worded = ((_OF_AN_ITEM[row["modality"]].format(self._words(row)), row) for row in facts)
            yield _paragraph([self._sentence(words, row) for words, row in worded])

        events: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            events[row["within"] or row["event"]].append(row)
        opinions = [event for event in events.values() if any(row["slot"] == self.roles.stance for row in event)]
        opinions.sort(key=lambda event: (event[0]["file"], int(event[0]["start"]), self._year(event) is None))
        # A holder's further opinion with no date of its own stays beside the one before it.
        latest: dict[str, tuple[float, int]] = {}
        ordered = []
        for number, opinion in enumerate(opinions):
            holder, year = opinion[0]["holder"], self._year(opinion)
            place = latest.get(holder, (inf, number)) if year is None else (year, number)
            ordered.append((place, number, self._opinion(opinion, again=holder in latest)))
            latest |= {holder: place} if holder else {}
        yield from (prose for (year, _), _, prose in sorted(ordered) if year < inf)
        if undated := [prose for (year, _), _, prose in sorted(ordered) if year == inf]:
            yield from ("These views are not dated, and stand in the order of their sources.", *undated)
        if not opinions:
            yield "No opinions on it were found."

    def _year(self, opinion: list[Row]) -> int | None:
        whens = (row for row in opinion if row["slot"] == self.roles.when and row["modality"] not in UNREAL)
        wordings = (fold(row["value"]).text for row in whens)
        dates = (match.date for wording in wordings for match in find_dates(f"in {wording}"))
        return next((date.latest if date.earliest is None else date.earliest for date in dates), None)

    def _opinion(self, rows: list[Row], again: bool) -> str:
        order = list(self.profile.slots)
        verdict = next(row for row in rows if row["slot"] == self.roles.stance)
        rest = [row for row in rows if row["event"] == verdict["event"] and row is not verdict]
        proposed = [row for row in rest if self.profile.slots[row["slot"]].proposition]
        details = sorted((row for row in rest if row not in proposed), key=lambda row: order.index(row["slot"]))
        parts = [self._verdict(verdict, again), *(self._part(row, verdict) + _mark(row) for row in details)]
        prose = [_Sentence(", ".join(parts) + ".", verdict), *(_Sentence("", row) for row in details)]
        for grounds in (row for row in rows if row["slot"] == self.roles.grounds):
            qualities = [row for row in rows if row["event"] == grounds["event"] and row is not grounds]
            qualities.sort(key=lambda row: order.index(row["slot"]))
            # One mark does for all, unless the grounds are accepted and have none.
            judged = [self._part(row, grounds) + ("" if _mark(grounds) else _mark(row)) for row in qualities]
            how = f" ({', '.join(judged)})" if judged else ""
            label = _label(grounds, "Evidence", "Rejected as evidence")
            prose.append(self._sentence(f"{label}: {self._words(grounds)}{how}", grounds))
        prose += (self._sentence(f"{_label(row, 'Proposed', 'Rejected')}: {self._words(row)}", row) for row in proposed)
        return _paragraph(prose)

    def _verdict(self, row: Row, again: bool) -> str:
        words = _OF_A_VERDICT[_modality(row)].format(f"{row['holder'] or NO_HOLDER} {self._part(row, row)}{_mark(row)}")
        if again:
            return f"In a further opinion, {words if words.startswith(row['holder']) else lowered(words)}"
        return words if row["holder"] else capitalised(words)

    def _part(self, row: Row, head: Row) -> str:
        """Puts a claim into words, adding an aside such as "as legend has it" for its modality. There is no aside for a
        hedge that `head`, the first claim of the same sentence, has too."""
        modality = _modality(row)
        if modality == "denied" and row["slot"] == self.roles.stance:
            return f"rejected the verdict “{row['value']}”"
        is_told = modality == "stated" or (modality == _modality(head) and modality != "denied")
        return self._words(row) + ("" if is_told else f" ({_ASIDES[modality]})")

    def _sentence(self, words: str, row: Row) -> _Sentence:
        return _Sentence(f"{words}{_mark(row)}.", row)

    def _words(self, row: Row) -> str:
        value = with_notes(row["value"], row["role"], row["qualifier"])
        return statement(self.profile, row["slot"], row["name"], value)


def _paragraph(cited: list[_Sentence]) -> str:
    """Joins sentences into a paragraph, in which each quote stands once, below the sentences that it supports."""
    by_quote: dict[tuple[str, str, str | None], list[str]] = defaultdict(list)
    for sentence, row in cited:
        by_quote[row["quote"], row["file"], row["page"]] += [sentence] if sentence else []
    lines = []
    for (quote, file, page), sentences in by_quote.items():
        lines += [*sentences, f"    “{quote}” (as reported in {file}{f', page {page}' if page else ''})"]
    return "\n".join(lines)


def _modality(row: Row) -> str:
    """Returns the modality to word a claim in. A "reported" claim with no holder is worded as "stated"."""
    return "stated" if row["modality"] == "reported" and not row["holder"] else str(row["modality"])


def _label(row: Row, held: str, denied: str) -> str:
    modality = _modality(row)
    return {"stated": held, "denied": denied}.get(modality) or f"{held}, {_ASIDES[modality]}"


def _mark(row: Row) -> str:
    return f" [pending {float(row['confidence']):.2f}]" if row["status"] == "pending" else ""
