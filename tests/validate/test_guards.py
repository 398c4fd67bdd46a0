"""Part of a value is never taken for the whole, whichever engine made the claim."""

import shutil
from dataclasses import replace

import edtf
import pytest

from capta.claims import Claim, Mention, Span
from capta.extract.cells import mentions_in
from capta.profiles import Namers, ProfileError, load_profile
from capta.validate import Guards, edition
from tests.support import read_bytes


@pytest.fixture(scope="module")
def guarded(profile):
    """Guards a claim on the last passage that has the quote. With no quote, the claim cites the last passage."""
    namers = Namers(profile)

    def guard(text, prop, value, subject="Alder Hall", quote=None, language="en"):
        passages = [replace(passage, language=language) for passage in read_bytes(text, ".md").passages]
        passage = next(passage for passage in reversed(passages) if (quote or "") in passage.text)
        quote = quote or passage.text
        start = passage.span.start + passage.text.index(quote)
        [(mention, _)] = mentions_in(value, profile.slots[prop], profile)
        fields = Mention(subject, "Thing"), mention, quote, Span(start, start + len(quote)), "test"
        claim = Claim("a", "a", passage.number, "event", *prop.split("."), *fields)
        [result] = Guards(passages, namers).applied([claim])
        assert result.doubt or result.subject.fullest or result.value.fullest or result == claim
        return result

    return guard


@pytest.mark.parametrize(
    ("words", "read", "wording", "bounds"),
    [
        ("in 1200 AUC", "1200", "1200 AUC", None),
        ("in 1050 Kollam", "1050", "1050 Kollam", None),
        ("in 1050 (Kollam)", "1050", "1050 (Kollam)", None),
        ("in 1850 by the Ethiopian calendar", "1850", "1850 by the Ethiopian calendar", None),
        ("in 1850, give or take ten years", "1850", "1850, give or take", None),
        ("within a decade of 1850", "1850", "decade of 1850", None),
        ("in the troubled years of the 17th century", "17th century", "years of the 17th century", None),
        ("not, it seems, before 1450", "before 1450", "seems, before 1450", None),
        ("in 1850 until the war", "1850", "1850 until the war", "1850/.."),
        ("in 1200 BP", "1200", "1200 BP", "0750~"),
        ("in 1745 or 1754", "1745", "1745 or 1754", "1745/1754"),
        ("in 1745, or in 1754", "1754", "1745, or in 1754", "1745/1754"),
        ("in 1200 or 1100 BC", "1200", "1200 or 1100 BC", "-1199/-1099"),
    ],
)
def test_a_date_beside_what_was_not_understood_is_doubtful_and_wide(guarded, words, read, wording, bounds):
    claim = guarded(f"It was built {words}.", "construction.date", read)
    assert (claim.value.name, claim.value.date.edtf) == (wording, bounds)
    assert claim.value.date.doubt
    assert not bounds or edtf.parse_edtf(bounds)


@pytest.mark.parametrize(
    ("words", "read", "wording", "bounds"),
    [
        ("in 1200 cal BC", "1200", "1200 cal BC", "-1199"),
        ("in 1794–c.1830", "1794", "1794–c.1830", "1794~/1830~"),
        ("between 1794 and c. 1830", "c. 1830", "between 1794 and c. 1830", "1794~/1830~"),
        ("in 1850 ± 20", "1850", "1850 ± 20", "1830/1870"),
        ("in 1850+", "1850", "1850+", "1850/.."),
        ("in 1850 or so", "1850", "1850 or so", "1850~"),
        ("at the earliest in 1850", "1850", "at the earliest in 1850", "1850/.."),
        ("as early as 1850", "1850", "as early as 1850", "../1850"),
        ("aft. 1850", "1850", "aft. 1850", "1850/.."),
        ("from 1850 onwards", "1850", "from 1850 onwards", "1850/.."),
        ("by 1850", "1850", "by 1850", "../1850"),
        ("by the 1850s", "1850s", "by the 1850s", "../1859"),
        ("by the year 1850", "1850", "by the year 1850", "../1850"),
        ("by about 1850", "about 1850", "by about 1850", "../1850~"),
        ("since 1850", "1850", "since 1850", "1850/.."),
        ("in the first quarter of 18th century", "18th century", "first quarter of 18th century", "1701/1725"),
    ],
)
def test_a_piece_of_a_date_becomes_the_whole_and_waits_for_review(guarded, words, read, wording, bounds):
    claim = guarded(f"It was built {words}.", "construction.date", read)
    assert (claim.value.name, claim.value.date.edtf, claim.value.date.doubt) == (wording, bounds, None)
    assert claim.doubt


