"""Computes what the pages draw: timelines, highlighted quotes, and the paths that connect entities."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from capta.tables import Row

_MARGIN = 5  # per cent, on each side
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


class Bar(NamedTuple):
    """A bar marks a date on a timeline. Its start and width are in per cent of the axis."""

    start: float
    width: float
    is_vague: bool  # approximate, or open at one end


class Axis:
    def __init__(self, rows: Iterable[Row]) -> None:
        ends = (year for row in rows for year in (row["earliest"], row["latest"]))
        years: list[int] = [year for year in ends if year is not None] or [0]
        margin = max(10 - (max(years) - min(years)), 0) / 2
        self.first, self.last = min(years) - margin, max(years) + margin

    def at(self, year: float) -> float:
        return round(_MARGIN + (100 - 2 * _MARGIN) * (year - self.first) / (self.last - self.first), 2)

    def bar(self, row: Row) -> Bar:
        start = 0 if row["earliest"] is None else self.at(row["earliest"])
        end = 100 if row["latest"] is None else self.at(row["latest"])
        return Bar(start, round(end - start, 2), None in (row["earliest"], row["latest"]) or "~" in row["edtf"])

    @property
    def ticks(self) -> list[tuple[float, str]]:
        step = next((step for step in _STEPS if (self.last - self.first) / step <= 5), 10_000)
        years = range(-int(-self.first // step) * step, int(self.last) + 1, step)
        return [(self.at(year), str(year) if year > 0 else f"{-year or 1} BC") for year in years]


def years(row: Row) -> str:
    ends = dict.fromkeys((row["earliest"], row["latest"]))
    return " to ".join(map(_year, ends))


def _year(year: int | None) -> str:
    if year is None:
        return "…"
    return f"{year} CE" if year > 0 else f"{1 - year} BC"


def marked(text: str, start: int, claims: list[Row]) -> list[tuple[str, Row | None]]:
    """Cuts a passage, which begins at offset `start` of its source, into pieces at the edges of the claims' quotes.
    Each piece is paired with a claim that quotes it, a pending one if possible, or with None."""
    pending_first = sorted(claims, key=lambda row: row["status"] == "accepted")
    spans = [(row["start"] - start, row["end"] - start, row) for row in pending_first]
    spans = [(first, last, row) for first, last, row in spans if first >= 0 and text[first:last] == row["quote"]]
    cuts = sorted({0, len(text), *(at for first, last, _ in spans for at in (first, last))})
    return [
        (text[a:b], next((row for first, last, row in spans if first <= a and b <= last), None))
        for a, b in pairwise(cuts)
    ]


def around(quote: str, values: list[str]) -> list[str]:
    """Splits a quote so that every second part is a value: "built in 1637." gives ["built in ", "1637", "."]."""
    wanted = "|".join(map(re.escape, sorted(filter(None, values), key=len, reverse=True)))
    return re.split(f"({wanted})", quote) if wanted else [quote]


def steps(start: str, label: str, hops: list[Row]) -> list[Row]:
    """Lists the entities along a path through the graph. `start` and `label` are the first entity's id and name.
    Each entity comes with the edges (`hops`) that join it to the previous entity, in either direction."""
    nodes: list[Row] = [{"id": start, "name": label, "hops": []}]
    for hop in hops:
        if not nodes[1:] or {hop["subject"], hop["object"]} != {nodes[-1]["id"], nodes[-2]["id"]}:
            end = "object" if hop["subject"] == nodes[-1]["id"] else "subject"
            nodes.append({"id": hop[end], "name": hop[f"{end}_label"], "hops": []})
        nodes[-1]["hops"].append(hop | {"is_forward": hop["object"] == nodes[-1]["id"]})
    return nodes


def in_order(rows: list[Row]) -> list[Row]:
    """Sorts claims by their year. Undated claims count as the year 0, and keep their order."""
    return sorted(rows, key=lambda row: row["earliest"] or row["latest"] or 0)
