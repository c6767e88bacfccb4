"""Totals and rankings over a server's finished games."""

from typing import Any, Literal, NamedTuple, get_args

from storage import departed
from storage.chess_games import GAMES, GameRow, Mode
from storage.clue_bridges import UNTIMED
from storage.db.connection import Tx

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
    provisional: bool


class Provisional(NamedTuple):
    """A puzzle rating is so while its deviation, grown since it was rated, is over `limit`."""

    now: float
    growth: float  # of the deviation's square, for each second and each unit of the volatility's square
    limit: float


class Established(NamedTuple):
    """A chess rating is so if it was vouched for with that circle, and rated since then."""

    circle: int
    since: float


# These run for everyone on a board, so they call no SQL function.
_BY_RATING = "-CAST(value + 0.5 AS INTEGER)"
_ESTABLISHED = "(vouched >= :circle AND rated_at >= :since)"
_PROVISIONAL = (
    "(deviation > :limit"
    " OR deviation * deviation + (:now - rated_at) * :growth * volatility * volatility > :limit * :limit)"
)
# "+guild_id" steers SQLite to the player's indexes rather than the server's.
_SEATED = "(white_id = :user OR black_id = :user) AND +guild_id = :guild AND state = 'over'"
_WON = "result = CASE white_id WHEN :user THEN '1-0' ELSE '0-1' END"
# Who is on each board, and the number that they are ordered by, lowest first.
_ENTRANTS: dict[Board, tuple[str, str]] = {
    "chess": (
        f"SELECT user_id, rating AS value, games AS played, NOT {_ESTABLISHED} AS apart"
        " FROM ratings WHERE guild_id = :guild",
        _BY_RATING,
    ),
    "puzzles": (
        f"SELECT user_id, rating AS value, solved AS played, {_PROVISIONAL} AS apart"
        " FROM solver_servers JOIN solvers USING (user_id) WHERE guild_id = :guild AND solved + failed > 0",
        _BY_RATING,
    ),
    "bridge": (
        f"SELECT user_id, coalesce(seconds, {UNTIMED}) AS value, falls AS played, FALSE AS apart"
        " FROM daily_runs WHERE guild_id = :guild AND day = :today AND falls IS NOT NULL",
        f"played * {2 * UNTIMED} + value",
    ),
    "bridge-streaks": (
        "SELECT user_id, streak * (streak_day >= :today - 1) AS value, daily_attempts AS played,"
        " FALSE AS apart"
        " FROM bridge_records WHERE guild_id = :guild AND daily_attempts IS NOT NULL",
        "played - value * 1e9",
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


def is_established(tx: Tx, guild_id: int, user_id: int, established: Established) -> bool:
    query = f"SELECT 1 FROM ratings WHERE guild_id = :guild AND user_id = :user AND {_ESTABLISHED}"
    return bool(tx.execute(query, {"guild": guild_id, "user": user_id, **established._asdict()}).fetchone())


class Ranking:
    """A board as one person sees it. Equals share a place; provisional ratings come last.

    Everyone is read twice: to be counted, and for the few rows that are sorted.
    """

    def __init__(
        self,
        tx: Tx,
        board: Board,
        guild_id: int,
        today: int,
        user_id: int,
        limits: Established | Provisional,
    ) -> None:
        self._tx, (source, merit) = tx, _ENTRANTS[board]
        self._values = {"guild": guild_id, "today": today, "user": user_id, **limits._asdict()}
        listed = f"{source} AND {departed.is_listed(tx, guild_id)}"
        self._scored = f"SELECT apart, {merit} AS merit, user_id, value, played, apart FROM ({listed})"
        own = tx.execute(f"{self._scored} WHERE user_id = :user", self._values).fetchone()
        self.size, place = self._size_and_place(*own[:2] if own else (False, None))
        self.own = Entry(place, *own[2:]) if own else None

    def entries(self, rows: range) -> list[Entry]:
        page = self._page("WHERE NOT apart ORDER BY merit", rows)  # quicker, and mostly enough
        if len(page) < len(rows) and rows.start + len(page) < self.size:
            page = self._page("ORDER BY apart, merit", rows)
        places = {page[0][:2]: self._size_and_place(*page[0][:2])[1]} if page and rows.start else {}
        return [Entry(places.setdefault(it[:2], row), *it[2:]) for row, it in enumerate(page, rows.start + 1)]

    def _page(self, order: str, rows: range) -> list[Any]:
        query = f"{self._scored} {order}, user_id LIMIT :count OFFSET :start"
        return self._tx.execute(query, self._values | {"start": rows.start, "count": len(rows)}).fetchall()

    def _size_and_place(self, apart: bool, merit: float | None) -> tuple[int, int]:
        ahead = f"merit < :merit {'OR' if apart else 'AND'} NOT apart"
        query = f"SELECT count(*), count(CASE WHEN {ahead} THEN 1 END) FROM ({self._scored})"
        size, count = self._tx.execute(query, {**self._values, "merit": merit}).fetchone()
        return size, count + 1
