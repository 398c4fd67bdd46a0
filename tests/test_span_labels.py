"""The labels with exact spans point into the public corpora, so a change to either could break them unnoticed."""

import pytest

from tests.support import needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module")
def labelling():
    # Imported late, as it needs the scorer that lies with the public data.
    from benchmarks.labelling import gold, pieces, sheets

    return gold, pieces, sheets


def test_each_value_is_a_stretch_of_its_piece_in_a_known_slot(labelling):
    gold, pieces, sheets = labelling
    for record in pieces.labelled():
        text, (start, end) = gold.text_of(record), record["span"]
        for event in record["events"]:
            assert event["subject"] < len(record["names"])
            for value in event["values"]:
                words = text[slice(*value["at"])]
                assert start <= value["at"][0] < value["at"][1] <= end and words == words.strip()
                assert value["slot"] in sheets.SLOTS[event["pattern"]]


@pytest.mark.parametrize(
    ("files", "part"), [("test", "test"), ("second", "test"), ("dev", "dev"), ("train", "train"), ("written", "train")]
)
def test_each_document_is_in_the_files_of_its_part(labelling, files, part):
    _, pieces, _ = labelling
    assert {pieces.part_of(record["corpus"], record["id"]) for record in pieces.labelled(f"{files}-*")} == {part}


def test_labels_become_offsets_and_a_wrong_one_is_named(labelling):
    gold, _, sheets = labelling
    faults = []
    [record] = sheets.records(
        "## written a en Alder Hall\nA = Alder Hall\n1| It is old.\n2| John Carr designed it in c.1750.\n"
        "2 A construction agent=John Carr {architect reported} ; date=c.1750\n1 A location place=Leeds",
        faults,
    )
    assert gold.gold(record)["facts"] == [
        ["Alder Hall", "construction.agent", "John Carr", "reported"],
        ["Alder Hall", "construction.architect", "John Carr", "reported"],
        ["Alder Hall", "construction.date", "c.1750"],
    ]
    assert len(faults) == 1 and "“Leeds” is not in that sentence" in faults[0]
