"""The chain of owners reaches the commands, the reports and the graph, as the profile's data says."""

import csv
import io
import json
import re
import shutil
from itertools import pairwise

import docx
import pyshacl
import pytest
import rdflib

from tests.provenance.notes import OBJECT, accept
from tests.support import exported, run_capta

NOTE = (
    "[1owner Zoe Vane]; [2owner$ Orme & Sons], [2until until 1931]. | [3owner Hugh Pike];"
    " [4method gift] to [4owner Harwick Museum], [4from 1960]."
)
LINES = [
    "Gap before 1931: no owner is documented for these years.",
    "Zoe Vane; no date.",
    "Orme & Sons (dealer); until 1931.",
    "Gap between 1931 and 1960: no owner is documented for these years.",
    "Hugh Pike; no date.",
    "Harwick Museum; from 1960; by gift from Hugh Pike. Taken to have it still.",
]
TO = "crm:P22_transferred_title_to/rdfs:label"
ORDER = f"SELECT ?first ?second {{ ?a crm:P182_ends_before_or_with_the_start_of ?b ; {TO} ?first . ?b {TO} ?second }}"
GIVERS = f"SELECT ?giver ?taker {{ [] crm:P23_transferred_title_from/rdfs:label ?giver ; {TO} ?taker }}"


def pairs(project, query):
    """Asks the exported graph, which lacks the pending claims, and checks that the queried one agrees."""
    prefixes = {"crm": "http://www.cidoc-crm.org/cidoc-crm/", "rdfs": rdflib.RDFS}
    rows = rdflib.Graph().parse(data=exported(project), format="nt").query(query, initNs=prefixes)
    found = {tuple(map(str, row)) for row in rows}
    assert found == {tuple(row.values()) for row in project.query(query).rows}
    return found


def test_the_commands(project, tell):
    tell(NOTE)
    accept(project, but=["Zoe Vane"])

    def capta(*arguments, **options):
        return run_capta(*arguments, "--project", project.folder, **options)

    lines = capta("owners", OBJECT).stdout.splitlines()
    assert lines[1:3] == ["- Zoe Vane; no date. (Not yet checked.) [1]", f"- {LINES[2]} [1]"]
    assert lines[-1] == "[2] notes.txt, line 3: “Hugh Pike; gift to Harwick Museum, 1960.”"
    rows = list(map(json.loads, capta("owners", OBJECT, "--format", "jsonl").stdout.splitlines()))
    assert [row["text"] for row in rows] == LINES and rows[3]["gap"] == {"start": 1931, "end": 1960}
    done = capta("gaps", "1933", "1945", "--accepted-only")
    assert re.search(f"{OBJECT} +between 1931 and 1960 +Orme & Sons +Hugh Pike", done.stdout)
    assert "Only accepted claims are counted." in done.stderr


def test_each_form_of_the_report_has_the_chain_once(project, tell):
    tell(NOTE)
    accept(project)
    paragraphs = [paragraph.text for paragraph in docx.Document(io.BytesIO(project.report())).paragraphs]
    assert paragraphs[paragraphs.index("Owners") + 1 :][: len(LINES)] == LINES
    page = project.report(format="html").decode()
    assert re.findall('<li class="item">([^<]*)', page.replace("&amp;", "&")) == LINES
    [row] = csv.DictReader(io.StringIO(project.report(format="csv").decode("utf-8-sig")))
    assert row["owners in order"].splitlines() == LINES


def test_the_graph_has_the_order_and_the_givers_that_are_known(project, tell, profile):
    tell(NOTE)
    assert pairs(project, ORDER) == pairs(project, GIVERS) == set()
    accept(project)
    names = ["Zoe Vane", "Orme & Sons", "Hugh Pike", "Harwick Museum"]
    assert pairs(project, ORDER) == set(pairwise(names))
    assert pairs(project, GIVERS) == {("Hugh Pike", "Harwick Museum")}
    assert [row["owner"] for row in project.query("provenance").rows] == names
    assert project.query(f'SELECT ?name {{ [] h:ownerRole "dealer" ; {TO} ?name }}').rows == [{"name": "Orme & Sons"}]
    assert project.query("patronage").rows == []  # a seller is no donor
    graph = rdflib.Graph().parse(data=exported(project), format="nt")
    assert pyshacl.validate(graph, shacl_graph=rdflib.Graph().parse(data=profile.shapes))[0]


@pytest.mark.parametrize("owner", ["[2owner Ann Orme]", "[2owner? Ann Orme]"])
def test_an_owner_who_is_no_fact_still_parts_the_neighbours(project, tell, owner):
    tell(f"[1owner Zoe Vane] left it to {owner}, who [3method sold] it to [3owner Hugh Pike].")
    accept(project, but=[] if "?" in owner else ["Ann Orme"])
    assert pairs(project, GIVERS) == set() and pairs(project, ORDER) == {("Zoe Vane", "Hugh Pike")}


def test_a_footnotes_undated_owner_is_given_no_place_in_the_graph(project, tell):
    tell("[1owner Zoe Vane].", "Note 1: [1owner Ann Orme] had it too.")
    accept(project)
    assert pairs(project, ORDER) == set()


def test_a_profile_says_which_slots_form_the_chain(project, profile, tmp_path):
    folder = shutil.copytree(profile.folder, tmp_path / "copy", ignore=shutil.ignore_patterns("reader", "tests"))
    rules = folder / "provenance.yaml"
    rules.write_text("owner: ownership.owner\nstart: ownership.place\nend: ownership.until\n", encoding="utf-8")
    assert project.mistakes(folder) == [f"{rules}:2: the slot of dates “ownership.place” is used but not defined"]
    rules.unlink()
    assert project.mistakes(folder) == []
