import hashlib
import sqlite3
from contextlib import closing

import pytest

from storage.db.errors import MigrationFailed, NewerDatabase, NotOurDatabase
from storage.db.schema import migrations, prepare

NOW = migrations()
ADDITION = "ALTER TABLE servers ADD COLUMN motto TEXT;\nUPDATE servers SET motto = 'a;b';\n"


def sql(path, query):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(query).fetchall()


def contents(folder):
    return {file.name: hashlib.sha256(file.read_bytes()).digest() for file in folder.iterdir()}


@pytest.fixture
def path(tmp_path):
    prepare(path := tmp_path / "games.db")
    sql(path, "INSERT INTO servers (id, language, style, rules, tidy) VALUES (1, 'ko', 'letters', '', 0)")
    return path


def test_a_migration_backs_up_first(path):
    prepare(path, [*NOW, ADDITION])
    assert sql(path, "SELECT language, motto FROM servers") == [("ko", "a;b")]
    (backup,) = path.parent.glob("*.bak")
    assert sql(backup, "SELECT * FROM pragma_user_version, (SELECT language FROM servers)") == [
        (len(NOW), "ko")
    ]


def test_migrations_are_all_or_nothing(path):
    before = sql(path, "SELECT * FROM servers, pragma_user_version")
    with pytest.raises(MigrationFailed, match="nowhere"):
        prepare(path, [*NOW, ADDITION, "DELETE FROM servers;\nDELETE FROM nowhere;\n"])
    assert sql(path, "SELECT * FROM servers, pragma_user_version") == before


def test_a_newer_database_is_left_untouched(path):
    prepare(path, [*NOW, ADDITION])
    before = contents(path.parent)
    with pytest.raises(NewerDatabase):
        prepare(path)
    assert contents(path.parent) == before


@pytest.mark.parametrize("data", [b"x", b"dear diary\n" * 1000, None])
def test_someone_elses_file_is_left_untouched(tmp_path, data):
    path = tmp_path / "notes"
    path.write_bytes(data) if data else sql(path, "CREATE TABLE recipes (name)")
    before = contents(tmp_path)
    with pytest.raises(NotOurDatabase):
        prepare(path)
    assert contents(tmp_path) == before