@pytest.mark.parametrize(
    ("sentence", "read"),
    [
        ("It was built in 1850 by a merchant.", "1850"),
        ("In 1850 King George built it.", "1850"),
        ("It was built in 1850 (Pevsner 1964, p. 417).", "1850"),
        ("It was built in 1850 to house the guild.", "1850"),
        ("It was built in 1850 using brick.", "1850"),
        ("It dates from 1850, when the town grew.", "1850"),
        ("It was built from 1935 to 1936.", "1935 to 1936"),
        ("It was built in 1850 on a hill.", "1850"),
        ("It dates as far back as the 16th century.", "16th century"),
        ("It was not finished until 1694.", "1694"),
        ("It was damaged by the 1934 Bihar earthquake.", "1934"),
        ("It was damaged in 1833, 1934 and 2015.", "1934"),
        ("It is a fine 17th-century hall.", "17th-century"),
        ("It was built shortly before 1850.", "before 1850"),
        ("It was built in NS 796 (1676 CE).", "NS 796 (1676 CE)"),
        ("Built: 1850", "1850"),
    ],
)
def test_a_date_beside_harmless_words_is_left_alone(guarded, sentence, read):
    assert not guarded(sentence, "construction.date", read).doubt


@pytest.mark.parametrize(
    ("sentence", "language", "doubtful"),
    [
        ("Elle fut construite en 1850 par un marchand.", "other", False),
        ("Elle fut construite vers 1850.", "other", True),
        ("Sie wurde 1850 erbaut.", "other", False),
        ("Sie wurde 1850 v. Chr. erbaut.", "other", True),
        ("यो मन्दिर सन् 1850 मा बनेको हो।", "ne", False),
        ("यो मन्दिर सन् 1850 सम्ममा बनेको हो।", "ne", True),
    ],
)
def test_other_languages_have_harmless_words_too(guarded, sentence, language, doubtful):
    read = "सन् 1850" if language == "ne" else "1850"
    assert bool(guarded(sentence, "construction.date", read, language=language).doubt) == doubtful


@pytest.mark.parametrize("cell", ["1723?", "1723 (?)", "1723 ?", "1723(?)"])
def test_a_question_mark_in_a_cell_is_a_hedge_and_keeps_the_year(project, write, cell):
    project.ingest(write("a.csv", f"name,built\nAlder Hall,{cell}\n"), columns={"built": "construction.date"})
    assert [(claim["edtf"], claim["modality"]) for claim in project.claims()] == [("1723", "reported")]


def test_a_short_quote_does_not_hide_the_rest_of_a_date(guarded):
    claim = guarded("It was built in 1200 cal BC.", "construction.date", "1200", quote="built in 1200")
    assert (claim.quote, claim.value.date.edtf) == ("built in 1200 cal BC", "-1199")


@pytest.mark.parametrize(
    ("text", "read", "bounds"),
    [
        ("It stands in Bhaktapur.\n\nIt fell in the earthquake of 1990.", "1990", "1933/1990"),
        ("# Nepal\n\nThe great quake of 2045 cracked it.", "2045", "1988/2045"),
        ("# Nepal\n\nIt fell in the earthquake of 1990, and Germany paid for it.", "1990", "1933/1990"),
        ("# Nepal\n\nIt was rebuilt after the 1990 earthquake.", "after the 1990", "1933/.."),
        ("# Nepal\n\nIt fell in the earthquake of 1990 CE.", "1990 CE", "1990"),
        ("# Nepal\n\nIt was painted in 1990.", "1990", "1990"),
        ("It stands in Iran.\n\nIt fell in the earthquake of 1990.", "1990", "1990"),
        ("It is in the Philippines, far from Nepal.\n\nThe earthquake of 1990 shook the Philippines.", "1990", "1990"),
        ("It stands in Baguio.\n\nIt fell in the earthquake of 1990.", "1990", "1990"),
    ],
)
def test_the_year_of_a_well_known_event_holds_both_readings(guarded, text, read, bounds):
    date = guarded(text, "damage.date", read).value.date
    assert (date.edtf, bool(date.doubt)) == (bounds, bounds != "1990")


