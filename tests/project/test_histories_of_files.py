"""Seeded random histories in which files are moved, edited, copied, restricted, removed and ingested again.

Each sentence, cell, title and file name has a word that nothing else has, so that any leak of it can be seen."""

import json
import os
import random
import re
from dataclasses import dataclass, field, replace

import pytest

from tests import outputs
from tests.scripted import by_pattern
from tests.support import exported, row, table

WORD = re.compile(r"Zq[a-z]{6}")
FILLERS = ["with timber from", "under the eye of", "after a long quarrel with", "at the expense of"]


@dataclass
class File:
    """`lines` are sentences, or the cells of a catalogue's rows."""

    path: object
    title: str
    lines: list[str]
    family: str  # shared with its copies
    kumari: str = ""
    ending: str = "\n"
    is_restricted: bool = False
    restricted_lines: set[int] = field(default_factory=set)

    @property
    def is_a_table(self):
        return self.path.suffix == ".csv"

    def write(self):
        section = f"## Rites of the Kumari\n\n{self.kumari}" if self.kumari else ""
        rows = (row(f"{self.title} Shrine {n}", location_place=cell) for n, cell in enumerate(self.lines))
        text = table(*rows) if self.is_a_table else "\n\n".join([f"# {self.title} Gate", *self.lines, section])
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_text(text.replace("\r", "").replace("\n", self.ending), encoding="utf-8", newline="")


