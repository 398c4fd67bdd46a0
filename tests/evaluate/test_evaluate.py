"""Figures that can be worked out by hand, and those that the public scorer gives."""

import json
import random
import shutil

import pyarrow
import pyarrow.parquet
import pytest

from capta import CaptaError, UsageError
from capta.annotate import from_rows
from capta.evaluate import Gold, Matcher, measure_claims
from capta.evaluate.corpus import Corpus
from capta.profiles import load_profile
from tests.llm import event, found, reader
from tests.scripted import at, built, unsure
from tests.support import SHARED, needs_shared, one_claim, succeeded, table

GATE = [("a", "construction.date", "1753"), ("a", "location.place", "Bhaktapur"), ("b", "location.place", "Bhaktapur")]
TEXT = "Golden Gate\n\nThe Golden Gate was built in 1753. It stands in Bhaktapur."


@pytest.fixture
def own(tmp_path, profile):
    """With two of its questions, as each takes a process."""
    folder = shutil.copytree(profile.folder, tmp_path / "own", ignore=shutil.ignore_patterns("*.rq", "tests"))
    for name in ("built-when", "stands-where"):
        shutil.copy(profile.folder / "questions" / f"{name}.rq", folder / "questions")
    return folder


@pytest.fixture
def gold(write):
    def written(*rows):
        return [
            write(
                "gold.csv",
                table(*({"document": d, "subject": "the Golden Gate", "property": p, "value": v} for d, p, v in rows)),
            )
        ]

    return written


@pytest.fixture
def read(report, own):
    report("a.txt", "Golden Gate", built("NS 873"), at("Bhaktapur"), profile=own)
    report(
        "b.txt", "Golden Gate", unsure(built("1800", "It was painted in {}.")), ("It is in Bhaktapur.",), profile=own
    )


def values(figures, *names):
    return [figures[name]["value"] for name in names]


def test_the_figures_of_a_small_project(project, read, gold):
    project.review().decide("reject", one_claim(project, value="1800")["id"])
    evaluated = project.evaluate(gold=gold(*GATE))
    [run] = evaluated.figures["runs"]
    assert [run["claims"][name] for name in ("found", "missed", "wrong")] == [2, 1, 1]  # as it was before the review
    assert values(run["slots"]["construction.date"], "precision", "recall", "f1") == [0.5, 1, 0.6667]
    assert (run["claims"]["f1"]["low"], run["claims"]["f1"]["high"]) == (0, 1)
    assert run["coverage"]["value"] == 0.75
    errors = [(row["confidence"] - (row["value"] != "1800")) ** 2 for row in project.claims()]
    assert run["confidence"]["brier"]["value"] == pytest.approx(sum(errors) / 3, abs=1e-4)
    assert values(run["acceptance"], "automatic", "precision") == [0.6667, 1]
    assert run["questions"]["each"]["stands-where"] == {"found": 1, "missed": 0, "wrong": 0}
    assert 0 < run["prose"]["chrf"]["value"] < 1
    assert evaluated.figures["review"] == {"claims": 1, "acceptance_rate": 0, "turnaround_hours": 0}
    page = evaluated.html()
    assert page.count("<svg") > 3 and "0.667 (0.00–1.00)" in page and "http" not in page and "painted" not in page


def test_the_projects_own_claims_as_gold_are_perfect_and_names_stay_text(project, read, write):
    claims = write("<b>.jsonl", "\n".join(json.dumps(row) for row in [*project.claims(), {"document": "<script>"}]))
    evaluated = project.evaluate(gold=[claims], exact=True)
    [run] = evaluated.figures["runs"]
    assert (
        values(run["claims"], "f1") + values(run["prose"], "chrf", "bleu") + values(run["questions"], "fully")
        == [1] * 4
    )
    assert "&lt;script&gt;" in evaluated.html()


def test_the_pilot_is_left_out(project, read, gold, own):
    (own / "pilot.txt").write_text("../elsewhere/b.txt\n")
    figures = project.evaluate(gold=gold(*GATE)).figures
    assert (figures["documents"], figures["notes"]) == (["a.txt"], ["Left out, as the pilot: b.txt."])
    with pytest.raises(UsageError, match="only the pilot"):
        project.evaluate(gold=gold(GATE[2]))


