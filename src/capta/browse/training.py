"""Tells when a project has enough reviews to train a reader on them."""

from typing import NamedTuple

from capta.profiles import SHIPPED
from capta.review import ReviewPart

_LATEST = 5000  # decisions are counted, so that the page stays quick in a large project


class Reviews(NamedTuple):
    claims: int
    sources: int


class Trainable(NamedTuple):
    profile: str
    reviewed: Reviews
    needed: Reviews = Reviews(80, 10)  # about the first point of the learning curve in docs/measurements.md

    @property
    def is_enough(self) -> bool:
        return self.reviewed.claims >= self.needed.claims and self.reviewed.sources >= self.needed.sources


class TrainingAdvice(ReviewPart):
    def trainable(self) -> list[Trainable]:
        """Returns each of the user's own profiles that has reviews on slots which its reader has not learnt."""
        with self.refresher.fresh():
            own = (profile for profile in self.refresher.profiles.in_use() if profile.location not in SHIPPED)
            counts = {
                profile.name: self.ledger.decisions.verdicts_on(profile.name, untrained, _LATEST)
                for profile in own
                if (untrained := profile.learnable - profile.trained)
            }
        return [Trainable(name, Reviews(*count)) for name, count in counts.items() if any(count)]
