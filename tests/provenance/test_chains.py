"""An object's owners come in order, and a gap is time that no named owner is documented to cover."""

import pytest

from capta.errors import UsageError
from tests.provenance.notes import OBJECT, accept
from tests.support import one_claim

VANE = "It was [1method sold] to [1owner Mary Vane] in [1from 1920]."
MUSEUM = "[9method gift] to [9owner Harwick Museum], [9from 1960]."


def owners(project):
    return [entry.owner for entry in project.owners(OBJECT) if not entry.gap]


def gaps(project):
    return [entry.gap for entry in project.owners(OBJECT) if entry.gap]


def listed(project, *period, **options):
    return [row["object"] for row in project.gaps(*(period or (1933, 1945)), **options).objects]


def merge(project):
    found = [entity["id"] for entity in project.entities(OBJECT, curator=True, restricted=True)]
    if found[1:]:
        project.review().merge(*found)


def test_a_chain_has_each_owner_in_the_sources_words_with_its_gaps(project, tell):
    tell(
        "Possibly [1owner? Hugh Tarrant], [1place? York]; [2owner Mary Vane], [2place Leeds], [2from by 1902]"
        " [2until until May 1931]; ([3owner$ Orme & Sons], [3place London], [3from 1948]); " + MUSEUM
    )
    accept(project, but=["London"])
    chain = project.owners(OBJECT)
    assert [(entry.text, entry.unchecked) for entry in chain] == [
        ("Gap before 1902: no owner is documented for these years.", False),
        ("Possibly Hugh Tarrant, York; no date.", False),
        ("Mary Vane, Leeds; by 1902 until May 1931.", False),
        ("Gap between 1931 and 1948: no owner is documented for these years.", False),
        ("Orme & Sons (dealer), London; from 1948.", True),
        ("Harwick Museum; from 1960; by gift from Orme & Sons. Taken to have it still.", False),
    ]
    assert (chain[1].possibly, chain[2].start, chain[4].role, chain[5].method) == (True, "by 1902", "dealer", "gift")
    [citation] = chain[2].citations
    assert citation.startswith("notes.txt, line 3: “Possibly Hugh Tarrant, York;")


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        (["[1owner Zoe Vane]; [2owner Ann Orme]; [3owner Hugh Pike]."], "Zoe Vane, Ann Orme, Hugh Pike"),
        (
            ["[1owner Zoe Vane] had it. | Then [2owner Ann Orme].", "Then [1owner Hugh Pike]."],
            "Zoe Vane, Ann Orme, Hugh Pike",
        ),
        (["[1owner Ann Orme] bought it from Sir [2owner Hugh Pike]."], "Hugh Pike, Ann Orme"),
        (
            ["[3owner Zoe Vane] had it, and it was bought from [2owner Hugh Pike] by [1owner Ann Orme]."],
            "Zoe Vane, Hugh Pike, Ann Orme",
        ),
        (["[1owner Mrs. John Vane]; [2owner Ann Orme]; [3owner John Vane]."], "Mrs. John Vane, Ann Orme, John Vane"),
        # Prose that is told out of order.
        (
            [
                "[1owner Ann Orme] bought it in [1from 1950]. | [2owner Zoe Vane] had bought it in [2from 1920]."
                " | It went to [3owner Hugh Pike]."
            ],
            "Zoe Vane, Hugh Pike, Ann Orme",
        ),
        (
            [
                "It belongs to [1owner Ann Orme]. | [2owner Zoe Vane] had it in [2from 1920]."
                " | [3owner Ann Orme] got it in [3from 1950]."
            ],
            "Zoe Vane, Ann Orme",
        ),
        # A footnote repeats an owner.
        (
            ["[1owner Zoe Vane]; [2owner Ann Orme], [2from 1950].", "Note 1: [1owner Vane] lent it."],
            "Zoe Vane, Ann Orme",
        ),
        (
            [
                "[1owner Zoe Vane], [1from May 1920]; [2owner Ann Orme].",
                "Note 1: [1owner Zoe Vane] paid in [1from 1920].",
            ],
            "Zoe Vane, Ann Orme",
        ),
        # Someone owns it twice.
        (
            ["[1owner Zoe Vane]; [2owner Ann Orme]. | [3owner Zoe Vane]; [4owner Hugh Pike]."],
            "Zoe Vane, Ann Orme, Zoe Vane, Hugh Pike",
        ),
        (
            [
                "[1owner Zoe Vane], [1from 1920].",
                "[1owner Ann Orme], [1from 1941].",
                "[1owner Zoe Vane], [1from 1946].",
            ],
            "Zoe Vane, Ann Orme, Zoe Vane",
        ),
        (
            ["[1owner Zoe Vane].", "[1owner Ann Orme].", "Restituted to [1owner Zoe Vane]."],
            "Zoe Vane, Ann Orme, Zoe Vane",
        ),
        (
            ["[1owner Private collection].", "[1owner Ann Orme].", "Another [1owner private collection]."],
            "Private collection, Ann Orme, private collection",
        ),
    ],
)
def test_the_order_of_owners(project, tell, paragraphs, expected):
    tell(*paragraphs)
    assert ", ".join(owners(project)) == expected


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        (
            f"{VANE} | It was [2method bought] from [3owner Mary Vane] by [2owner Ann Orme] in [2from 1950].",
            [(None, 1920), (1950, None)],
        ),
        (
            f"{VANE} | It was [2method bought] from Mrs Mary Vane by [2owner Ann Orme] in [2from 1950].",
            [(None, 1920), (1950, None)],
        ),
        (f"{VANE} | [2owner Ann Orme] had it from [3owner Vane] in [2from 1950].", [(None, 1920), (1950, None)]),
        (
            f"{VANE} | It passed [2method by descent] to [2owner Ann Orme] in [2from 1950].",
            [(None, 1920), (1950, None)],
        ),
        (
            "[1owner Mary Vane], [1from by 1920]; from whom [2method bought] by [2owner Ann Orme], [2from 1950].",
            [(None, 1920), (1950, None)],
        ),
        (
            "[1owner Mary Vane], [1until until 1920]; [2method sold] to [2owner Ann Orme], [2until until 1950].",
            [(None, 1920), (1950, None)],
        ),
        ("[1owner Mary Vane], [1from 1920-1950] ([1until 1920-1950]).", [(None, 1920), (1950, None)]),
        (f"[1owner Mary Vane], [1from 1920] [1until until at least 1925]; {MUSEUM}", [(None, 1920)]),
        (f"[1owner Mary Vane], [1until until 1959]; {MUSEUM}", [(None, 1959)]),
        (
            "[1owner Mary Vane], [1from since 1920]; [2method sold] to [2owner Ann Orme], [2from 1950].",
            [(None, 1920), (1950, None)],
        ),
        (f"{VANE} | It is kept by [2keeper Mary Vane].", [(None, 1920)]),
        # Nothing says that the one had it from the other.
        (
            f"{VANE} | It was [2method bought] by [2owner Ann Orme] in [2from 1950].",
            [(None, 1920), (1920, 1950), (1950, None)],
        ),
        (
            "[1owner Mary Vane], [1from 1920]; [2owner Ann Orme], [2from 1950].",
            [(None, 1920), (1920, 1950), (1950, None)],
        ),
        (f"[1owner Mary Vane], [1from 1920]; an owner who was missed; {MUSEUM}", [(None, 1920), (1920, 1960)]),
        (
            "[1owner Mary Vane], [1from 1920]; [2method bought] from Pike by [2owner Harwick Museum], [2from 1960].",
            [(None, 1920), (1920, 1960)],
        ),
        # The time of the transfer is not known, or the owner had parted with it.
        (
            "[1owner Mary Vane], [1from 1920]; [2method sold] to [2owner Harwick Museum], [2from by 1946].",
            [(None, 1920), (1920, 1946)],
        ),
        (
            f"[1owner Mary Vane], [1from 1920]; [2method sold] to [2owner Ann Orme]; {MUSEUM}",
            [(None, 1920), (1920, 1960)],
        ),
        (f"[1owner Mary Vane], [1from 1920] [1until until 1930]; {MUSEUM}", [(None, 1920), (1930, 1960)]),
        (f"[1owner Mary Vane], [1from 1930s]; {MUSEUM}", [(None, 1939)]),
        ("[1owner Mary Vane], [1from 1920] [1until until before 1950].", [(None, 1920), (1920, None)]),
        (f"[1owner Mary Vane], [1from after 1920] [1until until 1960]; {MUSEUM}", [(None, 1960)]),
        (f"[1owner Mary Vane], [1from after 1920]; {MUSEUM}", [(None, 1960)]),
        # The owner is undated, only possible, or no one in particular.
        ("[1owner Mary Vane]; [2owner Ann Orme].", [(None, None)]),
        (f"Possibly [1owner? Mary Vane], [1from? 1920]; {MUSEUM}", [(None, 1960)]),
        (f"[1owner Mary Vane], probably [1from? 1920]; {MUSEUM}", [(None, 1960)]),
        (f"[1owner Private collection], [1from 1920] [1until until 1960]; {MUSEUM}", [(None, 1960)]),
        ("[1owner$ Fine Art Institute Ltd], [1from 1920].", [(None, 1920), (1920, None)]),
        # The first gap begins with the making, unless that is doubtful.
        (f"Painted in [5made 1950]. | {MUSEUM}", [(1950, 1960)]),
        (f"Painted in [5made 1960]. | {MUSEUM}", []),
        (f"Perhaps painted in [5made? 1950]. | {MUSEUM}", [(None, 1960)]),
        (f"Painted [5made before 1950]. | {MUSEUM}", [(None, 1960)]),
        (f"Painted in [5made 1970]. | {MUSEUM}", [(None, 1960)]),
    ],
)
def test_the_gaps(project, tell, paragraph, expected):
    tell(paragraph)
    assert gaps(project) == expected


