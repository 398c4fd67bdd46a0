"""An extractor that finds what it is told to, for the cases that no real model gives on demand."""

import re
from contextlib import contextmanager
from copy import copy
from functools import partial
from unittest.mock import patch

from capta.claims import Claim, Mention, Span, digest
from capta.extract import Task
from capta.extract.cells import mentions_in

SURE = {"screen": 20}


class Scripted:
    """Each claim is a sentence, a slot and a value, and then perhaps other fields. Without a slot, it finds none."""

    def __init__(self, subject, claims, name, profile, engine):
        self.subject, self.claims, self.profile = subject, claims, profile
        # The first passes for the extractor that was measured safe.
        measured = profile.calibration[engine.name].measured_for
        self.name = measured if name == "first" else f"{engine.name}, {name}"

    def tasks(self, document, source, reading, spread):
        for passage in (one for one in document.passages if not one.skipped):
            own = [one for one in self.claims if one[0] == passage.text and one[1:]]
            yield Task(passage, partial(self.read, own, passage, source, reading), None)

    def read(self, claims, passage, source, reading):
        return [self.claim(passage, source, reading, *one[1:]) for one in claims]

    def claim(self, passage, source, reading, prop, value, fields=None):
        fields = {"signals": SURE, "quote": passage.text} | (fields or {})
        pattern, slot = prop.split(".")
        start = passage.span.start + passage.text.index(fields["quote"])
        [(mention, _)] = mentions_in(value, self.profile.slots[prop], self.profile)
        return Claim(
            source, reading, passage.number, digest(reading, passage.number, pattern), pattern, slot,
            Mention(self.subject, self.profile.patterns[pattern].subject), mention,
            span=Span(start, start + len(fields["quote"])), extractor=self.name, **fields,
        )  # fmt: skip


@contextmanager
def scripted(subject, claims, name):
    with patch("capta.extract.documents.FactExtractor", partial(Scripted, subject, claims, name)):
        yield


def at(place):
    return f"It stands in {place}.", "location.place", place


def built(year, sentence="It was built in {}."):
    return sentence.format(year), "construction.date", year


def unsure(claim, screen=1.2):
    return *claim[:3], {"signals": {"screen": screen}}


_RESTORED = re.compile(r"[^.]*? restored in (\d{4}) by (\w+)[^.]*\.")


class ByPattern(Scripted):
    """Reads "... restored in YEAR by NAME ..." in any file, as a claim on what its first heading names."""

    def tasks(self, document, source, reading, spread):
        for passage in (passage for passage in document.passages if not passage.skipped):
            claims = [
                (passage.text, prop, value, {"quote": found[0].strip()})
                for found in _RESTORED.finditer(passage.text)
                for prop, value in (("restoration.date", found[1]), ("restoration.agent", found[2]))
            ]
            reader = copy(self)
            reader.subject = passage.headings[0]
            yield Task(passage, partial(reader.read, claims, passage, source, reading), None)


@contextmanager
def by_pattern():
    with patch("capta.extract.documents.FactExtractor", partial(ByPattern, None, None, "first")):
        yield
