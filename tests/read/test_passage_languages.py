"""A passage's language comes from its own words, or else from its document."""

import pytest

from tests.support import read_bytes

ENGLISH = "The church was built by the bishop in 1200."
GERMAN = "Die Kirche wurde im Jahr 1200 erbaut und später mehrfach erweitert."
LATIN = "Hanc ecclesiam aedificavit episcopus in honorem sanctae virginis et omnium sanctorum."


def languages(text, suffix=".txt"):
    return [passage.language for passage in read_bytes(text, suffix).passages if not passage.skipped]


@pytest.mark.parametrize(
    ("language", "paragraph", "line"),
    [
        ("de", GERMAN, "Material: Backstein"),
        ("de", GERMAN, "1200-1250."),
        ("fr", "La maison a été construite pour un marchand de la ville.", "Architecte : John Carr"),
        ("es", "La iglesia fue construida en el siglo XII y tiene una sola nave.", "Estilo: románico"),
        ("en", ENGLISH, "Owner: Duc de la Force"),
        ("ne", "यो पाटी भूकम्पले भत्काएपछि गाउँलेहरूले फेरि बनाएका हुन् ।", "मुख्य देवता: दुर्गा"),
        ("hi", "यह मंदिर बहुत पुराना है और इसे राजा ने बनवाया था ।", "निर्माण वर्ष: 1892"),
    ],
)
def test_a_short_line_takes_the_language_of_its_document(language, paragraph, line):
    assert languages(f"{paragraph}\n\n{line}") == [language, language]


def test_a_paragraph_is_cut_only_where_its_language_clearly_changes():
    assert languages(f"{ENGLISH} Ogee cusping, crocketed finials. Ora pro nobis. {ENGLISH}") == ["en"]
    assert languages(f"{ENGLISH} {LATIN} Nave and aisles. {ENGLISH}\n\n{GERMAN}") == ["en", "other", "en", "de"]


def test_sanskrit_in_a_nepali_document_is_not_taken_for_nepali():
    nepali = "यो पाटी भूकम्पले भत्काएपछि गाउँलेहरूले फेरि बनाएका हुन् ।"
    assert languages(f"{nepali}\n\nइदं मन्दिरं राज्ञा निर्मितम् अस्ति ।\n\n{nepali}") == ["ne", "sa", "ne"]


def test_a_declared_language_settles_a_short_line_but_not_a_clear_quotation():
    body = f"<div xml:lang='it-IT'><p>Roma, 1537.</p><p>{LATIN}</p></div><div><p>{ENGLISH}</p></div>"
    assert languages(f"<TEI><text><body>{body}</body></text></TEI>", ".xml") == ["it", "other", "en"]
