"""What waits for a person, the most useful first."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice, product
from typing import NamedTuple, TypedDict, Unpack

from capta.claims import Pair, Record
from capta.derive import QUEUES, Entities
from capta.errors import UsageError
from capta.folder import source_named
from capta.ledger import Member
from capta.resolve import vetoed
from capta.review.audit import audit_bound
from capta.review.session import Part, one_of
from capta.settings import AnyPath
from capta.tables import Row

AUDIT = "audit"
COUNTED = 1000  # suspected duplicates
_NAMESAKES, _PIVOTS = 50, 3  # of entities that are described alike: how many are paired, and with how many
_SHOWN = 20  # mentions of each side


class Filters(TypedDict, total=False):
    entity: str | None
    source: AnyPath | None
    property: str | None
    min_confidence: float | None
    without: Container[str]  # these claims


class Card(NamedTuple):
    """The claims on one event, or one side of a conflict and all that contradicts it."""

    claims: list[Row]
    rivals: list[Row]


class Duplicate(NamedTuple):
    one: Row
    other: Row
    score: float
    reasons: list[str]


def _routes(names: tuple[str, ...]) -> Sequence[str]:
    return ("auto", "reject") if names == (AUDIT,) else [one_of("queue", name, QUEUES) for name in names] or QUEUES


class Queues(Part):
    def counts(self) -> Counter[str]:
        """The claims that the role may see: the accepted ones, and those in each queue."""
        counts: Counter[str] = Counter()
        with self.refresher.fresh():
            for tally, claims in self.ledger.records.counts().items():
                if self.session.audience.admits(tally):
                    counts[tally.route if tally.status == "pending" else tally.status] += claims
        return counts

    def queues(self) -> Counter[str]:
        """How much waits in each, as far as the role may see. Duplicates are counted up to a thousand."""
        with self.refresher.fresh():
            counts = self.counts()
            del counts["accepted"]
            counts["duplicates"] = sum(
                1 for _ in islice(self._suspects(self.ledger.descriptions.open_pairs()), COUNTED)
            )
        return +counts

    def queue(self, *names: str, limit: int | None = None, **filters: Unpack[Filters]) -> list[Card]:
        """Of the named queues, or of all; or else "audit". `limit` is on the cards."""
        routes = _routes(names)
        with self.refresher.fresh():
            fits = self._filter(routes, filters)
            if names == (AUDIT,):
                return [
                    Card(self.presenter.claims([one]), [])
                    for one in islice(filter(fits, self._audited(filters)), limit)
                ]
            return list(islice(self.cards(filter(fits, self._candidates(routes, filters)), fits), limit))

    def waiting(self, *names: str, limit: int | None = None, **filters: Unpack[Filters]) -> list[Row]:
        """The same as one list, with both sides of each conflict."""
        with self.refresher.fresh():
            fits = self._filter(_routes(names), filters)
            rows = {
                row["id"]: row for card in self.queue(*names, limit=limit, **filters) for side in card for row in side
            }
            fitting = {one.claim.id for one in self.ledger.records.by_id(*rows) if fits(one)}
        return [row for claim, row in rows.items() if claim in fitting]

    def _audited(self, filters: Filters) -> Iterator[Record]:
        """A random share of what was accepted or rejected unseen. An invalid claim is not in doubt."""
        entity = self.entities.one(named).entity if (named := filters.get("entity")) else None
        drawn = self.ledger.records.unseen(audit_bound())
        return (one for one in drawn if not one.claim.fault and entity in (None, one.subject_id))

    def _candidates(self, routes: Iterable[str], filters: Filters) -> Iterable[Record]:
        def order(record: Record) -> tuple[float, str]:
            return -record.standing.priority, record.claim.id

        if entity := filters.get("entity"):
            return sorted(self.ledger.records.of_entity(self.entities.one(entity).entity), key=order)
        if source := filters.get("source"):
            return sorted(self.ledger.records.of_source(source_named(self.ledger, source)), key=order)
        return heapq.merge(*map(self.ledger.records.waiting, routes), key=order)

    def _filter(self, routes: Iterable[str], filters: Filters) -> Callable[[Record], bool]:
        named, prop = filters.get("source"), filters.get("property")
        source = source_named(self.ledger, named) if named else None
        profiles = self.refresher.profiles.in_use()
        if prop and not any(prop in one.slots or prop in one.patterns for one in profiles):
            raise UsageError(
                f"No slot “{prop}”: there are {', '.join(slot for one in profiles for slot in one.slots)}."
            )
        return lambda one: (
            one.standing.route in routes
            and (one.standing.status == "pending" or one.standing.route not in QUEUES)
            and self.session.may_see(one)
            and one.claim.id not in filters.get("without", ())
            and source in (None, one.claim.source)
            and prop in (None, one.claim.property, one.claim.pattern)
            and one.standing.confidence >= (filters.get("min_confidence") or 0)
        )

    def cards(self, waiting: Iterable[Record], fits: Callable[[Record], bool]) -> Iterator[Card]:
        shown: set[str] = set()
        for record in (record for record in waiting if record.claim.id not in shown):
            rivals: list[Row] = []
            if record.standing.rivals:
                ours, theirs = self.refresher.judge.opposing(record)
                claims = [one for one in self.ledger.records.by_id(*ours) if fits(one)]
                rivals = self.presenter.rivals(theirs)
                shown.update(theirs)
            else:
                mates = self.ledger.records.of_event(record.standing.event)
                claims = [
                    one
                    for one in mates
                    if fits(one) and not one.standing.rivals and one.standing.route == record.standing.route
                ]
            claims = [one for one in claims if one.claim.id not in shown]
            shown.update(one.claim.id for one in claims)
            yield Card(self.presenter.claims(claims), rivals)

    def rivals(self, claim: str) -> list[Row]:
        """All the claims and imported triples that contradict it."""
        with self.refresher.fresh():
            record = self.session.current(claim)
            return self.presenter.rivals(self.refresher.judge.opposing(record)[1]) if record.standing.rivals else []

    def duplicates(self, *, entity: str | None = None, limit: int | None = None) -> list[Duplicate]:
        """Pairs of entities that may be one, the likeliest first."""
        descriptions = self.ledger.descriptions
        with self.refresher.fresh():
            if entity:
                wanted = self.entities.one(entity).entity
                own = {member.description for member in self.entities.members(wanted)}
                pairs = sorted(
                    (pair for name in own for pair in descriptions.pairs(name, sure_only=False)),
                    key=lambda pair: (-pair.score, pair),
                )
                suspects = self._suspects(pairs, wanted)
            else:
                suspects = self._suspects(descriptions.open_pairs())
            return [self._duplicate(*suspect) for suspect in islice(suspects, limit)]

    def _suspects(self, pairs: Iterable[Pair], only: str | None = None) -> Iterator[tuple[Member, Member, Pair]]:
        members = cache(partial(self.ledger.mentions.one_of_each_entity, limit=_NAMESAKES))
        closed, everyone = self.told_apart(), Entities(self.refresher, self.session.base)
        identified = cache(lambda entity: list(map(everyone.description, self.ledger.mentions.identified(entity))))
        for pair in pairs:
            ones, others = members(pair.one), members(pair.other)
            for one, other in chain(product(ones[:_PIVOTS], others), product(ones, others[:_PIVOTS])):
                both = frozenset((one.entity, other.entity))
                if (
                    len(both) == 2
                    and both not in closed
                    and only in (None, *both)
                    and all(map(self.entities.sees_all_of, (one, other)))  # the reasons may be withheld ones
                ):
                    closed.add(both)
                    if not any(vetoed(a, b) for a, b in product(*map(identified, both))):
                        yield one, other, pair

    def told_apart(self) -> set[frozenset[str]]:
        """The pairs of entities that a person has told apart."""
        groups: dict[str | None, dict[str | None, set[str]]] = defaultdict(lambda: defaultdict(set))
        for decision in self.ledger.decisions.distinct():
            if member := self.ledger.mentions.get(decision.mention or ""):
                groups[decision.group][decision.detail].add(member.entity)
        return {frozenset(both) for sides in groups.values() for both in product(*sides.values())}

    def _duplicate(self, one: Member, other: Member, pair: Pair) -> Duplicate:
        sides = (
            self.presenter.entity(self.entities.row(side.entity, _SHOWN, side)) | {"quote": self.entities.quote(side)}
            for side in (one, other)
        )
        held = ["not merged, since one of them also fits, or differs from, a third"] if pair.sure else []
        return Duplicate(next(sides), next(sides), min(pair.score, 1), [*pair.reasons, *held])
