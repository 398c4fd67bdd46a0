"""The `attributed` strategy: the items, then who holds a view, then each holder's opinions and their evidence."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import TypeVar

from capta.claims import Claim, Mention, digest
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
        self.has_strangers = False

    def claims(self) -> list[Claim]:
        own = self._each(lambda pieces: self.asker.claims("items", pieces, {}), self.packs)
        for claim in sorted(own, key=lambda claim: claim.property != self.roles.title):
            if not claim.fault and not self._item(claim.subject):
                self.items.append(claim.subject)
        own = [replace(claim, subject=self._item(claim.subject) or claim.subject) for claim in own]
        holders = self._holders() if self.items and not self.asker.faults else []
        return own + self._each(self._views, [] if self.asker.faults else holders)

    def foreseen(self) -> Iterator[Call]:
        """Only the first step is certain: the text may name no item, or a holder in every other sentence."""
        passages = self.asker.passages
        for pieces in self.packs:
            yield from self.asker.foreseen("items", pieces, {})
            yield from self.asker.foreseen("holders", pieces, {}, is_certain=False)
        holders = 1 + ceil(sum(len(passage.text.split()) for passage in passages) / _DENSEST)
        typical = [Piece.of(one) for one in sorted(passages, key=lambda one: len(one.text))[len(passages) // 2 :][:2]]
        yield from holders * [*self.asker.foreseen("opinions", typical, {}, is_certain=False)]
        yield from holders * [*self.asker.foreseen("evidence", typical, {}, is_certain=False)]

    def _each(self, work: Callable[[T], list[R]], parts: Iterable[T]) -> list[R]:
        with ThreadPoolExecutor(self.settings.concurrency) as pool:
            return [one for found in pool.map(work, parts) for one in found]

    def _holders(self) -> list[_Holder]:
        """Each once, by the fullest name. One that either pass finds is asked about."""
        merged: dict[str, _Holder] = {}
        found = [
            (bare(one.mention.name, self.profile) if one.mention else "", one)
            for one in self._each(self._named, self.packs)
        ]
        for name, holder in sorted(found, key=lambda pair: (-len(pair[0]), pair[0])):
            fuller = [other for other in merged if name and f" {other}".endswith(f" {name}")]
            known = fuller[0] if len(fuller) == 1 else name
            merged.setdefault(known, _Holder(holder.mention)).passages.update(holder.passages)
        return list(merged.values())

    def _named(self, pieces: list[Piece]) -> list[_Holder]:
        holders, kinds = [], [name for name, kind in self.profile.kinds.items() if {"PER", "ORG"} & set(kind.tagged)]
        for grounder, reply in (one for own in self.asker.replies("holders", pieces, self._given()) for one in own):
            for holder in reply["holders"]:
                parts = holder["name"].split()  # a model may add a first name that these passages lack
                name = next(filter(None, (grounder.name(" ".join(parts[at:])) for at in range(len(parts)))), None)
                if parts and not name:
                    self.has_strangers = True
                    continue
                kind = holder["kind"] if holder["kind"] in kinds else self.profile.kind_tagged("PER")
                own = [
                    piece.passage.number
                    for number, piece in enumerate(grounder.pieces, start=1)
                    if number in holder["passages"] or (name and name in piece.text)
                ]
                numbers = own or [piece.passage.number for piece in grounder.pieces]
                holders.append(_Holder(Mention(name, kind) if name else None, set(numbers)))
        return holders

    def _views(self, holder: _Holder) -> list[Claim]:
        packs = list(
            packed((one for one in self.asker.passages if one.number in holder.passages), self.settings.text_tokens)
        )
        who = {"holder": holder.mention.name if holder.mention else ""}
        held = partial(self._held, holder.mention, None)
        claims = [
            claim for pieces in packs for claim in self.asker.claims("opinions", pieces, self._given() | who, held)
        ]
        verdicts = {
            claim.occurrence: claim for claim in claims if claim.property == self.roles.stance and not claim.fault
        }
        for verdict in verdicts.values():
            telling = (one for one in claims if one.occurrence == verdict.occurrence and not one.fault)
            opinion = {
                one.property: one.value.name for one in telling if one.property in (self.roles.stance, self.roles.part)
            }
            given = who | {"opinion": {"subject": verdict.subject.name} | opinion}
            held = partial(self._held, holder.mention, verdict)
            claims = claims + [
                claim for pieces in packs for claim in self.asker.claims("evidence", pieces, given, held)
            ]
        # One verdict may be given in passages that were asked about apart.
        return list(
            {(one.occurrence, one.property, one.value.key, one.fault): one for one in reversed(claims)}.values()
        )

    def _held(self, holder: Mention | None, verdict: Claim | None, claims: list[Claim]) -> list[Claim]:
        """An opinion is known by its verdict and its part, and evidence by its grounds, whichever call finds them."""
        events: dict[str, list[Claim]] = defaultdict(list)
        for claim in claims:
            events[claim.occurrence].append(claim)
        held = []
        for claim in claims:
            # Where there is one item, "the charter" is that one.
            only = self.items[0] if claim.fault == NO_NAME and not self.items[1:] else None
            item = verdict.subject if verdict else self._item(claim.subject) or only
            subject = item or claim.subject
            marks = (self.roles.grounds,) if verdict else (self.roles.stance, self.roles.part)
            mates = [claim, *events[claim.occurrence]]
            anchors = [next((one.value.key for one in mates if one.property == prop), None) for prop in marks]
            occurrence = digest(
                self.reading, holder and holder.key, subject.key, verdict and verdict.occurrence, anchors
            )
            held.append(
                replace(
                    claim,
                    occurrence=occurrence,
                    within=verdict.occurrence if verdict else occurrence,
                    subject=subject,
                    holder=holder,
                    fault=None if item and claim.fault == NO_NAME else claim.fault,
                    modality="denied" if claim.modality == "denied" else "stated" if holder else "reported",
                )
            )
        return held

    def _item(self, subject: Mention) -> Mention | None:
        """The item that this is, or is a short name of."""
        fitting = [item for item in self.items if f" {subject.key} " in f" {item.key} "]
        return next((item for item in fitting if item.key == subject.key or len(fitting) == 1), None)

    def _given(self) -> Given:
        return {"items": [item.name for item in self.items]}
