"""One game's tokens, played out on a board."""

import re
from contextlib import suppress
from itertools import groupby, pairwise

import chess

from games.chess.notation import refusals as move_refusals
from games.chess.notation.fen_text import find_fen
from games.chess.notation.moves import read_move
from games.chess.notation.spelling import Castling, readings
from games.chess.pgn import refusals
from games.chess.pgn.prose import is_move, is_prose
from games.chess.pgn.tokens import MAX_DEPTH, Kind, Token
from games.core.echo import echo
from games.core.refusal import Refusal

MAX_PLIES = 2000
_MOST_WORDS = 4  # as in "pawn e7 e8 queen"
_SENTENCE_END = re.compile(r"(?i)(?:[.!?]|position:?)$")
_UNSEEN = (Kind.BORDER, Kind.LINK, Kind.ASIDE)
_PROBLEMS: dict[type[Refusal], str] = {
    move_refusals.MoveMissing: "unreadable",
    move_refusals.MoveUnreadable: "unreadable",
    move_refusals.ForeignPieceLetter: "unreadable",
    move_refusals.PawnOrPiece: "foreign",
    move_refusals.NoSuchSquare: "unreadable",
    move_refusals.MoveAmbiguous: "ambiguous",
    move_refusals.CastlingSideNeeded: "ambiguous",
    move_refusals.PromotionNeeded: "promotion",
    move_refusals.CannotPass: "pass",
    move_refusals.PositionIsFinal: "over",
}


