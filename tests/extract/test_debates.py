import shutil

import pytest

from capta.extract.debates.extractor import NO_DEBATE
from tests.support import DONATION, KRISHNA, ROOT, succeeded

VALLA = "Lorenzo Valla"
RUNESTONE_AND_MAP = """# Kensington Runestone

The Kensington Runestone is an inscribed slab that is dated 1362. Hjalmar Holand defended its authenticity.

# Vinland Map

The Vinland Map is a map that purports to date from the 15th century. Walter McCrone concluded that it is a forgery,
because its ink contains a modern pigment.
"""


def said(rows, holder, prop, least=0.5):
    """By default, gives the values that would be shown as findings."""
    own = (row for row in rows if row["holder"] == holder and row["property"] == prop and row["confidence"] >= least)
    return {(row["value"], row["modality"]) for row in own}


@pytest.fixture
def read(project, write):
    def claims(text, name="a.txt", profile="authenticity"):
        succeeded(project.ingest(write(name, text), profile=profile))
        return [row for row in project.claims() if row["status"] in ("accepted", "pending")]

    return claims


def test_each_holder_has_a_verdict_and_those_merely_mentioned_have_none(debate):
    verdicts = {(row["holder"], row["value"]) for row in debate.claims() if row["property"] == "opinion.verdict"}
    assert {(VALLA, "forgery"), ("Agostino Steuco", "authentic"), ("Johannes Fried", "forgery")} <= verdicts
    assert "Constantine the Great" not in {holder for holder, _ in verdicts}


def test_what_the_item_alleges_is_kept_apart_from_its_forging(debate):
    rows = debate.claims()
    assert said(rows, None, "item.title") == {("Donation of Constantine", "alleged")}
    assert said(rows, None, "item.type") == {("Text", "alleged")}
    assert said(rows, None, "item.creator") == {("Constantine the Great", "alleged")}
    assert said(rows, None, "item.date") == {("4th century", "alleged")}


def test_evidence_and_hypotheses_go_to_their_holder(debate):
    rows = debate.claims()
    assert ("language", "stated") in said(rows, VALLA, "evidence.feature")
    assert said(rows, VALLA, "opinion.when") == {("1440", "stated")}
    assert said(rows, VALLA, "opinion.date", least=0.4) == {("4th century", "denied")}
    assert said(rows, "Johannes Fried", "opinion.date") == {("about 830", "stated")}
    assert said(rows, "Johannes Fried", "opinion.place") == {("Francia", "stated")}
    [verdict] = [row for row in rows if row["holder"] == VALLA and row["property"] == "opinion.verdict"]
    assert {row["within"] for row in rows if row["holder"] == VALLA and "evidence" in row["property"]} == {
        verdict["event"]
    }


def test_an_answer_leads_to_the_holder_answered(debate):
    rows = debate.claims()
    [answer] = [row for row in rows if row["property"] == "opinion.responds_to"]
    assert (answer["holder"], answer["value"]) == ("Agostino Steuco", "Valla")
    assert answer["value_id"] == next(row["holder_id"] for row in rows if row["holder"] == VALLA)


def test_the_sources_own_verdict_is_reported_with_no_holder(debate):
    assert said(debate.claims(), None, "opinion.verdict") == {("forgery", "reported")}


def test_every_claim_quotes_and_disagreement_is_no_conflict(debate):
    text = debate.text(DONATION).text
    assert debate.claims()
    for row in debate.claims():
        assert text[row["start"] : row["end"]] == row["quote"]
        assert row["route"] in ("community", "expert")


def test_an_attribution_is_no_verdict_of_forgery(read):
    rows = read("The Concert\n\nGiovanni Morelli held that it is not by Giorgione but by Titian, because of the hands.")
    assert said(rows, "Giovanni Morelli", "opinion.creator") == {("Titian", "stated"), ("Giorgione", "denied")}
    assert said(rows, "Giovanni Morelli", "opinion.verdict") == {("neutral", "stated")}
    assert {row["value"] for row in rows if row["property"] == "evidence.feature"} == {"style"}


