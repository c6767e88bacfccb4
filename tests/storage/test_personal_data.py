"""Whatever table a migration adds, its people are in export and forget, and its servers are erased."""

import sqlite3
from contextlib import closing

import pytest

from storage import personal_data
from storage.db.schema import migrations

PERSON, SERVER = 111_222_333_444_555_666, 777_888_999_000_111_222
# Any other column that is named like an id is taken for a person's.
THINGS = {
    *("guild", "channel", "parent", "thread", "message", "log_channel", "daily_channel", "dm_channel"),
    *("game", "rematch", "puzzle", "tournament", "season", "calendar", "role", "last"),
}
OTHER_PEOPLES_SECRETS = {("blocks", "blocked_id")}  # who blocked you is not yours to know


def _database():
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.executescript("\n".join(migrations()))
    db.execute("PRAGMA ignore_check_constraints = ON")
    return db


def _id_columns():
    """All but the declared references, which name rows."""
    with closing(_database()) as db:
        return db.execute(
            r"""SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
                WHERE t.type = 'table' AND c.name LIKE '%\_id' ESCAPE '\'
                AND c.name NOT IN (SELECT "from" FROM pragma_foreign_key_list(t.name))"""
        ).fetchall()


PERSON_COLUMNS = [(table, name) for table, name in _id_columns() if name.removesuffix("_id") not in THINGS]
SERVER_TABLES = [table for table, name in _id_columns() if name == "guild_id"]


@pytest.fixture
def db():
    with closing(_database()) as db:
        db.execute("PRAGMA foreign_keys = ON")
        yield db


def add_row(db, table, **given):
    """With every required column filled, and a row for each reference."""
    for _, _, parent, column, *_ in db.execute(f"PRAGMA foreign_key_list({table})").fetchall():
        shared = {"guild_id": SERVER} if "guild_id" in given and parent in SERVER_TABLES else {}
        given[column] = add_row(db, parent, **shared)
    required = db.execute('SELECT name, type FROM pragma_table_info(?) WHERE "notnull" OR pk', [table])
    row = {name: "1" if kind == "TEXT" else 1 for name, kind in required} | given
    db.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
    )
    return row.get("id")


def tables_holding(db, number):
    return {line.split('"')[1] for line in db.iterdump() if str(number) in line}


def test_the_columns_are_found():
    assert {("ratings", "user_id"), ("chess_games", "black_id"), ("studies", "owner_id")} < {*PERSON_COLUMNS}


@pytest.mark.parametrize(("table", "column"), PERSON_COLUMNS)
def test_a_persons_id_is_exported_and_forgotten(db, table, column):
    add_row(db, table, **{column: PERSON})
    assert tables_holding(db, PERSON) == {table}
    exported = [row.get(column) for row in personal_data.collect(db, PERSON).get(table, [])]
    assert exported == ([] if (table, column) in OTHER_PEOPLES_SECRETS else [PERSON])
    personal_data.erase_person(db, PERSON)
    assert tables_holding(db, PERSON) == set()


@pytest.mark.parametrize("table", SERVER_TABLES)
def test_a_servers_id_is_erased(db, table):
    add_row(db, table, guild_id=SERVER)
    assert table in tables_holding(db, SERVER)
    assert personal_data.erase_server(db, SERVER, at_most=10)
    assert tables_holding(db, SERVER) == set()
