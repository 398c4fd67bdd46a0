"""Lets a reviewer correct a claim, or add a claim that was missed."""

from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar, Unpack, get_args

from capta.claims import AgentRole, Claim, Excerpt, Modality, Qualifier, Record, Signature, Standing
from capta.derive import is_on
from capta.errors import Overtaken, UsageError
from capta.extract.by_hand import WrittenClaim, find_quote, join_event, written_claim
from capta.folder import source_named
from capta.rdf import Mapping
from capta.resolve import filed
from capta.review.session import Grounds, ReviewPart, one_of
from capta.settings import AnyPath
from capta.validate import Namesakes, Validator

T = TypeVar("T", bound=str)
_ROLES: tuple[AgentRole, ...] = get_args(AgentRole)
_QUALIFIERS: tuple[Qualifier, ...] = get_args(Qualifier)


class Written(NamedTuple):
    act: int
    claim: str


class Corrections(ReviewPart):
    def edit(
        self,
        claim: str,
        *,
        subject: str | None = None,
        property: str | None = None,
        value: str | None = None,
        modality: str | None = None,
        holder: str | None = None,
        role: str | None = None,
        qualifier: str | None = None,
        quote: str | None = None,
        **grounds: Unpack[Grounds],
    ) -> Written:
        """Accepts a corrected copy of a claim, which supersedes the original.
        Its `role` and `qualifier` are kept unless they are given; "none" removes one."""
        by = self.session.signed(grounds)
        notes = _or_none("role", role, _ROLES), _or_none("qualifier", qualifier, _QUALIFIERS)
        wording = WrittenClaim(subject, property, value, _modality(modality), holder, *notes)
        with self.refresher.changing():
            old = self.session.current(claim)
            self.session.require_for(old)
            profile, source = self.refresher.profiles[old.profile], old.claim.source
            excerpts = self.ledger.sources.excerpts(source, old.profile, "" if quote else old.claim.quote)
            same = [excerpt for excerpt in excerpts if excerpt.passage.number == old.claim.passage]
            excerpt, span = find_quote(quote, self._readable(source, excerpts)) if quote else (same[0], old.claim.span)
            corrected = self._on_its_namesake(
                written_claim(source, excerpt, span, wording, profile, old.claim), old.profile
            )
            new = self._checked(corrected, old.profile, replaced=old.claim)
            replaced = self.session.decision_on(old, "supersede", by)
            if is_on(replaced, new.claim, new.filed.statement):
                raise UsageError("That changes nothing in what the claim says; accept it instead.")
            with self.session.one_act():
                marks = [self.session.decision_on(new, "restrict", by)] if old.standing.restricted and quote else []
                self.session.log([replaced, *marks])
                return self._accepted(new, by)

    def add(
        self,
        source: AnyPath,
        *,
        quote: str,
        subject: str,
        property: str,
        value: str,
        modality: str | None = None,
        holder: str | None = None,
        role: str | None = None,
        qualifier: str | None = None,
        beside: str | None = None,
        passage: int | None = None,
        **grounds: Unpack[Grounds],
    ) -> Written:
        """Adds and accepts a claim that capta missed. `passage` is the number of the passage that holds the quote.
        If `beside` names an existing claim, the new one joins that claim's event or, in a debate, its opinion."""
        by = self.session.signed(grounds)
        notes = _or_none("role", role, _ROLES), _or_none("qualifier", qualifier, _QUALIFIERS)
        wording = WrittenClaim(subject, property, value, _modality(modality), holder, *notes)
        with self.refresher.changing():
            source_id = source_named(self.ledger, source)
            if self.session.access.is_restricted(source_id):
                self.session.require("curator", "quote this source")
            profiles = [self.refresher.profiles[name] for name in self.ledger.sources.read_with(source_id)]
            if not profiles:
                raise UsageError(f"{source} has no text to quote.")
            profile = next((profile for profile in profiles if property in profile.slots), profiles[0])
            mate = self.session.current(beside).claim if beside else None
            if mate and mate.source != source_id:
                raise UsageError(f"The claim {beside} is from another source.")
            excerpts = self.ledger.sources.excerpts(source_id, profile.name, "")
            excerpts = [excerpt for excerpt in excerpts if passage in (None, excerpt.passage.number)]
            excerpt, span = find_quote(quote, self._readable(source_id, excerpts))
            new = self._on_its_namesake(written_claim(source_id, excerpt, span, wording, profile), profile.name, mate)
            if mate:
                new = join_event(replace(new, holder=new.holder or mate.holder), mate, profile)
            elif new.within and profile.attribution and property != profile.attribution.stance:
                raise UsageError(f"{property} belongs to an opinion: name its verdict's claim as the one beside it.")
            return self._accepted(self._checked(new, profile.name), by)

    def _readable(self, source: str, excerpts: list[Excerpt]) -> list[Excerpt]:
        """Returns only the passages that the reviewer may read, so that guessed quotes cannot reveal withheld text."""
        hidden = self.session.hidden(source, excerpts)
        return [excerpt for excerpt in excerpts if excerpt.passage.number not in hidden]

    def _on_its_namesake(self, claim: Claim, profile: str, mate: Claim | None = None) -> Claim:
        """Adds the place to a name that several things in the claim's source share, as in "Uma Mandir (Patan)"."""
        if mate and mate.subject.fullest and mate.subject.name == claim.subject.name:
            claim = replace(claim, subject=replace(claim.subject, fullest=mate.subject.fullest))
        passages = [excerpt.passage for excerpt in self.ledger.sources.excerpts(claim.source, profile, "")]
        return replace(Namesakes(passages, self.refresher.profiles.namers[profile]).told_apart(claim), doubt=None)

    def _checked(self, claim: Claim, name: str, replaced: Claim | None = None) -> Record:
        profile = self.refresher.profiles[name]
        records = self.ledger.records.of_passage(claim)
        near = [record for record in records if not (replaced and record.claim.id == replaced.id)]
        patterns = {claim.pattern, *(replaced.patterns_in_quote if replaced else ())}
        for record in near:
            if record.claim.span.overlaps(claim.span):
                patterns.update(record.claim.patterns_in_quote)
        claim = replace(claim, patterns_in_quote=tuple(sorted(patterns)))
        live = [record.claim for record in near if record.standing.is_live]
        mates = [other for other in live if other.occurrence == claim.occurrence]
        text = self.ledger.sources.words(claim.reading, max(other.span.end for other in (claim, *mates)))
        claim, *_ = Validator(Mapping(profile)).validate([claim, *mates], text)
        if claim.fault:
            raise UsageError(f"That claim would be invalid ({claim.fault}).")
        unjudged = Standing(claim.occurrence, 1, "community", "pending", "")
        return Record(claim, unjudged, "", name, filed(claim, live, profile), "", None, None)

    def _refuse_if_rejected(self, record: Record) -> None:
        """Raises Overtaken if this reviewer is adding a claim that another reviewer has already rejected."""
        reviewer = record.standing.reviewer
        if record.standing.status == "rejected" and reviewer and reviewer.name != self.session.name:
            raise Overtaken(
                f"{reviewer.name or 'Another reviewer'} has rejected this very claim ({record.claim.id}). That stands, "
                "and yours was not stored. To overturn it, revive or accept that claim."
            )

    def _accepted(self, new: Record, by: Signature) -> Written:
        decision = self.session.decision_on(new, "add", by)
        for record in self.ledger.records.of_statement(new.filed.statement):
            if record.standing.verdict and is_on(decision, record.claim, new.filed.statement):
                self.session.require_for(record)
                self._refuse_if_rejected(record)
        act = self.session.log([decision])
        self.refresher.refresh()
        record = next(
            record
            for record in self.ledger.records.of_statement(new.filed.statement)
            if record.claim.reading == new.claim.reading
            and is_on(decision, record.claim, new.filed.statement)
            and record.standing.verdict == "add"
        )
        if record.standing.restricted:
            self.session.require("curator", "add that claim")
        elif record.standing.rivals and record.standing.queue != "curator":  # anyone may add what a curator will check
            self.session.require("expert", "add that claim")
        return Written(act, record.claim.id)


def _or_none(what: str, wording: str | None, choices: tuple[T, ...]) -> T | Literal[""] | None:
    """Returns the choice that `wording` names, "" if it is empty or "none", and None if it is not given."""
    if wording is None:
        return None
    return "" if wording.strip().lower() in ("", "none") else one_of(what, wording, choices)


def _modality(wording: str | None) -> Modality | None:
    modalities: tuple[Modality, ...] = get_args(Modality)
    return one_of("modality", wording, modalities) if wording else None
