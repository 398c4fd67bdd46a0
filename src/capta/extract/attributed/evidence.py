"""Step 5: the grounds of an opinion, and how each was judged."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from capta.extract.attributed.asking import Asker
from capta.extract.attributed.features import around
from capta.extract.attributed.opinions import Opinion
from capta.extract.attributed.speakers import Turn
from capta.extract.attributed.terms import term_proposals
from capta.extract.attributed.weighing import Finding, Proposal, Scorer

_PLAUSIBLE = 0.2


class Evidence(NamedTuple):
    grounds: Finding
    qualities: list[Finding]


class EvidenceFinder:
    def __init__(self, asker: Asker, scales: Scorer) -> None:
        self.asker = asker
        self.scales = scales
        self.prop = asker.roles.grounds
        self.qualities = asker.profile.beside(self.prop)

    def proposals(self, turn: Turn) -> list[Proposal]:
        return term_proposals(self.asker, self.prop, turn)

    def grounds(self, opinion: Opinion) -> list[Finding]:
        proposals = [proposal for turn in opinion.turns for proposal in self.proposals(turn)]
        length = sum(turn.scope.end - turn.scope.start for turn in opinion.turns)
        shares = opinion.shares
        worded = {
            one.value.key: shares[one.line] for one in sorted(proposals, key=lambda one: shares[one.line]) if one.span
        }
        context = {
            "length": log(length / 200),
            "others worded": min(len(worded), 3),
            "unattributed": not opinion.holder.speaker,
        }
        return self.scales.pooled(proposals, shares, lambda best: context | {"worded": worded.get(best.value.key, 0)})

    def quality(self, prop: str, turn: Turn, grounds: Proposal, verdict: str) -> list[Finding]:
        negated = bool(grounds.span and self.asker.markers.marked(grounds.line, grounds.span, "denied"))
        context: dict[str, float] = {f"of {grounds.value.name}": 1, f"for {verdict}": 1, "grounds negated": negated}
        context |= around(grounds.line, grounds.span) if grounds.span else {}
        return self.scales.pooled(term_proposals(self.asker, prop, turn, context=context, anchor=grounds.span))

    def find(self, opinion: Opinion) -> Iterator[Evidence]:
        verdict = opinion.verdicts[0].best.value.name
        for grounds in self.grounds(opinion):
            if grounds.probability >= _PLAUSIBLE:
                turn = opinion.turn_at[grounds.best.line]
                likeliest = (
                    one for prop in self.qualities for one in self.quality(prop, turn, grounds.best, verdict)[:1]
                )
                yield Evidence(grounds, [one for one in likeliest if one.probability >= _PLAUSIBLE])
