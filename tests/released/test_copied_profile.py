"""A profile that a user copied from a released one loads, and is read by the shipped reader."""

import logging
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from capta.extract import DocumentExtractor
from capta.profiles import ProfileError, load_profile
from tests.support import claim, date, run_capta, succeeded

ENGINE = "local:bert-base-NER+roberta-base-squad2+flan-t5-base"
BELLS = {
    "type": "number",
    "question": "How many bells has it?",
    "sentence": "{subject} has {value} bells.",
    "rdf": "<subject> crm:P3_has_note <wording> .",
}


@pytest.fixture
def copy(tmp_path):
    shutil.unpack_archive(Path(__file__).parent / "format-1" / "heritage.zip", tmp_path / "heritage")
    return tmp_path / "heritage"


@pytest.fixture
def changed_copy(copy):
    patterns = yaml.safe_load((copy / "patterns.yaml").read_text(encoding="utf-8"))
    patterns["fabric"]["slots"]["bells"] = BELLS
    patterns["location"]["slots"]["place"]["question"] = "Where does it stand?"
    patterns["construction"]["slots"]["date"]["sentence"] = "{subject} dates from {value}."
    (copy / "patterns.yaml").write_text(yaml.safe_dump(patterns), encoding="utf-8")
    return copy


def test_it_loads_with_no_mistake_or_warning_and_keeps_its_fingerprint(copy, project, caplog):
    with caplog.at_level(logging.WARNING):
        assert project.mistakes(copy) == []
    assert not caplog.records
    profile = load_profile(copy)
    assert f"({profile.fingerprint})" in profile.calibration[ENGINE].measured_for


def test_a_misspelt_key_is_still_a_mistake(copy):
    text = (copy / "patterns.yaml").read_text(encoding="utf-8")
    (copy / "patterns.yaml").write_text(text.replace("includes_parts", "include_parts"), encoding="utf-8")
    with pytest.raises(ProfileError, match="no key “include_parts”"):
        load_profile(copy)


@pytest.mark.parametrize("signal", ["uncued", "by_title"])
def test_a_stored_claim_that_was_read_in_an_unmeasured_way_stays_unsafe(copy, signal):
    profile = load_profile(copy)
    extractor = profile.calibration[ENGINE].measured_for
    sure = claim("construction.date", date("1637"), extractor=extractor, signals={"screen": 20})
    assert profile.shown_safe(sure)
    assert not profile.shown_safe(replace(sure, signals=sure.signals | {signal: 1}))


def test_the_shipped_reader_reads_all_its_slots(copy, engine):
    profile = load_profile(copy)
    assert profile.trained == set(profile.slots)
    assert [scanner.reader for scanner in DocumentExtractor(profile, engine).strategy.scanners] == [profile.reader]


def test_a_new_slot_and_a_reworded_question_are_read_by_asking(changed_copy, engine):
    profile = load_profile(changed_copy)
    assert set(profile.slots) - profile.trained == {"fabric.bells", "location.place"}
    _, general = DocumentExtractor(profile, engine).strategy.scanners
    assert set(general.questions) == {"fabric.bells", "location.place"}


def test_checking_the_profile_names_the_slots_that_are_read_by_asking(changed_copy, tmp_path):
    done = run_capta("profile", "check", changed_copy, "--project", tmp_path / "project")
    assert "has examples of them: fabric.bells, location.place.\nNo mistakes." in done.stderr


def test_a_copy_of_the_released_authenticity_reads_debates(project, write, tmp_path):
    shutil.unpack_archive(Path(__file__).parent / "format-1" / "authenticity.zip", copy := tmp_path / "authenticity")
    assert project.mistakes(copy) == []
    text = "The Charter\n\nIn 1681 Jean Mabillon concluded that the charter is a forgery."
    succeeded(project.ingest(write("a.txt", text), profile=copy))
    assert "Jean Mabillon held it a forgery" in project.debate("Charter")
