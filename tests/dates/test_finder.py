from itertools import pairwise

import edtf
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reading.dates import expressions
from capta.dates import Date, UnnamedEras, find_dates
from capta.text.folding import fold
from capta.text.sentences import sentences
from tests.support import needs_shared


@pytest.mark.parametrize(
    ("wording", "earliest", "latest"),
    [
        ("1637", 1637, 1637),
        ("25 April 2015", 2015, 2015),
        ("April 25, 2015", 2015, 2015),
        ("2015-04-25", 2015, 2015),
        ("NS 796", 1675, 1676),
        ("NS 796 (1676 CE)", 1676, 1676),
        ("1637 (NS 757)", 1637, 1637),
        ("VS 2072", 2015, 2016),
        ("2072 BS", 2015, 2016),
        ("SS 1276", 1354, 1355),
        ("1040 AH", 1630, 1631),
        ("447 BC", -446, -446),
        ("447-432 BCE", -446, -431),
        ("AD 80", 80, 80),
        ("1630-37", 1630, 1637),
        ("1163 to 1345", 1163, 1345),
        ("between 1163 and 1345", 1163, 1345),
        ("1970s", 1970, 1979),
        ("17th century", 1601, 1700),
        ("mid-19 th century", 1831, 1870),
        ("late twelfth century", 1161, 1200),
        ("13th-15th centuries", 1201, 1500),
        ("early 3rd century BCE", -299, -260),
        ("before 1696 CE", None, 1696),
        ("after 1934", 1934, None),
        ("c. 1200", 1200, 1200),
        ("NS 757/1637", 1637, 1637),
        ("AH 1035/1625", 1625, 1625),
        ("2000/2001 CE", 2000, 2001),
        ("1035 Hijri", 1625, 1626),
        ("447 b.c.", -446, -446),
        ("1990 B. S.", 1933, 1934),
        ("Nepal Sambat year 757", 1636, 1637),
        ("757 of the Nepal era", 1636, 1637),
        ("no earlier than 1637", 1637, None),
        ("not later than 1637", None, 1637),
        ("1990 (BS)", 1933, 1934),
        ("Nepal Sambat (NS) 1054", 1933, 1934),
        ("1054 of Nepal Sambat", 1933, 1934),
        ("Vi. Sam. 1990", 1933, 1934),
        ("ने० सं० ७९६", 1675, 1676),
        ("सन् १९९० को दशक", 1990, 1999),
        ("हिजरी सन् १०३५", 1625, 1626),
        ("early to mid 17th century", 1601, 1670),
        ("17th, 18th and 19th centuries", 1601, 1900),
        ("twenty first century", 2001, 2100),
        ("1630s-40s", 1630, 1649),
        ("1637 or later", 1637, None),
        ("pre-1900", None, 1900),
        ("1699-02", 1699, 1702),
        ("last decade of the 17th century", 1691, 1700),
        ("2nd millennium BCE", -1999, -1000),
        ("NS 796 Magha sukla 5 (1676 CE)", 1676, 1676),
        ("[Vikrama] era 1894", 1837, 1838),
        ("1990 sala", 1933, 1934),
        ("1990 (1934 CE)", 1934, 1934),
        ("samvat 796 (1676 CE)", 1676, 1676),
        ("sake 1724 samvat 1859", 1802, 1803),
        ("NS 757 = 1637 AD", 1637, 1637),
        ("नेसं ९४१ (सन् १८२१)", 1821, 1821),
        ("नेपाल संवत् ७५७", 1636, 1637),
        ("वि.सं. २०७२", 2015, 2016),
        ("२०७२ साल वैशाख १२ गते", 2015, 2016),
        ("शाके १६८५", 1763, 1764),
        ("सन् १९३४ भन्दा अघि", None, 1934),
        ("३०० ई.पू.", -299, -299),
        ("Bikram Sambat 1990s", 1933, 1943),
        ("śrīnepālasaṃvat 796", 1675, 1676),
        ("c.1850", 1850, 1850),
        ("c.1200 BC", -1199, -1199),
        ("mid C20", 1931, 1970),
        ("late C17/early C18", 1661, 1740),
        ("19th c.", 1801, 1900),
        ("10,000 BC", -9999, -9999),
        ("1200 cal BC", -1199, -1199),
        ("3000 cal BP", -1050, -1050),
        ("1850 ± 20", 1830, 1870),
        ("900-270 a. C.", -899, -269),
        ("milenios II y I a. C.", -1999, 0),
        ("1930s and 1940s", 1930, 1949),
        ("décadas de 1960 y 1970", 1960, 1979),
        ("siglo III a.d.C.", -299, -200),
        ("letzten Drittels des 13. Jahrhunderts", 1267, 1300),
        ("I er siècle de notre ère", 1, 100),
        ("500 BCE on", -499, None),
        ("milenios octavo y noveno a.C.", -8999, -7000),
        ("fin des années 1960 début des années 1970", 1967, 1971),
        ("entre le début et le milieu du XIXème siècle", 1801, 1870),
        ("between 1625-26 and 1783", 1625, 1783),
        ("1850+", 1850, None),
        ("1850 at the latest", None, 1850),
        ("1794-c.1830", 1794, 1830),
        ("50 BC-AD 50", -49, 50),
        ("430/20 BC", -429, -419),
        ("3rd century BC to the 2nd century AD", -299, 200),
        ("NS 757 (1637 CE) to NS 760 (1640 CE)", 1637, 1640),
        ("after 1800 but before 1850", 1800, 1850),
        ("October 13-December 4, 1960", 1960, 1960),
        ("MDCCCL", 1850, 1850),
        ("turn of the 20th century", 1890, 1910),
        ("early 1900s", 1900, 1939),
        ("late 1800s", 1860, 1899),
        ("first quarter of 18th century", 1701, 1725),
        ("first or second quarter of the 18th century", 1701, 1750),
        ("late 17th or early 18th century", 1661, 1740),
        ("fin du XIIe siècle", 1176, 1200),
        ("2e moitié du 19e siècle", 1851, 1900),
        ("années 1860", 1860, 1869),
        ("Ve siècle av. J.-C. au IIe siècle apr. J.-C.", -499, 200),
        ("entre 1765 et 1770", 1765, 1770),
        ("vers -500", -500, -500),
        ("Mitte des 15. Jahrhunderts", 1431, 1470),
        ("2. H. 18. Jh.", 1751, 1800),
        ("Ende 18./Anfang 19. Jh.", 1776, 1825),
        ("60er Jahren des 19. Jahrhunderts", 1860, 1869),
        ("Wende vom 15. zum 16. Jahrhundert", 1490, 1510),
        ("um 500 v. Chr.", -499, -499),
        ("finales del s. XI", 1076, 1100),
        ("siglo XV o principios del XVI", 1401, 1525),
        ("entre los años 3000 y 1500 a.C.", -2999, -1499),
        ("primi anni del secolo xvii", 1601, 1625),
        ("fine del Quattrocento", 1476, 1500),
        ("anni Trenta del Novecento", 1930, 1939),
        ("tra il 1520 e il 1530", 1520, 1530),
        ("१८औं शताब्दी", 1701, 1800),
        ("१७औं शताब्दीको मध्य", 1631, 1670),
        ("२०७२", 2015, 2016),
        ("०७२ साल", 2015, 2016),
        ("२०७२ सालदेखि २०७५ सालसम्म", 2015, 2019),
        ("१६वीं सदी के अंत", 1576, 1600),
    ],
)
def test_wording_and_bounds(wording, earliest, latest):
    text = fold(f"It was built in {wording}, we read.").text
    [(start, end, date)] = find_dates(text)
    assert (text[start:end], date.earliest, date.latest, date.doubt) == (fold(wording).text, earliest, latest, None)
    assert len(list(sentences(f"Then: {wording}, so."))) == 1
    edtf.parse_edtf(date.edtf)


