"""The workbench in Chromium. Every page that a test comes to is checked by axe."""

import os
import shutil
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright

from capta import Project
from tests.debates import ATTRIBUTION, read_debate
from tests.provenance.notes import note
from tests.scripted import scripted
from tests.support import exported, one_claim, pdf, row, table
from tests.workbench import ITEM, MARKUP, PASSWORD, workbench

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="Chromium is not installed")
AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def page(browser, bench):
    context, faults = browser.new_context(base_url=bench.url, permissions=["clipboard-read", "clipboard-write"]), []
    page = context.new_page()
    page.set_default_timeout(60_000)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
    page.goto(f"/?token={bench.site.logins.token}")
    yield page
    context.close()
    assert faults == []


def awaited(page, promise):
    """Unlike the other calls, `evaluate` has no time limit of its own."""
    limit = "new Promise((_, fail) => setTimeout(fail, 60000, new Error('no answer in 60 s')))"
    return page.evaluate(f"Promise.race([{promise}, {limit}])")


def check(page):
    page.wait_for_load_state()
    page.evaluate(AXE)
    found = awaited(page, "axe.run({resultTypes: ['violations']})")["violations"]
    assert [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def press(page, key):
    with page.expect_navigation():
        page.keyboard.press(key)


def test_a_pdf_is_uploaded_read_and_reviewed_beside_its_page(page, furnished):
    page.get_by_role("link", name="Sources").click()
    content = pdf("Nyatapola Temple\n\nThe Nyatapola Temple was probably built in 1702.")
    page.locator("[type=file]").set_input_files({"name": "note.pdf", "mimeType": "application/pdf", "buffer": content})
    page.get_by_role("button", name="Read them").click()
    expect(page.locator("progress")).to_be_visible()
    check(page)
    expect(page.locator(".jobs")).to_have_text("note.pdf: read.")
    page.get_by_role("link", name="Nyatapola Temple").or_(page.get_by_role("link", name="note.pdf")).click()
    expect(page.locator(".passage mark")).to_contain_text("1702")
    check(page)
    page.locator(".margin").get_by_role("link", name="1702").click()
    page.wait_for_function("() => document.querySelector('.page-picture img')?.naturalWidth > 0")
    assert page.locator(".page-picture rect").count() == 1
    check(page)
    press(page, "a")
    assert one_claim(furnished, value="1702")["status"] == "accepted"


def test_a_subject_is_given_with_an_upload_and_outdated_sources_are_read_again(page, tmp_path, write):
    with Project(tmp_path) as project, scripted(None, [], "older"):
        project.ingest(write("old.csv", table(row("Agam House", construction_date="1621"))))
    content = table(row("Golden Gate", construction_date="1753")).encode()
    with workbench(tmp_path) as bench, closing(sqlite3.connect(tmp_path / "ledger.sqlite")) as db:
        page.goto(f"{bench.url}/sources?token={bench.site.logins.token}")
        page.locator("[type=file]").set_input_files({"name": "list.csv", "mimeType": "text/csv", "buffer": content})
        page.get_by_label("They are about").fill("Bhaktapur Palace")
        page.get_by_role("button", name="Read them").click()
        expect(page.locator(".jobs")).to_contain_text("list.csv: read")
        assert db.execute("SELECT 1 FROM sources WHERE given ->> '$.metadata.subject' = 'Bhaktapur Palace'").fetchall()
        expect(page.get_by_text("An older reader read 1 source.")).to_be_visible()
        check(page)
        page.get_by_role("button", name="Read again").click()
        expect(page.locator(".jobs")).to_contain_text("The outdated sources: read again; 1 in full.")
        expect(page.get_by_role("button", name="Read again")).to_have_count(0)


def test_review_and_undo_by_the_keyboard(page, furnished):
    def statuses():
        return [one_claim(furnished, id=claim)["status"] for claim in claims]

    page.goto("/review?queue=community")
    claims, first = (
        page.locator("[name=claims]").evaluate_all("all => all.map(one => one.value)"),
        page.inner_text("h1"),
    )
    press(page, "r")
    assert set(statuses()) == {"rejected"} and page.inner_text("h1") != first
    check(page)
    press(page, "u")
    assert set(statuses()) == {"pending"} and page.inner_text("h1") == first
    press(page, "x")
    assert one_claim(furnished, id=claims[0])["route"] == "expert"
    second = page.inner_text("h1")
    press(page, "s")
    assert page.inner_text("h1") != second
    page.locator("#keys").uncheck()
    page.keyboard.press("r")
    page.goto("/history")
    assert page.locator("tbody tr").first.inner_text().count("escalate")
    check(page)


def test_a_claim_is_corrected_and_one_is_added_from_selected_words(page, furnished):
    page.goto(f"/claim/{one_claim(furnished, subject='Sundari Chowk', value='brick')['id']}")
    press(page, "e")
    check(page)
    page.get_by_label("exact words").fill("It is made of brick.")
    page.get_by_label("The value").fill("wood")
    page.get_by_role("button", name="Accept the correction").click()
    expect(page.locator("h1")).to_have_text("Sundari Chowk is made of wood.")

    page.goto("/sources")
    page.get_by_role("link", name="Manga Hiti").click()
    page.locator(".passage").evaluate("one => getSelection().selectAllChildren(one)")
    page.get_by_role("link", name="from these words").click()
    check(page)
    page.get_by_label("What is said").select_option("fabric.material")
    page.get_by_label("The value").fill("stone")
    page.get_by_role("button", name="Add, and accept").click()
    expect(page.locator(".margin .accepted")).to_have_text("Manga Hiti is made of stone.")


def test_a_conflict_is_settled_and_that_is_undone(page, furnished):
    page.goto("/entities?q=कृष्ण")
    page.get_by_role("link", name="Krishna Mandir").click()
    expect(page.locator(".timeline")).to_contain_text("1723")
    page.get_by_role("button", name="Copy citation").first.click()
    assert awaited(page, "navigator.clipboard.readText()").startswith("guide.txt, line 3: “It was built in 1637")
    check(page)
    page.get_by_role("link", name="Side by side").click()
    left, right = (card.bounding_box() for card in page.locator(".card").all())
    assert left["y"] == right["y"] and MARKUP in page.inner_text(".pair")
    check(page)
    press(page, "1")
    assert [one_claim(furnished, value=year)["status"] for year in ("1637", "1723")] == ["accepted", "superseded"]
    press(page, "u")
    assert one_claim(furnished, value="1723")["route"] == "conflict"


def test_a_debate_has_its_timeline_grid_rivals_and_prose(page):
    page.get_by_role("link", name=ITEM).click()
    expect(page.locator(".timeline")).to_contain_text("Its own claim: 315")
    assert page.locator(".timeline svg.shade-1").count() == 1
    expect(page.locator(".grid tbody")).to_contain_text("against")
    expect(page.locator(".columns")).to_contain_text("8th century Lorenzo Valla")
    expect(page.locator(".prose")).to_contain_text("Lorenzo Valla held it a forgery")
    check(page)


def test_a_debates_weak_reading_is_reached_and_accepted(browser, tmp_path):
    with Project(tmp_path / "project") as project:
        read_debate(project, tmp_path, "Concert", ATTRIBUTION)
    with workbench(project.folder) as bench, browser.new_context(base_url=bench.url) as context:
        page = context.new_page()
        page.goto(f"/?token={bench.site.logins.token}")
        page.get_by_role("link", name="Concert").click()
        address = page.url
        expect(page.locator(".makers tbody th")).to_have_text(["Titian", "Giorgione", "The workshop of Titian"])
        page.goto(address.replace("/debate", "/entity"))
        expect(page.locator("main")).to_contain_text("leaves out 3 weak readings")
        expect(page.locator("main .events > li > p", has_text="Palma")).to_have_count(0)
        page.get_by_role("link", name="See them under the debate").click()
        page.get_by_role("link", name="3 weak readings").click()
        page.get_by_text("Show 3 weak readings").click()
        check(page)
        page.locator(".weak li", has_text="Palma").get_by_role("link", name="Review").click()
        with page.expect_navigation():
            page.get_by_role("button", name="Accept").click()
        page.goto(address)
        expect(page.locator(".makers")).to_contain_text("Palma")


def test_the_slider_ranks_anew_before_the_server_answers(page):
    page.goto("/explore")
    page.get_by_role("searchbox").fill("Krishna")
    press(page, "Enter")
    page.get_by_role("link", name="Krishna Mandir").click()
    page.get_by_label("What interests you").fill("fountains and water")
    press(page, "Enter")
    check(page)
    expect(page.locator(".path").first).to_contain_text("Krishna Mandir")

    def first_at(alpha):
        move = "(one, alpha) => { one.value = alpha; one.dispatchEvent(new Event('input')) }"
        page.locator("#alpha").evaluate(move, alpha)
        return page.locator("#connections h2 bdi").first.inner_text()

    scored = (
        "all => all.map(one => [one.querySelector('bdi').innerText, +one.dataset.relevance, +one.dataset.relatedness])"
    )
    rows = page.locator("#connections > li").evaluate_all(scored)
    assert first_at(0) == max(rows, key=lambda row: row[1])[0] != first_at(1) == max(rows, key=lambda row: row[2])[0]
    page.locator("#alpha").press("Home")
    assert "alpha=0" in page.url
    page.locator("aside").get_by_role("link", name="located in the same place").click()
    assert set(page.locator("#connections .badge").all_inner_texts()) == {"located in the same place"}


def test_a_question_is_asked_and_its_answer_downloaded(page):
    page.goto("/query")
    page.get_by_role("link", name="What was damaged, when").click()
    expect(page.locator("tbody")).to_contain_text("Sundari Chowk")
    check(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="a spreadsheet").click()
    assert "Sundari Chowk,2015" in download.value.path().read_text(encoding="utf-8")


def test_the_pages_hold_in_the_dark_on_a_phone_and_for_a_person_who_signs_in(page, furnished):
    page.get_by_role("button", name="Sign out").click()
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    page.goto("/entities")
    check(page)
    page.get_by_label("Name").fill("the expert")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Enter")
    assert page.url.endswith("/entities")
    temple, item = (one_claim(furnished, value=value)["subject_id"] for value in ("2018", "1440"))
    for path in (
        "/",
        "/entities",
        "/review",
        "/api",
        f"/entity?iri={temple}",
        f"/debate?iri={item}",
        f"/explore?entity={temple}",
    ):
        page.goto(path)
        check(page)


def test_each_page_of_an_empty_project_says_what_to_do(page, tmp_path):
    with workbench(tmp_path) as empty:
        page.goto(f"{empty.url}/?token={empty.site.logins.token}")
        check(page)
        for name in ("", "sources", "review", "duplicates", "entities", "debates", "explore", "query", "history"):
            page.goto(f"{empty.url}/{name}")
            assert page.locator(".empty a").count() or "Drop a file" in page.inner_text(".empty"), name


def test_a_source_is_restricted_and_released_on_its_page(page, furnished):
    [source] = [source for source in furnished.room().sources() if source.name == "chowk.txt"]
    page.goto(f"/source/{source.id}")
    for button, is_public in (("Restrict it", False), ("Lift the restriction", True)):
        page.get_by_text("Restrict or remove this source").click()
        page.get_by_role("button", name=button).click()
        expect(page.locator(".kicker .badge")).to_have_count(0 if is_public else 1)
        check(page)
        assert ("Sundari Chowk" in exported(furnished, pending=True)) == is_public


def test_edit_on_a_card_that_a_colleague_has_rejected_stores_nothing_and_says_so(page, furnished):
    claim = one_claim(furnished, subject="Manga Hiti", value="Patan")["id"]
    page.goto(f"/claim/{claim}")
    act = furnished.review("the expert", "expert").decide("reject", claim)
    press(page, "e")
    expect(page.get_by_role("alert")).to_contain_text("the expert has decided on this meanwhile")
    assert page.url.endswith(f"/claim/{claim}") and furnished.review().last_act() == act
    furnished.review().undo(act)


def test_a_tables_columns_are_previewed_confirmed_and_undone(page, furnished, tmp_path):
    rows = [
        row("Orme Hall", built="1640", maker="Lucas Orme (architect) / Adam Pryor"),
        row("Vane Hall", built="1641 (rebuilt)", maker=f"Follower of Rubens; {MARKUP}"),
        row("Tull Hall", built="long ago", maker="Follower of Rubens"),
    ]
    (path := tmp_path / "halls.csv").write_text(table(*rows))
    furnished.ingest(path, columns={"built": "construction.date", "maker": "construction.agent"})
    page.goto("/review")
    page.get_by_role("link", name="Mappings").click()
    check(page)
    page.get_by_role("link", name="halls.csv").click()
    expect(page.get_by_text("1 wholly understood, 1 doubtful, 1 rejected")).to_be_visible()
    expect(page.get_by_role("link", name="Tull Hall was built by a follower of Rubens.")).to_be_visible()
    check(page)
    page.get_by_label("built as construction date").uncheck()
    page.get_by_role("button", name="Confirm the ticked columns").click()
    expect(page.get_by_role("status")).to_contain_text("Accepted 2 cells.")
    check(page)
    assert [one_claim(furnished, value=value)["status"] for value in ("Adam Pryor", "1640")] == ["accepted", "pending"]
    press(page, "u")
    assert one_claim(furnished, value="Adam Pryor")["status"] == "pending"
    furnished.remove(path)


def test_objects_with_a_gap_are_listed_and_lead_to_their_chains(page, tmp_path, write):
    claims = list(note("[1owner Mary Vane], [1from 1920]; [2method gift] to [2owner Harwick Museum], [2from 1960]."))
    with Project(tmp_path) as project, scripted("Alder Cup", claims):
        project.ingest(write("cup.txt", f"Alder Cup\n\n{claims[0][0]}"))
    with workbench(tmp_path) as bench:
        page.goto(f"{bench.url}/query?token={bench.site.logins.token}")
        page.get_by_role("link", name="a gap in their owners").click()
        expect(page.locator("#summary")).to_contain_text("between 1933 and 1945: 0 of the 1")
        page.get_by_label("Count only accepted claims").check()
        page.get_by_role("button", name="List them").click()
        expect(page.locator("tbody")).to_contain_text("throughout")
        check(page)
        with page.expect_download() as download:
            page.get_by_role("link", name="a spreadsheet").click()
        assert "Alder Cup,throughout" in download.value.path().read_text(encoding="utf-8")
        page.get_by_role("link", name="Alder Cup").click()
        expect(page.locator("#owners > li > p")).to_contain_text(
            ["Gap before 1920", "Mary Vane; from 1920. not yet checked", "from 1960; by gift from Mary Vane."]
        )
        page.locator("#owners summary").first.click()
        expect(page.locator("#owners blockquote").first).to_be_visible()
        check(page)
        page.get_by_role("link", name="Find the objects with a gap").click()
        page.get_by_label("From the year").fill("1900")
        page.get_by_role("button", name="List them").click()
        expect(page.locator("tbody")).to_contain_text("before 1920")
