"""Words that an edition breaks at the end of a line are mended, and compounds keep their hyphens."""

import pytest

from capta.text import hyphens
from tests.read.test_markup import tei
from tests.support import SHARED, needs_shared, place_of, prose, read_bytes

PAGE = '<fw type="catch">wick</fw>\n<pb n="2"/>\n<fw type="header">HISTORY<lb/>1899</fw>\n<lb n="1"/>'


def read(text, attributes=""):
    return prose(read_bytes(tei(f"<div {attributes}><p>It is {text} now.</p></div>"), ".xml"))


@pytest.mark.parametrize("sign", ["-", "‐", "=", "¬", "⸗", "\u00ad", '<pc force="weak">-</pc>', "<pc>=</pc>"])
@pytest.mark.parametrize("end", ["<lb/>", ' \n <lb break="no"/>\n ', '<cb break="maybe"/>', f"<lb/>{PAGE}"])
def test_a_word_is_mended_whatever_its_sign_and_its_break(sign, end):
    assert read(f"Har{sign}{end}wick") == ["It is Harwick now."]


@pytest.mark.parametrize(
    "broken",
    [
        *(f'Har\n<{name} break="no"/>\nwick' for name in ("lb", "pb", "cb", "milestone")),
        'Har<pb break="no"/> <lb/>wick',
        'Har<lb type="worddiv"/>wick',
        'Har<lb rend="hyphen"/>wick',
        'Har<g ref="char:EOLhyphen"/>\nwick',
        "Har-\n  wick",
        "Har=<lb/>=wick",
        'Har<lb break="no"/>=wick',
        "Har\u00ad<hi>wick</hi>",
        "<hi>Har</hi>-<lb/><hi>w</hi>ick",
        "<w>Har\n<pc>-</pc>\n<lb/>wick</w>",
        '<w>Har</w>\n<pc force="weak">-</pc>\n<lb/>\n<w>wick</w>',
        '<w part="I">Har</w> <lb/> <w part="F">wick</w>',
        "<l>Har¬</l>\n<l>wick</l>",
        'Har-<lb/></p><pb n="2"/><p><lb/>wick',
        "Har-<pb/><figure><graphic/></figure>wick",
    ],
)
def test_other_ways_of_marking_a_broken_word(broken):
    assert read(broken) == ["It is Harwick now."]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ('half-<lb break="no"/>timbered', "half-timbered"),
        ("north=<lb/>west", "north-west"),
        ("Saint¬<lb/>Denis", "Saint-Denis"),
        ("Stoke-<lb/>on-Trent", "Stoke-on-Trent"),
        ("1702-<lb/>1710", "1702-1710"),
        ("two-<lb/>and three-tiered", "two- and three-tiered"),
        ("Kunst⸗<lb/>und Bau", "Kunst- und Bau"),
        ('vingt<pc force="strong">-</pc><lb break="no"/>sept', "vingt-sept"),
        ('vingt-<lb break="yes"/>sept', "vingt-sept"),
        ('sun<pc force="weak">-</pc><lb/>parlour', "sunparlour"),
        ('well<pc force="weak">-</pc>known', "well-known"),
        ("vingt-<lb/>sept, vingt-sept", "vingt-sept, vingt-sept"),
        ("bell-<lb/>tower, belltower", "belltower, belltower"),
        ("old -<lb/>very old", "old - very old"),
        ("a =<lb/>b", "a = b"),
        ("very<lb/>old", "very old"),
        ("Har-<lb/><supplied>wick</supplied>", "Har[wick]"),
    ],
)
def test_what_is_no_broken_word_keeps_its_hyphen_or_its_space(written, expected):
    assert read(written) == [f"It is {expected} now."]


def test_an_editors_hyphen_in_a_sanskrit_compound_is_kept():
    text = 'mātā-<lb break="no"/>pitr̥<lb break="no"/>-pāda'
    assert read(text, 'xml:lang="san-Latn"') == ["It is mātā-pitr̥-pāda now."]


def test_each_half_of_a_mended_word_keeps_its_line():
    document = read_bytes(tei('<p><lb n="1"/>It is in Har=\n<lb n="2"/>=wick, by Nor¬<lb n="3"/>wich.</p>'), ".xml")
    assert [place_of(document, words).line for words in ("Harwick", "wick", "Norwich", "wich")] == ["1", "2", "2", "3"]


@pytest.mark.parametrize("word", ["Feather|stone", "To|ledo", "inter|preted", "CHRISTO|PHER", "X-|ray", "so-|called"])
def test_names_and_prefixes_are_told_from_compounds(word):
    first, second = word.split("|")
    assert hyphens.before(f"{first.rstrip('-')}-", second) == first


@needs_shared
def test_the_case_of_four_broken_words():
    document = read_bytes((SHARED / "cases" / "tei-line-end-hyphens" / "in.xml").read_bytes(), ".xml")
    assert prose(document) == [
        "The hall was built by Christopher Doe in 1702.",
        "The hall was restored in 1850.",
        "It stands in Harwick and in Norwich.",
        "It was sold to the Corporation in 1901.",
    ]
