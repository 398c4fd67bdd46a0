"""The one filter beneath every export and query."""

from collections import Counter
from typing import NamedTuple

from capta.claims import Tally


class Audience(NamedTuple):
    """Which claims someone has asked for, beyond the accepted ones that anyone may see."""

    pending: bool = False
    curator: bool = False
    restricted: bool = False

    @property
    def name(self) -> str:
        return "-".join(["accepted", *(field for field, wanted in self._asdict().items() if wanted)])

    def admits(self, claim: Tally) -> bool:
        return claim.status in ("accepted", "pending") and not self.bar(claim)

    def bar(self, claim: Tally) -> str | None:
        """What keeps a claim out, as a field of `Selection`."""
        if claim.restricted and not self.restricted:
            return "restricted"
        if claim.status == "pending" and claim.route == "curator":
            return None if self.curator else "with_curator"
        return "waiting" if claim.status == "pending" and not self.pending else None


class Selection(NamedTuple):
    shown: int = 0
    pending: int = 0  # of those
    waiting: int = 0  # left out because they wait for review
    with_curator: int = 0  # left out because they wait for a curator
    restricted: int = 0  # left out because they are restricted


def select(counts: Counter[Tally], audience: Audience) -> Selection:
    found: Counter[str] = Counter()
    for claim, count in counts.items():
        if claim.status in ("accepted", "pending"):
            found[audience.bar(claim) or "shown"] += count
            found["pending"] += count * (claim.status == "pending" and audience.admits(claim))
    return Selection(**found)
