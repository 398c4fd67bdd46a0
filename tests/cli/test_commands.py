import csv
import io
import json
import os
import re
import subprocess
import sys

import pytest
import rdflib

from capta.cli import cli
from capta.settings import LlmSettings, Models, Settings
from tests.scripted import at, built, unsure
from tests.support import DONATION, KRISHNA, ROOT, facts, pdf, run_capta

KEYS = (
    "id event document page start end quote subject subject_id property value value_id earliest latest edtf holder "
    "holder_id modality extractor confidence route status reason reconciliation"
)


@pytest.fixture
def capta(project):
    return lambda *arguments, **options: run_capta(*arguments, "--project", project.folder, **options)


def test_help_imports_no_model_or_graph_library():
    code = "import sys\nfrom capta.cli import main\ntry: main()\nfinally: print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, "--help"], capture_output=True, text=True, check=True)
    assert "ingest" in done.stdout
    assert not {"ctranslate2", "tokenizers", "numpy", "pyoxigraph", "shacl", "huggingface_hub"} & set(
        done.stdout.split()
    )


def test_the_demo_shows_three_languages_a_legend_a_conflict_and_a_debate(capta):
    headings = r"(?:A French text|A Nepali text|A row of an|A legend is kept|Two sources disagree|A debate, told).*"
    accepted, french, nepali, listed, legend, conflict, debate = re.split(headings, capta("demo").stdout)
    assert "Palais Garnier  construction.agent  Charles Garnier  [architect]" in french
    assert "न्यातपोल मन्दिर  location.place  भक्तपुर" in nepali
    assert "Castletown House  construction.date  c.1722" in listed
    assert "Lorenzo Valla held it a forgery" in debate and " serve --project " in debate.splitlines()[-1]
    assert re.search(
        r"“Durham Cathedral stands in .*”\n  \w{10}  accepted .*Durham Cathedral  location.place  Durham", accepted
    )
    assert re.search(r"Haridatta .*\[legend]", legend)
    assert "7th century  [" in conflict
    assert "12th century  [" in conflict


def test_each_bad_file_gets_one_line_and_the_rest_are_read(capta, write, project):
    good = write("good.txt", KRISHNA)
    bad = {
        write("empty.txt", ""): "empty",
        write("binary.txt", bytes(range(256))): "not text",
        write("locked.pdf", pdf("x", password="y")): "encrypted",
        write("cut.pdf", pdf("x")[:300]): "truncated",
        write("song.mp3", "x"): "does not read .mp3",
        good.with_name("missing.txt"): "no such file",
    }
    done = capta("ingest", good, *bad)
    assert (done.returncode, done.stdout) == (1, "")
    for path, cause in bad.items():
        [line] = [line for line in done.stderr.splitlines() if str(path) in line]
        assert cause in line
    assert ("Krishna Mandir", "construction.date", "1637", "stated") in facts(project.claims())


@pytest.mark.parametrize(
    "arguments",
    [
        ["ingest"],
        ["ingest", "x", "--model", "gpt"],
        ["ingest", "x", "--profile", "no"],
        ["query", "SELEC {}"],
        ["query", "no.rq"],
    ],
)
def test_a_wrong_call_exits_with_2(capta, arguments):
    done = capta(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr


def test_a_wrong_setting_is_named(write):
    done = run_capta("status", "--project", write("p/capta.toml", 'base_iri = "my museum"').parent)
    assert done.returncode == 2
    assert "capta.toml: base_iri" in done.stderr


def test_claims_as_json_lines_and_as_csv_for_excel(capta, project, write, plain_reader):
    project.ingest(write("a.txt", "Kṛṣṇa Mandira\n\n=SUM(A1) aside, the temple was built in 1637 in Patan."))
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    rows = [json.loads(line) for line in capta("claims", "--format", "jsonl", env=windows).stdout.splitlines()]
    assert rows == project.claims()
    assert set(KEYS.split()) <= rows[0].keys()
    sheet = capta("claims", "--format", "csv", env=windows).stdout
    assert sheet.startswith("\ufeffid,")
    row = next(csv.DictReader(io.StringIO(sheet)))
    assert (row["subject"], row["quote"][:5]) == ("Kṛṣṇa Mandira", "'=SUM")


def test_export_and_query_say_what_waits(capta, project, report, tmp_path):
    report("a.txt", "Krishna Mandir", at("Patan"), unsure(built("1637")))
    pending = project.status().claims["pending"]
    assert f"Left out: {pending} claim" in capta("export", "-o", tmp_path / "graph.jsonld").stderr
    statuses = (
        rdflib.Graph()
        .parse(tmp_path / "graph.jsonld", format="json-ld")
        .query("SELECT DISTINCT ?status { [] <https://w3id.org/capta/core#status> ?status }")
    )
    assert [str(row.status) for row in statuses] == ["accepted"]
    done = capta("query", "SELECT DISTINCT ?status { [] capta:status ?status } ORDER BY ?status")
    assert done.stdout.split() == ["status", "accepted", "pending"]
    assert f"holds {pending} pending" in done.stderr


def test_every_command_option_and_setting_is_documented():
    pages = {
        "capta": ["usage", "llms", "workbench", "evaluation", "learning", "training"],
        "capta review": ["review", "learning"],
        "capta profile": ["profiles"],
        "capta annotations": ["annotations"],
    }
    for prefix, own in pages.items():
        group = cli.commands.get(prefix.partition(" ")[2], cli)
        docs = "".join((ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in own) + " --project"
        names = [f"{prefix} {name}" for name in group.commands]
        names += [*Settings.model_fields, *Models.model_fields, *LlmSettings.model_fields] if group is cli else []
        names += [
            p.opts[-1] for command in group.commands.values() for p in command.params if p.opts[-1].startswith("-")
        ]
        assert [name for name in names if name not in docs] == []


def test_the_examples_in_the_docs_run(project, write, monkeypatch, capsys):
    monkeypatch.chdir(write("reports/a.txt", KRISHNA).parents[1])
    docs = "".join(path.read_text(encoding="utf-8") for path in sorted((ROOT / "docs").glob("*.md")))
    for code in re.findall(r"```python\n(.*?)```", docs, re.DOTALL):
        exec(code, {})
    assert "Krishna Mandir construction.date 1637" in capsys.readouterr().out
    project.ingest("reports")
    project.ingest(DONATION, profile="authenticity")
    queries = re.findall(r"```sparql\n(.*?)```", docs, re.DOTALL)
    assert queries
    assert all(project.query(query).rows for query in queries)
