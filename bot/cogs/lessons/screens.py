"""A lesson and the list of lessons, for the learner's eyes."""

from itertools import groupby

import chess
from discord import ButtonStyle

from bot.cogs.puzzles.screens.puzzle import squeezed
from bot.delivery.look import Look
from bot.delivery.screen import Button, Menu, Press, Row, Screen, lines, menu_option
from bot.i18n.words import LANGUAGES, Words, words
from bot.pictures.arrows import Arrow, advice, mistake, threat
from bot.text.describe import move_in_words
from bot.widgets.board import position, style_button
from bot.widgets.move_menus import move_menus
from games.lessons.course import LESSONS, Lesson
from games.lessons.goals import Wrong
from games.lessons.service import MOST_MOVES, Contents, Desk, Hinted, LessonUpdate, Missed, OutOfMoves


def lesson_screen(look: Look, update: LessonUpdate) -> Screen:
    """A picture unless the learner prefers otherwise: a beginner cannot read a board of letters yet."""
    say, desk = look.say, update.desk
    row, lesson = desk.row, desk.lesson
    look = look.styled(look.own_style or ("picture" if look.can_attach else "letters"))
    board = position(look, desk.line, flip=not desk.task.start.board.turn, arrows=_arrows(update))
    place = say(
        "lesson-place", number=lesson.number, count=len(LESSONS), task=row.task + 1, tasks=len(lesson.tasks)
    )
    text = lines(
        f"### {_title(say, lesson)}\n-# {place}",
        "" if row.solved else say(f"course-{lesson.name}"),
        board.text,
        say("lesson-letters") if board.text and look.style != "symbols" else "",
        "" if row.solved else f"🎯 **{say(f'course-{lesson.name}.task{row.task + 1}')}**",
        _praise(say, desk) if row.solved else _feedback(say, update),
    )
    return Screen(text, _onward(say, desk) if row.solved else _controls(look, desk), board.files)


def contents_screen(say: Words, contents: Contents) -> Screen:
    finished, chapters = contents.finished, []
    menus: list[Menu] = []
    for chapter, group in groupby(LESSONS.values(), lambda it: it.chapter):
        options = [menu_option(lesson_label(say, it, contents), it.name) for it in group]
        name, done = say(f"chapter-{chapter}"), sum(it["value"] in finished for it in options)
        chapters.append(f"{'✅' if done == len(options) else '▫️'} {name} · {done}/{len(options)}")
        menus.append(Menu(name, Press("lesson-pick", detail=chapter), options))
    buttons = [_first_game(say, ButtonStyle.secondary)]
    if len(finished) < len(LESSONS):
        buttons.insert(0, Button(say("button-keep-learning"), Press("lesson-open"), ButtonStyle.primary))
    text = lines(say("lesson-contents", done=len(finished), count=len(LESSONS)), *chapters)
    return Screen(text, [*menus, buttons])


def lesson_label(say: Words, lesson: Lesson, contents: Contents) -> str:
    return f"{lesson.number}. {_title(say, lesson)}{' ✓' if lesson.name in contents.finished else ''}"


def lesson_named(text: str) -> str:
    """The lesson with this number, or this title in any language, however it is spaced; else the text."""
    for lesson in LESSONS.values():
        titles = [_title(words(it), lesson) for it in LANGUAGES]
        names = (lesson.name, *titles, *(f"{lesson.number}{it}" for it in ("", *titles)))
        if squeezed(text) in map(squeezed, names):
            return lesson.name
    return text


def _title(say: Words, lesson: Lesson) -> str:
    return say(f"course-{lesson.name}.title")


def _arrows(update: LessonUpdate) -> list[Arrow]:
    desk = update.desk
    match update.event:
        case Hinted(move):
            return [advice(move)]
        case Missed(move, why) if why.reply:
            return [mistake(move), threat(why.reply)]
    if desk.task.rings and not desk.row.solved:
        return [Arrow(it.to_square, it.to_square) for it in desk.line.board.legal_moves]
    return []


