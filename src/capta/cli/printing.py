"""Prints rows as a table, CSV or JSON Lines, defusing any terminal codes or spreadsheet formulas in the text."""

import json
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

from capta.errors import CaptaError
from capta.tables import Row, as_csv, as_text

FORMAT = click.option("--format", type=click.Choice(["table", "jsonl", "csv"]), default="table", show_default=True)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


def say(message: str) -> None:
    click.echo(printable(message), err=True)


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def write_prose(text: str) -> None:
    """Prints text, wrapped on a terminal. In a file or a pipe, each paragraph stays on one line."""
    width = min(shutil.get_terminal_size().columns, 100)
    for line in map(printable, text.split("\n")):
        indent = line[: len(line) - len(line.lstrip())]
        click.echo(textwrap.fill(line, width, subsequent_indent=indent) if sys.stdout.isatty() else line)


def write_table(rows: Sequence[Row], columns: Sequence[str]) -> None:
    lines = [list(columns), *([printable(as_text(row[column])) for column in columns] for row in rows)]
    widths = [min(max(len(line[index]) for line in lines), 40) for index in range(len(columns))]
    for line in lines:
        click.echo("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def write_csv(rows: Sequence[Row], columns: Sequence[str], path: Path | None = None) -> None:
    if path:
        replace_file(path, as_csv(rows, columns).encode())
    else:
        sys.stdout.write(as_csv(rows, columns))


def write_rows(rows: Sequence[Row], format: str, columns: Sequence[str], if_none: str) -> None:
    """Prints rows in the given format, or the message `if_none` if there are none. A table shows only `columns`."""
    if not rows:
        say(if_none)
    elif format == "table":
        write_table(rows, columns)
    elif format == "csv":
        write_csv(rows, list(rows[0]))
    else:
        write_jsonl(rows)


def write_jsonl(rows: Sequence[Row]) -> None:
    for row in rows:
        click.echo(json.dumps(row, ensure_ascii=False))


def replace_file(path: Path, data: bytes) -> None:
    """Writes a file by way of a temporary copy, so that its earlier content survives a full disk."""
    partial = path.with_name(f".{path.name}.{os.getpid()}") if path.is_file() and not path.is_symlink() else path
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        if partial.is_file() and not partial.is_symlink():
            partial.unlink()
        raise CaptaError(f"Cannot write {path}: {error.strerror}.") from error
