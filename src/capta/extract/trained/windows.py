"""Cuts a document into the windows that the reader takes. They depend on the document alone."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple

from capta.claims import Document, Passage
from capta.models.reader import Piece, Window
from capta.models.reader.inputs import MAX_HEADINGS
from capta.text.sentences import sentences

SIZE = 1400  # characters in a window's body
_HEADING, OPENING, _BEFORE = 120, 130, 150  # characters


class Run(NamedTuple):
    """Holds whole passages and the windows that cover them."""

    passages: list[Passage]
    windows: list[Window]


def runs(document: Document, size: int = SIZE) -> Iterator[Run]:
    opening = ""
    for headings, section in groupby(_with_headings(document), key=lambda pair: pair[0]):
        before = ""
        for passages in _gathered([passage for _, passage in section], size):
            windows = []
            for body in _evenly([piece for passage in passages for piece in _sentences(passage)], size):
                windows.append(Window(body, headings, opening, before))
                opening = opening or _start_of(body[0].text, OPENING)
                before = _start_of(body[-1].text, _BEFORE)
            yield Run(passages, windows)


def _with_headings(document: Document) -> Iterator[tuple[tuple[str, ...], Passage]]:
    """Yields each passage that is to be read, with the title and the headings that may name its subject."""
    seen: list[str] = []
    for passage in document.passages:
        if passage.is_heading and not passage.aside:
            seen.append(passage.text)
        elif not passage.skipped and not passage.cells:
            # Where headings do not nest, as in plain text, "History" may belong to any heading before it.
            above = list(passage.headings if len(passage.headings) > 1 else seen[-MAX_HEADINGS:])
            titled = seen[:1] if document.passages[0].is_heading else []
            subject = passage.entry.title if passage.entry else document.metadata.get("subject")
            others = [heading for heading in above if heading not in (*titled, subject)][1 - MAX_HEADINGS :]
            yield tuple(_start_of(text, _HEADING) for text in [*([subject] if subject else titled), *others]), passage


def _gathered(passages: list[Passage], size: int) -> Iterator[list[Passage]]:
    run: list[Passage] = []
    for passage in passages:
        if run and sum(len(earlier.text) for earlier in run) + len(passage.text) > size:
            yield run
            run = []
        run.append(passage)
    yield run


def _sentences(passage: Passage) -> Iterator[Piece]:
    for start, end in sentences(passage.text):
        yield Piece(passage.text[start:end], passage.span.start + start, ends_paragraph=end == len(passage.text))


def _evenly(pieces: list[Piece], size: int) -> Iterator[tuple[Piece, ...]]:
    if pieces:
        first, length = pieces[0].start, sum(len(piece.text) for piece in pieces)
        share = (pieces[-1].span.end - first) / ceil(length / size)
        yield from (tuple(body) for _, body in groupby(pieces, lambda piece: (sum(piece.span) / 2 - first) // share))


def _start_of(text: str, size: int) -> str:
    return text if len(text) <= size else text[: size + 1].rpartition(" ")[0] or text[:size]