def _feedback(say: Words, update: LessonUpdate) -> str:
    desk, line = update.desk, update.desk.line
    match update.event:
        case Hinted(move):
            return say("lesson-hint", san=line.board.san(move), **_way(line.board, move))
        case Missed(move, why):
            return say("lesson-missed", why=_fault(say, line.after(move).board, why))
        case OutOfMoves():
            return say("lesson-out-of-moves", limit=MOST_MOVES)
    if desk.task.goal == "sweep" and desk.row.moves:
        return say("lesson-left", count=line.board.occupied_co[chess.BLACK].bit_count())
    if not line.last:
        return say("lesson-how") if desk.lesson.number == 1 else ""
    last = move_in_words(say, line.last.before, line.last.move)
    if desk.task.goal == "hunt":
        return say("lesson-hunting", reply=last, moves=desk.task.own_moves(line), limit=MOST_MOVES)
    return say("lesson-go-on", reply=last) if desk.row.moves else say("lesson-last-move", reply=last)


def _fault(say: Words, after: chess.Board, why: Wrong) -> str:
    way = _way(after, why.reply) if why.reply else {}
    parts = [] if why.fault == "taken" else [say(f"lesson-fault-{why.fault}", **way)]
    if why.loses and why.reply:
        lost = chess.piece_name(after.piece_type_at(why.reply.to_square) or chess.PAWN)
        parts.append(say("lesson-loses", lost=lost, **way))
    return " ".join(parts)


def _way(board: chess.Board, move: chess.Move) -> dict[str, str]:
    return {
        "piece": chess.piece_name(board.piece_type_at(move.from_square) or chess.PAWN),
        "origin": chess.square_name(move.from_square),
        "target": chess.square_name(move.to_square),
    }


def _praise(say: Words, desk: Desk) -> str:
    task, line = desk.task, desk.line
    assert line.last
    moves, fewest = task.own_moves(line), len(task.solution.split())
    return lines(
        say(
            "lesson-mated" if line.board.is_checkmate() else "lesson-solved",
            move=move_in_words(say, line.last.before, line.last.move),
        ),
        say("lesson-shorter", moves=moves, fewest=fewest) if task.goal == "sweep" and moves > fewest else "",
        say("lesson-done" if _following(desk.lesson) else "lesson-course-done") if desk.is_done else "",
    )


def _controls(look: Look, desk: Desk) -> list[Row]:
    say, row = look.say, desk.row
    style = style_button(look, Press("lesson-open", detail=desk.lesson.name))
    pick = Press("lesson-move", row.id, row.version)
    hint = Button(say("button-hint"), pick._replace(action="lesson-hint"))
    # No task has more moves than four menus hold, so there is never a piece to pick first.
    menus = move_menus(say, desk.line.board, pick, pick, rows=4)
    return [*menus, [hint, *([_restart(say, desk)] if row.moves else []), _all_lessons(say), style]]


def _onward(say: Words, desk: Desk) -> list[Row]:
    row, style = desk.row, ButtonStyle.primary
    if not desk.is_done:
        onward = Button(say("button-next-task"), Press("lesson-next", row.id, row.version), style)
    elif following := _following(desk.lesson):
        label = say("button-next-lesson", title=_title(say, following))
        onward = Button(label, Press("lesson-open", detail=following.name), style)
    else:
        onward = _first_game(say, ButtonStyle.success)
    return [[onward, _restart(say, desk), _all_lessons(say)]]


def _following(lesson: Lesson) -> Lesson | None:
    return next((it for it in LESSONS.values() if it.number == lesson.number + 1), None)


def _restart(say: Words, desk: Desk) -> Button:
    return Button(say("button-start-over"), Press("lesson-restart", desk.row.id, desk.row.version))


def _all_lessons(say: Words) -> Button:
    return Button(say("button-all-lessons"), Press("lesson-contents"))


def _first_game(say: Words, style: ButtonStyle) -> Button:
    return Button(say("button-first-game"), Press("chess-first"), style)
