"""How a document is cut up for the reader, and what holds of its claims whatever the weights are."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from capta.claims import Span
from capta.errors import InputError
from capta.extract import DocumentExtractor, one_by_one
from capta.extract.trained.subjects import Mentions, Names
from capta.extract.trained.windows import runs
from capta.models.reader import Piece, Window, encoded
from capta.text.sentences import sentences
from tests.stand_in import StandIn, random_reader, word_tokenizer
from tests.support import read_bytes

SENTENCES = [
    "It was built in NS 757 (1637 CE) by Siddhi Narasiṃha Malla.",
    "The roof, the walls and the steps of the temple were repaired after the earthquake of 1934.",
    "Detached five-bay house, c.1750.",
    "यो मन्दिर पाटनमा छ।",
]
paragraphs = st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=40).map(" ".join)
texts = st.lists(paragraphs | st.sampled_from(["History", "Golden Gate"]), min_size=1, max_size=8).map("\n\n".join)


def windows(text, suffix=".txt", **metadata):
    return [window for run in runs(replace(read_bytes(text, suffix), metadata=metadata)) for window in run.windows]


@settings(max_examples=40)
@given(texts)
def test_each_sentence_is_in_one_window(text):
    document = read_bytes(text, ".txt")
    expected = [
        (passage.span.start + start, passage.span.start + end)
        for passage in document.passages
        if not passage.skipped
        for start, end in sentences(passage.text)
    ]
    pieces = [piece for window in windows(text) for piece in window.body]
    assert [piece.span for piece in pieces] == expected
    assert all(document.text[slice(*piece.span)] == piece.text for piece in pieces)


@settings(max_examples=10)
@given(texts)
def test_a_passage_gives_the_same_claims_whichever_others_are_read(profile, text):
    engine = StandIn()
    engine.reader = lambda *_: random_reader(profile.reader.info)
    extractor = DocumentExtractor(profile, engine)
    document = extractor.screened(read_bytes(text, ".txt"))

    def read(wanted):
        batches = extractor.batches(document, "source", "reading", wanted, one_by_one)
        return {number: result for batch in batches for number, result in batch.read().items()}

    whole = read(range(len(document.passages)))
    assert whole.keys() == {passage.number for passage in document.passages if not passage.skipped}
    assert read(list(whole)[-1:]) == dict(list(whole.items())[-1:])
    claims = [claim for result in whole.values() for claim in result.claims]
    assert all(document.text[slice(*claim.span)] == claim.quote for claim in claims)
    assert len({claim.id for claim in claims}) == len(claims)


def test_headings_that_do_not_nest_are_all_shown():
    text = "Survey\n\nIt is short.\n\nGolden Gate\n\nIt is gilt.\n\nHistory\n\nIt was built in 1753."
    assert windows(text)[-1].headings == ("Survey", "Golden Gate", "History")


def test_of_headings_that_nest_only_those_above_are_shown():
    text = "# Survey\n\n## Nyatapola\n\nIt is tall.\n\n## Golden Gate\n\n### History\n\nIt was built in 1753."
    assert windows(text, ".md")[-1].headings == ("Survey", "Golden Gate", "History")


def test_a_heading_that_comes_back_is_the_latest_again():
    text = "Alder Hall\n\nIt is old.\n\nBirch House\n\nIt is new.\n\nAlder Hall\n\nIt was restored in 1900."
    assert [window.headings[-1] for window in windows(text)] == ["Alder Hall", "Birch House", "Alder Hall"]


def test_a_given_subject_goes_before_the_title():
    assert windows("Draft 3\n\nIt was built in 1753.", subject="Golden Gate")[0].headings == ("Golden Gate", "Draft 3")


def pointed_at(text, name, **metadata):
    """Gives the subject's name, if the reader points at the last place in the last window that has these words."""
    window = windows(text, **metadata)[-1]
    [read] = encoded(window, word_tokenizer())
    index = max(index for index, piece in enumerate(read.pieces) if name in piece.text)
    words = read.words_in(index, Span(start := read.pieces[index].text.rindex(name), start + len(name)))
    pointer, joined = np.zeros(len(read.part)), np.zeros(len(read.part) - 1)
    pointer[words[0]], joined[words[:-1]] = 1, 1
    document = replace(read_bytes(text, ".txt"), metadata=metadata)
    return Names(document).of(Mentions(read, joined).ranked(pointer)[0], window)


@pytest.mark.parametrize(
    ("text", "name", "subject"),
    [
        ("St Mary's Church, Wix\n\nSt Mary's Church is old.", "St Mary's Church", "St Mary's Church, Wix"),
        ("St Mary's Church, Wix\n\nSt Mary's Church in Dedham is old.", "St Mary's Church", "St Mary's Church"),
        ("Bhimsen Temple (1681 CE)\n\nIt is old.", "Bhimsen Temple (1681 CE)", "Bhimsen Temple"),
        ("Stables at Wentworth Woodhouse\n\nThey are old.", "Wentworth Woodhouse", "Wentworth Woodhouse"),
        ("Durham Cathedral\n\nDurham Cathedral Library is old.", *["Durham Cathedral Library"] * 2),
    ],
)
def test_only_what_repeats_a_heading_gets_its_name(text, name, subject):
    assert pointed_at(text, name) == subject


def test_a_given_subject_is_kept_as_it_was_typed():
    assert pointed_at("It is old.", "Krishna", subject="Krishna Mandir (Patan)") == "Krishna Mandir (Patan)"


def test_a_later_window_is_shown_how_an_untitled_text_began():
    first, *_, last = windows("The Golden Gate stands in Bhaktapur. " + "It is much admired by visitors. " * 100)
    assert (first.opening, last.opening) == ("", "The Golden Gate stands in Bhaktapur.")


def test_a_window_or_a_sentence_with_too_many_tokens_is_halved():
    long = Piece("a , " * 150)
    assert [len(part.window.body) for part in encoded(Window((long, long)), word_tokenizer())] == [1, 1]
    halves = [part.window.body[0] for part in encoded(Window((Piece("a , " * 300, 7),)), word_tokenizer())]
    assert [half.span for half in halves] == [(7, 606), (607, 1207)]
    with pytest.raises(InputError, match="at most 510"):
        list(encoded(Window((long,), headings=("a , " * 300,)), word_tokenizer()))


def test_a_nepali_ending_is_a_word_of_its_own():
    [read] = encoded(Window((Piece("पाटनमा शर्मा मन्दिरहरूको"),)), word_tokenizer())
    words = [read.wording(range(index, index + 1)) for index in range(len(read.part))]
    assert words == ["पाटन", "मा", "शर्मा", "मन्दिर", "हरूको"]
