"""Derives the standings from the ledger's claims and decisions."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from capta.claims import ACCEPTING, Claim, Decision, Record, Standing
from capta.derive.access import PUBLIC, Access
from capta.derive.compatibility import Voice
from capta.derive.independence import Provenance
from capta.derive.profiles_in_use import Profiles
from capta.derive.rulings import SENSITIVE, is_on, ruling_on
from capta.derive.standings import Case, disputes, standing, standings, unrepeated
from capta.derive.upheld import rejoined, relocated
from capta.ledger import Ledger, Stage, Stored
from capta.profiles.calibration import UNDERSTOOD
from capta.resolve import filed
from capta.text.folding import key


class Judge:
    def __init__(self, ledger: Ledger, profiles: Profiles, access: Access) -> None:
        self.ledger, self.profiles, self.access = ledger, profiles, access

    def cases(self, stored: list[Stored], entities: Mapping[str, str] = {}) -> list[Case]:
        """Adds people's decisions to each claim. `entities` gives the entity of each subject's mention."""
        decisions: dict[str | None, list[Decision]] = defaultdict(list)
        for record in self.ledger.decisions.on_statements({decision.filed.statement for decision in stored}):
            decisions[record.statement].append(record)
        cells = (record.filed.statement for record in stored if UNDERSTOOD in record.claim.signals)
        confirmations = self.ledger.decisions.confirmations(cells)
        marks, has_withheld = cache(self.ledger.decisions.marks), cache(self.ledger.secrets.has_withheld)

        def case_of(record: Stored) -> Case:
            claim, statement = record.claim, record.filed.statement
            ruling, topic = ruling_on(claim, statement, [*decisions[statement], *marks(claim.source)]), None
            ruling.confirmation = confirmations.get((statement, claim.quote))
            for piece in self.access.on_claim(claim) if has_withheld(claim.source) else []:
                if piece.ground == "restricted":
                    ruling.restricted = True
                elif piece.ground == "sensitive":
                    ruling.flags[SENSITIVE] = max(piece.decision, ruling.flags.get(SENSITIVE, 0))
                else:
                    topic = piece.reason
            origin = Provenance(record.passage, record.language, record.document, record.metadata)
            entity = entities.get(record.filed.subject, "")
            return Case(claim, entity, origin, bool(record.retired), record.value_id, ruling, topic=topic)

        return list(map(case_of, stored))

    def judge(self, keys: list[str]) -> None:
        """Derives and stores the standings of all claims on some entities. A key is an entity, or any mention of it."""
        subjects: dict[str, list[str]] = {}
        for wanted in keys:
            member = self.ledger.mentions.get(wanted)
            entity = member.entity if member else wanted
            if entity not in subjects:
                subjects[entity] = self.ledger.mentions.subjects(entity)
            subjects[entity] += [] if member else [wanted]
        entities = {subject: entity for entity, mentions in subjects.items() for subject in mentions}
        self.ledger.backlog.take(Stage.ENTITY, entities)
        stored = self.ledger.records.about(list(entities))
        groups: dict[tuple[str, str], list[Case]] = defaultdict(list)
        for record, case in zip(stored, self.cases(stored, entities), strict=True):
            groups[case.entity, record.profile].append(case)
        judged: dict[str, Standing] = {}
        for (entity, profile), cases in groups.items():
            judged |= standings(cases, self.profiles.namers[profile], self._imported(subjects[entity]))
        self.ledger.records.put_standings(judged, PUBLIC.sees)

    def opposing(self, record: Record) -> tuple[list[str], list[str]]:
        """Returns the ids of the claims and triples on each side of a claim's conflict, its own side first."""
        subjects, namers = self.ledger.mentions.subjects(record.subject_id), self.profiles.namers[record.profile]
        stored = [other for other in self.ledger.records.about(subjects) if other.profile == record.profile]
        cases = unrepeated(self.cases(stored, dict.fromkeys(subjects, record.subject_id)), namers.profile)
        alone = {case.claim.id: standing(case, namers.profile) for case in cases}
        dispute = disputes(cases, alone, namers, self._imported(subjects))[record.subject_id, record.claim.property]
        ours, theirs = dispute.opposing(record.claim.id)
        return [voice.claim.id for voice in ours], [voice.claim.id for voice in theirs]

    def _imported(self, subjects: list[str]) -> list[Voice]:
        return [Voice(fact.claim, fact.value_id) for fact in self.ledger.graphs.facts(subjects)]

    def recall(self, source: str) -> None:
        self.ledger.backlog.add(Stage.STATEMENT, self.ledger.decisions.statements(source))

    def uphold(self, statement: str) -> None:
        """Recreates the accepted claims that the current reading lacks, where their quote is still in the text.
        `statement` is the hash of what those claims state."""
        claims = [claim for claim in self._read(statement) if not claim.needs_correcting]
        upheld = []
        for decision in self.ledger.decisions.on_statements([statement]):
            is_wanting = decision.action in ACCEPTING and not any(is_on(decision, c, statement) for c in claims)
            if is_wanting and decision.profile and (claim := self._upheld(decision, decision.profile)):
                claims.append(claim)
                upheld.append((claim, filed(claim, [], self.profiles[decision.profile])._replace(statement=statement)))
        self.ledger.records.replace_derived(statement, upheld)

    def _upheld(self, decision: Decision, profile: str) -> Claim | None:
        sources, old = self.ledger.sources, decision.claim
        assert old
        claim = relocated(decision, sources.excerpts(decision.source, profile, old.quote))
        if not claim or claim.reading == old.reading:
            return claim
        # Under a corrected title or heading, "the temple" is another, though the old name may stand elsewhere.
        if _is_named_by_heading(old) and not _is_named_by_heading(claim):
            return None
        if sources.has_words(old.reading, old.subject.name) and not sources.has_words(claim.reading, old.subject.name):
            return None
        return rejoined(claim, self._read(*decision.mates), self._read(*filter(None, [decision.opinion])))

    def _read(self, *statements: str) -> list[Claim]:
        """Returns the current claims, found by an engine, whose content hashes to one of `statements`."""
        records = self.ledger.records.stating(*statements)
        return [record.claim for record in records if not (record.retired or record.claim.decision)]


def _is_named_by_heading(claim: Claim) -> bool:
    return any(key(heading.partition("(")[0]) == key(claim.subject.name) for heading in claim.place.section)
