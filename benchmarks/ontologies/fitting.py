"""Fits the `relations` strategy to the texts of eight small ontologies, and tests it on each without that one's.

python -m benchmarks.ontologies.fitting
"""

import json
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from benchmarks.labelled import LABELS, read_jsonl
from benchmarks.ontologies.projects import cached_project
from capta.claims import Passage, Span
from capta.extract.relations import RelationExtractor
from capta.extract.relations.candidates import Option
from capta.extract.relations.subjects import SubjectFinder
from capta.learn.logistic import fit
from capta.profiles import Profile, load_profile
from capta.profiles.calibration import GENERAL, Weights, probability_of
from capta.text.folding import key, words

REJECTED = 0.3  # below this, as in the routing of a drafted profile
# The signals that the first two steps have not weighed already.
_LATE = {
    "screen", "subject", "check", "again", "again_share", "told_whole", "told_so_among_slots", "unrivalled",
    "check_behind", "screen_behind", "subject_behind", "again_behind", "slot_taken", "turned_ahead", "turned_round",
}  # fmt: skip
Model = dict[str, Weights]


@dataclass(eq=False)
class Text:
    ontology: str
    text: str
    triples: list[list[str]]
    reader: RelationExtractor

    @property
    def passage(self) -> Passage:
        return Passage(0, Span(0, len(self.text)), self.text)

    def ask(self) -> None:
        self.lines = self.reader.lines(self.passage)
        self.options = list(map(self.reader.values.options, self.lines))

    def read_by(self, model: Model) -> RelationExtractor:
        return RelationExtractor(self.reader.profile, self.reader.engine, model)

    def owners(self, model: Model) -> Any:
        reader = self.read_by(model)
        promising = [option for options in self.options for option in reader.promising(options)]
        return reader.owners(promising, SubjectFinder(reader.profile, reader.engine, None, self.lines))

    def findings(self, model: Model) -> Any:
        return self.read_by(model).findings(self.owners(model))

    def says(self, option: Option, subject: str | None = None) -> bool:
        return any(
            option.slot == slot and _alike(value, option.value.name) and _alike(own, subject or own)
            for own, slot, value in self.triples
        )

    def tally(self, model: Model) -> Counter[Any]:
        """A triple must have the very letters of the label."""
        wanted = {(key(subject), slot, key(value)) for subject, slot, value in self.triples}
        found = {
            (key(claim.subject.name), claim.slot, key(claim.value.name)): probability_of(odds)
            for claim in self.read_by(model).claims(self.findings(model), self.passage, "", "")
            if probability_of(odds := model["confidence"].log_odds(claim.signals)) >= REJECTED
        }
        bands = Counter((min(int(sure * 10 - 3) // 2, 2), one in wanted) for one, sure in found.items())
        return bands + Counter(wanted=len(wanted), found=len(found), right=len(wanted & found.keys()))


def _alike(one: str, other: str) -> bool:
    short, long = sorted(({*words(name)} - {"the"} for name in (one, other)), key=len)
    return bool(short) and short <= long and len(long) - len(short) <= 1


def _weights(rows: list[tuple[dict[str, float], bool]], variance: Callable[[str], float] = lambda _: 1) -> Weights:
    return fit([""], [("", *row) for row in rows], lambda name: (9 if name == "bias" else variance(name), 0))[""]


def _without_domains(profile: Profile) -> Profile:
    """Many ontologies give all their properties one domain, or none."""
    slots = {name: slot for pattern in profile.patterns.values() for name, slot in pattern.slots.items()}
    return profile.replaced(patterns={"all": next(iter(profile.patterns.values())).model_copy(update={"slots": slots})})


def fitted(texts: list[Text], pool: ThreadPoolExecutor) -> Model:
    """Each step on what the one before lets through."""
    read = pool.map(lambda text: [(one.signals, text.says(one)) for own in text.options for one in own], texts)
    model = {"screen": _weights([row for rows in read for row in rows])}
    owned = zip(texts, pool.map(lambda text: text.owners(model), texts), strict=True)
    model["subject"] = _weights(
        [
            (owner.signals, text.says(option, owner.name))
            for text, owners in owned
            for option in filter(text.says, owners)
            for owner in owners[option]
        ]
    )
    found = zip(texts, pool.map(lambda text: text.findings(model), texts), strict=True)
    rows = [(one.signals, text.says(one.option, one.subject)) for text, own in found for one in own]
    model["confidence"] = _weights(rows, lambda name: 1 if name in _LATE else 0.05)
    return model


def main() -> None:
    with cached_project() as (project, folder), ThreadPoolExecutor(project.settings.threads) as pool:
        project.engine.load()
        texts = []
        for number, file in enumerate(sorted((LABELS / "relations").glob("*.ttl"))):
            project.draft(folder / file.stem, file)
            profile = load_profile(folder / file.stem)
            reader = RelationExtractor(_without_domains(profile) if number % 2 else profile, project.engine)
            texts += (
                Text(file.stem, one["text"], one["triples"], reader) for one in read_jsonl(file.with_suffix(".jsonl"))
            )
        list(tqdm(pool.map(Text.ask, texts), total=len(texts), mininterval=30))
        shipped = {name: one.model_dump(exclude={"vector"}) for name, one in fitted(texts, pool).items()}
        GENERAL.write_text(f"{json.dumps(shipped, indent=1)}\n", encoding="utf-8")
        total: Counter[Any] = Counter()
        for name in dict.fromkeys(text.ontology for text in texts):
            model = fitted([text for text in texts if text.ontology != name], pool)
            own = [text for text in texts if text.ontology == name]
            total += (tally := sum(pool.map(Text.tally, own, [model] * len(own)), Counter()))
            print(name, _figures(tally), flush=True)
    print(f"all: {total['wanted']} triples", _figures(total))
    for band, name in enumerate(("0.3 to 0.5", "0.5 to 0.7", "from 0.7")):
        print(f"confidence {name}: {total[band, True]} of {total[band, True] + total[band, False]} right")


def _figures(tally: Counter[Any]) -> str:
    right, found, wanted = tally["right"], tally["found"], tally["wanted"]
    return f"precision {right / found:.2f}, recall {right / wanted:.2f}, F1 {2 * right / (found + wanted):.2f}"


if __name__ == "__main__":
    main()
