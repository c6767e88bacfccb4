"""What is drawn on the board for a reviewed move."""

import chess

from bot.pictures.arrows import Arrow, advice, mistake, threat
from games.chess.review.report import Praise, Slip
from games.chess.rules.line import Line


def arrows(line: Line, moment: Slip | Praise) -> list[Arrow]:
    """On the position before the move."""
    played = chess.Move.from_uci(line.moves[moment.ply])
    if isinstance(moment, Praise):
        return [advice(played)]
    replies = moment.reason.moves if moment.reason and moment.reason.kind == "allows" else ()
    better = chess.Move.from_uci(moment.better_uci)
    return [mistake(played), advice(better), *(threat(chess.Move.from_uci(it)) for it in replies[:1])]
