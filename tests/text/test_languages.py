import pytest

from benchmarks.reading.languages import other_genres
from capta.text.languages import language_of
from capta.text.sentences import sentences
from tests.support import needs_shared


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Kṛṣṇa Mandira, Maṅgala Bazāra, Lalitpur."),
        ("en", "The Kṛṣṇa Mandira (कृष्ण मन्दिर) is a temple in Patan."),
        ("en", "Roof collapsed, struts missing, plinth cracked."),
        ("en", "THE TEMPLE WAS BUILT BY THE KING."),
        ("ne", "यो पाटी भूकम्पले भत्काएपछि गाउँलेहरूले फेरि बनाएका हुन् ।"),
        ("hi", "यह मंदिर बहुत पुराना है और इसे राजा ने बनवाया था ।"),
        ("sa", "इदं मन्दिरं राज्ञा निर्मितम् अस्ति ।"),
        ("sa", "dharmakṣetre kurukṣetre samavetā yuyutsavaḥ"),
        ("sa", "dharmakshetre kurukshetre samaveta yuyutsavah"),
        ("new", "थ्व देगः जुजुं दयेकूगु खः ।"),
        ("other", "हे मंदिर खूप जुने आहे आणि ते राजाने बांधले होते."),
        ("other", "Le château de Blois fut construit en 1515."),
        ("other", "De kerk is in 1637 gebouwd en was van steen."),
        ("other", "Церковь была построена в 1637 году."),
    ],
)
def test_language(language, text):
    assert language_of(text) == language


@needs_shared
@pytest.mark.parametrize("genre", ["records, English", "records, Nepali", "romanised colophons", "monuments, English"])
def test_genres_that_nothing_was_fitted_to(genre):
    right, texts = other_genres()[genre]
    assert sum(language_of(text) in right for text in texts) >= 0.95 * len(texts) > 0


@pytest.mark.parametrize(
    "parts",
    [
        ["मन्दिर वडा नं. ३ मा छ ।", "मिति २०६५।५।२ हो ।"],
        ["स्वस्ति ॥ १ ॥", "शुभम् |", "इति ॥"],
        ["iti samāptaḥ ||", "śubham astu || 2 ||"],
        ["Capt. Knox came on Jan. 15 of Nepal Sam. 922.", "He left."],
        ["His son . . . . Bhāro gave it.", "It stands."],
    ],
)
def test_sentences_end_at_a_danda_but_not_in_a_date_or_a_gap(parts):
    text = " ".join(parts)
    assert [text[start:end] for start, end in sentences(text)] == parts
