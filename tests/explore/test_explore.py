import io
import json
import logging
import os
from importlib.util import find_spec

import networkx
import numpy as np
import pytest

from capta import UsageError
from capta.models import Embedder
from capta.settings import EMBEDDING
from tests.scripted import at, built, unsure
from tests.support import SHARED, needs_shared, one_claim, row, run_capta, succeeded

PREFIXES = """
@prefix : <https://art.example/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix wdt: <http://www.wikidata.org/prop/direct/> . @prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> .
"""
ART = """
:constable a :Artist ; rdfs:label "John Constable" ;
    wdt:P569 "1776" ; wdt:P570 "1837" ; wdt:P937 :london ; wdt:P106 :painter .
:turner a :Artist ; rdfs:label "William Turner" ;
    wdt:P569 "1775" ; wdt:P570 "1851" ; wdt:P937 :london ; wdt:P106 :painter .
:holbein a :Artist ; rdfs:label "Hans Holbein" ;
    wdt:P569 "1497" ; wdt:P570 "1543" ; wdt:P937 :london ; wdt:P106 :painter .
:martin a :Artist ; rdfs:label "John Martin" ;
    wdt:P569 "1789" ; wdt:P570 "1854" ; wdt:P106 :painter .
:london a :Place ; rdfs:label "London" . :painter rdfs:label "painter" .
:pier a :Work ; rdfs:label "Chain Pier, Brighton" ; wdt:P170 :constable ; wdt:P180 :ship .
:salisbury a :Work ; rdfs:label "Salisbury Cathedral" ; wdt:P170 :constable ; wdt:P180 :church .
:ship a :Subject ; rdfs:label "ship" . :church a :Subject ; rdfs:label "church" .
""" + "".join(f":other{n} wdt:P106 :painter ." for n in range(50))
CRM = "".join(
    f':{name} a crm:E22_Human-Made_Object ; rdfs:label "{name}" .'
    f" [] a crm:E12_Production ; crm:P108_has_produced :{name} ;"
    " crm:P14_carried_out_by :king ."
    for name in ("Pokhari", "Dhoka")
)


@pytest.fixture
def art(project, write):
    succeeded(project.import_graphs(write("art.ttl", PREFIXES + ART)))
    return project


@pytest.fixture
def temples(project, report):
    by, legend = ("It was built by Pratāpa Malla.", "construction.agent", "Pratāpa Malla"), {"modality": "legend"}
    report("a.txt", "Rani Pokhari", at("Kathmandu"), by, built("1664"))
    report("b.txt", "Hanuman Dhoka", unsure(("King Pratap Malla built it.", "construction.agent", "Pratap Malla")))
    report(
        "c.txt",
        "Kasthamandap",
        ("They say that King Pratap Malla built it.", "construction.agent", "Pratap Malla", legend),
    )
    report(
        "d.txt",
        "Taleju Bell",
        ("King Pratap Malla did not make it.", "construction.agent", "Pratap Malla", {"modality": "denied"}),
    )
    report("e.txt", "Indrapur Temple", at("Kathmandu"), built("1670"))
    report("f.txt", "Gaddi Baithak", at("Kathmandu"), built("1908"))
    project.review().merge(*(one["id"] for one in project.entities("Pratap Malla")))
    return project


def by_other(found):
    return {one["other_label"]: one for one in found.connections}


def test_hubs_and_other_ages_count_for_less(art):
    found = art.explore("John Constable", type="Artist")
    assert by_other(found).keys() == {"William Turner", "John Martin", "Hans Holbein"}
    turner = found.connections[0]
    assert turner["explanation"].startswith("Both John Constable and William Turner worked in London.")
    assert (turner["relevance"], turner["interestingness"], turner["relatedness"]) == (None, 1, 1)
    assert [(hop["predicate_label"], hop["document"]) for hop in turner["path"]] == [("work location", "art.ttl")] * 2
    assert by_other(found)["Hans Holbein"]["kind"] == "shared work location"


def test_filters_and_facets(art):
    found = art.explore("https://art.example/constable")
    assert (found.facets["type"]["artist"], found.facets["kind"]["made a work that depicts"]) == (3, 2)
    for options, expected in (
        ({"kind": "Made a work that depicts"}, {"ship", "church"}),
        ({"period": "16th century"}, {"Hans Holbein"}),
        ({"place": "London", "type": "https://art.example/Artist"}, {"William Turner", "Hans Holbein"}),
    ):
        assert by_other(art.explore("Constable", **options)).keys() == expected


@pytest.mark.parametrize(
    ("entity", "options", "message"),
    [
        ("John", {}, "could be 2 things(.|\n)*art.example/martin"),
        ("Rubens", {}, "Nothing that can be explored"),
        ("Constable", {"type": "Temple"}, "There are: artist"),
        ("Constable", {"period": "long ago"}, "not one period"),
        ("Constable", {"alpha": 2}, "from 0 to 1"),
    ],
)
def test_a_wrong_call_says_what_there_is(art, entity, options, message):
    with pytest.raises(UsageError, match=message):
        art.explore(entity, **options)


