"""Choosing a game, and leaving it."""

import random
from asyncio import CancelledError
from pathlib import Path

from bot.maintenance import UnreadableFile
from bot.settings import Settings
from bot.terminal.bridge import play_bridge
from bot.terminal.chess import ChessPrompt
from bot.terminal.console import Console
from bot.words import Words
from games.chess.engine.engines import Engines, find_stockfish
from games.chess.pgn import MAX_BYTES
from games.chess.setup import Setup
from games.refusal import Refusal
from games.services import open_services

_GAMES = {"bridge": ("1", "b", "다리", "다리 건너기"), "chess": ("2", "c", "체스")}


class ChessOptionsOnly(Refusal):
    pass


class PgnBringsItsOwn(Refusal):
    pass


async def play(say: Words, settings: Settings, game: str | None, setup: Setup, pgn: Path | None) -> None:
    for_chess = pgn is not None or setup != Setup()
    if game == "bridge" and for_chess:
        raise ChessOptionsOnly
    if pgn and setup != Setup():
        raise PgnBringsItsOwn
    stockfish = find_stockfish(settings.stockfish)
    if setup.level:  # now, since no answer at a prompt could mend it
        Engines(stockfish, random.Random()).require(setup.level, setup.rules or "standard")
    console, data = Console(say), _read(pgn) if pgn else None
    async with open_services(settings.database, stockfish) as services:
        try:
            game = game or ("chess" if for_chess else await console.choose(say("terminal-ask-game"), _GAMES))
            if game == "bridge":
                await play_bridge(console, services.bridges)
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
