"""Cross-validates the authenticity profile by document, prints the figures, and writes the fitted weights.

python -m benchmarks.debates
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from benchmarks.cached import CachedEngine
from benchmarks.debates import measures
from benchmarks.debates.examples import Sample
from benchmarks.debates.fitting import FOLDS, Fitting
from benchmarks.debates.measures import Results, f1s, intervals, standing
from benchmarks.labelled import SHARED, judged
from capta.claims import Record
from capta.extract import AttributedExtractor
from capta.extract.attributed.extractor import Origin
from capta.learn.safety import safe_thresholds
from capta.profiles import Profile, load_profile
from capta.publish import row_of
from capta.rdf import Mapping
from capta.settings import Settings
from capta.validate import Validator

ROOT = Path(__file__).parents[2]
PROFILE = ROOT / "src" / "capta" / "profiles" / "authenticity"


def read(fitting: Fitting, profiles: list[Profile], samples: list[Sample], true_holders: bool = False) -> Results:
    """Each text by the weights that were fitted without its fold."""

    def records(sample: Sample) -> list[Record]:
        profile, document = profiles[sample.fold], sample.debate.document
        extractor = AttributedExtractor(profile, fitting.engine)
        if true_holders:
            gold = {speaker.mention for speaker, judge in sample.judges.items() if judge.gold}
            extractor.find_holders = lambda _, speakers, *__: [
                extractor.holders.holder(speaker, 1) for speaker in speakers if speaker.mention in gold
            ]
        claims = extractor.claims(Origin(document, "", ""), sample.lines)
        return judged(sample.debate.id, document, Validator(Mapping(profile)).validate(claims, document.text), profile)

    return dict(zip(samples, fitting.each(records, samples), strict=True))


def report(fitting: Fitting, profiles: list[Profile]) -> Results:
    public = [sample for sample in fitting.samples if sample.debate.gold is not None]
    results = read(fitting, profiles, public)

    def tallies(measure, chosen: Results = results) -> list[Counter]:
        return [measure(sample.debate, standing(records)) for sample, records in chosen.items()]

    _show("The public scorer", measures.public_scores(results))
    _show("Opinion dates, against the gold", intervals(f1s, tallies(measures.gold_dates)))
    _show("Step 1, alleged metadata", intervals(f1s, tallies(measures.alleged)))
    _show("Step 3, how a holder's sentences are reached", sum(map(measures.mentions, public), Counter()))
    _show("Steps 4 to 6, given the gold's holders", measures.public_scores(read(fitting, profiles, public, True)))
    _show("F1 against our own labels", {k: f"{v:.2f}" for k, v in f1s(tallies(measures.our_labels)).items()})
    bands = defaultdict(list)
    for trial in (trial for sample, records in results.items() for trial in measures.trials(sample, records)):
        bands[max(band for band in (0, 0.3, 0.5, 0.7, 0.9) if trial.confidence >= band)].append(trial.right)
    _show(
        "Right by the gold, from a confidence", {b: f"{np.mean(r):.2f} of {len(r)}" for b, r in sorted(bands.items())}
    )
    rows = (row_of(record, "") for records in results.values() for record in records)
    (ROOT / "build" / "debates-held-out.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    return results


def _show(title: str, figures: dict) -> None:
    print(f"{title}:", *(f"  {name}: {value}" for name, value in figures.items()), sep="\n", flush=True)


def ship(fitting: Fitting, results: Results) -> None:
    engine, fitted = fitting.engine, fitting.profile(frozenset())
    screen = {head: weights.model_dump(exclude_defaults=True) for head, weights in fitted.screen[engine.name].items()}
    (PROFILE / "screen.json").write_text(json.dumps({engine.name: screen}, separators=(",", ":")), "utf-8")
    trials = [trial for sample, records in results.items() for trial in measures.trials(sample, records)]
    measured = {
        "measured_for": AttributedExtractor(load_profile("authenticity"), engine).name,  # it takes in the new screen
        "safe": safe_thresholds(trials, fitted),
    }
    calibration = fitted.calibration[engine.name].model_copy(update=measured).model_dump(exclude_defaults=True)
    (PROFILE / "calibration.json").write_text(json.dumps({engine.name: calibration}, indent=1), "utf-8")
    print("Safe to accept:", measured["safe"] or "nothing")


def main() -> None:
    if not SHARED.exists():
        sys.exit(f"The fit needs the public data in {SHARED}; see docs/data.md.")
    engine = CachedEngine(ROOT / "build" / "model-outputs.sqlite", Settings())
    engine.load()
    fitting = Fitting(engine)
    ship(fitting, report(fitting, [fitting.profile(frozenset({fold})) for fold in range(FOLDS)]))


if __name__ == "__main__":
    main()
