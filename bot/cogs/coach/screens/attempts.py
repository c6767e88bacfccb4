"""Looking for a better move than a slip, in a review or as an exercise."""

from typing import NamedTuple

import chess

from bot.delivery.look import Look
from bot.delivery.screen import Button, Menu, Press, Row, Screen, lines
from bot.i18n.words import Words
from bot.pictures.arrows import advice, mistake, threat
from bot.pictures.review import arrows
from bot.text.chess import numbered
from bot.text.review import label, refutation, remark, task
from bot.widgets.board import position
from bot.widgets.move_menus import move_menus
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
    say, board = look.say, question.asked.board
    drawn = [] if question.turned else [mistake(question.played)]
    if wrong:
        drawn = [mistake(wrong.move), *map(threat, wrong.after.moves[:1] if wrong.after else [])]
    shown = position(look, question.asked, flip=board.turn == chess.BLACK, arrows=drawn)
    text = lines(
        frame.title,
        shown.text,
        refutation(say, question, wrong) if wrong else "",
        task(say, question),
        frame.footer,
    )
    return Screen(text, [*_menus(say, board, frame, origin), frame.buttons], shown.files)


def answer_screen(look: Look, question: Question, frame: Frame, right: Answer | None) -> Screen:
    """After a right move, or with None, for someone who gives up."""
    say, board, slip = look.say, question.asked.board, question.slip
    found = advice(right.move if right else question.best.moves[0])
    played, _, *reply = arrows(question.line.after(question.played), slip)
    drawn = [found] if question.turned else [played, found, *reply]
    shown = position(look, question.asked, flip=board.turn == chess.BLACK, arrows=drawn)
    text = lines(
        frame.title,
        shown.text,
        say(f"try-{right.verdict}", move=numbered(board, board.san(right.move))) if right else "",
        remark(say, label(question.line.board, slip), slip),
        frame.footer,
    )
    return Screen(text, [frame.buttons], shown.files)


def _menus(say: Words, board: chess.Board, frame: Frame, origin: str | None) -> list[Row]:
    return [
        it._replace(press=it.press._replace(detail=f"{frame.pick.detail}/{it.press.detail}"))
        for it in move_menus(say, board, frame.pick, frame.piece, rows=4, origin=origin)
        if isinstance(it, Menu)
    ]
