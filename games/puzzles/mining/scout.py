"""Stockfish for thousands of glances. Nothing that it says here counts as proof."""

import subprocess

import chess

from games.chess.engine.evaluation import MATE, Evaluation

_LINE_PLIES = 10


class Scout:
    """Reads only a search's last report: `Engines` parses them all, which costs more than a glance."""

    def __init__(self, stockfish: str) -> None:
        self._process = subprocess.Popen(
            [stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    async def analyse(
        self, board: chess.Board, *, nodes: int, multipv: int = 1, person: int | None
    ) -> list[Evaluation]:
        """As `Engines.analyse`, for a position that has a move."""
        return self._search(board, f"depth 20 nodes {nodes}", min(multipv, board.legal_moves.count()))

    def at_first_sight(self, board: chess.Board) -> list[Evaluation]:
        """Every move, as it looks to someone who sees a loose piece but no combination."""
        return self._search(board, "depth 1", board.legal_moves.count())

    def first_choice(self, board: chess.Board) -> chess.Move:
        """What looks best at first sight, with earlier searches forgotten."""
        reports = self._ask(
            f"ucinewgame\nsetoption name MultiPV value 1\nposition fen {board.fen()}\ngo depth 1"
        )
        return _evaluation(reports[-1], board.turn).moves[0]

    def compare(self, board: chess.Board, moves: list[str], nodes_each: int) -> list[Evaluation]:
        limits = f"depth 20 nodes {nodes_each * len(moves)} searchmoves {' '.join(moves)}"
        return self._search(board, limits, len(moves))

    def _search(self, board: chess.Board, limits: str, lines: int) -> list[Evaluation]:
        search = f"setoption name MultiPV value {lines}\nposition fen {board.fen()}\ngo {limits}"
        reports = [line for line in self._ask(search) if " pv " in line]
        found = [_evaluation(report, board.turn) for report in reports[-lines:]]
        return sorted(found, key=lambda it: -it.score_for(board.turn))

    def close(self) -> None:
        self._process.communicate("quit\n")

    def _ask(self, commands: str) -> list[str]:
        assert self._process.stdin
        assert self._process.stdout
        print(commands, file=self._process.stdin, flush=True)
        lines: list[str] = []
        for line in self._process.stdout:
            if line.startswith("bestmove"):
                return lines
            lines.append(line)
        raise EOFError("Stockfish ended")


def _evaluation(report: str, mover: chess.Color) -> Evaluation:
    head, line = report.split(" pv ")
    unit, number = head.split(" score ")[1].split()[:2]
    score = int(number)
    if unit == "mate":
        score = (MATE if score > 0 else -MATE) - score
    return Evaluation(score if mover == chess.WHITE else -score, " ".join(line.split()[:_LINE_PLIES]))
