"""Shows a cell's value in its number format, which is written in the notation of Excel (ECMA-376, part 1, 18.8.31)."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, lru_cache

from capta.read.tables.date_formats import DATE_PART, EPOCH, shown_date, shown_duration
from capta.read.tables.digit_formats import Token, general, shown_digits
from capta.read.tables.sheet import Fault, Unread

# The formats that a file gives only by their numbers. The others depend on the language of the program.
_BUILT_IN = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?",
    13: "# ??/??", 14: "m/d/yy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
    20: "h:mm", 21: "h:mm:ss", 22: "m/d/yy h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 48: "##0.0E+0", 49: "@",
    **dict.fromkeys((5, 6, 37, 38), "#,##0;(#,##0)"), **dict.fromkeys((41, 42), "#,##0;(#,##0);-"),
    **dict.fromkeys((7, 8, 39, 40), "#,##0.00;(#,##0.00)"), **dict.fromkeys((43, 44), "#,##0.00;(#,##0.00);-"),
}  # fmt: skip
_TOKEN = re.compile(
    rf"""(?isx) "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^]-]*)(?:-(?P<locale>[^]]*))?\]
    | \[(?P<comparison>[<>]=?|<>|=)\ *(?P<limit>-?\d+(?:\.\d+)?)\]
    | (?P<layout>[_*].|\[(?:black|blue|cyan|green|magenta|red|white|yellow|colou?r\ ?\d+)\])
    | (?P<code>general|{DATE_PART}|e[+-]|\[[^]]*\]|[0\#?.,%@;"beg]) | (?P<plain>.)"""
)
_OTHER_CALENDAR = re.compile(r"(?i)[0-9a-f]{0,2}(?!0[0-2])[0-9a-f]{2}[0-9a-f]{4}|0?[3-9a-f][0-9a-f]{4}|.*,.*")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq,
                "<>": operator.ne}  # fmt: skip
_LONGEST = 1000  # characters in a format
_DAYS_TO_1904 = 1462
_LIKELY_YEARS = range(1000, 2101)


@dataclass
class _Section:
    tokens: list[Token]
    condition: tuple[Callable[[float, float], bool], float] | None = None

    @property
    def codes(self) -> list[str]:
        return [text for text, is_code in self.tokens if is_code]

    @cached_property
    def is_for_dates(self) -> bool:
        return any(re.fullmatch(DATE_PART, code) for code in self.codes)

    @cached_property
    def is_for_durations(self) -> bool:
        return any(re.fullmatch(r"\[(?:h+|m+|s+)\]", code) for code in self.codes)


@dataclass(frozen=True)
class NumberFormat:
    sections: list[_Section]  # for positive numbers, negative numbers and zero, unless they have conditions
    around_text: list[Token] | None
    is_1904: bool

    def text(self, value: str) -> str:
        if self.around_text is None or not value:
            return value
        shown = "".join(value if token == ("@", True) else token.text for token in self.around_text)
        return shown if shown.strip() or not value.strip() else Unread(value, Fault.CONCEALED)

    def date(self, value: datetime) -> str:
        """Shows a date that the file gives as such, and not as a number of days."""
        days = (value.replace(tzinfo=None) - EPOCH) / timedelta(days=1)
        is_for_dates = self.sections and self.sections[0].is_for_dates
        tokens = self.sections[0].tokens if is_for_dates else _sections("yyyy-mm-dd h:mm:ss")[0].tokens
        try:
            return _with_likely_year(tokens, days, days)
        except (ValueError, OverflowError):
            return Unread(value.isoformat(), Fault.FORMAT)

    def number(self, value: float) -> str:
        try:
            shown = self._shown(value) if self.sections else general(value)
        except (ValueError, ArithmeticError):
            return Unread(general(value), Fault.FORMAT)
        return shown.strip() or (Unread(general(value), Fault.CONCEALED) if value else "")

    def _shown(self, value: float) -> str:
        section, has_minus = self._section_for(value)
        if section.is_for_durations:
            return shown_duration(value)
        if not section.is_for_dates:
            shown = shown_digits(section.tokens, abs(value))
            return f"-{shown.lstrip()}" if has_minus and re.search("[1-9]", shown) else shown
        # Excel counts a 29 February 1900, so its earlier days are one out.
        days = value + (_DAYS_TO_1904 if self.is_1904 else 1 <= value < 60)
        return _with_likely_year(section.tokens, days, value)

    def _section_for(self, value: float) -> tuple[_Section, bool]:
        """Picks the section that shows a value, and tells whether a minus sign is put before it."""
        sections = self.sections
        if not any(section.condition for section in sections):
            index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
            return sections[index], value < 0 and index == 0
        for section in sections:
            if not section.condition or section.condition[0](value, section.condition[1]):
                follows_positives = sections[0].condition in ((operator.ge, 0), (operator.gt, 0))
                is_for_negatives = section.condition == (operator.lt, 0) or (follows_positives and len(sections) == 2)
                if value < 0 and not is_for_negatives:
                    raise ValueError("programs differ on whether this section shows a minus sign")
                return section, False
        raise ValueError("no section fits")


def _with_likely_year(tokens: list[Token], days: float, saved: float) -> str:
    """Shows a date. The year 1850, typed into a cell that is formatted for dates, is taken for the 1,850th day after
    1899. A reader would notice that in a whole date, but not in "1905" alone, so the saved number is added."""
    shown = shown_date(tokens, days)
    is_noticeable = days == saved and re.search(r"\d{4}-\d\d-\d\d", shown)
    is_likely_year = saved.is_integer() and int(saved) in _LIKELY_YEARS
    return f"{shown} (or {saved:.0f})" if is_likely_year and not is_noticeable else shown


def built_in(number: int) -> str:
    return _BUILT_IN.get(number, "[unknown]")


@lru_cache(maxsize=1024)
def number_format(code: str, is_1904: bool = False) -> NumberFormat:
    sections = _sections(code if len(code) <= _LONGEST else "[unknown]")
    has_text = len(sections) > 3 or "@" in sections[-1].codes
    around_text = sections[-1].tokens if has_text else None
    for_numbers = sections[: min(len(sections) - has_text, 3)] or sections
    is_general = [section.tokens for section in for_numbers] in ([[("general", True)]], [[("@", True)]], [[]])
    return NumberFormat([] if is_general else for_numbers, around_text, is_1904)


def _sections(code: str) -> list[_Section]:
    sections = [_Section([])]
    for match in _TOKEN.finditer(code):
        tokens = sections[-1].tokens
        if match["code"] == ";":
            sections.append(_Section([]))
        elif match["code"]:
            tokens.append(Token(match["code"].lower(), is_code=True))
        elif match["comparison"]:
            sections[-1].condition = _COMPARISONS[match["comparison"]], float(match["limit"])
        elif match["locale"] and _OTHER_CALENDAR.fullmatch(match["locale"]):
            tokens.append(Token("[calendar]", is_code=True))
        elif match["plain"] == "/":
            tokens.append(Token("/", is_code=True))
        elif text := match["quoted"] or match["escaped"] or match["currency"] or match["plain"]:
            tokens.append(Token(text, is_code=False))
    return sections


GENERAL = number_format("General")
