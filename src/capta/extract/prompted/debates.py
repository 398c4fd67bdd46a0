"""Reads a debate with an LLM: first the items, then who holds a view, then each holder's opinions and evidence."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from math import ceil
from typing import TypeVar

from capta.claims import Claim, Mention, Modality, digest
from capta.extract.prompted.agreement import bare
from capta.extract.prompted.asking import Call, Given, LlmAsker
from capta.extract.prompted.grounding import NO_NAME
from capta.extract.prompted.pieces import Piece, packed
from capta.profiles import Profile

T = TypeVar("T")
R = TypeVar("R")
_DENSEST = 30  # words for each holder, in a dry run's upper figure: the densest debate that was measured has 33


@dataclass
class _Holder:
    mention: Mention | None  # None for the views that the source ascribes to nobody by name
    passages: set[int] = field(default_factory=set)


class DebateReader:
    def __init__(self, asker: LlmAsker, profile: Profile, reading: str) -> None:
        assert profile.attribution
        self.asker, self.profile, self.roles, self.reading = asker, profile, profile.attribution, reading
        self.settings = asker.llms.settings
        self.packs = list(packed(asker.passages, self.settings.text_tokens))
        self.items: list[Mention] = []
        self.has_invented_holder = False

    def claims(self) -> list[Claim]:
        on_items = self._each(lambda pieces: self.asker.claims("items", pieces, {}), self.packs)
        for claim in sorted(on_items, key=lambda claim: claim.property != self.roles.title):
            if not claim.fault and not self._item(claim.subject):
                self.items.append(claim.subject)
        on_items = [replace(claim, subject=self._item(claim.subject) or claim.subject) for claim in on_items]
        holders = self._holders() if self.items and not self.asker.faults else []
        return on_items + self._each(self._views, [] if self.asker.faults else holders)

    def foreseen(self) -> Iterator[Call]:
        """Yields the LLM calls that reading would make, for a dry run. Only those that find the items are certain."""
        passages = self.asker.passages
        for pieces in self.packs:
            yield from self.asker.foreseen("items", pieces, {})
            yield from self.asker.foreseen("holders", pieces, {}, is_certain=False)
        holders = 1 + ceil(sum(len(passage.text.split()) for passage in passages) / _DENSEST)
        by_length = sorted(passages, key=lambda passage: len(passage.text))
        typical = list(map(Piece.of, by_length[len(passages) // 2 :][:2]))
        yield from holders * [*self.asker.foreseen("opinions", typical, {}, is_certain=False)]
        yield from holders * [*self.asker.foreseen("evidence", typical, {}, is_certain=False)]

    def _each(self, work: Callable[[T], list[R]], parts: Iterable[T]) -> list[R]:
        with ThreadPoolExecutor(self.settings.concurrency) as pool:
            return [result for results in pool.map(work, parts) for result in results]

    def _holders(self) -> list[_Holder]:
        """Returns each holder of an opinion that the LLM finds, once and under their fullest name."""
        merged: dict[str, _Holder] = {}
        named = [
            (bare(holder.mention.name, self.profile) if holder.mention else "", holder)
            for holder in self._each(self._named, self.packs)
        ]
        for name, holder in sorted(named, key=lambda pair: (-len(pair[0]), pair[0])):
            fuller = [other for other in merged if name and f" {other}".endswith(f" {name}")]
            known = fuller[0] if len(fuller) == 1 else name
            merged.setdefault(known, _Holder(holder.mention)).passages.update(holder.passages)
        return list(merged.values())

    def _named(self, pieces: list[Piece]) -> list[_Holder]:
        holders, kinds = [], [name for name, kind in self.profile.kinds.items() if {"PER", "ORG"} & set(kind.tagged)]
        for grounder, reply in chain.from_iterable(self.asker.replies("holders", pieces, self._given())):
            for holder in reply["holders"]:
                parts = holder["name"].split()  # a model may add a first name that these passages lack
                name = next(filter(None, (grounder.name(" ".join(parts[at:])) for at in range(len(parts)))), None)
                if parts and not name:
                    self.has_invented_holder = True
                    continue
                kind = holder["kind"] if holder["kind"] in kinds else self.profile.kind_tagged("PER")
                cited = [
                    piece.passage.number
                    for number, piece in enumerate(grounder.pieces, start=1)
                    if number in holder["passages"] or (name and name in piece.text)
                ]
                numbers = cited or [piece.passage.number for piece in grounder.pieces]
                holders.append(_Holder(Mention(name, kind) if name else None, set(numbers)))
        return holders

    def _views(self, holder: _Holder) -> list[Claim]:
        passages = (passage for passage in self.asker.passages if passage.number in holder.passages)
        packs = list(packed(passages, self.settings.text_tokens))
        who = {"holder": holder.mention.name if holder.mention else ""}
        held = partial(self._held, holder.mention, None)
        claims = [
            claim for pieces in packs for claim in self.asker.claims("opinions", pieces, self._given() | who, held)
        ]
        verdicts = {
            claim.occurrence: claim for claim in claims if claim.property == self.roles.stance and not claim.fault
        }
        for verdict in verdicts.values():
            mates = (claim for claim in claims if claim.occurrence == verdict.occurrence and not claim.fault)
            identifying = (self.roles.stance, self.roles.part)
            opinion = {mate.property: mate.value.name for mate in mates if mate.property in identifying}
            given = who | {"opinion": {"subject": verdict.subject.name} | opinion}
            held = partial(self._held, holder.mention, verdict)
            claims = claims + [
                claim for pieces in packs for claim in self.asker.claims("evidence", pieces, given, held)
            ]
        # One verdict may be given in passages that were asked about apart.
        unique = {(claim.occurrence, claim.property, claim.value.key, claim.fault): claim for claim in reversed(claims)}
        return list(unique.values())

    def _held(self, holder: Mention | None, verdict: Claim | None, claims: list[Claim]) -> list[Claim]:
        """Sets each claim's holder, item and event. An opinion that several LLM replies report becomes one event."""
        events: dict[str, list[Claim]] = defaultdict(list)
        for claim in claims:
            events[claim.occurrence].append(claim)
        held = []
        for claim in claims:
            # Where there is one item, "the charter" is that one.
            only = self.items[0] if claim.fault == NO_NAME and not self.items[1:] else None
            item = verdict.subject if verdict else self._item(claim.subject) or only
            subject = item or claim.subject
            # An opinion is known by its stance and its part, and evidence by its grounds.
            marks = (self.roles.grounds,) if verdict else (self.roles.stance, self.roles.part)
            mates = [claim, *events[claim.occurrence]]
            anchors = [next((mate.value.key for mate in mates if mate.property == prop), None) for prop in marks]
            occurrence = digest(
                self.reading, holder and holder.key, subject.key, verdict and verdict.occurrence, anchors
            )
            affirmed: Modality = "stated" if holder else "reported"
            held.append(
                replace(
                    claim,
                    occurrence=occurrence,
                    within=verdict.occurrence if verdict else occurrence,
                    subject=subject,
                    holder=holder,
                    fault=None if item and claim.fault == NO_NAME else claim.fault,
                    modality="denied" if claim.modality == "denied" else affirmed,
                )
            )
        return held

    def _item(self, subject: Mention) -> Mention | None:
        """Returns the debated item that the subject names, in full or by a short form that fits no other item."""
        fitting = [item for item in self.items if f" {subject.key} " in f" {item.key} "]
        return next((item for item in fitting if item.key == subject.key or len(fitting) == 1), None)

    def _given(self) -> Given:
        return {"items": [item.name for item in self.items]}
