"""Finds which claims on one slot of one entity contradict or confirm each other."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import product

from capta.claims import Claim
from capta.dates import find_dates
from capta.dates.date import hull
from capta.derive.compatibility import Voice, compatible, entails, figures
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
            # "A follower of Rubens" neither confirms nor contradicts what is said of Rubens.
            if not (claim.holder or pattern.held or claim.qualifier) and claim.modality in (*_ASSERTED, "denied"):
                self.repeats[claim.source, *self._saying(voice)].append(voice)
        # Likewise many sources give one value: values are compared first, and sources only where it matters.
        self.sayings: dict[tuple[object, ...], list[Voice]] = defaultdict(list)
        for first, *_ in self.repeats.values():
            self.sayings[self._saying(first)].append(first)
            self.asserted[first.claim.source] += [] if first.denies else [first]

    def bearings(self) -> dict[str, Bearing]:
        by_claim: dict[str, Bearing] = {}
        for saying, ours in self.sayings.items():
            against = [theirs for theirs in self.sayings.values() if self._clash(ours[0], theirs[0])]
            alike = [theirs for theirs in self.sayings.values() if self._supports(theirs[0], ours[0])]
            for voice in ours:
                rivals = (next((v.claim.id for v in theirs if not self._excused(voice, v)), None) for theirs in against)
                same_source = self.asserted[voice.claim.source] if self.is_once and self.slot.single else []
                bearing = Bearing(
                    rivals=tuple(sorted(filter(None, rivals))),
                    confirmed=any(_is_witness(other, voice) for theirs in alike for other in theirs),
                    one_of_several=not all(compatible(voice, other, self.namers) for other in same_source),
                )
                by_claim |= {voice.claim.id: bearing for voice in self.repeats[voice.claim.source, *saying]}
        return by_claim

    def opposing(self, claim: str) -> tuple[list[Voice], list[Voice]]:
        """Returns the claims and imported triples that give the same value as a claim, and those that contradict it."""
        voices = [voice for repeats in self.repeats.values() for voice in repeats]
        ours = next(voice for voice in voices if voice.claim.id == claim)
        against = [other for other in voices if self._clash(ours, other) and not self._excused(ours, other)]
        return [other for other in voices if self._saying(other) == self._saying(ours)], against

    def _saying(self, voice: Voice) -> tuple[object, ...]:
        value = voice.claim.value
        return value.key, figures(value), voice.claim.role, voice.denies, None if self.is_once else voice.when

    def _clash(self, first: Voice, second: Voice) -> bool:
        if first.denies != second.denies:
            assertion, denial = sorted((first, second), key=lambda voice: voice.denies)
            # "Never restored by the state" denies every restoration; "not in 1912", only that one.
            is_general = not (denial.when or self.is_a_state or find_dates(denial.claim.quote))
            return (is_general or self._same_event(assertion, denial)) and self._implies(assertion, denial)
        takes_one = self.slot.single and (self.is_once or (self.is_a_state and self.slot.type != "date"))
        takes_one |= self.is_one_spot
        may_clash = takes_one and not first.denies and self._same_event(first, second)
        return may_clash and not compatible(first, second, self.namers)

    def _supports(self, witness: Voice, voice: Voice) -> bool:
        same_event = self._same_event(voice, witness) or len(self.pattern.slots) == 1
        return same_event and voice.denies == witness.denies and self._implies(witness, voice)

    def _implies(self, first: Voice, second: Voice) -> bool:
        """Tells whether the first value implies the second. "Wren (architect)" implies "Wren", but not the reverse."""
        return second.claim.role in (None, first.claim.role) and entails(first, second, self.namers)

    def _same_event(self, first: Voice, second: Voice) -> bool:
        """Tells whether two claims are about one event. If it can recur, like a repair, they must date it alike."""
        if self.is_once or self.slot.type == "date":
            return True
        if not (first.when and second.when and first.when.overlaps(second.when)):
            return False
        both = hull([first.when, second.when])
        return both.earliest is not None and both.latest is not None and both.latest - both.earliest <= 1

    def _excused(self, first: Voice, second: Voice) -> bool:
        """Tells whether two clashing dates or places are no conflict, because their sources agree on another value. For
        example, one source gives 1630 and 1637, as a start and an end, and the other gives only 1637."""
        if first.claim.source == second.claim.source and _are_apart(first.claim, second.claim):
            return False
        pairs = product(self.asserted[first.claim.source], self.asserted[second.claim.source])
        may_be_several = bool(first.claim.value.date or self.is_one_spot) and first.denies == second.denies
        return may_be_several and any(compatible(a, b, self.namers) for a, b in pairs)


def _are_apart(first: Claim, second: Claim) -> bool:
    """Tells whether two dates in one source cannot be the start and end of one event. That is so if they are over a
    century apart or a person added either, unless they share a quote or an event."""
    is_together = first.quote == second.quote or first.occurrence == second.occurrence
    if is_together or not (first.value.date and second.value.date):
        return False
    is_by_hand = BY_HAND in first.signals or BY_HAND in second.signals
    return is_by_hand or not first.value.date.overlaps(second.value.date, slack=_WORKS)


def _is_witness(other: Voice, voice: Voice) -> bool:
    return bool(voice.origin and other.origin and independent(voice.claim, voice.origin, other.claim, other.origin))
