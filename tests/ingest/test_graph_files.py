"""Graph files as programs really write them: with a few invalid triples, under any name, in any encoding."""

import gzip
import json
import random

import pytest
import rdflib
from pyoxigraph import RdfFormat, parse, serialize
from rdflib.compare import isomorphic

from capta.errors import InputError
from capta.read import graphs, read_graph

E, RDF = "http://example.org/", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
GOOD = {f'<{E}hall> <{E}name> "Hall"', f'<{E}hall> <{E}town> "Zürich"', f'<{E}mill> <{E}name> "Mill"'}
LINES = "".join(f"{triple} .\n" for triple in sorted(GOOD))
TURTLE = f'@prefix : <{E}> .\n:hall :name "Hall" ;\n  :town "Zürich" .\n:mill :name "Mill" .\n'
XML = f"""<rdf:RDF xmlns:rdf="{RDF}" xmlns="{E}">
<rdf:Description rdf:about="{E}hall"><name>Hall</name><town>Zürich</town></rdf:Description>
<rdf:Description rdf:about="{E}mill"><name>Mill</name></rdf:Description></rdf:RDF>"""
JSON_LD = serialize(parse(LINES, RdfFormat.N_TRIPLES), format=RdfFormat.JSON_LD).decode()
ENTITIES = f"<!DOCTYPE rdf:RDF [<!ENTITY host '{E[:-1]}'> <!ENTITY e \"&host;/\">]>" + XML.replace(E, "&e;")
BAD_IRIS = ["a b", "a ", "?tag[]=x", "{id}", "a#b#c", "100%", "%zz", "a|b", "a^b", "a\\b", 'a"b', "99:1<1::AID>3.0"]


@pytest.fixture
def read(write):
    def triples_and_faults(content, name="graph"):
        graph = read_graph(write(name, content), "https://base.example/")
        triples = [str(quad.triple) for quad in parse(gzip.decompress(graph.triples), RdfFormat.N_TRIPLES)]
        assert len(triples) == graph.size
        return set(triples), graph.faults

    return triples_and_faults


def with_a_link(syntax, subject, value):
    """Returns the good triples with two more among them: a link from `subject` to `value`, and the subject's age."""
    if syntax == "nt":
        return LINES.replace("\n", f'\n<{subject}> <{E}see> <{value}> .\n<{subject}> <{E}age> "9" .\n', 1)
    if syntax == "ttl":
        return TURTLE.replace(":mill", f'<{subject}> :see <{value}> ;\n  :age "9" .\n:mill')
    if syntax == "jsonld":
        return json.dumps([{"@id": subject, f"{E}see": {"@id": value}, f"{E}age": "9"}, *json.loads(JSON_LD)])
    subject, value = (iri.replace("<", "&lt;") for iri in (subject, value))
    node = f"<rdf:Description rdf:about='{subject}'><see rdf:resource='{value}'/><age>9</age></rdf:Description>"
    return XML.replace("\n", node, 1)


@pytest.mark.parametrize("syntax", ["nt", "ttl", "rdf", "jsonld"])
@pytest.mark.parametrize("bad", BAD_IRIS)
def test_an_invalid_iri_costs_only_its_own_triples(read, syntax, bad):
    triples, faults = read(with_a_link(syntax, f"{E}barn", E + bad), f"a.{syntax}")
    assert triples == GOOD | {f'<{E}barn> <{E}age> "9"'}
    assert faults.startswith("1 statement left out") and f"<{E}{bad}> is not a valid IRI" in faults
    triples, faults = read(with_a_link(syntax, E + bad, f"{E}barn"), f"a.{syntax}")
    assert (triples, faults[:21]) == (GOOD, "2 statements left out")


@pytest.mark.parametrize(
    "statement",
    [
        ":barn :see :100% .",
        f"@prefix x: <{E}x#> . :barn :see x:a\\#b .",
        f"@prefix x: <{E}my terms/> . :barn x:age 9 .",
        f'# don\'t <\n:barn :age """9 " <\n"""^^<{E}a type> .',
        f":barn :said <<( :a :b <{E}c d> )>> .",
        f":graph {{ :barn :see <{E}a\n> }}",
    ],
)
def test_an_invalid_iri_is_found_wherever_turtle_can_hide_one(read, statement):
    triples, faults = read(TURTLE + statement)
    assert (triples, faults[:20]) == (GOOD, "1 statement left out")


