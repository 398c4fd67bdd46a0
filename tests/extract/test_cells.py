import pytest

from capta.extract.cells import cell_claims
from capta.read import Columns
from tests.support import read_bytes


@pytest.mark.parametrize(
    ("slot", "cell", "expected"),
    [
        ("construction.date", "1637.0", [("1637", "stated", 0.99)]),
        ("construction.date", "1,637", [("1637", "stated", 0.99)]),
        ("construction.date", "2045 (BS)", [("1988/1989", "stated", 0.99)]),
        ("construction.date", "1637 (rebuilt)", [("1637", "stated", 0.6)]),
        ("construction.date", "1637 (before)", [("../1637", "stated", 0.99)]),
        ("construction.date", "172?", [("1720/1729", "stated", 0.99)]),
        ("construction.date", "?1723", [("1723", "reported", 0.99)]),
        ("construction.date", "1850-unknown", [("1850/..", "stated", 0.99)]),
        ("construction.date", "1905-01-23", [("1850/1905", "stated", 0.99)]),
        ("construction.date", "1637 (uncertain)", [("1637", "reported", 0.99)]),
        ("construction.date", "n.d.", []),
        (
            "construction.agent",
            "Pratap Malla; Ranajit Malla?",
            [("pratap malla", "stated", 0.99), ("ranajit malla", "reported", 0.99)],
        ),
        ("construction.agent", "Pratap Malla (attributed)", [("pratap malla", "reported", 0.99)]),
        ("construction.agent", "Pratap or Ranajit", [("pratap or ranajit", "stated", 0.6)]),
        ("construction.agent", "Unknown artist|#REF!", []),
    ],
)
def test_a_cell_is_taken_at_its_word_and_no_further(profile, slot, cell, expected):
    document = read_bytes(f"title\t{slot}\nGate\t{cell}", ".tsv", columns=Columns(slots=profile.slots))
    claims = cell_claims(document, document.passages[-1], profile, "source", "reading")
    assert [(claim.value.key, claim.modality, profile.confidence(claim)) for claim in claims] == expected


def test_a_cell_with_no_date_is_rejected_in_plain_words(profile):
    document = read_bytes("title\tconstruction.date\nGate\tlong ago", ".tsv", columns=Columns(slots=profile.slots))
    [claim] = cell_claims(document, document.passages[-1], profile, "source", "reading")
    assert claim.fault == "no date was understood in the cell"
