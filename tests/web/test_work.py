"""Deciding together, uploading, asking and reporting, as a program does."""

import csv
import io
import re
import zipfile
from dataclasses import replace

import docx
import openpyxl
import pytest
import rdflib
from SPARQLWrapper import CSV, JSON, POST, POSTDIRECTLY, TURTLE, XML, SPARQLWrapper

from capta import CaptaError, Project
from capta.web.negotiation import GRAPHS, TABLES, preferred
from tests.scripted import at, unsure
from tests.support import one_claim, row, run_capta, table, wait_until
from tests.workbench import MARKUP, PASSWORD, workbench

NAMES = "SELECT ?name { [] a h:HeritageThing ; rdfs:label ?name } ORDER BY ?name"


def finished(client):
    def last():
        return client.get("/api/uploads").json()[0]

    wait_until(lambda: last()["state"] == "done", pause=0.2)
    return {one["name"]: one["state"] for one in last()["outcomes"]}


def test_two_reviewers_are_given_different_cards_and_neither_overwrites_the_other(bench, furnished):
    one, other = bench.signed_in("expert"), bench.signed_in("curator")
    first, second = (
        re.findall(r'name="claims" value="(\w+)"', who.get("/review?queue=community").text) for who in (one, other)
    )
    assert first and second and not set(first) & set(second)
    page = other.get(f"/claim/{first[0]}").text
    assert "the expert has this open too" in page
    form = {"claims": first[0], "seen": re.search(r'name="seen" value="(\d+)"', page)[1]}
    one.post("/decide", data=form | {"verdict": "accept"})
    late = other.post("/decide", data=form | {"verdict": "reject"}, follow_redirects=True)
    assert "the expert has decided on this meanwhile" in late.text
    assert other.post("/api/decisions", json={"verdict": "reject", "claims": first[:1]}).status_code == 409
    assert one_claim(furnished, id=first[0])["reviewer"] == "the expert"

    seen = other.get(f"/api/claims/{first[0]}").json()["seen"]
    act = other.post("/api/decisions", json={"verdict": "reject", "claims": first[:1], "seen": seen}).json()["act"]
    assert one_claim(furnished, id=first[0])["status"] == "rejected"
    assert one.post(f"/api/acts/{act}/undo").status_code == 403
    other.post(f"/api/acts/{act}/undo")
    one.post("/undo")
    assert one_claim(furnished, id=first[0])["status"] == "pending"


def test_an_undo_from_under_a_later_decision_is_refused(bench, furnished):
    one, claim = bench.signed_in("community"), one_claim(furnished, value="1990")["id"]
    one.post("/decide", data={"verdict": "accept", "claims": claim})
    act = furnished.review("the expert", "expert").decide("reject", claim)
    assert "the expert has decided" in one.post("/undo", follow_redirects=True).text
    furnished.review().undo(act)


def test_a_conflict_goes_to_the_curator_whole_and_out_of_sight(bench, furnished):
    client, form = bench.signed_in("expert"), {"claims": one_claim(furnished, value="1723")["id"], "seen": 999}
    page = client.post("/decide", data=form | {"verdict": "escalate"}, follow_redirects=True).text
    assert (
        "waits for a curator" in page
        and "Undo" not in page
        and one_claim(furnished, value="1637")["route"] == "curator"
    )
    assert "no longer open" in client.post("/decide", data=form | {"verdict": "accept"}, follow_redirects=True).text
    furnished.review().undo(furnished.review().last_act())


@pytest.mark.parametrize(
    ("value", "changes", "expected"),
    [
        ("language", {"modality": "denied"}, "Lorenzo Valla denied this evidence: language."),
        ("forgery", {"modality": "reported"}, "it is reported that Lorenzo Valla held it a forgery."),
        (
            "2015",
            {"holder": "UNESCO", "modality": "legend"},
            "Legend has it that Sundari Chowk was damaged in 2015, according to UNESCO.",
        ),
        ("2015", {"value": "before 1700"}, "Sundari Chowk was damaged before 1700."),
        ("2015", {"value": "late 17th century"}, "Sundari Chowk was damaged in the late 17th century."),
    ],
)
def test_a_sentence_says_how_and_by_whom_a_thing_is_said(value, changes, expected, furnished):
    room = furnished.room()
    assert room.sentence([room.claim(one_claim(furnished, value=value)["id"]) | changes]).endswith(expected)


def test_a_community_reviewer_may_pass_a_conflict_on_but_not_settle_it(bench, furnished):
    client, claim = bench.signed_in("community"), one_claim(furnished, value="1723")["id"]
    assert "Keep both" not in client.get(f"/claim/{claim}").text
    assert client.post(f"/api/claims/{claim}/settle", json={"outcome": "coexist"}).status_code == 403


