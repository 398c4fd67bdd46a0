"""Sorts the claims of a debate into opinions, and sets aside the readings that are probably wrong."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from capta.dates import find_dates
from capta.profiles import Attribution, Profile
from capta.tables import Row
from capta.text.folding import fold, key

UNREAL = ("denied", "planned")  # what did not happen dates no opinion, and weighs no evidence
_LIKELY = 0.5


def is_weak(row: Row) -> bool:
    """Tells whether a claim is unchecked, and more probably wrong than right."""
    return row["status"] == "pending" and round(float(row["confidence"]), 3) < _LIKELY  # rounded as in the graph


class Evidence(NamedTuple):
    grounds: Row
    qualities: list[Row]
    score: int | None  # where a quality has a number: 1 speaks for the item, and 0 against it


@dataclass(frozen=True)
class Opinion:
    """Holds the claims of one opinion that are to be shown. They are rows of `beliefs_query`."""

    rows: list[Row]
    profile: Profile

    @property
    def roles(self) -> Attribution:
        assert self.profile.attribution
        return self.profile.attribution

    @property
    def holder(self) -> str | None:
        return self.rows[0]["holder"] or None

    def of(self, slot: str | None) -> list[Row]:
        return [row for row in self.rows if row["slot"] == slot]

    def real(self, slot: str | None) -> Row | None:
        """Returns the first claim of a slot that is neither denied nor only planned."""
        return next((row for row in self.of(slot) if row["modality"] not in UNREAL), None)

    @property
    def proposals(self) -> list[Row]:
        """Returns what the holder proposes or denies about the item, such as a maker or a date."""
        return [row for row in self._own if self.profile.slots[row["slot"]].proposition]

    @property
    def details(self) -> list[Row]:
        """Returns the circumstances of the opinion, such as when and where it was given."""
        return [row for row in self._own if not self.profile.slots[row["slot"]].proposition]

    @property
    def _own(self) -> list[Row]:
        evidence = self.profile.pattern_of(self.roles.grounds)
        slots = (slot for slot in self.profile.slots if self.profile.pattern_of(slot) is not evidence)
        return [row for slot in slots if slot != self.roles.stance for row in self.of(slot)]

    @property
    def evidence(self) -> list[Evidence]:
        vocabularies = self.profile.vocabularies.values()
        numbers = {term: number for vocabulary in vocabularies for term, number in vocabulary.numbers.items()}
        found = []
        for grounds in self.of(self.roles.grounds):
            qualities = [
                row for row in self.rows if row["event"] == grounds["event"] and row["slot"] != grounds["slot"]
            ]
            weighed = (row for row in qualities if row["modality"] not in UNREAL and grounds["modality"] not in UNREAL)
            scores = {numbers[row["value"]] for row in weighed if row["value"] in numbers}
            found.append(Evidence(grounds, qualities, scores.pop() if len(scores) == 1 else None))
        return found

    @property
    def year(self) -> int | None:
        when = self.real(self.roles.when)
        dates = (match.date for match in (find_dates(f"in {fold(when['value']).text}") if when else ()))
        return next((date.latest if date.earliest is None else date.earliest for date in dates), None)

    def is_undecided(self, row: Row) -> bool:
        """Tells whether a claim is the verdict of a holder who gives none."""
        is_that_verdict = (row["slot"], row["value"]) == (self.roles.stance, self.roles.undecided)
        return is_that_verdict and row["modality"] != "denied"


class Maker(NamedTuple):
    """Lists the holders who propose one maker, and those who deny that maker, each with the claim that says so."""

    name: str
    qualifier: str | None  # one that names somebody else, such as "workshop"
    proposed: list[tuple[Opinion, Row]]
    denied: list[tuple[Opinion, Row]]


def opinions_in(rows: Iterable[Row], profile: Profile) -> list[Opinion]:
    """Returns the opinions that are to be shown, without their weak readings, in the order of their sources."""
    events: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if profile.pattern_of(row["slot"]).held:
            events[row["within"] or row["event"]].append(row)
    opinions: list[Opinion] = []
    latest: dict[tuple[str | None, str], Opinion] = {}
    for opinion in filter(_stands, (Opinion(_strong(claims, profile), profile) for claims in events.values())):
        voice = opinion.holder, opinion.rows[0]["file"]
        if voice in latest and _continues(opinion, latest[voice]):
            latest[voice].rows.extend(opinion.rows)
        else:
            opinions.append(opinion)
            latest[voice] = opinion
    return opinions


def _strong(rows: list[Row], profile: Profile) -> list[Row]:
    """Leaves out an opinion's weak readings, and the details of any evidence that is itself left out."""
    assert profile.attribution
    grounds = profile.attribution.grounds
    strong = [row for row in rows if not is_weak(row)]
    cited = {row["event"] for row in strong if row["slot"] == grounds}
    evidence = profile.pattern_of(grounds)
    return [row for row in strong if row["event"] in cited or profile.pattern_of(row["slot"]) is not evidence]


def _stands(opinion: Opinion) -> bool:
    """Tells whether enough is left to show that the holder gave an opinion. A sure date or place alone is not."""
    is_accepted = any(row["status"] == "accepted" for row in opinion.rows)
    return bool(is_accepted or opinion.of(opinion.roles.stance) or opinion.proposals)


def _continues(later: Opinion, earlier: Opinion) -> bool:
    """Tells whether a holder's next opinion in a source only adds to the one before, and changes nothing in it."""

    def said(opinion: Opinion, slot: str | None, denied: bool) -> set[tuple[str, str | None]]:
        rows = (row for row in opinion.of(slot) if (row["modality"] == "denied") == denied)
        return {(key(row["value"]), row["qualifier"]) for row in rows}

    def differ(slot: str) -> bool:
        before, after = said(earlier, slot, False), said(later, slot, False)
        is_reversed = before & said(later, slot, True) or after & said(earlier, slot, True)
        return bool(is_reversed or (before and after and before != after))

    if said(earlier, later.roles.part, False) != said(later, later.roles.part, False):
        return False
    single = (row for row in later.details if later.profile.slots[row["slot"]].single)
    return not any(map(differ, {later.roles.stance, *(row["slot"] for row in (*later.proposals, *single))}))


def in_order_of_time(opinions: list[Opinion]) -> tuple[list[Opinion], list[Opinion]]:
    """Returns the dated opinions, and the others. A holder's undated opinion stays beside their dated one before it."""
    latest: dict[str | None, tuple[float, int]] = {}
    places = []
    for number, opinion in enumerate(opinions):
        year = opinion.year
        places.append((latest.get(opinion.holder, (inf, number)) if year is None else (year, number), number))
        if opinion.holder:
            latest[opinion.holder] = places[-1][0]
    places.sort()
    dated = [opinions[number] for (year, _), number in places if year < inf]
    return dated, [opinions[number] for _, number in places[len(dated) :]]


def makers_in(opinions: list[Opinion]) -> list[Maker]:
    """Groups the holders by the maker that they propose or deny. The maker whom most of them propose comes first."""
    makers: dict[tuple[str, str | None], Maker] = {}
    for opinion in opinions:
        for row in opinion.of(opinion.roles.maker):
            qualifier = None if row["qualifier"] in ("attributed", "formerly") else row["qualifier"]
            maker = makers.setdefault((key(row["value"]), qualifier), Maker(row["value"], qualifier, [], []))
            (maker.denied if row["modality"] == "denied" else maker.proposed).append((opinion, row))
    return sorted(makers.values(), key=lambda maker: -len({opinion.holder for opinion, _ in maker.proposed}))