def test_a_bare_verdict_has_no_evidence_and_the_fooled_held_it_authentic(read):
    rows = read("The Charter\n\nIt fooled Daniel Papebroch, but Jean Mabillon declared it a forgery.")
    assert said(rows, "Daniel Papebroch", "opinion.verdict") == {("authentic", "stated")}
    assert said(rows, "Jean Mabillon", "opinion.verdict") == {("forgery", "stated")}
    assert not [row for row in rows if row["property"].startswith("evidence.")]


def test_a_surname_far_from_the_full_name_is_the_same_holder(read):
    between = "The abbey kept it in a chest with its other deeds, and showed it to visitors on feast days.\n\n" * 30
    rows = read(f"The Charter\n\nJean Mabillon saw it in Paris.\n\n{between}Mabillon concluded that it is a forgery.")
    assert {row["holder"] for row in rows} == {None, "Jean Mabillon"}


def test_a_painting_is_an_object(read):
    rows = read("The Concert\n\nThe Concert is a painting in oil. Giovanni Morelli attributed it to Titian.")
    assert said(rows, None, "item.type") == {("PhysicalObject", "alleged")}


def test_it_bears_no_seal_is_presence_negative(read):
    rows = read("The Charter\n\nJean Mabillon argued that the charter is a forgery, because it bears no seal.")
    [seal] = [row["event"] for row in rows if row["value"] == "sigillum or seal"]
    assert {row["value"] for row in rows if row["event"] == seal} == {"sigillum or seal", "presence", "negative"}


def test_proposing_a_date_is_not_doubting(read):
    rows = read("Beowulf\n\nThe date of the poem is disputed. Kevin Kiernan dates it to the 11th century.")
    assert said(rows, "Kevin Kiernan", "opinion.verdict") == {("neutral", "stated")}
    assert said(rows, "Kevin Kiernan", "opinion.date") == {("11th century", "stated")}


@pytest.mark.parametrize(
    "text",
    [
        "Hugh Trevor-Roper at first declared them authentic, but later concluded that they were forgeries.",
        "Hugh Trevor-Roper declared them authentic. He later concluded that they were forgeries.",
    ],
)
def test_a_change_of_mind_is_two_opinions(read, text):
    rows = read(f"Hitler Diaries\n\nThe Hitler Diaries are sixty volumes of journals. {text}")
    verdicts = {row["value"]: row["event"] for row in rows if row["holder"] and row["property"] == "opinion.verdict"}
    assert verdicts.keys() == {"authentic", "forgery"}
    assert len(set(verdicts.values())) == 2


def test_each_opinion_is_on_its_own_item(read):
    rows = read(RUNESTONE_AND_MAP, "a.md")
    assert {(r["subject"], r["holder"], r["value"]) for r in rows if r["holder"] and "verdict" in r["property"]} == {
        ("Kensington Runestone", "Hjalmar Holand", "authentic"),
        ("Vinland Map", "Walter McCrone", "forgery"),
    }


def test_an_opinion_has_its_entry_and_the_reference_list_is_not_read(read, project):
    entry = "Fried, Johannes (2007). Donation of Constantine and Constitutum Constantini. Berlin: De Gruyter."
    rows = read(
        "Donation of Constantine\n\nJohannes Fried argued that the decree is a forgery.[2]\n\nReferences\n\n"
        f"[1] Fried, Johannes (2015). The Middle Ages. Cambridge, Mass.\n\n[2] {entry}\n"
    )
    assert said(rows, "Johannes Fried", "opinion.reference") == {(entry, "stated")}
    assert [reason for _, _, reason in project.status().sources[0].remarks].count("a reference list") == 2


@pytest.mark.parametrize(
    "text",
    [
        KRISHNA,
        "Magna Carta\n\nMagna Carta is a charter that King John granted in 1215. James Holt called it a peace.",
        "The Forge\n\nThe old forge stands by the river. Its owner sells genuine wrought iron to visitors.",
    ],
)
def test_a_text_with_no_debate_yields_no_opinions_and_says_so(read, project, text):
    rows = read(text)
    assert [row for row in rows if not row["property"].startswith("item.")] == []
    assert NO_DEBATE in [reason for _, _, reason in project.status().sources[0].remarks]


