"""Confirming a table's mapped columns."""

import pytest

from capta.errors import NotFound, Overtaken, UsageError
from tests.support import exported, one_claim, row, run_capta

ROWS = [
    row("Gate", built="1637", maker="Lucas Orme (architect); Adam Pryor"),
    row("Hall", built="1702 (rebuilt)", maker="Follower of Rubens"),
    row("Well", built="long ago", maker="John Carr; Ashby, Tull & Vane"),
    row("Mill", built="1750?", maker="unknown"),
]
COLUMNS = {"built": "construction.date", "maker": "construction.agent"}
UNDERSTOOD = {"1637", "1750", "Lucas Orme", "Adam Pryor", "Rubens"}


@pytest.fixture
def table(catalogue):
    return catalogue("a.csv", *ROWS, columns=COLUMNS)


def accepted(project):
    return {claim["value"] for claim in project.claims("accepted")}


def test_the_preview_counts_and_shows_cells_and_changes_nothing(project, table):
    built, maker = project.review().mapping(table).columns
    assert built[:7] == ("built", "construction.date", 2, 1, 1, 0, 0)
    assert maker[:7] == ("maker", "construction.agent", 2, 1, 0, 0, 0)
    assert {(state, quote, *(claim["value"] for claim in claims)) for state, quote, claims in maker.samples} == {
        ("understood", "Lucas Orme (architect); Adam Pryor", "Lucas Orme", "Adam Pryor"),
        ("understood", "Follower of Rubens", "Rubens"),
        ("doubtful", "John Carr; Ashby, Tull & Vane", "John Carr", "Ashby, Tull & Vane"),
    }
    assert [source.confirmable for source in project.status().sources] == [4]
    assert accepted(project) == set()


def test_one_act_accepts_the_understood_cells_and_one_undo_takes_it_back(project, table):
    review, before = project.review("Ann"), project.claims()
    act, cells = review.confirm(table)
    assert (cells, accepted(project)) == (4, UNDERSTOOD)
    assert "P14_carried_out_by" in exported(project)
    assert review.unconfirmed() == []
    assert [(line["act"], line["about"]) for line in review.history()] == [
        (act, "built as construction.date: 2 cells"),
        (act, "maker as construction.agent: 2 cells"),
    ]
    claim = one_claim(project, value="1637")
    assert (claim["verdict"], claim["reviewer"]) == ("accept", "Ann")
    assert [line["action"] for line in review.history(claim["id"])] == ["confirm"]
    assert review.history(one_claim(project, value="1702")["id"]) == []
    with pytest.raises(UsageError, match="No wholly understood cell"):
        review.confirm(table)
    review.undo()
    assert project.claims() == before
    review.undo(review.last_act())
    assert accepted(project) == UNDERSTOOD


def test_only_the_named_columns_are_confirmed(project, table):
    with pytest.raises(UsageError, match="choose from built, maker"):
        project.review().confirm(table, "place")
    project.review().confirm(table, "Built")
    assert accepted(project) == {"1637", "1750"}


def test_a_colleagues_verdict_stands_before_and_after(project, table):
    colleague = project.review("Bo", "community")
    colleague.decide("reject", one_claim(project, value="1637")["id"])
    colleague.decide("request-changes", one_claim(project, value="Adam Pryor")["id"])
    seen = colleague.last_act()
    act, _ = project.review("Ann", "community").confirm(table)
    assert accepted(project) == {"1750", "Rubens"}
    rubens = one_claim(project, value="Rubens")["id"]
    with pytest.raises(Overtaken, match="Ann"):
        project.room("Bo", "community", seen).decide("reject", rubens)
    colleague.decide("reject", rubens)
    assert accepted(project) == {"1750"}
    colleague.undo(act)
    assert {claim["value"] for claim in project.claims("rejected")} == {"1637", "Rubens", "long ago"}


