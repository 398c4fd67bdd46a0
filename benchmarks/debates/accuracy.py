"""Measures the reader of debates through the command, on texts that it did not learn from. The articles are
read by the readers of the four folds, so run `make train-authenticity` first.

python -m benchmarks.debates.accuracy
"""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from benchmarks.debates.train import FOLDS, fold
from benchmarks.labelled import read_jsonl
from benchmarks.labelling.debates import ARTICLES, debates
from benchmarks.labelling.parts import Text
from benchmarks.reader.accuracy import claims_from
from benchmarks.scorer import score
from capta.claims import Label, alternatives

_RESAMPLES, _SHOWN = 1000, 0.5
_POSITIONS = ("opinion.creator", "opinion.verdict")


def read(texts: list[Text], profile: object = "authenticity") -> list[dict]:
    claims = claims_from({text.name: text.text for text in texts}, f"--profile={profile}")
    return [claim for claim in claims if claim["status"] != "rejected"]


def public_scores(claims: list[dict]) -> None:
    """Prints each F1 of `score.py debates`, with its 95% interval from resampling the articles."""
    gold, chance = read_jsonl(ARTICLES / "gold.jsonl"), random.Random(0)
    again = [score.debates(chance.choices(gold, k=len(gold)), claims) for _ in range(_RESAMPLES)]
    for name, value in score.debates(gold, claims).items():
        if name.endswith("f1"):
            low, high = np.percentile([scores[name] for scores in again], [2.5, 97.5])
            print(f"{name}: {value:.2f} ({low:.2f} to {high:.2f})")


def is_named(name: str | None, names: str) -> bool:
    return any(score.likeness(name, own) for own in alternatives(names)) if name else not names


def says(claim: dict, label: Label) -> bool:
    """Tells whether a claim has a label's holder, slot and value, and is denied or alleged if the label is."""
    is_wording = label.value == label.quote  # and no term
    return (
        claim["property"] == label.property
        and all((claim["modality"] == side) == (label.modality == side) for side in ("denied", "alleged"))
        and is_named(claim["holder"], label.holder)
        and (claim["value"] == label.value or (is_wording and is_named(claim["value"], label.value)))
    )


def says_of_its_item(claim: dict, label: Label) -> bool:
    return says(claim, label) and is_named(claim["subject"], label.subject)


def by_slot(texts: Iterable[Text], claims: list[dict], agrees: Callable = says) -> dict[str, Counter]:
    """Counts, by slot, the claims that agree with the model-labelled sentences, and the labels that are found."""
    tallies, grouped = defaultdict(Counter), score.by_document(claims)
    for text in texts:
        own = grouped[text.name]
        for claim in own:
            matches = [label for label in text.labels if agrees(claim, label)]
            if not (matches and all(label.optional for label in matches)):
                tallies[claim["property"]].update(claims=1, right=bool(matches))
        required = (label for label in text.labels if not label.optional)
        for label in {
            (one.subject, one.holder, one.property, one.value, one.modality): one for one in required
        }.values():
            tallies[label.property].update(labels=1, found=any(agrees(claim, label) for claim in own))
    return {prop: tally for prop, tally in sorted(tallies.items()) if tally["labels"]}


def show(tallies: dict[str, Counter]) -> None:
    for prop, n in tallies.items():
        print(
            f"  {prop}: {n['right']} of {n['claims']} claims are right; {n['found']} of {n['labels']} labels are found"
        )


def articles() -> None:
    texts = debates("articles-*")
    claims = [claim for profile, held_out in map(fold, range(FOLDS)) for claim in read(held_out, profile)]
    public_scores(claims)
    print("Against the model-labelled sentences, with a confidence of 0.5 or more:")
    show(by_slot(texts, [claim for claim in claims if claim["confidence"] >= _SHOWN]))


def giorgione() -> None:
    texts = debates("test-giorgione")
    claims = [claim for claim in read(texts) if claim["confidence"] >= _SHOWN]
    for title, agrees in (("with the right painting", says_of_its_item), ("whatever the painting", says)):
        print(f"The fourth chapter of Giorgione, {title}:")
        show({prop: n for prop, n in by_slot(texts, claims, agrees).items() if prop in _POSITIONS})


if __name__ == "__main__":
    articles()
    giorgione()
