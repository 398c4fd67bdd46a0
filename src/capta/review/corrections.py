"""Claims that a reviewer corrects, or adds."""

from dataclasses import replace
from typing import NamedTuple, Unpack, get_args

from capta.claims import Claim, Excerpt, Modality, Record, Signature, Standing
from capta.derive import is_on
from capta.errors import Overtaken, UsageError
from capta.extract.by_hand import WrittenClaim, joined, quoted, written
from capta.folder import source_named
from capta.rdf import Mapping
from capta.resolve import filed
from capta.review.session import Grounds, Part, one_of
from capta.settings import AnyPath
from capta.validate import Namesakes, Validator


class Written(NamedTuple):
    act: int
    claim: str


class Corrections(Part):
    def edit(
        self,
        claim: str,
        *,
        subject: str | None = None,
        property: str | None = None,
        value: str | None = None,
        modality: str | None = None,
        holder: str | None = None,
        quote: str | None = None,
        **grounds: Unpack[Grounds],
    ) -> Written:
        """Accepts a corrected claim, which supersedes this one."""
        by, said = self.session.signed(grounds), WrittenClaim(subject, property, value, _modality(modality), holder)
        with self.refresher.changing():
            old = self.session.current(claim)
            self.session.require_for(old)
            profile, source = self.refresher.profiles[old.profile], old.claim.source
            excerpts = self.ledger.sources.excerpts(source, old.profile, "" if quote else old.claim.quote)
            own = [one for one in excerpts if one.passage.number == old.claim.passage]
            excerpt, span = quoted(quote, self._readable(source, excerpts)) if quote else (own[0], old.claim.span)
            claim_as_meant = self._placed(written(source, excerpt, span, said, profile, old.claim), old.profile)
            new = self._checked(claim_as_meant, old.profile, but=old.claim)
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
        beside: str | None = None,
        passage: int | None = None,
        **grounds: Unpack[Grounds],
    ) -> Written:
        """Accepts a claim that was missed. `beside` is a claim on the same event, or in the same opinion.
        `passage` is the number of the one to look for the quote in."""
        by, said = self.session.signed(grounds), WrittenClaim(subject, property, value, _modality(modality), holder)
        with self.refresher.changing():
            known = source_named(self.ledger, source)
            if self.session.access.is_restricted(known):
                self.session.require("curator", "quote this source")
            profiles = [self.refresher.profiles[name] for name in self.ledger.sources.read_with(known)]
            if not profiles:
                raise UsageError(f"{source} has no text to quote.")
            profile = next((one for one in profiles if property in one.slots), profiles[0])
            mate = self.session.current(beside).claim if beside else None
            if mate and mate.source != known:
                raise UsageError(f"The claim {beside} is from another source.")
            excerpts = self.ledger.sources.excerpts(known, profile.name, "")
            excerpts = [one for one in excerpts if passage in (None, one.passage.number)]
            excerpt, span = quoted(quote, self._readable(known, excerpts))
            new = self._placed(written(known, excerpt, span, said, profile), profile.name, mate)
            if mate:
                new = joined(replace(new, holder=new.holder or mate.holder), mate, profile)
            elif new.within and profile.attribution and property != profile.attribution.stance:
                raise UsageError(f"{property} belongs to an opinion: name its verdict's claim as the one beside it.")
            return self._accepted(self._checked(new, profile.name), by)

    def _readable(self, source: str, excerpts: list[Excerpt]) -> list[Excerpt]:
        """Or else guessing at a quote would tell what is in the others."""
        hidden = self.session.hidden(source, excerpts)
        return [one for one in excerpts if one.passage.number not in hidden]

    def _placed(self, claim: Claim, profile: str, mate: Claim | None = None) -> Claim:
        """Puts the claim on the right bearer of its name, where the source has several."""
        if mate and mate.subject.fullest and mate.subject.name == claim.subject.name:
            claim = replace(claim, subject=replace(claim.subject, fullest=mate.subject.fullest))
        passages = [excerpt.passage for excerpt in self.ledger.sources.excerpts(claim.source, profile, "")]
        return replace(Namesakes(passages, self.refresher.profiles.namers[profile]).told_apart(claim), doubt=None)

    def _checked(self, claim: Claim, name: str, but: Claim | None = None) -> Record:
        profile = self.refresher.profiles[name]
        near = [one for one in self.ledger.records.of_passage(claim) if not (but and one.claim.id == but.id)]
        patterns = {
            pattern for one in near if one.claim.span.overlaps(claim.span) for pattern in one.claim.patterns_in_quote
        }
        claim = replace(
            claim, patterns_in_quote=tuple(sorted({claim.pattern, *patterns, *(but.patterns_in_quote if but else ())}))
        )
        live = [one.claim for one in near if one.standing.is_live]
        mates = [one for one in live if one.occurrence == claim.occurrence]
        text = self.ledger.sources.words(claim.reading, max(one.span.end for one in (claim, *mates)))
        claim, *_ = Validator(Mapping(profile)).validate([claim, *mates], text)
        if claim.fault:
            raise UsageError(f"That claim would be invalid ({claim.fault}).")
        unjudged = Standing(claim.occurrence, 1, "community", "pending", "")
        return Record(claim, unjudged, "", name, filed(claim, live, profile), "", None, None)

    def _refuse_if_rejected(self, record: Record) -> None:
        """Whoever writes a claim is not shown that a colleague has rejected the very same."""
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
        made = [
            one
            for one in self.ledger.records.of_statement(new.filed.statement)
            if one.claim.reading == new.claim.reading
        ]
        record = next(
            one for one in made if is_on(decision, one.claim, new.filed.statement) and one.standing.verdict == "add"
        )
        if record.standing.queue != "curator" or record.standing.restricted:  # or else it waits for one
            self.session.require(
                "curator" if record.standing.restricted else "expert" if record.standing.rivals else self.session.role,
                "add that claim",
            )
        return Written(act, record.claim.id)


def _modality(wording: str | None) -> Modality | None:
    modalities: tuple[Modality, ...] = get_args(Modality)
    return one_of("modality", wording, modalities) if wording else None
