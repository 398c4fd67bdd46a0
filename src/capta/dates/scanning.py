"""Runs the grammar over a text, in each language that may apply, and keeps the longest reading at each place."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from capta.dates.cursor import Cursor
from capta.dates.grammar import Expression, Options, expression
from capta.dates.point import Point
from capta.dates.tokens import Tokens
from capta.dates.vocabulary import ANY, vocabulary

_REACH = 16  # how many tokens a date may begin before its number, its word for "century", or its period
_ROMAN_YEAR = re.compile("M[MDCLXVI]{2,}")
_NUMERAL_OR_SIGN = re.compile(r"(?i:[ivxr][ivxlrtunm]{0,4}e?|c)|M[MDCLXVI]{2,}|[-?\[('¿]")
# The kinds of word with which a date can begin.
_FIRST_WORDS = {
    "about", "unsure", "before", "after", "until", "since", "between", "part", "last", "season", "ordinal", "month",
    "indian_month", "era", "era_name", "era_before", "century_before", "millennium_before", "named_century",
    "decade_before", "years_before", "tens",
}  # fmt: skip


class Reading(NamedTuple):
    """Holds an expression, with the indexes of its first token and of the token after it."""

    start: int
    end: int
    expression: Expression

    @property
    def points(self) -> list[Point]:
        return [point for version in self.expression.ranges for point in version.points]


def readings(tokens: Tokens, options: Options) -> Iterator[Reading]:
    """Yields the expressions in running text, from left to right. Only the tokens near a number are tried."""
    at = 0
    for anchor, word in enumerate(tokens.words):
        is_a_number = word.isdecimal() or word.lower() in _words_for_numbers() or _ROMAN_YEAR.fullmatch(word)
        if anchor < at or not (is_a_number or options.period_at(anchor)) or tokens[anchor - 1] + word == "'s":
            continue
        at = max(at, anchor - _REACH)
        while at <= anchor:
            reading = _longest(tokens, at, options) if _may_begin(tokens, at, options) else None
            if reading:
                yield reading
            at = reading.end if reading else at + 1


def whole_readings(tokens: Tokens, options: Options) -> Iterator[Reading]:
    """Yields the expressions that take up all of a cell, but for a leading "in the" and a final stop."""
    for language in _languages(tokens, 0, tokens.count):
        for start in _starts_in_a_cell(tokens, language):
            cursor = Cursor(tokens, language, start, is_cell=True)
            if read := expression(cursor, options):
                reading = Reading(start, cursor.at, read)
                cursor.sign(".,")
                if not cursor.next.isascii():  # an ending, such as the Nepali for "in"
                    cursor.skip("harmless")
                if cursor.at == tokens.count:
                    yield reading


def _starts_in_a_cell(tokens: Tokens, language: str) -> Iterator[int]:
    cursor = Cursor(tokens, language, 0, is_cell=True)
    yield 0
    if cursor.next != "-" and any(map(cursor.take, ("in", "of", "article", "to"))):  # "to" for "au XIIe siècle"
        yield cursor.at
        if cursor.take("article"):
            yield cursor.at


@cache
def _words_for_numbers() -> set[str]:
    kinds = "century", "centuries", "century_before", "millennium", "named_century", "tens"
    return {phrase.rstrip(".").rpartition(" ")[2] for kind in kinds for phrase in vocabulary().by_kind[kind]}


def _may_begin(tokens: Tokens, at: int, options: Options) -> bool:
    word, before = tokens[at], tokens[at - 1]
    if tokens.is_joined(at) and word.isalnum():
        is_after_a_point = before in ".," and tokens.is_joined(at - 1) and tokens[at - 2].isdecimal()
        is_within_a_word = before.isalnum() and before.isascii() and not (len(before) > 1 and tokens.follows(at, "in"))
        # A Sanskrit compound may end in the name of an era.
        if (is_after_a_point and word.isdecimal()) or (is_within_a_word and not tokens.begins(at, "era")):
            return False
    if word.isdecimal() or options.period_at(at) or not _FIRST_WORDS.isdisjoint(tokens.phrases(at)):
        return True
    return bool(_NUMERAL_OR_SIGN.fullmatch(word)) or (word.istitle() and tokens.begins(at + 1, "era_word"))


def _longest(tokens: Tokens, start: int, options: Options) -> Reading | None:
    """Reads from one token in each language that has a word there, or just after what another language has read."""
    longest, tried = None, set[str]()
    while True:
        end = longest.end if longest else start + 2
        while end < start + _REACH and (len(tokens[end]) == 1 or tokens[end].isdecimal()):  # up to the next word
            end += 1
        language = next((own for own in _languages(tokens, start, end + 1) if own not in tried), None)
        if not language:
            return longest
        tried.add(language)
        cursor = Cursor(tokens, language, start, is_cell=False)
        if (read := expression(cursor, options)) and (not longest or cursor.at > longest.end):
            longest = Reading(start, cursor.at, read)


def _languages(tokens: Tokens, start: int, end: int) -> list[str]:
    """Returns the languages that have a word among these tokens. Where two read as far, the first one counts."""
    languages = set[str]().union(*map(tokens.languages, range(start, end))) - {ANY, "ne" if tokens.is_hindi else ANY}
    return sorted(languages or {"en"}, key=lambda language: (language != "en", language == "hi", language))
