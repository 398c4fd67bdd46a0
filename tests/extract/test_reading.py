"""What the shipped reader makes of texts that it was not trained on."""

import pytest

from tests.support import KRISHNA, facts, succeeded


@pytest.fixture
def read(project, write):
    def read_text(text, title="Lincoln Cathedral\n\n", name="text.txt"):
        succeeded(project.ingest(write(name, title + text)))
        return [row for row in project.claims() if row["status"] != "rejected"]

    return read_text


def values(rows, prop):
    return {row["value"] for row in rows if row["property"] == prop}


@pytest.mark.parametrize(
    ("text", "prop", "expected"),
    [
        ("It was built in 1072 in the reign of William I.", "construction.agent", set()),
        ("It was built in 1072 in the reign of William I.", "construction.ruler", {"William I"}),
        ("The cathedral stands in Lincoln, north of Grantham.", "location.place", {"Lincoln"}),
        ("It was built of limestone (Pevsner 1964, p. 417).", "construction.date", set()),
        ("It was founded in 1072. The organ was built in 1898.", "construction.date", {"1072"}),
        ("The statue of the bishop was made in 1905. It was carved by George Watts.", "construction.agent", set()),
        ("It was built by Bishop Alexander (1123-1148).", "construction.date", set()),
        ("It is dedicated to the Virgin Mary.", "dedication.deity", {"Virgin Mary"}),
        ("The cathedral is also known as Lincoln Minster.", "name.alias", {"Lincoln Minster"}),
        ("The cathedral is built of limestone in the Gothic style.", "fabric.material", {"limestone"}),
        ("The cathedral is built of limestone in the Gothic style.", "fabric.style", {"Gothic"}),
        ("Today it is in good condition.", "condition.state", {"Good"}),
        ("An earthquake damaged the cathedral in 1185.", "damage.cause", {"earthquake"}),
        ("The cathedral is part of the Minster Yard complex.", "part.whole", {"Minster Yard complex"}),
        ("An inscription on its wall is dated 1911.", "inscription.date", {"1911"}),
        ("A frieze on the west front depicts Noah.", "depiction.subject", {"Noah"}),
    ],
)
def test_slots_and_near_misses(read, text, prop, expected):
    assert values(read(text), prop) == expected


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("It was founded by Remigius.", ("construction.agent", "Remigius", "stated")),
        ("It was probably founded by Remigius.", ("construction.agent", "Remigius", "reported")),
        ("According to legend, it was founded by Paulinus.", ("construction.agent", "Paulinus", "legend")),
        ("Legend tells of a dream. Paulinus then built the cathedral.", ("construction.agent", "Paulinus", "legend")),
        ("Legend tells of an imp. The cathedral is made of limestone.", ("fabric.material", "limestone", "stated")),
        ("It was not built by Christopher Wren.", ("construction.agent", "Christopher Wren", "denied")),
        ("The cathedral wasn't damaged in 2008.", ("damage.date", "2008", "denied")),
        ("It suffered no damage in the earthquake of 2008.", ("damage.date", "2008", "denied")),
        ("Probably, the cathedral was built in 1072.", ("construction.date", "1072", "reported")),
        ("The cathedral survived the earthquake of 2008.", ("damage.date", "2008", "denied")),
        ("The cathedral will be restored in 2040.", ("restoration.date", "2040", "planned")),
        ("The cathedral, built in 1072, is not the oldest.", ("construction.date", "1072", "stated")),
        ("The cathedral, built in 1072, is said to be haunted.", ("construction.date", "1072", "stated")),
    ],
)
def test_modality(read, project, text, fact):
    rows = read(text)
    assert fact in {(row["property"], row["value"], row["modality"]) for row in project.claims()}
    assert all(row["modality"] == "stated" for row in rows if row["status"] == "accepted")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("On its repair see J. Baily 1991.", "1991"),
        ("A traveller described it in the 17th century.", "17th century"),
        ("It was founded in 1072. Lincoln Castle stands opposite. It was built in 1068.", "1068"),
    ],
)
def test_a_date_that_is_not_the_buildings_is_never_accepted_unseen(read, text, value):
    """The shipped reader takes each of these for a date of the cathedral, though it is none."""
    rows = [row for row in read(text) if (row["subject"], row["value"]) == ("Lincoln Cathedral", value)]
    assert "accepted" not in {row["status"] for row in rows}


