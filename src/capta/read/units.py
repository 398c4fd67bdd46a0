"""Moves the unit that a column's header gives, as in "Height (m)", into the column's bare numbers."""

import re

_UNITS = r"(?:sq\.? ?)?(?:[mck]?m[2²]?|(?:milli|centi)?met(?:re|er)s|ft|feet|in|inches)|ha|hectares|acres|k?g|lbs?|oz"
_AT_THE_END = re.compile(rf"(?i)[ _,(（\[]+(?:in[ _])?({_UNITS})\.?[)）\]]?\s*$")
_BARE_NUMBER = re.compile(r"\D*\d(?:[\d.,．/ x×–+E-]*\d)?")  # words may stand before it, as in "about 14"


def without_unit(header: str) -> str:
    return _AT_THE_END.sub("", header)


def with_unit(cell: str, header: str) -> str:
    """Writes the header's unit after each value of a cell that has none of its own."""
    unit = _AT_THE_END.search(header)
    if not unit:
        return cell
    values = map(str.strip, re.split("[;|]", cell))
    return "; ".join(f"{value} {unit[1].lower()}" if _BARE_NUMBER.fullmatch(value) else value for value in values)
