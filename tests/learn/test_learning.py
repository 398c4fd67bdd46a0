"""What reviews teach a project."""

import json
import random
from statistics import fmean

import pytest

from capta import Project
from capta.claims import Mention
from capta.learn import Reviewed, learn
from capta.learn.safety import Trial, reviews_needed, safe_thresholds
from capta.profiles.calibration import JOINT
from capta.review import audit
from tests.llm import event, reader
from tests.scripted import at, built, unsure
from tests.support import KRISHNA, claim, one_claim

TOWNS = ["Patan", "Banepa", "Panauti", "Sankhu", "Thimi", "Kirtipur", "Dolakha", "Nala"]


@pytest.fixture
def unmeasured(project, report):
    """Sure claims of an extractor that nobody has measured, eight to a document."""
    for number in range(5):
        report(f"{number}.txt", f"Gate {'ABCDE'[number]}", *(restored(1900 + year) for year in range(8)), engine="new")
    return [row["id"] for row in sorted(project.claims("pending"), key=lambda row: row["value"])]


def restored(year):
    return f"It was restored in {year}.", "restoration.date", str(year)


def routes(project):
    return {row["route"] for row in project.claims() if not row["verdict"]}


def test_the_brier_score_falls_with_the_number_of_reviews(profile):
    """The engine is sure of everything, and right only where a signal that it ignores is high."""
    chooser = random.Random(0)
    signals = [{JOINT: 5, "telling": chooser.gauss(0, 2)} for _ in range(700)]
    reviews = [
        Reviewed(
            claim("location.place", Mention("Patan"), source=str(at % 20), signals=own),
            own["telling"] > chooser.gauss(0, 1),
        )
        for at, own in enumerate(signals)
    ]

    def brier(number):
        taught = profile.replaced(
            review_calibrations={"test": learn(reviews[:number], profile).calibration} if number else {}
        )
        return fmean((taught.confidence(one.claim) - one.right) ** 2 for one in reviews[300:])

    scores = list(map(brier, (0, 20, 80, 300)))
    assert scores == sorted(scores, reverse=True) and scores[-1] < 0.6 * scores[0]


def test_the_reviews_that_are_needed_are_those_that_make_it_safe(project, unmeasured, open_project):
    review = project.review()
    review.decide("accept", *unmeasured[:15])
    [first] = project.calibrate()
    more = first.learnt[0].needed["restoration.date"]
    assert (more, first.sure["restoration.date"], routes(project)) == (7, 25, {"community"})
    review.decide("accept", *unmeasured[15 : 15 + more - 1])
    assert not project.calibrate()[0].moved
    act = review.decide("accept", unmeasured[15 + more - 1])
    assert project.calibrate()[0].moved == {("community", "auto"): 18}
    assert routes(open_project(project.folder)) == {"auto"}
    review.undo(act)
    project.calibrate()
    assert routes(project) == {"community"}


def test_errors_raise_the_number(profile):
    trials = [Trial("damage.date", 0.95, number > 1) for number in range(30)]
    assert reviews_needed(trials, profile)["damage.date"] == 22  # 50 of 52 has a lower bound of 0.90


def test_reviews_show_nothing_of_another_language(profile):
    trials = [Trial("construction.date", 0.95, True, language=language) for language in ["fr"] * 25 + ["hi"] * 3]
    assert safe_thresholds(trials, profile)["construction.date"].languages == ["fr"]


def test_verdicts_in_bulk_or_on_few_documents_show_nothing(project, unmeasured):
    act = project.review().decide("accept", *unmeasured[:35], bulk=True)
    [calibrated] = project.calibrate()
    assert (calibrated.learnt, calibrated.left_out) == ([], 35)
    project.review().undo(act)
    project.review().decide("accept", *(row["id"] for row in project.claims() if not row["document"].endswith("4.txt")))
    assert project.calibrate()[0].learnt[0].brier_after is None and routes(project) == {"community"}


@pytest.mark.parametrize("verdict", ["reject", "request-changes", "escalate"])
def test_objections_of_any_sort_count_against_safety(project, unmeasured, verdict):
    project.review().decide("accept", *unmeasured[:25])
    project.review().decide(verdict, *unmeasured[25:35], bulk=verdict == "reject")
    assert project.calibrate()[0].learnt[0].calibration.safe == {}


def test_a_slot_must_be_shown_safe_in_five_documents(project, report):
    report("a.txt", "Golden Gate", *(restored(1900 + year) for year in range(25)), engine="new")
    for name in "bcde":
        report(f"{name}.txt", f"Gate {name.upper()}", at("Patan"), engine="new")
    project.review().decide("accept", *(row["id"] for row in project.claims()))
    [learnt] = project.calibrate()[0].learnt
    assert (learnt.calibration.safe, learnt.needed["restoration.date"]) == ({}, 4)


