import socket

import pytest

from capta import CaptaError, UsageError
from tests.support import KRISHNA, KUMARI, succeeded

pytestmark = pytest.mark.usefixtures("plain_reader")
BUILT = """SELECT ?name (YEAR(?begin) AS ?year) {
    [] crm:P108_has_produced/rdfs:label ?name ; crm:P4_has_time-span/crm:P82a_begin_of_the_begin ?begin }"""
QUOTES = "SELECT ?quote { [] oa:exact ?quote }"


def test_a_query_sees_the_ledger_as_it_now_is(project, write):
    assert project.query(BUILT).rows == []
    path = write("a.txt", KRISHNA)
    project.ingest(path)
    assert project.query(write("built.rq", BUILT.encode("utf-16"))).rows == [{"name": "Krishna Mandir", "year": "1637"}]
    assert "1637" in project.query("CONSTRUCT WHERE { ?s oa:exact ?o }").turtle
    project.remove(path)
    assert project.query("ASK { ?s ?p ?o }").rows == [{"answer": False}]


def test_the_curator_queue_is_withheld_unless_asked_for(project, write):
    succeeded(project.ingest(write("a.txt", KRISHNA), write("b.txt", KUMARI)))
    for output in (project.export(pending=True).data.decode(), str(project.query("SELECT * { ?s ?p ?o }").rows)):
        assert "Krishna" in output
        assert "Kumari" not in output
        assert "Trishna" not in output
    assert project.export(pending=True).selection.with_curator == project.status().queues["curator"] > 0
    assert "Trishna" in str(project.query(QUOTES, curator=True).rows)
    assert b"Trishna" in project.export(curator=True).data


@pytest.mark.parametrize(
    "form",
    [
        "SELECT * {{ SERVICE <{0}> {{ ?s ?p ?o }} }}",
        "PREFIX x: <{0}> SELECT * {{ serviceSILENTx:q{{ ?s ?p ?o }} }}",
        "PREFIX x: <{0}> PREFIX SERVICEx: <{0}> SELECT * {{ SERVICEx:q{{ ?s ?p ?o }} }}",
        "SELECT * {{ \\u0053ERVICE <{0}> {{ ?s ?p ?o }} }}",
        "LOAD <{0}> ; DELETE WHERE {{ ?s ?p ?o }}",
    ],
)
def test_a_query_calls_no_host(project, form):
    with socket.create_server(("127.0.0.1", 0)) as server:
        with pytest.raises(UsageError):
            project.query(form.format(f"http://127.0.0.1:{server.getsockname()[1]}/"))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_the_word_service_is_otherwise_allowed(project):
    assert project.query('SELECT ?service { BIND("Park Service" AS ?service) }').rows == [{"service": "Park Service"}]


def test_a_runaway_query_is_stopped(open_project, write):
    project = open_project(write("p/capta.toml", "query_seconds = 1").parent)
    succeeded(project.ingest(write("a.txt", KRISHNA)))
    with pytest.raises(CaptaError, match="stopped after 1 s"):
        project.query("SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p . ?q ?r ?s }")


def test_the_base_iri_is_a_setting_that_can_change_later(open_project, write, tmp_path):
    folder = tmp_path / "files" / "p"
    open_project(folder).ingest(write("a.txt", KRISHNA))
    write("p/capta.toml", 'base_iri = "https://museum.example/id/"')
    project = open_project(folder)
    assert project.claims()[0]["subject_id"].startswith("https://museum.example/id/entity/")
    assert project.claims()[0]["subject_id"].encode() in project.export("nquads").data
    assert b"example.org" not in project.export().data