def test_a_rejected_value_is_not_confirmed_under_a_corrected_title(project, catalogue):
    catalogue("a.csv", row("Gaet", id="7", construction_date="1637", fabric_material="stone"))
    project.review().decide("reject", one_claim(project, value="1637")["id"])
    project.review().confirm(catalogue("a.csv", row("Gate", id="7", construction_date="1637", fabric_material="stone")))
    assert accepted(project) == {"stone"}


def test_conflicts_flags_and_a_curators_cells_are_held_even_from_a_curator(project, catalogue):
    table = catalogue(
        "a.csv",
        row("Golden Gate", id="LAL0001", construction_date="1637"),
        row("Kumari Ghar", construction_date="1757"),
        row("Hall", construction_date="1702"),
        row("Well", construction_date="1710"),
    )
    catalogue("b.csv", row("Golden Gate", id="LAL0001", construction_date="1837"))
    project.review().flag("questionable-source", one_claim(project, value="1702")["id"])
    [column] = project.review().mapping(table).columns
    assert (column.understood, column.held) == (1, 3)
    assert "Kumari" not in str(project.review(role="expert").mapping(table))
    project.review().confirm(table)
    assert accepted(project) == {"1710"}
    project.review().flag("sensitive-content", one_claim(project, value="1710")["id"])
    assert accepted(project) == set()


def test_restricted_cells_are_a_curators_to_see_and_confirm(project, catalogue, table):
    project.review().restrict(one_claim(project, value="Rubens")["id"])
    helper = project.review("Bo", "expert")
    assert "Rubens" not in str(helper.mapping(table))
    helper.confirm(table)
    assert accepted(project) == UNDERSTOOD - {"Rubens"}
    act, _ = project.review().confirm(table)
    assert accepted(project) == UNDERSTOOD and "Rubens" not in exported(project)
    assert act not in {line["act"] for line in helper.history()}
    secret = catalogue("b.csv", row("Shrine", construction_date="1577"), restricted=True)
    assert helper.unconfirmed() == []
    for call in (helper.mapping, helper.confirm):
        with pytest.raises(NotFound):
            call(secret)


def test_it_outlasts_a_new_reading_but_covers_no_new_or_changed_cell(project, catalogue, table):
    review = project.review()
    version = review.mapping(table).version
    review.confirm(table)
    catalogue("a.csv", *ROWS)
    assert accepted(project) == UNDERSTOOD
    catalogue("a.csv", row("Tower", built="1800"), ROWS[0] | {"built": "1638"}, *ROWS[1:3])
    assert accepted(project) == {"Lucas Orme", "Adam Pryor", "Rubens"}
    assert [waiting["cells"] for waiting in review.unconfirmed()] == [2]
    with pytest.raises(Overtaken, match="read again"):
        review.confirm(table, version=version)
    catalogue("a.csv", *ROWS, columns={"built": "restoration.date"})
    assert accepted(project) == {"Lucas Orme", "Adam Pryor", "Rubens"}


def test_nothing_is_learnt_from_it_and_it_goes_with_its_source(project, table):
    project.review().confirm(table)
    [calibrated] = project.calibrate()
    assert calibrated.learnt == []
    assert project.training_set() == []
    assert accepted(project) == UNDERSTOOD
    project.remove(table)
    assert b"Lucas Orme" not in (project.folder / "ledger.sqlite").read_bytes()


def test_the_command_previews_and_confirms(project, table):
    def capta(*arguments):
        done = run_capta(*arguments, "--project", project.folder)
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    assert "4 cells can be accepted at once" in capta("status")
    preview = capta("review", "mapping")
    assert "built as construction.date\n  2 wholly understood, 1 doubtful, 1 rejected" in preview
    assert "“Follower of Rubens”  →  Rubens  [follower]" in preview
    assert accepted(project) == set()
    assert "Accepted 2 cells" in capta("review", "mapping", table, "--confirm", "--column", "maker")
    assert accepted(project) == {"Lucas Orme", "Adam Pryor", "Rubens"}