def test_the_published_measure_is_given_as_it_is(art):
    [turner] = art.explore("Constable", to="Turner", relatedness="paths").connections
    assert turner["relatedness"] == pytest.approx((1 / 2 + 1 / 2) / 3)
    [turner] = art.explore("Constable", to="Turner", relatedness="paths", length=4).connections
    assert turner["relatedness"] == pytest.approx((1 / 2 + 1 / 2 + 1 / 4 + 1 / 4) / 5)


def test_interests_rank_in_any_language_and_alpha_weighs_them(art):
    def first(**options):
        return art.explore("Constable", type="Subject", alpha=0, **options).connections[0]

    assert [first(interests=[text])["other_label"] for text in ("sailing and boats", "Kirchen und Religion")] == [
        "ship",
        "church",
    ]
    for one in art.explore("Constable", interests=["sailing"], alpha=0.25).connections:
        assert one["interestingness"] == pytest.approx(0.25 * one["relatedness"] + 0.75 * one["relevance"])
    art.context(interests=["ships"], expertise="maritime history")
    assert first()["explanation"].endswith("This bears on your interest in ships.")
    assert (art.context().searches, art.context("another").interests) == (("https://art.example/constable",), ())
    assert (art.context(clear=True), first()["relevance"]) == (((), "", ()), None)


@pytest.mark.skipif(
    not (find_spec("sentence_transformers") or os.environ.get("CI")), reason="the extra “embeddings” is not installed"
)
def test_the_embedded_model_agrees_with_its_makers_library_and_another_can_be_chosen():
    from sentence_transformers import SentenceTransformer

    texts = ["a storm at sea", "समुद्रमा आँधी", "a brick temple"]
    theirs = SentenceTransformer(EMBEDDING, device="cpu").encode(texts, normalize_embeddings=True)
    assert np.min(np.sum(Embedder(EMBEDDING, 2).embed(texts) * theirs, axis=1)) > 0.98
    storm, gale, temple = Embedder("sentence-transformers/all-MiniLM-L6-v2", 1).embed(
        [texts[0], "an ocean gale", texts[2]]
    )
    assert storm @ gale > storm @ temple


def test_claims_are_told_with_their_hedges_and_cited(temples):
    found = by_other(temples.explore("Rani Pokhari", type="HeritageThing"))
    assert {name: one["kind"] for name, one in found.items()} == {
        "Hanuman Dhoka": "shared patron or maker",
        "Kasthamandap": "shared patron or maker",
        "Indrapur Temple": "same place at the same time",
        "Gaddi Baithak": "located in the same place",
    }
    assert "Hanuman Dhoka was built by Pratap Malla (unchecked)." in found["Hanuman Dhoka"]["explanation"]
    assert "Legend has it that Kasthamandap was built by" in found["Kasthamandap"]["explanation"]
    together = found["Indrapur Temple"]
    assert "Rani Pokhari was built in 1664. Indrapur Temple was built in 1670." in together["explanation"]
    assert [one["quote"] for one in together["also"]] == ["It was built in 1664.", "It was built in 1670."]
    quotes = {claim["id"]: claim["quote"] for claim in temples.claims()}
    assert all(quotes[hop["claim"]] == hop["quote"] for one in found.values() for hop in one["path"])
    best = temples.explore(top=1).connections[0]
    assert {best["entity_label"], best["other_label"]} <= {"Rani Pokhari", "Hanuman Dhoka", "Indrapur Temple"}


def test_nothing_withheld_is_explored_and_nothing_removed_stays(temples, catalogue):
    assert "Hanuman Dhoka" in by_other(temples.explore("Rani Pokhari"))
    temples.review().restrict("b.txt")
    catalogue("g.csv", row("Kumari Ghar", location_place="Kathmandu"))
    shown = (
        str(temples.explore("Rani Pokhari"))
        + str(temples.explore())
        + temples.export("graphml", pending=True).data.decode()
    )
    assert ("Hanuman" in shown, "Kumari" in shown) == (False, False)
    with pytest.raises(UsageError, match="Nothing"):
        temples.explore("Hanuman Dhoka")
    assert "Hanuman Dhoka" in by_other(temples.explore("Rani Pokhari", restricted=True))
    temples.remove("b.txt")
    assert not any(b"Hanuman" in file.read_bytes() for file in temples.folder.rglob("*") if file.is_file())


def test_scholars_disagree_over_an_item(debate):
    disagreed = debate.explore("Lorenzo Valla", kind="disagreed over the same item").connections
    assert "Lorenzo Valla held Donation of Constantine a forgery" in disagreed[0]["explanation"]
    assert all(" authentic" in one["explanation"] for one in disagreed)


