"""Finds the offsets at which the sentences of a text begin and end."""

import re
from collections.abc import Iterator

MAX_LENGTH = 700  # characters; a longer run of text is given in parts, which fit the models
_STOP = re.compile(
    r"""(?:[.!?]+["'’”)]*(?:(?: ?»|[«“])(?=\s))?(?: ?\[\d+\])*(?=\s|[A-Z][a-z ])"""
    r"""|(?:[।॥。！？؟۔]|\|\||(?<=[\u0900-\u0963]) ?\|)+(?!(?<=\d.)\d)(?: ?\d+ ?(?:॥|\|\|))?[’”)]*)\s*"""
)
_BRACKETS = re.compile(r"\([^()]{0,200}\)")
_ABBREVIATION = re.compile(
    r"""(?<![^\s(.\-\["“„«])(?:[^\W\d_]|(?-i:[dl]['’][A-Z])|[\u0900-\u0963]{1,4}"""
    r"|apr?|approx|av|bdr|ca|capt|cent|cf|ch|col|dr|eds?|esp|fig|fl|fols?|gen|jr|lit|lt|maj|mrs?|ms|mt|nos?|pp|prof"
    r"|rev|rs|saec|sa[mṃ]|sr|ss|ste?|ven|(?-i:Vi)|viz|vols?"
    r"|(?-i:MM)|mmes?|mlles?|mgr|cad|bd"  # French
    r"|hll?|bzw|sog|sogen|ehem|vgl|ggf|evtl|inkl|einschl|verm|urspr|bes|nr|abb|geb|gest|kgl|kath|ev|evang|luth|dipl"
    r"|(?-i:Ing)|frhr|(?:nörd|süd|öst|west|seit|vermut|kirch|herzog|könig|fürst|rückwärt)l|\w{3,}gesch|rückw|städt"
    r"|st[ao]|sra|sres|dña|ntr[ao]|excm[ao]|ilm[ao]|avda|núm|págs?"  # Spanish
    r"|secc?|mons|sig|dott|cav|cfr|pag|(?-i:Card))$",  # Italian
    re.IGNORECASE,
)
_CLOSING_ABBREVIATION = re.compile(r"\b(?:Co|Ltd|Inc|Bros|Rd|Ave|Sq|Jh|Chr|Cie|etc)$|[a-z]str$")
_BEFORE_A_DATE = re.compile(
    r"\b(?:Jan|Febr?|Mar|Apr|Aug|Sept?|O[ck]t|Nov|De[cz]|[Aa]nf|Mi|aft|bef|abt|bez|erb|gegr|fr|sp|zw|env|d[ée]b|aprox)$"
)
# German writes its ordinals with a full stop: "im 15. Jahrhundert", "2. H. 18. Jh.", "am 3. Mai".
_GERMAN_ORDINAL = re.compile(
    r"(?<!\d)\d\d?\.(?=\s?(?:J[ht]|Jahr[htz]|Hälfte|Viertel|Drittel|[HVD]r?\.\s?(?:des\s|d\.\s)?\d|J[aä]n(?:uar|ner)\b"
    r"|(?:Februar|März|Mai|Ju[nl]i|Oktober|Dezember)\b|(?:April|August|September|November)\s\d{3,4}\b))"
    r"|\b(?:[IiAa]m|vom|zum|beim|de[mnrs]) \d\d?\.(?= [A-ZÄÖÜ])"
)
# "Charles I." and "1200 A.D." look like initials, but often end a sentence. The next word tells.
_OPENER = re.compile(
    r"(?:The|It|Its|In|This|These|There|He|She|His|Her|They|After|During|An?|Der|Die|Das|Im|Elle|Cette|Esta|Nel) "
    r"|(?:L[ae]s?|Los|El|Il|En) [a-z]"
)


def ends_in_abbreviation(text: str) -> bool:
    patterns = _ABBREVIATION, _CLOSING_ABBREVIATION
    return text.endswith(".") and any(pattern.search(text[:-1], max(0, len(text) - 20)) for pattern in patterns)


def sentences(text: str) -> Iterator[tuple[int, int]]:
    for start, end in _whole_sentences(text):
        while end - start > MAX_LENGTH:
            pauses = (text.rfind(mark, start + MAX_LENGTH // 2, start + MAX_LENGTH) for mark in ("; ", ", ", " "))
            cut = next((pause + 1 for pause in pauses if pause > 0), start + MAX_LENGTH)
            yield start, start + len(text[start:cut].rstrip())
            start = cut + text[cut].isspace()
        yield start, end


def _whole_sentences(text: str) -> Iterator[tuple[int, int]]:
    bracketed = {position for match in _BRACKETS.finditer(text) for position in range(*match.span())}
    ordinals = {match.end() - 1 for match in _GERMAN_ORDINAL.finditer(text)}
    start = len(text) - len(text.lstrip())
    for stop in _STOP.finditer(text):
        end = stop.start() + len(stop[0].rstrip())
        if stop.start() in ordinals or (end - 1 in bracketed and stop.end() in bracketed):
            continue
        following = text[stop.end() : stop.end() + 1]
        if stop[0][0] in ".!?" and (following.islower() or following == "." or text[end - 3 : end] == ". ."):
            continue  # spaced dots mark a gap in the original
        if not any(map(str.isalnum, text[start:end])):
            continue
        dated = following.isdigit() and _BEFORE_A_DATE.search(text, max(0, end - 10), stop.start())
        abbreviated = stop[0].rstrip() == "." and _ABBREVIATION.search(text, max(0, end - 14), stop.start())
        if not (abbreviated or dated) or _OPENER.match(text, stop.end()):
            yield start, end
            start = stop.end()
    if text[start:].strip():
        yield start, len(text.rstrip())