@pytest.mark.parametrize(
    "wording",
    [
        "1663 CE (NS 796)",
        "VS 1909/SS1777",
        "samvat 796",
        "in 821",
        "in 2080",
        "2500 BE",
        "Kali Era 1801",
        "1801 of the Gupta era",
        "1637?",
        "1200 BP",
        "the 3rd millennium",
        "seconda meta del 1500",
        "बुद्ध संवत् २०५०",
        "radiocarbon ages of 1250 ± 30",
        "the 8th millennium",
        "1720 v. Chr. Dientzenhofer",
        "5,000 years ago",
        "1745 or 1754",
        "the turn of the 19th century",
        "in the '60s",
        "nel secolo xvu",
        "1990, B.S.",
        "Vikram Samvat, 1990",
        "Nepali year 1990",
        "1990 according to the Bikram calendar",
        "सन् १२०० हिजरी",
        "फसली सन् १३५०",
        "250-45 BC",
        "the first century of Malla rule",
        "NS 1990",
        "NS 79[6]",
        "VS 59",
        "LS 500",
        "12 Baisakh 1990",
        "1990 (1934)",
        "संवत् ७९६",
        "१९९० मा",
        "|| 1717 || subham",
    ],
)
def test_doubt_is_kept(wording):
    [found] = find_dates(wording)
    assert found.date.doubt