def test_events_are_optional_and_no_part_of_the_extractor(profile, tmp_path):
    folder = shutil.copytree(profile.folder, tmp_path / "own")
    (folder / "events.yaml").unlink()
    own = load_profile(folder)
    assert own.fingerprint == profile.fingerprint
    assert edition(own) != edition(profile)
    (folder / "events.yaml").write_text("floods: {era: Martian, years: [1], words: [flood], region: [Mars]}")
    with pytest.raises(ProfileError, match="no era"):
        load_profile(folder)


@pytest.mark.parametrize(
    ("words", "read", "given"),
    [
        ("Ashby, Tull, Norrington & Vane", "Ashby", "Ashby, Tull, Norrington & Vane"),
        ("Ashby, Tull, Norrington & Vane in 1850", "Norrington & Vane", "Ashby, Tull, Norrington & Vane"),
        ("Harker and Sons", "Sons", "Harker and Sons"),
        ("John Harker & Co. of Leeds", "John Harker", "John Harker & Co"),
        ("Colby, Pryor and Orme", "Pryor", None),
        ("Colby and Orme", "Colby", None),
        ("William and Annie Orme", "William", None),
        ("John Carr, Jr.", "John Carr", None),
        ("John Wood the Younger", "John Wood", None),
        ("Hugh Tarrant Ltd", "Hugh Tarrant", None),
        ("Ludwig van der Orme", "Orme", None),
        ("Hugh Tarrant-Vane", "Hugh Tarrant", None),
        ("William of Wykeham", "Wykeham", None),
        ("the Department of Culture, Media and Sport", "Department of Culture", None),
        ("the Royal Society of Masons", "Royal Society", None),
        ("the Trust for Old Buildings and Public Gardens", "Public Gardens", None),
    ],
)
def test_a_piece_of_a_name_waits_for_review(guarded, words, read, given):
    claim = guarded(f"It was built by {words}.", "construction.agent", read)
    assert claim.doubt
    assert claim.value.name == (given or read)


@pytest.mark.parametrize(
    ("sentence", "prop", "read", "doubtful"),
    [
        ("It was built by Edwin Marlowe and Hugh Tarrant.", "construction.agent", "Hugh Tarrant", False),
        ("It was built by Edwin Marlowe, Adam Pryor and Hugh Tarrant.", "construction.agent", "Adam Pryor", False),
        ("It was built by Edwin Marlowe and Harker & Sons.", "construction.agent", "Edwin Marlowe", False),
        ("It was built by Ashby, Tull & Vane.", "construction.agent", "Ashby, Tull & Vane", False),
        ("It was built by UNESCO and the Department of Works.", "construction.agent", "UNESCO", False),
        ("It was built by King Siddhi Malla of Patan.", "construction.agent", "Siddhi Malla", False),
        ("In Paris, Picasso painted it.", "construction.agent", "Picasso", False),
        ("It is dedicated to Shiva and Parvati.", "dedication.deity", "Shiva", False),
        ("It stands in Svatha, Patan, Nepal.", "location.place", "Patan", False),
        ("It stands in the Province of Rome.", "location.place", "Rome", False),
        ("It stands in Newcastle upon Tyne.", "location.place", "Newcastle", True),
        ("It stands in Stow on the Wold.", "location.place", "Wold", True),
        ("It stands in Tyne and Wear.", "location.place", "Tyne", True),
        ("It stands in New York.", "location.place", "York", True),
        ("The Elm and Alder Hall was built in 1850.", "construction.date", "1850", True),
    ],
)
def test_whole_names_and_true_lists_are_left_alone(guarded, sentence, prop, read, doubtful):
    assert bool(guarded(sentence, prop, read).doubt) == doubtful


