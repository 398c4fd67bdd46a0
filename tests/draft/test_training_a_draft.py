"""Training a draft, from the real general reader."""

import pytest

from capta.profiles import load_profile
from tests.support import ROOT, facts, succeeded, table

pytest.importorskip("transformers")
LIGHTS = [f"{place} {noun}" for place in ("Bell", "Wolf", "Nab", "Orme", "Toe") for noun in ("Rock", "Point", "Head")]


@pytest.fixture
def draft(project, tmp_path):
    project.draft(tmp_path / "draft", ROOT / "examples" / "lighthouses" / "ontology.ttl")
    return tmp_path / "draft"


def labelled(write, sentence):
    """Writes a text for each lighthouse, and gold in which the second year is that of its completion."""
    rows = []
    for at, name in enumerate(LIGHTS):
        folder = write(f"texts/{at}.txt", sentence.format(name, 1800 + at, 1850 + at)).parent
        rows.append({"document": at, "subject": name, "property": "completionDate", "value": 1850 + at})
    return folder, write("gold.csv", table(*rows))


def test_a_draft_learns_from_a_few_labels_and_still_reads_its_other_slots(project, draft, write):
    sentence = "{} was completed in {}, by one count. Its painter came in {}."
    texts, gold = labelled(write, sentence)
    report = project.train(draft, texts, gold=[gold], epochs=15)
    assert report.is_saved and not report.notes and load_profile(draft).trained == {"lighthouse.completionDate"}
    new = write("new.txt", sentence.format("Lizard", 1790, 1840) + "\n\nLizard was designed by Thomas Fonnereau.")
    succeeded(project.ingest(new, profile=draft))
    assert {fact[1:3] for fact in facts(project.claims("pending"))} == {
        ("lighthouse.completionDate", "1840"),
        ("lighthouse.designedBy", "Thomas Fonnereau"),
    }


def test_a_draft_learns_another_language_on_the_multilingual_base(project, draft, write, monkeypatch):
    def stop(base, info):
        raise KeyboardInterrupt(info)

    monkeypatch.setattr("capta.train.network.Network", stop)
    texts, gold = labelled(write, "Le phare de {} a été commencé en {}, et il a été achevé en {} par les habitants.")
    with pytest.raises(KeyboardInterrupt) as stopped:
        project.train(draft, texts, gold=[gold])
    [info] = stopped.value.args
    assert (info.base.name, info.is_general, info.languages) == ("FacebookAI/xlm-roberta-base", False, ["fr"])