def test_safety_passes_to_no_other_extractor_and_ends_with_a_reviewed_source(project, unmeasured, report):
    project.review().decide("accept", *unmeasured[:25])
    project.calibrate()
    project.remove("4.txt")
    assert routes(project) == {"community"}
    for number in range(5):
        report(f"{number}.txt", f"Gate {'ABCDE'[number]}", *(restored(1900 + year) for year in range(9)), engine="next")
    [calibrated] = project.calibrate()
    assert (calibrated.learnt, calibrated.left_out) == ([], 20)


def test_an_approved_explanation_goes_with_the_source_of_a_name_in_it(project, report):
    for name, subject, town in (("b", "Well", "Banepa"), ("c", "Fountain C", "Banepa"), ("x", "Hidden Spring", "Nala")):
        report(f"{name}.txt", subject, at(town) if name != "x" else built("1753"))
    project.review().merge("Well", "Hidden Spring")
    project.context(interests=["my own affairs"])
    assert "Hidden Spring" in project.approve("Well", "Fountain C")["explanation"]
    assert "Hidden Spring" in str(project.training_set()) and "affairs" not in str(project.training_set())
    project.review().restrict("x.txt")
    assert project.training_set() == []


def test_rejections_lower_what_waits_and_no_verdict_changes(project, unmeasured, tmp_path):
    before = one_claim(project, id=unmeasured[-1])["confidence"]
    project.review().decide("reject", *unmeasured[1:30])
    project.review().decide("accept", unmeasured[0])
    project.calibrate()
    assert one_claim(project, id=unmeasured[-1])["confidence"] < before / 2 and routes(project) == {"reject"}
    assert one_claim(project, id=unmeasured[0])["status"] == "accepted"
    project.backup(tmp_path / "backup.zip")
    with Project.restore(tmp_path / "backup.zip", tmp_path / "again") as again:
        assert again.claims() == project.claims()


def test_the_audit_is_a_random_share_and_only_its_verdicts_count(project, report, monkeypatch):
    monkeypatch.setattr(audit, "AUDITED", 0.5)
    report(
        "a.txt",
        "Golden Gate",
        *(restored(1900 + year) for year in range(40)),
        *(unsure(at(town), -3) for town in TOWNS),
    )
    review = project.review()
    drawn = review.waiting("audit")
    assert 10 < len(drawn) < 38 and not review.waiting() and review.sheet("audit")[0]["id"].endswith(drawn[0]["id"])
    sought = [row["id"] for row in project.claims("accepted") if row not in drawn]
    review.decide("reject", *sought[:5])
    assert project.calibrate()[0].left_out == 5 and "auto" in routes(project)

    review.decide("reject", *[row["id"] for row in drawn if row["status"] == "accepted"][:2])
    [calibrated] = project.calibrate()
    assert "restoration.date" in calibrated.learnt[0].calibration.unsafe and "auto" not in routes(project)


@pytest.fixture
def corrected(project, report):
    report("a.txt", "Golden Gate", unsure(built("1753", "Built in 1753, it was gilded in 1800.")), unsure(at("Patan")))
    project.review().edit(
        one_claim(project, value="1753")["id"], property="restoration.date", value="1800", note="Private"
    )
    project.review().decide("reject", one_claim(project, value="Patan")["id"])


def test_a_correction_is_an_example_from_calibration_until_it_is_restricted(project, corrected, llm, configured, write):
    llm.answer, asking = reader(event("Krishna Mandir", ("construction.date", "built in 1637", "1637"))), configured()

    def is_shown():
        asking.ingest(write(f"{len(llm.calls)}.txt", KRISHNA + f"It has {len(llm.calls)} bells."), model="ollama:m")
        return (
            '"slot":"restoration.date","quote":"Built in 1753, it was gilded in 1800.","value":"1800"'
            in llm.calls[-1].fixed
        )

    assert not is_shown()
    assert [project.calibrate()[0].are_examples_new for _ in range(2)] == [True, False]
    assert is_shown()
    project.review().restrict("a.txt")
    assert not is_shown()


def test_the_training_set_has_decisions_rejections_and_approved_explanations(project, corrected, report):
    for name in "bc":
        report(f"{name}.txt", f"Fountain {name.upper()}", at("Banepa"))
    project.approve("Fountain B", "Fountain C", text="Both  stand in Banepa.")

    def replies():
        return [json.loads(chat["messages"][-1]["content"]) for chat in project.training_set()]

    events = [reply["events"] for reply in replies() if "events" in reply]
    assert [[one["value"] for own in found for one in own["claims"]] for found in events] == [["1800"], []]
    assert sorted(reply["says"] for reply in replies() if "says" in reply) == [False, False, True]
    assert replies()[-1] == {"explanation": "Both stand in Banepa."} and "Private" not in str(project.training_set())
    project.review().restrict("a.txt")
    assert len(replies()) == 1
    project.remove("b.txt")
    assert replies() == [] and b"Both stand" not in (project.folder / "ledger.sqlite").read_bytes()
