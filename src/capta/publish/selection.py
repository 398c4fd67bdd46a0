"""The one filter beneath every export and query."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Selection:
    pending: bool
    curator: bool
    shown: int = 0
    waiting: int = 0  # left out because they wait for review
    with_curator: int = 0  # left out because they wait for a curator

    def admits(self, status: str, route: str) -> bool:
        return status == "accepted" or (status == "pending" and (self.curator if route == "curator" else self.pending))


def select(counts: dict[tuple[str, str], int], pending: bool, curator: bool) -> Selection:
    """`counts` has the number of claims for each status and route."""
    admits = Selection(pending, curator).admits
    left_out = {route: n for (status, route), n in counts.items() if status == "pending" and not admits(status, route)}
    with_curator = left_out.pop("curator", 0)
    shown = sum(count for standing, count in counts.items() if admits(*standing))
    return Selection(pending, curator, shown, sum(left_out.values()), with_curator)
