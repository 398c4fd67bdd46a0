"""Puts a debate into a project as pending claims with given confidences. No model takes part."""

from typing import NamedTuple
from unittest.mock import patch

from capta.claims import Mention, digest
from capta.extract import Batch, Result, Task, Unread
from capta.profiles.calibration import BY_HAND
from tests.scripted import Scripted

WEAK = 0.3


class Said(NamedTuple):
    slot: str
    value: str
    confidence: float = 0.8
    modality: str = "stated"
    qualifier: str | None = None
    event: str | None = None  # tells apart the pieces of evidence


class View(NamedTuple):
    """Holds one paragraph of a source, with the claims of the one opinion in it."""

    text: str
    holder: str | None
    claims: list[Said]


def verdict(value, confidence=0.8):
    return Said("opinion.verdict", value, confidence)


def maker(name, confidence=0.8, **notes):
    return Said("opinion.creator", name, confidence, **notes)


def evidence(feature, criterion, polarity, confidence=0.8):
    qualities = Said("evidence.criterion", criterion), Said("evidence.polarity", polarity)
    return [said._replace(event=feature) for said in (Said("evidence.feature", feature, confidence), *qualities)]


def read_debate(project, folder, item, views, profile="authenticity"):
    class Given(Unread):
        def batches(self, document, source, reading, wanted, spread):
            for passage in (passage for passage in document.passages if passage.number in wanted):
                own = (view for view in views if view.text == passage.text)
                claims = [
                    self.claim(passage, source, reading, view.holder, said) for view in own for said in view.claims
                ]
                yield Batch.of(Task(passage, lambda claims=claims: Result(claims)))

        def claim(self, passage, source, reading, holder, said):
            is_held = self.profile.pattern_of(said.slot).held
            fields = {
                "signals": {BY_HAND: said.confidence},
                "holder": holder and Mention(holder, "Person"),
                "within": digest(reading, passage.number, "opinion", None) if is_held else None,
            } | {name: getattr(said, name) for name in ("modality", "qualifier", "event")}
            script = Scripted(item, [], "given", self.profile, self.engine)
            return script.claim(passage, source, reading, said.slot, said.value, fields)

    (folder / "debate.txt").write_text("\n\n".join([item, *(view.text for view in views)]), encoding="utf-8")
    with patch("capta.ingest.run.DocumentExtractor", Given):
        project.ingest(folder / "debate.txt", profile=profile)
    assert [claim["reason"] for claim in project.claims() if claim["status"] != "pending"] == []
    assert len(project.claims()) == sum(len(view.claims) for view in views)


ATTRIBUTION = [
    View(
        "Berenson, too, gave the Concert to Titian, or to Palma.",
        "Berenson",
        [verdict("neutral"), maker("Titian"), maker("Palma", WEAK)],
    ),
    View(
        "In 1880 Morelli saw in its style not Giorgione but Titian.",
        "Morelli",
        [
            verdict("neutral"),
            Said("opinion.when", "1880"),
            maker("Titian"),
            maker("Giorgione", modality="denied"),
            *evidence("style", "consistency", "positive"),
        ],
    ),
    View(
        "In 1900 Cook claimed it for Giorgione, perhaps, and would not hear of Titian.",
        "Cook",
        [
            verdict("neutral"),
            Said("opinion.when", "1900"),
            Said("opinion.certainty", "low"),
            maker("Giorgione"),
            maker("Titian", modality="denied"),
        ],
    ),
    View(
        "Venturi saw in it the workshop of Titian.",
        "Venturi",
        [verdict("forgery", WEAK), maker("Titian", qualifier="workshop")],
    ),
    View("Duveen sold it.", "Duveen", [verdict("authentic", WEAK)]),
]
