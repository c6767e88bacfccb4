"""A puzzle is private, so only its errors need anything here."""

from bot.delivery.announcements import ErrorContext
from bot.delivery.screen import Screen
from bot.i18n.words import Words
from bot.text.board import board_text
from bot.text.chess import turn
from bot.widgets.move_pickers import promotion_screen
from games.chess.notation.refusals import PromotionNeeded
from games.core.refusal import Refusal
from games.puzzles.service import Attempt


class PuzzleContext(ErrorContext[Attempt]):
    concerns = (Attempt,)

    def lines(self, say: Words, subject: Attempt, refusal: Refusal) -> tuple[str, ...]:
        board = board_text(
            subject.line.board, symbols=subject.solver.style == "symbols", flip=not subject.side
        )
        return board, f"{turn(say, subject.line)}\n{say('puzzle-ask-move')}" if subject.row.live else ""

    def question(self, say: Words, subject: Attempt, refusal: Refusal) -> Screen | None:
        return promotion_screen(say, subject, refusal) if isinstance(refusal, PromotionNeeded) else None
