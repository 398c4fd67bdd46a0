"""Holds what every kind of decision needs: finding the claim, checking the role, and writing to the log."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypedDict, TypeVar, get_args

from capta.claims import Action, Certainty, Decision, Excerpt, Method, Record, Role, Signature, digest
from capta.derive import ROLE_NAMES, Entities, Refresher, is_on, may, role_needed
from capta.derive.access import Audience
from capta.errors import Forbidden, NotFound, Overtaken, Remedy, UsageError
from capta.review.presenter import Presenter
from capta.tables import Row
from capta.text.folding import key

T = TypeVar("T", bound=str)
_CLAIM = re.compile(r"(?:.*claim/)?([0-9a-f]{6,20})")
_LONGEST_NOTE = 10_000  # characters


class Grounds(TypedDict, total=False):
    note: str | None
    certainty: str | None
    method: str | None


def one_of(what: str, wording: str, choices: Iterable[T]) -> T:
    """Returns the choice that matches `wording`, ignoring case and treating spaces as hyphens.
    If none matches, it raises an error that uses `what` as its noun, as in "No queue “foo”"."""
    by_key = {key(choice): choice for choice in choices}
    if key(wording) not in by_key:
        raise UsageError(f"No {what} “{wording}”: choose from {', '.join(by_key.values())}.")
    return by_key[key(wording)]


@dataclass
class ReviewSession:
    """Holds the state of one person's work on a project, in one role."""

    refresher: Refresher
    base: str
    name: str
    role: Role
    seen: int | None = None  # the last act that the reviewer knew of; no later act is overwritten
    asked: Audience | None = None  # what the reviewer asks to see, if that is less than the role allows
    presenter_type: type[Presenter] = Presenter

    def __post_init__(self) -> None:
        self.ledger, self.access = self.refresher.ledger, self.refresher.access
        self.audience = self.asked or Audience.of(self.role)
        self.entities = Entities(self.refresher, self.base, self.audience)
        self.presenter = self.presenter_type(self.refresher, self.base, self.audience, self.role)
        self._acts: list[int] | None = None  # the acts logged inside `one_act`, or None outside it

    def claim(self, claim: str) -> Row:
        """Returns a claim as a dict, given its identifier, the beginning of its identifier, or its IRI."""
        with self.refresher.fresh():
            return self.presenter.claims([self.record(claim)])[0]

    def last_act(self) -> int:
        """Returns the latest act's number. Pass it as `seen` to `Project.room` to avoid overwriting later acts."""
        return self.ledger.decisions.last_act()

    def refuse_if_decided(self, claim: str) -> None:
        """Raises Overtaken if anyone has decided the claim since `self.seen`, the last act the reviewer knew of."""
        with self.refresher.fresh():
            self.current(claim)

    def is_a_claim(self, target: object) -> bool:
        """Tells whether the target is a claim's identifier. Sources and entities have identifiers of the same form."""
        is_another = self.ledger.sources.exists(str(target)) or self.entities.identified(str(target))
        return bool(_CLAIM.fullmatch(str(target).strip().lower())) and not is_another

    def record(self, wanted: str) -> Record:
        digits = _CLAIM.fullmatch(wanted.strip().lower())
        ids = self.ledger.records.ids_from(digits[1]) if digits else []
        matches = list(filter(self.may_see, self.ledger.records.by_id(*ids)))
        if not matches:
            raise NotFound(f"No claim has the identifier “{wanted[:80]}”.", Remedy.LIST_CLAIMS)
        if len(matches) > 1:
            raise NotFound(f"“{wanted}” begins the identifiers of several claims; give more of it.")
        return matches[0]

    def current(self, wanted: str) -> Record:
        """Returns the claim, or the claim that took its place when its source was read again."""
        old = self.record(wanted)
        statement, records = old.filed.statement, self.ledger.records
        as_it_was = Decision("accept", old.claim.source, self.signed({}), statement=statement, claim=old.claim)
        live = {record.claim.id for record in records.stating(statement) if not record.retired}
        alike = (record for record in records.by_id(*live) if is_on(as_it_was, record.claim, record.filed.statement))
        current = old if old.claim.id in live else next(filter(self.may_see, alike), None)
        if not current:
            raise UsageError(
                f"The claim {wanted} is from an earlier reading of its source, and the current one lacks it."
            )
        self.refuse_if_overtaken([as_it_was])  # first, since any other refusal would only be a result of this
        return current

    def may_see(self, record: Record) -> bool:
        return self.audience.sees(record.standing)

    def may_name(self, source: str) -> bool:
        return self.audience.sees_all or not self.access.hides_name(source)

    def hidden(self, source: str, excerpts: list[Excerpt]) -> set[int]:
        """Returns the numbers of the passages among `excerpts` that the reviewer may not read."""
        return set() if self.audience.sees_all else self.access.hidden(source, excerpts)

    def require(self, role: Role, deed: str) -> None:
        if not may(self.role, role):
            raise Forbidden(f"It takes {ROLE_NAMES[role]} to {deed}.")

    def require_for(self, record: Record) -> None:
        self.require(role_needed(record.standing), f"decide the claim {record.claim.id}")

    def live(self, records: list[Record]) -> list[Record]:
        """Returns only the accepted and pending claims that the reviewer may see."""
        return [record for record in records if record.standing.is_live and self.may_see(record)]

    def signed(self, grounds: Grounds) -> Signature:
        if unknown := grounds.keys() - Grounds.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        note, certainty, method = grounds.get("note"), grounds.get("certainty"), grounds.get("method")
        if note and len(note) > _LONGEST_NOTE:
            raise UsageError(f"A note may have {_LONGEST_NOTE:,} characters at most.")
        return Signature(
            self.name,
            self.role,
            note or None,
            one_of("certainty", certainty, get_args(Certainty)) if certainty else None,
            one_of("method", method, get_args(Method)) if method else None,
        )

    def decision_on(self, record: Record, action: Action, by: Signature, detail: str | None = None) -> Decision:
        claim, records = record.claim, self.ledger.records
        others = [other for other in records.of_passage(claim) if other.claim.id != claim.id]
        if action in ("restrict", "flag"):
            mates = [other for other in others if other.claim.span.overlaps(claim.span)]
        else:
            mates = [other for other in others if other.claim.occurrence == claim.occurrence]
        roles = self.refresher.profiles[record.profile].attribution
        opinion = (
            mate for mate in records.of_event(claim.within or "") if roles and mate.claim.property == roles.stance
        )
        return Decision(
            action,
            claim.source,
            by,
            detail,
            profile=record.profile,
            statement=record.filed.statement,
            claim=claim,
            passage=digest(self.ledger.sources.passage(claim.reading, claim.passage)),
            mates=tuple(mate.filed.statement for mate in mates),
            route=record.standing.route,
            opinion=next((mate.filed.statement for mate in opinion), None),
        )

    def log(self, decisions: Iterable[Decision]) -> int:
        decisions = list(decisions)
        self.refuse_if_overtaken(decisions)
        act = self.ledger.decisions.log(decisions, self._acts[0] if self._acts else None)
        if self._acts is not None:
            self._acts.append(act)
        return act

    def refuse_if_overtaken(self, decisions: list[Decision]) -> None:
        if self.seen is None:
            return
        statements = [decision.statement for decision in decisions if decision.statement]
        mentions = [decision.mention for decision in decisions if decision.mention]
        confirmations = self.ledger.decisions.confirmations(statements).values()
        for logged in [*reversed(self.ledger.decisions.history(statements, mentions, [])), *confirmations]:
            is_ours = logged.act in (self._acts or [])
            bears = not logged.claim or any(
                new.claim and is_on(logged, new.claim, new.statement or "") for new in decisions
            )
            if logged.act > self.seen and bears and not (is_ours or logged.undone or logged.action == "undo"):
                raise Overtaken(
                    f"{logged.by.name or 'Another reviewer'} has decided on this meanwhile "
                    f"({logged.action}, act {logged.act}). That stands, and yours was not stored; look again."
                )

    @contextmanager
    def one_act(self) -> Iterator[list[int]]:
        """Logs all decisions made inside the block as one act, so that they are undone together."""
        outer = self._acts
        self._acts = [] if outer is None else outer
        try:
            yield self._acts
        finally:
            self._acts = outer


class ReviewPart:
    """Gives each class that implements a part of `Review`, such as `Queues` or `History`, the session they share."""

    def __init__(self, session: ReviewSession) -> None:
        self.session, self.refresher, self.ledger = session, session.refresher, session.ledger
        self.entities, self.presenter = session.entities, session.presenter
