"""What can be wrong with the database. The text is SQLite's own, for the host."""


class StorageError(Exception):
    pass


class Unavailable(StorageError):
    """Locked, full, read-only or out of reach. Nothing was written."""


class NotOurDatabase(StorageError):
    """The file is no database, or another program's."""


class NewerDatabase(StorageError):
    """A later release wrote the file."""


class MigrationFailed(StorageError):
    """The upgrade was rolled back."""


class Damaged(StorageError):
    """The file fails SQLite's integrity check."""


class InUse(StorageError):
    """Another process has the database open."""


class OldSqlite(StorageError):
    """The SQLite library that Python uses lacks what the queries need. The text is its version."""
