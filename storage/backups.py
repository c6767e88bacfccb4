"""The copies that Gambridge makes of a database by itself, and when they go."""

import errno
import glob
import json
import os
import shutil
import sqlite3
import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from storage.db import files, private_files
from storage.db.errors import StorageError, Unavailable
from storage.deadlines import HEARTBEAT

_DAY = 86400
_UPGRADE_DAYS = 7  # how long the other copies stay where daily backups are off
_SPARE_BYTES = 16 << 20  # of the disk, left for moves


class Backups(NamedTuple):
    database: Path
    folder: Path
    days: int  # 0 makes no daily ones

    def daily(self) -> list[Path]:
        """Oldest first."""
        return sorted(self.folder.glob(f"{glob.escape(self.database.stem)}-????-??-??.db"))

    def of_day(self, wall: float) -> Path:
        return self.folder / f"{self.database.stem}-{datetime.fromtimestamp(wall, UTC):%Y-%m-%d}.db"

    def is_due(self, wall: float) -> bool:
        return self.days > 0 and not _is_whole(self.of_day(wall))

    def make(self, wall: float, stop: threading.Event | None = None) -> Path:
        """Safe in the bot's own process. Raises `Damaged` or `Unavailable`, and then has changed nothing."""
        target = self.of_day(wall)
        try:
            private_files.make_folder(self.folder)
            for unfinished in self.folder.glob(
                files.partial_name(f"{glob.escape(self.database.stem)}-????-??-??.db")
            ):
                unfinished.unlink()
            if shutil.disk_usage(self.folder).free < self.database.stat().st_size + _SPARE_BYTES:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            with closing(sqlite3.connect(f"{self.database.resolve().as_uri()}?mode=ro", uri=True)) as source:
                files.snapshot(source, target, checked=True, stop=stop)
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(str(error)) from error
        return target

    def expire(self, wall: float, play_time: float) -> None:
        """Daily ones go by count and the others by play time, so downtime removes none.

        Nothing goes until today's backup has been made.
        """
        if self.is_due(wall):
            return
        daily, today = self.daily(), self.of_day(wall)
        kept = [it for it in daily if it <= today and _is_whole(it)][-self.days :] if self.days else []
        old = [it for it in daily if kept and len(kept) == self.days and it < kept[0]]
        # A restore sets play time back, so a copy also goes with any daily one that is newer than it.
        outlived = max((it.stat().st_mtime for it in old), default=0)
        made_by = play_time - (self.days or _UPGRADE_DAYS) * _DAY
        for copy in files.copies_beside(self.database):
            if copy.stat().st_mtime < outlived or _play_time_of(copy) < made_by:
                old += [copy.with_name(f"{copy.name}{ending}") for ending in ("-wal", "-shm", "")]
        for path in old:
            path.unlink(missing_ok=True)

    def restrict(self) -> None:
        private_files.restrict(self.daily())
        private_files.restrict_folder(self.folder, self.database)

    def erasures(self) -> dict[str, float]:
        """The database's `erasures`, kept apart from it for when it is lost or replaced."""
        try:
            return {name: float(at) for name, at in json.loads(self._erasure_list.read_bytes()).items()}
        except (FileNotFoundError, NotADirectoryError, ValueError, TypeError, AttributeError):
            return {}

    def note_erasures(self, erasures: Mapping[str, float]) -> None:
        known = self.erasures()
        if newer := {name: at for name, at in erasures.items() if at > known.get(name, 0)}:
            private_files.make_folder(self.folder)
            private_files.write(self._erasure_list, json.dumps(known | newer).encode())

    @property
    def _erasure_list(self) -> Path:
        return self.folder / f"{self.database.stem}-erasures.json"


def _is_whole(path: Path) -> bool:
    """It was checked when it was made. This notices one that has since been emptied or cut short."""
    try:
        return files.stored_version(path) > 0
    except StorageError:
        return False


def _play_time_of(copy: Path) -> float:
    made_at = copy.stat().st_mtime
    with suppress(StorageError), files.looking_at(copy) as tx:
        if beat := HEARTBEAT.get(tx, 1):
            return min(made_at, beat.beat_at) - beat.downtime
    return made_at
