"""Looking for a better move than a slip, in a review or as an exercise."""

from typing import NamedTuple

import chess

from bot.cogs.chess.screens.review import arrows
from bot.delivery.look import Look
from bot.delivery.screen import Button, Menu, Press, Row, Screen, lines
from bot.i18n.words import Words
from bot.pictures.arrows import Arrow
from bot.text.chess import numbered, side_name
from bot.text.reasons import why
from bot.text.review import label, remark
from bot.widgets.board import position
from bot.widgets.move_menus import move_menus
from games.chess.motifs.reasons import allowed_by
from games.coach.attempts import Answer, Question


class Frame(NamedTuple):
    """What a review or an exercise puts around the question."""

    title: str
    pick: Press  # for a move. Menus add their number to its detail, after a slash
    piece: Press  # for a piece whose moves the menus could not hold
    buttons: list[Button]
    footer: str = ""


def question_screen(
    look: Look, question: Question, frame: Frame, wrong: Answer | None = None, origin: str | None = None
) -> Screen:
    """With `origin`, the menu has the moves from that square alone."""
    say, board, slip = look.say, question.line.board, question.slip
    tried = wrong.move if wrong else question.played
    drawn = [Arrow(tried.from_square, tried.to_square, "red")]
    if wrong and wrong.after:
        drawn += [Arrow(it.from_square, it.to_square, "blue") for it in wrong.after.moves[:1]]
    shown = position(look, question.line, flip=board.turn == chess.BLACK, arrows=drawn)
    text = lines(
        frame.title,
        shown.text,
        _refutation(say, question, wrong) if wrong else "",
        say("try-ask", move=label(board, slip), side=side_name(board.turn)),
        frame.footer,
    )
    return Screen(text, [*_menus(say, board, frame, origin), frame.buttons], shown.files)


def answer_screen(look: Look, question: Question, frame: Frame, right: Answer | None) -> Screen:
    """After a right move, or with None, for someone who gives up."""
    say, board, slip = look.say, question.line.board, question.slip
    drawn = arrows(question.line.after(question.played), slip)
    verdict = ""
    if right:
        drawn[1] = Arrow(right.move.from_square, right.move.to_square)
        verdict = say(f"try-{right.verdict}", move=numbered(board, board.san(right.move)))
    shown = position(look, question.line, flip=board.turn == chess.BLACK, arrows=drawn)
    text = lines(frame.title, shown.text, verdict, remark(say, label(board, slip), slip), frame.footer)
    return Screen(text, [frame.buttons], shown.files)


def _refutation(say: Words, question: Question, wrong: Answer) -> str:
    """It never tells what the move misses, which would be the answer."""
    board = question.line.board
    move = numbered(board, board.san(wrong.move))
    replies = wrong.after.moves if wrong.after else []
    reason = why(say, move, allowed_by(board, wrong.move, replies, question.before.moves))
    return f"{say(f'try-{wrong.verdict}')} {reason}".rstrip()


def _menus(say: Words, board: chess.Board, frame: Frame, origin: str | None) -> list[Row]:
    return [
        it._replace(press=it.press._replace(detail=f"{frame.pick.detail}/{it.press.detail}"))
        for it in move_menus(say, board, frame.pick, frame.piece, rows=4, origin=origin)
        if isinstance(it, Menu)
    ]
