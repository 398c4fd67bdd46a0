"""A debate is told in sentences that can be quoted, and without the readings that are probably wrong."""

import csv
import shutil

import pytest
import yaml

from capta.errors import CaptaError
from capta.profiles import ProfileError, load_profile
from tests.debates import ATTRIBUTION, WEAK, Said, View, evidence, maker, read_debate, verdict
from tests.support import one_claim

WHEN = Said("opinion.when", "1440")
LATIN = evidence("language", "consistency", "negative")
VALLA = View(
    "In 1440 Valla showed that its Latin cannot be of the 4th century.",
    "Lorenzo Valla",
    [verdict("forgery"), WHEN, *LATIN, Said("opinion.date", "4th century", modality="denied")],
)
ANY = "In 1440 Valla wrote against Steuco on the preface, its seal, its Latin, Otto, Rome and the year 962."


@pytest.fixture
def told(project, tmp_path):
    """Reads some views, and gives the lines of their account without the title and the quotes."""

    def tell(*views, **options):
        if views:
            read_debate(project, tmp_path, "Donation", views, **options)
        return [line for line in project.debate("Donation").splitlines()[1:] if line[:1].strip()]

    return tell


@pytest.fixture
def copy(tmp_path, authenticity):
    return shutil.copytree(authenticity.folder, tmp_path / "copy")


def test_it_is_told_in_order_of_time_with_quotes_and_sources(project, tmp_path):
    alleged = [Said("item.creator", "Constantine", modality="alleged"), Said("item.date", "315", modality="alleged")]
    views = [
        View("It purports to be by Constantine, of 315.", None, alleged),
        View("Steuco defended it in 1547.", "Steuco", [verdict("authentic"), Said("opinion.when", "1547")]),
        View("Fried is undecided.", "Fried", [verdict("neutral")]),
        VALLA,
    ]
    read_debate(project, tmp_path, "Donation of Constantine", views)
    project.review().decide("accept", *(claim["id"] for claim in project.claims() if claim["holder"] == "Steuco"))
    assert project.debate("donation").split("\n\n") == [
        "Donation of Constantine",
        "By its own account, it was made by Constantine and dates from 315.*\n"
        "    “It purports to be by Constantine, of 315.” (as reported in debate.txt)",
        "In 1440 Lorenzo Valla held it a forgery, because its language does not fit, and denied that it dates from the"
        f" 4th century.*\n    “{VALLA.text}” (as reported in debate.txt)",
        "In 1547 Steuco held it authentic.\n    “Steuco defended it in 1547.” (as reported in debate.txt)",
        "These views are not dated, and stand in the order of their sources.",
        "Fried gave no verdict.*\n    “Fried is undecided.” (as reported in debate.txt)",
        "* marks a sentence that rests on a reading which no one has checked.",
    ]


@pytest.mark.parametrize(
    ("claims", "sentence"),
    [
        (evidence("sigillum or seal", "presence", "negative"), "Valla held it a forgery, because it bears no seal"),
        (
            [*LATIN, *evidence("ink", "consistency", "positive")],
            "Valla held it a forgery, noting that its ink fits and its language does not fit",
        ),
        (LATIN[:1], "Valla held it a forgery, citing its language"),
        (
            [WHEN, Said("opinion.responds_to", "Steuco"), Said("opinion.certainty", "high")],
            "In 1440, in response to Steuco, Valla confidently held it a forgery",
        ),
        ([Said("opinion.part", "preface")], "Speaking only of “preface”, Valla held it a forgery"),
        (
            [maker("Otto", qualifier="follower"), Said("opinion.date", "962")],
            "Valla held it a forgery, and proposed that it was made by a follower of Otto and dates from 962",
        ),
    ],
)
def test_an_opinion_is_one_sentence(told, claims, sentence):
    assert f"{sentence}.*" in told(View(ANY, "Valla", [verdict("forgery"), *claims]))


@pytest.mark.parametrize(
    ("claims", "sentences", "left_out"),
    [
        ([verdict("forgery", 0.499), WHEN, *LATIN], [], "5 weak readings were"),
        (
            [verdict("forgery", 0.5), WHEN._replace(confidence=WEAK)],
            ["Valla held it a forgery.*"],
            "1 weak reading was",
        ),
        (
            [verdict("forgery"), *evidence("language", "consistency", "negative", WEAK)],
            ["Valla held it a forgery.*"],
            "3 weak readings were",
        ),
        (
            [verdict("forgery", WEAK), Said("opinion.date", "962")],
            ["Valla proposed that it dates from 962.*"],
            "1 weak reading was",
        ),
    ],
)
def test_weak_readings_are_left_out_and_counted(told, claims, sentences, left_out):
    lines = told(View(ANY, "Valla", claims))
    assert [line for line in lines if "Valla" in line] == sentences
    assert lines[-1] == f"{left_out} left out, as unchecked and probably wrong."
    assert ("No opinions on it were read with confidence." in lines) == (not sentences)


