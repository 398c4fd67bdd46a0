"""Makes the claims of a debate from its views."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

from capta.claims import Claim, Document, Mention, Modality, Passage, SlotName, digest
from capta.extract.debates.bibliography import Bibliography
from capta.extract.debates.names import FullNames
from capta.extract.debates.opinions import Opinion, verdict_of
from capta.extract.debates.views import View
from capta.extract.names import occurrences
from capta.extract.trained.findings import logit, stored
from capta.extract.trained.scanner import qualities_of
from capta.extract.trained.values import Values
from capta.models.reader import Piece
from capta.profiles import Profile
from capta.profiles.calibration import JOINT
from capta.profiles.schema import Attribution
from capta.text.sentences import sentences


@dataclass(frozen=True)
class DebateClaims:
    """Makes the claims of one document."""

    profile: Profile
    roles: Attribution
    values: Values
    full_names: FullNames
    bibliography: Bibliography
    source: str
    reading: str
    extractor: str
    engine: str

    def of_item(self, views: list[View], document: Document) -> Iterator[Claim]:
        """Yields an item's title, what it alleges, and what the source states of it. `views` are all those on it."""
        best = max(views, key=lambda view: view.of_item)
        occurrence = digest(self.reading, best.item)
        if self.roles.title in self.profile.asked and (naming := _first_mention(best.item, document)):
            title = self._claim(best, self.roles.title, Mention(best.item), occurrence, best.of_item)
            yield replace(_quoting(title, *naming), modality="alleged")
        facts = (view for view in views if not self.profile.pattern_of(view.finding.property).held)
        yield from self._surest(claim for view in facts for claim in self._claims(view, occurrence))

    def of_opinion(self, opinion: Opinion) -> Iterator[Claim]:
        verdict = verdict_of(opinion, self.roles.undecided)
        occurrence = digest(self.reading, verdict.holder, verdict.item, opinion.verdicts[0].start)
        others = sum(view.probability for view in opinion.verdicts if view is not verdict)
        claims = [
            replace(claim, signals=claim.signals | {"repeated": round(min(others, 2), 3)})
            for claim in self._claims(verdict, occurrence)
        ]
        for view in opinion.details:
            is_evidence = view.finding.property == self.roles.grounds
            own = digest(occurrence, view.finding.answers["term"]) if is_evidence else occurrence
            claims += self._claims(view, own, premise=max(view.probability for view in opinion.verdicts))
        quotes = " ".join(view.finding.sentence.text for view in (*opinion.verdicts, *opinion.details))
        for prop in (prop for prop, slot in self.profile.asked.items() if slot.type == "entry"):
            if entry := verdict.holder and self.bibliography.entry(verdict.holder, quotes):
                claim = self._claim(verdict, prop, Mention(entry.wording), occurrence, verdict.probability)
                # It is stored with the opinion's passage, since the list itself is not read.
                claims.append(_quoting(claim, Piece(entry.passage.text, entry.passage.span.start), verdict.passage))
        return (replace(claim, within=occurrence) for claim in self._surest(claims))

    def _claims(self, view: View, occurrence: str, premise: float = 1) -> Iterator[Claim]:
        """Yields the claim for a view's value, and those for its qualities, such as how sure the holder is."""
        finding, profile = view.finding, self.profile
        probability = view.probability * finding.sureness.get("term", 1) * premise
        for value in self._values(view):
            yield self._claim(view, finding.property, value, occurrence, probability)
        for prop in (prop for prop in qualities_of(finding.property, profile) if prop in profile.asked):
            if term := profile.term_for(profile.slots[prop].vocabulary or "", finding.answers.get(prop, "")):
                yield self._claim(view, prop, term, occurrence, probability * finding.sureness[prop])

    def _values(self, view: View) -> list[Mention]:
        finding, slot = view.finding, self.profile.slots[view.finding.property]
        if "term" in finding.answers:  # its words only point to the term
            return list(filter(None, [self.profile.term_for(slot.vocabulary or "", finding.answers["term"])]))
        values = self.values.of(finding, view.passage.language)
        if not self.profile.takes_agents(slot):
            return values
        names = (self.full_names.of(value.name, view.start) for value in values)
        return [
            replace(one, fullest=name) if name != one.name else one for one, name in zip(values, names, strict=True)
        ]

    def _claim(self, view: View, prop: str, value: Mention, occurrence: str, probability: float) -> Claim:
        finding, pattern = view.finding, self.profile.pattern_of(prop)
        is_own = prop == finding.property
        notes: dict[str, Any] = {"qualifier": finding.answers.get("qualifier") or None} if is_own else {}
        signals = finding.signals | {JOINT: logit(probability) / 4, "holder": logit(view.of_holder) / 4}
        signals["own_voice"] = pattern.held and not view.holder
        return Claim(
            self.source,
            self.reading,
            view.passage.number,
            occurrence,
            *SlotName.of(prop),
            subject=Mention(view.item, pattern.subject),
            value=value,
            quote=finding.sentence.text,
            span=finding.sentence.span,
            extractor=self.extractor,
            engine=self.engine,
            topic=view.item,
            holder=self._holder(view.holder) if view.holder and pattern.held else None,
            modality=self._modality(view, prop),
            signals=stored(signals),
            **notes,
        )

    def _holder(self, name: str) -> Mention:
        kind = self.profile.kind_tagged("PER")
        return Mention(name, kind and self.profile.root(kind))

    def _modality(self, view: View, prop: str) -> Modality:
        read = cast(Modality, view.finding.answers["modality"])
        if not self.profile.pattern_of(prop).held:
            return read
        # Only a hypothesis can be denied: "not in 1440 but in 1441" is no view on the item.
        if read == "denied" and self.profile.slots[prop].proposition and prop != self.roles.stance:
            return "denied"
        return "stated" if view.holder else "reported"

    def _surest(self, claims: Iterable[Claim]) -> list[Claim]:
        """Keeps the surest of the claims that repeat a value, or that compete for a slot with room for one."""
        kept: dict[tuple[object, ...], Claim] = {}
        for claim in sorted(claims, key=lambda claim: -claim.signals.get(JOINT, 0)):
            is_single = self.profile.slots[claim.property].single and claim.modality != "denied"
            value = None if is_single else (claim.value.key, claim.qualifier)
            kept.setdefault((claim.occurrence, claim.property, value, claim.modality == "alleged"), claim)
        return list(kept.values())


def _first_mention(name: str, document: Document) -> tuple[Piece, Passage] | None:
    """Returns the first sentence or heading with a name. A heading is stored with the first passage below it."""
    for at, passage in enumerate(document.passages):
        for mention in occurrences(name, passage.text)[:1]:
            start, end = next(span for span in sentences(passage.text) if mention.start < span[1])
            piece = Piece(passage.text[start : max(end, mention.end)], passage.span.start + start)
            return next(((piece, below) for below in document.passages[at:] if not below.skipped), None)
    return None


def _quoting(claim: Claim, piece: Piece, passage: Passage) -> Claim:
    return replace(claim, passage=passage.number, quote=piece.text, span=piece.span)
