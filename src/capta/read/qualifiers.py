"""Finds the columns that qualify a mapped one, as `artistPrefix` qualifies `artistName`, and joins their cells."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, islice
from typing import NamedTuple

from capta.dates import read_date
from capta.read.cell_text import values_in
from capta.read.columns import ROLES, header_key
from capta.read.lines import tidy
from capta.read.tables.sheet import Listed, Place, Sheet, Unread
from capta.text.folding import contains, key
from capta.text.lexicon import is_no_value

_NAMES, _DATES = frozenset({"names"}), frozenset({"dates"})
# The words that make a header a qualifier's, and what each can qualify. A flag's cell may be a mere "yes".
_FLAGS = {
    **dict.fromkeys(("circa", "approx", "approximate", "estimated", "bc", "bce"), _DATES),
    "attributed": _NAMES,
    "uncertain": _NAMES | _DATES,
}
_QUALIFIERS = {
    **_FLAGS,
    **dict.fromkeys(("role", "rolle", "rol", "ruolo", "relator", "association", "attribution"), _NAMES),
    **dict.fromkeys(("qualifier", "certainty", "prefix", "suffix"), _NAMES | _DATES),
    "era": _DATES,
}
_OF_A_VALUE = {"name", "display", "full", "text", "value", "label", "term", "en", "is", "of"}  # "role.text" is the role
_OF_DATES = {"date", "dating", "year"}
_OF_NAMES = {
    "actor", "agent", "architect", "artist", "author", "builder", "constituent", "contributor", "creator", "designer",
    "donor", "keeper", "maker", "manufacturer", "owner", "person",
}  # fmt: skip
_YES, _NO = {"true", "yes", "y", "x", "1"}, {"false", "no", "n", "0"}
_ADDS_NOTHING = {"exact", "certain", "made", "created", "creation"}
# Each of these is replaced by the word that the readers of dates and names know.
_WORDINGS = {
    "approximate": "circa", "estimated": "circa", "questionable": "uncertain", "attributed name": "attributed",
    "bc": "BC", "bce": "BCE", "ad": "AD", "ce": "CE",
}  # fmt: skip
_UNCLEAR = "may not apply"  # with these words beside it, a value is doubted
_SEPARATOR = re.compile(r"[|;](?![^()]{0,200}\))")  # not within brackets
_MOST_NOTES = 10  # from one column, beside one value


class Qualifier(NamedTuple):
    """Ties a column to the mapped columns that it qualifies."""

    column: int
    owners: list[int]
    is_clear: bool  # no other column could be meant


def qualifiers_in(sheet: Sheet, roles: list[str | None]) -> list[Qualifier]:
    """Finds what each unmapped column with a header such as "role" or "date era" belongs to."""
    words = [_words(header) for header in sheet.header]
    qualifying = [column for column, role in enumerate(roles) if not role and words[column] & _QUALIFIERS.keys()]
    mapped = {column for column, role in enumerate(roles) if role not in (None, *ROLES)}
    if not (qualifying and mapped):
        return []
    others = [column for column in range(len(roles)) if column in mapped or not words[column] & _QUALIFIERS.keys()]
    holds = {column: _sort_of_values(sheet, column, roles[column]) for column in others}
    qualifying.sort(key=lambda column: words[column].isdisjoint(("era", "bc", "bce")))  # an era stays next to its year
    candidates = {column: _candidates(column, words, holds, mapped) for column in qualifying}
    return [
        Qualifier(column, sorted(meant & mapped), len(meant) == 1)
        for column, meant in candidates.items()
        if meant & mapped
    ]


def _candidates(column: int, words: list[set[str]], holds: dict[int, str | None], mapped: set[int]) -> set[int]:
    """Finds the columns that a qualifier may belong to: those that its header names, or else its neighbours."""
    stem = words[column] - _QUALIFIERS.keys() - {"type"}  # "artist", in "artistPrefix"
    sorts = frozenset.intersection(*(_QUALIFIERS[word] for word in words[column] & _QUALIFIERS.keys()))
    namesakes = {other for other in holds if stem and words[other] == stem}
    group = [other for other in holds if stem and words[other] >= stem]
    if namesakes or (group and not stem <= _OF_DATES):
        # "date qualifier" may as well belong to an unmapped "date" as to a mapped "date acquired".
        return namesakes & mapped or namesakes | {other for other in group if other in mapped and holds[other] in sorts}
    if stem:
        sorts &= _DATES if stem <= _OF_DATES else _NAMES if stem <= {"artist", "creator", "maker"} else frozenset()
    fitting = {other for other in holds if holds[other] in sorts}
    beside = [other for other in holds if other < column][-1:] + [other for other in holds if other > column][:1]
    return fitting.intersection(beside) or fitting


def _words(header: str) -> set[str]:
    words = re.findall(r"\d+|[^\d ]+", header_key(header))
    return {word.removesuffix("s") for word in words if word not in _OF_A_VALUE}


def _sort_of_values(sheet: Sheet, column: int, role: str | None) -> str | None:
    """Tells whether a column holds "dates" or the "names" of people, by its header, its slot and its first cells."""
    if role in ("title", "identifier", "description", "file"):
        return None
    labels = [_words(sheet.header[column]), _words((role or "").rpartition(".")[2])]
    filled = (cell for _, cells in sheet.rows for cell in cells[column : column + 1] if cell.strip())
    are_dates = [bool(read_date(cell)) for cell in islice(filled, 20)]
    if any(words & _OF_DATES for words in labels) or 2 * sum(are_dates) > len(are_dates):
        return "dates"
    return "names" if any(words & _OF_NAMES for words in labels) else None


def qualified(cells: list[str], headers: list[str], qualifiers: list[Qualifier]) -> list[str]:
    """Returns a row's cells, with each qualifier in brackets after its value: "Frans Hals (Style of)"."""
    cells = cells + [""] * (len(headers) - len(cells))
    for column, owners, is_clear in qualifiers:
        for owner in owners:
            if not any(isinstance(cell, Unread) or not cell.strip() for cell in (cells[owner], cells[column])):
                notes = [(place, _note(text, headers[column], headers[owner])) for place, text in _parts(cells[column])]
                cells[owner] = _with_notes(cells[owner], notes, is_clear)
    return cells


