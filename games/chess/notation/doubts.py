"""Texts that are a move in English notation, but another move to whoever typed them."""

import re
from functools import lru_cache

import chess

from games.chess.notation.refusals import ForeignPieceLetter, MoveRefusal, NumberOrRank, PawnOrPiece
from games.chess.notation.spelling import FIGURINES, LONGEST_MOVE, Travel, core_of, readings
from games.core.echo import echo

# Letters that are also a file or a pawn, and the pieces that they stand for elsewhere.
_ELSEWHERE = {
    "A": "BN",  # alfil, alfiere; Turkish at
    "C": "N",  # caballo, cavalier, cavallo
    "С": "B",  # Cyrillic, for слон
    "D": "Q",  # Dame, dama, donna
    "F": "B",  # fou, fil, futó
    "G": "B",  # Polish goniec
    "H": "QNR",  # Polish hetman, Hungarian huszár, Icelandic hrókur
    "P": "N",  # Dutch paard
    "p": "N",
}
# All capitals, like CXD4, are a keyboard's doing and say nothing about the first letter.
_LETTER_FIRST = re.compile(r"([ACDFGHPp])([1-8]?[x:]?[a-h][1-8])")
_RANK_FIRST = re.compile(r"([1-8])[-:\s]++x?([a-h][1-8])\D*", re.IGNORECASE)


def doubt(board: chess.Board, text: str, found: list[chess.Move]) -> MoveRefusal | None:
    """Why not to trust `found`, the legal moves that the text names as it stands."""
    if len(text := text.strip()) > LONGEST_MOVE or not _could_mislead(text):
        return None
    return _lost_file(board, text, found) or _other_language(board, text, found)


@lru_cache(maxsize=4096)
def _could_mislead(text: str) -> bool:
    return bool(_RANK_FIRST.fullmatch(core_of(text, numbered=True)) or _LETTER_FIRST.fullmatch(core_of(text)))


def _lost_file(board: chess.Board, text: str, found: list[chess.Move]) -> MoveRefusal | None:
    """Like "1 c4", which is a numbered pawn move or a slip for "f1 c4"."""
    if not (match := _RANK_FIRST.fullmatch(core_of(text, numbered=True))):
        return None
    number, target = int(match[1]), chess.parse_square(match[2].lower())
    from_rank = set(board.generate_legal_moves(chess.BB_RANKS[number - 1], chess.BB_SQUARES[target]))
    others = [move for move in from_rank if move.from_square not in {it.from_square for it in found}]
    if others or (not from_rank and number != board.fullmove_number):
        return NumberOrRank(echo(text))
    return None


def _other_language(board: chess.Board, text: str, found: list[chess.Move]) -> MoveRefusal | None:
    if not (match := _LETTER_FIRST.fullmatch(core_of(text))):
        return None
    letter, rest = "С" if "С" in text else match[1], match[2]
    board = board.copy(stack=False)  # naming a move changes a board for a moment
    rivals = [move for sign in _ELSEWHERE[letter] for move in _moves_of(board, sign, rest)]
    names = {move: board.san(move).rstrip("+#").partition("=")[0] for move in found + rivals}
    if rest[0].isdigit():  # two squares, unless the rank is just what tells two such pieces apart
        rivals = [move for move in rivals if names[move][1:] == rest and move not in found]
    if rivals and found:
        return PawnOrPiece(echo(text), tuple(dict.fromkeys(names[move] for move in found + rivals)))
    is_pawn_shaped = letter in "Pp" or rest[0].isdigit() or abs(ord(match[1].lower()) - ord(rest[-2])) == 1
    return ForeignPieceLetter(echo(text)) if rivals or not (found or is_pawn_shaped) else None


def _moves_of(board: chess.Board, sign: str, rest: str) -> list[chess.Move]:
    piece = chess.Piece.from_symbol(sign).piece_type
    return [
        move
        for reading in readings(FIGURINES[piece] + rest)
        if isinstance(reading, Travel)
        for move in board.generate_legal_moves(
            reading.origins & board.pieces_mask(piece, board.turn), chess.BB_SQUARES[reading.target]
        )
    ]
