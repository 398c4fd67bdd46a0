import pytest

from capta.explore.rewording import unsupported_words
from tests.llm import Status
from tests.scripted import unsure

FACTS = "Krishna Mandir was built by Siddhi Narasiṃha Malla in 1637. Sundari Chowk was built by Siddhi Narasiṃha Malla."
GOOD = "Both Krishna Mandir and Sundari Chowk were the work of one patron, Siddhi Narasimha Malla."


@pytest.fixture
def explained(llm, project, report):
    by = "It was built by Siddhi Narasiṃha Malla.", "construction.agent", "Siddhi Narasiṃha Malla"
    report("a.txt", "Krishna Mandir", by)
    report("b.txt", "Sundari Chowk", unsure(by))
    report("c.txt", "Bhandarkhal", (*by, {"modality": "legend"}))
    project.review().merge(*(one["id"] for one in project.entities(by[2])))

    def explain(reply, to="Sundari Chowk", **options):
        llm.answer = {"explanation": reply} if isinstance(reply, str) else reply
        [row] = project.explore("Krishna Mandir", to=to, model="anthropic:m", **options).connections
        return row

    return explain


def test_an_explanation_is_written_from_the_facts_and_keeps_their_doubt(explained, llm, project):
    [composed] = project.explore("Krishna Mandir", to="Sundari Chowk", expertise="Malla kings").connections
    row = explained(GOOD, expertise="Malla kings")
    assert row["explanation"].startswith(f"{GOOD} (Unchecked") and row["explained_by"] == "anthropic:m"
    [call] = llm.calls
    assert (call.data["facts"], call.data["kind"], call.data["reader"]["expertise"]) == (
        composed["explanation"],
        row["kind"],
        "Malla kings",
    )
    assert call.data["to"]["description"] and call.data["score"] and call.fixed.count("Example: ") == 3
    assert explained("Another.", expertise="Malla kings") == row and len(llm.calls) == 1


@pytest.mark.parametrize("reply", [f"{GOOD} He ruled Patan.", "", Status(500, "oops", {"Retry-After": "0"})])
def test_the_composed_one_stands_if_the_llm_adds_to_the_facts_or_fails(reply, explained):
    row = explained(reply)
    assert row["explanation"].startswith("Krishna Mandir was built by") and not row["explained_by"] and row["set_aside"]


def test_a_legend_is_not_reworded(explained, llm):
    assert "Legend has it" in explained(GOOD, to="Bhandarkhal")["explanation"] and not llm.calls


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GOOD, []),
        ("It is so. A patron links them. Looking at them helps.", []),
        ("One came three centuries later.", ["centuries"]),
        ("In 1637, Siddhi Narasimha Malla's temple rose. Together they show his reach.", []),
        ("This bears on your interest in Newar art.", []),
        ("Nepal has both.", ["Nepal"]),
        ("Both were built by Bhupatindra Malla.", ["Bhupatindra Malla"]),
        ("Both were built by Krishna Malla.", ["Krishna Malla"]),
        ("One dates from 1670.", ["1670", "1670"]),
        ("Both are of the seventeenth century.", ["seventeenth century"]),
        ("Both stand in काठमाडौं.", ["काठमाडौं"]),
    ],
)
def test_names_and_dates_from_outside_the_facts_are_found(text, expected):
    assert unsupported_words(text, FACTS, ["Newar art"]) == expected
