"""Choosing a game, and leaving it."""

import random
from asyncio import CancelledError
from pathlib import Path

from bot.i18n.words import Words
from bot.terminal.bridge import play_bridge
from bot.terminal.chess import ChessPrompt
from bot.terminal.console import Console
from games.bridge.clues.making import Grade
from games.chess.engine.engines import Engines
from games.chess.engine.stockfish import find_stockfish
from games.chess.pgn.reading import MAX_BYTES
from games.chess.setup import Setup
from games.core.refusal import Refusal, UnreadableFile
from games.services import open_services

_GAMES = {
    "bridge": ("1", "b", "다리", "다리 건너기"),
    "chess": ("2", "c", "체스"),
    "clues": ("3", "단서", "단서 다리"),
    "duel": ("4", "대결", "다리 대결"),
}


class ChessOptionsOnly(Refusal):
    pass


class GradeNeedsItsGame(Refusal):
    pass


class PgnBringsItsOwn(Refusal):
    pass


async def play(
    say: Words,
    database: Path,
    engine: str | None,
    game: str | None,
    setup: Setup,
    pgn: Path | None,
    grade: Grade | None = None,
) -> None:
    for_chess = pgn is not None or setup != Setup()
    if game not in (None, "chess") and for_chess:
        raise ChessOptionsOnly
    if grade and game not in ("clues", "duel"):
        raise GradeNeedsItsGame
    if pgn and setup != Setup():
        raise PgnBringsItsOwn
    stockfish = find_stockfish(engine)
    if setup.level:  # now, since no answer at a prompt could mend it
        Engines(stockfish, random.Random()).require(setup.level, setup.rules or "standard")
    console, data = Console(say), _read(pgn) if pgn else None
    async with open_services(database, stockfish) as services:
        try:
            game = game or ("chess" if for_chess else await console.choose(say("terminal-ask-game"), _GAMES))
            if game != "chess":
                await play_bridge(console, services.bridges, game, grade)
            else:
                await ChessPrompt(console, services, setup).run(data)
        except (EOFError, KeyboardInterrupt, CancelledError):  # Ctrl-C while the computer thinks cancels
            console.show(f"\n{say('terminal-left')}")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)  # enough for the reader to refuse a larger one
    except OSError as error:
        raise UnreadableFile(str(path), error.strerror or "") from error