@pytest.mark.parametrize(
    "text",
    [
        "1200 m high",
        "650 x 390 cm",
        "with 1200 bricks",
        "see p. 1417",
        "Rs. 1500",
        "24 bays",
        "24 sal wood struts",
        "1350 masl",
        "1500 men",
        "MS 1702",
        "1200-1500 m",
        "for three centuries",
        "pendant 5 siècles",
        "vingt-quatre monastères",
        "C14 dating",
        "in his sixties",
        "per XI secoli",
        "a 1200-year-old tree",
        "by S. V. Rao",
        "inv. 1977.45",
        "300 years ago",
    ],
)
def test_numbers_are_not_dates(text):
    assert find_dates(text) == []


def test_a_bare_year_beside_an_eras_year_is_doubtful_only_if_it_could_be_one():
    assert [bool(found.date.doubt) for found in find_dates("in 1990 and 2045 BS")] == [True, False]
    assert [bool(found.date.doubt) for found in find_dates("in NS 757 and in 1934")] == [False, False]


@pytest.mark.parametrize("text", ["In 1937 Bikram Shah came", "in 1937 sal timber was used", "सन् १९३७ बादशाह"])
def test_a_word_beside_a_year_is_not_always_its_era(text):
    assert [found.date for found in find_dates(text)] == [Date(1937, 1937)]


def test_an_era_before_the_second_year_may_not_be_the_firsts():
    [found] = find_dates("from 1934 to VS 2015")
    assert found.date.edtf == "1877/1959" and found.date.doubt


@pytest.mark.parametrize(
    "text",
    [
        "nel 1920 a C. Rossi",
        "a 1920 sake brewery",
        "1920 H. Meier",
        "to Sam 1920",
        "Apr. 1920",
        "im Jahre 1920",
        "in the years 1920 and after the war",
        "in 1920 and later restored",
        "वर्ष सन् १९२०",
    ],
)
def test_a_plain_year_stays_one_year(text):
    assert [found.date.edtf for found in find_dates(text)] == ["1920"]


@pytest.mark.parametrize("stop", ".?-")
def test_a_final_stop_is_no_missing_digit(stop):
    assert [found.date.latest for found in find_dates(f"It is dated AD 120-130{stop}")] == [130]


@pytest.mark.parametrize(
    ("text", "edtf"),
    [
        ("for Louis XIV c. 1700", "1700~"),
        ("sous Louis XIV au XVIIe siecle", "1601/1700"),
        ("en Inde jusqu'au XIIe siecle", "1101/1200"),
        ("Du XIV au XVIIe siecle", "1301/1700"),
    ],
)
def test_a_name_is_no_century(text, edtf):
    assert [found.date.edtf for found in find_dates(text)] == [edtf]


