import re

import pytest

from capta.claims import Span
from capta.extract.relations.events import Filler, occurrences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("restored by A in 1912 and by B in 2016", ["A 1912", "B 2016"]),
        ("restored in 1912 by A and B, and in 2016 by C", ["1912 A B", "2016 C"]),
        ("In 2014, A and B rebuilt it", ["2014 A B"]),
        ("restored by A in 1912 and later by B", ["A 1912", "B"]),
        ("restored in 1912 and again by B in 2016", ["1912", "B 2016"]),
        ("by A in 1912, by B in 2016", ["A 1912", "B 2016"]),
        ("restored by A in 1912 and 2016", ["A", "1912", "2016"]),
    ],
)
def test_occurrences_never_cross(profile, text, expected):
    found = re.finditer(r"\b[ABC]\b|\d+", text)
    fillers = [Filler(Span(*match.span()), "date" if match[0].isdigit() else "agent") for match in found]
    groups = occurrences(text, fillers, profile.patterns["restoration"])
    assert [" ".join(text[slice(*filler.span)] for filler in group) for group in groups] == expected
