"""Tells a debate in prose. The facts come from the graph alone, and the turns of phrase from the profile."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode

from capta.claims import QUALIFIERS
from capta.errors import CaptaError
from capta.profiles import Profile
from capta.publish.debate_sentences import fact_sentence, maker_sentence, opinion_sentence
from capta.publish.opinions import Maker, Opinion, in_order_of_time, is_weak, makers_in, opinions_in
from capta.tables import Row
from capta.text.folding import contains, key

_BELIEFS = """
SELECT ?item ?name ?type ?slot ?value ?role ?qualifier ?holder ?event ?within ?modality ?status ?confidence ?quote
       ?file ?page ?start ?claim {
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
_UNCHECKED = "*"  # not a dagger, which after a name would say that the person has died
_LISTED = 10  # names in a message


class Paragraph(NamedTuple):
    text: str
    quoted: list[Row]  # one claim for each quote that supports it
    is_remark: bool = False  # it is about the account, and not about the item


class Account(NamedTuple):
    """Holds a debate as it is told. Its rows are those of `beliefs_query`."""

    name: str
    paragraphs: list[Paragraph]
    opinions: list[Opinion]
    makers: list[Maker]
    shown: list[Row]
    left_out: list[Row]  # the weak readings, and the pending ones that depend on them

    @property
    def prose(self) -> str:
        paragraphs = ("\n".join([part.text, *map(_quotation, part.quoted)]) for part in self.paragraphs)
        return "\n\n".join([self.name, *paragraphs])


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
    name = _item_name(item, {row["name"] for row in rows}, {row["item"]: row["name"] for row in rows})
    rows = [row for row in rows if _plain(row["name"]) == _plain(name)]
    accounts = []
    for profile in (profile for profile in profiles if profile.attribution):
        if own := [row for row in rows if row["type"] == profile.namespace + row["slot"]]:
            accounts.append(account_of(name, own, profile).prose)
    return "\n\n".join(accounts)


def account_of(name: str, rows: list[Row], profile: Profile) -> Account:
    """Tells the debate that these rows of `beliefs_query` make up. They are all on one item, and of one profile."""
    assert profile.attribution
    is_shared = len({row["item"] for row in rows}) > 1
    rows = [row for row in rows if row["slot"] not in (profile.attribution.title, *profile.account.omitted)]
    facts = [row for row in rows if not profile.pattern_of(row["slot"]).held and not is_weak(row)]
    dated, undated = in_order_of_time(opinions_in(rows, profile))
    opinions = [*dated, *undated]
    makers, shown = makers_in(opinions), [*facts, *(row for opinion in opinions for row in opinion.rows)]
    told = {row["claim"] for row in shown}
    left_out = [row for row in rows if row["claim"] not in told and row["status"] == "pending"]

    views = list(_views(opinions))
    paragraphs = [
        *_remark(
            is_shared, "Several sources use this name. They are told together, but may not all mean the same item."
        ),
        *_facts(facts, profile),
        *_makers(makers),
        *views[: len(dated)],
        *_remark(undated, "These views are not dated, and stand in the order of their sources."),
        *views[len(dated) :],
        *_remark(not opinions, f"No opinions on it were {'read with confidence' if left_out else 'found'}."),
        *_remark(_mark(shown), f"{_UNCHECKED} marks a sentence that rests on a reading which no one has checked."),
        *_remark(left_out, left_out_remark(len(left_out))),
    ]
    return Account(name, paragraphs, opinions, makers, shown, left_out)


def left_out_remark(count: int) -> str:
    readings = "1 weak reading was" if count == 1 else f"{count:,} weak readings were"
    return f"{readings} left out, as unchecked and probably wrong."


def _facts(rows: list[Row], profile: Profile) -> Iterator[Paragraph]:
    for modality in sorted({row["modality"] for row in rows}):
        said = [row for row in rows if row["modality"] == modality]
        yield Paragraph(fact_sentence(said, profile) + _mark(said), _quoted(said))


def _makers(makers: list[Maker]) -> list[Paragraph]:
    """Sums up who proposes which maker. The quotes follow later, under each opinion."""
    sentences = [maker_sentence(maker) + _mark(row for _, row in (*maker.proposed, *maker.denied)) for maker in makers]
    return [Paragraph(" ".join(sentences), [])] if makers else []


def _views(opinions: list[Opinion]) -> Iterator[Paragraph]:
    proposers = {opinion.holder for opinion in opinions if opinion.proposals}
    heard: set[str] = set()
    for opinion in opinions:
        sentence = opinion_sentence(opinion, again=opinion.holder in heard, proposes=opinion.holder in proposers)
        yield Paragraph(sentence + _mark(opinion.rows), _quoted(opinion.rows))
        heard.update(filter(None, [opinion.holder]))


def _remark(applies: object, text: str) -> list[Paragraph]:
    return [Paragraph(text, [], is_remark=True)] if applies else []


def _mark(rows: Iterable[Row]) -> str:
    return _UNCHECKED if any(row["status"] == "pending" for row in rows) else ""


def _quoted(rows: list[Row]) -> list[Row]:
    """Returns one claim for each quote, without the quotes that are only a part of another."""
    kept: list[Row] = []
    for row in sorted(rows, key=lambda row: -len(row["quote"])):
        if not any(_covers(other, row) for other in kept):
            kept.append(row)
    return sorted(kept, key=lambda row: (row["file"], int(row["start"])))


def _covers(longer: Row, row: Row) -> bool:
    offset = int(row["start"]) - int(longer["start"])
    return longer["file"] == row["file"] and offset >= 0 and longer["quote"].startswith(row["quote"], offset)


def _quotation(row: Row) -> str:
    page = f", page {row['page']}" if row["page"] else ""
    return f"    “{row['quote']}” (as reported in {row['file']}{page})"


def _plain(name: str) -> str:
    return key(name).removeprefix("the ")


def _item_name(item: str, names: set[str], by_iri: dict[str, str]) -> str:
    if not names:
        raise CaptaError("This project holds no debates: ingest an article with --profile authenticity.")
    wanted = _plain(by_iri.get(item, item))
    exact = {name for name in names if _plain(name) == wanted}
    fits = {key(name): name for name in exact or (name for name in names if wanted and contains(name, wanted))}
    if len(fits) == 1 or exact:
        return min(fits.values())
    listed = sorted(fits.values() or names)
    choice = "; ".join(listed[:_LISTED]) + (f"; and {len(listed) - _LISTED} more" if listed[_LISTED:] else "")
    raise CaptaError(f"“{item}” could be: {choice}." if fits else f"No item is called “{item}”. There are: {choice}.")
