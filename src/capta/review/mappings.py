"""Previews what capta made of a table's mapped columns, and accepts their wholly understood cells as one act."""

import re
from collections import defaultdict
from itertools import groupby
from typing import Literal, NamedTuple, Unpack, get_args

from capta.claims import Decision, digest
from capta.errors import NotFound, Overtaken, UsageError
from capta.folder import source_named
from capta.ledger import CellValue
from capta.review.session import Grounds, ReviewPart, one_of
from capta.settings import AnyPath
from capta.tables import Row

WITHHELD = "with withheld cells"  # the detail of a decision on a column that only a curator may know of
State = Literal["understood", "doubtful", "rejected", "held", "decided"]
_SAMPLES: dict[State, int] = {"understood": 5, "doubtful": 2, "rejected": 1, "held": 1}
Cell = list[CellValue]


class Sample(NamedTuple):
    state: State
    quote: str
    claims: list[Row]


class MappedColumn(NamedTuple):
    """Counts a column's cells by what confirming it would do with them. Only the `understood` ones are accepted."""

    column: str
    property: str
    understood: int
    doubtful: int  # partly understood, or open to two readings
    rejected: int  # as invalid
    held: int  # understood, but in a conflict, flagged, objected to, or for a higher queue
    decided: int  # by a person, singly or with the column
    samples: list[Sample]

    def tally(self) -> str:
        """Puts the counts into words."""
        counts = {"wholly understood": self.understood, "doubtful": self.doubtful, "rejected": self.rejected}
        others = {"held for review": self.held, "decided already": self.decided}
        counts |= {label: number for label, number in others.items() if number}
        return ", ".join(f"{number:,} {label}" for label, number in counts.items())


class MappingPreview(NamedTuple):
    columns: list[MappedColumn]
    version: str  # it changes when the table is read again with other cells or another mapping


class Confirmed(NamedTuple):
    act: int
    cells: int


class Mappings(ReviewPart):
    def unconfirmed(self) -> list[Row]:
        """Lists the tables whose mapping awaits confirming, each with the number of cells that this would accept."""
        with self.refresher.fresh():
            counts = self.ledger.cells.confirmable(self.session.audience.sees_all)
            return [
                {"id": source, "document": self.presenter.document(source), "cells": cells}
                for source, cells in counts.items()
                if self.session.may_name(source)
            ]

    def mapping(self, source: AnyPath, *columns: str) -> MappingPreview:
        """Previews a table's mapped columns, or those with these headers.
        Cells that are withheld from the reviewer are neither shown nor counted."""
        with self.refresher.fresh():
            values = self._values(self._source(source))
            mapped = []
            for (header, prop), cells in _by_column(values, columns).items():
                picked = ((state, cell) for state, size in _SAMPLES.items() for cell in _varied(cells[state], size))
                counts = {state: len(cells[state]) for state in get_args(State)}
                mapped.append(MappedColumn(header, prop, **counts, samples=[self._sample(*pick) for pick in picked]))
            return MappingPreview(mapped, _version(values))

    def confirm(
        self, source: AnyPath, *columns: str, version: str | None = None, **grounds: Unpack[Grounds]
    ) -> Confirmed:
        """Accepts the wholly understood cells of a table's mapped columns, or of those with these headers, as one act.
        With the `version` of a preview, it refuses if the table has been read differently since."""
        by = self.session.signed(grounds)
        with self.refresher.changing():
            table = self._source(source)
            values = self._values(table)
            if version not in (None, _version(values)):
                raise Overtaken("The table has been read again meanwhile, and nothing was stored. Look again.")
            decisions, total = [], 0
            for (header, prop), cells in _by_column(values, columns).items():
                if ready := cells["understood"]:
                    accepted = [value for cell in ready for value in cell if value.is_confirmable]
                    name = f"{header} as {prop}: {len(ready):,} cell{'s' if ready[1:] else ''}"
                    detail = WITHHELD if any(value.is_withheld for value in accepted) else None
                    decision = Decision("confirm", table, by, detail, name=name)
                    decisions.append((decision, {(value.statement, value.quote) for value in accepted}))
                    total += len(ready)
            if not decisions:
                raise UsageError("No wholly understood cell waits there, so nothing was stored.")
            return Confirmed(self.ledger.decisions.confirm(decisions), total)

    def _source(self, source: AnyPath) -> str:
        table = source_named(self.ledger, source)
        if not self.session.may_name(table):
            raise NotFound("There is no such source. It may have been removed.")
        return table

    def _values(self, table: str) -> list[CellValue]:
        if not (values := self.ledger.cells.values(table, self.session.audience.sees_all)):
            raise UsageError("This source has no column that is mapped to a slot and has a value.")
        return values

    def _sample(self, state: State, cell: Cell) -> Sample:
        records = self.ledger.records.by_id(*(value.claim for value in cell))
        records.sort(key=lambda record: record.claim.quote.find(record.claim.value.name))
        return Sample(state, cell[0].quote, self.presenter.claims(records))


def _by_column(values: list[CellValue], named: tuple[str, ...]) -> dict[tuple[str, str], dict[State, list[Cell]]]:
    """Groups the values into cells, and the cells by their column's header and slot, and then by their state.
    If any headers are `named`, other columns are left out."""
    headers = dict.fromkeys(value.column for value in values)
    wanted = {name if name in headers else one_of("mapped column", name, headers) for name in named} or headers
    values = [value for value in values if value.column in wanted]
    columns: dict[tuple[str, str], dict[State, list[Cell]]] = defaultdict(lambda: defaultdict(list))
    for _, group in groupby(values, key=lambda value: (value.reading, value.start)):
        cell = list(group)
        slots = " and ".join(sorted({value.property for value in cell}))  # a size comes with its measure
        columns[cell[0].column, slots][_state(cell)].append(cell)
    return columns


def _state(cell: Cell) -> State:
    if any(value.is_confirmable for value in cell):
        return "understood"
    if all(value.is_decided and value.status != "pending" for value in cell):
        return "decided"
    if all(value.status == "rejected" for value in cell):
        return "rejected"
    return "held" if all(value.is_understood for value in cell) else "doubtful"


def _varied(cells: list[Cell], size: int) -> list[Cell]:
    """Picks cells that are written in different ways, from the commonest way to the rarest."""
    by_shape: dict[str, list[Cell]] = defaultdict(list)
    for quote, cell in {cell[0].quote: cell for cell in reversed(cells)}.items():
        by_shape[re.sub(r"\d+", "9", re.sub(r"[A-Z][^\W\d]*(?: [A-Z][^\W\d]*)*", "A", quote))].append(cell)
    shapes = sorted(by_shape.values(), key=len, reverse=True)
    if len(shapes) > size > 1:
        shapes = [shapes[at * (len(shapes) - 1) // (size - 1)] for at in range(size)]
    return [alike[-1 - rank] for rank in range(size) for alike in shapes if rank < len(alike)][:size]


def _version(values: list[CellValue]) -> str:
    return digest(sorted({value.reading for value in values}))
