"""Gives the rules of the date grammar a way to step through tokens, and to step back when a rule does not fit."""

import re
from bisect import bisect_left
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from capta.dates.tokens import Tokens
from capta.dates.vocabulary import ANY, Sense

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Cursor:
    """Holds a position in a text that is being read in one language."""

    def __init__(self, tokens: Tokens, language: str, at: int, is_cell: bool) -> None:
        self.tokens, self.language, self.at = tokens, language, at
        self.is_cell = is_cell  # the whole text is meant to be a date, so shorthand is safe to read

    @property
    def next(self) -> str:
        return self.tokens[self.at]

    @property
    def is_joined(self) -> bool:
        return self.tokens.is_joined(self.at)

    def take(self, kind: str) -> Sense | None:
        """Steps over the longest phrase of this kind, and returns its meaning. Returns None if none comes next."""
        for end, sense in self.tokens.phrases(self.at).get(kind, ()):
            if sense.language in (self.language, ANY):
                self.at = end
                return sense
        return None

    def skip(self, *kinds: str) -> None:
        """Steps over at most one phrase of each kind, in the order given."""
        for kind in kinds:
            self.take(kind)

    def longest(self, *rules: Callable[["Cursor"], _Result | None]) -> _Result | None:
        """Tries each rule from here, and follows the one that reads furthest."""
        start, end, best = self.at, self.at, None
        for read in rules:
            if (result := read(self)) is not None and self.at > end:
                best, end = result, self.at
            self.at = start
        self.at = end
        return best

    def sign(self, signs: str) -> bool:
        """Steps over the next token if it is one of these characters."""
        is_next = len(self.next) == 1 and self.next in signs
        self.at += is_next
        return is_next

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Steps over the text that a pattern matches, if that is a run of whole tokens."""
        tokens = self.tokens
        if self.at < tokens.count and (match := pattern.match(tokens.text, tokens.starts[self.at])):
            last = bisect_left(tokens.ends, match.end())
            if last < tokens.count and tokens.ends[last] == match.end():
                self.at = last + 1
                return match
        return None


Rule = Callable[Concatenate[Cursor, _Arguments], _Result | None]


def rule(read: Rule[_Arguments, _Result]) -> Rule[_Arguments, _Result]:
    """Makes a function a rule of the grammar: if it returns None, the cursor goes back to where it was."""

    @wraps(read)
    def attempt(cursor: Cursor, /, *arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Result | None:
        start = cursor.at
        result = read(cursor, *arguments, **options)
        if result is None:
            cursor.at = start
        return result

    return attempt
