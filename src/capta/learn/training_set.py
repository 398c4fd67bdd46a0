"""Reviews as a set to fine-tune a model on: chats, in the form that OpenAI and most trainers take."""

import json
from collections import defaultdict
from collections.abc import Iterator

from capta.claims import Record, digest
from capta.derive import SETTLED, Refresher
from capta.errors import NotFound
from capta.explore import UserContext, given_for
from capta.extract import Prompter
from capta.learn.calibration import Calibrator
from capta.profiles import Profile, load_profile, sentence
from capta.publish import DEFAULT_PROFILE, row_of
from capta.tables import Row

_JUDGE = 'The user\'s message is JSON. Does its "text" say its "claim"? Reply in JSON, with "says" true or false.'
_SAYS = {"accept": True, "add": True, "coexist": True, "reject": False, "supersede": False}


class Training:
    def __init__(self, refresher: Refresher) -> None:
        self.refresher, self.ledger = refresher, refresher.ledger

    def approve(self, connections: list[Row], text: str) -> Row:
        """The first of the connections that `explore` gave, with this explanation."""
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
                sorted({*(one.claim.source for one in records), *(graph.source for graph in graphs)}),
                {
                    "given": given_for(connections[0], ("", ""), UserContext()),
                    "explanation": row["explanation"],
                    "statements": sorted({one.filed.statement for one in records}),
                },
            )
        return row

    def _naming(self, records: list[Record], text: str) -> list[Record]:
        """A claim for each name in the text that an entity has only from other claims than these."""
        known = {name for one in records for _, name in _named(one)}
        entities = {entity for one in records for entity, _ in _named(one)}
        mentions = (member.id for entity in entities for member in self.ledger.mentions.of_entity(entity))
        others = (one for mention in mentions for one in self.ledger.records.of_mention(mention))
        found = {
            name: one
            for one in others
            if one.standing.is_live
            for entity, name in _named(one)
            if entity in entities and name not in known and name in text
        }
        return list(found.values())

    def chats(self) -> list[Row]:
        """Nothing of a source with restricted words, and nothing that is a curator's to decide."""
        with self.refresher.fresh():
            records = self.ledger.records.all("accepted", "pending", "rejected", "superseded")
            closed = set(filter(self.refresher.access.is_marked, {one.claim.source for one in records}))
            passages: dict[tuple[str, int], list[Record]] = defaultdict(list)
            for one in (one for one in records if one.claim.source not in closed):
                passages[one.claim.reading, one.claim.passage].append(one)
            shown = [own for own in passages.values() if self._is_public(own)]
            free = [one for own in shown for one in own if one.claim.property in self._profile(one).slots]
            chats = [*self._readings(shown), *self._verdicts(free), *self._explanations(free)]
        return list({json.dumps(chat): chat for chat in chats}.values())

    def _is_public(self, records: list[Record]) -> bool:
        """Says whether the passage of these claims is. A curator who accepts a claim releases only its quote."""
        claim = records[0].claim
        [leaf] = self.ledger.source_queries.passages(claim.reading, claim.passage, claim.passage)
        is_a_curators = any(record.standing.queue == "curator" for record in records)
        return not (is_a_curators or self.refresher.access.hidden(claim.source, [leaf.excerpt]))

    def _profile(self, record: Record) -> Profile:
        return self.refresher.profiles[record.profile]

    def _readings(self, passages: list[list[Record]]) -> Iterator[Row]:
        """Of the passages in which a person has decided something, and nothing waits."""
        prompters = {
            one.name: Prompter(one, "facts") for one in self.refresher.profiles.in_use() if not one.attribution
        }
        for own in passages:
            first, statuses = own[0].claim, {one.standing.status for one in own if one.standing.verdict}
            is_done = statuses - {"superseded"} and all(one.standing.status != "pending" for one in own)
            if is_done and own[0].profile in prompters:
                [leaf] = self.ledger.source_queries.passages(first.reading, first.passage, first.passage)
                accepted = [one.claim for one in own if one.standing.status == "accepted"]
                if not leaf.excerpt.passage.cells:
                    yield _chat(*prompters[own[0].profile].taught(leaf.excerpt.passage, accepted))

    def _verdicts(self, records: list[Record]) -> Iterator[Row]:
        for record, (*_, last) in Calibrator(self.refresher).verdicts([one for one in records if one.claim.quote]):
            # A claim that lost to its rival may well be what its source says.
            if (says := _SAYS.get(last.action)) or (says is not None and last.detail != SETTLED):
                claim = sentence([row_of(record, "")], self._profile(record))
                given = {"about": record.claim.topic or "", "text": record.claim.quote, "claim": claim}
                yield _chat(_JUDGE, _json(given), _json({"says": says}))

    def _explanations(self, records: list[Record]) -> Iterator[Row]:
        """While all the claims that they rest on stand."""
        standing = {one.filed.statement for one in records if one.standing.is_live}
        [profile, *_] = self.refresher.profiles.in_use() or [load_profile(DEFAULT_PROFILE)]
        for one in self.ledger.explanations.all():
            if standing.issuperset(one["statements"]):
                yield _chat(profile.prompts.explain, _json(one["given"]), _json({"explanation": one["explanation"]}))


def _named(record: Record) -> Iterator[tuple[str, str]]:
    claim, ids = record.claim, (record.subject_id, record.value_id, record.holder_id)
    for entity, mention in zip(ids, (claim.subject, claim.value, claim.holder), strict=True):
        yield from [(entity, mention.fullest or mention.name)] if entity and mention else []


def _chat(*turns: str) -> Row:
    roles = ("system", "user", "assistant")
    return {"messages": [{"role": role, "content": turn} for role, turn in zip(roles, turns, strict=True)]}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)
