"""Reading by asking, with the real general reader."""

import shutil

import pytest
import yaml

from capta.extract.trained.asking import QUESTIONS, rounds
from capta.profiles.reader import Reader
from tests.llm import event, reader
from tests.support import ROOT, facts, succeeded


@pytest.fixture
def own(project, tmp_path):
    project.draft(tmp_path / "own", ROOT / "examples" / "lighthouses" / "ontology.ttl")
    return tmp_path / "own"


def test_a_legend_runs_on_through_its_paragraph(project, write, own):
    text = "Tower of Hercules\n\nA legend tells of a giant. The tower was designed by Breogán."
    project.ingest(write("a.txt", text), profile=own)
    assert ("Tower of Hercules", "lighthouse.designedBy", "Breogán", "legend") in facts(project.claims())


def test_a_heading_names_the_subject_and_nothing_is_accepted_unseen(project, write, own):
    text = "Ĉapelo Lighthouse\n\nIt was completed in 1844.\n\nIt was not designed by Thomas Telford."
    project.ingest(write("a.txt", text), profile=own)
    assert facts(project.claims()) == {
        ("Ĉapelo Lighthouse", "lighthouse.completionDate", "1844", "stated"),
        ("Ĉapelo Lighthouse", "lighthouse.designedBy", "Thomas Telford", "denied"),
    }
    assert not project.claims("accepted") and max(one["confidence"] for one in project.claims()) <= 0.85


def test_an_llm_reads_a_drafted_profile_too(configured, llm, write, own):
    llm.answer = reader(event("Skerryvore", ("lighthouse.height", "is 48 metres tall", "48 metres")))
    project = configured()
    project.ingest(write("a.txt", "Skerryvore is 48 metres tall."), profile=own, model="ollama:m")
    assert facts(project.claims()) == {("Skerryvore", "lighthouse.height", "48 metres", "stated")}
    assert llm.calls[0].data["slots"]["lighthouse.height"].endswith("(number)")


def with_patterns(folder, change):
    patterns = yaml.safe_load((folder / "patterns.yaml").read_bytes())
    change(patterns)
    (folder / "patterns.yaml").write_text(yaml.safe_dump(patterns))


def test_a_slot_with_cues_is_read_only_where_one_stands(project, write, own):
    with_patterns(own, lambda patterns: patterns["lighthouse"]["slots"]["designedBy"].update(cues=["engineer"]))
    text = "Fastnet was designed by William Douglass.\n\nSkerryvore was designed by the engineer Alan Stevenson."
    project.ingest(write("a.txt", text), profile=own)
    assert {row["value"] for row in project.claims() if row["property"].endswith("designedBy")} == {"Alan Stevenson"}


def test_a_question_that_two_patterns_share_gives_one_claim(project, write, own):
    with_patterns(own, lambda patterns: patterns.update(beacon=patterns["lighthouse"]))
    project.ingest(write("a.txt", "Skerryvore was designed by Alan Stevenson, and completed in 1844."), profile=own)
    rows = project.claims("pending")
    assert len(rows) == 2 and len({row["property"].partition(".")[0] for row in rows}) == 1


def test_every_slot_is_asked_in_one_round_and_the_learnt_ones_apart(profile):
    learnt = dict(list(profile.definitions.items())[::3])
    info = profile.reader.info.model_copy(update={"slots": learnt})
    found = list(rounds(profile.replaced(reader=Reader(info=info, weights=b""))))
    assert sorted(prop for one in found for prop in one.columns) == sorted(profile.slots)
    assert all(len(one.questions) <= QUESTIONS and len({prop in learnt for prop in one.columns}) == 1 for one in found)


def test_a_slot_added_to_heritage_is_asked_in_english_alone(project, write, tmp_path, profile):
    own = shutil.copytree(profile.folder, tmp_path / "own")
    slot = {"type": "number", "question": "How many bells does it have?", "sentence": "{subject} has {value} bells."}
    ring = {"subject": "Thing", "occurs": "once", "slots": {"count": slot | {"rdf": "<subject> h:bells <literal> ."}}}
    with_patterns(own, lambda patterns: patterns.update(ring=ring))
    english = write("en.txt", "Lincoln Cathedral\n\nIt was built in 1072. It has 20 bells.")
    french = write("fr.txt", "Notre-Dame de Reims\n\nElle a été construite en 1211, et elle possède 37 cloches.")
    succeeded(project.ingest(english, french, profile=own))
    assert {("construction.date", "1072"), ("construction.date", "1211"), ("ring.count", "20")} <= (
        found := {fact[1:3] for fact in facts(project.claims())}
    )
    assert ("ring.count", "37") not in found
