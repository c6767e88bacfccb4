"""Positions as a page gets them. It knows no rules, so it is sent the legal moves."""

import asyncio
from collections.abc import Iterable

import chess
import orjson
from chess.variant import CrazyhouseBoard, ThreeCheckBoard

from bot.i18n.words import Words
from bot.pictures.arrows import Arrow
from bot.text.board import checks_against, pocket_of
from bot.text.describe import move_in_words
from bot.web.connection import Message
from games.chess.rules.line import Line

_PLIES_AT_A_TIME = 8


class Steps:
    """Each position of a line, encoded once and kept as the line grows or is taken back."""

    def __init__(self, say: Words) -> None:
        self._say = say
        self._moves: tuple[str, ...] = ()
        self.encoded: list[orjson.Fragment] = []

    async def update(self, line: Line) -> int:
        """Returns how many steps are as they were."""
        pairs = enumerate(zip(self._moves, line.moves, strict=False))
        same = next((ply for ply, (old, new) in pairs if old != new), min(len(self._moves), len(line.moves)))
        kept = min(same + 1, len(self.encoded))
        del self.encoded[kept:]
        if kept == len(line.moves) > 0:  # one more move, which needs no replay
            self._add(line)
        elif kept <= len(line.moves):
            self._add(reached := line.upto(kept))
            for ply, move in enumerate(line.moves[kept:], 1):
                self._add(reached := reached.after(chess.Move.from_uci(move)))
                if ply % _PLIES_AT_A_TIME == 0:  # a long game must not hold up the others
                    await asyncio.sleep(0)
        self._moves = line.moves
        return kept

    def _add(self, line: Line) -> None:
        # As text, since orjson's bytes keep a kilobyte each.
        self.encoded.append(orjson.Fragment(orjson.dumps(step(self._say, line)).decode()))


async def steps_of(say: Words, line: Line) -> list[orjson.Fragment]:
    steps = Steps(say)
    await steps.update(line)
    return steps.encoded


def step(say: Words, line: Line) -> Message:
    """The line's last position, and the move that led to it."""
    board, last = line.board, line.last
    king = board.king(board.turn) if board.is_check() else None
    shown: Message = {
        "fen": placement(board),
        "turn": chess.COLOR_NAMES[board.turn],
        "check": None if king is None else chess.square_name(king),
        "uci": line.moves[-1] if last else None,
        "san": last.san if last else None,
        "number": (last.before if last else board).fullmove_number,
        "said": move_in_words(say, last.before, last.move) if last else "",
        "capture": bool(last and "x" in last.san),
    }
    if isinstance(board, CrazyhouseBoard):
        shown["pockets"] = {
            chess.COLOR_NAMES[side]: {chess.piece_name(it.piece_type): n for it, n in pocket_of(board, side)}
            for side in chess.COLORS
        }
    elif isinstance(board, ThreeCheckBoard):
        shown["checks"] = {chess.COLOR_NAMES[side]: checks_against(board, not side) for side in chess.COLORS}
    return shown


def placement(board: chess.Board) -> str:
    return board.board_fen(promoted=False)


def legal_moves(board: chess.Board) -> list[str]:
    """Castling is there twice where it can be, since people also drag the king onto the rook."""
    moves = [board.uci(move) for move in board.legal_moves]
    if board.castling_rights and not board.chess960:
        moves += [board.uci(move, chess960=True) for move in board.generate_castling_moves()]
    return moves


def arrows_of(arrows: Iterable[Arrow]) -> list[Message]:
    return [
        {
            "from": chess.square_name(tail),
            "to": None if head == tail else chess.square_name(head),
            "color": color,
        }
        for tail, head, color in arrows
    ]


def color_name(side: chess.Color | None) -> str | None:
    return None if side is None else chess.COLOR_NAMES[side]
