"""Joins accents to their letters where a PDF draws them apart, as TeX does for romanised Sanskrit."""

import unicodedata
from typing import Any

_COMBINING = dict(
    zip("¯´`˙˜¨ˆ˘ˇ˚¸.", "\u0304\u0301\u0300\u0307\u0303\u0308\u0302\u0306\u030c\u030a\u0327\u0323", strict=True)
)
_REACH = 40  # characters; a raised accent may come at the end of its word


def with_accents_placed(letters: list[str], textpage: Any) -> list[str]:
    """Joins each separately drawn accent to the letter that it is over or under: ["¯", "a"] becomes ["", "ā"]."""
    placed = list(letters)
    for index, letter in enumerate(letters):
        if letter in _COMBINING or "\u0300" <= letter <= "\u036f":
            left, _, right, top = textpage.get_charbox(index)
            reach = 2 if letter == "." else _REACH
            near = range(max(index - reach, 0), min(index + reach, len(letters)))
            for host in sorted(near, key=lambda host: abs(host - index)):
                if letters[host].isalpha() and _bears(textpage.get_charbox(host), (left + right) / 2, top, letter):
                    composed = placed[host].replace("ı", "i") + _COMBINING.get(letter, letter)
                    placed[host], placed[index] = unicodedata.normalize("NFC", composed), ""
                    break
    return placed


def _bears(box: tuple[float, float, float, float], x: float, y: float, accent: str) -> bool:
    left, bottom, right, top = box
    height = top - bottom
    return left < x < right and bottom - height / 2 < y < (bottom if accent == "." else top + height)
