"""Chess games: a row each, and an append-only log of moves."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from storage.db.connection import Tx
from storage.db.table import Table

Mode = Literal["open", "duel", "computer", "vote"]
State = Literal["pending", "live", "away", "over", "unreadable"]
Walkout = Literal["abort", "resignation", "no-show"]


class GameRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    parent_id: int | None  # set in a public thread
    mode: Mode
    state: State
    rules: str
    start_fen: str
    starter_id: int
    language: str  # the starter's
    created_at: float
    state_at: float  # when `state` last changed
    active_at: float
    white_id: int | None = None
    black_id: int | None = None
    computer_side: bool | None = None  # true is White
    level: int | None = None
    custom_start: bool = False
    rated: bool = False
    wants_thread: bool = False
    vote_seconds: int | None = None
    tags: str | None = None  # an imported file's PGN tags, as JSON
    style: str | None = None  # None follows the server
    flipped: bool = False
    message_id: int | None = None  # the newest board posted
    version: int = 0  # entries in the log
    plies: int = 0
    anchor_fen: str | None = None  # a recent position, so that loading need not replay the whole log
    anchor_ply: int = 0
    checksum: int = 0  # of the set-up, the anchor and the standing moves
    begun: bool = False  # both sides have moved
    assisted: bool = False  # by a hint, a warning or an undo
    clock: str | None = None
    white_left: float = 0
    black_left: float = 0
    turn_started: float | None = None  # None while the clock stands still
    reminded: bool = False
    expires: float | None = None  # of the challenge, the wait for a first move, or the poll
    result: str = "*"
    reason: str | None = None
    rematch_id: int | None = None
    imported: bool = False
    terms: str | None = None  # JSON: where whoever seated it departs from the mode's terms
    stranded: bool = False  # stopped through no agreement, so either player may resume it
    absent_side: bool | None = None  # has not moved since the other side resumed it alone
    walkout: Walkout | None = None  # why it ended before both had moved
    walkout_side: bool | None = None
    theme: str | None = None  # None follows the server
    white_warned: bool = False  # that time is low
    black_warned: bool = False
    guarded: bool = False  # its player is warned before a blunder
    may_thread: bool = False  # a thread may be made for it on its starter's behalf
    white_vacation: float | None = None  # in play time: no turn of theirs is timed before it
    black_vacation: float | None = None


class GameColumns(TypedDict, total=False):
    """The fields of `GameRow` that `Game.changed` takes, so that a wrong name or type is caught."""

    guild_id: int
    channel_id: int
    parent_id: int | None
    mode: Mode
    state: State
    state_at: float
    active_at: float
    white_id: int | None
    black_id: int | None
    computer_side: bool | None
    level: int | None
    custom_start: bool
    rated: bool
    wants_thread: bool
    vote_seconds: int | None
    tags: str | None
    style: str | None
    flipped: bool
    message_id: int | None
    version: int
    plies: int
    begun: bool
    assisted: bool
    clock: str | None
    white_left: float
    black_left: float
    turn_started: float | None
    reminded: bool
    expires: float | None
    result: str
    reason: str | None
    imported: bool
    terms: str | None
    stranded: bool
    absent_side: bool | None
    walkout: Walkout | None
    walkout_side: bool | None
    theme: str | None
    white_warned: bool
    black_warned: bool
    guarded: bool
    may_thread: bool
    white_vacation: float | None
    black_vacation: float | None


class LoggedMove(NamedTuple):
    move: str | None  # None takes a move back
    seconds_left: float | None = None


class Review(NamedTuple):
    game_id: int
    version: int  # of the game: an imported one can be played on
    evaluations: str  # JSON
    rivals: str | None = None  # JSON; None in a review of format 1


GAMES = Table("chess_games", GameRow)
REVIEWS = Table("reviews", Review, key=("game_id",))

_PLAYED = "state IN ('live', 'away', 'over')"
_IN_STATE = "coalesce(?, state) IN (state, CASE WHEN stranded THEN 'away' END)"
_NEWEST = "ORDER BY state_at DESC, id DESC"


def live_in(tx: Tx, channel_id: int) -> GameRow | None:
    return GAMES.first(tx, "channel_id = ? AND state = 'live'", channel_id)


def live_under(tx: Tx, channel_id: int, user_id: int) -> GameRow | None:
    """The person's newest live game in one of the channel's threads."""
    own = "? IN (white_id, black_id, starter_id)"
    return GAMES.first(tx, f"parent_id = ? AND state = 'live' AND {own} {_NEWEST}", channel_id, user_id)


def live_on(tx: Tx, guild_id: int) -> list[GameRow]:
    return GAMES.all(tx, "guild_id = ? AND state = 'live'", guild_id)


def timed_in_threads(tx: Tx) -> list[GameRow]:
    # The plus keeps SQLite to the index of live games.
    return GAMES.all(tx, "state = 'live' AND +parent_id IS NOT NULL AND clock IS NOT NULL")


def latest_in(tx: Tx, channel_id: int) -> GameRow | None:
    return GAMES.first(tx, f"channel_id = ? AND {_PLAYED} {_NEWEST}", channel_id)


def put_away_in(tx: Tx, channel_id: int) -> list[GameRow]:
    return GAMES.all(tx, f"channel_id = ? AND state = 'away' {_NEWEST}", channel_id)


def within_reach(
    tx: Tx, guild_id: int, channel_id: int, user_id: int, state: State | None, count: int
) -> list[GameRow]:
    """The newest games of a channel, of its public threads, and of one person in that server."""
    sources = [("channel_id", channel_id), ("parent_id", channel_id)]
    if guild_id:
        sources += [(column, user_id) for column in ("white_id", "black_id", "starter_id")]
    found = {
        row.id: row
        for column, value in sources
        for row in GAMES.all(
            tx,
            f"{column} = ? AND guild_id = ? AND {_PLAYED} AND {_IN_STATE} {_NEWEST} LIMIT ?",
            *(value, guild_id, state, count),
        )
    }
    return sorted(found.values(), key=lambda row: (row.state_at, row.id), reverse=True)[:count]


def unfinished_of(tx: Tx, user_id: int) -> list[GameRow]:
    """Games and challenges in which the person has a side."""
    return _unfinished(tx, user_id, "white", "black")


def waiting_for(tx: Tx, user_id: int) -> list[GameRow]:
    """Those, and the open boards and polls that they started. Not a game that is still being set up."""
    rows = _unfinished(tx, user_id, "white", "black", "starter")
    return [row for row in rows if row.state != "pending" or row.mode == "duel"]


def _unfinished(tx: Tx, user_id: int, *roles: str) -> list[GameRow]:
    ids = " UNION ".join(
        f"SELECT id FROM chess_games INDEXED BY unfinished_by_{it} WHERE {it}_id = ?1 AND state != 'over'"
        for it in roles
    )
    return GAMES.all(tx, f"id IN ({ids}) AND state != 'unreadable'", user_id)


def have_played(tx: Tx, one: int, other: int) -> bool:
    sides = "(white_id = ?1 AND black_id = ?2 OR white_id = ?2 AND black_id = ?1)"
    return GAMES.first(tx, f"{sides} AND begun", one, other) is not None


def append(tx: Tx, game_id: int, version: int, entries: Iterable[LoggedMove]) -> None:
    """Add to a log that holds `version` entries."""
    tx.executemany(
        "INSERT INTO chess_log VALUES (?, ?, ?, ?)",
        [(game_id, sequence, *entry) for sequence, entry in enumerate(entries, version + 1)],
    )


def standing_moves(tx: Tx, game_id: int) -> tuple[list[tuple[str, float | None]], int]:
    """The moves that were not taken back, each with its player's clock; and the length of the log."""
    moves: list[tuple[str, float | None]] = []
    log = tx.execute(
        "SELECT move, seconds_left FROM chess_log WHERE game_id = ? ORDER BY sequence", (game_id,)
    ).fetchall()
    for entry in log:
        if entry[0] is None:
            del moves[-1:]
        else:
            moves.append(entry)
    return moves, len(log)


def standing_uci(tx: Tx, game_id: int) -> tuple[list[str], int]:
    moves, length = standing_moves(tx, game_id)
    return [move for move, _ in moves], length
