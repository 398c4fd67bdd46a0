import shutil
import sqlite3
from contextlib import closing

import pytest

from capta import CaptaError, Project, UsageError
from tests.scripted import at, built
from tests.support import ROOT, exported, one_claim, row, succeeded

SECRET = "Guhyeśvarī Āgama"
RITE = f"It was restored in 1912 by Hidden Priest for the {SECRET}."


def outputs(project, **options):
    everything = project.query("SELECT * { { ?s ?p ?o } UNION { GRAPH ?g { ?s ?p ?o } } }", **options).rows
    return exported(project, pending=True, **options) + str(everything) + str(project.entities(**options))


def test_a_restricted_source_is_in_no_output_until_a_curator_asks(project, report, catalogue):
    report("open.txt", "Golden Gate", at("Bhaktapur"))
    secret = row("Golden Gateway", id="SECRET-1", location_place="Bhaktapur", name_alias=SECRET)
    path = catalogue("secret.csv", secret, restricted=True)
    assert len({one["subject_id"] for one in project.claims()}) == 1
    for _ in range(2):
        assert not any(word in outputs(project, curator=True) for word in (SECRET, "SECRET", "Gateway", "secret.csv"))
        expert = project.review(role="expert")
        assert not (expert.queue() or expert.duplicates() or expert.history() or expert.queues())
        catalogue("secret.csv", secret | {"fabric.material": "gold"})  # again, without the option
    assert project.export(pending=True).selection.restricted == 3
    assert SECRET in outputs(project, restricted=True)
    with pytest.raises(UsageError, match="nothing to undo"):
        project.review().undo()
    project.review().unrestrict(path)
    assert SECRET in outputs(project)


def test_a_copy_that_is_ingested_as_restricted_restricts_its_original(project, catalogue):
    for name, restricted in (("a.csv", False), ("b.csv", True)):
        catalogue(name, row(SECRET, location_place="Patan"), restricted=restricted)
    assert SECRET not in outputs(project)


def test_a_restricted_claim_takes_its_words_along_even_when_they_are_corrected(project, report):
    def read(sentence, *more):
        report(
            "a.txt",
            "Golden Gate",
            at("Bhaktapur"),
            (sentence, "restoration.date", "1912"),
            (sentence, "restoration.agent", "Hidden Priest"),
            *more,
        )

    read(RITE)
    assert SECRET in outputs(project)
    project.review().restrict(one_claim(project, value="Hidden Priest")["id"])
    assert SECRET not in outputs(project)
    corrected = RITE.replace("restored", "restored in brick")
    read(corrected, (corrected, "fabric.material", "brick"))
    assert (SECRET in outputs(project), "Bhaktapur" in outputs(project)) == (False, True)


def test_a_restricted_cell_hides_no_other_row(project, catalogue):
    catalogue("a.csv", row("Bell", fabric_material="gold"), row("Pillar", fabric_material="gold"))
    project.review().restrict(one_claim(project, subject="Bell")["id"])
    assert [one["restricted"] for one in project.claims()] == [True, False]


def test_remove_leaves_nothing_of_a_source(project, report):
    report("open.txt", "Golden Gate", at("Bhaktapur"))
    path = report("secret.txt", "Golden Gate", at("Zzyxton"), (RITE, "restoration.agent", "Hidden Priest"))
    review = project.review()
    review.decide("accept", one_claim(project, value="Hidden Priest")["id"], note=f"As the {SECRET} has it")
    review.merge(*(one["id"] for one in project.entities("Golden Gate")))
    review.undo(1)
    project.query("ASK {}")
    project.remove(path)
    left = b"".join(file.read_bytes() for file in project.folder.rglob("*") if file.is_file())
    assert [word for word in ("Guhye", "Hidden", "Zzyxton", "secret.txt") if word.encode() in left] == []
    assert [one["value"] for one in project.claims()] == ["Bhaktapur"]


def test_a_backup_made_while_another_writes_restores_the_same_project(open_project, write, tmp_path):
    mine = shutil.copytree(ROOT / "src" / "capta" / "profiles" / "heritage", tmp_path / "mine")
    project = open_project(write("project/capta.toml", 'base_iri = "https://museum.example/"').parent)
    succeeded(
        project.ingest(write("a.csv", "title,construction.date\nBell,1797\nGate,1753"), profile=mine, restricted=True)
    )
    succeeded(project.import_graphs(write("graph.nt", "<urn:a> <urn:b> <urn:c> .")))
    project.review("curator").decide("accept", project.claims()[0]["id"])

    def whole(one):
        return one.claims(), one.review().history(), one.status(), exported(one, restricted=True)

    before = whole(project)
    with closing(sqlite3.connect(project.folder / "ledger.sqlite")) as other:
        other.execute("DELETE FROM decisions")
        project.backup(tmp_path / "backup.zip")
    shutil.rmtree(mine)
    with Project.restore(tmp_path / "backup.zip", tmp_path / "restored") as restored:
        assert whole(restored) == before
    with pytest.raises(UsageError, match="holds a project"):
        Project.restore(tmp_path / "backup.zip", tmp_path / "restored")


@pytest.mark.parametrize("damage", [lambda data: data[:-40], lambda data: data[:200] + bytes(50) + data[250:]])
def test_a_damaged_backup_is_refused_and_leaves_no_project(project, report, write, tmp_path, damage):
    report("a.txt", "Golden Gate", built("1753"))
    project.backup(tmp_path / "backup.zip")
    with pytest.raises(CaptaError, match=r"not a whole backup|is damaged"):
        Project.restore(write("bad.zip", damage((tmp_path / "backup.zip").read_bytes())), tmp_path / "restored")
    assert not list((tmp_path / "restored").glob("*"))


@pytest.mark.parametrize("corrected", [row("Kumbheśvara Temple"), row("Kumbha Temple", id="7")])
def test_a_restricted_cell_stays_so_when_its_row_is_corrected(project, catalogue, corrected):
    catalogue("a.csv", row("Kumbha Temple", location_place=SECRET))
    project.review().restrict(project.claims()[0]["id"])
    catalogue("a.csv", corrected | {"location.place": SECRET})
    assert (SECRET in outputs(project), project.review().lost()) == (False, [])


def test_a_claim_that_goes_to_the_curator_takes_its_words_along(project, report):
    report("a.txt", "Golden Gate", (RITE, "restoration.date", "1912"), (RITE, "restoration.agent", "Hidden Priest"))
    for _ in range(2):
        project.review(role="community").decide("escalate", one_claim(project, value="Hidden Priest")["id"])
    assert SECRET not in outputs(project)


def test_an_edit_keeps_a_restriction(project, report):
    report("a.txt", "Golden Gate", built("1637"), (RITE,))
    review, [claim] = project.review(), project.claims()
    review.restrict(claim["id"])
    with pytest.raises(UsageError, match="No one has put that mark"):
        review.unrestrict("a.txt")
    review.edit(claim["id"], quote=RITE, value="1912")
    assert SECRET not in outputs(project)


def test_a_backup_overwrites_only_a_backup(project, report, tmp_path):
    path = report("a.txt", "Golden Gate", built("1753"))
    for _ in range(2):
        project.backup(tmp_path / "backup.zip")
    with pytest.raises(UsageError, match="no backup"):
        project.backup(path)
