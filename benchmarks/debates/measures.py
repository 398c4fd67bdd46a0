"""Figures for each step, and for all of them together."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from benchmarks.debates.examples import Sample
from benchmarks.debates.judging import STANCE, pair_names, same_title, same_value, score
from benchmarks.debates.labels import Debate
from capta.claims import Claim, Record
from capta.learn.safety import Trial
from capta.publish import row_of

Results = dict[Sample, list[Record]]
RESAMPLES = 1000
_ALLEGED = ("title", "creator", "date", "place")


def standing(records: list[Record]) -> list[Claim]:
    return [record.claim for record in records if record.standing.status != "rejected"]


def intervals(measure: Callable[[list], dict[str, float]], documents: list) -> dict[str, str]:
    """Each figure with its 95% interval, from resampling the documents."""
    chooser = random.Random(0)
    again = [measure(chooser.choices(documents, k=len(documents))) for _ in range(RESAMPLES)]
    return {
        name: "{:.3f} ({:.2f} to {:.2f})".format(value, *np.percentile([one[name] for one in again], [2.5, 97.5]))
        for name, value in measure(documents).items()
    }


def public_scores(results: Results) -> dict[str, str]:
    rows = [row_of(record, "") for records in results.values() for record in records]
    rows = [row for row in rows if row["holder"]]
    gold = [{"id": sample.debate.id, "holders": sample.debate.gold} for sample in results]
    return intervals(lambda some: {k: v for k, v in score.debates(some, rows).items() if k.endswith("f1")}, gold)


def f1s(tallies: Iterable[Counter]) -> dict[str, float]:
    """A tally counts (name, outcome), where the outcome is found, missed or wrong."""
    total = sum(tallies, Counter())
    return defaultdict(float) | {
        name: 2 * total[name, "found"] / (2 * total[name, "found"] + total[name, "missed"] + total[name, "wrong"])
        for name in sorted({name for name, _ in total})
    }


def _tally(name: str, claims: list[Claim], wanted: list, says: Callable, optional: Iterable = ()) -> Counter:
    tally = Counter((name, "found" if any(says(claim, one) for claim in claims) else "missed") for one in wanted)
    wrong = {claim.value.key for claim in claims if not any(says(claim, one) for one in (*wanted, *optional))}
    return tally + Counter({(name, "wrong"): len(wrong)})


def alleged(debate: Debate, claims: list[Claim]) -> Counter:
    """Every alleged title, creator, date and place that is claimed, on whichever item."""

    def says(claim: Claim, wordings: list[str]) -> bool:
        if claim.slot == "title":
            return any(same_title(claim.value.name, wording) for wording in wordings)
        return any(same_value(claim.value, wording) for wording in wordings)

    tally: Counter = Counter()
    for slot in _ALLEGED:
        own = [claim for claim in claims if claim.property == f"item.{slot}" and claim.modality == "alleged"]
        for name in (slot, "all"):
            tally += _tally(name, own, debate.alleged[slot], says, [debate.alleged["optional"][slot]])
    return tally


def gold_dates(debate: Debate, claims: list[Claim]) -> Counter:
    """For the holders that were found, as the public scorer does for creators."""
    tally: Counter = Counter()
    gold = {holder["name"]: holder["dates"] for holder in debate.gold or []}
    for name, match in pair_names(_holders(claims), list(gold)).items():
        own = [c for c in claims if c.holder and c.holder.name == name and c.property == "opinion.date"]
        own = [claim for claim in own if claim.modality != "denied"]
        tally += _tally("date", own, gold[match], lambda claim, wording: same_value(claim.value, wording))
    return tally


def our_labels(debate: Debate, claims: list[Claim]) -> Counter:
    """Every slot against the sentence labels. A value must have the right speaker, and be held or denied as it is."""
    speakers = pair_names(_holders(claims), debate.holders)
    features = {claim.occurrence: claim.value.name for claim in claims if claim.slot == "feature"}
    found: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        denial = "not " * (claim.modality == "denied")
        if claim.pattern == "item":
            found["ALLEGED" if claim.modality == "alleged" else "STATED", denial + claim.slot].append(claim)
        elif claim.property != "evidence.certainty":
            who = speakers.get(claim.holder.name, claim.holder.name) if claim.holder else "SOURCE"
            found[who, denial + claim.slot].append(claim)
    wanted: dict[tuple[str, str], set[str]] = defaultdict(set)
    for who, values in (label for labels in debate.labels.values() for label in labels):
        for slot, own in values.items():
            wanted[who, slot] |= set(own)
        for feature, criterion, polarity in (one.split("/") for one in values.get("evidence", [])):
            wanted[who, "feature"].add(feature)
            wanted[who, "criterion"].add(f"{feature}/{criterion}")
            wanted[who, "polarity"].add(f"{feature}/{polarity}")

    def says(claim: Claim, value: str) -> bool:
        if claim.slot in ("criterion", "polarity"):
            return value == f"{features.get(claim.occurrence)}/{claim.value.name}"
        return same_value(claim.value, value)

    tally: Counter = Counter()
    for who, slot in {*found, *wanted}:
        group = who.lower() if who in ("ALLEGED", "STATED", "SOURCE") else "held"
        if slot not in ("evidence", "item") and (group != "source" or slot in ("verdict", "feature")):
            tally += _tally(f"{group} {slot}", found[who, slot], sorted(wanted[who, slot]), says)
    tally += Counter({("holder", "found"): len(speakers), ("holder", "missed"): len(debate.holders) - len(speakers)})
    return tally + Counter({("holder", "wrong"): len(_holders(claims)) - len(speakers)})


def mentions(sample: Sample) -> Counter:
    """Of the sentences that give a holder's view, those that clustering gives to that holder."""
    tally: Counter = Counter()
    speakers = {judge.who: speaker for speaker, judge in sample.judges.items() if speaker}
    for line in sample.lines:
        for who in {label.who for label in sample.debate.at(line.sentence.span)} & set(sample.debate.holders):
            turns = speakers[who].turns if who in speakers else []
            tally[next((turn.how for turn in turns if turn.line is line), "missed")] += 1
    return tally


def trials(sample: Sample, records: list[Record]) -> Iterator[Trial]:
    """The claims that the public gold can judge."""
    gold = {holder["name"]: holder for holder in sample.debate.gold or []}
    pairs = pair_names(_holders(standing(records)), list(gold))
    for claim, judged, *_ in records:
        if claim.holder and claim.modality == "stated" and not claim.fault:
            holder, value = gold.get(pairs.get(claim.holder.name), defaultdict(list)), claim.value
            right = {
                "opinion.verdict": STANCE.get(value.name) == holder["stance"],
                "evidence.feature": value.name in [one["feature"] for one in holder["evidence"]],
                "opinion.creator": bool(pair_names([value.name], holder["creators"])),
                "opinion.date": any(same_value(value, wording) for wording in holder["dates"]),
            }
            if claim.property in right:
                yield Trial(claim.property, judged.confidence, right[claim.property])


def _holders(claims: list[Claim]) -> list[str]:
    return list(dict.fromkeys(claim.holder.name for claim in claims if claim.holder))
