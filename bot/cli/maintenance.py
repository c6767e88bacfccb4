"""`gambridge check`, `backup` and `puzzles import`. All are safe beside a running bot."""

import random
import sys
from functools import partial
from pathlib import Path

from tqdm import tqdm

from bot.cli.check_board import check_board
from bot.cli.settings import ENV_FILE, Settings
from bot.i18n.words import Words
from games.chess.engine.engines import Engines
from games.chess.engine.stockfish import find_stockfish
from games.core.refusal import Refusal, UnreadableFile
from games.puzzles.importing import bundled_puzzles, import_puzzles
from games.puzzles.lichess import BadRow
from storage import application
from storage.db import files
from storage.db.database import open_database
from storage.db.errors import Damaged, Unavailable
from storage.db.private_files import COMPANIONS
from storage.db.schema import migrations


class DatabaseDamaged(Refusal):
    problems: tuple[str, ...]


class NothingToBackUp(Refusal):
    path: str


class BackupWouldOverwrite(Refusal):
    path: str


class BackupFailed(Refusal):
    path: str
    reason: str


async def check(say: Words, settings: Settings) -> None:
    unset = say("check-unset")
    print(say("check-env-file" if ENV_FILE.is_file() else "check-no-env-file", path=str(ENV_FILE.absolute())))
    print(f"DISCORD_TOKEN: {say('check-set') if settings.token else unset}")
    print(f"DISCORD_GUILD_ID: {settings.guild_id or unset}")
    print(f"GAMBRIDGE_DB: {settings.database}")
    print(f"STOCKFISH_PATH: {settings.stockfish or unset}")
    print(f"LOG_LEVEL: {settings.log_level}")
    print(f"METRICS_PORT: {settings.metrics_port or unset}")
    print(f"METRICS_HOST: {settings.metrics_host}")
    print(f"BACKUP_DIR: {settings.backups.folder}")
    print(f"BACKUP_DAYS: {settings.backup_days}")
    print(f"WEB_URL: {settings.web.url if settings.web else unset}")
    await check_board(say, settings.web)
    await _check_engine(say, settings)
    daily = settings.backups.daily()
    print(say("check-backups", count=len(daily), newest=daily[-1].name if daily else ""))
    _check_database(say, settings)
    if settings.token:
        from bot.cli import checkup  # discord.py takes a while to load

        await checkup.report(say, settings)


async def _check_engine(say: Words, settings: Settings) -> None:
    engines = Engines(path := find_stockfish(settings.stockfish), random.Random())
    try:
        name = await engines.name()
    finally:
        await engines.close()
    if path:
        print(say("check-engine", name=name, path=path) if name else say("check-engine-broken", path=path))
    else:
        print(say("check-no-engine", system=sys.platform))


def _check_database(say: Words, settings: Settings) -> None:
    health = files.health(settings.database, newest=len(migrations()))
    if not health:
        print(say("check-no-database"))
    elif health.problems:
        raise DatabaseDamaged(tuple(health.problems))
    else:
        print(say("check-database", format=health.version, games=health.games, live=health.live_games))
        if owner := application.owner(settings.database):
            print(say("check-application", application=str(owner)))
    # The bundled ones get into the database only when the first puzzle is asked for.
    bundled, imported = len(bundled_puzzles()), health.imported_puzzles if health else 0
    print(say("check-puzzles", puzzles=bundled + imported, bundled=bundled, imported=imported))
    if not imported:
        print(say("check-only-bundled-puzzles"))


def backup(say: Words, settings: Settings, target: Path) -> None:
    database = settings.database
    if not files.stored_version(database):
        raise NothingToBackUp(str(database))
    try:
        if not _may_write(target, database):
            raise BackupWouldOverwrite(str(target))
        # A damaged database may be copied, but not over an earlier backup.
        files.copy(database, target, checked=target.exists() and target.stat().st_size > 0)
    except Damaged as error:
        raise DatabaseDamaged((str(error),)) from error
    except (OSError, Unavailable) as error:
        raise BackupFailed(str(target), str(error)) from error
    print(say("backup-done", path=str(target)))


async def load_puzzles(say: Words, settings: Settings, path: Path) -> None:
    try:
        file = path.open("rb")
    except OSError as error:
        raise UnreadableFile(str(path), error.strerror or "") from error
    with file, tqdm(total=path.stat().st_size or None, unit="B", unit_scale=True) as bar:

        def advance() -> None:
            if file.seekable():
                bar.update(file.tell() - bar.n)

        async with open_database(settings.database) as database:
            counts = await import_puzzles(database, file, partial(report_bad_row, say), advance)
    print(say("puzzles-imported", added=counts.added, known=counts.known, bad=counts.bad))


def report_bad_row(say: Words, row: BadRow) -> None:
    tqdm.write(say("puzzles-bad-row", line=row.line, problem=row.problem), file=sys.stderr)


def _may_write(target: Path, database: Path) -> bool:
    """Only a new name, an empty file or an earlier backup."""
    if str(target.resolve()) in (f"{database.resolve()}{ending}" for ending in ("", *COMPANIONS)):
        return False
    if not target.is_file():
        return not target.exists()
    return not target.stat().st_size or files.is_backup(target)
