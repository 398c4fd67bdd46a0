"""Every command of the tutorial, in order, with the real models."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from capta.cli import cli
from tests.support import ROOT


def test_the_tutorial_runs_and_measures_a_working_extractor(engine, tmp_path, monkeypatch):
    pytest.importorskip("transformers")
    monkeypatch.setattr("capta.project.project.LocalEngine", lambda *_: engine)
    monkeypatch.chdir(shutil.copytree(ROOT / "examples" / "lighthouses", tmp_path / "lighthouses"))
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8"), re.DOTALL)
    said = {}
    for line in "".join(blocks).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program != "capta":
            subprocess.run(line, shell=True, check=True)
            continue
        done = CliRunner().invoke(cli, arguments, catch_exceptions=False)
        assert done.exit_code == 0, f"{line}\n{done.output}"
        said[" ".join(arguments[:2])] = done.output
    assert "Cohen's κ 0." in said["annotations agree"] and "3 passed, 0 failed" in said["profile test"]
    assert "Brier score" in said["calibrate"] and '"messages"' in said["review training"]
    assert "F1 before" in said["train lighthouses"]
    figures = json.loads((tmp_path / "lighthouses/capta-evaluation/evaluation.json").read_text(encoding="utf-8"))
    assert len(figures["documents"]) == 5 and figures["runs"][0]["claims"]["f1"]["value"] > 0.7
