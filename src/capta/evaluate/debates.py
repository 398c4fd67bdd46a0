"""A debate, step by step. Hypotheses and evidence are judged for the holders that were found."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any

from capta.claims import Claim, Record, SlotName
from capta.evaluate.figures import Counts, retrieval, share
from capta.evaluate.matching import Expected, Gold, Judged, Matcher, distinct, paired
from capta.profiles.schema import Attribution
from capta.text.folding import key


def of_debates(documents: list[Judged], matcher: Matcher) -> dict[str, Any]:
    profile, roles = matcher.profile, matcher.profile.attribution
    assert roles
    annotated = {row.label.property for one in documents for row in one.gold.rows}
    evidence = [prop for prop in (roles.grounds, *profile.beside(roles.grounds)) if prop in annotated]
    hypotheses = [prop for prop in profile.beside(roles.stance) if prop in annotated]
    names = Matcher(profile)  # a holder is paired by a short name too, however exact the values must be
    debates = [_Debate(one, matcher, names, roles) for one in documents]
    points = [[point for piece in one.evidence() for point in piece] for one in debates]
    return {
        "alleged": retrieval([matcher.counts(_alleged(one), {"": annotated})[""] for one in documents]),
        "holders": retrieval([one.counted(len(one.pairs)) for one in debates]),
        "verdicts": retrieval([one.counted(one.verdicts()) for one in debates]),
        "hypotheses": {prop: retrieval([one.among_found(prop) for one in debates]) for prop in hypotheses},
        "evidence": {prop: retrieval([one.among_found(prop) for one in debates]) for prop in evidence},
        "evidence_points": share(list(map(sum, points)), list(map(len, points))),
    }


def _alleged(judged: Judged) -> Judged:
    rows = [row for row in judged.gold.rows if row.label.modality == "alleged"]
    return Judged(Gold(rows), [one for one in judged.claims if one[0].claim.modality == "alleged"], [])


class _Debate:
    def __init__(self, judged: Judged, matcher: Matcher, names: Matcher, roles: Attribution) -> None:
        self.matcher, self.roles = matcher, roles
        live = [record for record in (*(one for one, _ in judged.live), *judged.unjudged) if _is_held(record)]
        self.claims: dict[str, list[Claim]] = defaultdict(list)  # by holder, the surest first
        for record in sorted(live, key=lambda record: -record.standing.confidence):
            self.claims[record.claim.holder.name if record.claim.holder else ""].append(record.claim)
        self.rows: dict[str, list[Expected]] = defaultdict(list)
        for row in judged.gold.rows:
            self.rows[row.label.holder].append(row)
        self.ours = [name for name, own in self.claims.items() if self._on(roles.stance, own)]
        self.theirs = [name for name in self.rows if name]
        self.pairs = paired(self.ours, self.theirs, lambda one, other: names.is_alike(one, other, is_personal=True))

    def counted(self, right: int) -> Counts:
        return Counts(right, len(self.theirs) - right, len(self.ours) - right)

    def verdicts(self) -> int:
        """The holders whose surest verdict is right."""
        surest = ((self._on(self.roles.stance, self.claims[one])[0], other) for one, other in self.pairs.items())
        return sum(any(self.matcher.has_value(claim, row) for row in self.rows[other]) for claim, other in surest)

    def among_found(self, prop: str) -> Counts:
        total: Counter[str] = Counter()
        for one, other in self.pairs.items():
            claims = {key(claim.value.name): claim for claim in self._on(prop, self.claims[one])}.values()
            rows = [row for row in self.rows[other] if row.label.property == prop]
            wanted = distinct(rows)
            says = partial(
                self._says, {claim.value.name: claim for claim in claims}, {row.label.value: row for row in wanted}
            )
            found = paired([claim.value.name for claim in claims], [row.label.value for row in wanted], says)
            total.update(found=len(found), missed=len(wanted) - len(found))
            optional = [row for row in rows if row.label.optional]
            others = (claim for claim in claims if claim.value.name not in found)
            total["wrong"] += sum(not any(self.matcher.has_value(claim, row) for row in optional) for claim in others)
        return Counts(**total)

    def _says(self, claims: dict[str, Claim], rows: dict[str, Expected], one: str, other: str) -> bool:
        return self.matcher.has_value(claims[one], rows[other])

    def evidence(self) -> Iterable[list[bool]]:
        """For each piece in the gold, its points: each right or not in the holder's piece that comes nearest."""
        pattern = SlotName.of(self.roles.grounds).pattern
        for one, other in self.pairs.items():
            ours, theirs = defaultdict(list), defaultdict(list)
            for claim in (claim for claim in self.claims[one] if claim.pattern == pattern):
                ours[claim.occurrence].append(claim)
            for row in (row for row in self.rows[other] if row.label.property.startswith(f"{pattern}.")):
                theirs[row.label.event].append(row)
            for rows in theirs.values():
                tries = ([any(self.matcher.has_value(c, row) for c in own) for row in rows] for own in ours.values())
                yield max(tries, key=sum, default=[False] * len(rows))

    @staticmethod
    def _on(prop: str, claims: list[Claim]) -> list[Claim]:
        return [claim for claim in claims if claim.property == prop]


def _is_held(record: Record) -> bool:
    return bool(record.claim.holder) and record.claim.modality != "denied" and record.standing.status != "rejected"
