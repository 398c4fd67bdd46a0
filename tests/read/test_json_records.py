import json

import pytest

from capta.errors import InputError
from capta.read import Columns
from tests.support import prose, read_bytes

AGENT = "construction.agent"
MAKERS = [{"type": "Person", "name": "Orme, Lucas", "born": "1640-01-01"}, {"type": "Person", "name": "Hugh Tarrant"}]
RECORDS = [{"id": "A1", "title": "Hall", "makers": MAKERS}, {"id": "A2", "title": "Mill", "makers": []}]


def read(data, **named):
    columns = Columns({name.replace("__", "."): role for name, role in named.items()}, [AGENT])
    return read_bytes(json.dumps(data), ".json", columns=columns)


def entries(document):
    return [passage.entry[2:4] for passage in document.passages if passage.is_heading]


@pytest.mark.parametrize(
    ("value", "column"),
    [
        (MAKERS, "makers"),
        (MAKERS, "makers.name"),
        (["Orme, Lucas", None, "", {"name": "Hugh Tarrant"}], "makers"),
        ([{"displayName": "Orme, Lucas", "title": "Sir"}, {"makerName": "Hugh Tarrant"}], "makers"),
        ([{"name": {"id": 1, "text": maker["name"]}, "label": "artist"} for maker in MAKERS], "makers"),
        ([{"value": maker["name"], "lang": "en"} for maker in MAKERS], "makers"),
        ([{"value": maker["name"], "lang": "en"} for maker in MAKERS], "makers.value"),
        ({"parts": [{"by": [maker]} for maker in MAKERS]}, "makers.parts.by.name"),
    ],
)
def test_a_column_reaches_into_objects_and_lists(value, column):
    document = read([{"title": "Hall", "makers": value}], **{column: AGENT})
    assert prose(document) == [f"{column}: Orme, Lucas; Hugh Tarrant"]


def test_the_other_fields_of_a_mapped_object_are_reported_and_can_be_mapped():
    assert "makers.type: Person; Person | makers.born: 1640-01-01" in read(RECORDS, makers=AGENT).text
    assert prose(read(RECORDS, makers=AGENT, makers__born="description"))[1:] == ["1640-01-01"]


@pytest.mark.parametrize("column", ["makers", AGENT])
def test_objects_with_no_obvious_name_are_refused(column):
    records = [{"title": "Hall", column: [{"title": "Sir", "first": "Hugh", "last": "Tarrant"}]}]
    with pytest.raises(InputError, match=f"one of: {column}.title, {column}.first, {column}.last"):
        read(records, makers=AGENT)


def test_the_title_identifier_and_description_may_be_nested():
    record = {
        "titles": [{"title": "Hall", "type": "main"}, {"title": "Old Hall"}],
        "numbers": {"museum": [{"code": 7}]},
        "texts": [{"body": "It is old"}, {"body": "it leans."}],
    }
    document = read([record], titles="title", numbers__museum__code="identifier", texts__body="description")
    assert (entries(document), prose(document)) == ([("Hall", "7")], ["It is old", "it leans."])
    assert "titles: Old Hall" in document.text


def test_only_the_records_own_description_is_taken():
    record = {
        "title": {"value": "Hall", "lang": "en"},
        "description": [{"type": "brief", "text": "It is old."}],
        "exhibitions": [{"name": "Halls", "description": "It was opened in 1990."}],
    }
    document = read([record])
    assert (entries(document), prose(document)) == ([("Hall", None)], ["It is old."])


@pytest.mark.parametrize(
    "data",
    [
        {"info": {"total": 2}, "records": RECORDS},
        {"title": "A list", "monuments": RECORDS, "editors": [{"name": "Ann"}]},
        {"response": {"docs": RECORDS}, "facets": [{"name": "place"}]},
        {"@context": {}, "@graph": RECORDS},
        {"count": 2, "denkmale": RECORDS},
        [{"page": 1, "data": RECORDS[:1]}, {"page": 2, "data": RECORDS[1:]}],
    ],
)
def test_an_object_may_wrap_the_records(data):
    document = read(data, makers__name=AGENT)
    assert entries(document) == [("Hall", "A1"), ("Mill", "A2")]
    assert prose(document) == ["makers.name: Orme, Lucas; Hugh Tarrant"]
    assert document.passages[-1].skipped == "fields beside the list of records"


def test_json_lines_may_hold_records_or_pages_of_them():
    columns = Columns({"makers.name": AGENT})
    for lines in RECORDS, [{"records": RECORDS[:1]}, {"records": RECORDS[1:]}, {"records": []}]:
        document = read_bytes("\n".join(map(json.dumps, lines)), ".jsonl", columns=columns)
        assert entries(document) == [("Hall", "A1"), ("Mill", "A2")]
        assert prose(document) == ["makers.name: Orme, Lucas; Hugh Tarrant"]


def test_the_makers_of_one_record_are_not_taken_for_records():
    assert entries(read(RECORDS[0], makers__name=AGENT)) == [("Hall", "A1")]
    with pytest.raises(InputError, match="list of records"):
        read(RECORDS[0])


def test_what_pandas_writes_is_read():
    records = json.dumps([{"title": "Hall", "built": 1850.0}, {"title": "Mill", "built": float("nan")}], indent=1)
    assert prose(read_bytes(records, ".jsonl", columns=Columns({"built": "construction.date"}))) == ["built: 1850"]