FELL = "It fell in 1934."
TWO = "The Uma Mandir in Patan is old.\n\nThe Uma Mandir in Bhaktapur is new.\n\n"
ONE, EITHER = "one thing", "either"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (TWO + "The Uma Mandir in Patan fell in 1934.", "Patan"),
        (TWO + f"The Uma Mandir at Bhaktapur is tall. {FELL}", "Bhaktapur"),
        (TWO + "In Patan, the Uma Mandir fell in 1934.", "Patan"),
        (TWO + "The Uma Mandir on Patan Durbar Square fell in 1934.", "Patan"),
        (TWO + "The Uma Mandir fell in 1934.", EITHER),
        (TWO + FELL, EITHER),
        (TWO + "The Uma Mandir in Nepal fell in 1934.", EITHER),
        (TWO + "Unlike the Uma Mandir in Patan, it fell in 1934.", EITHER),
        (TWO + "The Uma Mandir in Patan stood, but the one in Bhaktapur fell in 1934.", EITHER),
        ("The Uma Mandir in Patan is old. The one in Thimi fell in 1934.", "Thimi"),
        (f"The Uma Mandir stands in Patan.\n\nAnother Uma Mandir is a small shrine in Thimi. {FELL}", "Thimi"),
        ("The Uma Mandir, Patan, is old.\n\nThe Uma Mandir, Bhaktapur, fell in 1934.", "Bhaktapur"),
        ("The Uma Mandir of Patan is old.\n\nThe Uma Mandir of Bhaktapur fell in 1934.", "Bhaktapur"),
        ("The Uma Mandir in Svatha, Patan is old.\n\nThe Uma Mandir in Tyagal, Patan fell in 1934.", "Tyagal"),
        (f"# Uma Mandir\n\nIt stands in Patan.\n\n# Uma Mandir\n\nIt stands in Thimi.\n\n## Damage\n\n{FELL}", "Thimi"),
        (f"# Patan\n\n## Uma Mandir\n\nIt is old.\n\n# Thimi\n\n## Uma Mandir\n\n{FELL}", "Thimi"),
        (f"# Uma Mandir (Patan)\n\nIt is old.\n\n# Uma Mandir (Thimi)\n\n{FELL}", "Thimi"),
        (f"# 1. Uma Mandir, Patan\n\nIt is old.\n\n# 2. Uma Mandir, Thimi\n\n{FELL}", "Thimi"),
        (f"# Uma Mandir\n\nIt is old.\n\n# Uma Mandir\n\n{FELL}", EITHER),
        (f"# Uma Mandir\n\nIt stands in Patan.\n\n# Uma Mandir\n\nIt stands in Patan. {FELL}", ONE),
        (f"# History\n\n## Uma Mandir\n\nIt is old.\n\n# Damage\n\n## Uma Mandir\n\n{FELL}", ONE),
        (f"# Uma Mandir\n\n## Uma Mandir\n\n{FELL}", ONE),
        ("The Uma Mandir in Patan is old.\n\nThe Uma Mandir in Nepal fell in 1934.", ONE),
        ("The Uma Mandir in Patan is old.\n\nThe Uma Mandir in Durbar Square fell in 1934.", ONE),
        ("The Uma Mandir in Patan is old. Svatha is in Patan.\n\nThe Uma Mandir in Svatha fell in 1934.", ONE),
        ("The Uma Mandir in Bhaktapur is old.\n\nThe Uma Mandir in Bhadgaon fell in 1934.", ONE),
        ("The Uma Mandir in Patan is old.\n\nThe Uma Mandir is a temple in the Gothic style. " + FELL, ONE),
    ],
)
def test_namesakes_are_told_apart_by_their_places(guarded, text, expected):
    last = text.rpartition("\n")[2].rpartition(". ")[2]
    claim = guarded(text, "damage.date", "1934", "Uma Mandir", last)
    told = None if expected in (ONE, EITHER) else f"Uma Mandir ({expected})"
    assert (claim.subject.fullest, bool(claim.doubt)) == (told, expected == EITHER)
