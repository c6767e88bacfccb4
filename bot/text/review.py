"""Sentences about a reviewed move."""

import chess

from bot.i18n.words import Words
from bot.text.chess import numbered
from bot.text.reasons import why
from games.chess.review.report import Praise, Slip

MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??", "only-move": "!", "sacrifice": "!!"}


def label(board: chess.Board, moment: Slip | Praise) -> str:
    """With the board before the move: "`3... Nf6??`"."""
    return f"`{numbered(board, moment.played_san)}{MARKS[moment.kind]}`"


def remark(say: Words, move: str, moment: Slip | Praise) -> str:
    """Why the move, as it is to be shown, is bad and what was better; or why it is good."""
    if isinstance(moment, Praise):
        return say(f"review-praise-{moment.kind}", move=move, detail=moment.detail)
    reason = moment.reason
    is_named = reason and reason.kind == "misses"  # its line begins with the better move
    better = "" if is_named else say("review-better", better=moment.better_san)
    return sentences(why(say, move, reason) if reason else "", better)


def sentences(*parts: str) -> str:
    """A Korean sentence that ends in a line of moves has no full stop, and needs one before the next."""
    *earlier, last = filter(None, parts)
    return " ".join([*(it if it.endswith(".") else f"{it}." for it in earlier), last])