@pytest.mark.parametrize(
    ("topic", "other"), [("Westminster Abbey", "Westminster Cathedral"), ("Pinchẽ Phalcā 2", "Pinchẽ Phalcā 1")]
)
def test_a_near_namesake_is_another_subject(read, topic, other):
    rows = read(f"{other} was built in 1895.", title=f"{topic}\n\n")
    assert {row["subject"] for row in rows if row["value"] == "1895"} == {other}


def test_the_repair_of_a_part_is_never_accepted_unseen_for_the_whole(read):
    assert all(row["status"] == "pending" for row in read("The organ is large. It was restored in 1998."))


def test_sections_have_their_own_subjects(read):
    text = (
        "# Survey of Bhaktapur\n\n## Nyatapola Temple\n\n### History\n\nThe temple was built in NS 822.\n\n"
        "## Golden Gate\n\n### The roof\n\nThe gate was restored in 1934.\n"
    )
    assert facts(read(text, title="", name="survey.md")) == {
        ("Nyatapola Temple", "construction.date", "NS 822", "stated"),
        ("Golden Gate", "restoration.date", "1934", "stated"),
    }


@pytest.mark.parametrize(
    "text",
    [
        "Traditionally, the cathedral was built in 1072.",
        "The cathedral was built in 1072 (?).",
        "It was originally built of wood, but is now of stone.",
        "It was once a ruin, but today it is in good condition.",
        "Pevsner writes that the cathedral was built in 1072.",
        "The cathedral was restored in 1762, probably.",
        "The cathedral was damaged in 1185 or 1186.",
        "The cathedral is wrongly dated to 1072.",
        "There is no evidence that the cathedral was built in 1072.",
        "Legend\n\nThe cathedral was built in 1072 by a demon.",
        "The small chapel by the gate\n\nIt is made of brick.",
        "The organ\n\nIt was built in 1898 by Henry Willis.",
        "West Door\n\nBuilt in 1150. It is made of oak.",
        "कृष्ण मन्दिर\n\nIt is made of brick.",
    ],
)
def test_doubt_in_the_text_is_never_accepted_unseen(read, text):
    assert [row for row in read(text) if row["status"] == "accepted"] == []


@pytest.mark.parametrize("mark", ["", "## "])
def test_a_repeated_heading_belongs_to_the_name_above_it(read, mark):
    sections = (("Kṛṣṇa Mandira (Patan)", 1637), ("Kṛṣṇa Mandira (Bhaktapur)", 1690), ("Bhimsen Temple", 1681))
    text = "".join(f"{mark}{name}\n\n{mark}History\n\nThe temple was built in {year}.\n\n" for name, year in sections)
    rows = read(text, title="", name="a.md" if mark else "a.txt")
    assert [(row["subject"], row["earliest"]) for row in rows] == list(sections)


def test_a_bare_name_as_a_heading_is_a_new_subject(read, project):
    read("It was built in 1072.\n\nBoudhanath\n\nThe stupa was restored in 2016.")
    rows = [row for row in project.claims() if row["property"].endswith("date")]
    assert {(row["subject"], row["value"]) for row in rows} == {("Lincoln Cathedral", "1072"), ("Boudhanath", "2016")}


def test_garbled_text_stops_nothing(project, write):
    dense = " ".join("Q7X8J9K3Z" for _ in range(66)) + " of the gate"
    contents = "History " + "." * 600 + " 3"
    outcomes = project.ingest(write("a.txt", f"Gate\n\n{dense}\n\n{contents}"), write("b.txt", KRISHNA))
    assert [outcome.state for outcome in outcomes] == ["read", "read"]
    assert project.status().sources[0].passages == {"skipped": 2, "read": 1}