@pytest.mark.parametrize("names", [("a.txt", "b.txt"), ("b.txt", "a.txt")])
def test_two_sources_make_one_chain_and_one_closes_the_others_gap(project, tell, names):
    tell(f"[1owner Hugh Pike]; [2owner Mary Vane], [2from 1920]. | {MUSEUM}", name=names[0])
    assert listed(project) == [OBJECT]
    tell("[1owner Mary Vane], [1until until 1950]; [2owner Ann Orme], [2from 1950].", name=names[1])
    merge(project)
    assert owners(project) == ["Hugh Pike", "Mary Vane", "Ann Orme", "Harwick Museum"]
    assert gaps(project) == [(None, 1920), (1950, 1960)] and listed(project) == []
    [vane] = [entry for entry in project.owners(OBJECT) if entry.owner == "Mary Vane"]
    assert sorted(citation[:5] for citation in vane.citations) == ["a.txt", "b.txt"]


def test_sources_that_disagree_are_both_shown(project, tell):
    tell("[1owner Mary Vane], [1from 1920] [1until until 1950].")
    tell("[1owner Ann Orme], [1from 1930] [1until until 1940].", name="other.txt")
    merge(project)
    assert [entry.text for entry in project.owners(OBJECT) if entry.owner] == [
        "Mary Vane; from 1920 until 1950. Overlaps another owner's years.",
        "Ann Orme; from 1930 until 1940. Overlaps another owner's years.",
    ]


