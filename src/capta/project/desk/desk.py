"""What every kind of decision needs: finding its object, checking the role, and the log."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypedDict, TypeVar, get_args

from capta.access import Audience
from capta.claims import Action, Certainty, Decision, Excerpt, Method, Record, Role, Signature, digest
from capta.errors import Forbidden, NotFound, Overtaken, UsageError
from capta.project.entities import Entities, Row
from capta.project.settle import Settler
from capta.publish import row_of
from capta.review import ROLES, TITLES, is_on, may, role_needed
from capta.text.folding import key

T = TypeVar("T", bound=str)
_CLAIM = re.compile(r"(?:.*claim/)?([0-9a-f]{6,20})")
_LONGEST_NOTE = 10_000  # characters


class Grounds(TypedDict, total=False):
    note: str | None
    certainty: str | None
    method: str | None


def one_of(what: str, wording: str, choices: Iterable[T]) -> T:
    """As a person types it: in any case, with spaces or hyphens."""
    by_key = {key(choice): choice for choice in choices}
    if key(wording) not in by_key:
        raise UsageError(f"No {what} “{wording}”: choose from {', '.join(by_key.values())}.")
    return by_key[key(wording)]


class Desk:
    def __init__(
        self,
        settler: Settler,
        base: str,
        name: str,
        role: str,
        seen: int | None = None,
        audience: Audience | None = None,
    ) -> None:
        """`audience` is what it shows, where that is less than the role may see."""
        self.seen = seen
        self.name, self.role = name, one_of("role", role, ROLES)
        self._settler, self._ledger, self._base = settler, settler.ledger, base
        self._access, self._audience = settler.access, audience or Audience.of(self.role)
        self._entities = Entities(settler, base, self._audience)
        self._acts: list[int] | None = None  # within one act of several calls

    def claim(self, claim: str) -> Row:
        """By its identifier, the beginning of that, or its IRI."""
        with self._settler.settled():
            return self._rows([self._record(claim)])[0]

    def last_act(self) -> int:
        """Give it as `seen` with a later decision, which is then refused if anyone has been quicker."""
        return self._ledger.decisions.last_act()

    def refuse_if_decided(self, claim: str) -> None:
        """Raises Overtaken if anyone has decided the claim since the act `seen`."""
        with self._settler.settled():
            self._current(claim)

    def _is_a_claim(self, target: object) -> bool:
        """The identifiers of sources and entities look the same."""
        is_another = self._ledger.sources.exists(str(target)) or self._entities.identified(str(target))
        return bool(_CLAIM.fullmatch(str(target).strip().lower())) and not is_another

    def _record(self, wanted: str) -> Record:
        digits = _CLAIM.fullmatch(wanted.strip().lower())
        found = (
            list(filter(self._may_see, self._ledger.records.by_id(*self._ledger.records.ids_from(digits[1]))))
            if digits
            else []
        )
        if len(found) != 1:
            raise NotFound(
                f"“{wanted}” begins several claims' identifiers; give more of it." if found else
                f"No claim has the identifier “{wanted[:80]}”; `capta claims` shows them."
            )  # fmt: skip
        return found[0]

    def _current(self, wanted: str) -> Record:
        """The claim, or the one in its place if its source has been read again."""
        old = self._record(wanted)
        as_it_was = Decision(
            "accept", old.claim.source, self._signed({}), statement=old.filed.statement, claim=old.claim
        )
        live = {one.claim.id for one in self._ledger.records.stating(old.filed.statement) if not one.retired}
        alike = (one for one in self._ledger.records.by_id(*live) if is_on(as_it_was, one.claim, one.filed.statement))
        found = old if old.claim.id in live else next(filter(self._may_see, alike), None)
        if not found:
            raise UsageError(
                f"The claim {wanted} is from an earlier reading of its source, and the current one lacks it."
            )
        self._refuse_if_overtaken([as_it_was])  # before any other objection, which would only follow from this
        return found

    def _may_see(self, record: Record) -> bool:
        return self._audience.sees(record.standing)

    def _may_name(self, source: str) -> bool:
        return self._audience.sees_all or not self._access.hides_name(source)

    def _hidden(self, source: str, excerpts: list[Excerpt]) -> set[int]:
        """Gives the numbers of those passages that may not be read."""
        return set() if self._audience.sees_all else self._access.hidden(source, excerpts)

    def _require(self, role: Role, deed: str) -> None:
        if not may(self.role, role):
            raise Forbidden(f"It takes {TITLES[role]} to {deed}.")

    def _require_for(self, record: Record) -> None:
        self._require(role_needed(record.standing), f"decide the claim {record.claim.id}")

    def _rows(self, records: list[Record]) -> list[Row]:
        labels = self._ledger.mentions.labels(list({one.subject_id for one in records}))
        return [row_of(self._audience.redacted(one), self._base, labels.get(one.subject_id)) for one in records]

    def _signed(self, grounds: Grounds) -> Signature:
        for unknown in grounds.keys() - Grounds.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {unknown!r}")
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

    def _on(self, record: Record, action: Action, by: Signature, detail: str | None = None) -> Decision:
        claim, records = record.claim, self._ledger.records
        others = [one for one in records.of_passage(claim) if one.claim.id != claim.id]
        if action in ("restrict", "flag"):
            mates = [one for one in others if one.claim.span.overlaps(claim.span)]
        else:
            mates = [one for one in others if one.claim.occurrence == claim.occurrence]
        roles = self._settler.profiles[record.profile].attribution
        opinion = (one for one in records.of_event(claim.within or "") if roles and one.claim.property == roles.stance)
        return Decision(
            action,
            claim.source,
            by,
            detail,
            profile=record.profile,
            statement=record.filed.statement,
            claim=claim,
            passage=digest(self._ledger.sources.passage(claim.reading, claim.passage)),
            mates=tuple(one.filed.statement for one in mates),
            route=record.standing.route,
            opinion=next((one.filed.statement for one in opinion), None),
        )

    def _log(self, decisions: Iterable[Decision]) -> int:
        decisions = list(decisions)
        self._refuse_if_overtaken(decisions)
        act = self._ledger.decisions.log(decisions, self._acts[0] if self._acts else None)
        if self._acts is not None:
            self._acts.append(act)
        return act

    def _refuse_if_overtaken(self, decisions: list[Decision]) -> None:
        if self.seen is None:
            return
        statements, mentions = (
            [one for own in decisions if (one := getattr(own, part))] for part in ("statement", "mention")
        )
        for other in reversed(self._ledger.decisions.history(statements, mentions, [])):
            is_ours = other.act in (self._acts or [])
            bears = other.mention or any(
                one.claim and is_on(other, one.claim, one.statement or "") for one in decisions
            )
            if other.act > self.seen and bears and not (is_ours or other.undone or other.action == "undo"):
                raise Overtaken(
                    f"{other.by.name or 'Another reviewer'} has decided on this meanwhile "
                    f"({other.action}, act {other.act}). That stands, and yours was not stored; look again."
                )

    @contextmanager
    def _one_act(self) -> Iterator[list[int]]:
        """All that is decided within it is undone together."""
        outer = self._acts
        self._acts = [] if outer is None else outer
        try:
            yield self._acts
        finally:
            self._acts = outer