def test_a_way_through_unnamed_events_is_told_by_its_query(project, write):
    project.import_graphs(write("crm.ttl", f'{PREFIXES}{CRM} :king rdfs:label "Pratap Malla" .'))
    [found] = project.explore("Pokhari", to="Dhoka").connections
    assert (found["kind"], len(found["path"])) == ("shared patron or maker", 4)
    assert found["explanation"].startswith("Pokhari was made or given by Pratap Malla. Dhoka was")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (
            'CONSTRUCT { [] rdfs:label "colleague" ; capta:from ?a ; capta:to ?b ; capta:via ?job ; capta:weight 5 }'
            ' { ?a wdt:P106 ?job . ?b wdt:P106 ?job ; wdt:P569 "1789" }',
            None,
        ),
        ("SELECT * {}", "mine.rq must be a CONSTRUCT"),
        ("CONSTRUCT { [] capta:from ?a } { ?a ?p ?o }", "needs an rdfs:label"),
        ("CONSTRUCT {} { SERVICE <http://127.0.0.1:9/> {} }", "SERVICE"),
    ],
)
def test_users_add_their_own_kinds(art, write, query, message):
    (art.folder / "connections").mkdir()
    (art.folder / "connections" / "mine.rq").write_text(query)
    if message:
        with pytest.raises(UsageError, match=message):
            art.explore("Constable")
    else:
        assert by_other(art.explore("Constable"))["John Martin"]["kind"] == "colleague"


def test_an_imported_graph_is_indexed_once(art, open_project, report, caplog):
    with caplog.at_level(logging.INFO, "capta"):
        art.explore("Constable")
        report("a.txt", "Golden Gate", at("Bhaktapur"))
        assert "Bhaktapur" in by_other(open_project(art.folder).explore("Golden Gate"))
    assert caplog.text.count("Indexing") == 1


def test_the_command_gives_json_lines_and_graphml(temples):
    def explore(format):
        return run_capta("explore", "Rani Pokhari", "--format", format, "--project", temples.folder).stdout

    rows = [json.loads(line) for line in explore("jsonl").splitlines()]
    assert {
        "entity",
        "other",
        "other_label",
        "kind",
        "path",
        "relatedness",
        "relevance",
        "interestingness",
        "explanation",
    } <= rows[0].keys()
    assert [one["interestingness"] for one in rows] == sorted((one["interestingness"] for one in rows), reverse=True)
    graph = networkx.read_graphml(io.BytesIO(explore("graphml").encode()), force_multigraph=True)
    assert graph.nodes[rows[0]["entity"]]["label"] == "Rani Pokhari"
    assert one_claim(temples, subject="Indrapur Temple", value="Kathmandu")["id"] in {
        edge.get("claim") for *_, edge in graph.edges(data=True)
    }


@needs_shared
def test_a_real_graph_with_no_query_of_its_own(project):
    project.import_graphs(SHARED / "graphs" / "nepal-core.ttl")
    found = project.explore("Indra Jatra (Yenya)", top=5).connections
    assert len({one["other"] for one in found}) == 5
    assert not any("http" in one["explanation"] for one in found)


def test_a_restricted_alias_finds_nothing(project, catalogue):
    catalogue("a.csv", row("Alpha Temple", id="N1", location_place="Patan"))
    catalogue("b.csv", row("Alpha Temple", id="N1", name_alias="Guhya Agam"), restricted=True)
    with pytest.raises(UsageError, match="Nothing"):
        project.explore("Guhya Agam")


def test_a_holders_doubt_stays_in_the_wording(project, write):
    text = "Donation of Constantine\n\nJohannes Fried argued that the decree is probably a forgery."
    succeeded(project.ingest(write("a.txt", text), profile="authenticity"))
    certainties = {one["holder"]: one for one in project.claims() if one["property"] == "opinion.certainty"}
    holder, certainty = next(iter(certainties.items()))
    [found] = project.explore(certainty["holder_id"], to="Donation of Constantine").connections
    assert f"with {certainty['value']} certainty" in found["explanation"]
    assert holder in found["explanation"]


@pytest.mark.parametrize("step", [1, -1])
def test_namesakes_stay_two_in_the_wording_and_file_order_decides_nothing(project, write, step):
    lines = [f':w{n} rdfs:label "Study"@en, "अध्ययन"@ne ; wdt:P180 :ship ; wdt:P170 :p{min(n, 1)} .' for n in range(4)]
    lines += [':p0 rdfs:label "Constable" . :p1 rdfs:label "Turner" . :ship rdfs:label "ship" .']
    project.import_graphs(write("a.ttl", PREFIXES + "\n".join(lines[::step])))
    [found] = project.explore("Constable", to="Turner").connections
    assert (
        found["explanation"]
        == "Study was made by Constable. Both Study and another Study depict ship. Another Study was made by Turner."
    )
    assert found["path"][-1]["subject"] == "https://art.example/w1"
    with pytest.raises(UsageError, match="could be 4"):
        project.explore("अध्ययन")


def test_a_graph_with_no_labels(project, write):
    project.import_graphs(write("a.ttl", f"{PREFIXES} :Constable :livedIn :East_Bergholt ."))
    assert project.explore("Constable").connections[0]["explanation"] == "Constable lived in East Bergholt."