def test_uploads_are_read_and_only_sources_are_kept(bench, furnished):
    client, listed = bench.client("curator"), table(row("=Nyatapola()", construction_date="1702"))
    files = [("files", one) for one in (("../list.csv", listed), ("list.csv", listed), ("song.mp3", "x"))]
    assert client.post("/api/sources", files=files[::2]).status_code == 202
    assert finished(client) == {"list.csv": "read", "song.mp3": "failed"}
    client.post("/api/sources", files=files[1:2])
    assert finished(client) == {"list.csv": "duplicate"}
    [kept] = [path for path in furnished.uploads.rglob("*") if path.is_file()]
    assert one_claim(furnished, value="1702")["document"] == str(kept)

    sheet = openpyxl.load_workbook(io.BytesIO(furnished.report(format="xlsx"))).active
    assert [cell.data_type for cell in sheet["A"] if "Nyatapola" in cell.value] == ["s"]
    assert "'=Nyatapola" in client.get("/query", params={"query": NAMES, "download": "csv"}).text
    client.post(f"/source/{client.get('/api/sources').json()[0]['id']}", data={"action": "remove"})
    assert not kept.exists() and "Nyatapola" not in client.get("/sparql", params={"query": NAMES}).text


def test_an_upload_that_was_cut_short_is_read_at_the_next_start(tmp_path):
    with workbench(tmp_path) as first:
        files = {"files": ("a.csv", table(row("Nyatapola", construction_date="1702")))}
        first.client().post(
            "/api/sources", params={"token": first.site.logins.token}, files=files, data={"restricted": "1"}
        )
    with workbench(tmp_path) as second, Project(tmp_path) as project:
        client = second.client()
        client.headers["Authorization"] = f"Bearer {second.site.logins.token}"
        assert finished(client) == {"a.csv": "read"} and one_claim(project, value="1702")["restricted"]


def test_sparqlwrapper_queries_the_endpoint(bench):
    def ask(sparql, format, post=False, directly=False):
        wrapper = SPARQLWrapper(f"{bench.url}/sparql", returnFormat=format)
        wrapper.setCredentials("the community", PASSWORD)
        wrapper.setTimeout(120)
        wrapper.setQuery(sparql)
        wrapper.setMethod(POST if post else "GET")
        wrapper.setRequestMethod(POSTDIRECTLY if directly else "urlencoded")
        return wrapper.queryAndConvert()

    names = [one["name"]["value"] for one in ask(NAMES, JSON)["results"]["bindings"]]
    assert names == ["Golden Gate", "Krishna Mandir", "Manga Hiti", "Sundari Chowk"]
    assert ask(NAMES, CSV, post=True).decode().split("\r\n")[1:-1] == names
    assert (
        ask("ASK { ?s ?p 'कृष्ण' }", XML, post=True, directly=True).getElementsByTagName("boolean")[0].firstChild.data
        == "false"
    )
    assert len(rdflib.Graph().parse(data=ask("CONSTRUCT WHERE { ?s a h:HeritageThing }", TURTLE))) == 4


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"params": {"query": "/etc/hostname"}}, 400),
        ({"params": {"query": "SELECT * { SERVICE <http://127.0.0.1:1/> { ?s ?p ?o } }"}}, 400),
        ({"params": {"query": "LOAD <http://127.0.0.1:1/>"}}, 400),
        ({"params": {}}, 400),
        ({"params": {"query": NAMES}, "headers": {"Accept": "text/turtle"}}, 406),
        ({"method": "POST", "data": {"update": "CLEAR ALL"}}, 403),
        ({"method": "POST", "content": "CLEAR ALL", "headers": {"Content-Type": "application/sparql-update"}}, 403),
        ({"method": "POST", "json": {}}, 415),
    ],
)
def test_the_endpoint_refuses_all_but_queries(request_, status, bench):
    assert bench.client("curator").request(**{"method": "GET", "url": "/sparql"} | request_).status_code == status


def test_the_endpoint_takes_a_dataset(bench):
    answer = bench.client("expert").get("/sparql", params={"query": NAMES, "default-graph-uri": "urn:none"})
    assert answer.json()["results"]["bindings"] == []


def test_a_query_that_takes_too_much_memory_is_stopped(furnished):
    snapshot = replace(furnished.snapshot(), megabytes=300)
    with pytest.raises(CaptaError, match="too large for 300 MB"):
        snapshot.query("SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i } ORDER BY ?i LIMIT 99999999")


@pytest.mark.parametrize(
    ("accept", "expected"),
    [
        ("", TABLES[0]), ("application/json", TABLES[0]), ("text/*;q=0.9, text/csv;q=0", TABLES[3]),
        ("text/csv;q=0.5, application/xml", TABLES[1]), ("image/png", None),
    ],
)  # fmt: skip
def test_formats_are_negotiated(accept, expected):
    assert preferred(accept, TABLES) == expected


def test_an_entitys_iri_answers_with_html_or_rdf(bench, furnished):
    client, iri = bench.client("community"), one_claim(furnished, value="1637")["subject_id"]
    path = iri.removeprefix("https://example.org/capta")
    assert "<h1" in client.get(path, headers={"Accept": "text/html,*/*;q=0.8"}).text
    for media_type in GRAPHS:
        graph = rdflib.Graph().parse(data=client.get(path, headers={"Accept": media_type}).text, format=media_type)
        assert str(graph.value(rdflib.URIRef(iri), rdflib.RDFS.label)) == "Krishna Mandir"


