"""A debate laid out: who held what, when, and on what evidence."""

from collections import defaultdict
from typing import NamedTuple

from pyoxigraph import Quad, Store

from capta.browse.dossiers import Dossiers, Event
from capta.claims import SlotName
from capta.errors import NotFound
from capta.profiles import Profile
from capta.publish import UNREAL, beliefs_query, told
from capta.rdf import PREFIXES, absolute
from capta.rdf.graph import names_of
from capta.review import Part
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
    alleged: list[Event]  # and what the source states
    dated: list[Row]  # the item's own dates, of those
    opinions: list[HeldOpinion]  # in order of time, and then the undated
    rivals: dict[str, list[Row]]  # by slot: the item's values and those that holders propose, such as its dates
    prose: str


class Debates(Part):
    def debate(self, item: str) -> Debate:
        with self.refresher.fresh():
            entity, own, _ = Dossiers(self.session).about(item, 0, 0)
            own = [one for one in own if self.refresher.profiles[one.profile].attribution]
            if not own:
                raise NotFound("No debate on this has been read.")
            profile = self.refresher.profiles[own[0].profile]
            own = [one for one in own if one.profile == profile.name]
            rows, store = self.presenter.claims(own), Store()
            store.extend(Quad(*triple) for triple in Dossiers(self.session).graph(own))
        assert profile.attribution
        name, iri = names_of(own)[entity][0], absolute(entity, self.session.base)
        answer = store.query(beliefs_query([profile]), prefixes=PREFIXES)
        beliefs = [{one.value: row[one] and row[one].value for one in answer.variables} for row in answer]  # type: ignore[union-attr]
        itself = [row for row in rows if not row["within"] and row["property"] != profile.attribution.title]
        return Debate(
            iri,
            name,
            Dossiers(self.session).events(itself, by=("modality",)),
            list({(row["edtf"], row["modality"]): row for row in itself if row["edtf"]}.values()),
            _opinions(rows, profile),
            _rivals(rows, profile),
            told(iri, beliefs, [profile]),
        )


def _opinions(rows: list[Row], profile: Profile) -> list[HeldOpinion]:
    roles = profile.attribution
    assert roles
    events, within = defaultdict[str, list[Row]](list), defaultdict[str, list[Row]](list)
    for row in rows:
        events[row["event"]].append(row)
        within[row["within"]].append(row)
    verdicts = list(profile.vocabularies[profile.slots[roles.stance].vocabulary or ""].terms)
    numbers = {term: number for one in profile.vocabularies.values() for term, number in one.numbers.items()}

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
        opinions.append(
            HeldOpinion(verdict, shade, when if when and when["edtf"] else None, mates.get(roles.part or ""), grounds)
        )
    return sorted(
        opinions, key=lambda one: (one.when["earliest"] or one.when["latest"] or 0) if one.when else float("inf")
    )


def _rivals(rows: list[Row], profile: Profile) -> dict[str, list[Row]]:
    """Slots are rivals if the same triple is believed in them."""
    proposed = {slot.proposition: prop for prop, slot in profile.slots.items() if profile.pattern_of(prop).held}
    rivals: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        slot = profile.slots[row["property"]]
        if slot.proposition in proposed and slot.proposition and slot.type != "term":
            rivals[SlotName.of(proposed[slot.proposition]).slot].append(row)
    return dict(rivals)
