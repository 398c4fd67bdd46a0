"""The date finder on real expressions and on manuscript colophons.

python -m benchmarks.reading.dates
"""

import re
from collections import Counter

from benchmarks.labelled import SHARED, read_jsonl, read_tsv
from capta.dates import Date, find_dates
from capta.text.folding import fold

# Apart from the finder's own table, so that a mistake there shows.
_OFFSETS = {"NS": (879, 880), "VS": (-57, -56), "ŚS": (78, 79), "LS": (1104, 1130)}
_CATALOGUED = re.compile(r"\b(NS|VS|ŚS|LS)\W{0,3}(\d{3,4})")


def dates_in(text: str) -> list[Date]:
    return [found.date for found in find_dates(fold(text).text)]


def expressions() -> Counter[str]:
    tally = Counter[str]()
    for row in read_tsv(SHARED / "nepal" / "dates.tsv"):
        first, last = (int(row[end]) if row[end] else None for end in ("ce_from", "ce_to"))
        dates = dates_in(row["expression"])
        covers = (
            len(dates) == 1 and (dates[0].earliest or -9999) <= (first or -9999) and (dates[0].latest or 9999) >= last
        )
        if len(dates) == 1 and dates[0].doubt:
            tally["doubtful, and covers it" if covers else "doubtful"] += 1
        else:
            tally["covers it" if covers else "wrong"] += 1
    return tally


def colophons(field: str) -> Counter[str]:
    """A date is right if it overlaps one that the cataloguer gives."""
    tally = Counter[str]()
    for record in read_jsonl(SHARED / "nepal" / "colophons.jsonl"):
        given = _CATALOGUED.findall(record["date_of_copying"])
        right = [Date(*(int(year) + offset for offset in _OFFSETS[era])) for era, year in given]
        dates = dates_in(record[field])
        fitting = [date for date in dates if any(map(date.overlaps, right))]
        if not right:
            tally["no year to compare with"] += 1
        elif any(not date.doubt for date in fitting):
            tally["right"] += 1
        elif any(not date.doubt for date in dates):
            tally["confident, and not the cataloguer's"] += 1
        else:
            tally["doubtful, and covers it" if fitting else "doubtful" if dates else "not found"] += 1
    return tally


def main() -> None:
    print("dates.tsv:", dict(expressions()))
    for field in ("date_of_copying", "colophon"):
        print(f"colophons.jsonl, {field}:", dict(colophons(field).most_common()))


if __name__ == "__main__":
    main()
