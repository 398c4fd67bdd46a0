"""Decisions and identities last: through moves, corrections, colleagues and upgrades."""

import pytest

from capta import UsageError
from capta.profiles import load_profile
from tests.scripted import at, built, by_pattern, calibration, extractor_name
from tests.support import ROOT, exported, one_claim, row, run_capta, succeeded, table

SENTENCES = [f"It was restored in {year} by {who} after a storm." for year, who in ((1700, "Malla"), (1912, "Rana"))]
TEXT = "\n\n".join(["# Golden Gate", *SENTENCES, "The gate has a gilded roof and two guardian lions."])


@pytest.fixture
def patterned():
    with by_pattern():
        yield


def documents(project):
    return [source.document for source in project.status().sources]


@pytest.mark.parametrize(
    "edit", [("\n", "\r\n"), ("two guardian", "four stone"), ("lions.", "lions.\n\nIt faces west.")]
)
def test_a_file_that_was_moved_and_edited_is_the_same_source(project, write, patterned, edit):
    succeeded(project.ingest(old := write("a.md", TEXT), metadata={"author": "The survey"}))
    project.review().decide("reject", (before := one_claim(project, value="1912"))["id"])
    old.unlink()
    [outcome] = project.ingest(new := write("elsewhere/b.md", TEXT.replace(*edit)))
    after = one_claim(project, value="1912")
    assert (after["status"], after["subject_id"], after["source"]) == (
        "rejected",
        before["subject_id"],
        before["source"],
    )
    assert documents(project) == [str(new)] and f"moved from {old}" in outcome.detail


def test_a_moved_catalogue_with_a_row_added_keeps_its_mapping_and_its_decisions(project, write):
    rows = [{"what": name, "when": year} for name, year in (("Bell", 1797), ("Gate", 1753), ("Pillar", 1670))]
    succeeded(
        project.ingest(old := write("a.csv", table(*rows)), columns={"what": "title", "when": "construction.date"})
    )
    project.review().decide("reject", one_claim(project, value="1753")["id"])
    old.unlink()
    succeeded(project.ingest(new := write("elsewhere/b.csv", table({"what": "Well", "when": 1500}, *rows))))
    assert [one_claim(project, value=year)["status"] for year in ("1753", "1500")] == ["rejected", "pending"]
    assert documents(project) == [str(new)]


def test_a_report_on_the_same_form_does_not_take_the_place_of_one_that_has_gone(project, write, patterned):
    succeeded(project.ingest(old := write("first/report.md", TEXT)))
    old.unlink()
    succeeded(project.ingest(write("second/report.md", TEXT.replace("Golden Gate", "Taleju Bell"))))
    assert {claim["subject"] for claim in project.claims("accepted")} == {"Golden Gate", "Taleju Bell"}
    assert project.status().gone == [str(old)]
    assert f"{old}: its file is no longer there" in run_capta("status", "--project", project.folder).stdout
    assert (project.gone(old.parent.parent), project.gone(old.parent.with_name("second"))) == ([str(old)], [])


def test_an_edited_copy_does_not_take_the_place_of_the_moved_file_beside_it(project, write, patterned):
    succeeded(project.ingest(old := write("z.md", TEXT)))
    project.review().decide("reject", one_claim(project, value="1912")["id"])
    old.unlink()
    succeeded(project.ingest(write("new/a.md", f"{TEXT} More."), new := write("new/z.md", TEXT)))
    assert [claim["document"] for claim in project.claims("rejected")] == [str(new)]


@pytest.fixture
def joined(project, write, patterned):
    def ingest(*titles, files=True):
        rows = (row(title, id=f"M-{number}") for number, title in enumerate(titles, start=1))
        path = write("a.csv", table(*rows))
        texts = [write(f"M-{number}.md", SENTENCES[0]) for number in range(1, len(titles) + 1) if files]
        return project.ingest(path, *texts)

    return ingest


def subjects(project):
    return sorted({claim["subject"] for claim in project.claims("accepted")})


def test_two_rows_whose_files_have_the_same_words_each_get_their_claims(project, joined):
    joined("Golden Gate", "Taleju Bell")
    assert subjects(project) == ["Golden Gate", "Taleju Bell"]
    assert {outcome.state for outcome in joined("Golden Gate", "Taleju Bell")} == {"unchanged"}


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_corrected_title_reaches_the_file_that_is_joined_to_its_row(project, joined, tmp_path, is_gone):
    joined("Golden Gate")
    project.review().decide("accept", one_claim(project, value="Malla")["id"])
    if is_gone:
        (tmp_path / "files" / "M-1.md").unlink()
    _, outcome = joined("Taleju Bell", files=False)
    assert (subjects(project), outcome.state) == (([], "failed") if is_gone else (["Taleju Bell"], "read"))
    assert [decision["action"] for decision in project.review().lost()] == ["accept"]


def test_decisions_under_a_corrected_title_are_listed_and_uphold_no_wrong_name(project, catalogue):
    def read(title):
        catalogue(
            "a.csv", row(title, id="1", location_place="Patan", fabric_material="gold"), row("Bell Tower", id="2")
        )

    read("Bell")
    for verdict, value in (("accept", "Patan"), ("reject", "gold")):
        project.review().decide(verdict, one_claim(project, value=value)["id"])
    read("Golden Gate")
    assert subjects(project) == []
    assert [decision["action"] for decision in project.review().lost()] == ["accept", "reject"]


