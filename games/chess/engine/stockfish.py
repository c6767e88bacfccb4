"""A bounded pool of Stockfish processes that replaces one when it hangs or dies."""

import asyncio
import logging
import os
import re
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import chess
import chess.engine

from games.chess.engine.breaker import Breaker, StockfishFailed
from games.chess.engine.evaluation import MATE, Evaluation
from games.core.refusal import Refusal
from games.core.work_queue import Priority, WorkQueue
from games.core.workers import BACKGROUND, lower_priority

_log = logging.getLogger(__name__)

_DEBIAN_GAMES = "/usr/games"  # not on root's PATH, nor a service's
_HASH_MEGABYTES = 8
_LINE_PLIES = 10
_DEPTH = 30  # a simple position would spend its nodes on hundreds of depths, each reported to the bot
# Version 15.1 redefined the pawn, from 208 internal units to 361. Lichess's curve was fitted before that.
_RENORMALISED, _OLD_PAWNS_IN_A_NEW = (15, 1), 1.75


class PositionNotAnalysable(Refusal):
    pass


def find_stockfish(configured: str | None) -> str | None:
    """The program at `configured` (STOCKFISH_PATH), else on the PATH, else where Debian puts it."""
    if configured:
        # As text: a Path would drop the ./ that tells a file here from a name on the PATH.
        program = os.path.expanduser(configured)  # noqa: PTH111
        if found := shutil.which(program) or shutil.which(f"{program}.exe"):
            return str(Path(found).absolute())
        _log.warning("STOCKFISH_PATH is not a program that can be run: %s", configured)
    if sys.platform == "win32":
        return _find_exe()
    return shutil.which("stockfish") or shutil.which("stockfish", path=_DEBIAN_GAMES)


def _find_exe() -> str | None:
    """The download for Windows unpacks to a name such as `stockfish/stockfish-windows-x86-64-avx2.exe`."""
    folders = (Path(), Path("stockfish"), *map(Path, os.get_exec_path()))
    for pattern in ("stockfish.exe", "stockfish*.exe"):
        for folder in folders:
            with suppress(OSError):  # a folder on the PATH may be closed to this user
                if found := sorted(it for it in folder.glob(pattern) if it.is_file()):
                    return str(found[0].absolute())
    return None


def is_safe(board: chess.Board) -> bool:
    """Stockfish trusts its input, and may crash on a position that no game can reach."""
    return type(board) is chess.Board and board.is_valid()


