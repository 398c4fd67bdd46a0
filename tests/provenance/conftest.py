import pytest

from tests.provenance.notes import OBJECT, note


@pytest.fixture
def tell(report):
    """Stores a source's notes on the object, as pending claims. See `note` for how they are written."""

    def ingest(*paragraphs, name="notes.txt", subject=OBJECT, **options):
        return report(name, subject, *(claim for paragraph in paragraphs for claim in note(paragraph)), **options)

    return ingest
