"""How the claims on one slot of one entity bear on each other."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product

from capta.claims import Claim
from capta.dates import find_dates
from capta.dates.date import hull
from capta.derive.compatibility import Voice, compatible, entails
from capta.derive.independence import independent
from capta.profiles import Namers
from capta.profiles.calibration import BY_HAND

_WORKS = 100  # years; two dates that lie further apart are no start and end, unless one sentence gives both
_ASSERTED = ("stated", "reported")  # a legend or a plan contradicts nothing


@dataclass(frozen=True)
class Bearing:
    rivals: tuple[str, ...] = ()  # one claim for each rival value: an accepted one, if there is one
    confirmed: bool = False
    one_of_several: bool = False  # its own source gives the event other dates too, such as a start and an end


class Dispute:
    def __init__(self, voices: list[Voice], namers: Namers) -> None:
        self.namers = namers
        self.pattern = pattern = namers.profile.patterns[voices[0].claim.pattern]
        self.slot = pattern.slots[voices[0].claim.slot]
        self.is_once = pattern.occurs == "once"
        self.is_a_state = pattern.present and not self.is_once
        self.is_one_spot = voices[0].claim.property in namers.profile.identity.one_spot
        # A long report repeats itself, so one claim speaks for all in its source that say the same.
        self.repeats: dict[tuple[object, ...], list[Voice]] = defaultdict(list)
        self.asserted: dict[str, list[Voice]] = defaultdict(list)
        for voice in sorted(voices, key=lambda voice: (not voice.stands, voice.claim.id)):
            claim = voice.claim
            if not (claim.holder or pattern.held) and claim.modality in (*_ASSERTED, "denied"):
                self.repeats[claim.source, *self._saying(voice)].append(voice)
        # Likewise many sources give one value: values are compared first, and sources only where it matters.
        self.sayings: dict[tuple[object, ...], list[Voice]] = defaultdict(list)
        for first, *_ in self.repeats.values():
            self.sayings[self._saying(first)].append(first)
            self.asserted[first.claim.source] += [] if first.denies else [first]

    def bearings(self) -> dict[str, Bearing]:
        found: dict[str, Bearing] = {}
        for saying, ours in self.sayings.items():
            against = [theirs for theirs in self.sayings.values() if self._clash(ours[0], theirs[0])]
            alike = [theirs for theirs in self.sayings.values() if self._supports(theirs[0], ours[0])]
            for one in ours:
                rivals = (next((o.claim.id for o in theirs if not self._excused(one, o)), None) for theirs in against)
                own = self.asserted[one.claim.source] if self.is_once and self.slot.single else []
                bearing = Bearing(
                    rivals=tuple(sorted(filter(None, rivals))),
                    confirmed=any(_is_witness(other, one) for theirs in alike for other in theirs),
                    one_of_several=not all(compatible(one, other, self.namers) for other in own),
                )
                found |= {voice.claim.id: bearing for voice in self.repeats[one.claim.source, *saying]}
        return found

    def opposing(self, claim: str) -> tuple[list[Voice], list[Voice]]:
        """All that give the claim's value, and all that contradict it."""
        voices = [voice for own in self.repeats.values() for voice in own]
        one = next(voice for voice in voices if voice.claim.id == claim)
        against = [other for other in voices if self._clash(one, other) and not self._excused(one, other)]
        return [other for other in voices if self._saying(other) == self._saying(one)], against

    def _saying(self, voice: Voice) -> tuple[object, ...]:
        return voice.claim.value.key, voice.denies, None if self.is_once else voice.when

    def _clash(self, one: Voice, other: Voice) -> bool:
        if one.denies != other.denies:
            assertion, denial = sorted((one, other), key=lambda voice: voice.denies)
            # "Never restored by the state" denies every restoration; "not in 1912", only that one.
            is_general = not (denial.when or self.is_a_state or find_dates(denial.claim.quote))
            return (is_general or self._same_event(assertion, denial)) and entails(assertion, denial, self.namers)
        takes_one = self.slot.single and (self.is_once or (self.is_a_state and self.slot.type != "date"))
        takes_one |= self.is_one_spot
        return takes_one and not one.denies and self._same_event(one, other) and not compatible(one, other, self.namers)

    def _supports(self, other: Voice, one: Voice) -> bool:
        same_event = self._same_event(one, other) or len(self.pattern.slots) == 1
        return same_event and one.denies == other.denies and entails(other, one, self.namers)

    def _same_event(self, one: Voice, other: Voice) -> bool:
        """Of things that happen many times, only a year picks one out."""
        if self.is_once or self.slot.type == "date":
            return True
        if not (one.when and other.when and one.when.overlaps(other.when)):
            return False
        both = hull([one.when, other.when])
        return both.earliest is not None and both.latest is not None and both.latest - both.earliest <= 1

    def _excused(self, one: Voice, other: Voice) -> bool:
        """Building takes years, and a square lies in a town: sources that share a value may each give a second."""
        if one.claim.source == other.claim.source and _are_apart(one.claim, other.claim):
            return False
        pairs = product(self.asserted[one.claim.source], self.asserted[other.claim.source])
        may_be_several = bool(one.claim.value.date or self.is_one_spot) and one.denies == other.denies
        return may_be_several and any(compatible(a, b, self.namers) for a, b in pairs)


def _are_apart(one: Claim, other: Claim) -> bool:
    """Says whether two dates in one source cannot be taken for a start and an end, as one that a person adds cannot."""
    if not (one.value.date and other.value.date) or one.quote == other.quote or one.occurrence == other.occurrence:
        return False
    is_by_hand = BY_HAND in one.signals or BY_HAND in other.signals
    return is_by_hand or not one.value.date.overlaps(other.value.date, slack=_WORKS)


def _is_witness(other: Voice, one: Voice) -> bool:
    return bool(one.origin and other.origin and independent(one.claim, one.origin, other.claim, other.origin))
