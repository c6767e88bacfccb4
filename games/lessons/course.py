"""The lessons, read from `course.toml`."""

import tomllib
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Literal, NamedTuple

import chess

from games.chess.motifs.measures import with_turn
from games.chess.rules.line import Line

Goal = Literal["script", "sweep", "check", "mate", "stalemate", "safe", "hunt"]


@dataclass(frozen=True)
class Task:
    goal: Goal = "script"
    fen: str = chess.STARTING_FEN
    before: str = ""  # moves that lead from `fen` to the task
    solution: str = ""  # "/" parts moves that are equally right
    theme: str | None = None  # the motif that the solution shows
    rings: bool = False  # around the squares that can be reached

    @property
    def start(self) -> Line:
        line = Line.replay("standard", self.fen)
        for san in self.before.split():
            line = line.after(line.board.parse_san(san))
        return line

    def after(self, line: Line, move: chess.Move) -> Line:
        """In a sweep, the other side never has a turn."""
        moved = line.after(move)
        if self.goal != "sweep":
            return moved
        return replace(moved, board=with_turn(moved.board, line.board.turn), ending=None)

    def played(self, line: Line) -> tuple[str, ...]:
        """Both sides' moves since the task's start."""
        return line.moves[len(self.before.split()) :]

    def own_moves(self, line: Line) -> int:
        plies = len(self.played(line))
        return plies if self.goal == "sweep" else (plies + 1) // 2

    def expected(self, line: Line) -> list[chess.Move]:
        """The solution's next moves, for a line that has followed it."""
        step = self.solution.split()[len(self.played(line))]
        return [line.board.parse_san(san) for san in step.split("/")]


class Lesson(NamedTuple):
    name: str
    number: int
    chapter: str
    tasks: tuple[Task, ...]


def _read() -> dict[str, Lesson]:
    chapters = tomllib.loads((files("games.lessons") / "course.toml").read_text(encoding="utf-8"))
    listed = [(chapter, name, its[name]) for chapter, its in chapters.items() for name in its]
    return {
        name: Lesson(name, number, chapter, tuple(Task(**it) for it in tasks))
        for number, (chapter, name, tasks) in enumerate(listed, 1)
    }


LESSONS = _read()
