"""Keeping the bot's engines away from games between people that are not over."""

import chess

from games.chess.game import Game
from games.chess.store import GameStore, UnreadableGame
from games.chess.terms import terms_of
from games.refusal import Refusal
from storage import chess_games
from storage.connection import Tx

_OPENING_MOVES = 5  # positions this early are common property


class PositionInPlay(Refusal):
    pass


def require_fair(tx: Tx, store: GameStore, game: Game, asker: int) -> None:
    """Refuse a game that passes through the current position of the asker's or its starter's own duel."""
    if not game.terms.either_side and not game.row.custom_start:
        return
    guarded = {
        _position(board)
        for user_id in {asker, game.row.starter_id}
        for board in _duel_boards(tx, store, user_id)
        if board.fullmove_number > _OPENING_MOVES
    }
    if guarded and (
        _position(game.line.board) in guarded
        or any(_position(board) in guarded for board, _ in game.line.steps())
    ):
        raise PositionInPlay


def _duel_boards(tx: Tx, store: GameStore, user_id: int) -> list[chess.Board]:
    boards = []
    for row in chess_games.unfinished_of(tx, user_id):
        if terms_of(row).between_people and row.state != "pending":
            try:
                boards.append(store.load(tx, row).line.board)
            except UnreadableGame:
                continue
    return boards


def _position(board: chess.Board) -> tuple[int, ...]:
    """The pieces alone, so that an edited turn, castling right or rule set changes nothing."""
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    return (*pieces, board.occupied_co[chess.WHITE])
