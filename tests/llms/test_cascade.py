import pytest

from tests.llm import Said, event, reader
from tests.scripted import SURE, at, built, scripted, unsure
from tests.support import facts, one_claim

SANSKRIT = "iti śrīkṛṣṇamandiraṃ rājñā Siddhinarasiṃhamallena nirmitaṃ samāptam ||"
RESTORED = "It was restored in 2018 by UNESCO, in the Malla style."
LOCAL = [
    at("Patan"),
    built("1637"),
    unsure((RESTORED, "restoration.date", "2018"), -1),
    (RESTORED, "restoration.agent", "UNESCO", {"signals": SURE}),
]
TEXT = f"Krishna Mandir\n\nIt stands in Patan.\n\nIt was built in 1637.\n\n{RESTORED}\n\n{SANSKRIT}\n"
MAKER = event("Krishna Mandir", ("construction.agent", "Siddhinarasiṃhamallena", "Siddhinarasiṃhamallena"))
REPAIR = event("Krishna Mandir", ("restoration.date", "in 2018", "2018"), ("restoration.agent", "by UNESCO", "UNESCO"))


@pytest.fixture
def cascade(llm, configured, write):
    llm.answer, project, path = reader(MAKER, REPAIR), configured(), write("a.txt", TEXT)

    def ingest(model="ollama:m", claims=LOCAL, run=project.ingest):
        with scripted("Krishna Mandir", claims, "first"):
            return run(path, **({"model": model, "cascade": True} if model else {}))

    ingest.project = project
    return ingest


def live(project, prop):
    return [row for row in project.claims() if row["property"] == prop and row["status"] in ("accepted", "pending")]


@pytest.mark.parametrize("later", [False, True])
def test_the_llm_reads_only_what_is_foreign_or_doubtful_in_the_same_run_or_a_later_one(later, cascade, llm):
    project = cascade.project
    if later:
        assert cascade(None)[0].unread == 1
        assert live(project, "restoration.date") == []
    least, most = cascade(run=project.forecast).calls
    [outcome] = cascade(claims=[] if later else LOCAL)  # the embedded engine is not asked again
    assert (outcome.state, outcome.unread) == ("read", 0) and least == len(llm.calls) == most
    assert {call.text for call in llm.calls} == {f"{RESTORED}\n{SANSKRIT}"} and "1637" not in str(llm.calls[0].data)
    assert one_claim(project, value="Patan")["status"] == "accepted"
    assert one_claim(project, property="construction.agent")["extractor"].startswith("ollama:m")
    [date], [agent] = live(project, "restoration.date"), live(project, "restoration.agent")
    assert (date["extractor"][:6], agent["extractor"][:6], date["event"]) == ("ollama", "reader", agent["event"])
    assert project.status().sources[0].passages == {"read": 4, "skipped": 1}

    before = project.claims()
    assert [cascade(model)[0].state for model in ("ollama:m", None)] == ["unchanged", "unchanged"]
    assert project.claims() == before and len(llm.calls) == 2


def test_another_llm_takes_the_place_of_the_first_but_not_if_it_fails(cascade, llm):
    project = cascade.project
    cascade()
    before, llm.answer = facts(project.claims()), Said("no")
    assert cascade("openai:other")[0].state == "failed"
    assert facts(project.claims()) == before and project.status().sources[0].passages["failed"] == 2
    llm.answer = reader(REPAIR)
    assert cascade("openai:other")[0].state == "read"
    assert live(project, "construction.agent") == [] and not project.status().sources[0].faults
    llm.calls.clear()
    cascade()
    assert facts(project.claims()) == before and not llm.calls


def test_what_a_person_decided_holds_through_a_cascade(cascade, llm):
    project = cascade.project
    cascade(None)
    project.review().decide("reject", one_claim(project, value="UNESCO")["id"])
    cascade()
    assert live(project, "restoration.agent") == []
    project.review().decide("accept", one_claim(project, property="construction.agent")["id"])
    llm.answer = reader()
    cascade("openai:other")
    assert [row["status"] for row in live(project, "construction.agent")] == ["accepted"]
