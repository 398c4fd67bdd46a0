"""An extractor that finds what it is told to, for the cases that no real model gives on demand.

It has a calibration of its own, so that its claims' standings depend on no shipped weights. The project's ledger keeps
that calibration, as it keeps a replaced reader's, so it also holds in a command or a worker that opens the project.
"""

import re
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

from capta.claims import Claim, Mention, Span, digest
from capta.derive.profiles_in_use import Profiles
from capta.extract import Result, Task
from capta.extract.cells import mentions_in
from capta.profiles.calibration import JOINT, Calibration, Safety, Weights
from capta.profiles.reader import READER
from capta.text.sentences import sentences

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
    """Each claim is a paragraph, a slot and a value, and then perhaps other fields. Without a slot, it finds none.
    The field "event" tells apart several events of one pattern in a paragraph."""

    languages = ("en",)

    def __init__(self, subject, claims, name, profile, engine):
        self.subject, self.claims, self.profile, self.engine = subject, claims, profile, engine
        self.name = extractor_name(profile, name)

    def load(self):
        pass

    def tasks(self, document, source, reading, spread):
        for passage in (one for one in document.passages if not one.skipped):
            yield Task(passage, partial(self.read, passage, source, reading))

    def claims_in(self, passage):
        return [one[1:] for one in self.claims if one[0] == passage.text and one[1:]]

    def read(self, passage, source, reading):
        self.engine.usage.calls += 1  # a test must see that it was asked
        return Result([self.claim(passage, source, reading, *one) for one in self.claims_in(passage)])

    def claim(self, passage, source, reading, prop, value, fields=None):
        pattern, slot = prop.split(".")
        fields = {"signals": SURE, "quote": passage.text} | (fields or {})
        subject = Mention(fields.pop("subject", self.subject), self.profile.patterns[pattern].subject)
        occurrence = digest(reading, passage.number, pattern, fields.pop("event", None))
        start = passage.span.start + passage.text.index(fields["quote"])
        [(mention, _)] = mentions_in(value, self.profile.slots[prop], self.profile)
        return Claim(
            source, reading, passage.number, occurrence, pattern, slot, subject, mention,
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

    def claims_in(self, passage):
        return [
            (prop, value, {"quote": found[0].strip(), "subject": passage.headings[0]})
            for found in _RESTORED.finditer(passage.text)
            for prop, value in (("restoration.date", found[1]), ("restoration.agent", found[2]))
        ]


def by_pattern():
    return _reading_with(partial(ByPattern, None, None), "first")


_NAME = r"[A-Z]\w+(?: [A-Z]\w+)*"
_SUBJECT = re.compile(rf"(?:The )?(?!The )([A-Z]\w+ {_NAME})")
_PLAIN = {
    "location.place": rf"(?:stands|located|hangs) in ({_NAME})",
    "construction.date": r"(?:built|constructed) (?:in|by) (\d{4})",
    "construction.agent": rf"built in \d{{4}} by (?:King )?({_NAME})",
    "restoration.date": r"restored in (\d{4})",
    "damage.date": r"damaged .*?(\d{4})",
    "fabric.material": r"made of (\w+)",
    "tenure.person": rf"({_NAME}) became the",
}


class Plain(Scripted):
    """Reads the plainest wordings of a few slots in any file. The subject is a name of several words that opens the
    sentence, or else the row's title or the last heading."""

    def claims_in(self, passage):
        title = passage.entry.title if passage.entry else "".join(passage.headings[-1:])
        for quote in (passage.text[start:end] for start, end in sentences(passage.text)):
            for prop, wording in _PLAIN.items():
                if found := re.search(wording, quote):
                    named = _SUBJECT.match(quote[: found.start()])
                    yield prop, found[1], {"quote": quote, "subject": named[1] if named else title, "event": quote}


def plainly():
    return _reading_with(partial(Plain, None, None), "first")
