"""The rule sets, and the positions that a game under each may start from."""

import random
import re
import unicodedata

import chess
from chess import variant

from games.chess.rules.endings import ending
from games.chess.rules.king_capture import KingCaptureBoard
from games.core.echo import echo
from games.core.refusal import Refusal

_BOARDS: dict[str, type[chess.Board]] = {
    "standard": chess.Board,
    "king-capture": KingCaptureBoard,
    "chess960": chess.Board,
    "crazyhouse": variant.CrazyhouseBoard,
    "atomic": variant.AtomicBoard,
    "antichess": variant.AntichessBoard,
    "horde": variant.HordeBoard,
    "king-of-the-hill": variant.KingOfTheHillBoard,
    "racing-kings": variant.RacingKingsBoard,
    "three-check": variant.ThreeCheckBoard,
}
RULES: tuple[str, ...] = tuple(_BOARDS)
WITHOUT_CASTLING = (KingCaptureBoard, variant.AntichessBoard, variant.RacingKingsBoard)

_LONGEST_FEN = 300
_HIGHEST_COUNTER = 9999
_FIELDS = ("pieces", "turn", "castling", "en-passant", "counters", "counters", "counters", "extra")
_PROBLEMS = {
    chess.STATUS_MISSING_KING | chess.STATUS_EMPTY_BOARD: "missing-king",
    chess.STATUS_TOO_MANY_KINGS: "extra-king",
    chess.STATUS_PAWNS_ON_BACKRANK: "pawn-on-edge",
    chess.STATUS_TOO_MUCH_MATERIAL: "material",
    chess.STATUS_OPPOSITE_CHECK: "opposite-check",
    chess.STATUS_IMPOSSIBLE_CHECK: "impossible-check",
}
_ONLY_IN_DIAGRAMS = (
    chess.STATUS_MISSING_KING
    | chess.STATUS_EMPTY_BOARD
    | chess.STATUS_TOO_MANY_KINGS
    | chess.STATUS_PAWNS_ON_BACKRANK
    | chess.STATUS_TOO_MUCH_MATERIAL
)


class FenUnreadable(Refusal):
    part: str
    text: str


class FenImpossible(Refusal):
    problem: str
    rules: str


class FenAlreadyOver(Refusal):
    reason: str


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]|chess", "", name.lower())


_RULES_BY_NAME = {_squeezed(name): rules for rules in reversed(RULES) for name in _BOARDS[rules].aliases}
_CHESS960_NAMES = re.compile(
    r"(?:double)?(?:schach|ajedrez|[eé]checs|scacchi|xadrez|체스)?"
    r"(?:960|fisc?her?s?(?:random)?|freestyle|d?frc|9lx){1,3}|fr|w(?:ild)?(?:fr|22)|피셔랜덤(?:체스)?"
)


def rules_named(name: str) -> str | None:
    """The rule set that another program or site calls so."""
    name = _squeezed(name)
    return "chess960" if _CHESS960_NAMES.fullmatch(name) else _RULES_BY_NAME.get(name)


def new_board(rules: str, fen: str) -> chess.Board:
    return _BOARDS[rules](fen, chess960=rules == "chess960")


def usual_fen(rules: str) -> str:
    """The start that a game has when none is named."""
    return _BOARDS[rules].starting_fen


def start_fen(rules: str, rng: random.Random) -> str:
    if rules == "chess960":
        return chess.Board.from_chess960_pos(rng.randrange(960)).fen()
    return usual_fen(rules)


def checked_fen(rules: str, text: str, *, diagram: bool = False) -> str:
    """A person's FEN, normalised, if a game can be played from it or it is only a `diagram`."""
    board = read_fen(rules, text, diagram=diagram)
    if not diagram and (over := ending(board)):
        raise FenAlreadyOver(over.reason)
    return board.fen()


def read_fen(rules: str, text: str, *, diagram: bool = False) -> chess.Board:
    """A valid position, perhaps a final one. A `diagram` may also have any pieces on any squares.

    Castling and en passant claims that the pieces contradict are dropped: board editors leave them in.
    """
    board = _parsed(rules, _fields(text))
    board.castling_rights = 0 if isinstance(board, WITHOUT_CASTLING) else board.clean_castling_rights()
    if board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None
    status = board.status()
    if rules == "horde" and board.kings & board.occupied_co[chess.WHITE]:
        status = chess.STATUS_VARIANT
    if status and not (diagram and status & _ONLY_IN_DIAGRAMS):
        raise FenImpossible(next((name for flag, name in _PROBLEMS.items() if status & flag), "rules"), rules)
    return board


def _fields(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text.strip()[:_LONGEST_FEN])
    text = re.sub(r"(?i)^\[?fen\b:?|\"\]$|[`\"'\u200b\ufeff]", "", text)
    text = re.sub(r"[‐-―−]", "-", text).replace("_", " ")  # Lichess links have _ for a space
    pieces, *rest = re.sub(r"\s*(/(?!\s+[wb]\b)|\[)\s*", r"\1", text).split() or [""]
    return [pieces, rest[0].lower() if rest else "w", *rest[1:]]


def _parsed(rules: str, fields: list[str]) -> chess.Board:
    # One more field at a time, so that the refusal can name the one at fault.
    for index, (part, field) in enumerate(zip(_FIELDS, fields, strict=False)):
        try:
            board = new_board(rules, " ".join(fields[: index + 1]) if index else f"{field} w")
        except ValueError:
            raise FenUnreadable("extra" if index >= 6 else part, echo(field)) from None
        if max(board.halfmove_clock, board.fullmove_number) > _HIGHEST_COUNTER:
            raise FenUnreadable(part, echo(field))
    return board
