"""Proposals for a slot that takes a vocabulary's terms."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp

import numpy as np

from capta.claims import Mention, Span
from capta.extract.attributed.asking import Asker
from capta.extract.attributed.features import within
from capta.extract.attributed.speakers import Turn
from capta.extract.attributed.weighing import Proposal

_NEARBY = 40  # characters


def term_proposals(
    asker: Asker,
    prop: str,
    turn: Turn,
    holder: str | None = None,
    context: Mapping[str, float] | None = None,
    anchor: Span | None = None,
) -> list[Proposal]:
    """`anchor` is the word that the term would describe, if there is one."""
    profile, line, slot = asker.profile, turn.line, asker.profile.slots[prop]
    name = slot.vocabulary or ""
    cues: dict[str, list[Span]] = defaultdict(list)
    for start, end, term in profile.terms[name].find(line.text):
        if turn.scope.covers(Span(start, end)) and not any(one.span.covers(Span(start, end)) for one in line.names):
            cues[term.label].append(Span(start, end))
    labels = list(dict.fromkeys([*cues, *profile.vocabularies[name].general]))
    if not labels:
        return []

    shared: dict[str, float] = {**within(line, turn.scope), **(context or {}), f"by {turn.how}": 1}
    shared |= {"length": (turn.scope.end - turn.scope.start) / 200, "dates": bool(line.dates)}
    own: dict[str, dict[str, float]] = defaultdict(dict)
    for label, spans in cues.items():
        for span in spans:
            cue = "cue negated" if asker.markers.marked(line, span, "denied") else "cue"
            nearness = exp(-abs(span.start - (anchor or turn.span or turn.scope).start) / _NEARBY)
            shared[f"{cue}: {label}"] = own[label][cue] = 1
            own[label]["cue nearby"] = max(own[label].get("cue nearby", 0), nearness)
        own[label] |= {"cues": min(len(spans) - 1, 2), "cue first": label == labels[0]}
        own[label]["cue is the term"] = any(line.words(span).lower() in label.split() for span in spans)
    for number, scores in enumerate(asker.checked(slot, turn, holder), 1):
        for label, score in scores.items():
            shared[f"check {number}: {label}"] = score
            own[label]["chosen"] = own[label].get("chosen", 0) + exp(score) / sum(map(exp, scores.values()))

    vector = np.zeros(0, np.float32) if slot.checks else asker.ask(line).gist  # it adds nothing to the checks
    return [
        Proposal(
            prop, f"{prop} {label}", line, Mention(label, term=profile.term(name, label).iri),
            shared | own[label], vector, span=next(iter(cues.get(label, [])), None),
        )
        for label in labels
    ]  # fmt: skip
