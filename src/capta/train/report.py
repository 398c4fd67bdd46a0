"""Reports on a training: to whoever ran it, and in a model card for whoever gets the weights."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from capta.evaluate.statistics import Counts
from capta.profiles.reader import Reader
from capta.settings import Base
from capta.text.languages import NAMES, Language
from capta.train.training import f1


class Amount(NamedTuple):
    documents: int
    labels: int
    words: Counter[Language]

    def __str__(self) -> str:
        words = ", ".join(f"{count:,} in {NAMES[language]}" for language, count in self.words.most_common())
        return f"documents: {self.documents:,}; labels: {self.labels:,}; words: {words or 0}"


@dataclass(frozen=True)
class TrainingReport:
    profile: Path
    is_saved: bool  # false if the new reader was no better, so that nothing has changed
    is_in_use: bool  # the project has sources that were read with this profile
    is_from_reviews: bool
    epochs: float
    training: Amount
    held_out: Amount
    before: dict[str, Counts]  # by slot, on the held-out documents
    after: dict[str, Counts]
    accepted: dict[str, list[Language]]  # the slots whose sure claims the new reader may accept unseen, and where
    no_longer_accepted: dict[str, list[Language]]
    notes: list[str]

    def table(self) -> list[dict[str, str]]:
        """Returns a row for each slot that was judged, and a last one for all of them together."""
        slots = sorted({*self.before, *self.after})
        return [*(self._row(prop, [prop]) for prop in slots), self._row("all", slots)]

    def _row(self, name: str, slots: Collection[str]) -> dict[str, str]:
        before, after = ([counts.get(prop, Counts()) for prop in slots] for counts in (self.before, self.after))
        totals = {field: f"{sum(getattr(counts, field) for counts in after):,}" for field in Counts._fields}
        return {"slot": name, "F1 before": f"{f1(before):.2f}", "F1 after": f"{f1(after):.2f}", **totals}

    def acceptance(self) -> list[str]:
        """Says in whole sentences which claims the new reader may accept unseen."""
        if self.is_from_reviews:
            lines = ["Reviews do not show a reader's new mistakes, so these weights accept nothing unseen."]
        else:
            lines = ["What these weights may accept unseen rests on the held-out documents alone."]
            lines.append(f"Accepted unseen: {_listed(self.accepted) or 'nothing'}.")
        if self.no_longer_accepted:
            lines.append(f"No longer accepted unseen: {_listed(self.no_longer_accepted)}.")
        return lines


def _listed(slots: dict[str, list[Language]]) -> str:
    return ", ".join(f"{prop} ({' '.join(languages)})" for prop, languages in slots.items())


def accepted_by(reader: Reader) -> set[tuple[str, Language]]:
    calibration = reader.info.calibration
    safe_in = calibration.safe_in if calibration else {}
    return {(prop, language) for language, safe in safe_in.items() for prop in safe}


def card(reader: Reader, report: TrainingReport, start: Reader | None, earlier: str) -> str:
    """Returns a reader's model card. It gives only counts of the data. `earlier` is the card of `start`, if any."""
    base, rows = reader.info.base, report.table()
    terms = "It is published under the MIT licence." if base.name == Base().name else "Its publisher's terms apply."
    origin = f"Training began from `{start.name}`, whose terms apply." if start else "Training began from it alone."
    labels = "reviews of claims" if report.is_from_reviews else "gold"
    judged = " Only the claims that a reviewer had decided were judged." if report.is_from_reviews else ""
    parts = [
        f"# Model card: `{reader.name}`",
        f"These weights are an adapter and heads for the lowest {base.layers} layers of {base.name}, revision "
        f"{base.revision[:7]}. That base is not included. {terms} {origin}",
        f"Languages: {', '.join(NAMES[language] for language in reader.info.languages) or 'none'}.",
        f"Slots: {', '.join(reader.info.slots)}.",
        "## Data",
        f"Trained on {labels} (epochs: {report.epochs:g}; {report.training})."
        if report.epochs
        else f"The weights were kept as they were, and calibrated anew on {labels}.",
        "Weights can leak the text that they learnt from. Pass them on only to those who may read that text.",
        "## Figures",
        f"Measured on held-out text ({report.held_out}).{judged}",
        "\n".join(f"| {' | '.join(cells)} |" for cells in [rows[0], ["---"] * len(rows[0]), *map(dict.values, rows)]),
        "## Automatic acceptance",
        " ".join(report.acceptance()),
    ]
    if start and earlier:
        parts += ["## The card of the reader that it started from", re.sub("(?m)^#", "###", earlier.strip())]
    return "\n\n".join(parts) + "\n"