@pytest.mark.parametrize("words", ["Krishna", "कृष्ण", "Kṛṣṇa Mandira", "kris man"])
def test_a_search_takes_either_script(words, bench):
    assert [one["name"] for one in bench.client("community").get("/api/entities", params={"q": words}).json()] == [
        "Krishna Mandir"
    ]


def test_openapi_describes_every_route_of_the_api(bench):
    paths = bench.client("community").get("/openapi.json").json()["paths"]
    assert {"/api/decisions", "/api/explore", "/sparql"} <= paths.keys() and "/decide" not in paths


def test_a_report_has_footnotes_a_bibliography_open_conflicts_and_what_was_not_read(furnished, tmp_path):
    for name in ("r.docx", "r.html", "r.csv"):
        assert not run_capta(
            "report",
            "Sundari Chowk",
            one_claim(furnished, value="1637")["subject_id"],
            "-o",
            tmp_path / name,
            "--project",
            furnished.folder,
        ).returncode
    text = "\n".join(one.text for one in docx.Document(tmp_path / "r.docx").paragraphs)
    assert "Accepted\nSundari Chowk was damaged in 2015.\nNot yet checked" in text
    assert "Krishna Mandir was restored in 2018, by UNESCO." in text
    assert re.search(r"Open conflicts\n.*\n.*built in 1637. \(Not yet checked.\)\n.*built in 1723", text)
    assert "What was left unread" in text and text.endswith(
        "Bibliography\nchowk.txt: Sundari Chowk.\nguide.txt: Krishna Mandir.\nrival.txt: Krishna Mandir."
    )
    assert (
        "chowk.txt, line 3: “It was damaged in 2015.”"
        in zipfile.ZipFile(tmp_path / "r.docx").read("word/footnotes.xml").decode()
    )
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert set(re.findall(r'href="#(.+?)"', page)) == set(re.findall(r'id="(.+?)"', page)) and MARKUP not in page
    chowk, temple = csv.DictReader((tmp_path / "r.csv").open(encoding="utf-8-sig"))
    assert (chowk["damage.date"], temple["construction.date"]) == (
        "2015",
        "1637 (disputed, unchecked); 1723 (disputed, unchecked)",
    )


def test_a_slow_index_may_fall_behind_but_never_past_a_restriction(catalogue, project, monkeypatch):
    monkeypatch.setattr("capta.publish.editions._QUICK", 0)
    monkeypatch.setattr("capta.publish.editions._KEPT", 1e6)
    first = catalogue("a.csv", row("Nyatapola", construction_date="1702"))
    with Project(project.folder, lag=True) as server:
        server.snapshot()
        catalogue("b.csv", row("Golden Gate", construction_date="1753"))
        assert server.snapshot().is_behind
        project.review().restrict(first)
        assert server.query(NAMES).rows == [{"name": "Golden Gate"}]


def test_a_spot_check_does_not_show_what_capta_decided_and_takes_either_verdict(project, report, monkeypatch):
    monkeypatch.setattr("capta.review.audit.AUDITED", 0.9999)
    report("a.txt", "Golden Gate", at("Patan"))
    project.accounts.add("the expert", "expert", PASSWORD)
    with workbench(project.folder) as bench:
        client = bench.signed_in("expert")
        page = client.get("/review?queue=audit").text
        assert "Does the source say this?" in page and 'value="accept"' in page and 'value="reject"' in page
        client.post("/decide", data={"claims": one_claim(project)["id"], "verdict": "accept"})
        assert "Nothing waits here" in client.get("/review?queue=audit").text
    assert project.calibrate()[0].learnt[0].reviews == 1


def test_an_edit_is_refused_if_a_colleague_rejects_the_claim_while_its_form_is_open(project, report):
    report("a.txt", "Golden Gate", unsure(at("Patan")))
    project.accounts.add("the curator", "curator", PASSWORD)
    [claim] = project.claims()
    with workbench(project.folder) as bench:
        client = bench.signed_in("curator")
        form = client.post("/decide", data={"verdict": "edit", "claims": claim["id"], "seen": 0}, follow_redirects=True)
        project.review("the expert", "expert").decide("reject", claim["id"])
        given = {name: claim[name] for name in ("property", "value", "quote")} | {"subject": "Sun Dhoka"}
        given["seen"] = re.search(r'name="seen" value="(\d+)"', form.text)[1]
        assert "has decided on this meanwhile" in client.post(form.url.path, data=given, follow_redirects=True).text
    assert not project.claims("accepted")


def test_a_corrected_upload_of_a_restricted_file_is_restricted(project):
    project.accounts.add("the curator", "curator", PASSWORD)
    rows = [row(f"Shrine {name}", location_place=f"Grove {name}") for name in "ABC"]
    with workbench(project.folder) as bench:
        client = bench.client("curator")
        for more, options in (([], {"restricted": "1"}), ([row("Shrine D", location_place="Grove D")], {})):
            client.post("/api/sources", files={"files": ("a.csv", table(*rows, *more))}, data=options)
            assert finished(client) == {"a.csv": "read"}
    assert len(project.claims()) == 7 and all(claim["restricted"] for claim in project.claims())
