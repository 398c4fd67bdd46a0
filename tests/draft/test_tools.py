"""Checking a profile, analysing a corpus, trying a pattern, and a profile's own tests."""

import shutil

import pytest

from capta.profiles import SHIPPED, load_profile
from tests.scripted import at, built, scripted
from tests.support import KRISHNA, table


@pytest.fixture
def copy(tmp_path, profile):
    """With two of its questions."""
    folder = shutil.copytree(profile.folder, tmp_path / "own")
    for file in (*folder.glob("questions/*"), folder / "tests/answers.yaml"):
        if file.stem not in ("built-when", "legends"):
            file.unlink()
    return folder


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_profiles_have_no_mistakes(project, name):
    assert project.mistakes(name) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("patterns.yaml", "subject: Office", "subject: Offce", "“Offce” is used but not defined"),
        ("patterns.yaml", "vocabulary: styles", "vocabulary: stiles", "“stiles” is used but not defined"),
        ("patterns.yaml", "  present: true", "  presents: true", "no key “presents”"),
        ("patterns.yaml", "restored by {value}.", "restored by {valeu}.", "valeu"),
        ("patterns.yaml", "crm:P62_depicts", "cmr:P62_depicts", "not valid Turtle"),
        ("patterns.yaml", "h:inReignOf <value>", "h:inReignOf <vaule>", "no placeholder <vaule>"),
        ("patterns.yaml", "h:inReignOf", "h:inRiegnOf", "does not have"),
        ("patterns.yaml", "    ruler:", "    agent:", "“agent” is given twice"),
        ("profile.yaml", "strategy: facts", "strategy: fact", "strategy"),
        ("profile.yaml", "nouns: things", "nouns: thing", "“thing” is used but not defined"),
        ("profile.yaml", "version: 1", "version: 2024-01-01", "version"),
        ("profile.yaml", 'namespace: "https', 'namespace: "my https', "no IRI"),
        ("questions/built-when.rq", "crm:P14_carried_out_by", "h:biultBy", "h:biultBy"),
        ("routing.yaml", "below: 0.70", "below: high", "below"),
        ("wording.yaml", "folklore", "no", "quotation marks"),
        ("identity.yaml", "made: [construction.date]", "made: [construction.day]", "construction.day"),
        ("identity.yaml", "lands: lands", "lands: lands: x", "not allowed"),
        ("shapes.ttl", "h:BornShape a", "h:BornShape a a", ""),
        ("reader/reader.json", '"slots": {', '"slots": {{', "Expecting"),
        ("questions/built-when.rq", "OPTIONAL", "OPTIONL", ""),
        ("tests/gold.csv", ",fabric.material,", ",fabric.stuff,", "no slot “fabric.stuff”"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(project, copy, file, old, new, message):
    text = (copy / file).read_text(encoding="utf-8")
    (copy / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    [mistake, *_] = project.mistakes(copy)
    assert (f"gold.csv, row {line}:" if file.endswith("csv") else f"{file}:{line}:") in mistake and message in mistake


def test_analysis_ranks_what_is_needed_and_supported_and_keeps_a_varied_pilot(project, copy, write):
    for number in range(6):
        write(f"built-{number}.txt", f"Gate {number}\n\nThe gate was built in 175{number} by a king of the town.")
    write("fire.txt", "Hall\n\nA great fire damaged the hall in 1801, and it was restored in 1830.")
    write("nepali.txt", "कृष्ण मन्दिर पाटनमा रहेको छ। यो मन्दिर राजा सिद्धिनरसिंह मल्लले बनाउन लगाएका थिए।")
    found = project.workshop(copy).analyse(write("empty.txt", "").parent)
    assert (found["documents"], list(found["languages"]), len(found["failed"])) == (8, ["English", "Nepali"], 1)
    assert {name: found["patterns"][0][name] for name in ("name", "questions", "documents")} == {
        "name": "construction",
        "questions": 1,
        "documents": 6,
    }
    assert len(found["pilot"]) == 3 and any(one.endswith("fire.txt") for one in found["pilot"])
    assert project.workshop(copy).analyse(write("other/a.txt", KRISHNA))["pilot"] == found["pilot"]


def test_a_trial_shows_misses_and_false_claims_with_their_quotes_and_leaves_the_project_alone(project, write):
    text = write(
        "gate.txt", "Golden Gate\n\nIt was built in 1753.\n\nRanajit Malla paid for it.\n\nIt stands in Patan."
    )
    rows = [("construction.date", "1754"), ("construction.agent", "Ranajit Malla"), ("location.place", "Bhaktapur")]
    gold = write(
        "g.csv", table(*({"document": "gate", "subject": "Golden Gate", "property": p, "value": v} for p, v in rows))
    )
    with scripted("Golden Gate", [built("1753"), at("Patan")], "first"):
        found = project.workshop("heritage").try_out("construction", text, gold=[gold])
    assert [(one["outcome"], one["value"], one["quote"]) for one in found] == [
        ("wrong", "1753", "It was built in 1753."),
        ("missed", "1754", None),
        ("missed", "Ranajit Malla", "Ranajit Malla paid for it."),
    ]
    assert project.claims() == []


def test_a_trial_reads_for_its_slot_alone(project, write):
    [found] = project.workshop("heritage").try_out("restoration.date", write("a.txt", KRISHNA))
    assert found["value"] == "2018"


def test_all_heritage_questions_give_their_expected_answers(project):
    tests = project.workshop("heritage").test()
    assert len(load_profile("heritage").questions) == 58 == len(tests) - 1
    assert [test for test in tests if test.faults] == []


def test_the_tests_fail_on_a_broken_shape_a_changed_answer_and_no_answer(project, copy):
    workshop, gold = project.workshop(copy), copy / "tests/gold.csv"
    gold.write_text("document,subject,property,value\na,Golden Gate,construction.date,1753\n")
    assert dict(workshop.test(record=True)) == {"shapes": [], "built-when": [], "legends": ["it has no answer"]}
    gold.write_text(gold.read_text().replace("1753", "1754") + "a,Golden Gate,custody.date,1900\n")
    faults = dict(workshop.test())
    assert faults["built-when"] == ["missing: Golden Gate | 1753 | ", "not expected: Golden Gate | 1754 | "]
    assert "a custody has a keeper" in faults["shapes"][0]
