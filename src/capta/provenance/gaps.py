"""Works out the years in which each owner is documented, and the gaps between them."""

from typing import NamedTuple

from capta.claims import Record
from capta.dates import UNSURE, Date
from capta.provenance.acquisitions import has_any
from capta.provenance.chains import Chain
from capta.provenance.steps import Step
from capta.text.folding import key

_NOW = 10**6  # a year after every other
_ESTATE = 1  # years that may pass between an owner's death and the next owner's receiving the object


class Gap(NamedTuple):
    """Holds a time in which no owner is documented. It includes part of its first and of its last year."""

    start: int | None  # None if it reaches back to the object's making, which is not dated
    end: int | None  # None if it lasts until now

    def overlaps(self, start: int, end: int) -> bool:
        return Date(self.start, self.end).overlaps(Date(start, end))


class _Bound(NamedTuple):
    year: int
    is_exact: bool  # the object changed hands in that year, which "by 1946" does not say
    is_held: bool  # the owner had it in that year, which "before 1946" and "in the 1940s" do not say


class Timeline:
    """Finds a chain's gaps. It relies on claims that are neither hedged nor disputed, and on pending ones only if
    `unchecked` is true."""

    def __init__(self, chain: Chain, unchecked: bool = True) -> None:
        self.chain, self.rules, self.unchecked = chain, chain.rules, unchecked
        self._ids = {record.claim.id for record in chain.records}
        self.years = {step: years for at, step in enumerate(chain.steps) if (years := self._years(at))}

    def gaps(self) -> dict[Step | None, Gap]:
        """Returns the gaps in order, each by the step that it follows. A gap before all the steps has None."""
        gaps: dict[Step | None, Gap] = {}
        reached, last = self._made(), None
        for step, (start, end) in sorted(self.years.items(), key=lambda item: item[1]):
            if reached is None or start > reached:
                gaps[last] = Gap(reached, start)
            if reached is None or end >= reached:
                reached, last = end, step
        return gaps if reached == _NOW else gaps | {last: Gap(reached, None)}

    def is_disputed(self, record: Record) -> bool:
        """Tells whether a claim has a rival. One that the viewer may not see does not count, lest it be betrayed."""
        return not self._ids.isdisjoint(record.standing.rivals)

    def is_present(self, step: Step) -> bool:
        """Tells whether a step's owner is taken to have the object still."""
        return step in self.years and self.years[step][1] == _NOW

    def overlaps(self, step: Step) -> bool:
        """Tells whether a step's years and another's share more than a year of handing over."""
        start, end = self.years.get(step, (_NOW, _NOW))
        return any(other is not step and first < end and start < last for other, (first, last) in self.years.items())

    def _counts(self, record: Record | None) -> bool:
        if not record or record.claim.modality != "stated" or record.claim.qualifier or record.claim.holder:
            return False
        is_unsure = record.claim.value.date and record.claim.value.date.doubt == UNSURE
        return (self.unchecked or record.standing.status == "accepted") and not (is_unsure or self.is_disputed(record))

    def _owners(self, step: Step) -> list[Record]:
        named = (acquisition.owner for acquisition in step.acquisitions if acquisition.is_named)
        return [owner for owner in named if owner and self._counts(owner)]

    def _years(self, at: int) -> tuple[int, int] | None:
        """Returns the first and the last year in which a step's owner is documented to have had the object."""
        steps = self.chain.steps
        step = steps[at]
        if not self._owners(step):
            return None
        start, end = self._start(step), self._end(step)
        if self._is_tied(step) and not start and (handed := self._end(steps[at - 1])) and handed.is_exact:
            start = handed
        if steps[at + 1 :] and self._is_tied(steps[at + 1]) and (handed := self._start(steps[at + 1])):
            is_open = not end or not end.is_exact or 0 < handed.year - end.year <= _ESTATE
            if handed.is_exact and is_open:
                start, end = start or (end if end and end.is_held else None), handed
        if step is steps[-1] and start and not end and self._keeps(step):
            return start.year, _NOW
        if start and end and start.year <= end.year:
            return start.year, end.year
        return next(((bound.year, bound.year) for bound in (start, end) if bound and bound.is_held), None)

    def _start(self, step: Step) -> _Bound | None:
        return min(self._bounds(step, is_start=True), default=None)

    def _end(self, step: Step) -> _Bound | None:
        return max(self._bounds(step, is_start=False), default=None)

    def _bounds(self, step: Step, is_start: bool) -> list[_Bound]:
        """Returns the latest year at which each of a step's starts may lie, or the earliest for each of its ends."""
        bounds = []
        for acquisition in step.acquisitions:
            dated = acquisition.start if is_start else acquisition.end
            if not (dated and dated.date and self._counts(dated.record) and self._counts(acquisition.owner)):
                continue
            is_a_year = dated.date.earliest == dated.date.latest
            if (year := dated.date.latest if is_start else dated.date.earliest) is not None:
                bounds.append(_Bound(year, is_a_year and not has_any(dated.wording, self.rules.bounds), is_a_year))
        return bounds

    def _is_tied(self, step: Step) -> bool:
        transfer = self.chain.transfers.get(step)
        return bool(transfer and all(map(self._counts, transfer.records)))

    def _keeps(self, step: Step) -> bool:
        """Tells whether a last owner is an institution, or is said to keep the object now."""
        if any(acquisition.end for acquisition in step.acquisitions):
            return False
        keepers = [record for record in self.chain.records if record.claim.property == self.rules.keeper]
        names = {key(keeper.claim.value.name) for keeper in keepers if self._counts(keeper)}
        owners = [owner.claim for owner in self._owners(step)]
        if any(key(owner.value.name) in names for owner in owners):
            return True
        return any(has_any(owner.value.name, self.rules.institutions) and not owner.role for owner in owners)

    def _made(self) -> int | None:
        """Returns the earliest year in which the object may have been made, unless it had an owner before that."""
        claims = [record for record in self.chain.records if record.claim.property == self.rules.made]
        dates = [record.claim.value.date for record in claims if record.claim.modality in ("stated", "reported")]
        years = [date.earliest for date in dates if date and date.earliest is not None]
        usable = (record.claim for record in claims if self.unchecked or record.standing.status == "accepted")
        if len(years) < len(dates) or not (years and any(claim.modality == "stated" for claim in usable)):
            return None
        return None if any(start < min(years) for start, _ in self.years.values()) else min(years)