def test_reviews_as_gold_give_no_recall_and_say_why(project, report, own):
    report("a.txt", "Golden Gate", *map(unsure, (built("1753"), at("Patan"), at("Banepa"))), profile=own)
    for verdict, value in (("accept", "1753"), ("reject", "Patan")):
        project.review().decide(verdict, one_claim(project, value=value)["id"])
    evaluated = project.evaluate(gold=["reviews"])
    claims = evaluated.figures["runs"][0]["claims"]
    assert (claims["precision"]["value"], claims["recall"], claims["f1"]) == (0.5, None, None)
    assert "cannot show what was missed" in evaluated.html()


def test_without_resolution_each_source_has_its_own_entities(project, report, gold, own):
    for name in "ab":
        report(f"{name}.txt", "Golden Gate", at("Bhaktapur"), profile=own)
    whole, apart = project.evaluate(gold=gold(*GATE), without=["resolution"]).figures["runs"]
    assert values(whole["identity"], "duplicate_rate", "coreference") == [0, 1]
    assert values(apart["identity"], "duplicate_rate", "coreference") == [0.5, 0]


@pytest.fixture
def answering(llm):
    """Its second pass misses the place, and each makes up a builder."""

    def answer(asked):
        if "candidate" in asked.data:
            return {"steps": "", "score": "4" if "correctness" in asked.fixed else "2"}
        if "passages" not in asked.data:
            return {"triples": [{"subject": "Bhaktapur", "relation": "has", "object": "golden gate"}]}
        claims = [("construction.date", "built in 1753", "1753"), ("construction.agent", "built in 1753", "Jaya Malla")]
        claims += [("location.place", "in Bhaktapur", "Bhaktapur")] * (asked.temperature > 0.2)
        return found(*(event("Golden Gate", claim) for claim in claims))

    llm.answer = answer
    return llm


def test_an_llm_with_its_ablations_baselines_and_a_judge_is_paid_for_once(configured, answering, write, gold, own):
    project, text = configured(), write("a.txt", TEXT)
    ends = {"startEntity": {"name": "golden gate"}, "endEntity": {"name": "1753"}}
    itext = write("kg.json", json.dumps({"schema_version": 1, "relationships": [{"name": "built_in", **ends}]}))
    edges = {
        "source": ["GOLDEN GATE", "PATAN"],
        "target": ["A KING", "NEPAL"],
        "description": ["was built by", "is in"],
    }
    pyarrow.parquet.write_table(pyarrow.table(edges), graphrag := write("output/relationships.parquet", ""))
    options = {
        "gold": gold(*GATE[:2]),
        "profile": own,
        "models": ["ollama:m"],
        "without": ["selection", "validation", "second-pass"],
        "baselines": ["naive", itext, graphrag.parent],
        "judge": "openai:j",
    }
    runs = {run["name"].removeprefix("ollama:m"): run for run in project.evaluate(text, **options).figures["runs"]}
    assert {name: run["pairs"]["f1"]["value"] for name, run in runs.items()} == {
        "": 1,
        ", no selection": 1,
        ", no validation": 0.8,
        ", one pass": 0.6667,
        "kg.json": 0.6667,
        "output": 0,
        ", naive prompt": 0.6667,
    }
    assert values(runs[""]["conformance"], "before", "after") == [0.6667, 0.6667]
    assert values(runs[""]["prose"], "correctness", "representativeness") == [4, 2]
    offered = {len(call.data["slots"]) for call in answering.calls if "slots" in call.data}
    assert min(offered) < max(offered) == len(load_profile(own).slots)
    assert project.spent.calls == len(answering.calls)
    project.evaluate(text, **options)
    assert (project.spent.calls, project.claims()) == (0, [])


def test_one_limit_holds_for_all_the_calls_of_an_evaluation(configured, answering, write, gold, own):
    options = {"gold": gold(*GATE[:2]), "profile": own, "models": ["ollama:m"], "baselines": ["naive"]}
    with pytest.raises(CaptaError, match="calls"):
        configured().evaluate(write("a.txt", TEXT), max_calls=2, **options)
    assert len(answering.calls) == 2


