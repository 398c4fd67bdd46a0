import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from capta.text.citations import citations
from capta.text.folding import fold, key
from capta.text.phrases import Phrases
from capta.text.sentences import sentences


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_folded_span_leads_back_to_the_whole_original_word(form):
    text = unicodedata.normalize(form, "The  Kṛṣṇa\nDegaḥ stands")
    folded = fold(text)
    assert folded.text == "The Krsna Degah stands"
    assert text[slice(*folded.original(4, 15))] == unicodedata.normalize(form, "Kṛṣṇa\nDegaḥ")


@given(st.text())
def test_folded_offsets_rise_and_stay_in_the_text(text):
    folded = fold(text)
    assert folded.starts == sorted(folded.starts)
    assert all(0 <= start < end <= len(text) for start, end in zip(folded.starts, folded.ends, strict=True))


def test_a_long_dash_does_not_join_words():
    assert fold("Vapī Ṭola—the two–storey").text == "Vapi Tola - the two-storey"


def test_keys_ignore_accents_but_keep_devanagari_vowels():
    assert key("Kṛṣṇa  Mandira.") == key("krsna mandira")
    assert key("कुमारी") != key("कुमार")


@pytest.mark.parametrize(
    "expected",
    [
        ["It fell in 1934.", "It was rebuilt."],
        ["St. Mary's was built c. 1200 by J. C. Regmi.", "It stands."],
        ["It is old (B. Shrestha 2012, p. 417).", "Few come."],
        ["It was built under Charles I.", "The roof is later."],
        ["It was replaced.", "While old, it stands."],
        ["यो मन्दिर हो।", "यो पाटी हो।"],
    ],
)
def test_sentences(expected):
    text = " ".join(expected)
    assert [text[start:end] for start, end in sentences(text)] == expected


@given(st.text(alphabet='aB1 .!?()[]"।\n'))
def test_sentences_lose_no_words(text):
    assert "".join("".join(text[start:end].split()) for start, end in sentences(text)) == "".join(text.split())


@pytest.mark.parametrize(
    "citation",
    ["(Shrestha 2012, p. 417)", "( Ṭ. Śreṣṭha VS 2032, p. 49)", "(Slusser 1982)", "(1978, 64)", "[1]", "( LAL2260 )"],
)
def test_citations_are_found(citation):
    assert list(citations(f"It is old {citation}.")) == [(9, 10 + len(citation))]


@pytest.mark.parametrize(
    "aside", ["(NS 757)", "(1637 CE)", "(built 1637)", "(Built 1637)", "(1637)", "(August 2022)", "(Nepal Sambat 1102)"]
)
def test_dates_in_brackets_are_not_citations(aside):
    assert not list(citations(f"The Golden Gate {aside} is old."))


def test_phrases_match_whole_words_and_prefer_the_longest():
    phrases = Phrases({"gothic": 1, "gothic revival": 2, "restor*": 3, "śikhara": 4})
    found = phrases.find("A Gothic-Revival sikhara, unrestored, then restored")
    assert [meaning for _, _, meaning in found] == [2, 4, 3]
