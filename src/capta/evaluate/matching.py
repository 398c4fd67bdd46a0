"""Decides whether a claim says the same as a row of the gold."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from capta.claims import Claim, Label, Mention, Record, alternatives
from capta.dates import Date
from capta.evaluate.statistics import Counts
from capta.profiles import Profile
from capta.text.folding import key, words

_STOP_WORDS = {"the", "a", "an", "of", "s"}
_EXTRA_WORDS = 3  # words by which one name may be longer than another, unless it is a person's


class Expected(NamedTuple):
    label: Label
    values: list[Mention]  # one for each alternative


@dataclass
class Gold:  # of one document
    rows: list[Expected] = field(default_factory=list)
    refused: list[Expected] | None = None  # set if the gold is reviews; a claim in neither list is then not judged


@dataclass
class Judged:
    gold: Gold
    claims: list[tuple[Record, Expected | None]]  # each with its matching row; rejected claims are included
    unjudged: list[Record]

    @property
    def live(self) -> list[tuple[Record, Expected | None]]:
        return [pair for pair in self.claims if pair[0].standing.status != "rejected"]


class Matcher:
    def __init__(self, profile: Profile, exact: bool = False, known_subjects: bool = False) -> None:
        self.profile, self.exact, self.known_subjects = profile, exact, known_subjects
        kinds = profile.kinds.values()
        nouns = (profile.vocabularies[kind.nouns].terms for kind in kinds if kind.nouns)
        common = [title for kind in kinds for title in kind.titles]
        common += (noun for terms in nouns for label, others in terms.items() for noun in (label, *others))
        self._common = {word for phrase in common if len(parts := words(phrase)) == 1 for word in parts}
        people = [name for name, kind in profile.kinds.items() if "PER" in kind.tagged and not kind.any]
        self._people = {*people, *map(profile.root, people)}
        self._telling = cache(self._telling_words)

    def judged(self, records: Iterable[Record], gold: Gold) -> Judged:
        subjects = {row.label.subject for row in gold.rows}
        judged = Judged(gold, [], [])
        for record in records:
            claim = record.claim
            row = min(self.rows_matching(claim, gold.rows), key=lambda row: row.label.optional, default=None)
            is_known = not self.known_subjects or any(self.is_named(claim.subject, name) for name in subjects)
            is_refused = gold.refused is None or self.rows_matching(claim, gold.refused)
            is_judged = not row.label.optional if row else is_known and is_refused
            if is_judged:
                judged.claims.append((record, row))
            else:
                judged.unjudged.append(record)
        return judged

    def rows_matching(self, claim: Claim, rows: Iterable[Expected]) -> list[Expected]:
        return [row for row in rows if self.has_value(claim, row) and self._has_names(claim, row.label)]

    def missed(self, judged: Judged) -> list[Expected]:
        seen = {row.label for record, _ in judged.live for row in self.rows_matching(record.claim, judged.gold.rows)}
        return [row for row in distinct(judged.gold.rows) if row.label not in seen]

    def wrong(self, judged: Judged) -> list[Record]:
        """Returns the claims that are not rejected and match no row of the gold. A repeated error counts once."""
        return list({_statement(record.claim): record for record, row in judged.live if not row}.values())

    def counts(self, judged: Judged, groups: dict[str, Collection[str]]) -> dict[str, Counts]:
        expected = [row.label.property for row in distinct(judged.gold.rows)]
        missed = [row.label.property for row in self.missed(judged)]
        wrong = [record.claim.property for record in self.wrong(judged)]
        tallies = {}
        for name, slots in groups.items():
            sums = [sum(prop in slots for prop in props) for props in (expected, missed, wrong)]
            tallies[name] = Counts(sums[0] - sums[1], *sums[1:])
        return tallies

    def has_value(self, claim: Claim, row: Expected) -> bool:
        label = row.label
        if claim.property != label.property or _side(claim.modality) != _side(label.modality):
            return False
        return claim.qualifier == label.qualifier and any(self.is_value(claim.value, value) for value in row.values)

    def is_value(self, ours: Mention, theirs: Mention) -> bool:
        if ours.date and theirs.date and not self.exact:
            return _is_the_date(ours.date, theirs.date)
        if ours.term and theirs.term and not self.exact:
            return ours.term == theirs.term
        return self.is_named(ours, theirs.name)

    def _has_names(self, claim: Claim, label: Label) -> bool:
        if bool(claim.holder) != bool(label.holder) or (claim.holder and not self.is_named(claim.holder, label.holder)):
            return False
        return not label.subject or self.is_named(claim.subject, label.subject)

    def is_named(self, mention: Mention, wording: str) -> bool:
        ours = [mention.name] if self.exact else filter(None, [mention.name, mention.fullest])
        is_personal = mention.kind in self._people
        return any(self.is_alike(name, gold, is_personal) for name in ours for gold in alternatives(wording))

    def is_alike(self, first: str, second: str, is_personal: bool = False) -> bool:
        """Tells whether two names match. Unless the matcher is `exact`, a name also matches one that adds a few words
        to it, and a person's name matches its form with an initial: "L. Valla" and "Lorenzo Valla"."""
        if _letters(first) == _letters(second):
            return True
        short, long = sorted(map(self._telling, (first, second)), key=len)
        if self.exact or not short:
            return False
        initial, forename = sorted((short[0], long[0]), key=len)
        is_initialled = is_personal and short[-1] == long[-1] and forename.startswith(initial)
        return is_initialled or ({*short} <= {*long} and (is_personal or len(long) - len(short) <= _EXTRA_WORDS))

    def keys(self, name: str) -> set[str]:
        """Returns strings to index a name by. Any two names that `is_alike` accepts have one of them in common."""
        return {_letters(name), *self._telling(name)}

    def _telling_words(self, name: str) -> list[str]:
        return [word for word in words(name) if word not in _STOP_WORDS and word not in self._common]


