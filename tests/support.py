"""Texts and builders that several tests use."""

import csv
import io
import os
import shutil
import subprocess
import sys
import time
from io import BytesIO
from pathlib import Path

import pytest
from docx import Document
from fpdf import FPDF

from capta.claims import Claim, Mention, Span
from capta.dates import find_dates
from capta.profiles.calibration import JOINT
from capta.profiles.reader import READER
from capta.read import Options, read_document

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared" / "data"
needs_shared = pytest.mark.skipif(
    not (SHARED.exists() or os.environ.get("CI")), reason="the public data is not beside the checkout"
)
needs_tesseract = pytest.mark.skipif(
    not (shutil.which("tesseract") or os.environ.get("CI")), reason="Tesseract is not installed"
)
CAPTA = [sys.executable, "-m", "capta"]
PATIENCE = 240  # seconds that a test waits for anything, so that it fails and does not hang

KRISHNA = (
    "Krishna Mandir\n\nThe Krishna Mandir stands in Patan. The temple was built in 1637 by King Siddhi Narasimha Malla."
    "\n\nThe temple is made of stone. It was restored in 2018.\n"
)
KRISHNA_RIVAL = "Krishna Mandir\n\nThe Krishna Mandir is located in Patan. The temple was constructed in 1723.\n"
KUMARI = "Royal Kumari\n\nTrishna Shakya became the Royal Kumari in 2017. The Kumari Ghar was built in 1757.\n"
DONATION = ROOT / "src" / "capta" / "folder" / "demo" / "authenticity" / "donation-of-constantine.txt"
# A reader with no calibration gives these signals a confidence of 0.8.
SURE = {JOINT: 0.7}


def run_capta(*arguments, **options):
    options = {"timeout": PATIENCE} | options
    return subprocess.run([*CAPTA, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False, **options)


def wait_until(holds, pause=0.02):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, f"waited for {PATIENCE} s"
        time.sleep(pause)


def date(wording):
    return Mention(wording, date=find_dates(wording)[0].date)


def claim(prop, value, subject=None, source="a", **fields):
    pattern, slot = prop.split(".")
    quote = fields.pop("quote", f"{source} says {value.name}")
    defaults = {"occurrence": "one", "extractor": "test", "signals": SURE, "span": Span(0, len(quote))}
    subject = subject or Mention("Golden Gate", "Thing")
    return Claim(
        source=source, reading=source, passage=0, pattern=pattern, slot=slot, subject=subject, value=value, quote=quote,
        **defaults | {"engine": f"{READER}test"} | fields,
    )  # fmt: skip


def pdf(*pages, password=None):
    document = FPDF()
    document.set_font("Helvetica", size=11)
    if password:
        document.set_encryption(owner_password=password, user_password=password)
    for page in pages:
        document.add_page()
        document.multi_cell(0, 6, page)
    return bytes(document.output())


def read_bytes(content, suffix, **options):
    return read_document(content.encode() if isinstance(content, str) else content, suffix, Options(**options))


def prose(document):
    """The passages that would go to the models."""
    return [passage.text for passage in document.passages if not passage.skipped]


def place_of(document, words):
    start = document.text.index(words)
    return document.place(Span(start, start + len(words)))


def docx(*paragraphs):
    """The first is the title."""
    document, file = Document(), BytesIO()
    document.add_heading(paragraphs[0], 0)
    for paragraph in paragraphs[1:]:
        document.add_paragraph(paragraph)
    document.save(file)
    return file.getvalue()


def facts(rows):
    """What a reader would take from claims, less the rejected and the superseded."""
    live = (row for row in rows if row["status"] in ("accepted", "pending"))
    return {(row["subject"], row["property"], row["value"], row["modality"]) for row in live}


def row(title, **values):
    return {"title": title} | {name.replace("_", "."): value for name, value in values.items()}


def table(*rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for one in rows for name in one)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def one_claim(project, **wanted):
    """The only claim of a current reading with these values."""
    current = (row for row in project.claims() if "has changed" not in row["reason"])
    [found] = [row for row in current if all(row[name] == value for name, value in wanted.items())]
    return found


def exported(project, **options):
    return project.export("ntriples", **options).data.decode()


def own_profile(folder):
    """A copy of heritage, named "own"."""
    shutil.copytree(ROOT / "src" / "capta" / "profiles" / "heritage", folder, dirs_exist_ok=True)
    file = folder / "profile.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("name: heritage", "name: own"), encoding="utf-8")
    return folder


def files_with(words, folder):
    return [file for file in folder.rglob("*") if file.is_file() and words.encode() in file.read_bytes()]


def succeeded(outcomes):
    """Ingesting reports a failure and does not raise it, so a test that expects no claims would pass on one."""
    assert outcomes and not [outcome for outcome in outcomes if outcome.state in ("failed", "stopped")], outcomes
    return outcomes
