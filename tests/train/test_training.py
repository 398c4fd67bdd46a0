import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from capta import Project
from capta.cli import cli
from capta.errors import CaptaError, UsageError
from capta.extract.trained.windows import runs
from capta.models.reader import Heads, encoded, load_tokenizer, unpacked
from capta.profiles import load_profile
from capta.read import read_document
from capta.train.saving import tidy
from capta.train.targets import UNKNOWN, targets_of
from tests.support import facts, succeeded
from tests.train import bells

WITHOUT_TORCH = "import sys; sys.modules.update(torch=None, transformers=None); from capta.cli import main; main()"


def capta(project, *arguments):
    result = CliRunner().invoke(cli, [*map(str, arguments), "--project", str(project.folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def files_of(profile):
    return {file.name: file.read_bytes() for file in (profile / "reader").iterdir()}


def checkpoints(project):
    return list(project.folder.rglob("*.pt"))


def stop_at(epoch):
    def on_progress(stage):
        if stage.name == "Training" and stage.done >= epoch:
            raise KeyboardInterrupt

    return on_progress


def windows_of(examples):
    return [window for example in examples for run in runs(example.document) for window in run.windows]


def test_a_new_slot_is_learnt_and_then_read_without_torch(home, project, dates, write):
    succeeded(project.ingest(home / "texts", profile=dates))
    (dates / "patterns.yaml").write_text(bells.BUILDING + bells.CASTING)
    with bells.with_own_headings():
        output = capta(project, "train", dates, "--gold", home / "founders.csv", "--epochs", bells.EPOCHS)
    slot, before, after, *_ = output.splitlines()[1].split()
    assert (slot, before) == ("casting.founder", "0.00") and float(after) >= 0.75
    assert "held-out documents alone" in output and "ingest --again" in output
    assert "ingest --again" in capta(project, "status") and not checkpoints(project)

    card = (dates / "reader" / "README.md").read_text(encoding="utf-8")
    assert f"| casting.founder | 0.00 | {after} |" in card and "can leak" in card and "| building.date |" in card
    assert not [name for name in (*bells.FOUNDERS, *bells.CHURCHES) if name in card]

    new = write("new.txt", bells.text("Corve Abbey", "1650", "Anna Mears"))
    command = [sys.executable, "-c", WITHOUT_TORCH, "ingest", new, "--profile", dates, "--project", project.folder]
    subprocess.run(command, check=True)
    assert facts(row for row in project.claims() if row["document"] == str(new)) >= {
        ("Corve Abbey", "casting.founder", "Anna Mears", "stated"),
        ("Corve Abbey", "building.date", "1650", "stated"),  # which the gold did not cover
    }

    project.backup(new.with_name("backup.zip"))
    files = files_of(dates)
    shutil.rmtree(dates)
    with Project.restore(new.with_name("backup.zip"), new.with_name("restored")) as restored:
        assert files_of(Path(restored.profiles()["bells"])) == files
    with Project(project.folder) as reopened:  # which falls back on its spare copy
        assert files_of(Path(reopened.profiles()["bells"])) == files


def test_torch_and_ctranslate2_give_close_scores(home, project):
    import torch

    from capta.train.network import Network

    reader = load_profile(home / "dates").reader
    [run] = runs(read_document(bells.text(*bells.FACTS[0]).encode(), ".txt"))
    [fast] = project.engine.reader(reader.info.base, reader.weights, reader.info.layout).read(run.windows[0])
    network = Network(home / "base", reader.info)
    network.load(unpacked(reader.weights, reader.info.layout))
    with torch.no_grad():
        vectors = network.encoder(input_ids=torch.tensor([fast.input.tokens], device=network.device)).last_hidden_state
        exact = Heads(network.heads, fast.input, vectors[0]).slots.cpu().numpy()
    assert np.ptp(exact) > 5 and np.abs(exact - fast.slots).max() < 0.02 * np.ptp(exact)


def test_an_interrupted_training_goes_on_where_it_stopped(home, project, founders, monkeypatch):
    monkeypatch.setattr("capta.train.steps._SAVING", 0)
    options, before, stages = {"gold": [home / "founders.csv"], "epochs": 6}, files_of(founders), []
    with pytest.raises(KeyboardInterrupt):
        project.train(founders, home / "texts", on_progress=stop_at(4), **options)
    assert files_of(founders) == before and len(checkpoints(project)) == 1

    with pytest.raises(KeyboardInterrupt):  # other options begin anew
        project.train(founders, home / "texts", on_progress=stop_at(1), **options | {"epochs": 7})
    assert len(checkpoints(project)) == 2

    project.train(founders, home / "texts", on_progress=stages.append, **options)
    assert [stage.done for stage in stages if stage.name == "Training"] == [4, 5]
    assert not checkpoints(project)


def test_weights_that_are_no_better_are_not_kept(home, project, dates):
    before = files_of(dates)
    output = capta(project, "train", dates, home / "texts", "--gold", home / "dates.csv", "--epochs", 1, "--fresh")
    assert ["building.date", "1.00", "0.00"] in [line.split()[:3] for line in output.splitlines()]
    assert "no better" in output and files_of(dates) == before


def test_no_epochs_only_calibrate_and_on_documents_that_were_not_learnt_from(home, project, dates):
    old = load_profile(dates).reader
    (dates / "reader" / "reader.json").write_text(old.info.model_copy(update={"calibration": None}).model_dump_json())
    report = project.train(dates, home / "texts", gold=[home / "dates.csv"], epochs=0)
    assert load_profile(dates).reader == old
    assert (report.training.documents, report.held_out.documents) == (0, 3)


def test_each_gold_is_complete_for_its_own_slots(home, project, founders, write, taught):
    rows = (home / "founders.csv").read_text().splitlines()
    gold = write("some.csv", "\n".join([*rows[:8], "Aldby Church,Aldby Church,founder,Nobody Known"]))
    held_out = [home / "texts" / f"{church}.txt" for church in bells.CHURCHES[-2:]]
    report = project.train(
        founders, home / "texts", gold=[gold, home / "dates.csv"], held_out=held_out, epochs=1, fresh=True
    )
    assert sorted(len(example.slots) for example in taught) == [1] * 6 + [2] * 7
    assert not {example.document.passages[0].text for example in taught} & set(bells.CHURCHES[-2:])
    assert list(report.after) == ["building.date"]
    assert any("not found, 1: some.csv, row 9." in note for note in report.notes)


def test_a_language_that_the_old_reader_does_not_read_is_learnt_from(home, project, founders, write, taught):
    french = write("Vire.txt", "Vire\n\nLa grande cloche de cette église a été fondue par Jean Morel pour la tour.\n")
    gold = write("gold.csv", (home / "founders.csv").read_text() + "Vire,Vire,founder,Jean Morel\n")
    held_out = [home / "texts" / "Aldby Church.txt"]
    report = project.train(founders, home / "texts", french, gold=[gold], held_out=held_out, epochs=1, fresh=True)
    assert any("fondue" in window.body[0].text for window in windows_of(taught))
    assert any("not read afterwards" in note and "French" in note for note in report.notes)


def test_withheld_text_is_not_learnt_from(home, project, dates, tmp_path, taught):
    texts = shutil.copytree(home / "texts", tmp_path / "texts")
    held_out, closed, partly = (texts / f"{church}.txt" for church in bells.CHURCHES[:3])
    closed.write_text("Aldby Chapel\n\nA hidden crypt of 1620 lies under the floor, and nobody is to know of it.\n")
    sections = f"# Aldby Abbey\n\n## The vigil\n\n{bells.RITE} It began in 1500.\n\n## Fabric\n\n"
    partly.with_suffix(".md").write_text(sections + partly.read_text().partition("\n\n")[2])
    partly.unlink()
    gold = tmp_path / "gold.csv"
    gold.write_text((home / "dates.csv").read_text() + "Aldby Abbey,Aldby Abbey,date,1500\n")
    succeeded(project.ingest(shutil.copy(closed, tmp_path / "copy.txt"), profile=dates, restricted=True))

    report = project.train(dates, texts, gold=[gold], held_out=[held_out], epochs=1, fresh=True)
    shown = " ".join(piece.text for window in windows_of(taught) for _, piece in window.pieces())
    assert "Fabric" in shown and not [word for word in ("vigil", "moon", "1500", "crypt") if word in shown]
    assert report.notes == ["Left out, as withheld: whole documents, 1; passages of others, 2."]
    assert report.training.labels == 13


def test_nothing_is_kept_if_a_source_is_restricted_meanwhile(home, project, dates):
    succeeded(project.ingest(home / "texts", profile=dates))
    (dates / "patterns.yaml").write_text(bells.BUILDING + bells.CASTING)
    before = files_of(dates)

    def restrict(stage):
        if stage == ("Measuring the new reader", 1, 3):
            project.review().restrict(*(home / "texts").iterdir())

    with pytest.raises(CaptaError, match="meanwhile"):
        project.train(dates, gold=[home / "founders.csv"], epochs=bells.EPOCHS, on_progress=restrict)
    assert files_of(dates) == before


def test_remove_names_the_weights_that_saw_the_source_and_erases_the_checkpoint(home, project, dates, monkeypatch):
    monkeypatch.setattr("capta.train.steps._SAVING", 0)
    succeeded(project.ingest(home / "texts", profile=dates))
    files = sorted((home / "texts").iterdir())
    seen, unseen = ([file for file in files if bool(project.trained_on(file)) is was] for was in (True, False))
    assert (len(seen), len(unseen)) == (12, 3)
    with pytest.raises(KeyboardInterrupt):
        project.train(dates, gold=[home / "dates.csv"], epochs=2, on_progress=stop_at(1))
    assert checkpoints(project)

    assert "weights" not in capta(project, "remove", unseen[0]) and not checkpoints(project)
    assert f"The weights in {dates / 'reader'} have learnt from it" in capta(project, "remove", seen[0])


def test_reviews_teach_and_judge_only_what_was_decided(home, project, dates, tmp_path, taught):
    succeeded(project.ingest(home / "texts", profile=dates))
    claims = {row["subject"]: row for row in project.claims("pending")}
    learnt = [church for church in claims if project.trained_on(f"{church}.txt")]
    held_out = [church for church in claims if church not in learnt]
    for church in claims.keys() - {learnt[0], held_out[0]}:
        project.review().decide("reject" if church in (learnt[1], held_out[1]) else "accept", claims[church]["id"])
    copy = shutil.copytree(dates, tmp_path / "copy")  # the reviews of its original count
    (copy / "profile.yaml").write_text(bells.PROFILE.replace("name: bells", "name: copy"))

    report = project.train(copy, epochs=1)
    assert report.before == {"building.date": (1, 0, 1)} and not report.accepted
    examples = {example.document.passages[0].text: example for example in taught}
    assert examples.keys() == set(learnt[1:])

    def year_mark(example):
        [given] = encoded(windows_of([example])[0], load_tokenizer(home / "base"))
        [year] = [at for at in range(len(given.part)) if given.wording(range(at, at + 1)).isdigit()]
        marks = targets_of(given, example, load_profile(copy).reader.info).slots[:, 0]
        return marks[year], np.delete(marks, year).max()

    assert year_mark(examples[learnt[2]])[0] == 1
    year, others = year_mark(examples[learnt[1]])
    assert year == 0 < others < 0.5  # the other words keep the old reader's probabilities
    assert year_mark(replace(examples[learnt[1]], remembered=None)) == (0, UNKNOWN)


@pytest.mark.parametrize(("part", "change"), [("base", {"layers": 1}), ("slots", {"casting.founder": "0"})])
def test_weights_refuse_another_base_or_slot_list(home, project, dates, part, change):
    file = dates / "reader" / "reader.json"
    info = json.loads(file.read_text())
    file.write_text(json.dumps(info | {part: info[part] | change}))
    with pytest.raises(UsageError, match="another base or other slots"):
        project.train(dates, home / "texts", gold=[home / "dates.csv"], epochs=1)


def test_a_kill_between_the_two_moves_of_saving_loses_nothing(home, project, dates, monkeypatch):
    before, rename = files_of(dates), Path.rename

    def killed(path, target):
        if path.name == ".reader-new":
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", killed)
    with pytest.raises(KeyboardInterrupt):
        project.train(dates, home / "texts", gold=[home / "dates.csv"], epochs=0)
    tidy(dates)
    assert files_of(dates) == before and not list(dates.glob(".*"))


def test_what_cannot_be_trained_is_refused_with_a_remedy(home, project, founders, write, monkeypatch):
    def refusal(profile, *paths, **options):
        with pytest.raises(UsageError) as error:
            project.train(profile, *paths, **options)
        return str(error.value)

    assert "cp -r" in refusal("heritage")
    assert "ingest some" in refusal(founders)
    assert "--gold" in refusal(founders, home / "texts")
    gold = write("few.csv", "\n".join((home / "founders.csv").read_text().splitlines()[:5]))
    few = refusal(founders, home / "texts", gold=[gold], fresh=True)
    assert "too little" in few and "a new slot needs 5 labels: casting.founder" in few
    monkeypatch.setattr("capta.train.run.find_spec", lambda name: None)
    assert 'pip install ".[train]"' in refusal(founders, home / "texts", gold=[home / "founders.csv"])
