"""Checks the words around each claim for signs that its value was cut short, such as "1850" out of "1850 or later"."""

from collections.abc import Sequence

from capta.claims import Claim, Passage, digest
from capta.profiles import Namers, Profile
from capta.validate.dates import with_whole_date
from capta.validate.events import KnownEvents
from capta.validate.names import with_whole_names
from capta.validate.namesakes import Namesakes
from capta.validate.words_around import WordsAround

_GUARDS = 3  # raise it with any change to what the guards do: ingesting again then applies them


def edition(profile: Profile) -> str:
    """Returns a hash that changes when the version of this module's checks, or the profile's `events` list, changes."""
    return digest(_GUARDS, {name: event.model_dump() for name, event in profile.events.items()})[:8]


class Guards:
    """Checks the words around each claim of one document. The result does not depend on the order of the passages."""

    def __init__(self, passages: Sequence[Passage], namers: Namers) -> None:
        self.passages, self.namers = passages, namers
        self.events = KnownEvents(passages, namers.profile)
        self.namesakes = Namesakes(passages, namers)

    def applied(self, claims: list[Claim]) -> list[Claim]:
        """Checks one passage's claims for cut-off or ambiguous dates and names. Of duplicates, it keeps the surest."""
        guarded = [self._guarded(claim) for claim in claims]
        if guarded == claims:
            return claims
        surest = {claim.id: claim for claim in sorted(guarded, key=self.namers.profile.prior)}
        return [claim for claim in guarded if surest[claim.id] is claim]

    def _guarded(self, claim: Claim) -> Claim:
        around = WordsAround.of(claim, self.passages[claim.passage])
        if claim.fault or not around:
            return claim
        claim = with_whole_date(claim, around, self.namers.profile)
        claim = self.events.in_both_eras(claim, around)
        claim = with_whole_names(claim, around, self.namers)
        return self.namesakes.told_apart(claim)
