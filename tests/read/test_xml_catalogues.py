import re
from collections import defaultdict

import pytest

from capta.errors import InputError
from capta.read import Columns
from capta.read.records.record import date_range
from tests.support import SHARED, needs_shared, place_of, prose, read_bytes

TERMS = "http://terminology.lido-schema.org"


def nested(path, text=""):
    """Builds XML from a path: nested("a/b n='1'", "x") is <a><b n='1'>x</b></a>."""
    for step in reversed(re.findall(r"(?:'[^']*'|[^/])+", path)):
        text = f"<{step}>{text}</{step.split()[0]}>"
    return text


def actor(name, role="", qualifier="", display=""):
    inner = nested("actor/nameActorSet/appellationValue", name) + nested("roleActor/term", role)
    inner += nested("attributionQualifierActor", qualifier)
    return nested("eventActor", nested("displayActorInRole", display) + nested("actorInRole", inner))


def dated(earliest, latest, display=""):
    span = nested("date", nested("earliestDate", earliest) + nested("latestDate", latest))
    return nested("eventDate", nested("displayDate", display) + span)


def event(kind, *parts):
    kind = nested("conceptID", kind) if kind.startswith("http") else nested("term", kind)
    return nested("eventSet/event", nested("eventType", kind) + "".join(parts))


def version(*events, title="Corn Exchange", language="en", identification="", more=""):
    identification = nested("titleWrap/titleSet/appellationValue", title) + identification
    inner = nested("objectIdentificationWrap", identification) + nested("eventWrap", "".join(events)) + more
    return nested(f"descriptiveMetadata xml:lang='{language}'", inner)


def lido(*parts, number="r1"):
    return nested("lido", nested("lidoRecID", number) + "".join(parts))


def repository(name, number="", kind="current"):
    inner = nested("repositoryName/legalBodyName/appellationValue", name) + nested("workID", number)
    return nested(f"repositoryWrap/repositorySet type='{kind}'", inner)


def rows(markup, suffix=".xml"):
    """Returns each row's title, identifier and cells, as the reader shows them."""
    found = []
    for passage in read_bytes(markup, suffix).passages:
        if passage.is_heading:
            found.append(defaultdict(str, title=passage.text))
        elif passage.skipped and passage.entry:
            found[-1] |= dict(cell.split(": ", 1) for cell in passage.text.split(" | "))
    return found


EXCHANGE = lido(
    version(
        event("Production", actor("Lucas Orme", "architect", "attributed to"), dated("1480", "1485", "c. 1480")),
        identification=nested("objectDescriptionWrap/objectDescriptionSet/descriptiveNoteValue", "It is of brick."),
    )
)
PREFIXED = re.sub(r"<(/?)", r"<\1l:", EXCHANGE).replace("<l:lido>", "<l:lido xmlns:l='http://www.lido-schema.org'>")
DELETED = "<record><header status='deleted'/></record>"


def harvest(*documents, more=""):
    records = "".join(nested("record/metadata", document) for document in documents)
    return nested("OAI-PMH xmlns='http://www.openarchives.org/OAI/2.0/'/ListRecords", DELETED + records + more)


@pytest.mark.parametrize(
    ("markup", "suffix"),
    [
        (EXCHANGE, ".lido"),
        (PREFIXED, ".xml"),
        (nested("lidoWrap", PREFIXED), ".XML"),
        (harvest(PREFIXED), ".xml"),
        (("<?xml version='1.0' encoding='UTF-16'?>" + PREFIXED).encode("utf-16"), ".xml"),
    ],
)
def test_a_lido_record_is_a_row_whose_columns_can_be_mapped(markup, suffix):
    columns = Columns({"production.date": "construction.date", "production.actor": "construction.agent"})
    document = read_bytes(markup, suffix, columns=columns)
    cells = {cell.property: document.text[slice(*cell.span)] for passage in document.passages for cell in passage.cells}
    assert cells == {"construction.agent": "attributed to Lucas Orme (architect)", "construction.date": "c. 1480"}
    assert prose(document)[-1] == "It is of brick."
    assert (document.passages[0].entry.title, document.passages[0].entry.identifier) == ("Corn Exchange", "r1")
    assert (place_of(document, "c. 1480").row, place_of(document, "c. 1480").column) == (1, "production.date")
    assert "production.date_range: 1480/1485" in document.text


