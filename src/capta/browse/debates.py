"""Lays out a debate: who held what, when, and on what evidence."""

from collections import defaultdict
from typing import NamedTuple

from pyoxigraph import Quad, Store

from capta.browse.dossiers import ClaimGroup, Dossiers
from capta.claims import SlotName
from capta.errors import NotFound
from capta.profiles import Profile
from capta.publish import UNREAL, beliefs_query, debate_in_prose
from capta.rdf import PREFIXES, absolute
from capta.rdf.graph import names_of
from capta.review import ReviewPart
from capta.tables import Row


class CitedEvidence(NamedTuple):
    grounds: Row
    qualities: list[Row]
    score: int | None  # where a quality has a number: 1 speaks for the item, and 0 against it


class HeldOpinion(NamedTuple):
    verdict: Row
    shade: int  # the verdict's place in its vocabulary
    when: Row | None
    part: Row | None
    evidence: dict[str, CitedEvidence]  # by its grounds


class Debate(NamedTuple):
    id: str
    name: str
    alleged: list[ClaimGroup]  # what the item says of itself, and what the source states about it
    dated: list[Row]  # the dates among the claims in `alleged`
    opinions: list[HeldOpinion]  # in order of time, and then the undated
    rivals: dict[str, list[Row]]  # by slot: the item's values and those that holders propose, such as its dates
    prose: str


class Debates(ReviewPart):
    def debate(self, item: str) -> Debate:
        with self.refresher.fresh():
            entity, records, _ = Dossiers(self.session).about(item, 0, 0)
            records = [record for record in records if self.refresher.profiles[record.profile].attribution]
            if not records:
                raise NotFound("No debate on this has been read.")
            profile = self.refresher.profiles[records[0].profile]
            records = [record for record in records if record.profile == profile.name]
            rows, store = self.presenter.claims(records), Store()
            store.extend(Quad(*triple) for triple in Dossiers(self.session).graph(records))
        assert profile.attribution
        name, iri = names_of(records)[entity][0], absolute(entity, self.session.base)
        answer = store.query(beliefs_query([profile]), prefixes=PREFIXES)
        beliefs = [{column.value: row[column] and row[column].value for column in answer.variables} for row in answer]  # type: ignore[union-attr]
        itself = [row for row in rows if not row["within"] and row["property"] != profile.attribution.title]
        return Debate(
            iri,
            name,
            Dossiers(self.session).events(itself, by=("modality",)),
            list({(row["edtf"], row["modality"]): row for row in itself if row["edtf"]}.values()),
            _opinions(rows, profile),
            _rivals(rows, profile),
            debate_in_prose(iri, beliefs, [profile]),
        )


def _opinions(rows: list[Row], profile: Profile) -> list[HeldOpinion]:
    roles = profile.attribution
    assert roles
    events, within = defaultdict[str, list[Row]](list), defaultdict[str, list[Row]](list)
    for row in rows:
        events[row["event"]].append(row)
        within[row["within"]].append(row)
    verdicts = list(profile.vocabularies[profile.slots[roles.stance].vocabulary or ""].terms)
    numbers = {
        term: number for vocabulary in profile.vocabularies.values() for term, number in vocabulary.numbers.items()
    }

    def evidence(grounds: Row) -> CitedEvidence:
        qualities = [row for row in events[grounds["event"]] if row is not grounds]
        weighed = (row for row in qualities if row["modality"] not in UNREAL and grounds["modality"] not in UNREAL)
        scores = {numbers[row["value"]] for row in weighed if row["value"] in numbers}
        return CitedEvidence(grounds, qualities, scores.pop() if len(scores) == 1 else None)

    opinions = []
    for verdict in (row for row in rows if row["property"] == roles.stance):
        mates = {row["property"]: row for row in events[verdict["event"]] if row["modality"] not in UNREAL}
        when = mates.get(roles.when or "")
        grounds = {row["value"]: evidence(row) for row in within[verdict["event"]] if row["property"] == roles.grounds}
        shade = verdicts.index(verdict["value"]) if verdict["value"] in verdicts else len(verdicts)
        part = mates.get(roles.part or "")
        opinions.append(HeldOpinion(verdict, shade, when if when and when["edtf"] else None, part, grounds))
    return sorted(opinions, key=_year)


def _year(opinion: HeldOpinion) -> float:
    return (opinion.when["earliest"] or opinion.when["latest"] or 0) if opinion.when else float("inf")


def _rivals(rows: list[Row], profile: Profile) -> dict[str, list[Row]]:
    """Groups a debate's claims by the question that they answer. For example, one group has the date that the item
    gives for itself, and the dates that holders propose for it."""
    proposed = {slot.proposition: prop for prop, slot in profile.slots.items() if profile.pattern_of(prop).held}
    rivals: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        slot = profile.slots[row["property"]]
        if slot.proposition in proposed and slot.proposition and slot.type != "term":
            rivals[SlotName.of(proposed[slot.proposition]).slot].append(row)
    return dict(rivals)
