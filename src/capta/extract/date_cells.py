"""Reads the dates in a cell."""

import re

from capta.claims import Mention
from capta.dates import FoundDate, find_dates
from capta.profiles import Profile
from capta.text.folding import fold

_AS_A_NUMBER = re.compile(r"(?<=^\d)[,. ](?=\d{3}$)|(?<=^\d{4})\.0+$")  # as a spreadsheet may write a year
_NOTHING = re.compile(r"""[\s(\["']*[\s)\]"']*(?:[.,]0*)?""")


def dates_in(wording: str, profile: Profile) -> list[tuple[Mention, bool]]:
    folded = fold(wording, omit=[part.span() for part in _AS_A_NUMBER.finditer(wording)])
    mentions = [
        Mention(wording[slice(*folded.original(start, end))], date=date)
        for start, end, date in find_dates(folded.text, profile.dated_periods) or _bare_year(folded.text)
    ]
    # A minus sign counts as much as a word: "-1200" is not 1200.
    whole = len(mentions) == 1 and bool(_NOTHING.fullmatch(wording.replace(mentions[0].name, "", 1)))
    return [(mention, whole) for mention in mentions] or [(Mention(wording), False)]


def _bare_year(text: str) -> list[FoundDate]:
    """Reads a bare number such as 750 as a year, which it is in a column of dates."""
    return [date._replace(start=0, end=len(text)) for date in find_dates(f"in {text}")] if text.isdecimal() else []
