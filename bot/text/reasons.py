"""Why a move is bad, as a sentence."""

from collections import Counter
from functools import reduce

import chess

from bot.i18n.words import Words
from games.chess.motifs.reasons import SHOWN, Reason
from games.chess.motifs.steps import Man
from games.chess.review.explaining import OPENERS

_NOBODY = Man(chess.PAWN, chess.A1)  # for the facts that a message does not use


def why(say: Words, move: str, reason: Reason) -> str:
    """With `move` as it is to be shown: "3... Nf6 allows 4. Qxf7#." Empty if there is nothing to say."""
    if reason.theme == "line" and not reason.moves:
        return ""
    by, first, second, *_ = (reason.by or _NOBODY, *reason.targets, _NOBODY, _NOBODY)
    facts: dict[str, str | int] = {
        "theme": "mateIn1" if reason.theme == "mate" and reason.mate_in == 1 else reason.theme,
        "by": chess.piece_name(by.piece),
        "post": chess.square_name(by.square),
        "first": chess.piece_name(first.piece),
        "square": chess.square_name(first.square),
        "second": chess.piece_name(second.piece),
        "other": chess.square_name(second.square),
        "alike": "yes" if first.piece == second.piece else "no",
        "far": "yes" if len(reason.moves) > SHOWN else "no",
        "moves": reason.mate_in,
        "taken": _taken(say, reason),
        "given": men_in_words(say, reason.haul.given),
        "trade": "yes" if reason.haul.given else "no",
    }
    sentence = say(f"reason-{reason.kind}", move=move, **facts)
    if not reason.line:
        return f"{sentence}."
    told = say("reason-with-line", sentence=sentence, line=reason.line, **facts)
    if reason.gain and reason.theme in OPENERS:
        return sentences(told, say(f"reason-{reason.kind}-in-the-end", **facts))
    return told.replace("….", "…")


def sentences(*parts: str) -> str:
    """A Korean sentence that ends in a line of moves has no full stop, and needs one before the next."""
    *earlier, last = filter(None, parts)
    return " ".join([*(it if it.endswith((".", "…")) else f"{it}." for it in earlier), last])


def men_in_words(say: Words, men: tuple[Man, ...]) -> str:
    """Such as "a rook and two pawns"."""
    counts = Counter(chess.piece_name(it.piece) for it in men)
    names = [say("reason-men", piece=piece, count=count) for piece, count in counts.items()]
    return reduce(lambda some, more: say("reason-and", some=some, more=more), names) if names else ""


def _taken(say: Words, reason: Reason) -> str:
    if reason.theme == "material" and len(reason.haul.taken) == 1:
        piece, square = reason.haul.taken[0]
        return say("reason-man-on", piece=chess.piece_name(piece), square=chess.square_name(square))
    return men_in_words(say, reason.haul.taken)
