import json
import re
import shutil
from dataclasses import replace

import pytest
import rdflib

from capta.errors import UsageError
from capta.learn.safety import Trial, lower_bound, safe_thresholds
from capta.profiles import load_profile
from capta.profiles.calibration import JOINT, UNSURE_NOTES
from capta.profiles.reader import INFO
from capta.rdf import PREFIXES
from tests.scripted import SURE, at, calibration
from tests.support import KRISHNA, ROOT, SHARED, claim, date, facts, needs_shared

SOURCE = ROOT / "src" / "capta"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SOURCE / "profiles" / "heritage", tmp_path / "mine")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_the_shipped_calibration_was_measured_for_this_reader(profile):
    fit = profile.reader.info.calibration
    assert fit and fit.measured_for == profile.reader.name, "calibrate the reader again"
    safeties = [safety for safe in (fit.safe, *fit.safe_in.values()) for safety in safe.values()]
    assert safeties and all(lower_bound(safety.right, safety.claims) >= 0.9 for safety in safeties)


def test_the_debates_calibration_was_measured_for_their_reader(authenticity):
    assert authenticity.reader.info.calibration.measured_for == authenticity.reader.name, "calibrate the reader again"


@needs_shared
def test_features_have_sebis_own_labels_and_classes(authenticity):
    sebi = rdflib.Graph().parse(SHARED / "ontologies" / "sebi.ttl")
    ours = rdflib.Graph().parse(data=authenticity.ontology)
    classes = list(sebi.subjects(rdflib.RDFS.subClassOf, rdflib.URIRef("https://w3id.org/sebi/Feature")))
    theirs = {(str(sebi.value(s, rdflib.RDFS.label)), s, c) for c in classes for s in sebi.subjects(rdflib.RDF.type, c)}
    labels = authenticity.vocabularies["features"].iris
    labels = [label for label, iri in labels.items() if iri.startswith("sebi:")]
    iris = {label: rdflib.URIRef(authenticity.term("features", label).iri) for label in labels}
    assert {(label, iri, ours.value(iri, rdflib.RDF.type)) for label, iri in iris.items()} == theirs


def test_only_what_was_measured_is_safe(profile):
    fit = calibration(profile).model_copy(update={"unless": [UNSURE_NOTES], "safe_in": {"fr": {}}})
    profile = profile.replaced(earlier=[fit])
    sure = claim("construction.date", date("1637"), extractor=fit.measured_for, signals=SURE)
    assert profile.shown_safe(sure)
    for change in (
        {"extractor": f"{fit.measured_for}0"},
        {"modality": "reported"},
        {"language": "fr"},
        {"signals": SURE | {UNSURE_NOTES: 1}},
        {"signals": {JOINT: 1}},
        {"pattern": "tenure"},
    ):
        assert not profile.shown_safe(replace(sure, **change))


@pytest.mark.parametrize(("right", "wrong", "safe"), [(21, 0, False), (22, 0, True), (92, 8, False), (95, 5, True)])
def test_safety_needs_a_lower_bound_of_ninety_percent(profile, right, wrong, safe):
    trials = [Trial("location.place", 0.99, verdict) for verdict in [True] * right + [False] * wrong]
    assert ("location.place" in safe_thresholds(trials, profile)) == safe


def test_a_changed_question_ends_automatic_acceptance_of_its_slot(copy, project, write):
    edit(copy / "patterns.yaml", "Where is it located?", "Where does it stand?")
    project.ingest(write("a.txt", KRISHNA), profile=copy)
    assert "accepted" not in {row["status"] for row in project.claims() if row["property"] == "location.place"}
    found = {fact[1:3] for fact in facts(project.claims())}
    assert {("location.place", "Patan"), ("construction.date", "1637")} <= found


def test_a_reader_with_no_calibration_reads_and_accepts_nothing_whatever_the_policy(copy, project, write):
    info = json.loads((copy / INFO).read_bytes())
    (copy / INFO).write_text(json.dumps(info | {"calibration": None}))
    (copy / "routing.yaml").write_text("- {route: auto, reason: trust me}")
    project.ingest(write("a.txt", KRISHNA), profile=copy)
    assert {row["route"] for row in project.claims()} == {"community"}
    dates = [row for row in project.claims() if row["property"] == "construction.date"]
    assert max(dates, key=lambda row: row["confidence"])["value"] == "1637"


def test_a_changed_policy_reroutes_stored_claims_with_no_model(copy, project, report, open_project, engine):
    report("a.txt", "Golden Gate", at("Patan"), profile=copy)
    (copy / "routing.yaml").write_text("- {route: expert, reason: ours}")
    calls = engine.usage.calls
    assert {row["route"] for row in open_project(project.folder).claims()} == {"expert"}
    assert engine.usage.calls == calls


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("patterns.yaml", "subject: Office", "subject: Offce", "“Offce” is used but not defined"),
        ("patterns.yaml", "crm:P62_depicts", "cmr:P62_depicts", "mistake in its RDF"),
        ("shapes.ttl", "h:BornShape a", "h:BornShape a a", "shapes.ttl"),
    ],
)
def test_a_mistake_in_a_profile_is_named(copy, project, write, file, old, new, message):
    edit(copy / file, old, new)
    with pytest.raises(UsageError, match=message):
        project.ingest(write("a.txt", KRISHNA), profile=copy)


def test_an_unknown_profile_lists_the_shipped_ones():
    with pytest.raises(UsageError, match="give authenticity or heritage"):
        load_profile("heritag")


def used(prefix):
    pattern = rf"\b{prefix}:(?!mm\b)([A-Za-z][\w-]*)"  # "h:mm" is a spreadsheet's format for times
    files = [path for path in SOURCE.rglob("*") if path.suffix in (".py", ".ttl", ".yaml", ".rq")]
    return {name for path in files for name in re.findall(pattern, path.read_text("utf-8"))}


@needs_shared
@pytest.mark.parametrize(
    ("prefix", "file"),
    [
        ("crm", "cidoc_crm_v7.1.3.rdf"),
        ("crminf", "CRMinf_v1.2.1.rdf"),
        ("prov", "prov-o.ttl"),
        ("hg", "heritagegraph-1.0.0.ttl"),
        ("sebi", "sebi.ttl"),
        ("hico", "hico-1.1.rdf"),
    ],
)
def test_every_standard_iri_exists(prefix, file, authenticity):
    namespace = (PREFIXES | authenticity.prefixes | {"hg": "https://cair-nepal.org/heritagegraph/"})[prefix]
    defined = set(map(str, rdflib.Graph().parse(SHARED / "ontologies" / file).subjects()))
    assert used(prefix)
    assert {name for name in used(prefix) if namespace + name not in defined} == set()


@pytest.mark.parametrize(
    ("prefix", "file"),
    [("h", "profiles/heritage/ontology.ttl"), ("au", "profiles/authenticity/ontology.ttl"), ("capta", "rdf/core.ttl")],
)
def test_every_iri_of_our_own_is_declared(prefix, file):
    declared = {subject.fragment for subject in rdflib.Graph().parse(SOURCE / file).subjects()}
    assert {name for name in used(prefix) if not name.endswith("Shape")} <= declared
