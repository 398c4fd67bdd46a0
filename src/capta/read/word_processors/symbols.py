"""Gives the characters that symbol fonts show, in which the code of "m" may draw "μ"."""

import re

TICKED, UNTICKED = "☒", "☐"
_PRIVATE = 0xF000  # word processors add this to the codes of a symbol font
_SYMBOL = {
    **dict(enumerate(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_", 0x20)),
    **dict(enumerate("‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼", 0x60)),
    **dict(enumerate("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑", 0xA0)),
}
# Of the other fonts' pictures, these are the ones that say something: tick boxes, ticks, crosses and arrows.
_PICTURES = {
    "wingdings": dict(zip(b"\x6f\x71\xa8\x78\xfd\xfe\xfb\xfc\xdf\xe0\xe7\xe8", "☐☐☐☒☒☑✗✓←→←→", strict=True)),
    "wingdings 2": dict(zip(b"\xa3\x51\x52\x53\x54\x4f\x50", "☐☒☑☒☒✗✓", strict=True)),
    "wingdings 3": {},
    "webdings": {},
}
_CODED = re.compile("[!-~\xa1-\xff\uf020-\uf0ff]")


def as_shown(text: str, font: str) -> str:
    """Returns the text as it looks in this font. A picture that has no character becomes a space."""
    font = font.lower()
    shown = _SYMBOL if font == "symbol" else _PICTURES.get(font)
    return text if shown is None else _CODED.sub(lambda code: shown.get(ord(code[0]) % _PRIVATE, " "), text)
