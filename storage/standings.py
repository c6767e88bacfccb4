"""Totals and rankings over a server's finished games."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

from storage.chess_games import GAMES, GameRow, Mode
from storage.clue_bridges import UNTIMED
from storage.connection import Tx

Board = Literal["chess", "puzzles", "bridge", "bridge-streaks"]
BOARDS: tuple[Board, ...] = get_args(Board)


class Score(NamedTuple):
    wins: int
    draws: int
    losses: int


class Entry(NamedTuple):
    place: int
    user_id: int
    value: float  # the rating, the seconds of the daily bridge, or its streak
    played: int  # games, puzzles solved, or falls or attempts at the daily bridge
    deviation: float
    volatility: float
    rated_at: float


# "+guild_id" steers SQLite to the player's indexes rather than the server's.
_SEATED = "(white_id = :user OR black_id = :user) AND +guild_id = :guild AND state = 'over'"
_WON = "result = CASE white_id WHEN :user THEN '1-0' ELSE '0-1' END"
_ENTRANTS: dict[Board, tuple[str, str]] = {
    "chess": (
        "SELECT user_id, rating AS value, games AS played, deviation, volatility, rated_at"
        " FROM ratings WHERE guild_id = :guild",
        "round(value) DESC",
    ),
    "puzzles": (
        "SELECT user_id, rating AS value, solved AS played, deviation, volatility, rated_at"
        " FROM solver_servers JOIN solvers USING (user_id) WHERE guild_id = :guild AND solved + failed > 0",
        "round(value) DESC",
    ),
    "bridge": (
        f"SELECT user_id, coalesce(seconds, {UNTIMED}) AS value, falls AS played,"
        " 0 AS deviation, 0 AS volatility, 0 AS rated_at"
        " FROM daily_runs WHERE guild_id = :guild AND day = :today AND falls IS NOT NULL",
        "played, value",
    ),
    "bridge-streaks": (
        "SELECT user_id, streak * (streak_day >= :today - 1) AS value, daily_attempts AS played,"
        " 0 AS deviation, 0 AS volatility, 0 AS rated_at"
        " FROM bridge_records WHERE guild_id = :guild AND daily_attempts IS NOT NULL",
        "value DESC, played",
    ),
}


def score(tx: Tx, guild_id: int, user_id: int, mode: Mode, against: int | None = None) -> Score:
    games, wins, draws = tx.execute(
        f"SELECT count(*), total({_WON}), total(result = '1/2-1/2') FROM chess_games WHERE {_SEATED}"
        " AND mode = :mode AND result != '*' AND (begun OR NOT rated) AND reason IS NOT 'forfeit'"
        " AND (:against IS NULL OR :against IN (white_id, black_id))",
        {"guild": guild_id, "user": user_id, "mode": mode, "against": against},
    ).fetchone()
    return Score(int(wins), int(draws), int(games - wins - draws))


def best_level_beaten(tx: Tx, guild_id: int, user_id: int) -> int | None:
    level: int | None = tx.execute(
        f"SELECT max(level) FROM chess_games WHERE {_SEATED} AND {_WON}"
        " AND mode = 'computer' AND NOT custom_start AND NOT assisted",
        {"guild": guild_id, "user": user_id},
    ).fetchone()[0]
    return level


def recent_games(tx: Tx, guild_id: int, user_id: int, count: int) -> list[GameRow]:
    return GAMES.all(
        tx,
        "(white_id = ? OR black_id = ?) AND +guild_id = ? AND state = 'over' AND result != '*'"
        " ORDER BY state_at DESC, id DESC LIMIT ?",
        *(user_id, user_id, guild_id, count),
    )


def entrants(tx: Tx, board: Board, guild_id: int, today: int = 0) -> int:
    query = f"SELECT count(*) FROM ({_ENTRANTS[board][0]})"
    return int(tx.execute(query, {"guild": guild_id, "today": today}).fetchone()[0])


def ranking(
    tx: Tx,
    board: Board,
    guild_id: int,
    today: int,
    rows: range,
    user_id: int,
    apart: Callable[[float, float, float], bool] = lambda deviation, volatility, rated_at: False,
) -> tuple[list[Entry], Entry | None]:
    """Those rows of the ranking, and one person's own. Equals share a place, and those `apart` come last."""
    source, order = _ENTRANTS[board]
    tx.create_function("apart", 3, apart)
    order = f"apart(deviation, volatility, rated_at), {order}"
    found = tx.execute(
        f"SELECT * FROM (SELECT row_number() OVER (ORDER BY {order}, user_id) - 1 AS row,"
        f" rank() OVER (ORDER BY {order}), * FROM ({source}))"
        " WHERE row >= :start AND row < :stop OR user_id = :user ORDER BY row",
        {"guild": guild_id, "today": today, "start": rows.start, "stop": rows.stop, "user": user_id},
    )
    entries = [(row, Entry(*rest)) for row, *rest in found]
    own = next((entry for _, entry in entries if entry.user_id == user_id), None)
    return [entry for row, entry in entries if row in rows], own
