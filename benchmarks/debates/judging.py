"""Whether a reading agrees with the labels."""

import sys
from dataclasses import dataclass
from typing import Any

from benchmarks.debates.labels import Debate, Label
from benchmarks.labelled import SHARED
from capta.claims import Mention
from capta.dates import find_dates
from capta.extract.attributed.sentences import Line
from capta.extract.attributed.weighing import Finding, Proposal
from capta.text.folding import fold, words
from capta.text.grammar import FUNCTION_WORDS

sys.path.append(str(SHARED.parent))
import score  # the public data's own scorer

STANCE = score.STANCE
pair_names = score.pair_names
IN_THE_GOLD = ("opinion.verdict", "opinion.creator", "evidence.feature")
DISPUTED = 0.5  # the worth of what our own labels have and the gold lacks; the gold is known to miss some


def same_value(value: Mention, labelled: str) -> bool:
    """Dates are the same if they overlap and are about as precise; words, if most of them are shared."""
    if value.date and value.date.edtf:
        return any(
            found.date.edtf == value.date.edtf or (found.date.overlaps(value.date) and _alike(value.name, labelled))
            for found in find_dates(f"in {fold(labelled).text}")
        ) or words(value.name) == words(labelled)
    if value.term:
        return value.name == labelled
    return any(_alike(name, labelled) for name in (value.name, value.fullest) if name)


def _alike(one: str, other: str) -> bool:
    short, long = sorted((set(words(text)) - FUNCTION_WORDS for text in (one, other)), key=len)
    shared = len(short & long)
    return bool(shared) and shared >= 0.75 * len(short) and len(long) <= 2 * len(short) + 2


def same_title(one: str, other: str) -> bool:
    ours, theirs = (set(words(text)) - FUNCTION_WORDS - {"s"} for text in (one, other))
    return len(ours & theirs) > 0.6 * len(ours | theirs)


@dataclass
class Judge:
    debate: Debate
    who: str | None = None  # as our own labels name the holder
    gold: dict[str, Any] | None = None  # the public gold's record of them

    def labels(self, line: Line, who: str | None = None) -> list[Label]:
        return [label for label in self.debate.at(line.sentence.span) if label.who == (who or self.who)]

    def values(self, line: Line, key: str, who: str | None = None) -> list[str]:
        return [value for label in self.labels(line, who) for value in label.values.get(key, [])]

    def of_an_item(self, proposal: Proposal) -> bool:
        slot = proposal.property.partition(".")[2]
        if slot == "title":
            return any(same_title(proposal.value.name, title) for title in self.debate.titles)
        if slot == "type":
            return [proposal.value.name] == self.debate.all("type")[:1]
        labelled = self.values(proposal.line, slot, "ALLEGED" if proposal.modality == "alleged" else "STATED")
        return any(same_value(proposal.value, value) for value in labelled)

    def of_being_a_holder(self) -> float:
        return 1 if self.gold or self.debate.gold is None else DISPUTED

    def of_a_sentence(self, proposal: Proposal, feature: Proposal | None = None) -> bool:
        """Whether it is held or denied is left to the wording."""
        slot, line = proposal.property.partition(".")[2], proposal.line
        evidence = [one.split("/") for one in self.values(line, "evidence")]
        if slot == "feature":
            return any(proposal.value.name == parts[0] for parts in evidence)
        if feature and slot != "certainty":
            return any(parts[0] == feature.value.name and proposal.value.name in parts[1:] for parts in evidence)
        labelled = self.values(line, slot) + self.values(line, f"not {slot}")
        return any(same_value(proposal.value, value) for value in labelled)

    def of_an_opinion(self, finding: Finding) -> float:
        """The gold decides where it can. It has one stance for each holder, and three kinds of stance."""
        best, slot = finding.best, finding.best.property.partition(".")[2]
        ours = any(map(self.of_a_sentence, finding.proposals))
        if slot == "verdict":
            labelled = {value for one in finding.proposals for value in self.values(one.line, slot)}
            if not self.gold or self.gold["stance"] in map(STANCE.get, labelled):
                return ours and (not self.gold or STANCE[best.value.name] == self.gold["stance"])
            doubts = best.signals.get("cue: suspected forgery")
            default = {"suspicious": "suspected forgery" if doubts else "neutral"}.get(
                stance := self.gold["stance"], stance
            )
            return 1 - DISPUTED if best.value.name == default else DISPUTED * ours / len(labelled or [0])
        if self.gold and slot == "feature":
            return best.value.name in [one["feature"] for one in self.gold["evidence"]]
        if self.gold and slot == "creator" and pair_names([best.value.name], self.gold["creators"]):
            return 1
        if self.gold and slot == "date" and any(same_value(best.value, date) for date in self.gold["dates"]):
            return best.modality != "denied"
        key = f"not {slot}" if best.modality == "denied" else slot
        return (
            ours
            if best.value.term
            else any(same_value(one.value, value) for one in finding.proposals for value in self.values(one.line, key))
        )
