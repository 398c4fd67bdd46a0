"""A text that is meant to be a date, such as a catalogue's cell, may be in shorthand that prose does not allow."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import capta.dates
from capta.dates import UNSURE, Date, read_date
from capta.dates.vocabulary import vocabulary
from capta.text.folding import fold

SURE = {
    "C17": "1601/1700", "mid C19": "1831/1870", "19th C": "1801/1900", "C17-18": "1601/1800",
    "XVII century": "1601/1700",
    "[188-]": "1880/1889", "172?": "1720/1729", "18--": "1800/1899", "[ca. 1850]": "1850~", "c1850": "1850~",
    "c.1850-60": "1850~/1860~", "1850 (ca.)": "1850~", "1520 ca.": "1520~", "~1850": "1850~",
    "-1200": "-1200", "-1200/-1100": "-1200/-1100", "-500": "-0500", "-0499": "-0499", "0080": "0080",
    "185X": "1850/1859", "18XX": "1800/1899", "[1850..1860]": "1850/1860", "[..1850]": "../1850", "[1850..]": "1850/..",
    "/1850": "../1850", "1985-04/1986-02": "1985/1986", "1850-21": "1850", "2004-06-11T10:00:00Z": "2004",
    "1850-": "1850/..", "1850-?": "1850/..", "?-1850": "../1850", "1850-present": "1850/..", "<1850": "../1850",
    "by 1850": "../1850", "since 1850": "1850/..", "from 1850 to 1860": "1850/1860", "1637 (before)": "../1637",
    "ante 1520": "../1520", "ab 1850": "1850/..", "1850 ff.": "1850/..", "२०७२ सम्म": "../2016",
    "1,637": "1637", "1637.0": "1637", "3/24/1888": "1888", "1850 May 12": "1850", "Spring 1850": "1850",
    "in the 1850s": "1850/1859", "s. xiv ex.": "1376/1400", "sec. XVI (prima metà)": "1501/1550",
    "limite 17e siècle 18e siècle": "1690~/1710~", "4e quart 18e siècle": "1776/1800", "19 siècle": "1801/1900",
    "[-1780]": "../1780", "1905/06": "1905/1906", "२०७२/७३": "2015/2017", "२०७२ सालमा": "2015/2016",
    "-1200--1100": "-1200/-1100", "<1985-1990>": "1985/1990", "1985-04": "1985", "19060317": "1906", "1473 (d)": "1473",
    "fin XVe-début XVIe": "1476/1525", "v. 1850": "1850~", "1600[ca]": "1600~", "kurz nach 1500": "1500/..",
    "1900s-1910s": "1900/1919", "8.000 v. Chr.": "-7999", "1880-1660 cal BC (95.4%)": "-1879/-1659",
    "-450 BC": "-0449", "450 (BC) (circa)": "-0449~",
}  # fmt: skip


def read(cell):
    return read_date(fold(cell).text)


@pytest.mark.parametrize(("cell", "edtf"), SURE.items())
def test_shorthand(cell, edtf):
    assert (read(cell).edtf, read(cell).doubt) == (edtf, None)


@pytest.mark.parametrize(
    ("cell", "edtf"),
    [("1723?", "1723"), ("?1723", "1723"), ("[18--?]", "1800/1899"), ("1850%", "1850~"), ("wohl 1850", "1850")],
)
def test_a_mark_of_doubt_keeps_the_years(cell, edtf):
    assert (read(cell).edtf, read(cell).doubt) == (edtf, UNSURE)


@pytest.mark.parametrize(
    "cell", ["2001-12", "2001-21", "0000", "1250/1834", "10th/16th century", "750", "१९९०", "1850 or 1860", "2045"]
)
def test_what_can_be_read_in_two_ways_is_doubtful(cell):
    assert read(cell).doubt


@pytest.mark.parametrize(
    "cell",
    ["", "12", "45021", "1850 rebuilt", "1850, 1860", "1860-1850", "old", "12/03/98", "1850a", "-450 AD", "1035 H."],
)
def test_a_cell_with_anything_left_over_is_not_one_date(cell):
    assert read(cell) is None


YEARS = st.none() | st.integers(-2100, 2100) | st.integers(-3_000_000, 9999)


@given(YEARS, YEARS, st.booleans())
def test_every_edtf_that_is_written_reads_back_to_the_same_bounds(first, last, approximate):
    if first is not None and last is not None:
        first, last = sorted((first, last))
    date = Date(first, last, approximate=approximate)
    if date.edtf:
        again = read_date(date.edtf)
        assert (again.earliest, again.latest, again.edtf) == (first, last, date.edtf)


@given(
    st.lists(
        st.sampled_from(
            [
                *sorted(vocabulary().senses),
                *["0", "5", "12", "30", "757", "1850", "XII", ",", "/", "(", ")", "?", "-", "["] * 150,
            ]
        ),
        max_size=8,
    )
)
def test_any_run_of_the_words_gives_ordered_bounds_or_nothing(words):
    text = " ".join(words)
    for date in filter(
        None, [read_date(text), *(found.date for found in capta.dates.find_dates(text, prepositions=True))]
    ):
        assert None in (date.earliest, date.latest) or date.earliest <= date.latest


def test_every_kind_of_word_is_documented_and_used():
    folder = Path(capta.dates.__file__).parent
    kinds = {sense.kind for senses in vocabulary().senses.values() for sense in senses}
    table = re.findall(r"(?m)^\| (`.*?) \|", (folder / "words" / "README.md").read_text(encoding="utf-8"))
    code = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    assert kinds == set(re.findall(r"`(\w+)`", " ".join(table)))
    assert not [kind for kind in kinds if f'"{kind}"' not in code]
