"""Why a move is bad, as a sentence."""

import chess

from bot.i18n.words import Words
from games.chess.motifs.reasons import Reason
from games.chess.motifs.steps import Man

_NOBODY = Man(chess.PAWN, chess.A1)  # for the facts that a message does not use


def why(say: Words, move: str, reason: Reason) -> str:
    """With `move` as it is to be shown: "3... Nf6 allows 4. Qxf7#." Empty if there is no line to show."""
    if not reason.moves:
        return ""
    first, second, *_ = (*reason.targets, _NOBODY, _NOBODY)
    facts: dict[str, str | int] = {
        "theme": "mateIn1" if reason.theme == "mate" and reason.mate_in == 1 else reason.theme,
        "by": chess.piece_name((reason.by or _NOBODY).piece),
        "first": chess.piece_name(first.piece),
        "square": chess.square_name(first.square),
        "second": chess.piece_name(second.piece),
        "moves": reason.mate_in,
    }
    tactic = say("reason-tactic", **facts)
    return say(f"reason-{reason.kind}", move=move, line=reason.line, tactic=tactic, **facts)
