"""Puts an object's chain of owners into words, and lists the objects that have a gap in a period."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from capta.claims import LIVE, Record
from capta.derive.entities import SHORT
from capta.errors import UsageError
from capta.profiles import dated, qualified, value_in_words
from capta.provenance import Chain, Dated, Gap, Step, Timeline, chains_of
from capta.rdf import absolute
from capta.rdf.graph import names_of
from capta.review import ReviewPart
from capta.tables import Row
from capta.text.folding import key
from capta.text.labels import capitalised, in_a_list

GAP = (
    "A gap is time that no named owner is documented to cover. An owner who is undated, or only possible, covers none. "
    "Unchecked claims are counted."
)
_UNNAMED = "an owner whose name was not read"


class ChainEntry(NamedTuple):
    """Holds one line of a chain of owners: an owner, or else a gap. Names and dates are in the sources' wording."""

    text: str  # the whole line, without its citations
    gap: Gap | None = None
    owner: str | None = None
    owner_id: str | None = None
    role: str | None = None
    places: tuple[str, ...] = ()
    start: str | None = None
    end: str | None = None
    method: str | None = None
    received_from: str | None = None  # the previous owner, if the source says that the object came from them
    possibly: bool = False  # every source hedges that this was an owner
    unchecked: bool = False  # a part of the line rests on pending claims alone
    citations: tuple[str, ...] = ()
    claims: tuple[Row, ...] = ()


class Gaps(NamedTuple):
    """Answers which objects have a gap in a period."""

    objects: list[Row]
    summary: str  # says in words what was counted, and what was left out
    examined: int  # the objects that have a chain of owners
    covered_by_unchecked: int  # those that are not listed, but would be if pending claims were not counted


