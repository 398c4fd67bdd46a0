from dataclasses import replace

import pytest

from capta.annotate import read_annotations
from capta.annotate.inception import exported, read_cas
from capta.claims import Label, Mention, Span
from capta.errors import UsageError
from capta.evaluate import Matcher
from capta.evaluate.gold_graph import expected
from capta.read import read_document
from capta.train.examples import example_of
from tests.support import claim, table

TEXT = "The Lion Hunt was painted by a follower of Rubens."
FOLLOWER = replace(
    claim("construction.agent", Mention("Rubens", "Actor"), Mention("Lion Hunt", "Thing")),
    quote=TEXT,
    span=Span(0, len(TEXT)),
    role="artist",
    qualifier="follower",
)


@pytest.fixture
def label(write, profile):
    def from_a_table(**cells):
        row = {"document": "a", "subject": "Lion Hunt", "property": "construction.agent", "value": "Rubens"} | cells
        [document] = read_annotations([write("gold.csv", table(row))], profile)
        return document.labels[0]

    return from_a_table


@pytest.mark.parametrize(
    "cells", [{"qualifier": "follower"}, {"qualifier": "Follower of"}, {"value": "follower of Rubens"}]
)
def test_a_follower_of_rubens_is_not_rubens(label, profile, cells):
    matcher, plain = Matcher(profile), replace(FOLLOWER, qualifier=None)
    qualified, himself = expected(label(**cells), profile), expected(label(), profile)
    assert matcher.rows_matching(FOLLOWER, [qualified, himself]) == [qualified]
    assert matcher.rows_matching(plain, [qualified, himself]) == [himself]


def test_a_name_that_begins_like_a_qualifier_stays_whole(label):
    assert label(value="Atelier des Architectes").value == "Atelier des Architectes"
    assert label(value="Circle of Friends of the Abbey").qualifier is None


def test_a_role_is_checked(label):
    assert label(role="Patron").role == "patron"
    with pytest.raises(UsageError, match="row 2: no role “mason”; choose from architect"):
        label(role="mason")
    with pytest.raises(UsageError, match="only a person or a group"):
        label(property="construction.date", value="1621", qualifier="after")


def test_inception_keeps_the_role_and_the_qualifier(profile):
    [label] = read_cas("a.xmi", exported(TEXT, [FOLLOWER], profile).encode(), None, profile).labels
    assert (label.value, label.role, label.qualifier) == ("Rubens", "artist", "follower")


def test_a_term_is_found_in_the_language_of_its_quote(profile):
    text = "La tour est construite en briques, sur la place."
    labels = [Label("La tour", "fabric.material", "brick", quote=text)]
    [value] = example_of(read_document(text.encode(), ".txt"), labels, (), profile).values
    assert text[slice(*value.span)] == "briques"


@pytest.mark.parametrize(
    ("prop", "value", "words"),
    [
        ("construction.agent", "Alan_B._Miller", "Alan B Miller"),
        ("construction.agent", "Lars Løkke Rasmussen", "Lars Lokke Rasmusen"),
        ("construction.date", "2009-06-01", "1 June 2009"),
        ("location.place", "Cook_County,_Illinois", "Cook County"),
        ("location.place", "Patan (Nepal)", "Patan"),
        ("location.place", "United States", "U.S."),
        ("dimension.value", "111484.0 (square metres)", "111,484 square metres"),
        ("dimension.value", "111485 (square metres)", None),
        ("location.place", "Lake County", None),
    ],
)
def test_gold_that_differs_a_little_from_the_text_is_aligned(profile, prop, value, words):
    text = (
        "St. Mary's Hall, of 111,484 square metres, was finished on 1 June 2009 by Alan B Miller and Lars Lokke "
        "Rasmusen. It stands in Cook County, U.S., and has a twin in Patan."
    )
    label = Label("St_Marys_Hall", prop, value)
    example = example_of(read_document(text.encode(), ".txt"), [label], [prop], profile)
    found = [(text[slice(*value.span)], value.subject) for value in example.values]
    assert (found, example.lost) == (([(words, ("St. Mary's Hall",))], []) if words else ([], [label]))


def test_a_label_whose_subject_is_not_in_the_text_is_reported(profile):
    label = Label("Wolf Hunt", "construction.agent", "Rubens")
    example = example_of(read_document(TEXT.encode(), ".txt"), [label], [label.property], profile)
    assert (example.values, example.lost) == ([], [label])
