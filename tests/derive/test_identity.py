from itertools import count

import pytest

from capta import UsageError
from tests.scripted import at, built
from tests.support import exported, one_claim, row, succeeded, table


def things(project):
    return [one for one in project.entities() if one["kind"] == "Thing"]


def sizes(project, kind="Thing"):
    return sorted(len(one["mentions"]) for one in project.entities() if one["kind"] == kind)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (("Kāṣṭhamaṇḍapa", "Patan"), ("Kasthamandap", "Pāṭana"), "merged"),
        (("Cāra Nārāyaṇa Mandira", "Patan"), ("Char Narayan Temple", "Patan city"), "merged"),
        (("Kṛṣṇa Mandira", "Svatha Square"), ("Krishna Mandir", "Svatha Square"), "merged"),
        (("Kṛṣṇa Mandira", "Patan"), ("Krishna Mandir", "Patan"), "asked"),
        (("Licchavi Caitya", "Svatha Square"), ("Licchavi Caitya", "Svatha Square"), "asked"),
        (("Bhairaveśa Mandira", "Nuwakot"), ("Bhairaveśvara Mandira", "Nuwakot"), "asked"),
        (("Golden Gate", "Patan"), ("Golden Gate", "Lalitpur"), "asked"),
        (("Golden Gate", "Nepal"), ("Golden Gate", "Nepal"), "asked"),
        (("Golden Gate", "Nepal"), ("Golden Gate", "Ukraine"), "apart"),
        (("Golden Gate", "Patan"), ("Golden Temple", "Patan"), "apart"),
    ],
)
def test_a_name_is_not_an_identity(project, report, first, second, expected):
    for name, (subject, place) in (("a.txt", first), ("b.txt", second)):
        report(name, subject, at(place))
    asked = [pair for pair in project.review().duplicates() if pair.one["kind"] == "Thing"]
    assert ("merged" if sizes(project) == [2] else "asked" if asked else "apart") == expected


def test_a_usual_name_merges_on_its_date_and_parts_when_the_town_turns_out_to_have_two(project, report):
    report("a.txt", "Kṛṣṇa Mandira", at("Patan"), built("1637"))
    report("b.txt", "Krishna Mandir", at("Patan"), built("1723"))
    assert project.status().queues["conflict"] == 2
    project.review().settle(one_claim(project, value="1723")["id"], "existing-stands")
    assert sizes(project) == [2]
    project.review().undo()
    report("c.txt", "Krishna Temple", at("Patan"), at("Svatha"))
    report("d.txt", "Krishna Temple", at("Patan"), at("Mangal Bazaar"))
    assert (sizes(project), project.status().queues["conflict"]) == ([1, 1, 1, 1], 0)


def test_four_spellings_are_one_place_with_one_label(project, catalogue):
    names = ["Swayambhu", "Swayambhunath", "Svayambhū", "स्वयम्भू"]
    for number, name in enumerate(names):
        catalogue(f"{number}.csv", row(f"Caitya {number}", location_place=name))
    [place] = project.entities("Svayambhūnātha")
    assert (set(place["names"]), {one["value_id"] for one in project.claims()}) == (set(names), {place["id"]})
    assert len(project.query("SELECT ?name { [] a crm:E53_Place ; rdfs:label ?name }").rows) == 1


def test_places_of_one_name_stay_apart_where_their_sources_put_them_elsewhere(project, report):
    report("a.txt", "Rani ki Vav", ("It stands in Patan, India.", "location.place", "Patan"))
    report("b.txt", "Golden Temple", ("It stands in Patan, Nepal.", "location.place", "Patan"))
    assert sizes(project, "Place") == [1, 1]


@pytest.mark.parametrize(
    ("name", "year", "expected"), [("Pratap Malla", "1670", [2]), ("Pratap Malla", "1934", [1, 1])]
)
def test_people_merge_by_name_and_time(project, catalogue, name, year, expected):
    catalogue("a.csv", row("Rani Pokhari", construction_agent="Pratāpa Malla", construction_date="1664"))
    catalogue("b.csv", row("Hanuman Dhoka", construction_agent=name, construction_date=year))
    assert sizes(project, "Actor") == expected


def test_a_title_alone_is_paired_with_those_who_bore_it_then(project, catalogue):
    catalogue("a.csv", row("Rani Pokhari", construction_agent="King Pratāpa Malla", construction_date="1664"))
    catalogue("b.csv", row("Taleju Bell", construction_agent="King Raṇabahādura Śāha", construction_date="1797"))
    catalogue("c.csv", row("Hanuman Dhoka", construction_agent="the king", construction_date="1672"))
    [pair] = project.review().duplicates()
    assert {pair.one["name"], pair.other["name"]} == {"King Pratāpa Malla", "the king"}


