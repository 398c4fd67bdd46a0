"""The strategy of drafted profiles, with the real models."""

import pytest

from capta.extract.names import NameFinder
from capta.extract.relations.gist import Gist, Told
from capta.extract.relations.sentences import line_of
from capta.extract.sentence import sentence_of
from capta.profiles import load_profile
from tests.llm import event, reader
from tests.support import ROOT, facts


@pytest.fixture
def own(project, tmp_path):
    project.draft(tmp_path / "own", ROOT / "examples" / "lighthouses" / "ontology.ttl")
    return tmp_path / "own"


@pytest.mark.parametrize(
    ("text", "names", "numbers"),
    [
        ("The Bank of England moved to 10 Downing Street.", ["Bank of England", "10 Downing Street"], []),
        ("President Thomas A Edison visited the U.S. in 1889.", ["Thomas A Edison", "U.S."], []),
        ("The Eddystone lighthouse is a Victorian lighthouse.", ["Eddystone lighthouse", "Victorian"], []),
        ("Apollo 11 weighed 2,938 tonnes and carried three men.", ["Apollo 11"], ["2,938 tonnes", "three"]),
    ],
)
def test_names_and_numbers_are_found_whole(engine, own, text, names, numbers):
    line = line_of(sentence_of(text), Gist(), NameFinder(load_profile(own)), engine)
    assert [list(map(line.sentence.wording, spans)) for spans in (line.names, line.numbers)] == [names, numbers]


def test_the_gist_widens_a_name_only_by_the_texts_own_words(engine, own):
    gist = Gist((Told("Girl with a Pearl Earring", "location", "The Hague, Netherlands"),))
    line = line_of(
        sentence_of("Girl with a Pearl Earring hangs in Delft."), gist, NameFinder(load_profile(own)), engine
    )
    assert list(map(line.sentence.wording, line.names)) == ["Girl with a Pearl Earring", "Delft"]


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