@pytest.mark.parametrize(
    ("kind", "column"),
    [
        (f"{TERMS}/lido00007", "production"),
        (f"{TERMS}/eventType/production", "production"),
        ("Herstellung", "production"),
        ("Part addition", "part_addition"),
        ("Blessing of bells", "blessing_of_bells"),
        ("", "event"),
    ],
)
def test_an_events_columns_are_named_by_its_type(kind, column):
    assert rows(lido(version(event(kind, dated("1480", "1485")))))[0][f"{column}.date"] == "1480/1485"


@pytest.mark.parametrize(
    ("given", "cell"),
    [
        (actor("Orme", "painters (artists)", "Werkstatt"), "Orme (Werkstatt, painters)"),
        (actor("Orme", qualifier="wrongly attributed to"), "wrongly attributed to Orme"),
        (actor("Orme", qualifier="workshop?"), "Orme (workshop?)"),
        (actor("Orme", "mason", "rejected"), "Orme (rejected, mason)"),
        (actor("Orme", display="Circle of Orme (1450-1500)"), "Circle of Orme (1450-1500)"),
        (actor("Orme", display="Painter: Orme (d. after 1500)"), "Orme"),
        (actor("Ann Circle", display="Ann Circle, painter"), "Ann Circle"),
        (actor("", display="A Flemish master"), "A Flemish master"),
        (actor("Orme") + actor("Pike, Ann"), "Orme; Pike, Ann"),
    ],
)
def test_an_actor_keeps_what_qualifies_the_name(given, cell):
    assert rows(lido(version(event("production", given))))[0]["production.actor"] == cell


@pytest.mark.parametrize(
    ("earliest", "latest", "edtf"),
    [
        ("1480", "1480", "1480"),
        ("-500", "80", "-0500/0080"),
        ("1480", "", "1480/"),
        ("0000", "1485", "/1485"),
        ("1480-00-00", "9999-12-31", "1480/"),
        ("19820323", "1983-01-02T10:00:00Z", "1982-03-23/1983-01-02"),
        ("", "", ""),
    ],
)
def test_two_dates_become_an_edtf_range(earliest, latest, edtf):
    assert date_range(earliest, latest) == edtf


def test_two_events_of_one_type_do_not_share_their_cells():
    record = lido(version(event("Restoration", dated("1901", "1901")), event("Restoration", actor("Ann Pike"))))
    columns = Columns({"restoration.date": "restoration.date", "restoration.actor": "restoration.agent"})
    first, second = (passage for passage in read_bytes(record, ".xml", columns=columns).passages if passage.cells)
    assert (first.text, second.text) == ("restoration.date: 1901", "restoration.actor: Ann Pike")
    assert first.entry == second.entry


def test_a_value_is_given_in_one_language():
    def made_of(*labels):
        terms = "".join(nested(f"term xml:lang='{language}'", label) for language, label in labels)
        return nested("eventMaterialsTech/materialsTech/termMaterialsTech", terms)

    note = nested("descriptiveNoteValue", "Sie ist alt.") + nested("descriptiveNoteValue xml:lang='en'", "It is old.")
    german = version(
        event("Herstellung", made_of(("de", "Eiche"), ("en", "oak")), made_of(("de", "Zinn"))),
        title="Kornbörse",
        language="de",
        identification=nested("objectDescriptionWrap/objectDescriptionSet", note),
    )
    [row] = rows(lido(german, version()))
    assert (row["title"], row["materials"], row["translations"]) == ("Corn Exchange", "oak; Zinn", "Sie ist alt.")
    assert prose(read_bytes(lido(german, version()), ".xml")) == ["It is old."]