@pytest.mark.parametrize(("tag", "kept"), [("zh-classical", "zh"), ("en_GB", "en-gb"), ("portuguese", "und")])
def test_an_ill_formed_language_tag_does_not_cost_the_label(read, tag, kept):
    for content in (
        f'<{E}a> <{E}name> "A"@{tag} .\n',
        f'@prefix : <{E}> . :a :name "A"@{tag}.',
        f'<rdf:Description xmlns:rdf="{RDF}" xmlns="{E}" rdf:about="{E}a"><name xml:lang="{tag}">A</name>'
        "</rdf:Description>",
        json.dumps({"@id": f"{E}a", f"{E}name": {"@value": "A", "@language": tag}}),
    ):
        triples, faults = read(content)
        assert triples == {f'<{E}a> <{E}name> "A"@{kept}'}
        assert faults.lower() == f"1 ill-formed language tag corrected, reading “{tag.lower()}” as “{kept}”"


@pytest.mark.parametrize(
    "line",
    [
        f'<{E}a> <{E}b> "unclosed .',
        f"<{E}a> <{E}b> <{E}unclosed .",
        f'<{E}a> <{E}b> "no full stop"',
        f'<{E}a> <{E}b> "a "quoted" word" .',
        f"<{E}a> <{E}b> <www.example.org> .",
        f'<{E}a> <{E}b> "\udce9" .',
        "Warning: timed out",
    ],
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_a_broken_line_of_n_triples_costs_only_that_line(read, line, place):
    lines = LINES.splitlines()
    lines.insert(place, line)
    triples, faults = read("\r\n".join([*lines, ""]).encode(errors="surrogateescape"), "a.nt")
    assert triples == GOOD and faults.startswith(f"1 statement left out: line {place + 1}: ")


def test_damage_never_gives_a_triple_to_another_subject(read):
    blocks = (f'<{E}s{n}> :p <{E}o{n}> ;\n  :q "o{n}" ;\n  :r <{E}o{n}> .\n' for n in range(4))
    turtle, rng, imported = f'@prefix : <{E}> .\n<{E}a b> :p "x" .\n' + "".join(blocks), random.Random(1), 0
    marks = [at for at, char in enumerate(turtle) if char in '<>";\n']
    for _ in range(400):
        lost = rng.sample(marks, rng.choice([1, 2]))
        try:
            triples, _ = read("".join(char for at, char in enumerate(turtle) if at not in lost))
        except InputError:
            continue
        imported += 1
        assert all(triple.split()[0][-2] == triple[-2] for triple in triples)
    assert imported > 10


def test_keys_that_json_ld_does_not_define_are_reported_however_many(read):
    triples, faults = read(json.dumps({"@id": f"{E}mill", f"{E}name": "Mill", "page": 1, "pages": 9}))
    assert triples < GOOD and faults.startswith("2 statements left out: no @context defines the key “page”")


def test_many_faults_are_counted_and_a_few_shown(read):
    triples, faults = read("".join(f"<{E}{n}{' ' * (n % 50 == 0)}> <{E}p> _:b .\n" for n in range(1, 1001)))
    assert len(triples) == 980 and faults.startswith("20 statements left out: line 50: ")
    assert faults.endswith(f"line 250: <{E}250 > is not a valid IRI (it has ' '); and others")


@pytest.mark.parametrize("name", ["a.owl", "a.ttl", "a.nt", "a"])
@pytest.mark.parametrize(
    "content",
    [
        TURTLE,
        f"# Prefix(<?xml\n\n{TURTLE}",
        TURTLE.replace("@prefix", "Prefix").replace("> .", ">"),
        LINES,
        LINES.replace(" .", f" <{E}graph> ."),
        LINES.replace(f" .\n<{E}hall>", " ;\n "),
        JSON_LD,
        XML,
        f'\n<!-- a -- b -->\n<?xml version="1.0"?>\n{XML}',
        XML.replace("<name>", '<name xml:lang="">').replace(" xmlns=", f' xmlns:é="{E}é#" xmlns='),
        ENTITIES,
        f'<!DOCTYPE rdf:RDF SYSTEM "absent.dtd">{XML}',
    ],
    ids=range(12),
)
def test_the_syntax_is_told_from_the_content(read, content, name):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read(content.encode(encoding), name) == (GOOD, "")


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "windows-1252", "UTF-16"])
def test_xml_is_read_in_the_encoding_that_it_declares(read, encoding):
    assert read(f"<?xml version='1.0' encoding='{encoding}'?>{ENTITIES}".encode(encoding)) == (GOOD, "")


