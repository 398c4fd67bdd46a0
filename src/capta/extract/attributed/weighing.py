"""Two weighings: of what one sentence may say, and then of all that a speaker's sentences say together."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from math import log

import numpy as np

from capta.claims import Mention, Modality, Span
from capta.extract.attributed.sentences import Line
from capta.models import Floats
from capta.profiles import Profile
from capta.profiles.calibration import Weights, probability_of

_UNFITTED = Weights(
    bias=-1, signals={"answer": 1, "share": 2, "cue": 2, "cue negated": -1, "chosen": 2, "says that": 2, "plain": 2}
)


@dataclass(frozen=True, eq=False)
class Proposal:
    """One thing that one sentence may say."""

    property: str
    head: str  # whose weights judge it: the property, with its term or its modality
    line: Line
    value: Mention
    signals: dict[str, float]
    vector: Floats = field(default_factory=lambda: np.zeros(0, np.float32))
    span: Span | None = None
    modality: Modality = "stated"


@dataclass(frozen=True, eq=False)
class Finding:
    """One thing that a speaker may say, in all the sentences that propose it."""

    proposals: list[Proposal]  # the most telling first
    signals: dict[str, float]
    probability: float

    @property
    def best(self) -> Proposal:
        return self.proposals[0]


class Scorer:
    def __init__(self, profile: Profile, engine: str) -> None:
        self.profile = profile
        self.engine = engine
        self._screen = profile.screen.get(profile.fitted_for(engine), {})
        self._vectors = {head: np.array(weights.vector, np.float32) for head, weights in self._screen.items()}

    def odds(self, proposal: Proposal) -> float:
        odds = self._screen.get(proposal.head, _UNFITTED).log_odds(proposal.signals)
        vector = self._vectors.get(proposal.head, ())
        return odds + float((vector * proposal.vector).sum()) if len(vector) else odds

    def finding(self, proposals: list[Proposal], signals: Mapping[str, float]) -> Finding:
        # Rounded first: a stored claim must give the very chance that it was chosen by.
        rounded = {name: round(float(value), 3) for name, value in signals.items() if value}
        return Finding(proposals, rounded, self.profile.estimate(self.engine, proposals[0].property, rounded))

    def pooled(
        self,
        proposals: Iterable[Proposal],
        shares: Mapping[Line, float] | None = None,
        context: Callable[[Proposal], Mapping[str, float]] = lambda _: {},
    ) -> list[Finding]:
        """One slot's values, the likeliest first. `shares` has the chance that each sentence is the speaker's."""
        groups: dict[tuple[str, Modality], list[tuple[float, float, Proposal]]] = defaultdict(list)
        for proposal in proposals:
            share = shares[proposal.line] if shares else 1
            groups[proposal.value.key, proposal.modality].append((probability_of(self.odds(proposal)), share, proposal))
        tops = {key: max(own * share for own, share, _ in group) for key, group in groups.items()}
        leaders = sorted(tops, key=lambda key: -tops[key])[:3]
        findings = []
        for key, group in groups.items():
            group.sort(key=lambda one: -one[0] * one[1])
            best = group[0][2]
            mean = sum(own * share for own, share, _ in group) / sum(share for _, share, _ in group)
            signals = {
                "screen": log_odds(tops[key]) / 2,
                "best": tops[key],
                "mean": log_odds(mean) / 2,
                "second": group[1][0] * group[1][1] if len(group) > 1 else 0,
                "rival": next((tops[other] for other in leaders if other[0] != key[0]), 0),
                "other modality": next((tops[other] for other in leaders if other[0] == key[0] and other != key), 0),
                best.head.removeprefix(best.property).strip() or best.modality: 1,
            }
            for name, value in context(best).items():
                signals |= {name: value, f"{best.value.name}, {name}": value} if best.value.term else {name: value}
            findings.append(self.finding([one[2] for one in group], signals))
        return sorted(findings, key=lambda finding: -finding.probability)


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return log(probability / (1 - probability))
