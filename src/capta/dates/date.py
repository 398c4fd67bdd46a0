from dataclasses import dataclass

UNSURE = "the source marks it as uncertain"


@dataclass(frozen=True)
class Date:
    """A date is a range of CE years in astronomical numbering (1 BCE is 0). None stands for an open end."""

    earliest: int | None
    latest: int | None
    calendar: str = "CE"
    approximate: bool = False
    doubt: str | None = None

    @property
    def edtf(self) -> str | None:
        if self.earliest is None and self.latest is None:
            return None
        mark = "~" if self.approximate else ""
        first, last = (".." if year is None else _edtf_year(year, mark) for year in (self.earliest, self.latest))
        return first if first == last else f"{first}/{last}"

    def overlaps(self, other: "Date", slack: int = 0) -> bool:
        return all(
            first.earliest is None or second.latest is None or first.earliest <= second.latest + slack
            for first, second in ((self, other), (other, self))
        )


def _edtf_year(year: int, mark: str) -> str:
    # EDTF writes a Y before a year of over four digits, and allows no mark after it.
    return f"Y{year}" if abs(year) > 9999 else f"{'-' if year < 0 else ''}{abs(year):04}{mark}"


def hull(dates: list[Date]) -> Date:
    """Returns the shortest range of years that covers all the dates."""
    starts = [date.earliest for date in dates if date.earliest is not None]
    ends = [date.latest for date in dates if date.latest is not None]
    return Date(
        min(starts) if len(starts) == len(dates) else None,
        max(ends) if len(ends) == len(dates) else None,
        dates[0].calendar,
        any(date.approximate for date in dates),
        next((date.doubt for date in dates if date.doubt), None),
    )
