"""Taking the course. Each person has a place in every lesson that they have opened."""

from typing import NamedTuple

import chess

from games.chess.notation.moves import read_move
from games.chess.rules.line import Line
from games.core.caller import Caller, Ref, require_current
from games.core.core import Core
from games.core.refusal import Refusal, StaleButton
from games.lessons import goals
from games.lessons.course import LESSONS, Lesson, Task
from storage import lessons
from storage.db.connection import Tx
from storage.lessons import PROGRESS, Progress

MOST_MOVES = 50  # in one task, as the fifty-move rule allows for a mate


class UnknownLesson(Refusal):
    count: int


class Desk(NamedTuple):
    """One person's open lesson."""

    row: Progress
    lesson: Lesson
    line: Line

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.row.task]

    @property
    def is_done(self) -> bool:
        return bool(self.row.solved) and self.row.task == len(self.lesson.tasks) - 1


class Contents(NamedTuple):
    finished: frozenset[str]


class Missed(NamedTuple):
    """The move was not played."""

    move: chess.Move
    why: goals.Wrong


class Hinted(NamedTuple):
    move: chess.Move


class OutOfMoves(NamedTuple):
    """The task has begun again."""


class LessonUpdate(NamedTuple):
    desk: Desk
    event: goals.Right | Missed | Hinted | OutOfMoves | None = None


class Lessons:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def contents(self, caller: Caller) -> Contents:
        return _contents(await self._core.database.read(lambda tx: lessons.of(tx, caller.user_id)))

    async def open(self, caller: Caller, name: str | None = None) -> LessonUpdate | Contents:
        """Without a name, where the person left off; the contents once nothing is left."""
        if name is not None and name not in LESSONS:
            raise UnknownLesson(len(LESSONS))

        def job(tx: Tx) -> LessonUpdate | Contents:
            rows, now = lessons.of(tx, caller.user_id), self._core.time.wall()
            if not (wanted := name or _left_off(rows)):
                return _contents(rows)
            row = next((it for it in rows if it.lesson == wanted), None)
            desk = _desk(row or PROGRESS.add(tx, Progress(0, caller.user_id, wanted, now)))
            row = _at_task(desk.row, 0) if desk.is_done else desk.row
            PROGRESS.put(tx, row := row._replace(opened_at=now))
            return LessonUpdate(_desk(row))

        return await self._core.database.write(job)

    async def move(self, caller: Caller, ref: Ref, text: str) -> LessonUpdate:
        desk = await self._unsolved(caller, ref)
        row, task, move = desk.row, desk.task, read_move(desk.line.board, text)
        verdict = await self._core.workers.run(goals.judge, task, desk.line, move, person=caller.user_id)
        if isinstance(verdict, goals.Wrong):
            return LessonUpdate(desk, Missed(move, verdict))
        if not verdict.solved and task.own_moves(desk.line) + 1 >= MOST_MOVES:
            return LessonUpdate(await self._save(caller, desk, _at_task(row, row.task)), OutOfMoves())
        moves = [*task.played(desk.line), *(it.uci() for it in (move, verdict.reply) if it)]
        row = row._replace(moves=" ".join(moves), solved=verdict.solved, version=row.version + 1)
        if desk._replace(row=row).is_done:
            row = row._replace(finished_at=row.finished_at or self._core.time.wall())
        return LessonUpdate(await self._save(caller, desk, row), verdict)

    async def hint(self, caller: Caller, ref: Ref) -> LessonUpdate:
        desk = await self._unsolved(caller, ref)
        move = await self._core.workers.run(goals.hint, desk.task, desk.line, person=caller.user_id)
        return LessonUpdate(desk, Hinted(move))

    async def restart(self, caller: Caller, ref: Ref) -> LessonUpdate:
        desk = await self._core.database.read(lambda tx: _own(tx, caller, ref))
        return LessonUpdate(await self._save(caller, desk, _at_task(desk.row, desk.row.task)))

    async def next_task(self, caller: Caller, ref: Ref) -> LessonUpdate:
        desk = await self._core.database.read(lambda tx: _own(tx, caller, ref))
        if not desk.row.solved or desk.is_done:
            raise StaleButton
        return LessonUpdate(await self._save(caller, desk, _at_task(desk.row, desk.row.task + 1)))

    async def _unsolved(self, caller: Caller, ref: Ref) -> Desk:
        desk = await self._core.database.read(lambda tx: _own(tx, caller, ref))
        if desk.row.solved:
            raise StaleButton
        return desk

    async def _save(self, caller: Caller, seen: Desk, row: Progress) -> Desk:
        def job(tx: Tx) -> None:
            _own(tx, caller, Ref(seen.row.id, seen.row.version))
            PROGRESS.put(tx, row._replace(opened_at=self._core.time.wall()))

        await self._core.database.write(job)
        return _desk(row)


def _own(tx: Tx, caller: Caller, ref: Ref) -> Desk:
    row = PROGRESS.get(tx, ref.id)
    if not row or row.user_id != caller.user_id or row.lesson not in LESSONS:
        raise StaleButton
    desk = _desk(row)
    require_current(ref, desk.row.version)
    return desk


def _desk(row: Progress) -> Desk:
    """A lesson begins again if the stored place does not fit it, as after the course was edited."""
    lesson = LESSONS[row.lesson]
    if row.task < len(lesson.tasks) and (line := _replayed(lesson.tasks[row.task], row.moves)):
        return Desk(row, lesson, line)
    return Desk(_at_task(row, 0), lesson, lesson.tasks[0].start)


def _replayed(task: Task, moves: str) -> Line | None:
    line = task.start
    for move in map(chess.Move.from_uci, moves.split()):
        if not line.board.is_legal(move):
            return None
        line = task.after(line, move)
    return line


def _at_task(row: Progress, task: int) -> Progress:
    return row._replace(task=task, moves="", solved=False, version=row.version + 1)


def _contents(rows: list[Progress]) -> Contents:
    return Contents(frozenset(it.lesson for it in rows if it.finished_at and it.lesson in LESSONS))


def _left_off(rows: list[Progress]) -> str | None:
    """The first unfinished lesson from the one last opened, round to the beginning."""
    names, finished = list(LESSONS), _contents(rows).finished
    start = next((names.index(it.lesson) for it in rows if it.lesson in LESSONS), 0)
    return next((it for it in names[start:] + names[:start] if it not in finished), None)
