"""Against a loopback server that answers as Wikidata's API does, with its recorded replies where there are any."""

import json

import pytest

from capta import CaptaError, UsageError
from tests.loopback import Api, serving
from tests.support import SHARED, exported, needs_shared, row


def item(name, label, description="", aliases=(), types=(5,), occupations=(), lived=()):
    def statements(*values):
        return [{"rank": "normal", "mainsnak": {"datavalue": {"value": value}}} for value in values]

    claims = {
        "P31": statements(*({"numeric-id": one} for one in types)),
        "P106": statements(*({"numeric-id": one} for one in occupations)),
    }
    for prop, year in zip(("P569", "P570"), lived, strict=False):
        claims[prop] = statements({"time": f"+{year}-00-00T00:00:00Z", "precision": 9})
    return {
        "id": name, "labels": {"en": {"value": label}}, "descriptions": {"en": {"value": description}},
        "aliases": {"en": [{"value": one} for one in aliases]} if aliases else [], "claims": claims,
    }  # fmt: skip


def recorded(name):
    return json.loads((SHARED / "wikidata-api" / f"{name}.json").read_text(encoding="utf-8"))


KING = item("Q1", "Pratap Malla", "King of Kantipur", lived=(1624, 1674))


class Wikidata(Api):
    def reply(self, asked):
        items = self.server.items
        if asked["action"] == "wbsearchentities":
            return {"search": [{"id": name} for name in items]}
        if "bogus" in asked["ids"]:
            return recorded("wbgetentities-bogus")
        return {"entities": {name: items[name] for name in asked["ids"].split("|")}}


@pytest.fixture
def wikidata():
    with serving(Wikidata) as server:
        server.items = {"Q1": KING}
        yield server


@pytest.fixture
def project(wikidata, open_project, write):
    settings = f'wikidata_api = "http://127.0.0.1:{wikidata.server_port}/w/api.php"\nwikipedia_pause = 0'
    return open_project(write("project/capta.toml", settings).parent)


def linked(project, name):
    [link] = project.link(name)
    return link.item


@pytest.mark.parametrize(
    ("name", "year", "items", "expected"),
    [
        ("Pratāpa Malla", "1664", [KING, item("Q2", "Pratap Malla", "footballer", lived=(1990,))], "Q1"),
        ("Pratāpa Malla", "1934", [KING], None),
        ("Pratāpa Malla", "", [KING], None),
        ("King Pratāpa Malla", "", [KING], "Q1"),
        ("Pratāpa Malla", "1664", [KING, item("Q2", "Pratap Malla", lived=(1600, 1680))], None),
        ("Pratāpa Malla", "1664", [item("Q2", "Pratap Malla", "a film", types=(11424,))], None),
        ("John Henry Nash", "1810", [item("Q3", "John Nash", occupations=(42973,))], None),
        ("E. L. Lutyens", "1929", [item("Q3", "Edwin Landseer Lutyens", occupations=(42973,))], "Q3"),
        ("E. L. Lutyens", "1929", [item("Q3", "Edwin Landseer Lutyens", lived=(1869, 1944))], None),
    ],
)
def test_a_link_needs_the_name_something_more_and_no_rival(project, catalogue, wikidata, name, year, items, expected):
    wikidata.items = {one["id"]: one for one in items}
    catalogue("a.csv", row("Rani Pokhari", construction_agent=name, construction_date=year))
    assert linked(project, name) == expected


@pytest.mark.parametrize(("place", "expected"), [("Bhaktapur", "Q4"), ("Patan", None), ("Bhaktapur; India", None)])
def test_a_monument_must_be_in_the_same_place(project, catalogue, wikidata, place, expected):
    wikidata.items = {"Q4": item("Q4", "Nyatapola Temple", "Hindu temple in Bhaktapur, Nepal", types=(842402,))}
    catalogue("a.csv", row("Nyātapola Mandira", location_place=place))
    assert linked(project, "Nyatapola Temple") == expected


