"""Learns from a project's reviews: a calibration, which slots to accept unseen, and examples for an LLM's prompt."""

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
            reviews = [(profile, list(self.reviews(records[profile.name]))) for profile in profiles]
        return [self._calibrate(profile, records[profile.name], outcomes, examples) for profile, outcomes in reviews]

    def _calibrate(
        self, profile: Profile, records: list[Record], reviews: list[tuple[Record, Outcome | None]], examples: bool
    ) -> Calibrated:
        usable: dict[str, dict[str, Reviewed]] = defaultdict(dict)
        # Of the verdicts on one statement, the worst counts.
        for record, result in sorted(reviews, key=lambda pair: ("right", "doubted", "wrong", None).index(pair[1])):
            if result:
                review = Reviewed(record.claim, result == "right", result == "doubted")
                usable[record.claim.extractor][record.filed.statement] = review
        learnt = [
            learn(list(by_statement.values()), profile)
            for _, by_statement in sorted(usable.items())
            if not all(review.is_doubted for review in by_statement.values())
        ]
        with self.refresher.changing():
            earlier = self.ledger.calibrations.corrections(profile.name)
            corrections = self._corrections(profile.name, earlier) if examples else []
            fitted = REVIEW_CALIBRATIONS.dump_json({fit.extractor: fit.calibration for fit in learnt}).decode()
            self.ledger.calibrations.put(profile.name, fitted, corrections)
            self.refresher.profiles.adopt(load_profile(profile.location))
        with self.refresher.fresh():
            after = {record.claim.id: record for record in self._records()[profile.name]}
        undecided = (record for record in records if not record.standing.verdict)
        routes = ((record.standing.route, after.get(record.claim.id, record).standing.route) for record in undecided)
        plain = [record for record in after.values() if is_plain(record.claim)]
        waiting = (record for record in plain if record.standing.status == "pending")
        unseen = {record.claim.property for record in plain if record.standing.route == "auto"}
        return Calibrated(
            profile=profile.name,
            learnt=learnt,
            left_out=sum(result in (None, "doubted") for _, result in reviews),
            examples=len(corrections),
            are_examples_new=corrections != earlier,
            moved=Counter(pair for pair in routes if pair[0] != pair[1]),
            sure=Counter(record.claim.property for record in waiting if record.standing.confidence >= THRESHOLD),
            unproven={record.claim.property for record in plain} - unseen,
        )

    def forget(self, source: str) -> None:
        """Switches off the automatic acceptance that was learnt from reviews, in each profile where this source was
        reviewed. The source is about to be removed, and without its reviews that acceptance may not be justified."""
        calibrations = self.ledger.calibrations
        for name in {decision.profile for decision in self.ledger.decisions.of_source(source) if decision.profile}:
            fitted = REVIEW_CALIBRATIONS.validate_json(calibrations.fitted(name))
            if any(fit.safe for fit in fitted.values()):
                unsure = {extractor: fit.model_copy(update={"safe": {}}) for extractor, fit in fitted.items()}
                calibrations.put(name, REVIEW_CALIBRATIONS.dump_json(unsure).decode(), calibrations.corrections(name))
                self.ledger.sources.use_profile(name, self.ledger.sources.profiles()[name][0], "")
                log.info("Run `capta calibrate` again: until then, this project's reviews accept nothing unseen.")

    def _records(self) -> dict[str, list[Record]]:
        by_profile: dict[str, list[Record]] = defaultdict(list)
        for record in self.ledger.records.as_read():
            by_profile[record.profile].append(record)
        return by_profile

    def reviews(self, records: list[Record]) -> Iterator[tuple[Record, Outcome | None]]:
        for record, verdicts in self.verdicts(records):
            slots = self.refresher.profiles[record.profile].slots
            if not record.claim.fault and record.claim.property in slots:
                yield record, outcome(record.claim, verdicts)

    def verdicts(self, records: list[Record]) -> Iterator[tuple[Record, list[Decision]]]:
        decided = [record for record in records if record.standing.verdict]
        on: dict[str | None, list[Decision]] = defaultdict(list)
        for decision in self.ledger.decisions.on_statements({record.filed.statement for record in decided}):
            on[decision.statement] += [decision] if decision.action in VERDICTS else []
        for record in decided:
            statement = record.filed.statement
            # A cell that was accepted with its column has no verdict of its own to learn from.
            if own := [verdict for verdict in on[statement] if is_on(verdict, record.claim, statement)]:
                yield record, own

    def examples(self, profile: str) -> dict[str, list[Example]]:
        """Returns the reviewers' corrections to show an LLM, by source. Undone or withheld corrections are left out."""
        by_source: dict[str, list[Example]] = defaultdict(list)
        if pinned := self.ledger.calibrations.corrections(profile):
            with self.refresher.fresh():
                for decision in self.ledger.decisions.by_id(pinned):
                    by_source[decision.source] += filter(None, [self._example(decision)])
        return by_source

    def _corrections(self, profile: str, earlier: list[int]) -> list[int]:
        """Picks the ids of reviewers' corrections to show in an LLM's prompt, at most one for each slot. The `earlier`
        picks are preferred, because a changed prompt has to be measured again."""
        written = [d for d in self.ledger.decisions.in_force() if d.action == "add" and d.profile == profile]
        chosen: dict[str, Decision] = {}
        for decision in sorted(written, key=lambda decision: decision.id not in earlier):
            quotes = (other.claim.quote for other in chosen.values() if other.claim)
            is_new = (claim := decision.claim) and claim.property not in chosen and claim.quote not in quotes
            if claim and is_new and not decision.detail and len(chosen) < EXAMPLES and self._example(decision):
                chosen[claim.property] = decision
        return sorted(decision.id for decision in chosen.values())

    def _example(self, decision: Decision) -> Example | None:
        """Turns a correction into an example for an LLM: a quote with its accepted claims. Returns None if withheld."""
        records = self.ledger.records
        upheld = (rec for rec in records.of_statement(decision.statement or "") if rec.standing.status == "accepted")
        claim = next((record.claim for record in upheld if is_on(decision, record.claim, record.filed.statement)), None)
        if not claim or self.refresher.access.is_marked(decision.source):
            return None
        beside = [record for record in records.of_passage(claim) if record.claim.span.overlaps(claim.span)]
        if any(record.standing.queue == "curator" for record in beside) or self.refresher.access.on_claim(claim):
            return None
        inside = [record for record in beside if claim.span.covers(record.claim.span)]
        accepted = [record.claim for record in inside if record.standing.status == "accepted"]
        if any(other.qualifier for other in accepted):  # an example would show "follower of Rubens" as Rubens
            return None
        return example_of(claim.quote, claim.subject.name, accepted)
