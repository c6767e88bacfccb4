"""Rating a finished game."""

import chess

from games.chess.game import Game
from games.glicko import Rating
from storage.connection import Tx
from storage.ratings import CHANGES, RATINGS, RatingChange, RatingRow


def current_rating(row: RatingRow | None, wall: float) -> Rating:
    if not row:
        return Rating()
    return Rating(row.rating, row.deviation, row.volatility).after_idle(wall - row.rated_at)


def rate(tx: Tx, game: Game) -> tuple[RatingChange, ...]:
    """Call this in the transaction that ends the game."""
    row, wall = game.row, game.row.state_at
    if not (row.rated and row.begun and row.white_id and row.black_id):
        return ()
    players = {chess.WHITE: row.white_id, chess.BLACK: row.black_id}
    stored = {side: RATINGS.get(tx, row.guild_id, user_id) for side, user_id in players.items()}
    old = {side: current_rating(stored[side], wall) for side in players}
    changes = []
    for side, user_id in players.items():
        score = 0.5 if game.winner is None else float(game.winner == side)
        new = old[side].after([(old[not side], score)])
        games = previous.games + 1 if (previous := stored[side]) else 1
        RATINGS.put(tx, RatingRow(row.guild_id, user_id, *new, games, wall))
        change = RatingChange(
            row.id, user_id, row.guild_id, wall, old[side].rating, new.rating, *old[side][1:], *new[1:]
        )
        changes.append(CHANGES.add(tx, change))
    return tuple(changes)
