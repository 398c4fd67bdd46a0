"""Withheld words stay withheld wherever they turn up, until a curator says otherwise."""

import json

import pytest

from capta import UsageError
from capta.derive.access import Prints
from tests import outputs
from tests.llm import event, found, reader
from tests.scripted import by_pattern
from tests.support import exported, one_claim, read_bytes, row, run_capta, succeeded, table

SECRET = "It was restored in 1912 by Karmacharya for the hidden rite."
OPEN = "It was restored in 1990 by Department after the great flood."
TEXT = f"# Golden Gate\n\n{OPEN}\n\n{SECRET}\n\nIt was restored in 2018 by Trust with money from abroad.\n"
CLOUD = "ollama:m:cloud"


@pytest.fixture(autouse=True)
def patterned():
    with by_pattern():
        yield


def shown(project, *words):
    text = outputs.files(project)
    return [word for word in words if word in text]


def moved(project, path, text):
    path.unlink()
    return copied(project, path, text)


def copied(project, path, text):
    (new := path.with_name("other.md")).write_text(text, newline="")
    return new


def removed(project, path, text):
    project.remove(path)
    path.write_text(text, newline="")
    return path


EDITS = {
    "line ends": TEXT.replace("\n", "\r\n"),
    "another sentence": TEXT.replace("1990", "1991"),
    "its words": TEXT.replace("hidden rite", "secret rites").replace("1912", "1921"),
    "all its words": TEXT.replace(SECRET, "The priests had it restored in 1921 by Karmacharya, who told nobody."),
    "the title": TEXT.replace("Golden Gate", "Sun Dhoka"),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
@pytest.mark.parametrize("become", [moved, copied, removed])
@pytest.mark.parametrize("whole", [True, False])
def test_a_restriction_follows_the_words(project, write, whole, become, edit):
    succeeded(project.ingest(path := write("a.md", TEXT)))
    project.review().restrict(path if whole else one_claim(project, value="Karmacharya")["id"])
    succeeded(project.ingest(become(project, path, edit)))
    graph = exported(project, pending=True)
    assert ("Karmacharya" in graph, "Trust" in graph) == (False, not whole)
    assert "Karmacharya" in exported(project, pending=True, restricted=True)


def test_a_copy_that_was_read_first_is_withheld_with_its_original_and_released_with_it(project, write):
    succeeded(
        project.ingest(
            copy := write("copy.md", f"{TEXT}\nIt was restored in 2020 by Guthi."), path := write("a.md", TEXT)
        )
    )
    act = project.review().restrict(path)
    assert (shown(project, "Guthi", "Karmacharya", "copy.md"), project.status().repeating) == ([], [str(copy)])
    project.review().undo(act)
    assert (shown(project, "Guthi", "Karmacharya"), project.status().repeating) == (["Guthi", "Karmacharya"], [])


def test_a_curator_can_release_a_source_that_was_restricted_before_it_was_removed(project, write):
    succeeded(project.ingest(path := write("a.md", TEXT), restricted=True))
    project.remove(path)
    assert not any(b"Karmacharya" in file.read_bytes() for file in project.folder.rglob("*") if file.is_file())
    succeeded(project.ingest(path))
    assert project.room().sources()[0].restricted and not shown(project, "Karmacharya")
    project.review().unrestrict(path)
    assert shown(project, "Karmacharya")


@pytest.mark.parametrize("by_claim", [True, False])
def test_a_text_that_quotes_restricted_words_loses_only_those_until_they_are_released(project, write, by_claim):
    book = write("book.md", f"# Sundari Chowk\n\nIt was restored in 1700 by Malla for his queen.\n\n{SECRET}")
    succeeded(project.ingest(write("a.md", TEXT), book))
    review = project.review()
    review.restrict(one_claim(project, subject="Golden Gate", value="1912")["id"])
    assert shown(project, "Karmacharya", "Malla") == ["Malla"]
    # To lift a mark on the whole is not to release what it quotes.
    review.restrict(book)
    review.unrestrict(book)
    assert shown(project, "Karmacharya", "Malla") == ["Malla"]
    review.unrestrict(one_claim(project, subject="Sundari Chowk", value="1912")["id"] if by_claim else book)
    assert [claim["subject"] for claim in project.claims() if claim["restricted"]] == ["Golden Gate"] * 2


def test_words_that_anyone_might_write_are_not_withheld_for_a_restricted_source(project, write):
    common = "It was restored in 1934 by Juddha."
    succeeded(project.ingest(write("a.md", f"{TEXT}\n{common}"), restricted=True))
    succeeded(
        project.ingest(write("b.md", f"# Sundari Chowk\n\n{common}\n\nIts court has a sunken bath of carved stone."))
    )
    assert shown(project, "Juddha")


def test_the_fingerprints_never_change():
    """Those of removed sources are stored for good, and cannot be made again."""
    prints = Prints.of(read_bytes("# Kṛṣṇa Mandir\n\nयो मन्दिर पाटनमा छ। It's old!", ".md").passages, "a.md")
    assert (prints.runs.tolist(), prints.headings, prints.name.tolist()) == (
        [1347647748, 3150676757, 1341124501, 1800514849],
        [52641313534407308],
        [36235622604392133],
    )


@pytest.mark.parametrize("name", ["a.csv", "copy.csv"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_restricted_cell_stays_so_when_it_is_corrected(project, catalogue, name, order):
    rows = [row(f"Shrine {n}", location_place=f"Town {n}", fabric_material="brick") for n in "ABCD"]
    catalogue("a.csv", *rows)
    project.review().restrict(one_claim(project, value="Town B")["id"])
    rows[1]["location.place"] = "Guhyeshvari Grove"
    catalogue(name, *rows[::order])
    assert shown(project, "Guhyeshvari", "Town B", "Town A", "Town C") == ["Town A", "Town C"]
    assert project.review().lost() == []


@pytest.mark.parametrize("fate", ["stays", "is removed", "is moved"])
def test_a_file_that_is_joined_to_a_restricted_row_is_restricted(project, catalogue, write, fate):
    path = catalogue("a.csv", row("Guhyeshvari Shrine", id="M-1", location_place="Patan"), restricted=True)
    file = write("M-1.md", OPEN)
    if fate == "is removed":
        project.remove(path)
    elif fate == "is moved":
        file = path.parent.rename(path.parent.with_name("elsewhere")) / file.name
    succeeded(project.ingest(file))
    assert one_claim(project, value="Department")["subject"] == "Guhyeshvari Shrine"
    assert not shown(project, "Guhyeshvari", "M-1")


def test_another_catalogue_of_the_same_monuments_stays_public(project, catalogue):
    catalogue("a.csv", *(row(f"Shrine {n}", id=n, location_place=f"Grove {n}") for n in "ABC"), restricted=True)
    catalogue("b.csv", *(row(f"Shrine {n}", id=n, construction_date="1637") for n in "ABC"))
    assert shown(project, "Grove", "1637") == ["1637"]


def test_a_queues_table_has_withheld_claims_only_when_they_are_asked_for(project, catalogue, tmp_path):
    rows = [row(name, location_place=place) for name, place in (("Bell", "Patan"), ("Gate", "Grove"))]
    catalogue("a.csv", *rows, row("Kumari House", location_place="Basantapur"))
    project.review().restrict(one_claim(project, value="Grove")["id"])

    def listed(*options):
        done = run_capta("review", "list", *options, "-o", tmp_path / "q.csv", "--project", project.folder)
        return [word for word in ("Patan", "Grove", "Basantapur") if word in (tmp_path / "q.csv").read_text()], done

    words, done = listed("community")
    assert words == ["Patan"] and "1 restricted claim" in done.stderr
    assert listed()[0] == ["Patan"]
    assert listed("curator")[0] == ["Basantapur"]
    assert listed("community", "--include-restricted")[0] == ["Patan", "Grove"]


def test_an_evaluation_names_no_withheld_file_unless_it_is_asked_to(project, write):
    succeeded(
        project.ingest(write("agama.md", TEXT), write("tantra.md", "# Shrine\n\nA text with no gold."), restricted=True)
    )
    succeeded(project.ingest(write("open.md", "# Bell\n\nIt was restored in 1800 by Thapa.")))
    rows = (
        {"document": name, "subject": "Bell", "property": "restoration.date", "value": 1800}
        for name in ("agama", "open")
    )
    gold = [write("gold.csv", table(*rows))]
    for restricted, names in ((False, ["open"]), (True, ["agama", "tantra", "open"])):
        evaluated = project.evaluate(gold=gold, restricted=restricted)
        written = json.dumps(evaluated.figures) + evaluated.html()
        assert [name for name in ("agama", "tantra", "open") if f"{name}.md" in written] == names


@pytest.mark.parametrize(
    "section",
    [
        "## Night rites of the Kumari\n\n{}",
        "## Night rites of the Kumari\n\n### The chamber\n\n{}",
        "## Night rites\n\nThe Kumari comes here.\n\n{}",
        "## Night rites\n\nThe Kumari comes here.\n\n### The chamber\n\n{}",
        "## Night rites\n\n{}\n\nThe Dyaḥ Maiju comes here.",
        "## Night rites\n\nयहाँ द्यः मय्जु आउनुहुन्छ।\n\n{}",
    ],
)
def test_what_is_a_curators_covers_its_whole_section(project, write, section):
    chamber = "Her initiation chamber is painted red.\n\nIt was restored in 1912 by Karmacharya."
    project.ingest(
        write("a.md", f"# Golden Gate\n\n{OPEN}\n\n{section.format(chamber)}\n\n## Access\n\nIt is open daily.")
    )
    words = ("Night rites", "initiation", "Karmacharya", "Department")
    assert one_claim(project, value="Karmacharya")["route"] == "curator"
    assert shown(project, *words) == ["Department"]
    text = outputs.pages(project, "expert")
    assert [word for word in (*words, "open daily") if word in text] == ["Department", "open daily"]
    project.review().decide("accept", one_claim(project, value="Karmacharya")["id"])
    assert shown(project, *words) == ["Karmacharya", "Department"]


@pytest.mark.parametrize(
    ("name", "metadata"), [("kumari_rites.md", {}), ("RoyalKumari2.md", {}), ("a.md", {"title": "Rites of the Kumari"})]
)
def test_a_title_or_a_file_name_that_is_a_curators_covers_the_source(project, write, name, metadata):
    succeeded(project.ingest(write(name, TEXT), metadata=metadata))
    assert not shown(project, "Kumari", "kumari", "Department") and not project.room(role="expert").sources()


def test_a_curators_passage_with_no_claim_is_in_no_annotation_export(project, write, tmp_path):
    succeeded(project.ingest(write("a.md", f"{TEXT}\n## Night rites\n\nThe Kumari comes here.")))
    assert project.annotations().export(tmp_path / "out") == (0, 0, 1)


@pytest.mark.parametrize("cascade", [False, True])
def test_a_remote_llm_gets_all_but_the_withheld_passages(configured, llm, write, cascade):
    project, llm.answer = configured(unsure_below=1), reader(event("Golden Gate", ("restoration.date", "1990", "1990")))
    path = write("a.md", f"# Golden Gate\n\n{OPEN}\n\n## Night rites\n\nThe Kumari comes here.\n\n{SECRET}")
    [outcome] = project.ingest(path, model=CLOUD, cascade=cascade)
    sent = json.dumps([call.body for call in llm.calls])
    assert [word for word in ("Department", "Night rites", "comes here", "Karmacharya") if word in sent] == [
        "Department"
    ]
    assert outcome.state == "failed" and "withheld" in outcome.detail
    [outcome] = project.ingest(path, model="ollama:m", cascade=cascade)
    assert outcome.state == "read" and any("Karmacharya" in call.text for call in llm.calls)


def test_neither_a_sensitive_source_nor_a_copy_of_it_goes_to_a_remote_llm(configured, llm, write):
    project = configured()
    succeeded(project.ingest(path := write("a.md", TEXT)))
    project.review(role="community").flag("sensitive-content", path)
    outcomes = project.ingest(path, write("b.md", EDITS["its words"]), model=CLOUD)
    assert [outcome.state for outcome in outcomes] == ["failed", "failed"] and not llm.calls
    with pytest.raises(UsageError, match="not sent"):
        project.explore(model=CLOUD, curator=True)


@pytest.mark.parametrize(("model", "calls"), [(CLOUD, 1), ("ollama:m", 3)])
def test_a_source_that_is_restricted_in_mid_run_is_sent_no_further(configured, open_project, llm, write, model, calls):
    project, path = configured(text_tokens=1, passes=1, concurrency=1), write("a.md", TEXT)

    def restrict(_):
        open_project(project.folder).review().restrict(path)
        return found()

    llm.faults = [restrict]
    [outcome] = project.ingest(path, model=model)
    assert (len(llm.calls), outcome.state) == (calls, "failed" if model == CLOUD else "read")


def test_one_restricted_claim_hides_neither_its_monument_nor_the_rest(project, catalogue):
    catalogue(
        "a.csv", row("Golden Gate", location_place="Hidden Grove", name_alias="Guhya Dhoka", construction_date="1753")
    )
    project.review().restrict(*(one_claim(project, value=value)["id"] for value in ("Hidden Grove", "Guhya Dhoka")))
    [gate] = project.entities("Golden Gate")
    assert (gate["names"], gate["places"], gate["years"]) == (["Golden Gate"], [], ["1753"])
    assert "1753" in project.report("Golden Gate", format="html").decode() and not shown(project, "Grove", "Guhya")
    assert project.entities("Guhya Dhoka") == project.entities("Golden Gate (Hidden Grove)") == []
    assert project.room(role="expert").search("Guhya Dhoka") == []
    assert project.entities("Guhya Dhoka", restricted=True)[0]["places"] == ["Hidden Grove"]


@pytest.mark.parametrize(
    "opening",
    [
        "Golden Gate\n\nIt is gilded.\n\nNight rites of the Kumari\n\nThey last for hours.\n\nFigure 1",
        "Golden Gate\n\nIt is gilded.\n\nNight rites of the Kumari\n\nThe Inner Chamber",
        "The Kumari at the Golden Gate\n\nIt is gilded.\n\nThe Inner Chamber",
    ],
)
def test_in_plain_text_neither_a_caption_nor_a_subheading_ends_a_curators_section(project, write, opening):
    succeeded(project.ingest(write("a.txt", f"{opening}\n\n{SECRET}\n\nLater repairs\n\n{OPEN}")))
    assert shown(project, "Karmacharya", "Department") == ([] if opening.startswith("The Kumari") else ["Department"])


@pytest.mark.parametrize("is_corrected_later", [False, True])
def test_a_file_that_is_joined_to_a_curators_row_is_a_curators(configured, llm, write, is_corrected_later):
    project, file = configured(), write("M-1.md", SECRET)
    if is_corrected_later:
        succeeded(project.ingest(write("a.csv", table(row("Inner Chamber", id="M-1", notes="A room"))), file))
    path = write("a.csv", table(row("Inner Chamber", id="M-1", notes="For the initiation of the Kumari")))
    succeeded(project.ingest(path if is_corrected_later else file))
    assert one_claim(project, value="Karmacharya")["route"] == "curator" and not shown(project, "Karmacharya")
    assert project.ingest(file, model=CLOUD)[0].state == "failed" and not llm.calls


@pytest.mark.parametrize("whole", [True, False])
@pytest.mark.parametrize("identifier", ["S-1", "77", ""])
def test_a_restricted_row_stays_so_in_a_larger_table_with_other_headers(project, catalogue, whole, identifier):
    path = catalogue("a.csv", *(row(f"Agam {n}", id=f"S-{n}", custody_keeper=f"Keeper {n}") for n in "123"))
    project.review().restrict(path if whole else one_claim(project, value="Keeper 1")["id"])
    rows = [row(f"Hall {n}", id=f"H-{n}", kept=f"Guthi {n}") for n in range(12)]
    catalogue("b.csv", *rows, row("Agam 1", id=identifier, kept="Keeper 1"), columns={"kept": "custody.keeper"})
    assert shown(project, "Keeper 1", "Guthi 5") == ["Guthi 5"]


def test_a_restricted_sources_sentence_is_withheld_under_the_same_heading_elsewhere(project, write):
    short = "It was restored in 1934 by Karmacharya."
    succeeded(project.ingest(write("a.md", f"{TEXT.replace(SECRET, short)}"), restricted=True))
    other = "It was restored in 1700 by Malla for his queen.\n\nIts arch has a gilded image of the goddess Taleju."
    succeeded(project.ingest(write("b.md", f"# Golden Gate\n\n{other}\n\n{short}")))
    assert shown(project, "Karmacharya", "Malla") == ["Malla"]


def test_a_queues_table_names_no_folder(project, catalogue):
    for name, place in (("a.csv", "Patan"), ("b.csv", "Lalitpur")):
        catalogue(name, row("Golden Gate", location_place=place))
    [pair] = project.review().sheet("duplicates")
    assert sorted(pair["documents"] + pair["other_documents"]) == ["a.csv", "b.csv"]
    assert {claim["document"] for claim in project.review().sheet()} == {"a.csv", "b.csv"}


def test_a_table_that_is_empty_for_withheld_claims_says_so(project, catalogue):
    catalogue("a.csv", row("Gate", location_place="Grove"), restricted=True)
    for queue, message in (("community", "All that waits is withheld"), ("conflict", "Nothing waits")):
        done = run_capta("review", "list", queue, "--format", "csv", "--project", project.folder)
        assert message in done.stderr.splitlines()[-1] and not done.stdout


@pytest.mark.parametrize("name", ["a.md", "copy.md"])
def test_a_mark_on_a_whole_source_is_not_lifted_from_one_claim(project, write, name):
    paths = {"a.md": write("a.md", TEXT), "copy.md": write("copy.md", f"{TEXT}\nIt was restored in 2020 by Guthi.")}
    succeeded(project.ingest(*paths.values()))
    project.review().restrict(paths["a.md"])
    claim = next(claim for claim in project.claims() if claim["document"] == str(paths[name]))
    with pytest.raises(UsageError, match=r"whole source .* Lift the mark from the source"):
        project.review().unrestrict(claim["id"])
    project.review().unrestrict(paths[name])
    assert shown(project, "Karmacharya")
