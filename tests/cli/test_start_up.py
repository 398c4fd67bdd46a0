"""A command does not import the slow libraries that only other commands need."""

import subprocess
import sys

from tests.support import KRISHNA

FOR_OTHER_COMMANDS = {"scipy", "openpyxl", "docx"}


def imported_by(code, *arguments):
    script = f"import sys\ntry: {code}\nfinally: print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    return set(done.stdout.split())


def test_the_python_api_imports_no_slow_library_until_it_is_needed():
    imported = imported_by("import capta.project")
    assert "capta.text.sounds" in imported
    assert not {*FOR_OTHER_COMMANDS, "indic_transliteration"} & imported


def test_ingesting_a_text_file_imports_no_library_for_reports_or_networks(write, tmp_path):
    arguments = "ingest", write("temple.txt", KRISHNA), "--project", tmp_path / "project"
    imported = imported_by("from capta.cli import main; main()", *arguments)
    assert "ctranslate2" in imported
    assert not FOR_OTHER_COMMANDS & imported