def test_what_is_not_the_object_is_kept_out_of_its_columns():
    related = nested("relatedWork/object/objectNote", "A print of 1800") + nested("relatedWorkRelType/term", "shown in")
    subject = nested("subjectWrap/subjectSet/subject/subjectEvent/event", dated("1066", "1066"))
    relations = nested("objectRelationWrap", subject + nested("relatedWorksWrap/relatedWorkSet", related))
    kept = repository("Old Hall", "9", "former") + repository("Town Museum", "A 1")
    photograph = nested("administrativeMetadata/resourceWrap/resourceSet/resourceDescription", "Taken in 1999.")
    record = lido(version(event("Provenance", actor("Ann Pike")), identification=kept, more=relations), photograph)
    assert rows(record)[0] == {
        "title": "Corn Exchange", "identifier": "A 1", "repository": "Town Museum", "inventory": "A 1",
        "other_repositories": "Old Hall", "related": "shown in: A print of 1800", "record": "r1",
        "provenance.actor": "Ann Pike",
    }  # fmt: skip
    assert prose(read_bytes(record, ".xml")) == []


def test_records_that_share_a_title_and_an_inventory_number_are_two_things():
    twin = version(identification=repository("Town Museum", "A 1"))
    found = rows(nested("lidoWrap", lido(twin) + lido(twin, number="r2")))
    assert [row["identifier"] for row in found] == ["r1", "r2"]


EAD_2002 = """<!DOCTYPE ead PUBLIC "+//ISBN 1-931666-00-8//DTD ead.dtd" "ead.dtd">
<ead><eadheader><filedesc><titlestmt><titleproper>Guide to the Orme papers</titleproper></titlestmt></filedesc>
</eadheader><archdesc level="fonds"><did><unittitle>Orme papers</unittitle></did>
<bioghist><head>Life</head><chronlist><chronitem><date>1850</date><event>Born in Ely.</event></chronitem></chronlist>
</bioghist><dsc><c01 level="item"><did><unitid>O/1</unitid><container type="box">2</container>
<unittitle>Plan of the <emph>mill</emph>, <unitdate normal="1880/1885" certainty="approximate">1880-85</unitdate>
</unittitle><origination><persname role="arc">Orme, Lucas</persname></origination></did>
<scopecontent><head>Scope</head><p>It was drawn<lb/>in Ely.</p><p>It shows:<list><item>A wheel.</item></list></p>
</scopecontent><c02><did><unittitle>Detail</unittitle></did></c02></c01></dsc></archdesc></ead>"""
EAD_3 = """<ead xmlns="http://ead3.archivists.org/schema/"><control><filedesc><titlestmt>
<titleproper>Guide to the Orme papers</titleproper></titlestmt></filedesc></control>
<archdesc level="fonds"><did><unittitle>Orme papers</unittitle></did>
<bioghist><chronlist><chronitem><datesingle>1850</datesingle><event>Born in Ely.</event></chronitem></chronlist>
</bioghist><dsc><c level="item"><did><unitid>O/1</unitid><container localtype="box">2</container>
<unittitle>Plan of the mill</unittitle><unitdate certainty="approximate">1880-85</unitdate><unitdatestructured
certainty="circa"><daterange><fromdate standarddate="1880">1880</fromdate><todate>1885</todate></daterange>
</unitdatestructured>
<origination><persname relator="architect"><part>Orme</part><part>Lucas</part></persname></origination></did>
<scopecontent><p>It was drawn in Ely.</p><p>It shows:</p><list><item>A wheel.</item></list></scopecontent>
<c><did><unittitle>Detail</unittitle></did></c></c></dsc></archdesc></ead>"""


@pytest.mark.parametrize(("markup", "suffix"), [(EAD_2002, ".xml"), (EAD_3, ".ead"), (harvest(EAD_3), ".xml")])
def test_each_component_of_a_finding_aid_is_a_row(markup, suffix):
    assert rows(markup, suffix) == [
        {"title": "Orme papers", "level": "fonds"},
        {
            "title": "Plan of the mill", "identifier": "O/1", "reference": "O/1", "container": "box 2", "level": "item",
            "date": "c. 1880-85", "date_range": "c. 1880/1885", "creator": "Orme, Lucas (architect)",
            "part_of": "Orme papers",
        },
        {"title": "Detail", "part_of": "Plan of the mill"},
    ]  # fmt: skip
    document = read_bytes(markup, suffix)
    assert prose(document) == ["1850: Born in Ely.", "It was drawn in Ely.", "It shows:", "A wheel."]
    assert [passage.text for passage in document.passages if passage.aside] == ["1850: Born in Ely."]
    assert document.metadata == {"title": "Guide to the Orme papers"}


