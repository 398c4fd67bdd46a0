"""An extractor that finds what it is told to, for the cases that no real model gives on demand.

It has a calibration of its own, so that its claims' standings depend on no shipped weights. The project's ledger keeps
that calibration, as it keeps a replaced reader's, so it also holds in a command or a worker that opens the project.
"""

import re
from contextlib import contextmanager
from copy import copy
from functools import partial
from unittest.mock import patch

from capta.claims import Claim, Mention, Span, digest
from capta.derive.profiles_in_use import Profiles
from capta.extract import Result, Task
from capta.extract.cells import mentions_in
from capta.profiles.calibration import JOINT, Calibration, Safety, Weights
from capta.profiles.reader import READER

ENGINE = f"{READER}scripted"
SURE = {JOINT: 10}
SAFE = (
    "construction.date", "construction.agent", "construction.ruler", "restoration.date", "restoration.agent",
    "damage.date", "damage.cause", "custody.keeper", "fabric.material", "fabric.style", "location.place",
    "dedication.deity",
)  # fmt: skip


def extractor_name(profile, name):
    return f"{ENGINE}, {profile.name}, {name}"


def calibration(profile, name="first"):
    """Only the extractor named "first" was measured safe, and only for the slots in SAFE."""
    safety = Safety(threshold=0.9, pool="all", claims=100, right=99, lower_bound=0.95)
    return Calibration(
        measured_for=extractor_name(profile, name),
        weights=dict.fromkeys(profile.slots, Weights(bias=0, signals={JOINT: 2})),
        safe=dict.fromkeys(SAFE, safety) if name == "first" else {},
    )


class Scripted:
    """Each claim is a sentence, a slot and a value, and then perhaps other fields. Without a slot, it finds none."""

    languages = ("en",)

    def __init__(self, subject, claims, name, profile, reader, engine):
        self.subject, self.claims, self.profile = subject, claims, profile
        self.name = extractor_name(profile, name)

    def load(self):
        pass

    def tasks(self, document, source, reading, spread):
        for passage in (one for one in document.passages if not one.skipped):
            own = [one for one in self.claims if one[0] == passage.text and one[1:]]
            yield Task(passage, partial(self.read, own, passage, source, reading))

    def read(self, claims, passage, source, reading):
        return Result([self.claim(passage, source, reading, *one[1:]) for one in claims])

    def claim(self, passage, source, reading, prop, value, fields=None):
        fields = {"signals": SURE, "quote": passage.text} | (fields or {})
        pattern, slot = prop.split(".")
        start = passage.span.start + passage.text.index(fields["quote"])
        [(mention, _)] = mentions_in(value, self.profile.slots[prop], self.profile)
        return Claim(
            source, reading, passage.number, digest(reading, passage.number, pattern), pattern, slot,
            Mention(self.subject, self.profile.patterns[pattern].subject), mention,
            span=Span(start, start + len(fields["quote"])), extractor=self.name, engine=ENGINE, **fields,
        )  # fmt: skip


@contextmanager
def _reading_with(extractor, name):
    adopt = Profiles.adopt

    def adopt_with_calibration(profiles, profile):
        fit = calibration(profile, name)
        if (body := fit.model_dump_json()) not in profiles.calibrations.kept(profile.name, []):
            profiles.calibrations.keep(profile.name, fit.measured_for, body)
            profiles.namers.pop(profile.name, None)  # it was loaded without this calibration
        adopt(profiles, profile)

    with (
        patch("capta.extract.documents.TrainedExtractor", partial(extractor, name)),
        patch.object(Profiles, "adopt", adopt_with_calibration),
    ):
        yield


def scripted(subject, claims, name="first"):
    return _reading_with(partial(Scripted, subject, claims), name)


def at(place):
    return f"It stands in {place}.", "location.place", place


def built(year, sentence="It was built in {}."):
    return sentence.format(year), "construction.date", year


def unsure(claim, log_odds=1.2):
    """By default it goes to the community. Below 0.85 it goes to an expert, and below 0 it is rejected."""
    return *claim[:3], {"signals": {JOINT: log_odds / 2}}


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
            yield Task(passage, partial(reader.read, claims, passage, source, reading))


def by_pattern():
    return _reading_with(partial(ByPattern, None, None), "first")
