"""Writes a number's digits into one section of a number format. Raises ValueError for a section that it does not
understand."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import NamedTuple

_ROUNDING = Context(prec=2000, rounding=ROUND_HALF_UP)
_PADDING = {"0": "0", "#": "", "?": " "}
_LITERAL = "\0"  # stands for literal text while a section's codes are matched


class Token(NamedTuple):
    text: str
    is_code: bool  # such as "0" or "yyyy"; other text is shown as it is


def general(value: float) -> str:
    """Writes an unformatted number in full. A spreadsheet keeps 15 digits, and shows as many as its column fits."""
    return str(int(value)) if value.is_integer() and abs(value) < 1e16 else f"{Decimal(f'{value:.15g}'):f}"


def shown_digits(tokens: list[Token], value: float) -> str:
    """Shows a number that is not negative."""
    codes = [index for index, (text, is_code) in enumerate(tokens) if is_code and text not in ".,%/"]
    if not codes:
        return _plain(tokens)
    start, end = codes[0], codes[-1] + 1
    start -= tokens[start - 1 : start] == [(".", True)]
    while tokens[end : end + 1] in ([(",", True)], [(".", True)]):
        end += 1
    if Token("/", True) in tokens[end:]:
        raise ValueError("a fraction with a fixed denominator is not understood")
    number = Decimal(f"{value:.15g}") * 100 ** tokens.count(Token("%", True))
    return _plain(tokens[:start]) + _digits(tokens[start:end], number) + _plain(tokens[end:])


def _plain(tokens: list[Token]) -> str:
    return "".join(token.text for token in tokens)


def _digits(tokens: list[Token], number: Decimal) -> str:
    shape = "".join(text if is_code else _LITERAL for text, is_code in tokens)
    if shape.rstrip(".,") in ("general", "@"):
        return general(float(number)) + _plain(tokens[1:])
    if scientific := re.fullmatch(r"[0#]+(?:\.([0#]*))?e[+-][0#]+", shape):
        return f"{float(number):.{len(scientific[1] or '')}E}"
    if fraction := re.fullmatch(r"([0#?,]+\0)?[0#?]+/(\?{1,4})", shape):
        nearest = Fraction(number).limit_denominator(10 ** len(fraction[2]) - 1)
        whole, rest = divmod(nearest, 1) if fraction[1] else (0, nearest)
        return " ".join(str(part) for part in (whole, rest) if part) or "0"
    if not re.fullmatch(r"[0#?,\0]*(?:\.[0#?\0]*)?,*", shape):
        raise ValueError("the section has a code that is not understood")
    point = tokens.index(Token(".", True)) if "." in shape else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    thousands = len(shape) - len(shape.rstrip(","))
    places = [text for text, is_code in after if is_code and text in _PADDING]
    rounded = _ROUNDING.quantize(number / 1000**thousands, Decimal(1).scaleb(-len(places)))
    units, _, decimals = f"{rounded:f}".partition(".")
    is_grouped = bool(re.search("[0#?],+[0#?]", shape.partition(".")[0]))
    shown = _units([token for token in before if token != (",", True)], units.lstrip("0"), is_grouped)
    return f"{shown}.{_decimals(after, decimals.rstrip('0'))}".rstrip().removesuffix(".")


def _units(tokens: list[Token], digits: str, is_grouped: bool) -> str:
    """Fills the places before the point from the right. The leftmost takes all the digits that remain."""
    pieces: list[str] = []
    for text, is_code in reversed(tokens):
        pieces.append((digits[-1:] or _PADDING[text]) if is_code else text)
        digits = digits[:-1] if is_code else digits
    shown = digits + "".join(reversed(pieces))
    return re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", shown) if is_grouped else shown


def _decimals(tokens: list[Token], digits: str) -> str:
    remaining = iter(digits)
    return "".join(next(remaining, _PADDING.get(text, "")) if is_code else text for text, is_code in tokens)
