"""Compares the rows that a profile's named SPARQL queries (its "questions") return with the expected rows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from capta.evaluate.matching import Matcher
from capta.evaluate.statistics import Counts, mean

Rows = list[list[str]]
_IGNORED = ("quote", "page", "status", "confidence")  # columns that no two readings share


def comparable(rows: Iterable[dict[str, Any]], base: str, stems: dict[str, str]) -> Rows:
    """Returns a query's distinct rows, sorted, for comparison with the gold's. It blanks the IRIs that start with
    `base`, and replaces file names by their `stems`, such as "a.pdf" by "a"."""

    def cell(value: object) -> str:
        return "" if value is None or str(value).startswith(base) else stems.get(str(value), str(value))

    plain = {tuple(cell(value) for name, value in row.items() if name not in _IGNORED) for row in rows}
    return [list(row) for row in sorted(plain)]


def compared(given: Rows, expected: Rows, matcher: Matcher) -> tuple[Rows, Rows]:
    return _unmatched(expected, given, matcher), _unmatched(given, expected, matcher)


def _unmatched(rows: Rows, others: Rows, matcher: Matcher) -> Rows:
    having: dict[tuple[int, str], set[int]] = defaultdict(set)
    for number, other in enumerate(others):
        for column, cell in enumerate(other):
            for word in matcher.keys(cell):
                having[column, word].add(number)

    def is_there(row: list[str]) -> bool:
        fitting = ([having[column, word] for word in matcher.keys(cell)] for column, cell in enumerate(row))
        fewest = min(fitting, key=lambda sets: sum(map(len, sets)), default=[set(range(len(others)))])
        alike = (others[number] for numbers in fewest for number in numbers)
        return any(len(other) == len(row) and all(map(matcher.is_alike, row, other)) for other in alike)

    return [row for row in rows if not is_there(row)]


def answered(given: dict[str, Rows], expected: dict[str, Rows], matcher: Matcher) -> dict[str, Any]:
    """Scores the rows that each named query returned against the expected rows, and averages over the queries."""
    each = {}
    for name, rows in expected.items():
        missing, surplus = compared(given[name], rows, matcher)
        each[name] = Counts(len(rows) - len(missing), len(missing), len(surplus))
    return {
        "asked": len(each),
        "fully": mean([not (tally.missed or tally.wrong) for tally in each.values()]),
        "in_part": mean([bool(tally.found) for tally in each.values()]),
        "rows_f1": mean([2 * tally.found / (2 * tally.found + tally.missed + tally.wrong) for tally in each.values()]),
        "each": {name: tally._asdict() for name, tally in each.items()},
    }
