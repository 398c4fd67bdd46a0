"""Writes as much of a date as its format shows, but in wording that cannot be misread, as 01/02/50 can. Raises
ValueError for a format that it does not understand."""

import re
from datetime import datetime, timedelta

from capta.read.tables.digit_formats import Token

DATE_PART = r"y+|m+|d+|h+|s+|am/pm|a/p"
EPOCH = datetime(1899, 12, 30)  # day 0
_MONTHS = "January February March April May June July August September October November December"
_ONLY_PUNCTUATES = re.compile(r"[\s,./:0年月日년월일-]*")


def shown_date(tokens: list[Token], days: float) -> str:
    moment = EPOCH + timedelta(seconds=round(days * 86400))
    positions = [index for index, (text, is_code) in enumerate(tokens) if is_code and re.fullmatch(DATE_PART, text)]
    parts = _parts([tokens[index].text for index in positions])
    others = {text for text, is_code in tokens if is_code and not re.fullmatch(f"{DATE_PART}|[.,/0]", text)}
    is_whole = {"year", "month", "day"} <= parts
    if not positions or others - ({"[calendar]"} if is_whole else set()):  # a day is the same in every calendar
        raise ValueError("the section has a code that is not understood")
    month = _MONTHS.split()[moment.month - 1][: 3 if Token("mmm", True) in tokens else None]
    words = {"day": str(moment.day), "month": month, "year": str(moment.year)}
    date = moment.date().isoformat() if is_whole else " ".join(words[part] for part in words if part in parts)
    if date and 0 <= days < 1:
        raise ValueError("day 0 is what a formula makes of an empty cell")
    time = moment.time().isoformat("seconds" if "second" in parts else "minutes")
    has_time = parts & {"hour", "minute", "second"} and not (date and days.is_integer())
    if not date and not has_time:
        raise ValueError("only a weekday is shown")
    before, after = _wording(tokens[: positions[0]]), _wording(tokens[positions[-1] + 1 :])
    return before + (f"{date} {time}".strip() if has_time else date) + after


def shown_duration(days: float) -> str:
    minutes, seconds = divmod(round(abs(days) * 86400), 60)
    return f"{'-' * (days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def _parts(codes: list[str]) -> set[str]:
    """Names the parts of a date that a format shows. An "m" means minutes after hours and before seconds."""
    parts = set()
    for previous, code, following in zip(["", *codes], codes, [*codes[1:], ""], strict=False):
        if code in ("m", "mm") and (previous.startswith("h") or following.startswith("s")):
            parts.add("minute")
        elif not code.startswith(("a", "ddd")):
            parts.add({"y": "year", "m": "month", "d": "day", "h": "hour", "s": "second"}[code[0]])
    return parts


def _wording(tokens: list[Token]) -> str:
    """Returns the words that a format puts before or after a date, such as "c. "."""
    text = "".join(token.text for token in tokens if token != ("[calendar]", True))
    return "" if _ONLY_PUNCTUATES.fullmatch(text) else text