class Movetext:
    """Plays the tokens onto `board`. Repetition and the fifty-move rule do not stop it: real games go on."""

    def __init__(self, board: chess.Board, tokens: list[Token], *, passes: bool) -> None:
        """With `passes`, a side that is not in check may pass, as annotators let it to show a threat."""
        self._passes = passes
        self.spellings: list[list[Token]] = []  # the words of each move
        self._board = board
        self._clocks: dict[int, float] = {}
        self._offset: int | None = None  # a game from a FEN may number its moves afresh
        self._spaced = False  # whether a move so far was written as several words
        # Doubts that the next move number settles, by showing that no move was lost.
        self._swallowed: Refusal | None = None
        self._skipped: Refusal | None = None
        try:
            for kind, run in groupby(
                (it for it in tokens if it.kind not in _UNSEEN), key=lambda token: token.kind
            ):
                if kind is Kind.WORD:
                    self._play(list(run))
                else:
                    for token in run:
                        self._note(kind, token.text)
        except Refusal as refusal:
            raise self._swallowed or self._skipped or refusal from None
        if doubt := self._swallowed or self._skipped:
            raise doubt

    @property
    def moves(self) -> list[str]:
        return [move.uci() for move in self._board.move_stack]

    @property
    def clocks(self) -> tuple[float | None, ...]:
        plies = range(1, len(self._board.move_stack) + 1)
        return tuple(map(self._clocks.get, plies)) if self._clocks else ()

    @property
    def _move_number(self) -> str:
        dots = "." if self._board.turn == chess.WHITE else "..."
        return f"{self._board.fullmove_number + (self._offset or 0)}{dots}"

    def _note(self, kind: Kind, text: str) -> None:
        match kind:
            case Kind.NUMBER:
                self._check_number(int(text))
            case Kind.CLOCK if self._board.move_stack:
                parts = reversed(text.split(":"))
                seconds = sum(float(part) * 60**place for place, part in enumerate(parts))
                self._clocks[len(self._board.move_stack)] = round(seconds, 3)
            case Kind.BROKEN_TAG:
                raise refusals.PgnBrokenTag(echo(text))
            case Kind.UNBALANCED:
                raise refusals.PgnUnbalanced(self._move_number, text)
            case Kind.ENDLESS_COMMENT:
                raise refusals.PgnEndlessComment(self._move_number)
            case Kind.LINE_COMMENT if not self._swallowed and self._goes_on_in(text):
                self._swallowed = refusals.PgnEndlessComment(self._move_number)
            case Kind.POSITION if (shown := find_fen(text, "")) and shown.fen:
                if re.split(r"[\s_[]", shown.fen)[0] != self._board.board_fen():
                    raise refusals.PgnOtherPosition(self._move_number)
                self._skipped = None
            case Kind.TOO_DEEP:
                raise refusals.PgnTooDeep(MAX_DEPTH)

    def _check_number(self, number: int) -> None:
        """Numbers are the only sign of a lost line, when the moves after it happen to be legal."""
        offset = number - self._board.fullmove_number
        if self._offset is None:
            self._offset = 0 if self._board.root() == type(self._board)() else offset
        if offset != self._offset:
            raise refusals.PgnMisnumbered(self._move_number, f"{number}.")
        self._swallowed = self._skipped = None

    def _goes_on_in(self, comment: str) -> bool:
        """Whether a ; comment holds the game's next move, and so may be no comment at all."""
        words = re.findall(r"[^\s.,;]++", comment[:200])
        number = self._move_number.rstrip(".")
        candidates = [word for before, word in pairwise(words) if before == number]
        unnumbered = [word for word in words if not word.isdigit()]
        moves = sum(map(is_move, unnumbered))
        if 2 * moves >= len(unnumbered):
            candidates += unnumbered[:1]
        return moves == len(unnumbered) > 1 or any(is_legal(self._board, it) for it in candidates)

    def _play(self, run: list[Token]) -> None:
        words = [token.text for token in run]
        # Amid SAN, "9. d4 d5" is a wrong move and its answer, even if White could go from d4 to d5.
        is_move_and_answer = len(words) == 2 and self._board.turn == chess.WHITE and self._board.move_stack
        may_pair = self._spaced or not is_move_and_answer or not readings(words[0])
        start = 0
        while start < len(words):
            if len(self._board.move_stack) == MAX_PLIES:
                raise refusals.PgnTooLong(MAX_PLIES)
            ahead = words[start : start + _MOST_WORDS]
            if start and ahead[0] == "N" != words[start - 1] and self._marks_novelty(ahead):
                self._skipped = refusals.PgnBadMove(self._move_number, "N", "unreadable")  # or cut short
                start += 1
                continue
            try:
                move, length = self._first_move(ahead, may_pair)
            except refusals.PgnBadMove as refusal:
                # Moves inside a sentence may be ones that were never played.
                is_apart = _SENTENCE_END.search(words[-1]) or not self._board.move_stack
                if not is_apart or not is_prose(words[start:]):
                    raise
                self._skipped = refusal  # a book's remark, if the next number fits
                return
            self._board.push(move)
            self.spellings.append(run[start : start + length])
            self._skipped = None
            self._spaced |= length > 1
            start += length

    def _marks_novelty(self, words: list[str]) -> bool:
        """Whether an N after a move is a book's mark, and not the knight of "N f3"."""
        if len(words) == 1 or not is_legal(self._board, knight_move := " ".join(words[:2])):
            return True
        if not self._spaced and is_legal(self._board, words[1]):
            raise refusals.PgnBadMove(self._move_number, echo(knight_move), "ambiguous")
        return False

    def _may_pass(self) -> bool:
        """In a diagram, one side may have nothing to move."""
        board = self._board
        return self._passes and not board.is_check() and (any(board.legal_moves) or not board.is_valid())

    def _first_move(self, words: list[str], may_pair: bool) -> tuple[chess.Move, int]:
        """The legal move made of the fewest leading words, and how many those are."""
        problem, culprit = "", ""
        for length in range(2 if _is_castling_phrase(words) else 1, len(words) + 1):
            text = " ".join(words[:length])
            try:
                return read_move(self._board, text), length
            except move_refusals.MoveRefusal as refusal:
                found = _PROBLEMS.get(type(refusal), "illegal")
                if found == "pass" and self._may_pass():
                    return chess.Move.null(), length
                starts_at_own_piece = isinstance(refusal, move_refusals.OwnPieceOnTarget)
            if not problem or (found != "unreadable" and self._spaced):
                problem, culprit = found, text
            if starts_at_own_piece and not may_pair:
                break
        raise refusals.PgnBadMove(self._move_number, echo(culprit), problem)


def is_legal(board: chess.Board, text: str) -> bool:
    with suppress(move_refusals.MoveRefusal):
        return bool(read_move(board, text))
    return False


def _is_castling_phrase(words: list[str]) -> bool:
    """Like "castle long", where each word alone is a move as well."""
    return len(words) > 1 and all(
        any(isinstance(reading, Castling) for reading in readings(text))
        for text in (words[0], f"{words[0]} {words[1]}")
    )