def test_a_quote_does_not_disclose_what_waits_for_the_curator(read, project):
    rows = read("It was built in 1673 for Karunamaya, whom Hindus identify with Matsyendranath.", "Red Temple\n\n")
    assert {row["route"] for row in rows if row["property"] == "construction.date"} == {"curator"}
    assert b"Karunamaya" not in project.export(pending=True).data


def test_a_name_from_a_curators_section_is_not_published_with_a_later_one(project, report):
    rites, history = "The Guhya Chok is where the Kumari is initiated.", "The shrine was built in 1757."
    claim = history, "construction.date", "1757", {"subject": "Guhya Chok", "named_in": 1}
    report("a.txt", "Rites", (rites,), ("History",), claim)
    assert [row["route"] for row in project.claims()] == ["curator"]
    assert b"Guhya" not in project.export(pending=True).data


def test_without_a_title_each_paragraph_can_bring_its_subject(read):
    text = (
        "The Kṛṣṇa Mandira stands in Patan.\n\nThe temple was built in 1637.\n\n"
        "Michelangelo was a sculptor. He was born in Caprese in 1475 and worked in Rome."
    )
    assert facts(read(text, title="")) >= {
        ("Kṛṣṇa Mandira", "construction.date", "1637", "stated"),
        ("Michelangelo", "birth.place", "Caprese", "stated"),
        ("Michelangelo", "work.place", "Rome", "stated"),
    }


def test_a_neighbour_is_not_taken_for_a_subject_that_has_no_name(read, project):
    rows = read(
        "The temple stands east of the Golden Gate. It was built in 1637. The temple is made of stone.", title=""
    )
    assert [row["value"] for row in rows if row["status"] == "accepted" or row["value"] == "stone"] == []
    assert "without a named subject" in project.status().sources[0].remarks[0][2]


def test_two_restorations_do_not_cross(read):
    rows = read("It was restored by James Essex in 1762 and by Robert Godfrey in 1922.")
    events = {row["event"]: {other["value"] for other in rows if other["event"] == row["event"]} for row in rows}
    assert sorted(map(sorted, events.values())) == [["1762", "James Essex"], ["1922", "Robert Godfrey"]]


def test_what_recurs_in_a_provenance_is_read_for_each_owner(read, project):
    rows = read(
        "The Harwick Altarpiece\n\nHugh Tarrant [1841-1919], Paris; sold to (Orme & Sons, Paris), 1920; "
        "sold to Mary Vane, Leeds, 1931; gift to Harwick Museum, 1960."
    )
    assert sorted(row["value"] for row in rows if row["property"] == "ownership.method") == ["gift", "sale", "sale"]
    steps = [entry for entry in project.owners(rows[0]["subject_id"]) if not entry.gap]
    assert [(step.owner, step.role, step.start) for step in steps] == [
        ("Hugh Tarrant", None, None),
        ("Orme & Sons", "dealer", "1920"),
        ("Mary Vane", None, "1931"),
        ("Harwick Museum", None, "1960"),
    ]
    assert not project.gaps(1921, 1959).objects
    assert {row["status"] for row in rows if row["property"].startswith("ownership.")} == {"pending"}


def test_living_traditions_go_to_the_curator(read):
    text = (
        "Trishna Shakya became the Royal Kumari in 2017. The Royal Kumari lives in the Kumari Ghar.\n\n"
        "Hindus identify Karunamaya with Matsyendranath."
    )
    rows = read(text, title="Royal Kumari\n\n")
    assert {row["route"] for row in rows} == {"curator"}
    assert values(rows, "tenure.person") == {"Trishna Shakya"}
    assert "Matsyendranath" in values(rows, "syncretism.equivalent")


def test_an_endless_sentence_is_read_in_parts(read):
    rows = read("It has " + "a door, " * 300 + "and the cathedral was built in 1072.")
    assert values(rows, "construction.date") == {"1072"}


