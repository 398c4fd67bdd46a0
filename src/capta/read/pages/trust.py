"""Judges whether a PDF's text layer says what the page shows.

Some fonts give gibberish: Preeti, for example, shows Devanagari but stores Latin letters. Each font is judged by
whether its text looks like words, because there are too many bad fonts to list and PDFs often omit a font's name.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from capta.read.pages.page import Word
from capta.text.folding import fold, words

# Even in Unicode fonts, a layer loses conjuncts and misplaces vowel signs.
_UNRELIABLE = re.compile("[\u0900-\u0963\ue000-\uefff\ufffd\x00-\x08\x0e-\x1f]")
_PARTS = re.compile(r"[-'./]")
_PRONOUNCEABLE = re.compile(r"(?=.*[aeiouyAEIOUY])(?!.*[^aeiouyAEIOUY]{6})(?:[a-z]+|(?:[A-Z][a-z]+)+|[A-Z]+s?)")
_SYMBOL_INSIDE = re.compile(r"[a-zA-Z][\[\]{}|;+^~<>\\]+[a-zA-Z]|^[;+^~|\]}]+[a-zA-Z]|^[^\[]*[a-zA-Z]/?\]")


def suspect_fonts(layer: Sequence[Word]) -> set[str]:
    return {font for font, tokens in _by_font(layer).items() if _is_garbage(tokens) or _is_odd(tokens)}


def garbage_fonts(layer: Sequence[Word]) -> set[str]:
    """Returns the fonts whose text is surely garbled. Text that is merely odd, like abbreviations, does not count."""
    return {font for font, tokens in _by_font(layer).items() if _is_garbage(tokens)}


def confirmed(layer: Sequence[Word], seen: Sequence[Word]) -> set[str]:
    """Returns each font of a PDF's text `layer` that has at least half its words among those that OCR has `seen`."""
    read = {part for word in seen for part in words(word.text)}
    fonts = set()
    for font, tokens in _by_font(layer).items():
        parts = [part for token in tokens for part in words(token) if len(part) > 1]
        if not any(map(_UNRELIABLE.search, tokens)) and sum(part in read for part in parts) >= len(parts) / 2:
            fonts.add(font)
    return fonts


def _by_font(layer: Sequence[Word]) -> dict[str, list[str]]:
    tokens = defaultdict(list)
    for word in layer:
        tokens[word.font].append(word.text)
    return tokens


def _is_garbage(tokens: list[str]) -> bool:
    unreliable = sum(bool(_UNRELIABLE.search(token)) and len(token) > 2 for token in tokens)
    symbolic = sum(bool(_SYMBOL_INSIDE.search(token)) for token in tokens)
    return unreliable > len(tokens) / 20 or symbolic > max(1, len(tokens) / 6) or _is_odd(tokens, share=0.6, least=30)


def _is_odd(tokens: list[str], share: float = 0.35, least: int = 4) -> bool:
    """Tells whether there are at least `least` words in Latin letters, and over `share` of them are unpronounceable."""
    plain = (token if token.isascii() else fold(token).text for token in tokens if len(token) > 2)
    latin = [token.strip(".,;:!?'\"()[]") for token in plain if re.search("[A-Za-z]{2}", token)]
    split_words = map(_PARTS.split, latin)
    odd = sum(any(len(part) > 2 and not _PRONOUNCEABLE.fullmatch(part) for part in parts) for parts in split_words)
    return len(latin) >= least and odd > share * len(latin)
