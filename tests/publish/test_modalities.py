"""A debate tells every modality, on every slot."""

import re
from typing import get_args
from unittest.mock import patch

import pytest

from capta import Project
from capta.claims import Modality
from capta.extract import Unread
from tests.support import table
from tests.workbench import workbench

QUOTE = "In 1440 Valla called the Charter, made by Otto in 962, a forgery, as its language is wrong."
VALUES = {
    "item.date": "962",
    "opinion.verdict": "forgery",
    "opinion.when": "1440",
    "opinion.creator": "Otto",
    "evidence.feature": "language",
    "evidence.polarity": "negative",
}
MARKS = {
    "stated": "$^",
    "reported": "report",
    "legend": "legend",
    "alleged": "own account|says of itself|own claim",
    "planned": "planned",
    "denied": r"denie|reject|\bnot (?:forgery|Otto)",
}


def add_debate(project, folder, slot, modality, holder="Valla"):
    """One opinion with its evidence, all stated but for one slot."""
    (folder / "a.txt").write_text(f"Charter\n\n{QUOTE}")
    rows = [
        {"document": "a.txt", "subject": "Charter", "property": prop, "value": value, "quote": QUOTE}
        | {"holder": "" if prop.startswith("item") else holder, "modality": modality if prop == slot else "stated"}
        for prop, value in VALUES.items()
    ]
    (folder / "gold.csv").write_text(table(*rows))
    with patch("capta.ingest.run.DocumentExtractor", Unread):
        project.ingest(folder / "a.txt", profile="authenticity")
    assert project.annotations().add(folder / "gold.csv").added == len(VALUES)


def modalities_in(text):
    text = text.replace("as reported in", "").replace("a report</a>", "")
    return {modality for modality, mark in MARKS.items() if re.search(mark, text, re.IGNORECASE)}


@pytest.mark.parametrize("slot", VALUES)
@pytest.mark.parametrize("modality", get_args(Modality))
def test_the_prose_tells_the_modality_and_no_other(project, tmp_path, slot, modality):
    add_debate(project, tmp_path, slot, modality)
    prose = project.debate("Charter")
    assert modalities_in(prose) == {modality} - {"stated"}
    assert ("Valla held it a forgery" in prose) == ((slot, modality) != ("opinion.verdict", "denied"))
    assert ("not dated" in prose) == (slot == "opinion.when" and modality in ("denied", "planned"))


def test_a_legend_with_no_holder_is_still_a_legend(project, tmp_path):
    add_debate(project, tmp_path, "opinion.verdict", "legend", holder="")
    assert "Legend has it that in 1440 unnamed writers or the source itself" in project.debate("Charter")
    item = project.claims()[0]["subject_id"]
    assert any("legend has it" in event.sentence for event in project.room().dossier(item).events)


@pytest.mark.parametrize("modality", ["legend", "planned", "denied"])
def test_so_does_the_page_above_its_prose(tmp_path, modality):
    for slot in VALUES:
        with Project(tmp_path / slot) as project:
            add_debate(project, tmp_path, slot, modality)
            item = project.claims()[0]["subject_id"]
        with workbench(project.folder) as bench:
            page = bench.client().get("/debate", params={"iri": item}, headers=bearer(bench)).text
        shown = page.partition("</h1>")[2].partition("The debate, told")[0]
        if slot in ("opinion.when", "evidence.polarity") and modality != "legend":
            assert ("1440" if slot == "opinion.when" else ">against") not in re.sub('title=".*?"', "", shown)
        else:
            assert modalities_in(shown) == {modality}, slot


def bearer(bench):
    return {"Authorization": f"Bearer {bench.site.logins.token}"}
