"""The `gambridge` command."""

import argparse
import asyncio
import io
import locale
import os
import sys
from importlib.metadata import version
from pathlib import Path

from bot.cli.settings import Settings, load_settings
from bot.i18n.invocation import program
from bot.i18n.words import LANGUAGES, Words, language_of, words
from bot.text.errors import PREFIX, explain
from games.bridge.clues.making import GRADES
from games.chess.rules.variants import RULES
from games.chess.setup import LEVELS, Setup
from games.core.refusal import Refusal
from storage.db.errors import (
    MigrationFailed,
    NewerDatabase,
    NotOurDatabase,
    OldSqlite,
    StorageError,
    Unavailable,
)

_EXIT_FAILED = 1
_EXIT_NEEDS_HOST = 78  # EX_CONFIG: the systemd unit does not restart on it
_EXIT_INTERRUPTED = 130
_STORAGE_MESSAGES = {
    Unavailable: "database-unwritable",
    NotOurDatabase: "database-foreign",
    NewerDatabase: "database-newer",
    MigrationFailed: "database-migration-failed",
    OldSqlite: "database-old-sqlite",
}


class WebIsForChess(Refusal):
    pass


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    say = words(_system_language())
    arguments = _parser(say).parse_args(argv)
    say = words(getattr(arguments, "lang", None) or say.language)
    runs_bot = arguments.command in (None, "run")
    failed = _EXIT_NEEDS_HOST if runs_bot else _EXIT_FAILED
    try:
        settings = load_settings()
        if runs_bot:
            _host(say, settings)
        else:
            asyncio.run(_run(say, settings, arguments))
    except Refusal as refusal:
        print(explain(say, refusal), file=sys.stderr)
        return _EXIT_FAILED if getattr(refusal, "passing", False) else failed
    except StorageError as error:
        facts = {"path": str(settings.database), "reason": str(error)}
        print(PREFIX, say(_STORAGE_MESSAGES[type(error)], **facts), file=sys.stderr)
        return _EXIT_FAILED if isinstance(error, Unavailable) else failed
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    except BrokenPipeError:  # the reader has gone, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _host(say: Words, settings: Settings) -> None:
    # Imported here, so that a terminal game does not wait for discord.py to load.
    from bot.cli import first_run
    from bot.cli.run import run

    watched = first_run.at_terminal()
    if watched and not settings.token:
        settings = first_run.ask_for_token(say, settings)
    work = run(settings, say if watched else None)
    # uvloop saves about 2% of a move's CPU, but made the browser board slower under load.
    if sys.platform == "win32" or settings.web:
        asyncio.run(work)
    else:
        import uvloop

        uvloop.run(work)


async def _run(say: Words, settings: Settings, arguments: argparse.Namespace) -> None:
    if arguments.command == "play" and arguments.web:
        from bot.cli.local_board import play_in_browser

        if arguments.game not in (None, "chess") or arguments.pgn or arguments.grade:
            raise WebIsForChess
        await play_in_browser(say, settings, _setup(arguments))
    elif arguments.command == "play":
        from bot.terminal.play import play

        setup = _setup(arguments)
        await play(
            say, settings.database, settings.stockfish, arguments.game, setup, arguments.pgn, arguments.grade
        )
    elif arguments.command == "puzzles" and arguments.action == "fetch":
        from bot.cli.fetch_puzzles import fetch_puzzles

        await fetch_puzzles(say, settings, arguments.url, arguments.limit)
    elif arguments.command in ("restore", "adopt"):
        from bot.cli import restore

        if arguments.command == "adopt":
            restore.adopt(say, settings, arguments.application)
        elif arguments.file:
            restore.restore(say, settings, arguments.file)
        else:
            restore.list_backups(say, settings)
    else:
        from bot.cli import maintenance

        if arguments.command == "check":
            await maintenance.check(say, settings)
        elif arguments.command == "backup":
            maintenance.backup(say, settings, arguments.file)
        else:
            await maintenance.load_puzzles(say, settings, arguments.file)


def _setup(arguments: argparse.Namespace) -> Setup:
    return Setup(rules=arguments.rules, level=arguments.level, color=arguments.color)


def _parser(say: Words) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=program(), description=say("cli-about"))
    parser.add_argument("--version", action="version", version=f"gambridge {version('gambridge')}")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help=say("cli-run"))
    play = commands.add_parser("play", help=say("cli-play"))
    play.add_argument("game", nargs="?", choices=("bridge", "chess", "clues", "duel"))
    play.add_argument("--web", action="store_true", help=say("cli-web"))
    play.add_argument("--grade", choices=GRADES, help=say("cli-grade"))
    play.add_argument("--lang", choices=LANGUAGES, help=say("cli-lang"))
    play.add_argument("--rules", choices=RULES, metavar="R", help=", ".join(RULES))
    play.add_argument("--level", type=int, choices=LEVELS, metavar="N", help=say("cli-level"))
    play.add_argument("--color", choices=("white", "black", "random"), help=say("cli-color"))
    play.add_argument("--pgn", type=Path, metavar="FILE", help=say("cli-pgn"))
    commands.add_parser("check", help=say("cli-check"))
    commands.add_parser("backup", help=say("cli-backup")).add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help=say("cli-restore"))
    restore.add_argument("file", nargs="?", type=Path, metavar="FILE")
    commands.add_parser("adopt", help=say("cli-adopt")).add_argument("application", metavar="APPLICATION_ID")
    puzzles = commands.add_parser("puzzles", help=say("cli-puzzles")).add_subparsers(
        dest="action", required=True
    )
    puzzles.add_parser("import", help=say("cli-import")).add_argument("file", type=Path, metavar="FILE")
    fetch = puzzles.add_parser("fetch", help=say("cli-fetch"))
    fetch.add_argument("--limit", type=int, metavar="N", help=say("cli-fetch-limit"))
    fetch.add_argument("--url", help=say("cli-fetch-url"))
    return parser


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    # Windows has no such variables, and spells its locales out: "Korean_Korea".
    return language_of(named or (locale.getlocale()[0] or "")[:2])
