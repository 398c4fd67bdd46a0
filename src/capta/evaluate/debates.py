"""Measures debates against gold: the holders, their verdicts and, for each holder found, the opinion's details."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any

from capta.claims import Claim, Record, SlotName
from capta.evaluate.matching import Expected, Gold, Judged, Matcher, distinct, paired
from capta.evaluate.statistics import Counts, retrieval, share
from capta.profiles.schema import Attribution
from capta.text.folding import key


def of_debates(documents: list[Judged], matcher: Matcher) -> dict[str, Any]:
    profile, roles = matcher.profile, matcher.profile.attribution
    assert roles
    annotated = {row.label.property for judged in documents for row in judged.gold.rows}
    evidence = [prop for prop in (roles.grounds, *profile.beside(roles.grounds)) if prop in annotated]
    hypotheses = [prop for prop in profile.beside(roles.stance) if prop in annotated]
    names = Matcher(profile)  # a holder is paired by a short name too, however exact the values must be
    debates = [_Debate(judged, matcher, names, roles) for judged in documents]
    points = [[point for piece in debate.evidence() for point in piece] for debate in debates]
    return {
        "alleged": retrieval([matcher.counts(_alleged(judged), {"": annotated})[""] for judged in documents]),
        "holders": retrieval([debate.counted(len(debate.pairs)) for debate in debates]),
        "verdicts": retrieval([debate.counted(debate.verdicts()) for debate in debates]),
        "hypotheses": {prop: retrieval([debate.among_found(prop) for debate in debates]) for prop in hypotheses},
        "evidence": {prop: retrieval([debate.among_found(prop) for debate in debates]) for prop in evidence},
        "evidence_points": share(list(map(sum, points)), list(map(len, points))),
    }


def _alleged(judged: Judged) -> Judged:
    rows = [row for row in judged.gold.rows if row.label.modality == "alleged"]
    return Judged(Gold(rows), [pair for pair in judged.claims if pair[0].claim.modality == "alleged"], [])


class _Debate:
    def __init__(self, judged: Judged, matcher: Matcher, names: Matcher, roles: Attribution) -> None:
        self.matcher, self.roles = matcher, roles
        live = [record for record in (*(record for record, _ in judged.live), *judged.unjudged) if _is_held(record)]
        self.claims: dict[str, list[Claim]] = defaultdict(list)  # by holder, the surest first
        for record in sorted(live, key=lambda record: -record.standing.confidence):
            self.claims[record.claim.holder.name if record.claim.holder else ""].append(record.claim)
        self.rows: dict[str, list[Expected]] = defaultdict(list)
        for row in judged.gold.rows:
            self.rows[row.label.holder].append(row)
        self.ours = [name for name, claims in self.claims.items() if self._on(roles.stance, claims)]
        self.theirs = [name for name in self.rows if name]
        self.pairs = paired(self.ours, self.theirs, partial(names.is_alike, is_personal=True))

    def counted(self, right: int) -> Counts:
        return Counts(right, len(self.theirs) - right, len(self.ours) - right)

    def verdicts(self) -> int:
        """Counts the holders for whom capta's most confident verdict matches the gold."""
        surest = ((self._on(self.roles.stance, self.claims[name])[0], gold) for name, gold in self.pairs.items())
        return sum(any(self.matcher.has_value(claim, row) for row in self.rows[gold]) for claim, gold in surest)

    def among_found(self, prop: str) -> Counts:
        total: Counter[str] = Counter()
        for holder, gold_holder in self.pairs.items():
            claims = {key(claim.value.name): claim for claim in self._on(prop, self.claims[holder])}.values()
            rows = [row for row in self.rows[gold_holder] if row.label.property == prop]
            wanted = distinct(rows)
            says = partial(
                self._says, {claim.value.name: claim for claim in claims}, {row.label.value: row for row in wanted}
            )
            matches = paired([claim.value.name for claim in claims], [row.label.value for row in wanted], says)
            total.update(found=len(matches), missed=len(wanted) - len(matches))
            optional = [row for row in rows if row.label.optional]
            others = (claim for claim in claims if claim.value.name not in matches)
            total["wrong"] += sum(not any(self.matcher.has_value(claim, row) for row in optional) for claim in others)
        return Counts(**total)

    def _says(self, claims: dict[str, Claim], rows: dict[str, Expected], value: str, gold_value: str) -> bool:
        return self.matcher.has_value(claims[value], rows[gold_value])

    def evidence(self) -> Iterable[list[bool]]:
        """Yields a list for each piece of evidence in the gold, saying which of its details capta got right. Each piece
        is compared with the closest one that capta found for the same holder."""
        pattern = SlotName.of(self.roles.grounds).pattern
        for holder, gold_holder in self.pairs.items():
            ours, theirs = defaultdict(list), defaultdict(list)
            for claim in (claim for claim in self.claims[holder] if claim.pattern == pattern):
                ours[claim.occurrence].append(claim)
            for row in (row for row in self.rows[gold_holder] if row.label.property.startswith(f"{pattern}.")):
                theirs[row.label.event].append(row)
            for rows in theirs.values():
                hits = ([any(self.matcher.has_value(c, row) for c in piece) for row in rows] for piece in ours.values())
                yield max(hits, key=sum, default=[False] * len(rows))

    @staticmethod
    def _on(prop: str, claims: list[Claim]) -> list[Claim]:
        return [claim for claim in claims if claim.property == prop]


def _is_held(record: Record) -> bool:
    return bool(record.claim.holder) and record.claim.modality != "denied" and record.standing.status != "rejected"
