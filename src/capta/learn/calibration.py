"""What a project learns from its reviews: confidence, what is safe to accept, and examples for an LLM."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from capta.claims import Decision, Record
from capta.derive import VERDICTS, Refresher, is_on
from capta.extract import example_of
from capta.learn.fitting import Learnt, Outcome, Reviewed, learn, outcome
from capta.learn.safety import THRESHOLD
from capta.profiles import Profile, load_profile
from capta.profiles.calibration import REVIEW_CALIBRATIONS, is_plain
from capta.profiles.schema import Example

EXAMPLES = 5
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Calibrated:
    """Of one profile."""

    profile: str
    learnt: list[Learnt]
    left_out: int  # verdicts that would bias the fit
    examples: int
    are_examples_new: bool
    moved: Counter[tuple[str, str]]  # claims, by the route that they had and the one that they have
    sure: Counter[str]  # by slot: the waiting claims whose review would count towards safety
    unproven: set[str]  # the slots that have claims, and none accepted unseen


class Calibrator:
    def __init__(self, refresher: Refresher) -> None:
        self.refresher, self.ledger = refresher, refresher.ledger

    def calibrate(self, examples: bool) -> list[Calibrated]:
        with self.refresher.fresh():
            records, profiles = self._records(), self.refresher.profiles.in_use()
            reviews = {one.name: list(self.reviews(records[one.name])) for one in profiles}
        return [self._calibrate(one, records[one.name], reviews[one.name], examples) for one in profiles]

    def _calibrate(
        self, profile: Profile, records: list[Record], reviews: list[tuple[Record, Outcome | None]], examples: bool
    ) -> Calibrated:
        usable: dict[str, dict[str, Reviewed]] = defaultdict(dict)
        # Of the verdicts on one statement, the worst counts.
        for record, said in sorted(reviews, key=lambda review: ("right", "doubted", "wrong", None).index(review[1])):
            if said:
                review = Reviewed(record.claim, said == "right", said == "doubted")
                usable[record.claim.extractor][record.filed.statement] = review
        learnt = [
            learn(list(own.values()), profile)
            for _, own in sorted(usable.items())
            if not all(one.is_doubted for one in own.values())
        ]
        with self.refresher.changing():
            earlier = self.ledger.calibrations.corrections(profile.name)
            corrections = self._corrections(profile.name, earlier) if examples else []
            fitted = REVIEW_CALIBRATIONS.dump_json({one.extractor: one.calibration for one in learnt}).decode()
            self.ledger.calibrations.put(profile.name, fitted, corrections)
            self.refresher.profiles.adopt(load_profile(profile.location))
        with self.refresher.fresh():
            after = {one.claim.id: one for one in self._records()[profile.name]}
        undecided = (one for one in records if not one.standing.verdict)
        routes = ((one.standing.route, after.get(one.claim.id, one).standing.route) for one in undecided)
        plain = [one for one in after.values() if is_plain(one.claim)]
        waiting = (one for one in plain if one.standing.status == "pending")
        unseen = {one.claim.property for one in plain if one.standing.route == "auto"}
        return Calibrated(
            profile=profile.name,
            learnt=learnt,
            left_out=sum(said in (None, "doubted") for _, said in reviews),
            examples=len(corrections),
            are_examples_new=corrections != earlier,
            moved=Counter(pair for pair in routes if pair[0] != pair[1]),
            sure=Counter(one.claim.property for one in waiting if one.standing.confidence >= THRESHOLD),
            unproven={one.claim.property for one in plain} - unseen,
        )

    def forget(self, source: str) -> None:
        """What its reviews helped to show safe must be shown again without them."""
        calibrations = self.ledger.calibrations
        for name in {one.profile for one in self.ledger.decisions.of_source(source) if one.profile}:
            fitted = REVIEW_CALIBRATIONS.validate_json(calibrations.fitted(name))
            if any(one.safe for one in fitted.values()):
                unsure = {extractor: one.model_copy(update={"safe": {}}) for extractor, one in fitted.items()}
                calibrations.put(name, REVIEW_CALIBRATIONS.dump_json(unsure).decode(), calibrations.corrections(name))
                self.ledger.sources.use_profile(name, self.ledger.sources.profiles()[name][0], "")
                log.info("Run `capta calibrate` again: until then, this project's reviews accept nothing unseen.")

    def _records(self) -> dict[str, list[Record]]:
        found: dict[str, list[Record]] = defaultdict(list)
        for record in self.ledger.records.as_read():
            found[record.profile].append(record)
        return found

    def reviews(self, records: list[Record]) -> Iterator[tuple[Record, Outcome | None]]:
        for record, verdicts in self.verdicts(records):
            slots = self.refresher.profiles[record.profile].slots
            if not record.claim.fault and record.claim.property in slots:
                yield record, outcome(record.claim, verdicts)

    def verdicts(self, records: list[Record]) -> Iterator[tuple[Record, list[Decision]]]:
        """Of each claim that has any."""
        decided = [one for one in records if one.standing.verdict]
        on: dict[str | None, list[Decision]] = defaultdict(list)
        for decision in self.ledger.decisions.on_statements({one.filed.statement for one in decided}):
            on[decision.statement] += [decision] if decision.action in VERDICTS else []
        for one in decided:
            yield one, [own for own in on[one.filed.statement] if is_on(own, one.claim, one.filed.statement)]

    def examples(self, profile: str) -> dict[str, list[Example]]:
        """By source. One that has since been undone, restricted or removed is left out."""
        found: dict[str, list[Example]] = defaultdict(list)
        if pinned := self.ledger.calibrations.corrections(profile):
            with self.refresher.fresh():
                for decision in self.ledger.decisions.by_id(pinned):
                    found[decision.source] += filter(None, [self._example(decision)])
        return found

    def _corrections(self, profile: str, earlier: list[int]) -> list[int]:
        """One for a slot. Those that were chosen stay: another prompt would have to be measured anew."""
        written = [one for one in self.ledger.decisions.in_force() if one.action == "add" and one.profile == profile]
        chosen: dict[str, Decision] = {}
        for one in sorted(written, key=lambda one: one.id not in earlier):
            quotes = (other.claim.quote for other in chosen.values() if other.claim)
            is_new = one.claim and one.claim.property not in chosen and one.claim.quote not in quotes
            if one.claim and is_new and not one.detail and len(chosen) < EXAMPLES and self._example(one):
                chosen[one.claim.property] = one
        return sorted(one.id for one in chosen.values())

    def _example(self, decision: Decision) -> Example | None:
        """The corrected words, with all that is accepted of them."""
        records = self.ledger.records
        own = (one for one in records.of_statement(decision.statement or "") if one.standing.status == "accepted")
        claim = next((one.claim for one in own if is_on(decision, one.claim, one.filed.statement)), None)
        if not claim or self.refresher.access.is_marked(decision.source):
            return None
        beside = [one for one in records.of_passage(claim) if one.claim.span.overlaps(claim.span)]
        if any(one.standing.queue == "curator" for one in beside) or self.refresher.access.on_claim(claim):
            return None
        accepted = [
            one.claim for one in beside if one.standing.status == "accepted" and claim.span.covers(one.claim.span)
        ]
        return example_of(claim.quote, claim.subject.name, accepted)
