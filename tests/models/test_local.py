import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from capta import Project
from capta.errors import InputError, UsageError
from capta.models import LocalEngine
from capta.models.store import published
from capta.profiles import load_profile
from capta.settings import EMBEDDING, Models, load_settings
from tests.support import KRISHNA, ROOT, facts, run_capta

TEXT = "Gustave Eiffel built the tower in Paris in 1889."


@pytest.mark.parametrize(("city", "is_so"), [("Paris", True), ("Rome", False)])
def test_the_converted_checker_tells_yes_from_no(engine, city, is_so):
    assert (engine.odds_of_yes(f"{TEXT}\nIs it true that the tower is in {city}? Yes or no?") > 0) == is_so


def test_scores_do_not_depend_on_what_else_is_running():
    engine, questions = LocalEngine(Models(), 2), [f"{text} Is it old?" for text in (TEXT, TEXT * 5)] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(engine.odds_of_yes, questions)) == list(map(engine.odds_of_yes, questions))


def test_an_overlong_text_is_refused_not_cut(engine):
    with pytest.raises(InputError, match="at most 512"):
        engine.odds_of_yes("word " * 600)


def test_a_model_for_the_wrong_job_is_named():
    with pytest.raises(UsageError, match="MiniLM-L12-v2 is no Flan-T5 model"):
        LocalEngine(Models(choose=EMBEDDING), 1).odds_of_yes("Is it?")


def test_the_settings_of_the_first_release_still_load(write):
    settings = write("p/capta.toml", '[models]\nnames = "gliner:small"\nanswer = "squad"\nchoose = "t5"')
    assert load_settings(settings.parent).models == Models(choose="t5")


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
    ids=["the reader", "the general reader"],
)
def test_models_in_folders_work_offline(write, tmp_path, project, profile, text, value):
    if not profile:
        project.draft(profile := tmp_path / "lighthouses", ROOT / "examples" / "lighthouses" / "ontology.ttl")
    base = load_profile(profile).reader.info.base
    folders = [tmp_path, published(base.name, base.revision)]
    settings = write("p/capta.toml", f"[models]\nbases = {json.dumps(folders, default=str)}")
    offline = os.environ | {"CAPTA_MODELS": str(tmp_path / "none"), "HF_HUB_OFFLINE": "1"}
    done = run_capta("ingest", write("a.txt", text), "--profile", profile, "--project", settings.parent, env=offline)
    assert done.returncode == 0, done.stderr
    with Project(settings.parent) as project:
        assert value in {fact[2] for fact in facts(project.claims())}
