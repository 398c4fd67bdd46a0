"""Decides which claims someone may be shown."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from capta.claims import Record, Role, Standing, Tally


class Audience(NamedTuple):
    """Says which claims a viewer may see. Everyone sees public, accepted claims, and each field adds another sort."""

    pending: bool = False
    curator: bool = False
    restricted: bool = False

    @staticmethod
    def of(role: Role) -> "Audience":
        """Returns what a role may see: everything for a curator, and only what is not withheld for anyone else."""
        return EVERYTHING if role == "curator" else PUBLIC

    @property
    def name(self) -> str:
        return "-".join(["accepted", *(field for field, wanted in self._asdict().items() if wanted)])

    @property
    def sees_all(self) -> bool:
        return self.curator and self.restricted

    def sees(self, standing: Standing) -> bool:
        """Tells whether a claim's words may be shown, whatever its status."""
        route = "curator" if standing.queue == "curator" else standing.route
        return self.bar(Tally(standing.status, route, standing.restricted)) in (None, "waiting")

    def admits(self, claim: Tally | Standing) -> bool:
        """Tells whether a claim belongs in the graph."""
        return claim.is_live and not self.bar(claim)

    def bar(self, claim: Tally | Standing) -> str | None:
        """Returns why a claim is hidden from this viewer ("restricted", "with_curator" or "waiting"), or None."""
        if claim.restricted and not self.restricted:
            return "restricted"
        if claim.route == "curator" and claim.status != "accepted":
            return None if self.curator else "with_curator"
        return "waiting" if claim.status == "pending" and not self.pending else None

    def redacted(self, record: Record) -> Record:
        """Hides a claim's section headings from non-curators if it is in the curator's queue, even once accepted."""
        if self.curator or record.standing.queue != "curator":
            return record
        return record._replace(claim=replace(record.claim, place=replace(record.claim.place, section=()), topic=None))


PUBLIC, EVERYTHING = Audience(pending=True), Audience(pending=True, curator=True, restricted=True)


class Selection(NamedTuple):
    shown: int = 0
    pending: int = 0  # of those
    waiting: int = 0  # left out because they wait for review
    with_curator: int = 0  # left out because they wait for a curator
    restricted: int = 0  # left out because they are restricted


def select(counts: Counter[Tally], audience: Audience) -> Selection:
    found: Counter[str] = Counter()
    for claim, count in counts.items():
        if claim.is_live:
            found[audience.bar(claim) or "shown"] += count
            found["pending"] += count * (claim.status == "pending" and audience.admits(claim))
    return Selection(**found)