def test_a_long_rdf_xml_file_keeps_its_base_language_and_blank_nodes(read):
    nodes = (f'<rdf:Description rdf:ID="{n}"><p>é</p><q rdf:nodeID="b"/></rdf:Description>' for n in range(9000))
    xml = f'<rdf:RDF xmlns:rdf="{RDF}" xmlns="{E}" xml:base="{E}" xml:lang="fr">{"".join(nodes)}</rdf:RDF>'
    assert read(xml)[0] == {f"<{E}#{n}> <{E}{rest}" for n in range(9000) for rest in ('p> "é"@fr', "q> _:b")}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LINES[:-9], "cut short in line 3"),
        (TURTLE[:-4], "Turtle at line 4"),
        (TURTLE[:-2], "not valid Turtle"),
        (XML.removesuffix("</rdf:RDF>"), "cut short"),
        (XML[:-40], "cut short"),
        (XML[:30], "cut short"),
        (JSON_LD[:-2], "not valid JSON-LD"),
        (XML.replace("Hall", "Hall & Mill"), "not well-formed,? at line 2"),
        (TURTLE.encode("latin-1"), "line 3 is not in UTF-8"),
        (f"{TURTLE}:a :p <{E}x .\n:b :q <{E}y> ; :r :s .", "line 5: an IRI lacks its closing"),
        (LINES.replace("hall>", "hall >", 1).replace("mill>", "mill >"), "most of it is invalid, 2 of 3"),
        ('[{"title": "Mill"}]', "no triples.*no @context defines the key “title”"),
        ("Dear Sir,\nthe mill is old.", "not an RDF file"),
        ("<!DOCTYPE html><html><p>404", "web page"),
        ('<TEI xmlns="http://www.tei-c.org/ns/1.0"><text/></TEI>', "root is <TEI>"),
        (b"PK\x03\x04\x14\x00", "unpack it"),
        (f"# saved\nPrefix(:=<{E}>)\nOntology(<{E}>)", "OWL functional syntax.*save it as Turtle"),
        (f"Prefix: : <{E}>\nOntology: <{E}>", "OWL Manchester syntax.*save it as Turtle"),
    ],
    ids=range(18),
)
def test_a_file_that_is_cut_short_mostly_broken_or_not_rdf_is_refused(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("doctype", "name"), [('[<!ENTITY x SYSTEM "{text}">]', "&x;"), ('SYSTEM "{dtd}"', "&x;"), ('SYSTEM "{dtd}"', "")]
)
def test_an_external_entity_is_never_loaded(read, write, doctype, name):
    files = {"text": write("x.txt", "private").as_uri(), "dtd": write("x.dtd", '<!ENTITY x "private">').as_uri()}
    xml = XML.replace("Hall", name) if name else XML.replace(f"{E}hall", "&x;hall")
    with pytest.raises(InputError, match="no external entity"):
        read(f"<!DOCTYPE rdf:RDF {doctype.format(**files)}>{xml}")


@pytest.mark.parametrize("content", [LINES * 9000, TURTLE * 9000], ids=["nt", "ttl"])
@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_TRIPLES"])
def test_a_file_past_a_limit_is_refused(read, monkeypatch, content, limit):
    monkeypatch.setattr(graphs, limit, 400_000 if limit == "MAX_BYTES" else 10)
    with pytest.raises(InputError, match="split it"):
        read(gzip.compress(content.encode()))


def owl_xml(axioms):
    head = f'<Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="{E}o" ontologyIRI="{E}o">'
    return f'{head}<Prefix name="" IRI="{E}o#"/>{axioms}</Ontology>'


MILL, BARN = '<Class IRI="#Mill"/>', '<Class abbreviatedIRI=":Barn"/>'
OWNER, AGE = '<ObjectProperty IRI="#owner"/>', '<DataProperty IRI="#age"/>'
ANN, BOB = '<NamedIndividual IRI="#ann"/>', '<NamedIndividual IRI="#bob"/>'