def test_a_link_is_asked_for_cached_exported_and_can_be_withdrawn(project, catalogue, wikidata):
    path = catalogue("a.csv", row("Rani Pokhari", construction_agent="Pratāpa Malla", construction_date="1664"))
    assert not wikidata.calls
    assert {link.name: link.item for link in project.link()} == {"Rani Pokhari": None, "Pratāpa Malla": "Q1"}
    assert [(asked["action"], asked.get("limit"), asked["maxlag"]) for _, asked, _ in wikidata.calls] == [
        *[("wbsearchentities", "5", "5")] * 2,
        ("wbgetentities", None, "5"),
    ]
    assert "sameAs> <http://www.wikidata.org/entity/Q1>" in exported(project, pending=True)
    project.review().unlink("Pratap Malla")
    assert (linked(project, "Pratap Malla"), len(wikidata.calls)) == (None, 3)
    assert "wikidata" not in exported(project, pending=True)
    project.remove(path)
    assert b"Pokhari" not in b"".join(file.read_bytes() for file in project.folder.glob("ledger*"))


def test_a_link_joins_no_namesakes_and_goes_with_its_name(project, catalogue, wikidata):
    wikidata.items = {
        "Q3": item("Q3", "John Smith", occupations=(42973,)),
        "Q4": item("Q4", "Lion Gate", "gate in Patan", types=()),
    }
    catalogue(
        "a.csv",
        row("Lion Gate", id="1", location_place="Patan", construction_agent="John Smith", construction_date="1600"),
    )
    catalogue("b.csv", row("Hall", construction_agent="John Smith", construction_date="1990"))
    assert [link.item for link in project.link() if link.item] == ["Q4"]
    catalogue("a.csv", row("Golden Gate", id="1", location_place="Kyiv"))
    assert "wikidata" not in exported(project, pending=True)


def test_no_withheld_name_is_sent(project, catalogue, wikidata):
    catalogue("a.csv", row("Rani Pokhari", construction_agent="Pratāpa Malla"), restricted=True)
    catalogue("b.csv", row("Kumari Ghar", construction_agent="Jayaprakāśa Malla"))
    assert (project.link(), wikidata.calls) == ([], [])
    with pytest.raises(UsageError, match="restricted"):
        catalogue("c.csv", row("Taleju Bell"), restricted=True, link=True)


@needs_shared
def test_recorded_replies_with_lag_a_redirect_a_missing_item_and_a_bad_identifier(project, catalogue, wikidata):
    wikidata.items = (
        recorded("wbgetentities-Q32063953")["entities"]
        | recorded("wbgetentities-Q6-Q42-P31")["entities"]
        | {"bogus": None}
    )
    wikidata.faults = [(200, {"Retry-After": "1"}, recorded("error-maxlag-full")), (429, {"Retry-After": "0"}, {})]
    catalogue(
        "a.csv",
        row("Schloss", location_place="Karlsruhe", restoration_agent="Douglas Noël Adams", restoration_date="1985"),
    )
    assert linked(project, "Karlsruhe") == "Q1040"
    assert wikidata.calls[1][0] - wikidata.calls[0][0] >= 1
    assert linked(project, "Douglas Noel Adams") is None  # an alias alone, and no occupation of this profile's
    catalogue("b.csv", row("Hall", restoration_agent="Douglas Adams", restoration_date="1985"))
    assert linked(project, "Douglas Adams") == "Q42"
    wikidata.faults = [(200, {}, recorded("wbsearchentities-empty")), (200, {}, recorded("error"))]
    catalogue("c.csv", row("Old Mill", location_place="Durlach"), row("Tower", location_place="Ettlingen"))
    assert linked(project, "Durlach") is None
    with pytest.raises(CaptaError, match="Wikidata refused"):
        project.link("Ettlingen")


def test_ingest_links_a_holder(project, wikidata, write):
    wikidata.items = {"Q5678": item("Q5678", "Lorenzo Valla", "Italian humanist", occupations=(13418253,))}
    text = "Donation of Constantine\n\nIt is a forged decree. Lorenzo Valla argued in 1440 that it was a forgery."
    project.ingest(write("a.txt", text), profile="authenticity", link=True)
    assert [one["same_as"] for one in project.entities("Lorenzo Valla")] == [["http://www.wikidata.org/entity/Q5678"]]
