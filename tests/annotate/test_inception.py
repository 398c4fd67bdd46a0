"""Annotations in and out."""

import shutil
import zipfile

import pytest
from sklearn.metrics import cohen_kappa_score

from capta import UsageError
from tests.scripted import at, built, scripted, unsure
from tests.support import DONATION, KUMARI, SHARED, exported, facts, needs_shared, one_claim, row, succeeded, table

REAL = SHARED / "inception"
LAYERS = """
MyRelationLayer: {tags: {located in: location.place}}
NamedEntity: {tags: {Location: location.place}}
webanno.custom.AjMCNamedEntity: {tags: {pers.author: depiction.subject}}
"""
RESTORED = "The 𑐀 gate was restored in 1912 by Candra Śamśera, and in 2016 by UNESCO."


def said(project):
    """With the claims of each event and opinion together."""
    live = [one for one in project.claims() if one["status"] in ("accepted", "pending")]

    def own(one):
        return tuple(one[name] for name in ("subject", "property", "value", "modality", "holder", "quote", "edtf"))

    return {
        (
            own(one),
            *(frozenset(own(other) for other in live if other[part] == one[part]) for part in ("event", "within")),
        )
        for one in live
    }


def labels(*rows, document="a.txt", **more):
    return table(
        *({"document": document, "subject": "Golden Gate", "property": p, "value": v, **more} for p, v in rows)
    )


@pytest.fixture
def restored(project, write):
    legend = "Legend says that it is of gilt copper."
    text = write("a.txt", f"Golden Gate\n\n{legend}\n\n{RESTORED}")
    claims = [(legend, "fabric.material", "copper", {"modality": "legend"})] + [
        (RESTORED, prop, value, {"event": year})
        for year, agent in (("1912", "Candra Śamśera"), ("2016", "UNESCO"))
        for prop, value in (("restoration.date", year), ("restoration.agent", agent))
    ]
    succeeded(project.ingest(write("cells.csv", "title,construction.date\nGolden Gate,NS 873")))
    with scripted("Golden Gate", claims):
        succeeded(project.ingest(text))
    return text


def test_our_own_export_comes_back_as_the_same_claims(project, restored, open_project, tmp_path):
    before = said(project)
    assert len(before) > 4
    project.annotations().export(tmp_path / "out")
    other = open_project(tmp_path / "other")
    assert other.annotations().add(tmp_path / "out").faults == []
    assert said(other) == before and not other.claims("pending")

    told = project.annotations().add(tmp_path / "out", reviewer="the annotator")
    assert (told.added, told.accepted, told.faults) == (0, len(before), [])
    assert said(project) == before and len(project.status().sources) == 2
    assert project.annotations().add(tmp_path / "out").act is None


def test_a_debate_comes_back_with_its_holders_opinions_and_evidence(debate, project, tmp_path):
    debate.annotations().export(tmp_path / "out")
    archive = shutil.make_archive(tmp_path / "annotated", "zip", tmp_path / "out")
    assert project.annotations("authenticity").add(archive).faults == []
    assert said(project) == said(debate)
    assert DONATION.stem in project.status().sources[0].document


@needs_shared
def test_real_exports_import_by_the_profiles_mapping(project, profile, tmp_path):
    unmapped = project.annotations().add(REAL / "xmi_relation")
    assert (unmapped.added, unmapped.unmapped["webanno.custom.MyRelationLayer: located in"]) == (0, 1)
    own = shutil.copytree(profile.folder, tmp_path / "own")
    (own / "annotations.yaml").write_text(LAYERS)
    told = project.annotations(own).add(REAL)
    assert (told.documents, told.faults) == (6, [])
    assert told.unmapped["webanno.custom.GoldSentences"] > 1
    assert one_claim(project, subject="Darmstadt")["quote"] == "Darmstadt is in Hessen."
    assert {"Hessen", "Smithers", "Sophocles"} <= {one["value"] for one in project.claims("accepted")}
    assert "P53_has_former_or_current_location" in exported(project)


@needs_shared
def test_xmi_without_its_type_system_says_so(project, write):
    with pytest.raises(UsageError, match=r"TypeSystem\.xml"):
        project.annotations().add(write("x/y/a.xmi", (REAL / "xmi_relation" / "relation_test.xmi").read_bytes()))


def test_of_a_projects_archive_the_curated_annotations_are_taken(project, report, open_project, tmp_path):
    report("a.txt", "Golden Gate", built("1753"), at("Patan"))
    project.annotations().export(tmp_path / "out")
    xmi = (tmp_path / "out/documents/a.txt.xmi").read_text(encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "project.zip", "w") as archive:
        archive.writestr("exportedproject1.json", "{}")
        archive.writestr("annotation/a.txt/one.xmi", xmi)
        archive.writestr("curation/a.txt/CURATION_USER.xmi", xmi.replace("construction.date", "restoration.date"))
    other = open_project(tmp_path / "other")
    other.annotations().add(tmp_path / "project.zip")
    assert {one["property"] for one in other.claims()} == {"restoration.date", "location.place"}


