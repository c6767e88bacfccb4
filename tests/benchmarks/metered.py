"""A Stockfish that counts what its searches cost, and can keep them on disk between runs."""

import json
import sqlite3
import time
from collections import Counter
from pathlib import Path

import chess.engine

from games.chess.engine import stockfish
from games.chess.engine.evaluation import Evaluation

_search = stockfish._analyse


class Meter:
    """While it is open, every search of this process goes through it. A search always gives the same."""

    def __init__(self, cache=None):
        self.spent = Counter()
        self.own_seconds = 0  # of this process, in here: part of a search's cost, or the cache's
        self._kept = sqlite3.connect(cache or ":memory:", isolation_level=None, timeout=60)
        self._kept.execute("PRAGMA synchronous=OFF")
        self._kept.execute("CREATE TABLE IF NOT EXISTS searches (key TEXT PRIMARY KEY, result TEXT)")

    def __enter__(self):
        stockfish._analyse = self._analyse
        return self

    def __exit__(self, *_):
        stockfish._analyse = _search
        self._kept.close()

    async def _analyse(self, engine, board, nodes, multipv):
        began = time.process_time()
        if not engine.initialized:  # starting up is no part of a review
            await _search(engine, chess.Board(), 1, 1)
        key = f"{board.root().fen()} {' '.join(map(str, board.move_stack))} {nodes} {multipv}"
        if row := self._kept.execute("SELECT result FROM searches WHERE key = ?", (key,)).fetchone():
            found, cost = json.loads(row[0])
        else:
            found, cost = await _measured(engine, board, nodes, multipv)
            self._kept.execute("REPLACE INTO searches VALUES (?, ?)", (key, json.dumps([found, cost])))
        self.spent.update(cost)
        self.own_seconds += time.process_time() - began
        return [Evaluation(*it) for it in found]


async def _measured(engine, board, nodes, multipv):
    searched = [0]

    def listen(line):
        if " nodes " in line:
            searched.append(int(line.split(" nodes ")[1].split()[0]))

    engine.line_received = listen
    began = _cpu(engine) + time.process_time()
    found = await _search(engine, board, nodes, multipv)
    return found, {"nodes": max(searched), "seconds": _cpu(engine) + time.process_time() - began}


def _cpu(engine):
    """Seconds that its threads have run, as Linux counts them."""
    threads = Path(f"/proc/{engine.transport.get_pid()}/task").glob("*/schedstat")
    return sum(int(it.read_text().split()[0]) for it in threads) / 1e9
