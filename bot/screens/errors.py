"""An error: the cause, the unchanged game, and the question again, in one code block."""

from bot.text import bridge as bridge_text
from bot.text.board import board_text
from bot.text.chess import turn, turn_or_result
from bot.text.errors import explain
from bot.ui.screen import Screen, block
from bot.words import Words
from games.bridge.party import HostOnly, NotYourStep, StepTooLate
from games.bridge.rules import Bridge, InvalidLength
from games.chess.game import Game
from games.chess.rules.notation import MoveRefusal
from games.puzzles.service import Attempt
from games.refusal import Refusal, StaleButton

_LONGEST_CAUSE = 1400  # leaves room in a message for any board


def error_screen(say: Words, refusal: Refusal) -> Screen:
    cause = explain(say, refusal)
    if len(cause) > _LONGEST_CAUSE:
        cause = f"{cause[:_LONGEST_CAUSE]}…"
    return Screen(block("\n\n".join(filter(None, (cause, *_context(say, refusal))))))


def _context(say: Words, refusal: Refusal) -> tuple[str, ...]:
    subject = refusal.subject
    again = isinstance(refusal, MoveRefusal | StaleButton)
    if isinstance(subject, Bridge):
        asks = subject.row.state == "live" and not isinstance(refusal, NotYourStep | StepTooLate | HostOnly)
        return bridge_text.visible_map(subject), bridge_text.question(say, subject) if asks else ""
    if isinstance(subject, Game):
        board = board_text(
            subject.line.board, symbols=subject.row.style == "symbols", flip=subject.row.flipped
        )
        asks = again and subject.row.state == "live"
        return board, turn_or_result(say, subject) + (f"\n{say('chess-ask-move')}" if asks else "")
    if isinstance(subject, Attempt):
        board = board_text(
            subject.line.board, symbols=subject.solver.style == "symbols", flip=not subject.side
        )
        return board, f"{turn(say, subject.line)}\n{say('puzzle-ask-move')}" if subject.row.live else ""
    return (say("bridge-ask-length-command"),) if isinstance(refusal, InvalidLength) else ()
