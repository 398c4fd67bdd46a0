"""Step 6: what a holder proposes or rejects, and the other slots of an opinion, such as when it was given."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from capta.claims import Mention
from capta.extract.attributed.fillers import FillerFinder
from capta.extract.attributed.holders import Holder
from capta.extract.attributed.opinions import Opinion
from capta.extract.attributed.speakers import Speaker, Turn
from capta.extract.attributed.terms import term_proposals
from capta.extract.attributed.weighing import Finding, Proposal, Scorer

_PLAUSIBLE = 0.25


class HypothesisFinder:
    def __init__(self, fillers: FillerFinder, scales: Scorer, metadata: list[Finding], holders: list[Holder]) -> None:
        self.fillers = fillers
        self.asker = fillers.asker
        self.scales = scales
        slots = self.asker.profile.beside(self.asker.roles.stance)
        self.slots = {prop: slot for prop, slot in slots.items() if slot.type != "entry"}
        self._holders = {holder.speaker.mention.key for holder in holders if holder.speaker}
        self._known: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
        for finding in metadata:
            best, modality = finding.best, "alleged" if finding.best.modality == "alleged" else "established"
            known = self._known[self.asker.profile.slots[best.property].proposition, best.value.key]
            known[modality] = max(known.get(modality, 0), finding.signals.get("best", 0))

    def proposals(self, prop: str, turn: Turn, speaker: Speaker | None, item: Mention) -> Iterator[Proposal]:
        line, slot = turn.line, self.slots[prop]
        if slot.type == "term":
            yield from term_proposals(self.asker, prop, turn)
            return
        for one in self.fillers.proposals(prop, line, item):
            assert one.span
            if turn.half and not turn.scope.overlaps(one.span):
                continue
            own = turn.span or turn.scope
            signals = {
                "the holder": bool(speaker) and self.fillers.named[line].get(one.span) is speaker,
                "before the holder": one.span.start < own.start,
                "distance": min(abs(one.span.start - own.start) / 100, 2),
                "another's clause": not turn.scope.overlaps(one.span),
                f"by {turn.how}": 1,
            }
            # Only a proposition can be denied: "not in 1440 but in 1441" is no view on the item.
            denied = slot.proposition and self.asker.markers.marked(line, one.span, "denied")
            yield replace(one, signals=one.signals | signals, modality="denied" if denied else "stated")

    def values(self, prop: str, opinion: Opinion) -> list[Finding]:
        speaker, item = opinion.holder.speaker, opinion.item.mention
        proposals = (one for turn in opinion.turns for one in self.proposals(prop, turn, speaker, item))
        verdict = opinion.verdicts[0].best.value.name

        def context(best: Proposal) -> dict[str, float]:
            """Whoever calls it a forgery, and names the known forger, likely takes them for its maker."""
            known = self._known[self.slots[prop].proposition, best.value.key]
            turn = opinion.turn_at[best.line]
            signals = self.fillers.checked(best, self.scales.odds(best), turn, opinion.holder.name)
            for modality, chance in known.items():
                signals |= {modality: chance, f"{verdict}, {modality}": chance}
            signals["unattributed"] = 3 * (not speaker)
            signals["another holder"] = best.value.key in self._holders and not best.signals.get("the holder")
            return signals | {name: best.signals.get(name, 0) for name in ("mentions", "the holder", "described")}

        return self.scales.pooled(proposals, opinion.shares, context)

    def find(self, opinion: Opinion) -> Iterator[Finding]:
        """Words fill one slot: a year is that of the forging or that of the opinion, and not both."""
        taken: set[object] = set()
        findings = [finding for prop in self.slots for finding in self.values(prop, opinion)]
        for finding in sorted(findings, key=lambda finding: -finding.probability):
            best = finding.best
            marks = {(best.line, best.span), *([best.property] if self.slots[best.property].single else [])}
            needed = opinion.of_a_part and best.property == self.asker.roles.part
            if (needed or finding.probability >= _PLAUSIBLE) and not marks & taken:
                taken |= marks
                yield finding