def test_an_owner_is_not_given_the_previous_ones_years_for_sharing_one(project, tell):
    tell("[1owner Mary Vane], [1from 1920] [1until until 1950]; [2owner Ann Orme], [2from 1950].")
    assert [entry.text for entry in project.owners(OBJECT) if entry.owner] == [
        "Mary Vane; from 1920 until 1950.",
        "Ann Orme; from 1950.",
    ]


def test_a_rejected_or_denied_owner_is_no_step(project, tell, report):
    tell("[1owner Mary Vane]; [2owner Ann Orme].")
    project.review().decide("reject", one_claim(project, value="Ann Orme")["id"])
    report("other.txt", OBJECT, ("Hugh Pike never had it.", "ownership.owner", "Hugh Pike", {"modality": "denied"}))
    merge(project)
    assert owners(project) == ["Mary Vane"]


def test_the_question_lists_objects_by_period_and_says_what_it_counts(project, tell):
    tell(f"[1owner Mary Vane], [1from 1920]; {MUSEUM}", name="a.txt", subject="Alder Cup")
    tell(f"[1owner Mary Vane], [1until until 1931]. | {MUSEUM}", name="b.txt", subject="Birch Bowl")
    tell(f"Made in [5made 1946]. | {MUSEUM}", name="c.txt", subject="Cedar Chest")
    tell("Made in [5made 1900].", name="d.txt", subject="Damson Dish")
    answer = project.gaps(1933, 1945)
    [bowl] = answer.objects
    assert (bowl["object"], bowl["gaps"], bowl["unchecked"]) == ("Birch Bowl", ["between 1931 and 1960"], True)
    assert (bowl["owner_before"], bowl["owner_after"]) == ("Mary Vane", "Harwick Museum")
    assert "1 of the 3" in answer.summary and "are counted; without them, 2 more would be listed" in answer.summary
    assert listed(project, 1933, 1946) == ["Birch Bowl", "Cedar Chest"] and listed(project, 1961, 2000) == []
    assert listed(project, unchecked=False) == ["Alder Cup", "Birch Bowl", "Cedar Chest"]
    assert "Only accepted claims are counted" in project.gaps(1933, 1945, unchecked=False).summary
    accept(project)
    assert listed(project, unchecked=False) == ["Birch Bowl"]
    with pytest.raises(UsageError, match="earlier year first"):
        project.gaps(1945, 1933)


def test_a_restricted_owner_neither_shows_nor_closes_a_gap(project, tell):
    tell(MUSEUM)
    tell("[1owner Edith Colby], [1from 1920] [1until until 1960].", name="secret.txt", restricted=True)
    tell("[1owner Edith Colby], in secret.", name="cup.txt", subject="Alder Cup", restricted=True)
    merge(project)
    expert = project.room(role="expert")
    public = project.owners(OBJECT), project.gaps(1933, 1945), expert.dossier(project.entities(OBJECT)[0]["id"])
    outputs = [*map(repr, public), *(project.report(format=format).decode() for format in ("html", "csv"))]
    assert not [word for word in ("Colby", "1920", "secret", "Alder Cup") for text in outputs if word in text]
    assert gaps(project) == [(None, 1960)] and project.gaps(1933, 1945).examined == 1
    with pytest.raises(UsageError, match="No entity is called"):
        project.owners("Alder Cup")
    assert project.owners(OBJECT, restricted=True)[1].owner == "Edith Colby"
    assert listed(project, restricted=True) == ["Alder Cup"]
