import pytest

from capta.claims import Mention
from capta.resolve import filed, merges
from tests.support import claim, date


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (["Patan"], ["Pātan"], True),
        (["Patan"], ["Bhaktapur"], False),
        (["Patan", "Mangal Bazaar"], ["Patan", "Svatha"], False),
        ([], [], False),
        (["Nepal"], ["Nepal"], False),
        (["Patan", "Nepal"], ["Patan"], True),
    ],
)
def test_namesakes_merge_only_in_the_same_place(profile, first, second, same):
    claims = [claim("construction.date", date("1637"), source=source) for source in "ab"]
    for source, places in (("a", first), ("b", second)):
        claims += [claim("location.place", Mention(place, "Place"), source=source) for place in places]
    block = [filed(one, profile) for one in claims]
    entities = merges(block, profile)
    one, other = (entities.get(item.subject, item.subject) for item in block[:2])
    assert (one == other) == same
    assert merges(block[::-1], profile) == entities


def test_one_town_is_too_little_for_a_name_that_is_borne_elsewhere(profile):
    places = {"a": "Patan", "b": "Patan", "c": "Thimi"}
    block = [filed(claim("location.place", Mention(p, "Place"), source=s), profile) for s, p in places.items()]
    assert merges(block, profile) == {}


def test_a_god_and_a_shrine_of_one_name_are_two_things(profile):
    shrine = filed(claim("dedication.deity", Mention("Kanga Ajima", "Deity"), Mention("Kanga Ajima", "Thing")), profile)
    assert shrine.subject != shrine.value
