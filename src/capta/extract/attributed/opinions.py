"""Step 4: a holder's verdicts. There are several if they change their mind, or judge several items or parts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from capta.claims import Span
from capta.extract.attributed.asking import Asker
from capta.extract.attributed.holders import Holder
from capta.extract.attributed.items import Item
from capta.extract.attributed.sentences import Line
from capta.extract.attributed.speakers import Turn
from capta.extract.attributed.terms import term_proposals
from capta.extract.attributed.weighing import Finding, Proposal, Scorer
from capta.text.phrases import Phrases

_SECOND_THOUGHT = re.compile(r"(?:\bbut|\bthough|\balthough|;|, and|\bbefore) ")
_NEARBY = 30  # characters after such a word, within which one of the profile's `turning` words must stand
_WORDED = 3  # the weight of a sentence that words a verdict
_CLEAR = 0.5  # a verdict that differs from the rest stands alone only if it is this likely


@dataclass(frozen=True, eq=False)
class Opinion:
    holder: Holder
    item: Item
    turns: dict[Turn, float]
    verdicts: list[Finding]  # the likeliest first
    of_a_part: bool = False  # it differs from the holder's verdict on the whole

    @cached_property
    def shares(self) -> dict[Line, float]:
        return {turn.line: share for turn, share in self.turns.items()}

    @cached_property
    def turn_at(self) -> dict[Line, Turn]:
        return {turn.line: turn for turn in self.turns}


class OpinionFinder:
    def __init__(self, asker: Asker, scales: Scorer) -> None:
        self.asker = asker
        self.scales = scales
        self.stance = asker.roles.stance
        self.turning = Phrases.of(asker.roles.turning)
        self.parts = Phrases.of(asker.profile.slots[asker.roles.part].nouns if asker.roles.part else [])

    def proposals(self, turn: Turn, holder: str | None) -> list[Proposal]:
        return term_proposals(self.asker, self.stance, turn, holder, {"unattributed": not holder})

    def find(self, holder: Holder, items: dict[Line, Item]) -> list[Opinion]:
        by_item: dict[Item, dict[Turn, float]] = defaultdict(dict)
        for whole, share in holder.turns.items():
            by_item[items[whole.line]] |= dict.fromkeys(self._halves(whole), share)
        read = self._of_a_holder if holder.speaker else self._of_the_source
        return [opinion for item, turns in by_item.items() for opinion in read(holder, item, turns)]

    def _halves(self, turn: Turn) -> list[Turn]:
        """Of "at first accepted it, but later called it a forgery", or of "accepts it, but not its last clause"."""
        for joint in _SECOND_THOUGHT.finditer(turn.line.text, (turn.span or turn.scope).end, turn.scope.end):
            rest = turn.line.text[joint.end() : turn.scope.end]
            if self.turning.occur_in(rest[:_NEARBY]) or (joint[0] == "but " and self.parts.occur_in(rest)):
                scopes = Span(turn.scope.start, joint.start()), Span(joint.end(), turn.scope.end)
                return [turn._replace(scope=scope, half=True) for scope in scopes]
        return [turn]

    def _of_a_holder(self, holder: Holder, item: Item, turns: dict[Turn, float]) -> list[Opinion]:
        proposals = {turn: self.proposals(turn, holder.name) for turn in turns}
        runs: list[list[Turn]] = []
        for turn in turns:
            text = turn.line.words(turn.scope)
            if not runs or self.turning.occur_in(text) or self.parts.occur_in(text):
                runs.append([])
            runs[-1].append(turn)

        def opinion(own: list[Turn]) -> Opinion:
            return self._opinion(holder, item, {turn: turns[turn] for turn in own}, proposals)

        groups: dict[str, list[Turn]] = defaultdict(list)
        verdicts = [opinion(run).verdicts[0] for run in runs]
        clear = [one.best.value.key if one.probability >= _CLEAR and one.best.span else None for one in verdicts]
        current = next(filter(None, clear), "")
        for run, verdict in zip(runs, clear, strict=True):
            current = verdict or current
            groups[current] += run
        opinions = [opinion(own) for own in groups.values()]
        return opinions[:1] + [replace(one, of_a_part=self._names_a_part(one)) for one in opinions[1:]]

    def _names_a_part(self, opinion: Opinion) -> bool:
        first = next(iter(opinion.turns))
        return self.parts.occur_in(first.line.words(first.scope))

    def _of_the_source(self, holder: Holder, item: Item, turns: dict[Turn, float]) -> Iterator[Opinion]:
        """A source tells of many unnamed people's views, so each verdict that it words is an opinion of its own."""
        proposals = {turn: self.proposals(turn, None) for turn in turns if self.asker.debate.occur_in(turn.line.text)}
        groups: dict[str, dict[Turn, float]] = defaultdict(dict)
        current = None
        for turn, share in turns.items():
            if turn in proposals:
                current = self._opinion(holder, item, {turn: share}, proposals).verdicts[0].best.value.key
            if current:
                groups[current][turn] = share
        return (self._opinion(holder, item, own, proposals) for own in groups.values())

    def _opinion(
        self, holder: Holder, item: Item, turns: dict[Turn, float], proposals: dict[Turn, list[Proposal]]
    ) -> Opinion:
        shares = {turn.line: share for turn, share in turns.items()}
        own = [proposal for turn in turns for proposal in proposals.get(turn, [])]
        context = _together({turn: share for turn, share in turns.items() if turn in proposals}, proposals)
        return Opinion(holder, item, turns, self.scales.pooled(own, shares, lambda _: context))


def _together(turns: dict[Turn, float], proposals: dict[Turn, list[Proposal]]) -> dict[str, float]:
    """The checks' mean scores, in which a sentence that words a verdict counts most, and the verdicts worded."""
    weights = {
        turn: share * (_WORDED if any(one.span for one in proposals[turn]) else 1) for turn, share in turns.items()
    }
    total = sum(weights.values())
    signals: dict[str, float] = defaultdict(float)
    for turn, share in turns.items():
        for name, value in proposals[turn][0].signals.items():
            if name.startswith("check "):
                signals[name] += value * weights[turn] / total
            elif name.startswith(("cue: ", "cue negated: ", "unattributed")):
                signals[name] = max(signals[name], value * share)
    return signals
