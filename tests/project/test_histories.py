"""Seeded random histories. Whatever happens, no decision is overwritten, and order changes nothing."""

import os
import random
import signal
import sqlite3
import traceback
from contextlib import closing
from itertools import count

import pytest

from capta import Project, UsageError
from tests.scripted import at, built, scripted, unsure
from tests.support import succeeded

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="a kill is made in a forked process"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
NAMES = ["Golden Gate", "Golden Gateway", "Kṛṣṇa Mandira", "Krishna Temple"]
PLACES = ["Patan", "Patan", "Pāṭana", "Svatha Square", "Bhaktapur"]
GRAPH = '<urn:gate> a <urn:Building> ; <http://schema.org/name> "Golden Gate" ; <http://schema.org/location> "Patan" .'
DERIVED = ("standings", "pairs", "keys", "descriptions", "mentions", "nodes", "backlog")
STATUS = {"accept": "accepted", "reject": "rejected", "escalate": "pending"}


class World:
    def __init__(self, folder, engine, seed):
        self.folder, self.engine, self.random = folder, engine, random.Random(seed)
        self.texts, self.acts = {}, {}
        (folder / "graph.ttl").write_text(GRAPH, encoding="utf-8")

    def open(self, name="project"):
        project = Project(self.folder / name)
        project.engine = self.engine
        return project

    def write(self, number):
        choice = self.random.choice
        agent = choice(["Pratāpa Malla", "Pratap Malla", "Amar Thapa"])
        restored = f"It was restored in 1670 by {agent}."
        claims = [at(choice(PLACES)), built(choice(["1637", "1637", "NS 757", "1723"])), at(choice(PLACES))]
        claims += [(restored, "restoration.agent", agent), (restored, "restoration.date", "1670")]
        claims = [choice([one, unsure(one)]) for one in dict.fromkeys(claims) if self.random.random() < 0.75]
        path = self.folder / f"{number}.txt"
        self.texts[path] = self.texts[path][0] if path in self.texts else choice(NAMES), claims
        sentences = dict.fromkeys(one[0] for one in claims)
        path.write_text("\n\n".join([self.texts[path][0], *sentences, f"File {number}."]), encoding="utf-8")
        return path

    def ingest(self, project, path, engine="first"):
        subject, claims = self.texts[path]
        with scripted(subject, claims if engine == "first" else claims[1:], engine):
            succeeded(project.ingest(path))

    def killed(self, work, name="project"):
        """Does the work in another process, which is killed at some statement. Gives whether it got that far."""
        last, statements = self.random.randrange(1, 600), count()
        if not (child := os.fork()):
            try:
                project = self.open(name)
                project._ledger.database._connection.set_trace_callback(
                    lambda _: next(statements) == last and os.kill(os.getpid(), signal.SIGKILL)
                )
                work(project)
                os._exit(0)
            finally:
                traceback.print_exc()
                os._exit(1)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, -signal.SIGKILL), "the work failed before it could be killed"
        return code != 0

    def step(self):
        action = self.random.choice(
            ["ingest"] * 4 + ["decide"] * 4 + ["merge", "distinct", "split", "undo", "undo", "remove", "import", "kill"]
        )
        if action in ("ingest", "kill"):
            path, engine = self.write(self.random.randrange(5)), self.random.choice(["first", "first", "second"])
            if action == "kill":
                self.killed(lambda project: self.ingest(project, path, engine))
        with self.open() as project:
            if action in ("ingest", "kill"):
                self.ingest(project, path, engine)
            elif action == "import":
                succeeded(project.import_graphs(self.folder / "graph.ttl"))
            elif action == "remove":
                if sources := project.status().sources:
                    project.remove(gone := self.random.choice(sources).document)
                    self.acts = {act: own for act, own in self.acts.items() if gone not in own[1]}
            elif action == "undo":
                if self.acts:
                    del self.acts[project.review().undo(self.random.choice(list(self.acts)))]
            elif action == "decide":
                self.decide(project)
            else:
                self.identify(project, action)

    def decide(self, project):
        if not (claims := current(project)):
            return
        review, claim, verdict = project.review(), self.random.choice(claims), self.random.choice(list(STATUS))
        is_live = claim["status"] in ("accepted", "pending")
        if verdict == "escalate" and (not is_live or claim["route"] == "curator"):
            with pytest.raises(UsageError, match="no higher" if is_live else "revive"):
                review.decide(verdict, claim["id"])
        else:
            self.acts[review.decide(verdict, claim["id"])] = verdict, [claim["document"]], said(claim)

    def identify(self, project, action):
        """Merges two mentions, tells them apart, or splits one off. Only what makes no sense may be refused."""
        things = [entity for entity in project.entities(curator=True) if entity["kind"] == "Thing"]
        if not (mentions := [(entity, mention) for entity in things for mention in entity["mentions"]]):
            return
        picks = [self.random.choice(mentions) for _ in range(1 if action == "split" else 2)]
        entities, chosen = zip(*picks, strict=True)
        act, ids = getattr(project.review(), action), [mention["short_id"] for mention in chosen]
        if len(entities[0]["mentions"]) == 1 if action == "split" else entities[0] is entities[1]:
            with pytest.raises(UsageError, match="merged with nothing" if action == "split" else "one entity"):
                act(*ids)
        else:
            self.acts[act(*ids)] = action, [mention["document"] for mention in chosen], ids

    def check_decisions(self, project):
        """No run overwrites a human decision (rule 5 in docs/how-it-works.md)."""
        rows = {said(row): row for row in current(project)}
        verdicts = {what: verdict for verdict, _, what in self.acts.values() if verdict in STATUS}
        for what, verdict in verdicts.items():
            if verdict == "accept" and what[1] in project.text(what[0]).text:
                assert what in rows
            # Words that go to the curator in another source take an accepted claim along.
            if what in rows and "since become a curator's" not in rows[what]["reason"]:
                assert rows[what]["status"] == STATUS[verdict]
        entity = {one["short_id"]: own["id"] for own in project.entities(curator=True) for one in own["mentions"]}
        acts = [(action, ids) for action, _, ids in self.acts.values() if action not in STATUS]
        merges = [one for one in project.review().history() if one["action"] == "merge" and not one["undone"]]
        for number, (action, ids) in enumerate(acts):
            together = list(entity.values()).count(entity.get(ids[0])) if action == "split" else None
            if not set(ids) <= entity.keys():
                continue
            if action == "merge" and not any(later == "split" and own[0] in ids for later, own in acts[number:]):
                assert entity[ids[0]] == entity[ids[1]]
            elif action != "merge" and not merges:
                assert together == 1 if action == "split" else entity[ids[0]] != entity[ids[1]]

    def check_rebuilt(self, project, number):
        """All that is derived is thrown away, and made again from the ledger."""
        project.backup(self.folder / "backup.zip")
        Project.restore(self.folder / "backup.zip", self.folder / f"rebuilt{number}").close()
        with closing(sqlite3.connect(self.folder / f"rebuilt{number}" / "ledger.sqlite")) as db, db:
            db.executescript("DELETE FROM facts; DELETE FROM claims WHERE decision IS NOT NULL;")
            db.executescript("".join(f"DELETE FROM {table};" for table in DERIVED) + "UPDATE profiles SET edition = ''")
        with self.open(f"rebuilt{number}") as rebuilt:
            assert everything(rebuilt) == everything(project)


