"""Runs `capta evaluate`, which measures models and other tools against the same gold."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from statistics import fmean, median

from capta.annotate import require_libraries
from capta.claims import ACCEPTING, Record, file_name
from capta.errors import UsageError
from capta.evaluate.baselines import Triple, asked_naively, placed, triples_in
from capta.evaluate.corpus import REVIEWS, Corpus, documents_in
from capta.evaluate.gold_graph import answers, as_prose
from capta.evaluate.matching import Matcher
from capta.evaluate.measures import Figures, measure_claims, measure_triples
from capta.evaluate.prose import judged_by, overlap
from capta.evaluate.questions import Rows, answered
from capta.evaluate.report import as_html, format_figure, side_by_side
from capta.evaluate.trials import EngineOutput, Trials, focused
from capta.ingest import LOCAL
from capta.learn import Calibrator
from capta.profiles import Profile, expected_answers, pilot_of
from capta.read import resolved
from capta.settings import AnyPath
from capta.text.labels import in_words

ABLATIONS = ("selection", "validation", "resolution", "second-pass")
NAIVE = "naive"
_PIECE = 6000  # characters of a text for one naive prompt
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class EvaluationOptions:
    gold: Sequence[AnyPath]
    models: Sequence[str] = ()
    without: Sequence[str] = ()
    baselines: Sequence[AnyPath] = ()
    judge: str | None = None
    only: Sequence[str] = ()
    exact: bool = False
    known_subjects: bool = False
    answers: AnyPath | None = None
    restricted: bool = False  # the figures may name withheld documents

    def __post_init__(self) -> None:
        if unknown := [name for name in self.without if name not in ABLATIONS]:
            raise UsageError(f"No step “{unknown[0]}” to do without: choose from {', '.join(ABLATIONS)}.")
        if NAIVE in self.baselines and not self.llms:
            raise UsageError("The naive prompt is for an LLM: name one as a model.")

    @property
    def llms(self) -> list[str]:
        return [model for model in self.models if model != LOCAL]


@dataclass(frozen=True)
class Evaluated:
    figures: Figures

    def html(self) -> str:
        return as_html(self.figures)

    def table(self) -> list[dict[str, str]]:
        """Returns a table with a row for each measure, such as recall, and a column for each model or baseline."""
        names = [run["name"] for run in self.figures["runs"]]
        rows = side_by_side(self.figures).items()
        return [{"": heading, **dict(zip(names, map(format_figure, cells), strict=True))} for heading, cells in rows]


class Evaluation:
    def __init__(self, trials: Trials, profile: Profile, paths: Sequence[AnyPath], options: EvaluationOptions) -> None:
        """Loads the documents and their gold. With no paths and no models, the project's own claims are measured."""
        require_libraries()
        self.trials, self.refresher, self.profile, self.options = trials, trials.refresher, profile, options
        self.is_stored = not paths and not options.models
        self.withheld: set[str] = set()  # the documents that have withheld words
        self.corpus = Corpus(profile, profile.slots_named(options.only) or list(profile.slots), name=self._name)
        self.imported = {path: triples_in(resolved(path)) for path in options.baselines if path != NAIVE}
        with self.refresher.fresh():
            known = self.refresher.ledger.sources.texts(profile.name)
        locations = documents_in(paths, self.refresher, options.gold) if paths else list(known)
        if not locations:
            raise UsageError(f"Name the documents, or ingest some with {profile.name} first.")
        if list(options.gold) == [REVIEWS]:
            self.corpus.take_reviews(self.refresher, locations)
        else:
            self.corpus.take(options.gold, locations, {at: text for at, text in known.items() if at in locations})
        if not self.corpus.has_subjects:
            self.corpus.notes.append("Rows of the gold lack a subject, so it makes no graph to question or tell back.")
        pilot = {file.name for file in pilot_of(profile)}
        self.corpus.leave_out([at for at in locations if file_name(at) in pilot], "the pilot")
        if not self.corpus.gold:
            raise UsageError("The gold covers only the pilot, on which the profile was tuned. Annotate others too.")
        self.matcher = Matcher(profile, options.exact or self.corpus.is_reviews, options.known_subjects)

    def run(self) -> Figures:
        readings = list(self._readings())
        texts = readings[0][1].texts
        self.corpus.leave_out([at for at in self.corpus.gold if at not in texts], "copies of others")
        self.withheld = {location for _, reading in readings for location in reading.withheld}
        runs = [{"name": name, **self._of_reading(name, reading)} for name, reading in readings]
        runs += ({"name": name, **self._of_triples(triples)} for name, triples in self._baselines(texts))
        if bare := [prop for prop, counts in runs[0]["slots"].items() if not (counts["found"] or counts["missed"])]:
            self.corpus.notes.append(
                f"The gold has no row for {', '.join(bare)}, so those claims count as wrong. If it does not cover "
                "them, name the slots that it does with --only."
            )
        faults = (f"{self._name(at)} {fault}." for _, reading in readings for at, fault in reading.faults.items())
        notes = dict.fromkeys([*self.corpus.notes, *faults])
        return {
            "profile": self.profile.name,
            "documents": list(map(self._name, self.corpus.gold)),
            "gold": sum(not row.label.optional for gold in self.corpus.gold.values() for row in gold.rows),
            "notes": list(notes),
            "runs": list(map(_without_recall, runs)) if self.corpus.is_reviews else runs,
            "review": self._review(),
        }

    def _name(self, location: str) -> str:
        """Returns a document's file name. Results may be shared, so a withheld one is just "a withheld document"."""
        is_withheld = location in self.withheld or file_name(location).casefold() in self._withheld_names
        return "a withheld document" if is_withheld and not self.options.restricted else file_name(location)

    @cached_property
    def _withheld_names(self) -> set[str]:
        """Returns the file names of the withheld sources, with and without the extension, as the gold may use both."""
        with self.refresher.fresh():
            located = self.refresher.ledger.sources.locations().items()
            names = [file_name(at).casefold() for at, source in located if self.refresher.access.has_withheld(source)]
        return {*names, *(Path(name).stem for name in names)}

    def _readings(self) -> Iterator[tuple[str, EngineOutput]]:
        locations, without = list(self.corpus.gold), self.options.without
        has_cues = not self.profile.attribution and any(map(self.profile.cues, self.profile.slots))
        if self.refresher.ledger.calibrations.fitted(self.profile.name) != "{}":
            self.corpus.notes.append(
                "Confidence was fitted to this project's reviews, which flatters it on their documents."
            )
        for model in self.options.models or [LOCAL]:
            read = partial(self.trials.read, locations, model=model)
            name = "as ingested" if self.is_stored else model
            log.info("Measuring %s.", name)
            whole = (
                self.trials.stored(self.profile, locations, self.refresher) if self.is_stored else read(self.profile)
            )
            yield name, whole
            for step in without:
                if step == "selection" and has_cues:
                    yield f"{model}, no selection", read(focused(self.profile, [], selective=False))
                elif step == "second-pass" and model != LOCAL and self.trials.settings.llm.passes == 2:
                    yield f"{model}, one pass", read(self.profile, passes=1)
                elif step in ("validation", "resolution"):
                    yield f"{name}, no {step}", whole.unvalidated() if step == "validation" else whole.unresolved()
                else:
                    self.corpus.notes.append(f"With this profile, {model} has no {step} to do without.")

    def _baselines(self, texts: dict[str, str]) -> Iterator[tuple[str, list[list[Triple]]]]:
        gold_texts = [texts[location] for location in self.corpus.gold]
        for path, triples in self.imported.items():
            yield Path(path).name, placed(triples, gold_texts)
        for model in self.options.llms if NAIVE in self.options.baselines else []:
            log.info("Asking %s with the naive prompt.", model)
            with (
                self.trials.llm(model, list(self.corpus.gold)) as llms,
                ThreadPoolExecutor(llms.settings.concurrency) as pool,
            ):
                if (withheld := sorted(self.withheld & self.corpus.gold.keys())) and llms.elsewhere:
                    raise UsageError(f"{withheld[0]} has withheld words, and is not sent to {model}. Leave it out.")
                ask = partial(asked_naively, llms.used[0], cache=self.trials.replies)
                calls = [[pool.submit(ask, piece) for piece in _pieces(text)] for text in gold_texts]
                replies = [[call.result() for call in pieces] for pieces in calls]
            if failed := sum(reply is None for pieces in replies for reply in pieces):
                self.corpus.notes.append(
                    f"Naive prompts to which {model} gave no usable reply, and so no triple: {failed}."
                )
            yield f"{model}, naive prompt", [list(chain(*filter(None, pieces))) for pieces in replies]

    def _of_reading(self, name: str, reading: EngineOutput) -> Figures:
        records: dict[str, list[Record]] = defaultdict(list)
        for record in (record for record in reading.records if record.claim.property in self.corpus.slots):
            records[record.document].append(record)
        judged = [self.matcher.judged(records[location], gold) for location, gold in self.corpus.gold.items()]
        figures = {"extractors": sorted({record.claim.extractor for record in reading.records})}
        figures |= measure_claims(judged, self.matcher)
        if name.endswith("no validation"):
            del figures["conformance"]
        if self.corpus.is_reviews or not self.corpus.has_subjects:
            return figures
        live = [[record for record, _ in document.live] for document in judged]
        given = answers(list(chain(*live)), self.profile, self.trials.settings, self._expected)
        return figures | {
            "questions": answered(given, self._expected, self.matcher),
            "prose": self._prose([as_prose(claims, self.profile) for claims in live]),
        }

    def _of_triples(self, triples: list[list[Triple]]) -> Figures:
        if self.corpus.is_reviews:
            raise UsageError("A baseline's triples have not been reviewed: measure it against other gold.")
        prose = [" ".join(sorted({f"{s} {in_words(p)} {o}." for s, p, o in graph})) for graph in triples]
        figures = measure_triples(triples, list(self.corpus.gold.values()), self.matcher)
        return figures | {"prose": self._prose(prose)} if self.corpus.has_subjects else figures

    @cached_property
    def _expected(self) -> dict[str, Rows]:
        """Returns the right rows for each of the profile's queries, from `--answers` or by querying the gold."""
        if self.options.answers:
            rows = expected_answers(resolved(self.options.answers), self.profile)
        else:
            records = [record for location in self.corpus.gold for record in self.corpus.records(location)]
            rows = answers(records, self.profile, self.trials.settings, self.profile.questions)
        return {name: answer for name, answer in rows.items() if answer}

    def _prose(self, ours: list[str]) -> Figures:
        theirs = [as_prose(self.corpus.records(location), self.profile) for location in self.corpus.gold]
        figures = overlap(ours, theirs)
        if self.options.judge:
            log.info("Asking %s to judge.", self.options.judge)
            with self.trials.llm(self.options.judge, list(self.corpus.gold)) as llms:
                if self.withheld and llms.elsewhere:
                    self.corpus.notes.append("The judge was shown no document of which anything is withheld.")
                    by_location = zip(self.corpus.gold, theirs, strict=True)
                    theirs = ["" if location in self.withheld else prose for location, prose in by_location]
                rated, failed = judged_by(llms.used[0], ours, theirs, self.trials.replies)
            figures |= rated
            self.corpus.notes += [f"Ratings that the judge did not give, in one run: {failed}."] if failed else []
        return figures

    def _review(self) -> Figures:
        """Measures the reviewing in the whole project: claims decided, share accepted, and median hours waited."""
        ledger, accepted, hours = self.refresher.ledger, [], []
        with self.refresher.fresh():
            records = [record for record in ledger.records.as_read() if record.profile == self.profile.name]
            closed = [record for record in records if record.standing.status != "pending"]
            for record, verdicts in Calibrator(self.refresher).verdicts(closed):
                accepted.append(verdicts[-1].action in ACCEPTING)
                read = datetime.fromisoformat(ledger.sources.begun(record.claim.reading))
                decided = datetime.fromisoformat(verdicts[-1].time)
                hours += [(decided - read).total_seconds() / 3600] if decided >= read else []
        return {
            "claims": len(accepted),
            "acceptance_rate": round(fmean(accepted), 4) if accepted else None,
            "turnaround_hours": round(median(hours), 2) if hours else None,
        }


def _pieces(text: str) -> Iterator[str]:
    piece = ""
    for paragraph in text.splitlines(keepends=True):
        if piece and len(piece) + len(paragraph) > _PIECE:
            yield piece
            piece = ""
        piece += paragraph
    yield piece


def _without_recall(figures: Figures) -> Figures:
    unknown = dict.fromkeys(("recall", "f1", "missed"))
    slots = {prop: counts | unknown for prop, counts in figures["slots"].items()}
    kept = {name: part for name, part in figures.items() if name not in ("pairs", "coverage", "identity", "debates")}
    return kept | {"claims": figures["claims"] | unknown, "slots": slots}