class Owners(ReviewPart):
    def owners(self, entity: str) -> list[ChainEntry]:
        """Returns the owners of an object in order, with the gaps between them. Give its name, identifier or IRI."""
        with self.refresher.fresh():
            return self.chain_in(self.session.live(self.ledger.records.of_entity(self.entities.get(entity).entity)))

    def chain_in(self, records: list[Record]) -> list[ChainEntry]:
        """Returns the chain in the claims on one object, which must be those that the reviewer may see."""
        return [entry for chain in self._chains(records) for entry in self._entries(chain)]

    def gaps(self, start: int, end: int, unchecked: bool = True) -> Gaps:
        """Lists the objects for which no owner is documented at some time from the year `start` to the year `end`.
        Unless `unchecked` is true, a pending claim documents nothing."""
        if start > end:
            raise UsageError(f"The period ends before it begins: give the earlier year first, as in {end} {start}.")
        with self.refresher.fresh():
            in_use = filter(None, (profile.provenance for profile in self.refresher.profiles.in_use()))
            slots = [slot for rules in in_use for slot in (*rules.slots, rules.made, rules.keeper) if slot]
            chains = list(self._chains(self.session.live(self.ledger.records.of_slots(slots, *LIVE))))
        objects, covered = [], 0
        for chain in chains:
            timeline = Timeline(chain, unchecked)
            if gaps := _within(timeline, start, end):
                objects.append(self._listed(timeline, gaps))
            elif unchecked:
                covered += bool(_within(Timeline(chain, unchecked=False), start, end))
        objects.sort(key=lambda row: (key(row["object"]), row["id"]))
        summary = (
            f"Objects with a gap between {_year(start)} and {_year(end)}: {len(objects):,} of the {len(chains):,} that "
            "have a chain of owners. An object of which no owner was read is not listed. "
        )
        if not unchecked:
            return Gaps(objects, f"{summary}Only accepted claims are counted.", len(chains), 0)
        more = f"; without them, {covered:,} more would be listed" if covered else ""
        return Gaps(objects, f"{summary}Unchecked claims are counted{more}.", len(chains), covered)

    def _chains(self, records: list[Record]) -> Iterator[Chain]:
        return chains_of(records, {record.profile: self.refresher.profiles[record.profile] for record in records})

    def _listed(self, timeline: Timeline, gaps: list[Gap]) -> Row:
        """Describes an object by its gaps, and by the documented owners on each side of them."""
        records, (start, _), (_, end) = timeline.chain.records, gaps[0], gaps[-1]
        before = [step for step, years in timeline.years.items() if years[1] == start]
        after = [step for step, years in timeline.years.items() if years[0] == end]
        return {
            "object": names_of(records)[records[0].subject_id][0],
            "gaps": list(map(_period, gaps)),
            "owner_before": _name(before[-1]) if before else None,
            "owner_after": _name(after[0]) if after else None,
            "unchecked": any(record.standing.status == "pending" for record in records),
            "sources": sorted({record.file_name for record in records}),
            "short_id": records[0].subject_id.removeprefix("entity/")[:SHORT],
            "id": absolute(records[0].subject_id, self.session.base),
        }

    def _entries(self, chain: Chain) -> Iterator[ChainEntry]:
        timeline = Timeline(chain)
        gaps = timeline.gaps()
        for step in [None, *chain.steps]:
            if step:
                yield self._entry(step, timeline)
            if gap := gaps.get(step):
                years = "any year" if gap == (None, None) else "these years"
                yield ChainEntry(f"Gap {_period(gap)}: no owner is documented for {years}.", gap)

    def _entry(self, step: Step, timeline: Timeline) -> ChainEntry:
        told, profile = step.acquisitions, self.refresher.profiles[step.records[0].profile]
        owner = min(filter(None, (own.owner for own in told)), key=_doubts, default=None)
        start, end = _surest(own.start for own in told), _surest(own.end for own in told)
        methods = _distinct(record for own in told for record in own.methods)
        places = _distinct(record for own in told for record in own.places)
        places.sort(key=lambda record: record.claim.quote.rfind(record.claim.value.name))
        transfer = timeline.chain.transfers.get(step)
        giver = transfer.giver.claim.value.name if transfer and transfer.is_direct else None
        role = next(filter(None, (record.claim.role for record in step.records)), None)
        possibly = bool(owner and owner.claim.modality == "reported")

        def hedged(record: Record, words: str = "") -> str:
            words = words or value_in_words(profile, record.claim.property, record.claim.value.name)
            return f"possibly {words}" if record.claim.modality == "reported" and not possibly else words

        who = qualified(_name(step) or _UNNAMED, role, owner.claim.qualifier if owner else None)
        when = [hedged(own.record, words) for own, words in _when(start, end)]
        how = [f"by {in_a_list(list(map(hedged, methods)))}"] if methods else []
        parts = [
            ", ".join([f"possibly {who}" if possibly else who, *map(hedged, places)]),
            " ".join(when) or "no date",
            " ".join([*how, f"from {giver}"] if giver else how),
        ]
        marks = {
            "Taken to have it still.": timeline.is_present(step),
            "Overlaps another owner's years.": timeline.overlaps(step),
            "Disputed.": any(map(timeline.is_disputed, step.records)),
        }
        sentence = capitalised("; ".join(filter(None, parts))).removesuffix(".") + "."
        shown = [owner, *(own.record for own in (start, end) if own), *methods, *places]
        shown += transfer.records if transfer and giver else []
        rows = tuple(self.presenter.claims(step.records))
        return ChainEntry(
            text=" ".join([sentence, *(mark for mark, applies in marks.items() if applies)]),
            owner=_name(step),
            owner_id=absolute(owner.value_id, self.session.base) if owner and owner.value_id else None,
            role=role,
            places=tuple(record.claim.value.name for record in places),
            start=start.wording if start else None,
            end=end.wording if end else None,
            method=in_a_list([record.claim.value.name for record in methods]) if methods else None,
            received_from=giver,
            possibly=possibly,
            unchecked=any(record and record.standing.status == "pending" for record in shown),
            citations=tuple(dict.fromkeys(row["citation"] for row in rows)),
            claims=rows,
        )


def _doubts(record: Record) -> tuple[bool, bool]:
    """Ranks claims that say the same: unhedged ones first, and among those the accepted ones."""
    return record.claim.modality != "stated", record.standing.status != "accepted"


def _surest(dates: Iterable[Dated | None]) -> Dated | None:
    return min(filter(None, dates), key=lambda date: _doubts(date.record), default=None)


def _distinct(records: Iterable[Record]) -> list[Record]:
    """Keeps the surest claim for each value."""
    ranked = sorted(records, key=_doubts, reverse=True)
    return list({record.claim.value.key: record for record in ranked}.values())


def _when(start: Dated | None, end: Dated | None) -> list[tuple[Dated, str]]:
    """Words the ends of an ownership, each with its preposition unless it brings its own."""
    if start and end and start.wording == end.wording:
        return [(start, start.wording)]
    ends = ((start, "from {value}"), (end, "until {value}"))
    return [(own, dated(template, own.wording).format(value=own.wording)) for own, template in ends if own]


def _name(step: Step) -> str | None:
    names = (acquisition.claim.value.name for acquisition in step.acquisitions if acquisition.owner)
    return max(names, key=len, default=None)


def _within(timeline: Timeline, start: int, end: int) -> list[Gap]:
    return [gap for gap in timeline.gaps().values() if gap.overlaps(start, end)]


def _period(gap: Gap) -> str:
    if gap.start is None:
        return "throughout" if gap.end is None else f"before {_year(gap.end)}"
    return f"after {_year(gap.start)}" if gap.end is None else f"between {_year(gap.start)} and {_year(gap.end)}"


def _year(year: int) -> str:
    return str(year) if year > 0 else f"{1 - year} BCE"
