"""The SQL that every table needs, derived from its record's fields."""

from itertools import compress
from operator import ne
from typing import Any, Generic, NamedTuple, TypeVar

from storage.db.connection import Tx

R = TypeVar("R", bound=NamedTuple)


class Table(Generic[R]):
    """Clauses are written in this package only; values always travel as parameters."""

    def __init__(self, name: str, record: type[R], key: tuple[str, ...] = ("id",)) -> None:
        self._name, self._record, self._key = name, record, key
        self._columns = ", ".join(record._fields)
        self._select = f"SELECT {self._columns} FROM {name} WHERE"
        self._into = f"INTO {name} ({self._columns}) VALUES ({', '.join('?' * len(record._fields))})"
        self._by_key = " AND ".join(f"{column} = ?" for column in key)

    def all(self, tx: Tx, where: str, *values: Any) -> list[R]:
        rows = tx.execute(f"{self._select} {where}", values)
        return [self._record._make(row) for row in rows]

    def first(self, tx: Tx, where: str, *values: Any) -> R | None:
        row = tx.execute(f"{self._select} {where} LIMIT 1", values).fetchone()
        return self._record._make(row) if row else None

    def get(self, tx: Tx, *key: Any) -> R | None:
        return self.first(tx, self._by_key, *key)

    def add(self, tx: Tx, record: R) -> R:
        """Insert a record. One whose id is 0 comes back with the id it was given."""
        if getattr(record, "id", None) != 0:
            tx.execute(f"INSERT {self._into}", record)
            return record
        return record._replace(id=tx.execute(f"INSERT {self._into}", record._replace(id=None)).lastrowid)

    def put(self, tx: Tx, record: R) -> None:
        tx.execute(f"REPLACE {self._into}", record)

    def update(self, tx: Tx, old: R, new: R) -> None:
        """Write only what differs, which spares the indexes."""
        differs = list(map(ne, old, new))
        if columns := tuple(compress(old._fields, differs)):
            key = [getattr(old, column) for column in self._key]
            tx.execute(self._setting(columns), (*compress(new, differs), *key))

    def set(self, tx: Tx, *key: Any, **changes: Any) -> None:
        tx.execute(self._setting(tuple(changes)), (*changes.values(), *key))

    def note_message(self, tx: Tx, key: int, channel_id: int, message_id: int) -> None:
        """For a table whose rows are shown in a channel: keep the newest message there."""
        newer = "id = ?2 AND channel_id = ?3 AND coalesce(message_id, 0) < ?1"
        tx.execute(f"UPDATE {self._name} SET message_id = ?1 WHERE {newer}", (message_id, key, channel_id))

    def delete(self, tx: Tx, *key: Any) -> None:
        tx.execute(f"DELETE FROM {self._name} WHERE {self._by_key}", key)

    def _setting(self, columns: tuple[str, ...]) -> str:
        return f"UPDATE {self._name} SET {', '.join(f'{it} = ?' for it in columns)} WHERE {self._by_key}"