def test_a_table_adds_what_was_missed_reports_what_is_not_there_and_is_undone_as_one(project, report, write):
    report("a.txt", "Golden Gate", (RESTORED,), unsure(at("Patan")))
    rows = [("restoration.date", "1912"), ("restoration.date", "2016"), ("restoration.agent", "UNESCO")]
    told = project.annotations().add(write("g.csv", labels(*rows, ("construction.date", "1753"))))
    assert (told.added, told.faults) == (3, ["g.csv, row 5: the source does not have “1753”; give the quote"])
    assert len({one["event"] for one in project.claims("accepted")}) == 3  # no agent gets another's year
    project.review().undo(told.act)
    assert facts(project.claims()) == {("Golden Gate", "location.place", "Patan", "stated")}


def test_complete_annotations_reject_the_rest_of_their_patterns_and_overwrite_no_verdict(project, report, write):
    report("a.txt", "Golden Gate", *map(unsure, (at("Patan"), at("Banepa"), built("1753"))))
    gold = write("g.csv", labels(("location.place", "Patan")))
    project.annotations().add(gold, complete=True)
    statuses = {one["value"]: one["status"] for one in project.claims()}
    assert statuses == {"Patan": "accepted", "Banepa": "rejected", "1753": "pending"}
    assert "left as it is" in project.annotations().add(write("h.csv", labels(("location.place", "Banepa")))).faults[0]


def test_with_a_row_that_cannot_be_read_nothing_is_rejected_or_learnt(project, report, write):
    report("a.txt", "Golden Gate", *map(unsure, (at("Patan"), at("Banepa"))))
    gold = write("g.csv", labels(("location.place", "Patan"), ("location.place", "Baneppa")))
    assert project.annotations().add(gold, complete=True).rejected == 0
    assert project.calibrate()[0].learnt == []


def test_in_a_catalogue_each_annotation_stays_in_its_row(project, catalogue, write, tmp_path):
    catalogue(
        "a.csv", *(row(name, location_place="Patan", fabric_material="stone") for name in ("Well", "Golden Gate"))
    )
    project.annotations().export(tmp_path / "out")
    gold = labels(("location.place", "Patan"), ("fabric.stuff", "stone"), document="a")
    told = project.annotations().add(write("g.csv", gold))
    assert (told.accepted, told.added, len(told.faults)) == (1, 0, 1)
    assert [one["subject"] for one in project.claims("accepted")] == ["Golden Gate"]
    told = project.annotations().add(tmp_path / "out", complete=True)
    assert (told.accepted, told.added, told.rejected) == (3, 0, 0)


def test_a_restricted_text_stays_so_under_another_profile(project, report, profile, tmp_path):
    report("secret.txt", "Golden Gate", at("Patan"), restricted=True)
    project.annotations().export(tmp_path / "out", restricted=True)
    own = shutil.copytree(profile.folder, tmp_path / "own")
    (own / "profile.yaml").write_text((own / "profile.yaml").read_text().replace("name: heritage", "name: own"))
    assert project.annotations(own).add(tmp_path / "out").added == 1
    assert "Patan" not in exported(project)


def test_withheld_words_are_not_exported_and_an_annotator_clears_none(project, report, write, tmp_path, plain_reader):
    report("secret.txt", "Golden Gate", at("Patan"), restricted=True)
    project.ingest(write("a.txt", KUMARI))
    assert project.annotations().export(tmp_path / "out")[::2] == (0, 2)
    project.annotations().export(tmp_path / "all", restricted=True)
    project.annotations().add(tmp_path / "all")
    assert "Kumari" not in exported(project) and "Patan" not in exported(project)


def test_agreement_is_over_the_pairs_that_anyone_linked(project, write):
    shared = [("construction.date", "1753"), ("location.place", "Patan"), ("fabric.material", "copper")]
    one = write("one.csv", labels(*shared, ("restoration.date", "1912"), ("location.place", "Nepal")))
    other = write("other.csv", labels(*shared, ("damage.date", "1912"), document="a"))
    found = project.annotations().agreement(one, other)
    assert (found.items, found.observed, len(found.differences)) == (5, 0.6, 2)
    assert found.kappa == pytest.approx(cohen_kappa_score(list("cpmrp"), list("cpmdn")))
    assert found.alpha == pytest.approx(1 - 0.4 / (80 / 90))  # of ten values, 80 ordered pairs of 90 differ
