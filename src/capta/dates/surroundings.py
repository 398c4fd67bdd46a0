"""Tells whether the words beside a date may change its meaning in a way that the grammar does not know.

In English, a word is harmless only if it is known to be. In other languages, whose ordinary words capta does not know,
a word is harmless unless it is known to speak of time.
"""

from bisect import bisect_left
from collections.abc import Sequence

from capta.dates.finder import FoundDate
from capta.dates.numerals import roman_value
from capta.dates.tokens import tokens_of
from capta.text.grammar import DETERMINERS, FUNCTION_WORDS
from capta.text.languages import DEVANAGARI
from capta.text.lexicon import is_common

_QUOTES = set("\"'«»")
_OPENING, _CLOSING = _QUOTES | set("([{"), _QUOTES | set(")]}")
_STOPS = {"", ";", "|", "!", "?", "।", "॥"}
_LEADS = "before", "after", "between", "about", "until", "since"
_NEAR = 5  # tokens
_MODERN = 1500  # few eras have counted so far, so a name beside a later year is a person's or a place's


class Surroundings:
    """Holds one date among the tokens of its sentence. Positions are indexes of tokens."""

    def __init__(self, text: str, date: FoundDate, dates: Sequence[FoundDate], is_english: bool, usual: str) -> None:
        self.tokens, self.date, self.is_english, self.usual = tokens_of(text), date.date, is_english, usual
        self.dates = {self._indexes(found): found.date for found in [*dates, date]}
        self.own = self.first, self.last = self._indexes(date)
        # In "1833, 1934 and 2015 BC", what stands beside the list stands beside each date.
        for start, end in sorted(self.dates):
            self.last = end if self._is_listing(self.last, start) else self.last
        for start, end in sorted(self.dates, reverse=True):
            self.first = start if self._is_listing(end, self.first) else self.first

    def are_harmless(self) -> bool:
        return self.are_harmless_before() and self.are_harmless_after(self.last)

    def are_harmless_before(self) -> bool:
        tokens = self.tokens
        at = self.first - (tokens[self.first - 1] in _QUOTES and not tokens.is_joined(self.first - 1))
        article = tokens.start_of(at, "article")
        start = at if article is None else article  # of the date with its article
        word = tokens[start - 1].lower()
        if word in ("(", "["):
            return not self._is_in_a_date(start - 2) or self._is_a_gloss(self.own)
        if self._is_shifted(at, start):
            return False
        if (word and word == self.usual) or self._qualifies_a_noun():
            return True
        for end in (at, start):  # the article may be a part of the preposition
            if (preposition := tokens.start_of(end, "until", "since")) is not None:
                return self._leaves_no_end_open(preposition)
        if tokens[self.first].isalpha() and tokens.begins(self.first, *_LEADS):  # so it needs no "in"
            return word != "than" and not self._is_in_a_date(start - 1)
        is_a_content_word = word.isalpha() and word not in FUNCTION_WORDS and not word.endswith("ing")
        is_plain = article is not None or (len(word) > 3 and tokens[start - 1].islower() and is_common(word))
        return (is_a_content_word and is_plain) or self._is_an_adjective() or self._leads_harmlessly(start)

    def are_harmless_after(self, end: int) -> bool:
        tokens, at = self.tokens, end
        while tokens[at] in _CLOSING and (tokens.is_joined(at) or tokens[at] in ")]"):
            at += 1
        if at > end and tokens[at - 1] != "'":  # the date ends a remark or a quotation
            return not tokens.begins(at, "shifts_after", "shifts_if_last", "era", "era_after", "era_hint")
        runs_on = tokens.is_joined(at + 1) and (tokens[at + 1].isdecimal() or tokens[at + 1] == ".")
        if tokens[at] in _STOPS or (tokens[at] in (".", ":") and not runs_on):
            return True
        if any(other[0] == at + 1 and self._is_a_gloss(other) for other in self.dates):
            return True
        is_a_dash = tokens[at] == "-" and (len(tokens[at + 1]) > 3 or tokens[at + 1] in ("-", ",", "."))
        if tokens.is_joined(at) and tokens[at].isascii() and (runs_on or not (is_a_dash or tokens[at] == ",")):
            return False
        has_paused = tokens[at] == ","
        at += has_paused
        while tokens[at] in _OPENING or tokens[at] == "-":
            at += 1
        is_apart = has_paused or tokens[at - 1] == "-"
        return not self._speaks_of_time(at, has_paused) and self._is_an_ordinary_word(at, is_apart)

    def is_a_participle(self, at: int) -> bool:
        word = self.tokens[at]
        return (len(word) > 3 and word.endswith("ed")) or self.tokens.begins(at, "participle")

    def _indexes(self, found: FoundDate) -> tuple[int, int]:
        start = bisect_left(self.tokens.ends, found.start + 1)
        return start, max(start + 1, bisect_left(self.tokens.starts, found.end))

    def _is_in_a_date(self, at: int) -> bool:
        return any(start <= at < end for start, end in self.dates)

    def _is_listing(self, start: int, end: int) -> bool:
        """Tells whether only a comma or an "and" stands between two positions."""
        tokens = self.tokens
        if not start < end < start + _NEAR or tokens.is_joined(end):
            return False
        end = tokens.start_of(end, "article") or end
        conjunction = tokens.start_of(end, "and")
        between = tokens.words[start : conjunction or end]
        return between == [","] or bool(conjunction and not between)

    def _is_a_gloss(self, own: tuple[int, int]) -> bool:
        """Tells whether a date is in brackets and restates the one before it: "the Edo period (1603-1868)"."""
        restated = (date for (_, end), date in self.dates.items() if end == own[0] - 1 and self.tokens[end] == "(")
        return any(map(self.dates[own].overlaps, restated))

    def _is_shifted(self, at: int, start: int) -> bool:
        """Tells whether the words before the date, or before its article, are known to change it."""
        tokens = self.tokens
        if tokens.begins(self.first, "since"):  # "at least since 1850" is since 1850
            return False
        # "It cannot be earlier than 1450" turns the bound round.
        is_denied = any(tokens.begins(index, "not") for index in range(max(0, start - _NEAR), start))
        is_cut_off = start <= 1 and tokens[0].islower() and tokens.begins(0, "of")  # a page break has cut its sentence
        return (
            (is_denied and tokens.begins(self.first, "before", "after"))
            or is_cut_off
            or any(tokens.follows(end, "shifts_before") for end in (at, start))
            or (self._follows_a_part(start) and not self._is_an_adjective())
        )

    def _follows_a_part(self, at: int) -> bool:
        """Tells whether words such as "the last days of" lead to a position, although the grammar did not read them."""
        tokens, is_long = self.tokens, (self.date.latest or 0) - (self.date.earliest or 0) > 1
        of = at if tokens.begins(at, "of") else tokens.start_of(at, "of")  # the German "des" is the article too
        if of is None or tokens[of] == "-":
            return False
        # "The end of 1850" is in 1850, but "a decade of 1850" is not.
        kinds = ("stretch", "part", "fraction") if is_long else ("stretch",) if self.is_english else ()
        return tokens.follows(of, *kinds)

    def _qualifies_a_noun(self) -> bool:
        """Tells whether the date qualifies a noun, as in "by the 1934 earthquake" but not "by the 1930s work ended"."""
        tokens, first, last = self.tokens, self.first, self.last
        following = tokens[last + (tokens[last] == "-")]
        if not self.is_english or not following.isalpha() or following in FUNCTION_WORDS:
            return False
        is_a_century = tokens.begins(last - 1, "century") and (tokens[last - 2] == "-" or following.istitle())
        if is_a_century or tokens[last - 2] == "C":
            return True
        has_determiner = any(tokens[first - back].lower() in DETERMINERS for back in (1, 2, 3))
        is_a_year = tokens[last - 1].isdecimal() and tokens[first - 1] != "year"
        return has_determiner and (is_a_year or following.istitle())

    def _is_an_adjective(self) -> bool:
        """Tells whether a decade stands between "the" and a noun, as in "part of the 1950s master plan"."""
        tokens, following = self.tokens, self.tokens[self.last]
        is_a_noun = following.islower() and following not in FUNCTION_WORDS and not self.is_a_participle(self.last)
        return self.is_english and tokens[self.first - 1] == "the" and tokens[self.last - 1] == "s" and is_a_noun

    def _leaves_no_end_open(self, at: int) -> bool:
        """Tells whether the preposition at a position only places the date: "dates from", "not until", "dated to"."""
        tokens, before = self.tokens, range(max(0, at - _NEAR), at)
        if tokens.begins(at, "from"):  # but "built from 1850" and "From 1850, it was a school" go on after 1850
            goes_on = self.is_a_participle(at - 1) or tokens.follows(at, "part") or not tokens[at - 1].isalpha()
            return tokens.begins(at - 1, "dating") or not goes_on
        if tokens[at] in ("to", "as"):
            return any(tokens.begins(index, "dating") for index in before)
        is_until = tokens.begins(at, "to")  # which "by" is not
        return is_until and any(tokens.begins(index, "not") for index in before)

    def _leads_harmlessly(self, at: int) -> bool:
        tokens = self.tokens
        word, earlier = tokens[at - 1], tokens[at - 2]
        if word in _STOPS or DEVANAGARI.match(word) or (earlier, word) == ("'", "s"):
            return True
        if word in (",", ":", "-") or tokens.follows(at, "and"):
            is_a_sign = word == "-" and tokens.is_joined(at) and earlier != "-"
            # In "between 45 and 1850", the number may be the start of a range that was not understood.
            is_after_a_number = self._is_in_a_date(at - 2) if word in ",:" else earlier.isdecimal()
            return not is_a_sign and not is_after_a_number
        if tokens.follows(at, "harmless", "in") or self.is_a_participle(at - 1):
            return True
        if word in _CLOSING:
            return not self._is_in_a_date(at - 2)
        if not self.is_english:
            return word == "." or word.isalpha()
        if word == ".":  # an abbreviation that capta does not know
            return not (earlier.islower() and len(earlier) <= 6)
        is_a_reign = self.date.earliest != self.date.latest and tokens[self.last - 1].isdecimal()
        return word.istitle() and len(word) > 2 and ((self.date.earliest or 0) >= _MODERN or is_a_reign)

    def _speaks_of_time(self, at: int, has_paused: bool) -> bool:
        """Tells whether the words from a position on name an era, or go on with the date: "or so", "to 1860"."""
        tokens, ahead = self.tokens, range(at, at + _NEAR)
        is_last = not tokens[at + 1][:1].isalnum()
        if tokens.begins(at, "shifts_after") or (is_last and tokens.begins(at, "shifts_if_last")):
            return True
        # "Era" is a verb in Spanish and Italian.
        era_kinds = ("era_hint", "era_word") if self.is_english else ("era_hint",)
        if any(tokens.begins(index, *era_kinds) and not self._is_in_a_date(index) for index in ahead):
            return True
        if tokens.begins(at, "or") and any(map(self._is_in_a_date, ahead)):  # "or only in the 19th century"
            return True
        links = "to", "and", "or", "article", "about"
        number = next((index for index in ahead if tokens[index] != "." and not tokens.begins(index, *links)), at)
        is_linked = tokens.begins(at, "to", "or") and not has_paused
        is_after_a_dash = tokens[at - 1] == "-" and tokens[self.last - 1].isdecimal()
        return tokens[number].isdecimal() and (self._is_in_a_date(number) or is_linked or is_after_a_dash)

    def _is_an_ordinary_word(self, at: int, has_paused: bool) -> bool:
        """Tells whether the word at a position cannot be the name of an era that capta does not know."""
        tokens, word = self.tokens, self.tokens[at]
        if not word.isascii() or word.isdecimal() or tokens.begins(at, "numbered", "in", "and"):
            return word != "±"
        if not word.isalpha():
            return has_paused or word in (",", ".", "")
        if roman_value(word) and len(word) > 1 and not has_paused:  # OCR has split a numeral: "secolo X VIII"
            return False
        is_an_abbreviation = 1 < len(word) <= 3 and word.isupper()
        if not self.is_english:
            is_an_abbreviation = is_an_abbreviation or (len(word) <= 3 and tokens[at + 1] == ".")
            return not is_an_abbreviation or has_paused or tokens[at - 1] == "(" or tokens.begins(at, "harmless")
        if word.islower() or word.lower() in FUNCTION_WORDS:
            return not is_an_abbreviation and (len(word) > 3 or word.lower() in FUNCTION_WORDS or is_common(word))
        # A name is harmless if a clause begins with it, as in "In 1850 King George", or if the date qualifies it.
        is_first = any(tokens[self.first - back] in ("", ",", ";", ":", "and", "but", "when") for back in (2, 3))
        is_a_remark = tokens[at - 1] in _OPENING and tokens[at + 1] not in _CLOSING
        is_apart = has_paused or (is_first and self.first > 0) or is_a_remark
        return not is_an_abbreviation and (is_apart or (self.date.earliest or 0) >= _MODERN or self._qualifies_a_noun())
