import httpx
import pytest
from pyoxigraph import BlankNode, RdfFormat, parse

from capta import CaptaError, UsageError
from capta.publish import canonical
from tests.loopback import Api, serving
from tests.scripted import at, built, unsure
from tests.servers import BIN, free_port, running
from tests.support import exported, one_claim, run_capta

GRAPH = "https://example.org/capta/graph"
THEIRS = b"<urn:a> <urn:b> <urn:c> .\n"


@pytest.fixture
def store():
    port = free_port()
    with running(BIN / "oxigraph", "serve", "--bind", f"127.0.0.1:{port}", port=port):
        yield f"http://127.0.0.1:{port}/store"


@pytest.fixture
def sources(report):
    return [
        report(
            "a.txt",
            "Kṛṣṇa Mandira",
            at("Patan"),
            built("1637"),
            unsure(("It is of stone.", "fabric.material", "stone")),
        ),
        report("b.txt", "Nyatapola", at("Bhaktapur")),
        report("c.txt", "Golden Gate", at("Kathmandu"), built("1753")),
    ]


def triples(data):
    return canonical(quad.triple for quad in parse(data, RdfFormat.N_TRIPLES))


def get(store, **graph):
    return httpx.get(store, params=graph, headers={"Accept": "application/n-triples"}).content


def put(store, **graph):
    httpx.put(store, params=graph, content=THEIRS, headers={"Content-Type": "application/n-triples"}).raise_for_status()


def test_the_accepted_graph_makes_the_round_trip_and_other_graphs_stay(project, sources, store):
    put(store, graph="urn:theirs")
    put(store, default="")
    done = project.publish(store)
    published = triples(get(store, graph=GRAPH))
    assert published == triples(exported(project)) and (done.added, done.withdrawn) == (len(published), 0)
    assert "Kṛṣṇa" in str(published) and "stone" not in str(published)
    assert not any(isinstance(term, BlankNode) for triple in published for term in triple)
    assert get(store, graph="urn:theirs") == get(store, default="") == THEIRS
    assert project.publish(store)[1:4] == ([], 0, 0)


def test_the_dry_run_says_what_would_change_and_why(project, sources, store):
    project.publish(store)
    before, review = get(store, graph=GRAPH), project.review("curator")
    review.decide("accept", one_claim(project, value="stone")["id"])
    review.decide("reject", one_claim(project, value="1637")["id"])
    review.restrict(one_claim(project, value="1753")["id"])
    project.remove(sources[1])
    changes = project.publish(store, dry_run=True).changes
    assert {(row["change"], row["value"], row["why"].split(",")[0]) for row in changes} == {
        ("add", "stone", "accepted by curator"),
        ("withdraw", "1637", "rejected: rejected by curator"),
        ("withdraw", "1753", "restricted"),
        ("withdraw", "Bhaktapur", "its source was removed"),
    }
    done = run_capta("publish", store, "--dry-run", "--project", project.folder)
    assert "Nyatapola" in done.stdout and "1 added and 3 withdrawn" in done.stderr and get(store, graph=GRAPH) == before
    assert run_capta("publish", store, "--project", project.folder).returncode == 0
    assert triples(get(store, graph=GRAPH)) == triples(exported(project))


def test_anothers_graph_is_not_replaced_unasked(project, sources, open_project, store, tmp_path):
    put(store, graph="urn:theirs")
    project.publish(store)
    for publisher, graph in ((project, "urn:theirs"), (open_project(tmp_path / "other"), None)):
        with pytest.raises(UsageError, match="not this project's"):
            publisher.publish(store, graph=graph)
    project.publish(f"{store}?graph=urn:theirs", replace=True)
    assert triples(get(store, graph="urn:theirs")) == triples(exported(project))


@pytest.mark.parametrize("path", ["/", "/query", "/update", "/nothing", "/store?default"])
def test_a_wrong_address_changes_nothing_and_says_so(path, project, sources, store):
    with pytest.raises(UsageError):
        project.publish(store.removesuffix("/store") + path)
    assert not httpx.get(store, headers={"Accept": "application/n-quads"}).content


def test_credentials_come_from_the_environment_and_are_never_shown(project, monkeypatch):
    class Locked(Api):
        def do_GET(self):
            self.server.calls.append(self.headers["Authorization"])
            self.send_error(401)

    with serving(Locked) as server:
        for variables in ({"USER": "editor", "PASSWORD": "s3cret"}, {"TOKEN": "s3cret"}):
            for name, value in variables.items():
                monkeypatch.setenv(f"CAPTA_STORE_{name}", value)
            for url in (server.url, server.url.replace("//", "//editor:s3cret@")):
                with pytest.raises(CaptaError, match="CAPTA_STORE_USER") as raised:
                    project.publish(url)
                assert "s3cret" not in str(raised.value)
        assert server.calls == ["Basic ZWRpdG9yOnMzY3JldA==", "Bearer s3cret"]