@pytest.mark.parametrize(
    ("second", "inventory", "expected"),
    [
        (row("Kvā Bāhāḥ", id="7"), "Survey", [2]),
        (row("Kvā Bāhāḥ", id="7"), None, [1, 1]),
        (row("Golden Temple", id="8"), "Survey", [1, 1]),
        (row("Golden Temple", id="8"), None, [2]),
    ],
)
def test_identifiers_decide_within_one_inventory(project, catalogue, second, inventory, expected):
    for name, one in (("a.csv", row("Golden Temple", id="7")), ("b.csv", second)):
        catalogue(name, one | {"location.place": "Patan"}, metadata={"inventory": inventory} if inventory else {})
    assert sizes(project) == expected
    assert not project.review().duplicates()


def test_an_identifier_in_prose_merges_and_is_in_every_export(project, report, catalogue):
    report("a.txt", "Agnimaṭha", ("The Agnimaṭha ( LAL0280 ) was built in 1430.", "construction.date", "1430"))
    catalogue("b.csv", row("Fire Temple", id="LAL0280", fabric_material="brick"))
    assert sizes(project) == [2]
    assert {one["identifier"] for one in project.claims()} == {"LAL0280"}
    assert '"LAL0280"' in exported(project)


def test_one_that_fits_two_rows_joins_neither(project, report, catalogue):
    catalogue("a.csv", *[row("Mikhā Bāhāḥ", location_place="Patan", fabric_material=one) for one in ("brick", "wood")])
    report("b.txt", "Mikha Baha", at("Patan"))
    assert (sizes(project), len(project.review().duplicates())) == ([1, 1, 1], 2)


def test_merge_split_and_not_the_same_are_logged_and_undone(project, report):
    report("a.txt", "Golden Gate", at("Patan"), built("1753"))
    report("b.txt", "Golden Gate", at("Lalitpur"), built("1637"))
    review, before = project.review("curator"), project.claims()
    [pair] = review.duplicates()
    assert pair.reasons == [
        "+0.50 the same name",
        "-0.20 different places",
        "-0.15 made at different times",
        "-0.05 another thing elsewhere bears the name",
    ]
    ids = pair.one["id"], pair.other["id"]
    review.distinct(*ids)
    assert not review.duplicates()
    review.merge(*ids, note="Lalitpur is Patan")
    assert (sizes(project), project.status().queues["conflict"]) == ([2], 4)
    assert f"<{max(ids)}> <http://www.w3.org/2002/07/owl#sameAs> <{min(ids)}>" in exported(project, pending=True)
    with pytest.raises(UsageError, match="identifier of the mention"):
        review.split("Golden Gate")
    review.split(max(ids))
    assert sizes(project) == [1, 1]
    assert [one["action"] for one in review.history(max(ids))] == ["distinct", "merge", "split"]
    assert [review.undo() for _ in range(3)] == [3, 2, 1]
    assert (project.claims(), review.duplicates()) == (before, [pair])


def test_a_split_holds_against_an_automatic_merge(project, report):
    for name in "abc":
        report(f"{name}.txt", "Golden Gate", at("Patan"))
    project.review().split(things(project)[0]["mentions"][0]["id"])
    report("d.txt", "Golden Gate", at("Patan"))
    assert sizes(project) == [1, 3]


def test_an_iri_leads_to_its_entity_after_its_source_is_removed_or_corrected(project, report):
    paths = [report(f"{name}.txt", "Golden Gate", at("Patan")) for name in "ab"]
    [gate] = things(project)
    named = next(one["document"] for one in gate["mentions"] if one["id"] == gate["id"])
    project.remove(named)
    [left] = [path for path in paths if str(path) != named]
    report(left.name, "Golden Gateway", at("Patan"))
    [now] = project.entities(gate["id"])
    assert (now["name"], now["id"] != gate["id"]) == ("Golden Gateway", True)
    assert f"<{gate['id']}> <http://www.w3.org/2002/07/owl#sameAs> <{now['id']}>" in exported(project)


def test_a_rejected_place_no_longer_identifies(project, report):
    for name in "ab":
        path = report(f"{name}.txt", "Golden Gate", at("Patan"), built("17th century"))
    project.review().decide("reject", one_claim(project, value="Patan", document=str(path))["id"])
    assert sizes(project) == [1, 1]


def test_a_crowded_name_is_still_compared_within_each_place(project, catalogue):
    catalogue(
        "a.csv",
        *(row("Gaṇeśa Mandira", location_place=f"Ward {n}", construction_date=str(1500 + n)) for n in range(70)),
    )
    catalogue("b.csv", row("Ganesh Temple", location_place="Ward 5", construction_date="1505"))
    assert sizes(project) == [1] * 69 + [2]


