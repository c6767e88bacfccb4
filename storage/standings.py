"""Totals and rankings over a server's finished games."""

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


class Provisional(NamedTuple):
    """A rating is so while its deviation, grown since it was rated, is over `limit`."""

    now: float
    growth: float  # of the deviation's square, for each second and each unit of the volatility's square
    limit: float


_RATED = ("chess", "puzzles")
# These run for everyone on a board, so they call no SQL function.
_BY_RATING = "-CAST(value + 0.5 AS INTEGER)"
_APART = (
    "CASE WHEN deviation > :limit"
    " OR deviation * deviation + (:now - rated_at) * :growth * volatility * volatility > :limit * :limit"
    " THEN 1000000 ELSE 0 END"
)
# "+guild_id" steers SQLite to the player's indexes rather than the server's.
_SEATED = "(white_id = :user OR black_id = :user) AND +guild_id = :guild AND state = 'over'"
_WON = "result = CASE white_id WHEN :user THEN '1-0' ELSE '0-1' END"
# Who is on each board, and the number that they are ordered by, lowest first.
_ENTRANTS: dict[Board, tuple[str, str]] = {
    "chess": (
        "SELECT user_id, rating AS value, games AS played, deviation, volatility, rated_at"
        " FROM ratings WHERE guild_id = :guild",
        _BY_RATING,
    ),
    "puzzles": (
        "SELECT user_id, rating AS value, solved AS played, deviation, volatility, rated_at"
        " FROM solver_servers JOIN solvers USING (user_id) WHERE guild_id = :guild AND solved + failed > 0",
        _BY_RATING,
    ),
    "bridge": (
        f"SELECT user_id, coalesce(seconds, {UNTIMED}) AS value, falls AS played,"
        " 0 AS deviation, 0 AS volatility, 0 AS rated_at"
        " FROM daily_runs WHERE guild_id = :guild AND day = :today AND falls IS NOT NULL",
        f"played * {2 * UNTIMED} + value",
    ),
    "bridge-streaks": (
        "SELECT user_id, streak * (streak_day >= :today - 1) AS value, daily_attempts AS played,"
        " 0 AS deviation, 0 AS volatility, 0 AS rated_at"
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
    provisional: Provisional | None = None,
) -> tuple[list[Entry], Entry | None]:
    """Those rows of the ranking, and one person's own. Equals share a place; `provisional` ones come last."""
    source, merit = _ENTRANTS[board]
    values: dict[str, float] = {"guild": guild_id, "today": today, "user": user_id}
    values |= {"start": rows.start, "count": len(rows)}
    if provisional and board in _RATED:
        merit, values = f"{merit} + {_APART}", values | provisional._asdict()
    # Only a page is sorted, and a place is counted where it does not follow from the row above.
    scored = f"SELECT {merit} AS merit, * FROM ({source})"

    def place_of(merit: float) -> int:
        ahead = f"SELECT count(*) FROM ({scored}) WHERE merit < :merit"
        return int(tx.execute(ahead, values | {"merit": merit}).fetchone()[0]) + 1

    entries: list[Entry] = []
    places: dict[float, int] = {}
    page = tx.execute(f"{scored} ORDER BY merit, user_id LIMIT :count OFFSET :start", values).fetchall()
    for row, (score, *rest) in enumerate(page, rows.start):
        place = place_of(score) if row and not entries else places.get(score, row + 1)
        entries.append(Entry(places.setdefault(score, place), *rest))
    if not (own := tx.execute(f"{scored} WHERE user_id = :user", values).fetchone()):
        return entries, None
    return entries, Entry(places.get(own[0]) or place_of(own[0]), *own[1:])
