"""Against a loopback server that answers as MediaWiki's Action API does."""

from itertools import pairwise

import pytest

from tests.loopback import Api, serving
from tests.support import facts

pytestmark = pytest.mark.usefixtures("plain_reader")
TEXTS = {
    11: "<p>The Golden Gate stands in Bhaktapur. It was built in 1754.</p>",
    12: "<p>The Golden Gate stands in Bhaktapur. It was built in 1753.</p>",
    21: "<p>यो घण्टा पाटनमा रहेको छ र राजाले बनाएका थिए ।</p>",
}


class Wikipedia(Api):
    def reply(self, asked):
        if asked["action"] == "parse":
            return {"parse": {"text": TEXTS[int(asked["oldid"])]}}
        if "gcmcontinue" in asked:
            return {"query": {"pages": [self.page("Taleju Bell")]}}
        if asked.get("gcmtitle") == "Category:Monuments":
            going_on = {"gcmcontinue": "page|2", "continue": "gcmcontinue||"}
            return {"continue": going_on, "query": {"pages": [self.page("Golden Gate")]}}
        return {"query": {"pages": [self.page(asked["titles"].replace("_", " "))]}} if "titles" in asked else {}

    def page(self, title):
        page = {"ns": 14 if title.startswith("Category:") else 0, "title": title}
        page["canonicalurl"] = f"{self.server.url}/wiki/{title.replace(' ', '_')}"
        revision = self.server.revisions.get(title)
        return page | ({"lastrevid": revision} if revision else {"missing": True})


@pytest.fixture
def wiki():
    with serving(Wikipedia) as server:
        server.revisions = {"Golden Gate": 11, "Taleju Bell": 21}
        yield server


@pytest.fixture
def project(wiki, open_project, write):
    settings = f'wikipedia_api = "{wiki.url}/w/api.php"\nwikipedia_pause = 0.05\ncontact = "archive@example.org"'
    return open_project(write("project/capta.toml", settings).parent)


def test_an_article_is_pinned_to_its_revision_and_read_again_only_when_that_changes(project, wiki):
    assert [outcome.state for _ in range(2) for outcome in project.ingest("wikipedia:Golden_Gate")] == [
        "read",
        "unchanged",
    ]
    assert [asked["action"] for _, asked, _ in wiki.calls] == ["query", "parse", "query"]
    assert {(row["document"], row["source"]["url"]) for row in project.claims()} == {
        (f"{wiki.url}/wiki/Golden_Gate", f"{wiki.url}/w/index.php?oldid=11")
    }
    wiki.revisions["Golden Gate"] = 12
    project.ingest("wikipedia:Golden Gate")
    assert {value for _, prop, value, _ in facts(project.claims()) if prop == "construction.date"} == {"1753"}
    assert "1753" in project.text("wikipedia:Golden Gate").text
    assert project.remove("wikipedia:golden_Gate")


def test_a_category_is_paged_through_at_the_apis_pace_and_under_our_name(project, wiki):
    outcomes = project.ingest("wikipedia:Category:Monuments")
    assert [(one.document.rpartition("/")[2], one.unread) for one in outcomes] == [
        ("Golden_Gate", 0),
        ("Taleju_Bell", 1),
    ]
    assert wiki.calls[2][1].items() >= {"gcmcontinue": "page|2", "continue": "gcmcontinue||"}.items()
    assert all(asked["maxlag"] == "5" and "(archive@example.org)" in agent for _, asked, agent in wiki.calls)
    assert all(later[0] - earlier[0] >= 0.05 for earlier, later in pairwise(wiki.calls))


@pytest.mark.parametrize(
    "fault", [(200, {"Retry-After": "1"}, {"error": {"code": "maxlag"}}), (429, {"Retry-After": "1"}, "")]
)
def test_a_busy_server_is_given_the_time_that_it_asks_for(project, wiki, fault):
    wiki.faults.append(fault)
    assert project.ingest("wikipedia:Taleju Bell")[0].state == "skipped"  # the plain reader knows no Nepali
    assert wiki.calls[1][0] - wiki.calls[0][0] >= 1


@pytest.mark.parametrize(
    ("title", "fault", "cause"),
    [
        ("Atlantis Gate", None, "no such page"),
        ("Category:Empty", None, "no article is directly in this category"),
        ("Golden Gate|Taleju Bell", None, "one title"),
        ("Golden Gate", (403, {}, ""), "403"),
        ("Golden Gate", (200, {}, "<html>"), "not a MediaWiki API"),
        ("Golden Gate", (429, {"Retry-After": "86400"}, ""), "try again later"),
    ],
)
def test_a_failure_is_named_and_the_other_inputs_are_read(project, wiki, title, fault, cause):
    wiki.faults += [fault] if fault else []
    failed, other = project.ingest(f"wikipedia:{title}", "wikipedia:Taleju Bell")
    assert (failed.state, other.state) == ("failed", "skipped")
    assert cause in failed.detail