class World:
    def __init__(self, folder, project, seed):
        self.folder, self.project, self.random = folder, project, random.Random(seed)
        self.files, self.withheld, self.marked_families, self.verdicts = [], set(), set(), {}

    def word(self):
        return "Zq" + "".join(self.random.choices("bcdfghklmnprstv", k=6))

    def line(self, is_a_cell):
        sentence = f"It was restored in {self.random.randrange(1600, 2000)} by {self.word()}"
        return self.word() if is_a_cell else f"{sentence} {self.random.choice(FILLERS)} {self.word()}."

    def new_path(self, suffix):
        return self.folder / f"shelf{self.random.randrange(3)}" / f"{self.word()}{suffix}"

    def ingest(self, file, **options):
        file.write()
        [outcome] = self.project.ingest(file.path, **options)
        assert outcome.state != "failed", outcome.detail
        self.note_withheld(file)

    def note_withheld(self, file):
        texts = [file.kumari, *(file.lines[number] for number in file.restricted_lines)]
        texts += [file.path.name, file.title, *file.lines] if file.is_restricted else []
        self.withheld.update(WORD.findall(" ".join(texts)))
        self.marked_families.update([file.family] if file.is_restricted or file.restricted_lines else [])

    def create(self, _=None):
        suffix, title = self.random.choice([".md", ".md", ".csv"]), self.word()
        file = File(self.new_path(suffix), title, [self.line(suffix == ".csv") for _ in range(7)], title)
        file.kumari = self.line(False) if suffix == ".md" and self.random.random() < 0.4 else ""
        file.is_restricted = self.random.random() < 0.15
        self.files.append(file)
        self.ingest(file, restricted=file.is_restricted)

    def change(self, file):
        """Corrects a word, rewrites a line, adds one, or only saves it as Windows does."""
        number = self.random.choice([*file.restricted_lines, self.random.randrange(len(file.lines))])
        match self.random.choice(["word", "line", "added", "ending"]):
            case "word":
                file.lines[number] = WORD.sub(self.word(), file.lines[number], count=1)
            case "line":
                file.lines[number] = self.line(file.is_a_table)
            case "added":
                file.lines.append(self.line(file.is_a_table))
            case "ending":
                file.ending = "\r\n" if file.ending == "\n" else "\n"

    def edit(self, file):
        self.change(file)
        self.ingest(file)

    def move(self, file):
        before = self.source_of(file)
        file.path.unlink()
        file.path = self.new_path(file.path.suffix)
        self.edit(file)
        assert self.source_of(file) == before

    def copy(self, file):
        lines = [*file.lines, self.line(file.is_a_table)]
        path, restricted_lines = self.new_path(file.path.suffix), set(file.restricted_lines)
        self.files.append(replace(file, path=path, lines=lines, restricted_lines=restricted_lines))
        self.edit(self.files[-1])

    def remove(self, file):
        gone = self.source_of(file)
        self.verdicts = {act: own for act, own in self.verdicts.items() if own[0] != gone}
        self.project.remove(file.path)
        self.random.choice([self.ingest, self.edit])(file)

    def restrict(self, file):
        self.project.review().restrict(self.source_of(file))
        file.is_restricted = True
        self.note_withheld(file)

    def mark_a_claim(self, file):
        number, review = self.random.randrange(len(file.lines)), self.project.review()
        claim = self.claims(self.source_of(file), file.lines[number])[0]["id"]
        review.restrict(claim) if self.random.random() < 0.7 else review.flag("sensitive-content", claim)
        file.restricted_lines.add(number)
        self.note_withheld(file)

    def decide(self, file):
        source, quote = self.source_of(file), self.random.choice(file.lines)
        claim, verdict = self.claims(source, quote)[0], self.random.choice(["accept", "reject"])
        if "sensitive-content" not in claim["flags"]:  # to accept such a claim is to release it
            act = self.project.review().decide(verdict, claim["id"])
            self.verdicts = {act: own for act, own in self.verdicts.items() if own[:2] != (source, quote)}
            self.verdicts[act] = source, quote, claim["property"], verdict

    def source_of(self, file):
        [source] = [source.id for source in self.project.room().sources() if source.name == file.path.name]
        return source

    def claims(self, source, quote):
        paragraphs = self.project.room().text(source, 0, 100)
        passages = {paragraph.number for paragraph in paragraphs if quote in paragraph.text}
        records = self.project._ledger.records.of_passages(source, 0, 100)
        ids = [own.claim.id for own in records if own.claim.quote == quote and own.claim.passage in passages]
        return sorted(map(self.project.review().claim, ids), key=lambda claim: claim["property"])

    def step(self):
        acts = [self.create, self.edit, self.move, self.move, self.copy, self.remove, self.restrict]
        acts += [self.mark_a_claim, self.mark_a_claim, self.decide, self.decide, self.decide]
        self.random.choice(acts)(self.random.choice(self.files))

    def check_decisions(self):
        """Each holds, or is listed as lost. One that has its words is never lost."""
        lost = {decision["act"] for decision in self.project.review().lost()}
        for act, (source, quote, prop, verdict) in self.verdicts.items():
            verdicts = [claim["verdict"] for claim in self.claims(source, quote) if claim["property"] == prop]
            is_corrected = verdict == "reject" and any(
                claim["verdict"] == "reject" and claim["status"] == "rejected" and claim["property"] == prop
                for claim in self.project.claims()
            )
            assert verdicts == [verdict] if verdicts else act in lost or is_corrected

    def check_shown(self, text):
        assert not self.withheld.intersection(WORD.findall(text))
        untouched = [file for file in self.files if file.family not in self.marked_families]
        decided = {quote for _, quote, *_ in self.verdicts.values()}
        assert all(WORD.search(line)[0] in text for file in untouched for line in set(file.lines) - decided)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAPTA_SEEDS", "3"))))
def test_no_withheld_word_gets_out_and_no_decision_is_lost_unlisted(configured, llm, tmp_path, seed):
    world = World(tmp_path, project := configured(passes=1), seed)
    with by_pattern():
        for _ in range(4):
            world.create()
        for _ in range(30):
            world.step()
            world.check_decisions()
            world.check_shown(exported(project, pending=True))
    assert world.withheld and world.withheld & set(WORD.findall(str(project.claims())))
    world.check_shown(outputs.files(project))
    for role in ("community", "expert"):
        world.check_shown(outputs.pages(project, role))
    project.ingest(*(file.path for file in world.files), model="ollama:m:cloud")
    assert not world.withheld.intersection(WORD.findall(json.dumps([call.body for call in llm.calls])))
    assert llm.calls or all(file.is_a_table or file.family in world.marked_families for file in world.files)
