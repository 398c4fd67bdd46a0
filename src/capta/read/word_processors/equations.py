"""Writes an equation on one line, so that a half is "1/2" and never "12". It may be in Word's markup or in MathML."""

import re

from lxml.etree import _Element

from capta.read.trees import name_of

# What stands between the parts of each structure. Word's name for it comes first, and then MathML's.
_BETWEEN = {
    "f": "/", "mfrac": "/", "sSup": "^", "msup": "^", "sSub": "_", "msub": "_", "m": "; ", "mtable": "; ",
    "eqArr": "; ", "d": ", ",
}  # fmt: skip
_SEQUENCES = {"oMath", "r", "e", "num", "den", "sub", "sup", "deg", "lim", "fName", "ins", "math", "mrow", "mstyle"}
_UNREAD = re.compile(r".*Pr|del|moveFrom|annotation.*")


def linear(element: _Element) -> str:
    name = name_of(element)
    parts = [part for child in element if not _UNREAD.fullmatch(name_of(child)) and (part := linear(child)).strip()]
    if not parts:
        return element.text or ""
    if name in _SEQUENCES:
        return "".join(parts)
    if name == "d":
        return _sign(element, "begChr", "(") + _BETWEEN[name].join(parts) + _sign(element, "endChr", ")")
    if name in ("rad", "msqrt", "mroot"):
        return f"√({' '.join(parts)})"
    if name in _BETWEEN:
        written = _BETWEEN[name].join(map(_bracketed, parts))
    else:
        written = " ".join([_sign(element, "chr", "∫"), *parts] if name == "nary" else parts)
    return f" {written} "  # so that a whole number does not run into the fraction after it


def _bracketed(part: str) -> str:
    part = part.strip()
    return f"({part})" if re.search(r".[-−+ /]", part) else part


def _sign(structure: _Element, name: str, default: str) -> str:
    sign = structure.find(f"*/{{*}}{name}")
    return default if sign is None else "".join([*sign.attrib.values(), *map(str, sign.itertext())])
