"""Step 2: who gives a view, as opposed to those who are merely mentioned."""

from dataclasses import dataclass
from math import log

import numpy as np

from capta.claims import Mention
from capta.extract.attributed.asking import Asker
from capta.extract.attributed.features import around, repute, within
from capta.extract.attributed.sentences import Line
from capta.extract.attributed.speakers import Speaker, Turn
from capta.extract.attributed.weighing import Finding, Proposal, Scorer, log_odds
from capta.profiles.calibration import probability_of
from capta.text.folding import words

HOLDER, SOURCE = "holder", "source"  # the names of their weights
LIKELY = 0.5  # below this, a name is not taken for a holder
_PROMISING = 0.1  # a sentence less likely than this to give a view is not worth a check
_THEIRS = 0.15  # for a sentence to be read as a holder's
_THE_SOURCES = 0.4  # and as the source's own view
_CHECKED = 2  # sentences for each name


@dataclass(frozen=True, eq=False)
class Holder:
    speaker: Speaker | None  # None for the source's own voice, and for people that it does not name
    probability: float
    turns: dict[Turn, float]  # in the document's order, with the chance that each gives their view

    @property
    def name(self) -> str | None:
        return self.speaker.mention.name if self.speaker else None


class HolderFinder:
    def __init__(self, asker: Asker, scales: Scorer) -> None:
        self.asker = asker
        self.scales = scales

    def proposals(self, speaker: Speaker) -> dict[Turn, Proposal]:
        """That a sentence gives the speaker's view."""
        return {turn: self._proposal(speaker, turn) for turn in speaker.turns}

    def _proposal(self, speaker: Speaker, turn: Turn) -> Proposal:
        line, span = turn.line, turn.span and turn.line.listing(turn.span)
        asked = self.asker.ask(line)
        scores, vector = asked.spans[span] if span else ({}, asked.gist)
        signals = {**scores, **within(line, turn.scope), f"by {turn.how}": 1, "personal": speaker.personal}
        signals |= {"one name": len(speaker.parts) == 1, "listed": span != turn.span, **repute(speaker)}
        signals |= around(line, span) if span else {}
        if turn.lead:
            signals["introduced"] = turn.lead.text.endswith(":") or turn.lead.text.count('"') % 2 == 1
            signals |= {f"lead {name}": value for name, value in within(turn.lead, turn.lead.whole).items()}
        return Proposal(HOLDER, HOLDER, line, speaker.mention, signals, np.concatenate([vector, asked.gist]), span)

    def examine(self, speaker: Speaker, item: Mention, crowd: int) -> Finding:
        """`crowd` is the number of names in the document."""
        proposals = self.proposals(speaker)
        chances = {turn: probability_of(self.scales.odds(proposal)) for turn, proposal in proposals.items()}
        ranked = sorted(chances, key=lambda turn: (turn.how == "onward", -chances[turn]))
        top = chances[ranked[0]]
        checks = [
            self._check(turn, speaker)
            for turn in ranked[:_CHECKED]
            if chances[turn] >= _PROMISING and turn.how != "onward"
        ]
        named = [chances[turn] for turn in ranked if turn.how == "name"] or [0]
        signals = {
            "screen": log_odds(top) / 2,
            "first": log_odds(chances[speaker.turns[0]]) / 2,
            "mean": log_odds(sum(named) / len(named)) / 2,
            "further": min(sum(chances.values()) - top, 3) / 2,
            "check": max(checks, default=0),
            "unchecked": not checks,
            "mentions": log(len(named)),
            "crowd": log(crowd),
            "personal": speaker.personal,
            "one name": len(speaker.parts) == 1,
            "in the title": speaker.parts[-1] in words(item.name),
        }
        signals["debated"] = any(self.asker.debate.occur_in(turn.line.words(turn.scope)) for turn in ranked[:_CHECKED])
        return self.scales.finding([proposals[turn] for turn in ranked], signals)

    def _check(self, turn: Turn, speaker: Speaker) -> float:
        yes, no = self.asker.engine.choose(
            self.asker.prompt(turn, speaker.mention.name, self.asker.roles.check), ["yes", "no"]
        )
        return yes - no

    def chances(self, speaker: Speaker) -> dict[Turn, float]:
        return {turn: probability_of(self.scales.odds(proposal)) for turn, proposal in self.proposals(speaker).items()}

    def holder(self, speaker: Speaker, likelihood: float) -> Holder:
        chances = self.chances(speaker)
        least = min(_THEIRS, max(value for turn, value in chances.items() if turn.how != "onward"))
        return Holder(speaker, likelihood, {turn: value for turn, value in chances.items() if value >= least})

    def unattributed(self, line: Line) -> Proposal:
        """That a sentence gives a view in the source's own voice."""
        signals = within(line, line.whole) | {"names": min(len(line.names), 3) / 3}
        return Proposal(SOURCE, SOURCE, line, Mention(""), signals, self.asker.ask(line).gist)

    def source(self, lines: list[Line], speakers: list[Speaker]) -> Holder:
        """A sentence that seems to give a named view is not the source's, even if that name was not taken."""
        taken = {turn.line for one in speakers for turn, value in self.chances(one).items() if value > _THE_SOURCES}
        chances = {
            line: probability_of(self.scales.odds(self.unattributed(line))) for line in lines if line not in taken
        }
        return Holder(None, 1, {Turn.of(line): value for line, value in chances.items() if value >= _THE_SOURCES})


def held_lines(holders: list[Holder]) -> dict[Line, float]:
    """The chance that a sentence gives some named holder's view."""
    held: dict[Line, float] = {}
    for holder in holders:
        for turn, share in holder.turns.items() if holder.speaker else []:
            held[turn.line] = max(held.get(turn.line, 0), share)
    return held
