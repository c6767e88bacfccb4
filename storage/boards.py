"""Games and tournament pairings in one shape, as a ruling sees them."""

from typing import NamedTuple

from storage.db.connection import Tx


class Board(NamedTuple):
    game_id: int | None  # None for a pairing that waits for a thread
    channel_id: int
    parent_id: int | None
    white_id: int
    black_id: int
    rated: bool  # and both have moved, so that a result would count
    result: str | None  # as a tournament writes it; None while it is under way
    tournament_id: int | None = None  # this and the rest are None outside a tournament
    name: str | None = None
    format: str | None = None
    round: int | None = None
    number: int | None = None

    @property
    def players(self) -> tuple[int, int]:
        return self.white_id, self.black_id

    @property
    def governed_by(self) -> int:
        """The channel whose permissions apply: a public thread has those of its parent."""
        return self.parent_id or self.channel_id


# "+guild_id" steers SQLite to the player's indexes rather than the server's.
_OF_PERSON = "(white_id = ?2 OR black_id = ?2) AND +g.guild_id = ?1 AND mode = 'duel'"
_EVENT = "t.id, t.name, t.format, p.round, p.board"
_GAMES = f"""
    SELECT g.id, g.channel_id, g.parent_id, g.white_id, g.black_id, g.rated AND g.begun,
        CASE WHEN g.state != 'over' THEN NULL WHEN g.reason IS NOT 'forfeit' THEN g.result
            WHEN g.result = '1-0' THEN '+-' ELSE '-+' END, {_EVENT}
    FROM chess_games g LEFT JOIN tournament_pairings p ON p.game_id = g.id
        LEFT JOIN tournaments t ON t.id = p.tournament_id"""
_PAIRINGS = f"""
    SELECT g.id, coalesce(g.channel_id, t.channel_id), g.parent_id, w.user_id, b.user_id,
        coalesce(g.rated AND g.begun, 0), p.result, {_EVENT}
    FROM tournament_pairings p JOIN tournaments t ON t.id = p.tournament_id
        JOIN tournament_entrants w ON w.tournament_id = t.id AND w.seed = p.white
        JOIN tournament_entrants b ON b.tournament_id = t.id AND b.seed = p.black
        LEFT JOIN chess_games g ON g.id = p.game_id"""


def of_game(tx: Tx, game_id: int | None) -> list[Board]:
    return _all(tx, f"{_GAMES} WHERE g.id = ?", game_id)


def voidable(tx: Tx, guild_id: int, user_id: int) -> list[Board]:
    """The person's games against people that are under way or have a result, oldest first."""
    stands = "g.state IN ('live', 'away') OR g.state = 'over' AND g.result != '*'"
    return _all(tx, f"{_GAMES} WHERE {_OF_PERSON} AND ({stands}) ORDER BY g.id", guild_id, user_id)


def of_pairing(tx: Tx, pairing_id: int) -> list[Board]:
    return _all(tx, f"{_PAIRINGS} WHERE p.id = ?", pairing_id)


def open_in(tx: Tx, tournament_id: int) -> list[Board]:
    return _all(tx, f"{_PAIRINGS} WHERE p.tournament_id = ? AND p.result IS NULL", tournament_id)


def _all(tx: Tx, query: str, *values: int | None) -> list[Board]:
    return list(map(Board._make, tx.execute(query, values)))