@pytest.mark.parametrize(
    ("slot", "one", "other", "merged"),
    [
        ("title", "Śiva Mandira (north)", "Śiva Mandira (south)", False),
        ("title", "Rudra Mandir (1650 CE)", "Rudra Mandir (1890 CE)", False),
        ("title", "Untitled", "Untitled", False),
        ("title", "Taleju Bell", "Taleju", False),
        ("title", "Svayambhū Stūpa", "Swayambhunath", True),
        ("construction.agent", "Wren, Christopher", "Sir Christopher Wren", True),
        ("construction.agent", "Smith, John", "Smith, John Raphael", False),
        ("construction.agent", "Hans Holbein (the Elder)", "Hans Holbein, the Younger", False),
        ("construction.agent", "Mr John Soane", "Mrs John Soane", False),
        ("construction.agent", "Henry Moore", "Henry Mure", False),
        ("construction.agent", "local community", "local community", False),
        ("location.place", "Mexico City", "Mexico", False),
        ("location.place", "Durbar Square", "Durbar Square", False),
        ("location.place", "Ward 5", "Ward 5", False),
        ("location.place", "Patan; Nepal", "Patan; India", False),
        ("location.place", "Paris", "Paris", True),
    ],
)
def test_what_catalogues_really_write(project, catalogue, slot, one, other, merged):
    for title, value in (("Bell", one), ("Gate", other)):
        catalogue(f"{title}.csv", row(title, location_place="Kirtipur", construction_date="1700") | {slot: value})
    rows = [own for own in project.claims() if own["property"] == slot.replace("title", "construction.date")]
    ids = [own["subject_id" if slot == "title" else "value_id"] for own in rows]
    assert (len(set(ids)) < len(ids)) == merged


@pytest.mark.parametrize("identifier", ["n/a", "?", "7"])
def test_a_placeholder_or_a_repeated_identifier_joins_no_rows(project, catalogue, identifier):
    catalogue("a.csv", *(row(title, id=identifier, location_place="Patan") for title in ("Lion Gate", "Aśoka Stūpa")))
    assert sizes(project) == [1, 1]


def test_a_new_row_above_does_not_take_a_namesakes_iri_and_a_corrected_name_keeps_its_own(project, catalogue):
    catalogue("a.csv", *(row("Ganesh Temple", location_place=place) for place in ("Patan", "Kirtpur")))
    before = {one["value"]: one for one in project.claims()}
    catalogue("a.csv", *(row("Ganesh Temple", location_place=place) for place in ("Sankhu", "Patan", "Kirtpur")))
    assert one_claim(project, value="Patan")["subject_id"] == before["Patan"]["subject_id"]
    catalogue("a.csv", *(row("Ganesh Temple", location_place=place) for place in ("Sankhu", "Patan", "Kirthipur")))
    assert [one["name"] for one in project.entities(before["Kirtpur"]["value_id"])] == ["Kirthipur"]


def test_a_lower_role_does_not_overturn_a_decision_on_identity(project, report):
    for name, place in (("a.txt", "Patan"), ("b.txt", "Lalitpur")):
        report(name, "Golden Gate", at(place))
    ids, community = [one["id"] for one in things(project)], project.review(role="community")
    project.review().distinct(*ids)
    with pytest.raises(UsageError, match="a curator"):
        community.merge(*ids)
    project.review().merge(*ids)
    with pytest.raises(UsageError, match="a curator"):
        community.split(ids[0])


def test_a_document_and_a_decision_take_no_more_steps_in_a_larger_project(project, write):
    """SQLite's own steps are counted, so that a query which reads a whole table shows whatever the machine."""

    def steps(number):
        path, counted = write(f"new/{number}.csv", table(row(f"Lotus Bell {number}", location_place="Patan"))), count()
        project._ledger.database._connection.set_progress_handler(lambda: next(counted) < 0, 10)
        review = project.review()
        succeeded(project.ingest(path))
        review.decide("accept", review.waiting(source=path)[0]["id"])
        assert project.status([str(path)]).sources and not review.lost([str(path)]) and not review.duplicates(limit=1)
        project._ledger.database._connection.set_progress_handler(None, 0)
        return next(counted)

    def grow(numbers):
        succeeded(
            project.ingest(
                *(
                    write(f"{n}.csv", table(row(f"Golden Gate {n // 2}", location_place="Patan", serial=n)))
                    for n in numbers
                )
            )
        )
        return min(steps(numbers.stop + extra) for extra in range(3))  # a new smallest IRI of Patan costs more

    assert grow(range(100, 104)) * 1.5 > grow(range(200, 320))
