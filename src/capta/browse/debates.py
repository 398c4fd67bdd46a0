"""Lays out a debate: who held what, when, and on what evidence."""

from collections import defaultdict
from typing import NamedTuple

from pyoxigraph import Quad, Store

from capta.browse.dossiers import ClaimGroup, Dossiers
from capta.claims import Record, SlotName
from capta.errors import NotFound
from capta.profiles import Profile, qualified
from capta.publish import Account, Evidence, Opinion, Paragraph, account_of, beliefs_query, fact_sentence
from capta.rdf import PREFIXES, absolute
from capta.rdf.graph import names_of
from capta.review import ReviewPart
from capta.tables import Row


class HeldOpinion(NamedTuple):
    verdict: Row  # or another of the opinion's claims, if it has no verdict to show
    has_verdict: bool
    proposals: list[Row]
    shade: int  # the verdict's place in its vocabulary
    when: Row | None
    part: Row | None
    evidence: dict[str, Evidence]  # by its grounds


class Backer(NamedTuple):
    claim: Row  # it proposes or denies a maker
    when: Row | None
    part: Row | None


class ProposedMaker(NamedTuple):
    name: str  # with its qualifier, as in "the workshop of Titian"
    proposed: list[Backer]
    denied: list[Backer]


class Debate(NamedTuple):
    id: str
    name: str
    alleged: list[ClaimGroup]  # what the item says of itself, and what the source states about it
    dated: list[Row]  # the dates among the claims in `alleged`
    opinions: list[HeldOpinion]  # in order of time, and then the undated
    makers: list[ProposedMaker]
    rivals: dict[str, list[Row]]  # by slot: the item's values and those that holders propose, such as its dates
    prose: str
    paragraphs: list[Paragraph]  # of the prose, each with the claims whose quotes support it
    left_out: list[ClaimGroup]  # the weak readings, each by itself


class Debates(ReviewPart):
    def debate(self, item: str) -> Debate:
        """Gathers a debate. Whatever its account in prose leaves out is in `left_out`, and nowhere else."""
        dossiers = Dossiers(self.session)
        with self.refresher.fresh():
            entity, records, _ = dossiers.about(item, 0, 0)
            records = [record for record in records if self.refresher.profiles[record.profile].attribution]
            if not records:
                raise NotFound("No debate on this has been read.")
            profile = self.refresher.profiles[records[0].profile]
            records = [record for record in records if record.profile == profile.name]
            claims, beliefs = self._claims(records), self._beliefs(records, profile)
        assert profile.attribution
        name = names_of(records)[entity][0]
        account = account_of(name, beliefs, profile)
        weak = [claims[row["claim"]] for row in account.left_out]
        shown = [claims[row["claim"]] for row in account.shown]
        itself = [row for row in shown if not row["within"]]
        return Debate(
            absolute(entity, self.session.base),
            name,
            _facts(dossiers.events(itself, by=("modality",)), account, claims, profile),
            list({(row["edtf"], row["modality"]): row for row in itself if row["edtf"]}.values()),
            sorted((_held(opinion, claims) for opinion in account.opinions), key=_year),
            _makers(account, claims),
            _rivals(shown, profile, without=profile.attribution.maker if account.makers else None),
            account.prose,
            [part._replace(quoted=[claims[row["claim"]] for row in part.quoted]) for part in account.paragraphs],
            dossiers.events(weak, by=("id",)),
        )

    def _claims(self, records: list[Record]) -> dict[str, Row]:
        """Returns the claims as pages show them, by their IRIs in the graph."""
        return {absolute(f"claim/{row['id']}", self.session.base): row for row in self.presenter.claims(records)}

    def _beliefs(self, records: list[Record], profile: Profile) -> list[Row]:
        store = Store()
        store.extend(Quad(*triple) for triple in Dossiers(self.session).graph(records))
        answer = store.query(beliefs_query([profile]), prefixes=PREFIXES)
        return [{column.value: row[column] and row[column].value for column in answer.variables} for row in answer]  # type: ignore[union-attr]


def _facts(groups: list[ClaimGroup], account: Account, claims: dict[str, Row], profile: Profile) -> list[ClaimGroup]:
    """Words the groups of claims on the item itself as the account does."""
    beliefs = {claims[row["claim"]]["id"]: row for row in account.shown}
    return [
        group._replace(sentence=fact_sentence([beliefs[row["id"]] for row in group.claims], profile))
        for group in groups
    ]


def _held(opinion: Opinion, claims: dict[str, Row]) -> HeldOpinion:
    def shown(rows: list[Row]) -> list[Row]:
        return [claims[row["claim"]] for row in rows]

    profile, roles = opinion.profile, opinion.roles
    verdicts = opinion.of(roles.stance)
    terms = list(profile.vocabularies[profile.slots[roles.stance].vocabulary or ""].terms)
    verdict, when, part = (verdicts or opinion.rows)[0], *_when_and_part(opinion, claims)
    proposals = {(row["value"], row["qualifier"], row["modality"]): row for row in opinion.proposals}
    return HeldOpinion(
        claims[verdict["claim"]] | {"holder": opinion.holder},
        bool(verdicts) and not (proposals and opinion.is_undecided(verdict)),
        shown(list(proposals.values())),
        terms.index(verdict["value"]) if verdicts and verdict["value"] in terms else len(terms),
        when if when and when["edtf"] else None,
        part,
        {
            grounds["value"]: Evidence(claims[grounds["claim"]], shown(qualities), score)
            for grounds, qualities, score in opinion.evidence
        },
    )


def _when_and_part(opinion: Opinion, claims: dict[str, Row]) -> tuple[Row | None, Row | None]:
    when, part = opinion.real(opinion.roles.when), opinion.real(opinion.roles.part)
    return when and claims[when["claim"]], part and claims[part["claim"]]


def _year(opinion: HeldOpinion) -> float:
    return (opinion.when["earliest"] or opinion.when["latest"] or 0) if opinion.when else float("inf")


def _makers(account: Account, claims: dict[str, Row]) -> list[ProposedMaker]:
    def backers(side: list[tuple[Opinion, Row]]) -> list[Backer]:
        once = {id(opinion): (opinion, row) for opinion, row in reversed(side)}
        return [
            Backer(claims[row["claim"]] | {"holder": opinion.holder}, *_when_and_part(opinion, claims))
            for opinion, row in reversed(once.values())
        ]

    return [
        ProposedMaker(qualified(maker.name, None, maker.qualifier), backers(maker.proposed), backers(maker.denied))
        for maker in account.makers
    ]


def _rivals(rows: list[Row], profile: Profile, without: str | None) -> dict[str, list[Row]]:
    """Groups a debate's claims by the question that they answer. For example, one group has the date that the item
    gives for itself, and the dates that holders propose for it. The question of the slot `without` is left out."""
    held = (prop for prop in profile.slots if profile.pattern_of(prop).held and prop != without)
    proposed = {profile.slots[prop].proposition: prop for prop in held}
    rivals: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        slot = profile.slots[row["property"]]
        if slot.proposition in proposed and slot.proposition and slot.type != "term":
            rivals[SlotName.of(proposed[slot.proposition]).slot].append(row)
    return dict(rivals)