@pytest.mark.parametrize(
    ("axioms", "turtle"),
    [
        (f"<Declaration>{AGE}</Declaration>", ":age a owl:DatatypeProperty"),
        ('<Declaration><Class IRI="/Mill"/></Declaration>', f"<{E}o/Mill> a owl:Class"),
        (f"<Import>{E}other</Import>", f"<{E}o> owl:imports <{E}other>"),
        (f"<SubClassOf>{MILL}{BARN}</SubClassOf>", ":Mill rdfs:subClassOf :Barn"),
        (f"<FunctionalDataProperty>{AGE}</FunctionalDataProperty>", ":age a owl:FunctionalProperty"),
        (
            f"<ObjectPropertyDomain>{OWNER}<ObjectUnionOf>{MILL}{BARN}</ObjectUnionOf></ObjectPropertyDomain>",
            ":owner rdfs:domain [ a owl:Class ; owl:unionOf (:Mill :Barn) ]",
        ),
        (
            '<AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><AbbreviatedIRI>:Mill'
            f'</AbbreviatedIRI><Literal xml:lang="fr" datatypeIRI="{RDF}PlainLiteral">moulin</Literal>'
            "</AnnotationAssertion>",
            ':Mill rdfs:label "moulin"@fr',
        ),
        (
            f'<SubClassOf>{MILL}<ObjectExactCardinality cardinality="1">{OWNER}{BARN}</ObjectExactCardinality>'
            "</SubClassOf>",
            ":Mill rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :owner ; owl:onClass :Barn ; "
            'owl:qualifiedCardinality "1"^^xsd:nonNegativeInteger ]',
        ),
        (
            f'<SubClassOf>{MILL}<DataMaxCardinality cardinality="1">{AGE}<Datatype abbreviatedIRI="rdfs:Literal"/>'
            "</DataMaxCardinality></SubClassOf>",
            ":Mill rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :age ; "
            'owl:maxCardinality "1"^^xsd:nonNegativeInteger ]',
        ),
        (
            f"<EquivalentClasses><ObjectOneOf>{ANN}{BOB}</ObjectOneOf>{MILL}</EquivalentClasses>",
            ":Mill owl:equivalentClass [ a owl:Class ; owl:oneOf (:ann :bob) ]",
        ),
        (
            f'<DataPropertyRange>{AGE}<DatatypeRestriction><Datatype abbreviatedIRI="xsd:integer"/>'
            f'<FacetRestriction facet="{rdflib.XSD}minInclusive"><Literal datatypeIRI="{rdflib.XSD}integer">0</Literal>'
            "</FacetRestriction></DatatypeRestriction></DataPropertyRange>",
            ":age rdfs:range [ a rdfs:Datatype ; owl:onDatatype xsd:integer ; "
            "owl:withRestrictions ([ xsd:minInclusive 0 ]) ]",
        ),
        (
            f"<SubObjectPropertyOf><ObjectPropertyChain>{OWNER}{OWNER}</ObjectPropertyChain>{OWNER}"
            "</SubObjectPropertyOf>",
            ":owner owl:propertyChainAxiom (:owner :owner)",
        ),
        (
            f"<ClassAssertion>{MILL}{ANN}</ClassAssertion>"
            f"<ObjectPropertyAssertion>{OWNER}{ANN}{BOB}</ObjectPropertyAssertion>",
            ":ann a :Mill ; :owner :bob",
        ),
    ],
    ids=range(13),
)
def test_owl_xml_gives_the_triples_of_the_same_ontology_in_turtle(read, axioms, turtle):
    triples, faults = read(owl_xml(axioms))
    prefixes = f"@prefix : <{E}o#> . @prefix owl: <{rdflib.OWL}> . @prefix rdfs: <{rdflib.RDFS}> ."
    expected = f"{prefixes} @prefix xsd: <{rdflib.XSD}> . <{E}o> a owl:Ontology . {turtle} ."
    found = rdflib.Graph().parse(data=" .\n".join([*triples, ""]), format="nt")
    assert isomorphic(found, rdflib.Graph().parse(data=expected, format="turtle")) and not faults


def test_owl_xml_reports_the_axioms_that_it_leaves_out(read):
    good = f"<Declaration>{MILL}</Declaration><Declaration>{BARN}</Declaration>"
    triples, faults = read(owl_xml(f'{good}<SubClassOf>{MILL}<Class IRI="#a b"/></SubClassOf>\n<DLSafeRule/>'))
    assert len(triples) == 3 and faults.startswith(f"2 statements left out: line 1: <{E}o#a b> is not a valid IRI")
    assert faults.endswith("line 2: capta does not read this <DLSafeRule>")
