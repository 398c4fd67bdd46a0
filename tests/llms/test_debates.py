import json

import pytest

from tests.llm import Said, debater, event, found, holders, reader
from tests.support import SHARED, needs_shared, one_claim, succeeded

ITEM = "Donation of Constantine"
TEXT = f"""{ITEM}

The Donation of Constantine purports to have been issued by Constantine.

Lorenzo Valla called it a forgery in 1440, as its Latin is of a later age.

Agostino Steuco defended it as genuine.

Valla also thought the word satrap out of place. Most scholars now think it spurious.
"""
VIEWS = {
    ("opinions", "Lorenzo Valla"): [
        event(
            "Donation",
            ("opinion.verdict", "called it a forgery", "forgery", "reported"),
            ("opinion.when", "in 1440", "1440"),
        )
    ],
    ("opinions", "Agostino Steuco"): [event(ITEM, ("opinion.verdict", "defended it", "authentic"))],
    ("opinions", ""): [event(ITEM, ("opinion.verdict", "think it spurious", "forgery"))],
    ("evidence", "Lorenzo Valla"): [
        event(ITEM, ("evidence.feature", "its Latin", "language"), ("evidence.polarity", "its Latin", "negative"))
    ],
}


def answer(asked):
    if asked.step == "items":
        return reader(
            event(
                ITEM,
                ("item.title", ITEM, ITEM, "alleged"),
                ("item.creator", "issued by Constantine", "Constantine", "alleged"),
            )
        )(asked)
    if asked.step == "holders":
        return holders(
            ("Valla", [4]), ("Lorenzo Valla", [2]), ("Bishop Agostino Steuco", [99]), ("Edward Gibbon", [1]), ("", [4])
        )
    return reader(*VIEWS.get((asked.step, asked.data["holder"]), []))(asked)


@pytest.fixture
def path(write):
    return write("a.txt", TEXT)


@pytest.mark.parametrize("provider", ["ollama", "anthropic"])
def test_a_debate_is_read_step_by_step_and_holder_by_holder(provider, llm, configured, path):
    llm.answer, project = answer, configured(check=provider == "ollama")
    least, most = project.forecast(path, profile="authenticity", model=f"{provider}:m").calls
    assert project.ingest(path, profile="authenticity", model=f"{provider}:m")[0].state == "read"
    assert least <= len(llm.calls) == 2 * (1 + 1 + 3 + 3) <= most
    shown = {call.data["holder"]: call.text for call in llm.calls if call.step == "opinions"}
    assert shown.keys() == {"Lorenzo Valla", "Agostino Steuco", ""}
    assert "satrap" in shown["Lorenzo Valla"] and "Steuco" not in shown["Lorenzo Valla"]

    assert {row["status"] for row in project.claims()} == {"pending"} and {
        row["subject"] for row in project.claims()
    } == {ITEM}
    verdict, grounds = one_claim(project, holder="Lorenzo Valla", value="forgery"), one_claim(project, value="language")
    assert (
        verdict["modality"] == "stated"
        and verdict["event"] == grounds["within"] == one_claim(project, value="1440")["event"]
    )
    assert grounds["event"] == one_claim(project, value="negative")["event"]
    assert one_claim(project, holder=None, value="forgery")["modality"] == "reported"
    assert one_claim(project, value="Constantine")["modality"] == "alleged"
    assert "whom the model named" in project.status().sources[0].remarks[1][2]
    told = project.debate(ITEM)
    assert "Lorenzo Valla held it a forgery" in told and "Agostino Steuco held it authentic" in told


def test_each_step_may_have_its_own_model(llm, configured, path):
    llm.answer, project = answer, configured(**{"steps.holders": "anthropic:small", "steps.evidence": "openai:large"})
    project.ingest(path, profile="authenticity", model="ollama:m")
    assert {(call.step, call.body["model"]) for call in llm.calls} == {
        ("items", "m"),
        ("holders", "small"),
        ("opinions", "m"),
        ("evidence", "large"),
    }
    assert project.claims()[0]["extractor"].startswith("ollama:m+anthropic:small+ollama:m+openai:large,")


def test_passes_that_differ_on_a_verdict_give_two_doubtful_opinions(llm, configured, path):
    doubted = found(event(ITEM, ("opinion.verdict", "defended it", "suspected forgery")))
    llm.answer = lambda asked: (
        doubted
        if (asked.step, asked.data.get("holder"), asked.temperature) == ("opinions", "Agostino Steuco", 0.4)
        else answer(asked)
    )
    project = configured()
    project.ingest(path, profile="authenticity", model="ollama:m")
    rows = [row for row in project.claims() if row["holder"] == "Agostino Steuco"]
    assert len({row["event"] for row in rows}) == 2 and {row["route"] for row in rows} == {"expert"}


@pytest.mark.parametrize("step", ["items", "holders", "opinions", "evidence"])
def test_a_step_that_fails_fails_the_debate_and_the_next_run_completes_it(step, llm, configured, path):
    llm.answer, project = answer, configured()
    succeeded(project.ingest(path, profile="authenticity", model="ollama:m"))
    whole = project.claims()
    project.remove(path)
    llm.answer = lambda asked: Said("no") if asked.step == step and "Latin" in asked.text else answer(asked)
    assert project.ingest(path, profile="authenticity", model="ollama:m")[0].state == "failed"
    assert project.status().sources[0].passages["failed"] == 4
    llm.answer = answer
    succeeded(project.ingest(path, profile="authenticity", model="ollama:m"))
    assert project.claims() == whole


def test_a_cascade_gives_a_holder_one_opinion(llm, configured, path):
    llm.answer, project = answer, configured(unsure_below=1)
    project.ingest(path, profile="authenticity", model="ollama:m", cascade=True)
    vallas = [row for row in project.claims() if row["holder"] == "Lorenzo Valla"]
    verdicts = [row for row in vallas if row["property"] == "opinion.verdict"]
    assert sorted(row["status"] for row in verdicts) == ["pending", "superseded"]
    assert len({row["within"] for row in vallas}) == 1


@needs_shared
def test_the_dry_runs_range_holds_for_each_real_debate_with_its_labelled_holders(llm, configured):
    project = configured(passes=1)
    for gold in map(json.loads, (SHARED / "debates" / "gold.jsonl").read_text(encoding="utf-8").splitlines()[::4]):
        path = SHARED / "debates" / "texts" / f"{gold['id']}.txt"
        llm.answer = debater(path.read_text(encoding="utf-8").partition("\n")[0], gold["holders"])
        least, most = project.forecast(path, profile="authenticity", model="ollama:m").calls
        project.ingest(path, profile="authenticity", model="ollama:m")
        assert least + 2 < project.spent.calls <= most
