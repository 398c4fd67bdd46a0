"""Tells a heading from a line that states a fact, where a file does not mark its headings."""

import re

from capta.text.folding import key, words
from capta.text.lexicon import is_common
from capta.text.sentences import ends_in_abbreviation

FOOTNOTES = re.compile(r"(?: ?\[[^\[\]]{1,20}\]){0,20}$")
# A field with one of these labels gives the subject of what follows.
NAMING = re.compile(
    r"(?i)(?:(?:(?:monument|site|object) )?(?:name|title|monument|site|object)(?: of (?:the )?\w+)?"
    r"|nom|titre|titel|objekt|bezeichnung|nombre|título|denominación|nome|titolo|denominazione|(?:\S+ )?नाम) ?:?"
)
# The labels of forms, by their first or last word. In English any common words may be a label too.
_FIELDS = frozenset(
    words(
        """address architect artist builder built condition date dated dating deity description designation dimensions
        founded grade height listed location material materials number owner patron period status style type use
        adresse architecte auteur commanditaire commune construction datation dénomination département destination
        époque état hauteur historique lieu localisation maître matériau matériaux période propriétaire propriété
        protection référence siècle statut usage
        anschrift architekt architekten baujahr bauherr bauherrin baumeister baustil baustoff bauzeit beschreibung
        datierung denkmalart eigentümer epoche erbaut funktion gemeinde höhe konfession kreis künstler lage maße nummer
        nutzung ort schutzstatus standort stil typ zustand
        altura arquitecto autor categoría cronología datación declaración descripción dimensiones dirección estado
        estilo fecha localidad localización materiales municipio periodo promotor propietario protección provincia siglo
        tipo tipología ubicación uso
        altezza architetto autore committente comune costruzione data datazione descrizione dimensioni epoca indirizzo
        località materiale materiali proprietà proprietario secolo stato stile tipologia ubicazione vincolo
        अवस्था अवस्थिति उचाइ ऊँचाई काल किसिम जिल्ला ज़िला जीर्णोद्धार ठेगाना तिथि देवता धर्म निर्माण निर्माणकर्ता निर्माता पता प्रकार
        मिति वर्ष वास्तुकार विवरण शैली संस्थापक सामग्री स्थान स्थापना स्थिति स्वामित्व"""
    )
)
_FIELD = {  # by the mark between label and value
    ":": re.compile(r"([^:]{1,60}?) ?(?::|(?<=[\u0900-\u0963])ः)[-–]?(?: |(?<=[\u0900-\u0963]:))(.+)"),
    "–": re.compile(r"([^:]{1,60}?) [-–—] (.+)"),
}
_DIVISION = re.compile(r"(?i)(?:chapter|part|section|appendix|chapitre|kapitel|teil|capítulo|capitolo|parte|अध्याय) ")
_TELEGRAPHIC = re.compile(
    r"""\d+[.)]\ [a-z] | \d{4}\b.{40}
    | (?:[A-Z][a-z]+ed|(?:Reb|B)uilt|Made|Cast|Sold|Bought|Given)\ (?:in|by|of|on|to|from|c\.|\d{4})
    | (?:Gift|Bequest)\ (?:of|from|to)\ .*,
    | \w{3,}(?:ée?s?|uite?|[ai]d[oa]|[aiu]t[oa]|ett[oa])\ (?:en|vers|par|hacia|por|nel|verso|dal?)\ .*(?:\d{3}|[XVI]{2})
    | (?:\w*(?:baut|richtet|weiht|gründet|stört|weitert|iert))\ .*\d\d
    | .*;\ .*\d\d
    | .*,\ (?:(?:c|ca|s|sec)\.|circa|about|built|dated|early|mid|late|um|erbaut|vers|hacia|siglo)[ -]?C?[\dXVI]
    | .*,\ (?:C\d\d|\d\d?(?:th|e|\.)[ -](?:cent|siècle|J[ha]))
    | .*\d{3}\ ?(?:साल)?(?:मा|में)\ """,
    re.VERBOSE,
)
_CODE = re.compile(r"(?i)[a-z]{1,2}|[ivx]+|\d+")
_REMARK = re.compile(r"\(?[^(]*\)")  # a whole one, or its end
_CLOSING = ".!?।॥|。！？؟۔,;"


def is_heading(text: str) -> bool:
    """Tells whether a line looks like a heading: it is short, has no closing punctuation and states no fact."""
    if not _is_short(text, 12):
        return False
    text = FOOTNOTES.sub("", text) or text
    label, value = label_and_value(text)
    is_field = label and (re.search(r"\d", value) or is_label(label))
    return not (text[-1] in f'{_CLOSING}"”' or is_field or _states_a_fact(text) or is_scrap(text))


def is_scrap(text: str) -> bool:
    """Tells whether a short line has only codes and numbers, such as "GV II*", or is a part of a bracketed remark."""
    is_bracketed = text.count("(") > text.count(")") or _REMARK.fullmatch(text)
    return _is_short(text, 12) and bool(is_bracketed or all(map(_CODE.fullmatch, words(text))))


def is_title(text: str) -> bool:
    """Tells whether a document's first line is its title. A title may be longer than other headings, have a subtitle
    after a colon, and end in a quotation mark or an abbreviation."""
    if not _is_short(text, 25):
        return False
    text = FOOTNOTES.sub("", text) or text
    last = text.rstrip('"”')[-1:]
    is_a_name = _is_short(text, 12) and _is_capitalised(text) and ends_in_abbreviation(text)
    is_a_sentence = not _is_short(text, 12) and bool(re.search(r"\w{4}\. | (?:is|are|was|were|has|had) ", text))
    return (last not in _CLOSING or is_a_name) and not (is_a_sentence or _states_a_fact(text))


def label_and_value(text: str, mark: str = ":") -> tuple[str, str]:
    """Splits a line such as "Grade: II". Both parts are empty if it has no label, or one that only names a subject."""
    field = _FIELD[mark].fullmatch(text)
    if not field or NAMING.fullmatch(field[1]) or _DIVISION.match(text):
        return "", ""
    return field[1], field[2]


def is_value_of(label: str, text: str) -> bool:
    """Tells whether a line fills in the label above it, as "12 High Street, Wix" does under "Address"."""
    return key(label) in _FIELDS and "," in text


def is_label(text: str) -> bool:
    """Tells whether words are a field's label, such as "Present condition", and not a name like "Golden Temple"."""
    parts = words(text)
    return _is_a_known_label(text) or (all(map(is_common, parts)) and not (len(parts) > 1 and text.istitle()))


def _is_a_known_label(text: str) -> bool:
    parts = key(text).split()
    if not 0 < len(parts) <= 4:
        return False
    has_a_name = any(word[0].isupper() for word in text.split()[1:])
    return parts[-1] in _FIELDS or (parts[0] in _FIELDS and not has_a_name)


def _states_a_fact(text: str) -> bool:
    return text[0] in "-*•" or bool(_TELEGRAPHIC.match(text)) or _is_a_known_label(label_and_value(text)[0])


def _is_short(text: str, most_words: int) -> bool:
    return len(text) <= 400 and len(text.split()) <= most_words


def _is_capitalised(text: str) -> bool:
    return not any(word.islower() and (len(word) > 5 or word in ("is", "was", "are", "were")) for word in text.split())
