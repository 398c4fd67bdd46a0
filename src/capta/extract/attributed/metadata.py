"""Step 1, second half: what an item alleges of itself, and what the source gives as established."""

from collections.abc import Iterator
from dataclasses import replace
from math import log

from capta.claims import Modality
from capta.extract.attributed.fillers import FillerFinder
from capta.extract.attributed.holders import Holder, held_lines
from capta.extract.attributed.items import OPENING, Item
from capta.extract.attributed.speakers import Turn
from capta.extract.attributed.terms import term_proposals
from capta.extract.attributed.weighing import Finding, Proposal, Scorer

_PLAUSIBLE = 0.4
_MARKED: tuple[Modality, ...] = ("denied", "reported")


class MetadataFinder:
    def __init__(self, fillers: FillerFinder, scales: Scorer, debated: bool, holders: list[Holder]) -> None:
        self.fillers = fillers
        self.asker = fillers.asker
        self.scales = scales
        self.debated = debated
        self.held = held_lines(holders)
        self.slots = self.asker.profile.beside(self.asker.roles.title)

    def proposals(self, item: Item, number: int) -> list[Proposal]:
        """Of one of the item's sentences. What it is, and what it is about, are said at the start."""
        line, proposals = item.lines[number], list[Proposal]()
        place = {"first sentence": not number, "depth": log(1 + number), "debated": self.debated}
        for prop, slot in self.slots.items():
            opens, cued = number < OPENING, self.fillers.is_cued(prop, line)
            if slot.type == "term":
                turn = Turn.of(replace(line, names=[]))  # the noun in a title counts
                terms = [] if number else term_proposals(self.asker, prop, turn)
                proposals += [replace(one, modality="alleged") for one in terms]
            elif (opens and cued) if slot.described else (opens or cued):
                for one in self.fillers.proposals(prop, line, item.mention):
                    proposals += self._readings(replace(one, signals=one.signals | place))
        return proposals

    def _readings(self, proposal: Proposal) -> Iterator[Proposal]:
        marked = [
            one for one in _MARKED if proposal.span and self.asker.markers.marked(proposal.line, proposal.span, one)
        ]
        if "denied" not in marked:
            yield replace(proposal, head=f"{proposal.property} alleged", modality="alleged")
        yield replace(proposal, head=f"{proposal.property} stated", modality=next(iter(marked), "stated"))

    def values(self, proposals: list[Proposal]) -> list[Finding]:
        # What a holder proposes is not thereby established.
        proposals = [one for one in proposals if one.modality == "alleged" or self.held.get(one.line, 0) < 0.5]
        by_slot = ([one for one in proposals if one.property == prop] for prop in self.slots)
        return [finding for own in by_slot for finding in self.scales.pooled(own, context=self._checked)]

    def _checked(self, best: Proposal) -> dict[str, float]:
        signals = self.fillers.checked(best, self.scales.odds(best), Turn.of(best.line))
        signals |= {"held": self.held.get(best.line, 0), "in the title": best.signals.get("in the title", 0)}
        return {f"alleged, {name}" if best.modality == "alleged" else name: value for name, value in signals.items()}

    def find(self, item: Item, values: list[Finding]) -> Iterator[Finding]:
        """The title, and each plausible value with its likeliest modality."""
        yield replace(item.title, proposals=[replace(item.title.best, modality="alleged")])
        taken: set[tuple[str, object]] = set()
        for finding in values:
            best = finding.best
            marks: set[tuple[str, object]] = {(best.property, best.value.key)}
            if self.slots[best.property].single:
                marks.add((best.property, best.modality == "alleged"))
            if finding.probability >= _PLAUSIBLE and not marks & taken:
                taken |= marks
                yield finding
