import pyshacl
import pytest
import rdflib

from capta.claims import Mention, Place, Record, Standing
from capta.publish.export import FORMATS, serialised
from capta.rdf import PREFIXES, Mapping, graph_of
from capta.resolve import filed
from tests.support import claim, date

RDFLIB_NAMES = {"jsonld": "json-ld", "rdfxml": "xml"}
CRM = rdflib.Namespace(PREFIXES["crm"])


def exported(profile, *claims, pending=(), format="turtle"):
    records = []
    for one in (*claims, *pending):
        ids, status = filed(one, [], profile), "pending" if one in pending else "accepted"
        value = one.value.term or ids.value
        standing = Standing(one.pattern, 0.9, "auto", status, "")
        records.append(Record(one, standing, "/home/me/a.txt", "heritage", ids, ids.subject, value, ids.holder))
    data = serialised(
        graph_of(records, {"heritage": Mapping(profile)}, "https://example.org/", {}), format, "nodes", PREFIXES
    )
    dataset = rdflib.Dataset().parse(data=data, format=RDFLIB_NAMES.get(format, format))
    graph = rdflib.Graph()
    graph += (quad[:3] for quad in dataset.quads())
    return graph


def one_of_each_slot(profile):
    for prop, slot in profile.slots.items():
        if slot.vocabulary:
            label, iri = profile.term(slot.vocabulary, next(iter(profile.vocabularies[slot.vocabulary].terms)))
            value = Mention(label, term=iri)
        else:
            value = date("NS 757") if slot.type == "date" else Mention(prop, profile.as_filler(None, slot))
        yield claim(prop, value, Mention("Subject", profile.patterns[prop.split(".")[0]].subject))


@pytest.mark.parametrize("format", FORMATS)
def test_every_slot_in_every_format_parses_and_conforms(profile, format):
    graph = exported(profile, *one_of_each_slot(profile), format=format)
    conforms, _, report = pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(data=profile.shapes))
    assert conforms, report
    assert len(graph) == len(exported(profile, *one_of_each_slot(profile))) > 20 * len(profile.slots)


def test_pyshacl_agrees_that_two_holders_break_a_tenure(profile):
    holders = (claim("tenure.person", Mention(name, "Person"), Mention("Kumari", "Office")) for name in "AB")
    assert not pyshacl.validate(exported(profile, *holders), shacl_graph=rdflib.Graph().parse(data=profile.shapes))[0]


def test_an_accepted_date_is_an_event_with_a_time_span_and_a_cited_belief(profile):
    graph = exported(
        profile, claim("construction.date", date("NS 757"), quote='In "NS 757" <a> \\', place=Place(page=3))
    )
    [row] = graph.query(
        """SELECT ?begin ?quote ?page ?file {
            ?event a crm:E12_Production ; crm:P108_has_produced ?gate ; crm:P4_has_time-span ?time .
            ?gate a crm:E22_Human-Made_Object ; rdfs:label "Golden Gate" .
            ?time a crm:E52_Time-Span ; crm:P82a_begin_of_the_begin ?begin .
            ?claim a crminf:I2_Belief ; capta:event ?event ; crminf:J4_that/crminf:J31_has_range ?time ;
                prov:wasDerivedFrom/rdfs:label ?file ;
                capta:citation [ capta:page ?page ; oa:hasSelector/oa:exact ?quote ]
        }""",
        initNs=PREFIXES,
    )
    assert list(map(str, row)) == ["1636-01-01T00:00:00", 'In "NS 757" <a> \\', "3", "a.txt"]


@pytest.mark.parametrize(
    "fields", [{"modality": "legend"}, {"modality": "denied"}, {"holder": Mention("Valla", "Person")}, None]
)
def test_all_else_is_a_belief_only(profile, fields):
    one = claim("construction.date", date("1637"), **fields or {})
    graph = exported(profile, one) if fields else exported(profile, pending=[one])
    assert (None, rdflib.RDF.type, rdflib.URIRef(PREFIXES["crminf"] + "I2_Belief")) in graph
    assert (None, CRM.P108_has_produced, None) not in graph
    assert (None, CRM["P4_has_time-span"], None) not in graph


def test_an_event_waits_for_its_required_slot(profile):
    when, keeper = claim("custody.date", date("1961")), claim("custody.keeper", Mention("The Trust", "Group"))
    assert (None, CRM["P4_has_time-span"], None) not in exported(profile, when, pending=[keeper])
    assert (None, CRM["P4_has_time-span"], None) in exported(profile, when, keeper)