class Stockfish:
    def __init__(self, path: str, size: int, queue: int, timeout: float, clock: Callable[[], float]) -> None:
        self._path = path
        self._work_queue = WorkQueue(size, queue)
        self._timeout = timeout
        self._breaker = Breaker(clock)
        self._idle: list[chess.engine.UciProtocol] = []
        self._alive: set[chess.engine.UciProtocol] = set()
        self._closed = False
        self.scale = _OLD_PAWNS_IN_A_NEW  # from its centipawns to those of Lichess's winning chances

    def waiting(self, priority: Priority) -> int:
        return self._work_queue.waiting(priority)

    def require_ready(self) -> None:
        self._breaker.require_ready()

    async def search(
        self, board: chess.Board, nodes: int, multipv: int, *, person: int | None, priority: Priority
    ) -> list[Evaluation]:
        """Up to `multipv` moves of a position that has some, best first; the same every time."""
        recent = board.copy(stack=board.halfmove_clock)  # older moves cannot be part of a repetition
        if not is_safe(recent) or not is_safe(recent.root()):
            raise PositionNotAnalysable
        self.require_ready()
        async with self._work_queue.take(person=person, priority=priority):
            for _ in range(2):
                try:
                    with self._breaker.attempt():
                        return await self._search_once(recent, nodes, multipv)
                except (chess.engine.EngineError, OSError) as error:
                    if self._closed:
                        break
                    _log.warning("Stockfish at %s failed: %r", self._path, error)
        raise StockfishFailed

    async def name(self) -> str | None:
        """What the engine calls itself, once it has shown that it can search."""
        try:
            await self.search(chess.Board(), nodes=1, multipv=1, person=None, priority=Priority.MOVE)
        except StockfishFailed:
            return None
        return next((engine.id.get("name", self._path) for engine in self._alive if engine.initialized), None)

    async def close(self) -> None:
        self._closed = True
        await asyncio.gather(*(self._end(engine) for engine in self._alive))

    async def _search_once(self, board: chess.Board, nodes: int, multipv: int) -> list[Evaluation]:
        engine = self._idle.pop() if self._idle else await self._spawn()
        # A task of its own, because python-chess waits for ever on an engine that dies at the wrong moment.
        search = asyncio.create_task(_analyse(engine, board, nodes, multipv))
        try:
            if not self._closed:
                ends: list[asyncio.Future[Any]] = [search, engine.returncode]
                await asyncio.wait(ends, timeout=self._timeout, return_when=asyncio.FIRST_COMPLETED)
            if not search.done():
                raise chess.engine.EngineError("It died" if engine.returncode.done() else "It hung")
            evaluations = search.result()
        except BaseException:  # cancelled too: its answer must not reach the next caller
            try:
                await self._end(engine)
            finally:
                search.cancel()
                await asyncio.gather(search, return_exceptions=True)
            raise
        self._idle.append(engine)
        self.scale = _scale_of(engine.id.get("name", ""))
        return evaluations

    async def _spawn(self) -> chess.engine.UciProtocol:
        transport, engine = await chess.engine.UciProtocol.popen(self._path, **BACKGROUND)
        lower_priority(transport.get_pid())
        self._alive.add(engine)
        return engine

    async def _end(self, engine: chess.engine.UciProtocol) -> None:
        self._alive.discard(engine)
        assert engine.transport
        engine.transport.close()  # kills it
        await asyncio.shield(engine.returncode)


def _scale_of(name: str) -> float:
    """A development build has no version, and is taken to be recent."""
    version = re.match(r"Stockfish (\d\d?)(?:\.(\d))?\b", name)
    is_old = version and (int(version[1]), int(version[2] or 0)) < _RENORMALISED
    return 1 if is_old else _OLD_PAWNS_IN_A_NEW


async def _analyse(
    engine: chess.engine.UciProtocol, board: chess.Board, nodes: int, multipv: int
) -> list[Evaluation]:
    if not engine.initialized:
        await engine.initialize()
        await engine.configure({"Hash": _HASH_MEGABYTES})
    analysis = await engine.analysis(
        board,
        chess.engine.Limit(nodes=nodes, depth=_DEPTH),
        multipv=multipv,
        game=object(),  # a new game forgets earlier searches, which would change the result
        info=chess.engine.INFO_SCORE | chess.engine.INFO_PV,
    )
    reports: list[list[chess.engine.InfoDict]] = []
    async for info in analysis:
        if "score" in info and info.get("pv"):
            if info.get("multipv", 1) == 1 or not reports:
                reports.append([])
            reports[-1].append(info)
    if not reports:
        raise chess.engine.EngineError("No move was evaluated")
    # The node limit cuts the last depth short, which can leave a mere bound and a stump of a line.
    exact = [report for report in reports if not any("lowerbound" in i or "upperbound" in i for i in report)]
    evaluations = map(_evaluation, (exact or reports)[-1])
    return sorted(evaluations, key=lambda evaluation: -evaluation.score_for(board.turn))


def _evaluation(info: chess.engine.InfoDict) -> Evaluation:
    """A mate keeps its whole line, which is its proof."""
    score = info["score"].white()
    moves = info["pv"] if score.is_mate() else info["pv"][:_LINE_PLIES]
    return Evaluation(score.score(mate_score=MATE), " ".join(map(str, moves)))