def test_a_building_is_no_item(read):
    assert read("Durham Cathedral\n\nIt was built in 1093, supposedly where a cow had stopped.") == []


def test_a_title_inside_a_name_is_no_crash(read):
    rows = read("The Charter\n\nBishop William Stubbs called it a forgery. The Bishop Museum holds it.")
    assert said(rows, "William Stubbs", "opinion.verdict") == {("forgery", "stated")}


def test_a_copy_with_no_reader_gets_the_shipped_one_and_says_what_it_does_not_read(read, project, tmp_path):
    copy = shutil.copytree(ROOT / "src" / "capta" / "profiles" / "authenticity", tmp_path / "mine")
    shutil.rmtree(copy / "reader")
    patterns = copy / "patterns.yaml"
    patterns.write_text(patterns.read_text("utf-8").replace("Why was it made?", "What for?"), "utf-8")
    rows = read("The Charter\n\nJean Mabillon believes that the charter is a forgery.", profile=copy)
    assert said(rows, "Jean Mabillon", "opinion.verdict") == {("forgery", "stated")}
    assert any("capta train" in reason for _, _, reason in project.status().sources[0].remarks)
    assert "opinion.intention" in project.workshop(copy).untrained()


def test_after_a_change_of_mind_each_half_keeps_its_own_dates(read, project):
    rows = read(
        "The Charter\n\nJean Mabillon at first accepted the charter as genuine in 1681, "
        "but later called it a forgery of the 12th century."
    )
    opinions = {row["within"]: row["value"] for row in rows if row["property"] == "opinion.verdict"}
    dates = {(opinions[row["within"]], row["value"]) for row in rows if row["holder"] and row["edtf"]}
    assert dates == {("authentic", "1681"), ("forgery", "12th century")}
    assert "In a further opinion, Jean Mabillon held it a forgery" in project.debate("charter")


def test_a_verdict_on_a_part_is_no_belief_about_the_whole(read, project):
    read(
        "The Charter\n\nJean Mabillon considers the charter authentic. "
        "Mabillon argued, however, that the final clause is a forgery added by monks."
    )
    query = (
        "SELECT ?of ?class { [] rdf:subject/rdfs:label ?of ; rdf:predicate rdf:type ; rdf:object/rdfs:label ?class }"
    )
    assert {(row["of"], row["class"]) for row in project.query(query).rows} == {
        ("The Charter", "authentic"),
        ("final clause", "forgery"),
    }


def test_what_unnamed_scholars_believe_is_neither_stated_nor_a_conflict(read):
    rows = read(
        "The Charter\n\nSome scholars believe that it is a forgery written in 1150. Other scholars argue that it is "
        "genuine and was not written in 1150. It does not claim to be written by Charlemagne."
    )
    assert said(rows, None, "opinion.verdict") == {("forgery", "reported"), ("authentic", "reported")}
    assert "stated" not in {row["modality"] for row in rows}
    assert ("Charlemagne", "alleged") not in said(rows, None, "item.creator")
    assert "conflict" not in {row["route"] for row in rows if row["property"].startswith("opinion.")}


def test_not_genuine_is_not_authentic(read):
    rows = read("The Charter\n\nJean Mabillon concluded that the charter is not genuine.")
    assert said(rows, "Jean Mabillon", "opinion.verdict") == {("forgery", "stated")}


@pytest.mark.parametrize("heading", ["", "# 1. Introduction\n\n", "## Literature\n\n### The debate since 1990\n\n"])
def test_without_a_title_the_first_sentence_names_the_item(read, heading):
    rows = read(
        f"{heading}The Vinland Map is a map of the Atlantic. Kirsten Seaver argued that it is a forgery.", "a.md"
    )
    assert {(row["subject"], row["value"]) for row in rows if row["holder"] and "verdict" in row["property"]} == {
        ("Vinland Map", "forgery")
    }
