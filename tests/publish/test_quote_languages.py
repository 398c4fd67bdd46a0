"""A claim gives the language of its quote, wherever the claim is shown."""

from tests.support import one_claim, row

BUILT = "The mill at Eskdale was built in 1578, and it is still in use."
LANGUAGES = "SELECT DISTINCT ?language { [] capta:citation/dcterms:language ?language }"


def test_a_claim_has_the_language_of_its_passage_and_keeps_it_when_corrected(project, report):
    report("a.txt", "Eskdale Mill", (BUILT, "construction.date", "1578"))
    claim = one_claim(project, language="en")
    project.review().edit(claim["id"], modality="reported")
    assert one_claim(project, modality="reported")["language"] == "en"
    assert project.query(LANGUAGES).rows == [{"language": "en"}]


def test_a_mapped_cell_has_no_language(project, catalogue):
    catalogue("a.csv", row("Eskdale Mill", construction_date="1578"))
    assert one_claim(project, value="1578")["language"] is None