def _parts(cell: str) -> list[tuple[Place, str]]:
    """Splits a cell into its values, each with its place. The empty ones stay, as in "|Workshop of"."""
    placed = zip(cell.places, cell.values, strict=True) if isinstance(cell, Listed) else [((), cell)]
    return [(place, tidy(part)) for place, text in placed for part in _SEPARATOR.split(values_in(text))]


def _note(text: str, header: str, owner: str) -> str:
    """Writes a qualifier's cell. It is empty if the cell adds nothing, like the role "Maker" in a list of makers."""
    if flag := min(_words(header) & _FLAGS.keys(), default=None):
        text = flag if key(text) in _YES else "" if key(text) in _NO else text
    is_plain = key(text) in _words(owner) & {"maker", "creator"}
    return "" if is_plain or (is_no_value(text) and "?" not in text) else text.strip(", ")


def _with_notes(cell: str, notes: list[tuple[Place, str]], is_clear: bool) -> str:
    """Gives each value the notes of its own JSON object, or else those at its position in a list as long as its own."""
    if not any(note for _, note in notes):
        return cell
    values = _parts(cell)
    depth = min(len(place) for place, _ in values + notes)
    notes_by_object, written = defaultdict(list), list[str]()
    for place, note in notes:
        notes_by_object[place[:depth]].append(note)
    for place, group in groupby(values, key=lambda value: value[0][:depth]):
        own, fitting = [value for _, value in group], notes_by_object[place]
        if len(own) == len(fitting):
            shares = [[note] for note in fitting]
        else:
            shares = [list(dict.fromkeys(filter(None, fitting)))[:_MOST_NOTES]] * len(own)
        is_sure = is_clear and (len(own) == len(fitting) or (len(own) == 1 and len(fitting) <= _MOST_NOTES))
        for value, share in zip(own, shares, strict=True):
            text = noted(value, share)
            written.append(text if is_sure or text == value else noted(text, [_UNCLEAR]))
    return Listed(written, [place for place, _ in values])


def noted(value: str, notes: Iterable[str]) -> str:
    """Writes each note in brackets after a value, unless the value says so already: "450 (BC) (circa)"."""
    for note in notes if not is_no_value(value) else ():
        note = _WORDINGS.get(key(note), note)
        if note in ("BC", "BCE"):
            value = value.removeprefix("-")  # the sign says the same
        if note and key(note) not in _ADDS_NOTHING and not (key(note) and contains(value, note)):
            value += f" ({note})"
    return value
