"""A puzzle is private, so only its errors need anything here."""

from bot.screens.moves import promotion_screen
from bot.text.board import board_text
from bot.text.chess import turn
from bot.ui.screen import Screen
from bot.ui.shows import Backdrop
from bot.words import Words
from games.chess.rules.notation import PromotionNeeded
from games.puzzles.service import Attempt
from games.refusal import Refusal


class _PuzzleBehind(Backdrop[Attempt]):
    behind = (Attempt,)

    def lines(self, say: Words, subject: Attempt, refusal: Refusal) -> tuple[str, ...]:
        board = board_text(
            subject.line.board, symbols=subject.solver.style == "symbols", flip=not subject.side
        )
        return board, f"{turn(say, subject.line)}\n{say('puzzle-ask-move')}" if subject.row.live else ""

    def question(self, say: Words, subject: Attempt, refusal: Refusal) -> Screen | None:
        return promotion_screen(say, subject, refusal) if isinstance(refusal, PromotionNeeded) else None