def test_a_restricted_source_goes_to_no_remote_model_and_removal_erases_its_trials(configured, llm, write, gold, own):
    project, text = configured(), write("a.txt", TEXT)
    llm.answer = reader(event("Golden Gate", ("construction.date", "built in 1753", "1753")))
    succeeded(project.ingest(text, profile=own, model="ollama:m", restricted=True))
    llm.calls.clear()
    for options in ({"judge": "ollama:m:cloud"}, {"models": ["ollama:m:cloud"]}):
        with pytest.raises(UsageError, match="restricted"):
            project.evaluate(write("copy/a.txt", TEXT), gold=gold(GATE[0]), **{"models": ["ollama:m"]} | options)
    assert all(call.body["model"] == "m" for call in llm.calls)
    project.remove(text)
    assert not any(b"built in 1753" in file.read_bytes() for file in project.folder.rglob("*") if file.is_file())


def test_a_remote_judge_sees_nothing_that_is_a_curators_and_its_failures_are_noted(configured, llm, report, gold, own):
    report("a.txt", "Golden Gate", ("The Kumari lives in Secretpur.", "location.place", "Secretpur"), profile=own)
    report("b.txt", "Golden Gate", at("Bhaktapur"), profile=own)
    notes = configured().evaluate(gold=gold(*GATE), judge="ollama:j:cloud").figures["notes"]
    assert llm.calls and "Secretpur" not in str(llm.calls)
    assert "Ratings that the judge did not give, in one run: 2." in notes


@pytest.mark.parametrize(
    ("one", "other", "is_alike"),
    [
        ("B. Malla", "Bhaskara Malla", True),
        ("King Bhaskara Malla", "Malla", True),
        ("Bhupatindra Malla", "Bhaskara Malla", False),
    ],
)
def test_a_person_goes_by_an_initial_but_is_not_everyone_with_it(profile, one, other, is_alike):
    assert Matcher(profile).is_alike(one, other, is_personal=True) == is_alike


def scored(claims, labels, profile, **options):
    """Both are rows, as of gold."""
    corpora = [Corpus(profile, list(profile.slots)) for _ in range(2)]
    for corpus, rows in zip(corpora, (claims, labels), strict=True):
        cells = ({"subject": ""} | {name: str(cell) for name, cell in row.items()} for row in rows)
        for document in from_rows((("", row) for row in cells), profile):
            corpus.add(document.name, document.labels)
    ours, theirs = corpora
    ours.gold = {name: ours.gold.get(name, Gold()) for name in theirs.gold}
    matcher = Matcher(profile, **options)
    return measure_claims([matcher.judged(ours.records(name), gold) for name, gold in theirs.gold.items()], matcher)


@needs_shared
def test_debates_score_as_by_the_public_scorer(authenticity):
    from benchmarks import gold
    from benchmarks.scorer import score

    labels, claims = (score.read_jsonl(SHARED / "debates" / name) for name in ("gold.jsonl", "gpt-4o.jsonl"))
    # capta would take "paper" for the term that it stands for, as it does in reading.
    terms = authenticity.vocabularies[authenticity.slots["evidence.feature"].vocabulary].terms
    claims = [row for row in claims if row["property"] != "evidence.feature" or row["value"] in terms]
    ours, theirs = scored(claims, gold.debates(), authenticity)["debates"], score.debates(labels, claims)
    figures = (
        ours["holders"],
        ours["verdicts"],
        ours["evidence"]["evidence.feature"],
        ours["hypotheses"]["opinion.creator"],
    )
    expected = [theirs[f"{name}_f1"] for name in ("holder", "verdict", "feature", "creator")]
    assert [one["f1"]["value"] for one in figures] == pytest.approx(expected, abs=0.001)


@needs_shared
def test_triples_score_as_by_the_public_scorer(project, tmp_path):
    from benchmarks import gold
    from benchmarks.scorer import score

    data, chooser = SHARED / "text2kgbench" / "building", random.Random(0)
    project.draft(tmp_path / "own", data / "ontology.ttl")
    labels = list(gold.triples("building"))
    claims = [
        row | {part: chooser.choice(labels)[part]} if part else row
        for row in labels
        for part in chooser.sample([None, None, "subject", "property", "value"], 2)
    ]
    ours = scored(claims, labels, load_profile(tmp_path / "own"), exact=True)["claims"]["f1"]["value"]
    assert 0.3 < ours < 0.9 and ours == pytest.approx(
        score.triples(score.read_jsonl(data / "gold.jsonl"), claims)["f1"], abs=0.001
    )