def test_what_was_accepted_is_told_though_its_verdict_is_weak(told, project):
    told(View(ANY, "Valla", [verdict("forgery", WEAK), Said("evidence.feature", "language", WEAK)]))
    project.review().decide("accept", one_claim(project, value="language")["id"])
    assert told()[1:] == [
        "Valla discussed it, citing its language.",
        "1 weak reading was left out, as unchecked and probably wrong.",
    ]


def test_a_repeated_opinion_is_told_once_and_a_change_of_mind_twice(told):
    lines = told(
        View("In 1440 Valla called it false.", "Valla", [verdict("forgery"), WHEN]),
        View("Valla says that its Latin is late.", "Valla", [verdict("forgery"), *LATIN]),
        View("Later Valla defended it.", "Valla", [verdict("authentic")]),
    )
    assert lines[:-1] == [
        "In 1440 Valla held it a forgery, because its language does not fit.*",
        "In a further opinion, Valla held it authentic.*",
    ]


def test_holders_are_grouped_by_the_maker_that_they_propose(told):
    assert told(*ATTRIBUTION)[:-2] == [
        "Morelli (1880) and Berenson attributed it to Titian, which Cook (1900) denied.*"
        " Cook (1900) attributed it to Giorgione, which Morelli (1880) denied.*"
        " Venturi attributed it to the workshop of Titian.*",
        "In 1880 Morelli proposed that it was made by Titian, because its style fits, and denied that it was made by"
        " Giorgione.*",
        "In 1900 Cook tentatively proposed that it was made by Giorgione, and denied that it was made by Titian.*",
        "These views are not dated, and stand in the order of their sources.",
        "Berenson proposed that it was made by Titian.*",
        "Venturi proposed that it was made by the workshop of Titian.*",
    ]


def test_the_page_and_the_report_leave_out_the_same(project, tmp_path):
    read_debate(project, tmp_path, "Concert", ATTRIBUTION)
    debate = project.room().debate(project.claims()[0]["subject_id"])
    assert debate.prose == project.debate("Concert")
    assert sorted(group.claims[0]["value"] for group in debate.left_out) == ["Palma", "authentic", "forgery"]
    assert [opinion.verdict["holder"] for opinion in debate.opinions] == ["Morelli", "Cook", "Berenson", "Venturi"]
    assert not any(opinion.has_verdict for opinion in debate.opinions)
    assert [
        (name, *([backer.claim["holder"] for backer in side] for side in sides)) for name, *sides in debate.makers
    ] == [
        ("Titian", ["Morelli", "Berenson"], ["Cook"]),
        ("Giorgione", ["Cook"], ["Morelli"]),
        ("the workshop of Titian", ["Venturi"], []),
    ]
    body, notes = project.report("Concert", format="html").decode().split("<h2>Notes</h2>")
    assert all(paragraph.text in body for paragraph in debate.paragraphs)
    assert "Venturi saw in it" in notes
    assert not any(word in body for word in ("Duveen", "Palma", "forgery"))


def test_a_report_on_a_holder_leaves_out_their_weak_readings(project, tmp_path):
    read_debate(project, tmp_path, "Concert", ATTRIBUTION)
    report = project.report("Venturi", format="html").decode()
    assert "made by the workshop of Titian" in report and "forgery" not in report
    assert "1 weak reading was left out" in report


def test_the_spreadsheet_leaves_out_weak_readings(project, tmp_path):
    read_debate(project, tmp_path, "Concert", ATTRIBUTION)
    [row] = csv.DictReader(project.report("Concert", format="csv").decode("utf-8-sig").splitlines())
    assert row["weak readings left out"] == "3" and "Titian" in str(row) and "Palma" not in str(row)


def test_a_profile_without_the_newer_keys_still_gives_sentences(told, copy):
    (copy / "account.yaml").unlink()
    head = yaml.safe_load((copy / "profile.yaml").read_text(encoding="utf-8"))
    del head["attribution"]["maker"], head["attribution"]["undecided"]
    (copy / "profile.yaml").write_text(yaml.safe_dump(head), encoding="utf-8")
    sure = VALLA._replace(claims=[*VALLA.claims, Said("opinion.certainty", "high")])
    assert told(sure, profile=copy)[0] == (
        "In 1440, with high certainty, Lorenzo Valla held it a forgery, citing language against it, and denied that its"
        " date is 4th century.*"
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("reasons: {presence/negatve: it is missing}", "the term “negatve” is used but not defined"),
        ("slots: {opinion.date: 'of {year}'}", "no other braces"),
    ],
)
def test_a_mistake_in_the_phrases_is_named(copy, content, message):
    (copy / "account.yaml").write_text(content, encoding="utf-8")
    with pytest.raises(ProfileError, match=message):
        load_profile(copy)


def test_an_unknown_item_lists_the_known_ones(told, project):
    with pytest.raises(CaptaError, match="--profile authenticity"):
        project.debate("Vinland Map")
    told(VALLA)
    with pytest.raises(CaptaError, match="There are: Donation"):
        project.debate("Vinland Map")
