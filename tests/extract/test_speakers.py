import pytest
from capta.extract.attributed.sentences import lines_of
from capta.extract.attributed.speakers import speakers_of

from capta.read import read_document


@pytest.fixture
def turns(engine, authenticity):
    """Each speaker's own words, sentence by sentence."""

    def read(text):
        passages = [passage for passage in read_document(text.encode(), ".txt").passages if not passage.skipped]
        lines = [line for passage in passages for line in lines_of(passage, authenticity, engine)]
        return {
            speaker.mention.name: [turn.line.words(turn.scope) for turn in speaker.turns if turn.how != "onward"]
            for speaker in speakers_of(lines, authenticity)
        }

    return read


def test_a_surname_a_title_and_a_pronoun_lead_to_the_fullest_name(turns):
    own = [
        "Cardinal Caesar Baronius read it.",
        "He was not persuaded.",
        "Baronius said so.",
        "Then the cardinal wrote.",
    ]
    found = turns(f"{own[0]} {own[1]} {own[2]} Jean Mabillon agreed.\n\n{own[3]}")
    assert found == {"Caesar Baronius": own, "Jean Mabillon": ["Jean Mabillon agreed."]}


def test_a_shared_surname_means_whoever_was_last_named_in_full(turns):
    found = turns("Jacob Grimm read it. Grimm liked it.\n\nWilhelm Grimm read it too. Grimm did not like it.")
    assert found["Jacob Grimm"][1:] == ["Grimm liked it."]
    assert found["Wilhelm Grimm"][1:] == ["Grimm did not like it."]


def test_a_pronoun_goes_to_the_subject_and_not_across_a_heading(turns):
    found = turns("Against Daniel Papebroch, Jean Mabillon defended it. He won.\n\nLater history\n\nHe is praised.")
    assert found["Jean Mabillon"][1:] == ["He won."]
    assert len(found["Daniel Papebroch"]) == 1


def test_each_side_of_a_contrast_has_its_own_clause(turns):
    found = turns("Jean Mabillon accepted it, whereas Daniel Papebroch called it a forgery.")
    assert "forgery" not in found["Jean Mabillon"][0]
    assert "accepted" not in found["Daniel Papebroch"][0]


@pytest.mark.parametrize(
    "name", ["Nicholas of Cusa", "J. B. Lightfoot", "Ulrich von Hutten", "Tomáš Masaryk", "Pius II"]
)
def test_a_name_is_kept_whole_and_without_its_title(turns, name):
    assert list(turns(f"The historian {name} rejected the charter.")) == [name]


def test_an_acronym_is_its_organisation(turns):
    found = turns("The Federal Bureau of Investigation tested it. The FBI found nothing.")
    assert {name: len(own) for name, own in found.items()} == {"Federal Bureau of Investigation": 2}
