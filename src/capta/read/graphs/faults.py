"""Keeps invalid triples out of a graph, and says what was left out or corrected."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, Triple

from capta.errors import InputError

_SHOWN = 5  # faults


class Faults:
    def __init__(self) -> None:
        self._left_out = 0
        self._invalid = 0  # among those left out
        self._causes: dict[str, str] = {}  # the first few, each with its first place
        self._retagged = 0
        self._tags: dict[str, str] = {}  # the first few ill-formed language tags, each with its replacement

    def valid(self, quads: Iterable[Quad], line: int | None = None) -> Iterator[Triple]:
        """Yields the valid triples among those of a lenient parser, and counts the others as left out."""
        for quad in quads:
            try:
                yield self._checked(quad.triple)
            except ValueError as error:
                self.leave_out(str(error), line)

    def leave_out(self, cause: str, line: int | None = None) -> None:
        self._invalid += 1
        self.pass_over(cause, line)

    def pass_over(self, cause: str, line: int | None = None) -> None:
        """Counts a statement that is left out, but is not invalid."""
        self._left_out += 1
        if len(self._causes) <= _SHOWN:
            self._causes.setdefault(cause, f"line {line:,}: " if line else "")

    def language(self, tag: str) -> str:
        """Returns a language tag as it is if it is well-formed, or else corrected."""
        corrected = _well_formed(tag)
        if corrected != tag.lower():
            self._retagged += 1
            if len(self._tags) < _SHOWN:
                self._tags[tag] = corrected
        return corrected

    def refuse_if_mostly_invalid(self, kept: int) -> None:
        """Refuses a file that is mostly invalid. One mistake is forgiven, however many triples repeat it."""
        if self._invalid > kept and (len(self._causes) > 1 or not kept):
            total = self._left_out + kept
            raise InputError(f"most of it is invalid, {self._invalid:,} of {total:,} statements: {self._examples()}")

    def report(self) -> str:
        parts = []
        if self._left_out:
            parts.append(f"{_counted(self._left_out, 'statement')} left out: {self._examples()}")
        if self._retagged:
            tags = ", ".join(f"“{_shortened(tag)}” as “{corrected}”" for tag, corrected in self._tags.items())
            parts.append(f"{_counted(self._retagged, 'ill-formed language tag')} corrected, reading {tags}")
        return "; ".join(parts)

    def _examples(self) -> str:
        examples = [place + cause for cause, place in self._causes.items()]
        return "; ".join(examples[:_SHOWN] + ["and others"] * (len(examples) > _SHOWN))

    def _checked(self, term: Any) -> Any:
        if isinstance(term, NamedNode):
            return checked_iri(term.value)
        if isinstance(term, Triple):
            return Triple(*map(self._checked, term))
        if isinstance(term, BlankNode):
            return BlankNode(term.value)
        if term.language:
            return Literal(term.value, language=self.language(term.language), direction=term.direction)
        if term.language is not None:  # xml:lang="" says that a text has no language
            return Literal(term.value)
        checked_iri(term.datatype.value)
        return term


@lru_cache(maxsize=4096)
def checked_iri(iri: str) -> NamedNode:
    """Returns an IRI as a node, or raises a `ValueError` that quotes the IRI and says what is wrong with it."""
    try:
        return NamedNode(iri)
    except ValueError as error:
        cause = str(error).replace("Invalid IRI code point", "it has").replace("Invalid IRI ", "bad ")
        raise ValueError(f"<{_shortened(iri)}> is not a valid IRI ({cause})") from error


def cause_of(error: SyntaxError) -> str:
    """Returns a parser's message on one line, without its position."""
    return _shortened(" ".join(re.sub(r"^Parser error [^:]*: ", "", str(error.msg)).split()))


@lru_cache(maxsize=1024)
def _well_formed(tag: str) -> str:
    """Shortens a tag until it is well-formed, which makes it less exact but never names another language.

    "zh-classical" gives "zh", and "en_GB" gives "en-gb". If nothing is left, it gives "und", for undetermined."""
    subtags = re.findall(r"[^\W_]+", tag.lower())
    for length in range(min(len(subtags), 20), 0, -1):
        try:
            return Literal("", language="-".join(subtags[:length])).language or "und"
        except ValueError:
            continue
    return "und"


def _shortened(text: str) -> str:
    return text if len(text) <= 160 else f"{text[:160]}…"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