def current(project):
    return [row for row in project.claims() if "has changed" not in row["reason"]]


def said(row):
    return row["document"], row["quote"], row["property"]


def everything(project):
    graph = project.export("ntriples", pending=True, curator=True).data
    return (
        project.claims(),
        project.entities(curator=True),
        project.review().duplicates(),
        project.status().claims,
        graph,
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAPTA_SEEDS", "5"))))
def test_no_run_overwrites_a_decision_and_the_ledger_rebuilds_the_graph(tmp_path, engine, seed):
    world = World(tmp_path, engine, seed)
    for number in range(1, 37):
        world.step()
        with world.open() as project:
            world.check_decisions(project)
            if number % 12 == 0:
                world.check_rebuilt(project, number)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAPTA_SEEDS", "3"))))
def test_neither_order_nor_threads_nor_kills_change_the_result(tmp_path, engine, seed):
    """Entities and standings depend on no order, thread count or interruption (rule 4 in docs/how-it-works.md)."""
    world = World(tmp_path, engine, seed)
    paths = [world.write(number) for number in range(7)]
    with world.open("calm") as calm:
        succeeded(calm.import_graphs(tmp_path / "graph.ttl"))
        for path in paths:
            world.ingest(calm, path)
        expected = everything(calm)
    (tmp_path / "project").mkdir()
    (tmp_path / "project" / "capta.toml").write_text("threads = 1")
    kills = 0
    for path in world.random.sample(paths, len(paths)):
        kills += world.killed(lambda project, path=path: world.ingest(project, path))
        with world.open() as project:
            world.ingest(project, path)
        if world.random.random() < 0.4:
            kills += world.killed(lambda project, path=path: project.remove(path))
            with world.open() as project:
                world.ingest(project, path)
    with world.open() as project:
        succeeded(project.import_graphs(tmp_path / "graph.ttl"))
        assert everything(project) == expected
    assert kills