def distinct(rows: Iterable[Expected]) -> list[Expected]:
    """Returns the rows of the gold that capta must find (those not marked optional), without repeats."""

    def statement(label: Label) -> tuple[object, ...]:
        names = label.subject, label.value, label.holder
        return *map(_letters, names), label.property, _side(label.modality), label.qualifier

    return list({statement(row.label): row for row in rows if not row.label.optional}.values())


def paired(ours: Sequence[str], theirs: Sequence[str], is_alike: Callable[[str, str], bool]) -> dict[str, str]:
    """Pairs capta's names (`ours`) with the gold's (`theirs`), one to one. Names spelt the same are paired first."""
    pairs: dict[str, str] = {}
    for fits in (lambda first, second: key(first) == key(second), is_alike):
        for name in (name for name in ours if name not in pairs):
            free = (other for other in theirs if other not in pairs.values() and fits(name, other))
            pairs |= {name: match} if (match := next(free, None)) else {}
    return pairs


def _statement(claim: Claim) -> tuple[object, ...]:
    names = claim.subject.name, claim.value.name, claim.holder.name if claim.holder else ""
    return *map(_letters, names), claim.property, _side(claim.modality), claim.qualifier


def _side(modality: str) -> str | None:
    """Reduces a modality to what matters when comparing with the gold: "denied", "alleged", or None for the rest."""
    return modality if modality in ("denied", "alleged") else None


def _letters(name: str) -> str:
    return "".join(words(name))


def _is_the_date(ours: Date, theirs: Date) -> bool:
    """Tells whether two dates match. Spans of up to ten years need only overlap; longer ones must be equal."""
    bounds = [(date.earliest, date.latest) for date in (ours, theirs)]
    are_short = all(first is not None and last is not None and last - first <= 10 for first, last in bounds)
    return ours.overlaps(theirs) if are_short else bounds[0] == bounds[1] != (None, None)
