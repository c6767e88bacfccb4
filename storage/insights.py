"""A person's results by colour and opening, over their latest games."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table
from storage.standings import Score


class GameOpening(NamedTuple):
    game_id: int
    family: str  # empty if the game has none


class Results(NamedTuple):
    as_white: bool
    family: str | None  # None for games that are not yet in `OPENINGS`
    score: Score


OPENINGS = Table("game_openings", GameOpening, key=("game_id",))

_AS = "SELECT id FROM chess_games WHERE {}_id = :user AND state = 'over' AND result != '*' AND begun"
_LATEST = f"{_AS.format('white')} UNION ALL {_AS.format('black')} ORDER BY 1 DESC LIMIT :count"
# Results are read from the games themselves, where a moderator may change them.
_PLAYED = f"FROM chess_games LEFT JOIN game_openings ON game_id = id WHERE id IN ({_LATEST})"


def results(tx: Tx, user_id: int, count: int) -> list[Results]:
    rows = tx.execute(
        "SELECT white_id IS :user, family, count(*), sum(result = '1/2-1/2'),"
        f" sum(result = CASE white_id WHEN :user THEN '1-0' ELSE '0-1' END) {_PLAYED} GROUP BY 1, 2",
        {"user": user_id, "count": count},
    )
    return [
        Results(bool(as_white), family, Score(wins, draws, games - wins - draws))
        for as_white, family, games, draws, wins in rows
    ]


def unnamed(tx: Tx, user_id: int, count: int) -> list[tuple[int, str, str]]:
    """The id, rules and first position of each game that is not yet in `OPENINGS`."""
    query = f"SELECT id, rules, start_fen {_PLAYED} AND family IS NULL"
    return tx.execute(query, {"user": user_id, "count": count}).fetchall()


def name_openings(tx: Tx, openings: list[GameOpening]) -> None:
    """Leaves out a game that has been erased meanwhile."""
    tx.executemany(
        "REPLACE INTO game_openings SELECT id, ? FROM chess_games WHERE id = ?", [it[::-1] for it in openings]
    )


def last_rated_on(tx: Tx, user_id: int) -> int | None:
    row = tx.execute(
        "SELECT guild_id FROM ratings WHERE user_id = ? AND games ORDER BY rated_at DESC", (user_id,)
    ).fetchone()
    return int(row[0]) if row else None
