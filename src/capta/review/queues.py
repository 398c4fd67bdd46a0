"""Lists the claims and suspected duplicates that wait for a person, the most useful first."""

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
from capta.review.session import ReviewPart, one_of
from capta.settings import AnyPath
from capta.tables import Row

AUDIT = "audit"
MOST_DUPLICATES = 1000  # that are counted, or listed as flags
_NAMESAKES, _PIVOTS = 50, 3  # so many entities that are described alike are each paired with so many others
_MENTIONS_SHOWN = 20  # for each entity of a suspected duplicate


class Filters(TypedDict, total=False):
    entity: str | None
    source: AnyPath | None
    property: str | None
    min_confidence: float | None
    without: Container[str]  # the identifiers of claims to leave out


class Card(NamedTuple):
    """A card is what a reviewer sees at one time: the claims on one event, or agreeing claims and their rivals."""

    claims: list[Row]
    rivals: list[Row]


class Duplicate(NamedTuple):
    one: Row
    other: Row
    score: float
    reasons: list[str]


def _routes(names: tuple[str, ...]) -> Sequence[str]:
    return ("auto", "reject") if names == (AUDIT,) else [one_of("queue", name, QUEUES) for name in names] or QUEUES


class Queues(ReviewPart):
    def counts(self) -> Counter[str]:
        """Counts the claims that the role may see: those accepted, and those in each queue."""
        counts: Counter[str] = Counter()
        with self.refresher.fresh():
            for tally, claims in self.ledger.records.counts().items():
                if self.session.audience.admits(tally):
                    counts[tally.route if tally.status == "pending" else tally.status] += claims
        return counts

    def queues(self) -> Counter[str]:
        """Counts the items in each queue that the reviewer may see. The count of duplicates stops at 1,000."""
        with self.refresher.fresh():
            counts = self.counts()
            del counts["accepted"]
            suspects = self._suspects(self.ledger.descriptions.open_pairs())
            counts["duplicates"] = sum(1 for _ in islice(suspects, MOST_DUPLICATES))
        return +counts

    def queue(self, *names: str, limit: int | None = None, **filters: Unpack[Filters]) -> list[Card]:
        """Returns what waits in the named queues, or in all, as at most `limit` cards: one for each event or conflict.
        The name "audit" gives the audit's claims instead, and cannot be combined with other names."""
        routes = _routes(names)
        with self.refresher.fresh():
            fits = self._filter(routes, filters)
            if names == (AUDIT,):
                drawn = islice(filter(fits, self._audited(filters)), limit)
                return [Card(self.presenter.claims([record]), []) for record in drawn]
            return list(islice(self.cards(filter(fits, self._candidates(routes, filters)), fits), limit))

    def waiting(self, *names: str, limit: int | None = None, **filters: Unpack[Filters]) -> list[Row]:
        """Returns the claims that wait in the named queues, or in all, as a flat list. `queue` returns them grouped."""
        with self.refresher.fresh():
            fits = self._filter(_routes(names), filters)
            cards = self.queue(*names, limit=limit, **filters)
            rows = {row["id"]: row for card in cards for side in card for row in side}
            fitting = {record.claim.id for record in self.ledger.records.by_id(*rows) if fits(record)}
        return [row for claim, row in rows.items() if claim in fitting]

    def _audited(self, filters: Filters) -> Iterator[Record]:
        entity = self.entities.get(named).entity if (named := filters.get("entity")) else None
        drawn = self.ledger.records.unseen(audit_bound())
        return (record for record in drawn if not record.claim.fault and entity in (None, record.subject_id))

    def _candidates(self, routes: Iterable[str], filters: Filters) -> Iterable[Record]:
        def order(record: Record) -> tuple[float, str]:
            return -record.standing.priority, record.claim.id

        if entity := filters.get("entity"):
            return sorted(self.ledger.records.of_entity(self.entities.get(entity).entity), key=order)
        if source := filters.get("source"):
            return sorted(self.ledger.records.of_source(source_named(self.ledger, source)), key=order)
        return heapq.merge(*map(self.ledger.records.waiting, routes), key=order)

    def _filter(self, routes: Iterable[str], filters: Filters) -> Callable[[Record], bool]:
        named, prop = filters.get("source"), filters.get("property")
        source = source_named(self.ledger, named) if named else None
        profiles = self.refresher.profiles.in_use()
        if prop and not any(prop in profile.slots or prop in profile.patterns for profile in profiles):
            slots = ", ".join(slot for profile in profiles for slot in profile.slots)
            raise UsageError(f"No slot “{prop}”: there are {slots}.")
        return lambda record: (
            record.standing.route in routes
            and (record.standing.status == "pending" or record.standing.route not in QUEUES)
            and self.session.may_see(record)
            and record.claim.id not in filters.get("without", ())
            and source in (None, record.claim.source)
            and prop in (None, record.claim.property, record.claim.pattern)
            and record.standing.confidence >= (filters.get("min_confidence") or 0)
        )

    def cards(self, waiting: Iterable[Record], fits: Callable[[Record], bool]) -> Iterator[Card]:
        shown: set[str] = set()
        for record in (record for record in waiting if record.claim.id not in shown):
            rivals: list[Row] = []
            if record.standing.rivals:
                ours, theirs = self.refresher.judge.opposing(record)
                claims = [mate for mate in self.ledger.records.by_id(*ours) if fits(mate)]
                rivals = self.presenter.rivals(theirs)
                shown.update(theirs)
            else:
                mates = filter(fits, self.ledger.records.of_event(record.standing.event))
                route = record.standing.route
                claims = [mate for mate in mates if not mate.standing.rivals and mate.standing.route == route]
            claims = [mate for mate in claims if mate.claim.id not in shown]
            shown.update(mate.claim.id for mate in claims)
            yield Card(self.presenter.claims(claims), rivals)

    def rivals(self, claim: str) -> list[Row]:
        """Returns all the claims, and the triples of reference graphs, that contradict this claim."""
        with self.refresher.fresh():
            record = self.session.current(claim)
            return self.presenter.rivals(self.refresher.judge.opposing(record)[1]) if record.standing.rivals else []

    def duplicates(self, *, entity: str | None = None, limit: int | None = None) -> list[Duplicate]:
        """Returns the pairs of entities that may be the same, the likeliest first."""
        descriptions = self.ledger.descriptions
        with self.refresher.fresh():
            if entity:
                wanted = self.entities.get(entity).entity
                described = {member.description for member in self.entities.members(wanted)}
                pairs = sorted(
                    (pair for name in described for pair in descriptions.pairs(name, sure_only=False)),
                    key=lambda pair: (-pair.score, pair),
                )
                suspects = self._suspects(pairs, wanted)
            else:
                suspects = self._suspects(descriptions.open_pairs())
            return [self._duplicate(*suspect) for suspect in islice(suspects, limit)]

    def _suspects(self, pairs: Iterable[Pair], only: str | None = None) -> Iterator[tuple[Member, Member, Pair]]:
        members = cache(partial(self.ledger.mentions.representatives, limit=_NAMESAKES))
        closed, everyone = self.told_apart(), Entities(self.refresher, self.session.base)
        identified = cache(lambda entity: list(map(everyone.description, self.ledger.mentions.identified(entity))))
        for pair in pairs:
            firsts, seconds = members(pair.first), members(pair.second)
            for first, second in chain(product(firsts[:_PIVOTS], seconds), product(firsts, seconds[:_PIVOTS])):
                both = frozenset((first.entity, second.entity))
                if (
                    len(both) == 2
                    and both not in closed
                    and only in (None, *both)
                    and all(map(self.entities.sees_all_of, (first, second)))  # the pair's reasons may be withheld
                ):
                    closed.add(both)
                    if not any(vetoed(a, b) for a, b in product(*map(identified, both))):
                        yield first, second, pair

    def told_apart(self) -> set[frozenset[str]]:
        """Returns the pairs of entities that a person has declared different."""
        groups: dict[str | None, dict[str | None, set[str]]] = defaultdict(lambda: defaultdict(set))
        for decision in self.ledger.decisions.distinct():
            if member := self.ledger.mentions.get(decision.mention or ""):
                groups[decision.group][decision.detail].add(member.entity)
        return {frozenset(both) for sides in groups.values() for both in product(*sides.values())}

    def _duplicate(self, first: Member, second: Member, pair: Pair) -> Duplicate:
        sides = (
            self.presenter.entity(self.entities.row(side.entity, _MENTIONS_SHOWN, side))
            | {"quote": self.entities.quote(side)}
            for side in (first, second)
        )
        caveats = ["not merged, since one of them also fits, or differs from, a third"] if pair.sure else []
        return Duplicate(next(sides), next(sides), min(pair.score, 1), [*pair.reasons, *caveats])