def test_a_bare_year_is_vikram_in_nepali_and_not_in_hindi():
    assert [found.date.edtf for found in find_dates("मन्दिर २०७२ मा भत्कियो")] == ["2015/2016"]
    assert [found.date for found in find_dates("यह मंदिर १९४९ में बना था")] == [Date(1949, 1949)]


def test_two_years_are_a_range_only_after_between():
    assert [found.date.edtf for found in find_dates("in 1833 and 1934")] == ["1833", "1934"]
    assert [found.date.edtf for found in find_dates("between 1833 and 1934")] == ["1833/1934"]


def test_a_year_before_a_plural_is_still_a_year():
    assert [found.date for found in find_dates("the 2015 earthquakes")] == [Date(2015, 2015)]


def test_named_periods_come_from_the_profile(profile):
    [found] = find_dates("in the late Malla era", profile.dated_periods)
    assert (found.date.earliest, found.date.latest, found.date.approximate) == (1200, 1769, True)


PIECES = "NS VS BC CE 757 1637 12 0 3rd century - / ( ) to before c. between and samvat ? = , नेसं ७९६ साल सन् पछि Magha"


@given(st.lists(st.sampled_from(PIECES.split())))
def test_bounds_are_ordered_and_spans_do_not_overlap(words):
    found = find_dates(" ".join(words))
    assert all(None in (d.earliest, d.latest) or d.earliest <= d.latest for _, _, d in found)
    # EDTF has no form for a range with a year of over four digits.
    assert all(d.edtf is None or "Y" in d.edtf or edtf.parse_edtf(d.edtf) for _, _, d in found)
    assert all(one.end <= other.start for one, other in pairwise(found))


ERAS = {"NS": 879, "नेसं": 879, "VS": -57, "विसं": -57, "SS": 78, "शाके": 78}
NAGARI = str.maketrans("0123456789", "०१२३४५६७८९")


@given(st.sampled_from(sorted(ERAS)), st.integers(1000, 2020), st.integers(-3, 4), st.booleans())
def test_an_eras_year_is_exact_beside_a_ce_year_that_fits_and_else_doubtful(era, first, later, in_nagari):
    written = f"{era} {str(first - ERAS[era]).translate(NAGARI if in_nagari else {})}"
    assert [(d.earliest, d.latest, d.doubt) for _, _, d in find_dates(written)] == [(first, first + 1, None)]
    [(_, _, date)] = find_dates(f"{written} ({first + later} CE)")
    if later in (0, 1):
        assert (date.earliest, date.latest, date.doubt) == (first + later, first + later, None)
    else:
        assert date.doubt
        assert date.earliest <= min(first, first + later) < max(first, first + later) <= date.latest


@needs_shared
def test_real_expressions_are_covered_or_doubtful():
    assert expressions() == {"covers it": 14, "doubtful, and covers it": 7}


@pytest.mark.parametrize(
    ("elsewhere", "wording", "doubtful"),
    [
        ("It fell in 1990 BS.", "1990", True),
        ("It was rebuilt in 2072.", "1990", True),
        ("It was rebuilt in 2072.", "1990 CE", False),
        ("It was rebuilt in 2072.", "1637", False),
        ("It will be rebuilt in 2072.", "1990", False),
        ("It fell in 1934 (VS 1990).", "1990", False),
        ("It fell in VS 2072.", "1990", False),
    ],
)
def test_a_bare_year_is_doubtful_where_its_source_counts_in_vikram_years(elsewhere, wording, doubtful):
    date = UnnamedEras([elsewhere]).judged(wording, find_dates(wording)[0].date)
    assert (bool(date.doubt), date.overlaps(Date(1934, 1934))) == (doubtful, doubtful)


@pytest.mark.parametrize(
    ("wording", "edtf"),
    [("fifth century", "-0499/0500"), ("fifth century AD", "0401/0500"), ("15th century", "1401/1500")],
)
def test_an_early_century_is_doubtful_where_its_source_has_such_dates_before_christ(wording, edtf):
    date = UnnamedEras(["It was cast in the fourth century BC."]).judged(wording, find_dates(wording)[0].date)
    assert (date.edtf, bool(date.doubt)) == (edtf, edtf.startswith("-"))
