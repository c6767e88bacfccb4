"""Every reason for which a move is refused."""

from games.core.refusal import Refusal


class MoveRefusal(Refusal):
    """The base of them all. It is never raised itself, so it has no message."""


# The text names no one move.


class MoveMissing(MoveRefusal):
    pass


class MoveUnreadable(MoveRefusal):
    text: str


class ForeignPieceLetter(MoveUnreadable):
    pass


class PawnOrPiece(MoveUnreadable):
    moves: tuple[str, ...]


class NumberOrRank(MoveUnreadable):
    pass


class NoSuchSquare(MoveRefusal):
    text: str


class CannotPass(MoveRefusal):
    pass


class MoveAmbiguous(MoveRefusal):
    squares: tuple[str, ...]
    moves: tuple[str, ...]


class CastlingSideNeeded(MoveRefusal):
    pass


class PromotionNeeded(MoveRefusal):
    move: str
    pieces: tuple[str, ...]


class PositionIsFinal(MoveRefusal):
    pass


# The piece.


class NothingThere(MoveRefusal):
    square: str
    turn: str


class OpponentsPiece(MoveRefusal):
    piece: str
    square: str
    turn: str


class OtherPieceThere(MoveRefusal):
    piece: str
    square: str
    named: str


class NoPieceReaches(MoveRefusal):
    piece: str
    target: str
    turn: str


class NoPieceOnLine(MoveRefusal):
    piece: str
    kind: str  # "file" or "rank"
    line: str
    turn: str


# Its way.


class SameSquare(MoveRefusal):
    square: str


class OwnPieceOnTarget(MoveRefusal):
    piece: str
    target: str


class DestinationNeeded(OwnPieceOnTarget):
    """A square alone, which holds the piece to move."""

    squares: tuple[str, ...]


class PieceHasNoMove(OwnPieceOnTarget):
    """The same, when there is no destination to ask for."""


class WrongShape(MoveRefusal):
    piece: str
    square: str
    target: str


class PathBlocked(MoveRefusal):
    piece: str
    square: str
    target: str
    by: str


# Pawns.


class PawnTooFar(MoveRefusal):
    square: str
    target: str


class PawnAlreadyMoved(MoveRefusal):
    square: str
    target: str


class PawnCapturesAhead(MoveRefusal):
    square: str
    target: str


class PawnHasNoCapture(MoveRefusal):
    square: str
    target: str


class PawnCaptureNeedsFile(MoveRefusal):
    target: str
    moves: tuple[str, ...]


class EnPassantGone(MoveRefusal):
    square: str
    passed: str


class NoEnPassantHere(MoveRefusal):
    square: str
    target: str


class NotAPromotion(MoveRefusal):
    square: str
    target: str


class BadPromotion(MoveRefusal):
    piece: str
    move: str


# The king's safety. `attacker` is a piece and `by` is its square.


class KingWouldBeAttacked(MoveRefusal):
    target: str
    attacker: str
    by: str


class StillInCheck(MoveRefusal):
    king: str
    attacker: str
    by: str


class PiecePinned(MoveRefusal):
    piece: str
    square: str
    attacker: str
    by: str


class KingExposed(MoveRefusal):
    king: str
    attacker: str
    by: str


# Castling.


class NoCastlingHere(MoveRefusal):
    pass


class CastlingRightLost(MoveRefusal):
    side: str  # "king" or "queen"


class CastlingBlocked(MoveRefusal):
    piece: str
    by: str


class CastlingInCheck(MoveRefusal):
    attacker: str
    by: str


class CastlingAttacked(MoveRefusal):
    square: str
    attacker: str
    by: str


# Variants.


class MustCapture(MoveRefusal):
    moves: tuple[str, ...]


class KingCannotCapture(MoveRefusal):
    target: str


class OwnKingExplodes(MoveRefusal):
    target: str
    king: str


class CheckForbidden(MoveRefusal):
    king: str


class NoDropsHere(MoveRefusal):
    pass


class NotInPocket(MoveRefusal):
    piece: str


class DropOnPiece(MoveRefusal):
    target: str


class PawnDropOnEdge(MoveRefusal):
    target: str
