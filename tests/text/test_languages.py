import pytest

from benchmarks.reading.languages import other_genres
from capta.text.language_choice import language_of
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
        ("en", "Carved toraṇa, gilded gajura, śikhara above garbhagṛha."),
        ("en", "Detached five-bay house, c.1750."),
        ("fr", "Le château de Blois fut construit en 1515."),
        ("fr", "Maison du 18e siècle."),
        ("de", "Wohnhaus; um 1900, Architekt H. Meyer"),
        ("es", "Iglesia del s. XVI."),
        ("it", "Fu edificata nel 1537 6 restaurata varie volte."),
        ("other", "Igreja de planta longitudinal, com nave única e capela-mor."),
        ("other", "L'església va ser construïda al segle XII i restaurada el 1950."),
        ("other", "Hic iacet corpus venerabilis viri qui obiit anno 1450."),
        ("other", "De kerk is in 1637 gebouwd en was van steen."),
        ("other", "Церковь была построена в 1637 году."),
    ],
)
def test_language(language, text):
    assert language_of(text) == language


def test_indonesian_is_not_read_as_romanised_nepali():
    assert language_of("Candi ini dibangun pada abad kesembilan oleh raja.") in ("other", "sa")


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
        ["मन्दिर वि.सं. १८७२ मा बनेको हो ।", "‘यो पुरानो छ ।’", "उनले भने ।"],
        ["Die sog. Kapelle der Hl. Anna, u.a. Chor bzw. Turm, im 1. Weltkrieg zerstört.", "Ehem. Schule."],
        ["Bâtie pour M. Roux et Mme. Roux par MM. Noël et Vidal, dite « la Folie. »", "Elle est vendue."],
        ["Obra de D. Juan Ruiz, del s. XVI, para Sta. Clara y Carlos V.", "La torre es posterior."],
        ["Dedicata a S. Vito e ai SS. Apostoli dal Card. Albani nel sec. XVII.", "Fu restaurata."],
        ["It has a pointed arch.", "Above it is a niche of 40 mm.", "Nothing stands there."],
        ["His son . . . . Bhāro gave it.", "It stands."],
    ],
)
def test_sentences_end_at_a_danda_but_not_in_a_date_or_a_gap(parts):
    text = " ".join(parts)
    assert [text[start:end] for start, end in sentences(text)] == parts