def test_sanskrit_is_reported_as_unread(read, project):
    read("श्रीमत्पशुपतिभट्टारकपादानुगृहीतो बप्पपादानुध्यातः कुशली सर्वानेव कुटुम्बिनः समाज्ञापयति विदितं भवतु भवताम् ॥")
    assert "in Sanskrit, and so not read" in project.status().sources[0].remarks[-1][2]


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (
            "It was built in 1072. A porch was added in 1260.",
            {"alteration.date": {"1260"}},
            {"construction.date": "1260"},
        ),
        ("It stands in Lincolnshire, near the border with Norfolk.", {}, {"location.place": "Norfolk"}),
        (
            "It was inscribed on the World Heritage List in 1986.",
            {"designation.status": {"World Heritage List"}, "designation.date": {"1986"}},
            {"inscription.date": "1986"},
        ),
        (
            "Joseph Banks gave it to the British Museum in 1810.",
            {"donation.agent": {"Joseph Banks"}},
            {"donation.agent": "British Museum"},
        ),
        ("It is an imitation of Rouen Cathedral.", {}, {"part.whole": "Rouen Cathedral"}),
        ("It was renovated in the reign of Henry III.", {}, {"construction.ruler": "Henry III"}),
        ("It was designed by Bodley & Garner.", {"construction.agent": {"Bodley & Garner"}}, {}),
        ("Detached five-bay house, c.1750.", {"construction.date": {"c.1750"}}, {}),
        ("Grade: II\n\nIt is built of limestone.", {"designation.status": {"II"}}, {}),
        ("It is 83 metres high.", {"dimension.value": {"83 metres"}, "dimension.measure": {"height"}}, {}),
    ],
)
def test_what_registers_and_articles_say_in_passing(read, text, right, wrong):
    rows = read(text)
    assert {prop: values(rows, prop) for prop in right} == right
    assert not [prop for prop, value in wrong.items() if value in values(rows, prop)]


@pytest.mark.parametrize(
    ("language", "text", "place"),
    [
        ("fr", "Hôtel de Bernuy\n\nCet hôtel est situé à Toulouse. Il a été construit en 1504.", "Toulouse"),
        ("de", "Holstentor\n\nDas Holstentor ist ein Stadttor in Lübeck. Es wurde 1504 erbaut.", "Lübeck"),
        ("es", "Casa de las Conchas\n\nEs un palacio situado en Salamanca. Fue construido en 1504.", "Salamanca"),
        ("it", "Tempietto\n\nIl Tempietto è una chiesa che si trova a Roma. Fu costruito nel 1504.", "Roma"),
        ("ne", "कृष्ण मन्दिर\n\nकृष्ण मन्दिर ललितपुरमा रहेको छ। यो मन्दिर सन् १५०४ मा बनेको हो।", "ललितपुर"),
        ("hi", "मोती मस्जिद\n\nमोती मस्जिद आगरा में स्थित है। इसका निर्माण 1504 में हुआ था।", "आगरा"),
    ],
)
def test_other_languages(read, language, text, place):
    rows = read(text, title="")
    assert {(row["subject"], row["language"]) for row in rows} == {(text.partition("\n")[0], language)}
    assert values(rows, "location.place") == {place}
    assert [row["earliest"] for row in rows if row["property"] == "construction.date"] == [1504]


def test_makers_have_their_roles_and_qualifiers(read):
    rows = read("It was founded by Remigius. It was designed by the architect James Essex.")
    rows += read("The painting is attributed to Titian.", title="Concert champêtre\n\n", name="painting.txt")
    assert {(row["value"], row["role"], row["qualifier"]) for row in rows if row["property"].endswith("agent")} == {
        ("Remigius", "patron", None),
        ("James Essex", "architect", None),
        ("Titian", "artist", "attributed"),
    }


def test_a_stray_line_is_not_the_subject(read):
    rows = read("Lincoln Cathedral stands in Lincoln. It was founded in 1072.", title="Draft\n\n")
    assert {row["subject"] for row in rows} == {"Lincoln Cathedral"}


@pytest.mark.parametrize("option", [{"subject": "Krishna Mandir"}, {"metadata": {"title": "Krishna Mandir"}}])
def test_the_user_can_say_what_a_text_is_about(project, write, option):
    succeeded(project.ingest(write("a.txt", "The temple was built in 1637."), **option))
    assert ("Krishna Mandir", "construction.date", "1637", "stated") in facts(project.claims())