def test_no_one_adds_what_a_colleague_has_rejected_without_being_told(project, report):
    path = report("a.txt", "Golden Gate", built("1753"))
    project.review("the registrar").decide("reject", project.claims()[0]["id"])
    with pytest.raises(UsageError, match="the registrar has rejected this very claim"):
        project.review("the surveyor").add(
            path, quote="built in 1753", subject="Golden Gate", property="construction.date", value="1753"
        )
    assert not project.claims("accepted")


@pytest.mark.parametrize(("year", "by_hand"), [("1808", True), ("1400", True), ("1808", False)])
def test_a_second_date_of_construction_in_one_source_is_a_conflict(project, report, year, by_hand):
    first, second = "It was built in 1392 by Jayasthiti Malla.", f"The present building is of {year}."
    claims = [(first, "construction.date", "1392"), (first, "construction.agent", "Jayasthiti Malla")]
    path = report("a.txt", "Kumbha Temple", *claims, (second,) if by_hand else (second, "construction.date", year))
    if by_hand:
        project.review().add(path, quote=second, subject="Kumbha Temple", property="construction.date", value=year)
    else:
        project.review().decide("accept", one_claim(project, value=year)["id"])
    assert [one_claim(project, value=value)["reconciliation"] for value in ("1392", year)] == ["conflicting"] * 2
    assert one_claim(project, value="1392")["route"] == "conflict"
    assert f"{year}, by Jayasthiti" not in project.report(format="html").decode()
    assert "P4_has_time-span" not in exported(project)


def test_a_start_and_an_end_in_one_source_do_not_conflict(project, report):
    report("a.txt", "Kumbha Temple", built("1392", "It was begun in {}."), built("1420", "It was finished in {}."))
    assert {claim["route"] for claim in project.claims()} == {"expert"}


@pytest.mark.parametrize("name", ["a.txt", "b.txt"])
def test_an_entitys_address_outlasts_either_of_its_sources(project, report, name):
    report("a.txt", "Golden Gate", at("Bhaktapur"), built("1753"))
    report("b.txt", "Golden Gate", ("The gate is in Bhaktapur.", "location.place", "Bhaktapur"))
    [gate] = project.entities("Golden Gate")
    project.remove(name)
    for address in (gate["id"], gate["id"].rpartition("/")[2], gate["short_id"]):
        assert project.room(role="community").dossier(address).name == "Golden Gate"


def test_a_renamed_pattern_is_told_of_and_its_claims_come_back_with_its_name(open_project, write, tmp_path, caplog):
    mine, project = tmp_path / "mine", open_project(tmp_path / "project")
    project.draft(mine, ROOT / "examples" / "lighthouses" / "ontology.ttl")
    succeeded(project.ingest(write("a.csv", "title,lighthouse.designedBy\nSkerryvore,Alan Stevenson"), profile=mine))
    project.review().decide("accept", project.claims()[0]["id"])
    patterns = (mine / "patterns.yaml").read_text()
    (mine / "patterns.yaml").write_text(patterns.replace("lighthouse:\n", "tower:\n", 1))
    identity = (mine / "identity.yaml").read_text()
    (mine / "identity.yaml").write_text(identity.replace("lighthouse.", "tower."))
    renamed = open_project(project.folder)
    assert renamed.status().dropped == {"lighthouse.designedBy": 1} and "lighthouse.designedBy" in caplog.text
    assert [decision["action"] for decision in renamed.review().lost()] == ["accept"]
    (mine / "patterns.yaml").write_text(patterns)
    (mine / "identity.yaml").write_text(identity)
    assert len(open_project(project.folder).claims("accepted")) == 1


def test_a_claim_keeps_its_own_extractors_calibration_through_an_upgrade(open_project, report, project, monkeypatch):
    # Only the calibration that comes with this profile's reader finds the extractor "shipped" safe.
    heritage = load_profile("heritage")
    fit = calibration(heritage).model_copy(update={"measured_for": extractor_name(heritage, "shipped")})
    reader = heritage.reader.model_copy(update={"info": heritage.reader.info.model_copy(update={"calibration": fit})})
    claims = built("1753"), at("Bhaktapur")
    report("a.txt", "Golden Gate", *claims, engine="shipped", profile=heritage.replaced(reader=reader))
    before = project.claims()
    upgraded = heritage.replaced(edition="of a later release")
    monkeypatch.setattr("capta.derive.profiles_in_use.load_profile", lambda _: upgraded)
    assert open_project(project.folder).claims() == before == project.claims("accepted")


def test_what_was_rejected_is_not_accepted_in_an_edited_copy(project, write, patterned):
    succeeded(project.ingest(write("a.md", TEXT)))
    project.review().decide("reject", one_claim(project, value="1912")["id"])
    succeeded(project.ingest(copy := write("b.md", f"{TEXT} It faces west.")))
    again, other = (one_claim(project, value=year, document=str(copy)) for year in ("1912", "1700"))
    assert (again["status"], other["status"]) == ("pending", "accepted") and "rejected" in again["reason"]


@pytest.mark.parametrize("folder", ["", "elsewhere/"])
def test_what_was_rejected_is_not_accepted_after_a_rewording(project, write, patterned, folder):
    succeeded(project.ingest(old := write("a.md", f"# Golden Gate\n\n{SENTENCES[1]}")))
    project.review().decide("reject", one_claim(project, value="Rana")["id"])
    old.unlink()
    reworded = "The whole gate, they write, was restored in 1912 by Rana after much delay."
    succeeded(project.ingest(new := write(f"{folder}a.md", f"# Golden Gate\n\n{reworded}")))
    assert [one_claim(project, value=value)["status"] for value in ("Rana", "1912")] == ["pending", "accepted"]
    assert documents(project) == [str(new)] and len(project.review().lost()) == 1
