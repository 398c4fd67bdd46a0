import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from capta import Project
from capta.claims import Span
from capta.errors import InputError, UsageError
from capta.models import LocalEngine
from capta.models.store import prepared, published
from capta.settings import Base, Models
from tests.support import KRISHNA, ROOT, facts, run_capta

TEXT = "Gustave Eiffel built the tower in Paris in 1889."
EIFFEL, PARIS, YEAR = Span(0, 14), Span(34, 39), Span(43, 47)


def test_the_converted_tagger_finds_names(engine):
    tags = engine.find_names(TEXT)
    assert tags.sorts(EIFFEL)["PER"] > 0.9
    assert tags.sorts(PARIS)["LOC"] > 0.9


def test_the_converted_reader_answers_or_declines(engine):
    when = engine.answer("When was the tower built?", TEXT)
    assert when.share(YEAR) > 0.9 > when.share(PARIS)
    assert when.best > 0 > engine.answer("Who destroyed the bridge?", TEXT).best


@pytest.mark.parametrize(("question", "expected"), [("In which city is the tower?", 0), ("Who built it?", 1)])
def test_the_converted_chooser_chooses(engine, question, expected):
    scores = engine.choose(f"{TEXT}\n{question}", ["Paris", "Gustave Eiffel", "Rome"])
    assert scores.index(max(scores)) == expected


def test_scores_do_not_depend_on_what_else_is_running(engine):
    def score(text):
        return engine.answer("When was it built?", text).best

    texts = [TEXT, TEXT * 5] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(score, texts)) == list(map(score, texts))


def test_an_overlong_text_is_refused_not_cut(engine):
    with pytest.raises(InputError, match="at most 512"):
        engine.find_names("word " * 600)


def test_a_model_for_the_wrong_job_is_named(engine):
    with pytest.raises(UsageError, match="flan-t5-base neither tags"):
        LocalEngine(Models(names=Models().choose), 1).load()


def test_with_no_network_and_no_models_one_line_says_so(write, tmp_path):
    offline = os.environ | {"CAPTA_MODELS": str(tmp_path / "none"), "HF_HUB_OFFLINE": "1"}
    done = run_capta("ingest", write("a.txt", KRISHNA), "--project", tmp_path / "p", env=offline)
    assert done.returncode == 1
    assert "Could not download the model FacebookAI/xlm-roberta-base" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("profile", "text", "value"),
    [
        ("heritage", KRISHNA, "1637"),
        (None, "Skerryvore is a lighthouse. It was designed by Alan Stevenson.", "Alan Stevenson"),
    ],
    ids=["the reader", "the models that answer"],
)
def test_models_in_folders_work_offline(write, tmp_path, project, profile, text, value):
    if not profile:
        project.draft(profile := tmp_path / "lighthouses", ROOT / "examples" / "lighthouses" / "ontology.ttl")
    folders = {job: prepared(model) for job, model in Models().model_dump(exclude={"bases"}).items()}
    folders["bases"] = [tmp_path, published(Base().name, Base().revision)]
    lines = (f"{job} = {json.dumps(paths, default=str)}" for job, paths in folders.items())
    settings = write("p/capta.toml", "\n".join(["[models]", *lines]))
    offline = os.environ | {"CAPTA_MODELS": str(tmp_path / "none"), "HF_HUB_OFFLINE": "1"}
    done = run_capta("ingest", write("a.txt", text), "--profile", profile, "--project", settings.parent, env=offline)
    assert done.returncode == 0, done.stderr
    with Project(settings.parent) as project:
        assert value in {fact[2] for fact in facts(project.claims())}
