"""Turns reviews into a set of chats to fine-tune a model on, in the form that OpenAI and most trainers take."""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from capta.claims import Record, digest
from capta.derive import SETTLED, Refresher
from capta.errors import NotFound
from capta.explore import UserContext, given_for
from capta.extract import Prompter
from capta.learn.calibration import Calibrator
from capta.profiles import Profile, load_profile, sentence
from capta.profiles.calibration import COPIED
from capta.publish import DEFAULT_PROFILE, row_of
from capta.tables import Row

_JUDGE = 'The user\'s message is JSON. Does its "text" say its "claim"? Reply in JSON, with "says" true or false.'
_SAYS = {"accept": True, "add": True, "coexist": True, "reject": False, "supersede": False}


class Training:
    def __init__(self, refresher: Refresher) -> None:
        self.refresher, self.ledger = refresher, refresher.ledger

    def approve(self, connections: list[Row], text: str) -> Row:
        """Stores `text` as a fine-tuning example of how to explain the link between two entities. The link is the first
        of `connections`, the rows from `Project.explore`. Returns that row with `text` as its explanation."""
        if not connections:
            raise NotFound("Nothing connects these two.")
        row: Row = connections[0] | {"explanation": " ".join(text.split()) or connections[0]["explanation"]}
        hops = [*row["also"], *(hop for path in (row["path"], *row["other_paths"]) for hop in path)]
        with self.refresher.changing():
            records = self.ledger.records.by_id(*(hop["claim"] for hop in hops if hop["claim"]))
            graphs = self.ledger.graphs.all() if not all(hop["claim"] for hop in hops) else []
            records += self._naming(records, f"{connections[0]['explanation']} {row['explanation']}")
            self.ledger.explanations.approve(
                digest(row["entity"], row["other"]),
                sorted({*(record.claim.source for record in records), *(graph.source for graph in graphs)}),
                {
                    "given": given_for(connections[0], ("", ""), UserContext()),
                    "explanation": row["explanation"],
                    "statements": sorted({record.filed.statement for record in records}),
                },
            )
        return row

    def _naming(self, records: list[Record], text: str) -> list[Record]:
        """Finds claims to support the other names that `text` uses for the entities in `records`."""
        known = {name for record in records for _, name in _named(record)}
        entities = {entity for record in records for entity, _ in _named(record)}
        mentions = (member.id for entity in entities for member in self.ledger.mentions.of_entity(entity))
        others = (record for mention in mentions for record in self.ledger.records.of_mention(mention))
        by_name = {
            name: record
            for record in others
            if record.standing.is_live
            for entity, name in _named(record)
            if entity in entities and name not in known and name in text
        }
        return list(by_name.values())

    def chats(self) -> list[Row]:
        """Returns the example chats to fine-tune an LLM on. It leaves out passages that only curators may see, and
        every source in which a person has withheld any words."""
        with self.refresher.fresh():
            records = self.ledger.records.all("accepted", "pending", "rejected", "superseded")
            closed = set(filter(self.refresher.access.is_marked, {record.claim.source for record in records}))
            passages: dict[tuple[str, int], list[Record]] = defaultdict(list)
            for record in (record for record in records if record.claim.source not in closed):
                passages[record.claim.reading, record.claim.passage].append(record)
            shown = [passage for passage in passages.values() if self._is_public(passage)]
            free = [record for record in chain(*shown) if record.claim.property in self._profile(record).slots]
            chats = [*self._readings(shown), *self._verdicts(free), *self._explanations(free)]
        return list({json.dumps(chat): chat for chat in chats}.values())

    def _is_public(self, records: list[Record]) -> bool:
        """Tells whether anyone may see the whole passage that these claims come from, and not just their quotes."""
        claim = records[0].claim
        [stored] = self.ledger.source_queries.passages(claim.reading, claim.passage, claim.passage)
        is_a_curators = any(record.standing.queue == "curator" for record in records)
        return not (is_a_curators or self.refresher.access.hidden(claim.source, [stored.excerpt]))

    def _profile(self, record: Record) -> Profile:
        return self.refresher.profiles[record.profile]

    def _readings(self, passages: list[list[Record]]) -> Iterator[Row]:
        """Yields a fine-tuning example for each fully reviewed passage: a prompt, answered by the accepted claims."""
        profiles = self.refresher.profiles.in_use()
        prompters = {profile.name: Prompter(profile, "facts") for profile in profiles if not profile.attribution}
        for records in passages:
            first = records[0].claim
            statuses = {record.standing.status for record in records if record.standing.verdict}
            is_done = statuses - {"superseded"} and all(record.standing.status != "pending" for record in records)
            if is_done and records[0].profile in prompters:
                [stored] = self.ledger.source_queries.passages(first.reading, first.passage, first.passage)
                accepted = [record.claim for record in records if record.standing.status == "accepted"]
                # Cells are not read by an LLM, and its reply has no place for a qualifier.
                if not any(COPIED in record.claim.signals or record.claim.qualifier for record in records):
                    yield _chat(*prompters[records[0].profile].training_example(stored.excerpt.passage, accepted))

    def _verdicts(self, records: list[Record]) -> Iterator[Row]:
        quoted = [record for record in records if record.claim.quote]
        for record, (*_, last) in Calibrator(self.refresher).verdicts(quoted):
            # A claim that lost to its rival may well be what its source says.
            if (says := _SAYS.get(last.action)) or (says is not None and last.detail != SETTLED):
                claim = sentence([row_of(record, "")], self._profile(record))
                given = {"about": record.claim.topic or "", "text": record.claim.quote, "claim": claim}
                yield _chat(_JUDGE, _json(given), _json({"says": says}))

    def _explanations(self, records: list[Record]) -> Iterator[Row]:
        """Yields a fine-tuning example for each approved explanation of how two entities are connected. It skips those
        that rest on a claim that is no longer accepted or pending."""
        standing = {record.filed.statement for record in records if record.standing.is_live}
        [profile, *_] = self.refresher.profiles.in_use() or [load_profile(DEFAULT_PROFILE)]
        for row in self.ledger.explanations.all():
            if standing.issuperset(row["statements"]):
                yield _chat(profile.prompts.explain, _json(row["given"]), _json({"explanation": row["explanation"]}))


def _named(record: Record) -> Iterator[tuple[str, str]]:
    claim, ids = record.claim, (record.subject_id, record.value_id, record.holder_id)
    for entity, mention in zip(ids, (claim.subject, claim.value, claim.holder), strict=True):
        yield from [(entity, mention.fullest or mention.name)] if entity and mention else []


def _chat(*turns: str) -> Row:
    roles = ("system", "user", "assistant")
    return {"messages": [{"role": role, "content": turn} for role, turn in zip(roles, turns, strict=True)]}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)
