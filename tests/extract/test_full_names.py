import pytest

from capta.extract.debates.names import FullNames


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("Valla", "Lorenzo Valla"),
        ("L. Valla", "Lorenzo Valla"),
        ("Cusa", "Nicholas of Cusa"),
        ("William Scott", "William Henry Scott"),
        ("FBI", "Federal Bureau of Investigation"),
    ],
)
def test_a_short_form_leads_to_the_fullest_name(short, full):
    assert FullNames([(0, full), (50, "Jean Mabillon")]).of(short, 100) == full


@pytest.mark.parametrize("name", ["Giorgio Valla", "Lorenzo", "Lv", "Mabillon"])
def test_another_name_stays_as_it_is(name):
    assert FullNames([(0, "Lorenzo Valla")]).of(name, 100) == name


def test_a_shared_surname_means_whoever_was_last_named_in_full():
    names = FullNames([(10, "Jacob Grimm"), (100, "Wilhelm Grimm")])
    assert [names.of("Grimm", offset) for offset in (0, 90, 120)] == ["Jacob Grimm", "Jacob Grimm", "Wilhelm Grimm"]
