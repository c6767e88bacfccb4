"""`gambridge restore` and `adopt`. Both need the bot stopped."""

from datetime import datetime
from pathlib import Path

from bot.cli.database_lock import StopTheBotFirst, locked
from bot.cli.settings import Settings
from bot.i18n.words import Words
from games.core.refusal import Refusal
from storage import application, restoring
from storage.db import files
from storage.db.errors import Damaged, InUse, NewerDatabase, NotOurDatabase, Unavailable
from storage.db.schema import migrations, prepare


class NotABackup(Refusal):
    path: str


class BackupIsUnusable(Refusal):
    path: str
    reason: str


class BackupIsNewer(Refusal):
    path: str


class RestoreFailed(Refusal):
    reason: str


class InvalidApplicationId(Refusal):
    pass


class NothingToAdopt(Refusal):
    path: str


def list_backups(say: Words, settings: Settings) -> None:
    found = [*settings.backups.daily(), *files.copies_beside(settings.database)]
    if not found:
        print(say("restore-none", path=str(settings.backups.folder)))
        return
    for path in sorted(found, key=lambda it: it.stat().st_mtime, reverse=True):
        made, size = datetime.fromtimestamp(path.stat().st_mtime), path.stat().st_size / 2**20
        print(f"{made:%Y-%m-%d %H:%M}  {size:7.1f} MiB  {path}")
    print(say("restore-how"))


def restore(say: Words, settings: Settings, file: Path) -> None:
    database, backups = settings.database, settings.backups
    source = next((it for it in (file, backups.folder / file, database.parent / file) if it.exists()), file)
    try:
        with locked(database, StopTheBotFirst):
            if not source.is_file() or (database.exists() and source.samefile(database)):
                raise NotABackup(str(source))
            if not files.stored_version(source, newest=len(migrations())):
                raise NotABackup(str(source))
            kept = restoring.restore(backups, source)
    except (NotOurDatabase, Damaged) as error:
        raise BackupIsUnusable(str(source), str(error)) from error
    except NewerDatabase as error:
        raise BackupIsNewer(str(source)) from error
    except InUse as error:
        raise StopTheBotFirst(str(database)) from error
    except Unavailable as error:
        raise RestoreFailed(str(error)) from error
    print(say("restore-done", source=str(source), path=str(database)))
    if kept:
        print(say("restore-kept", path=str(kept)))


def adopt(say: Words, settings: Settings, application_id: str) -> None:
    database = settings.database
    if not (application_id.isascii() and application_id.isdigit() and len(application_id) <= 20):
        raise InvalidApplicationId  # which does not repeat it: it might be the token
    if not files.stored_version(database):
        raise NothingToAdopt(str(database))
    with locked(database, StopTheBotFirst):
        prepare(database)
        application.set_owner(database, int(application_id))
    print(say("adopt-done", path=str(database), application=application_id))
