import sqlite3
from contextlib import closing

import pytest

from capta import CaptaError
from capta.ledger import Database


def test_a_newer_ledger_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "ledger.sqlite")) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(CaptaError, match="newer capta"):
        Database(tmp_path / "ledger.sqlite")


def test_another_file_in_its_place_is_left_alone(write):
    path = write("ledger.sqlite", "My notes. " * 100)
    with pytest.raises(CaptaError, match="not a database"):
        Database(path)
    assert path.read_text() == "My notes. " * 100


def test_a_failed_transaction_leaves_nothing(tmp_path):
    with closing(Database(tmp_path / "ledger.sqlite")) as database:
        with pytest.raises(KeyboardInterrupt), database.transaction(write=True) as db:
            db.execute("INSERT INTO sources (id, location) VALUES ('a', 'b')")
            raise KeyboardInterrupt
        with database.transaction() as db:
            assert db.execute("SELECT * FROM sources").fetchall() == []