@pytest.mark.parametrize(
    ("markup", "cells"),
    [
        (nested("unitdate era='bce' normal='0450'", "450"), {"date": "450 BC", "date_range": "0450 BC"}),
        (nested("unitdate era='bce' normal='-0449'", "450 B.C."), {"date": "450 B.C.", "date_range": "-0449"}),
        (nested("unitdate era='ce' datechar='creation'", "1750"), {"date": "1750"}),
        (nested("unitdate certainty='approximate'", "May 1750"), {"date": "c. May 1750"}),
        (nested("unitdate certainty='approximate'", "circa 1750"), {"date": "circa 1750"}),
        (nested("unitdate certainty='questionable' normal='1750'"), {"date": "1750?", "date_range": "1750?"}),
        (nested("unitdate certainty='inferred'", "1750"), {"date": "1750 (inferred)"}),
        (nested("unitdate datechar='digitized'", "2015"), {"date": "2015 (digitized)"}),
        (nested("origination label='Collector'/persname", "Ann Pike"), {"creator": "Ann Pike (collector)"}),
        (nested("origination label='Collector:'", "Ann Pike"), {"creator": "Ann Pike (collector)"}),
        (nested("origination label='Creator:'/persname", "Ann Pike"), {"creator": "Ann Pike"}),
        (nested("origination/persname role='attributed name'", "Ann Pike"), {"creator": "Ann Pike (attributed)"}),
    ],
)
def test_a_finding_aids_attributes_stay_with_their_values(markup, cells):
    assert rows(nested("ead/archdesc/did", nested("unittitle", "Deed") + markup)) == [{"title": "Deed", **cells}]


@pytest.mark.parametrize(
    ("kind", "cell"),
    [("circa", "c. 1620"), (f"{TERMS}/lido00529", "c. 1620"), ("uncertain", "1620?"), ("exactDate", "1620")],
)
def test_a_lido_date_says_that_it_is_estimated(kind, cell):
    date = dated("1620", "1620").replace("<earliestDate>", f"<earliestDate type='{kind}'>")
    place = nested("eventPlace type='possibly'/displayPlace", "Antwerp")
    [row] = rows(lido(version(event("production", date, place))))
    assert (row["production.date"], row["production.place"]) == (cell, "Antwerp (uncertain)")


def test_what_an_archive_marks_as_internal_is_skipped():
    document = read_bytes(EAD_3.replace("<c level", "<c audience='internal' level"), ".xml")
    assert prose(document) == ["1850: Born in Ely."]
    assert "It was drawn in Ely." in document.passages[-1].text
    assert "internal" in document.passages[-1].skipped


def test_a_harvest_says_that_it_is_unfinished_and_may_hold_editions():
    assert "longer list" in read_bytes(harvest(PREFIXED, more=nested("resumptionToken", "2")), ".xml").remark
    editions = (nested("TEI/text/body/p", text) for text in ("It is old.", "It is new."))
    assert prose(read_bytes(harvest(*editions), ".xml")) == ["It is old.", "It is new."]


@pytest.mark.parametrize(
    ("markup", "message"),
    [
        ("<svg/>", "root is <svg>.*LIDO"),
        ("<record><leader/></record>", "root is <record>"),
        (harvest("<dc/>"), "records are <dc>"),
        (harvest(), "no records"),
        ("<OAI-PMH><error code='badVerb'/></OAI-PMH>", "badVerb"),
        ("<lidoWrap/>", "no records"),
        (EXCHANGE[:-20], "not well-formed"),
        (lido(version(*(event(f"kind {n}", actor("Orme")) for n in range(1000)))), "1,000 different fields"),
    ],
    ids=lambda value: value[:20],
)
def test_other_xml_is_refused_with_the_reason(markup, message):
    with pytest.raises(InputError, match=message):
        read_bytes(markup, ".xml")


@needs_shared
def test_every_public_sample_is_read():
    samples = [*(SHARED / "formats" / "lido").iterdir(), *(SHARED / "formats" / "ead").iterdir()]
    assert len(samples) >= 8
    for sample in samples:
        document = read_bytes(sample.read_bytes(), sample.suffix)
        assert all(passage.entry and not passage.failed for passage in document.passages), sample.name
