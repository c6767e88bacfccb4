"""Tournaments, their entrants and pairings, and the threads that they are played in."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, get_args

from storage.db.connection import Tx
from storage.db.table import Table

Format = Literal["swiss", "round-robin", "double-round-robin", "knockout", "arena"]
State = Literal["lobby", "running", "over", "cancelled"]
Ending = Literal["no-pairing", "too-few", "unconfirmed", "unanswered", "skipped"]  # why it ended early
Hindrance = Literal["rationed", "refused", "unreachable"]  # no thread can be made, or one written in
Status = Literal["active", "paused", "withdrawn", "removed", "absent"]  # absent: did not check in
# With + and -, a forfeit. * does not count: it was called off, or outlasted its arena.
Result = Literal["1-0", "0-1", "1/2-1/2", "+-", "-+", "--", "bye", "half-bye", "*"]


class TournamentRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    organiser_id: int
    language: str
    name: str
    format: Format
    rules: str
    clock: str
    rated: bool
    wanted_rounds: int | None
    minutes: int | None  # of an arena
    pause: int | None  # seconds between rounds; None waits for the organiser
    starts_at: float | None
    weekly: bool
    created_at: float
    empty_weeks: int = 0  # how many before it in its series were called off
    state: State = "lobby"
    ending: Ending | None = None
    rounds: int = 0  # as settled at the start
    started_at: float | None = None
    due: float | None = None  # in play time: the next round, an arena's end, or that of an untimed lobby
    ranked: bool = True  # the entrants' places and tie-breaks are up to date
    hindrance: Hindrance | None = None
    version: int = 0
    message_id: int | None = None
    held_at: float | None = None  # in play time: since when it is on hold, after the bot was down
    held_until: float | None = None  # in play time: when it is called off, unless it gets a new time
    postponed_to: float | None = None  # that time
    revision: int = 0  # how often its ranks have gone out of date
    local_start: str | None = None  # the hour and zone as typed, which a series keeps
    min_rating: int | None = None
    max_rating: int | None = None
    check_in: bool = False
    role_id: int | None = None  # called with the entrants
    series: str = "{}"  # JSON: the columns in which next week's event will differ
    called_for: float | None = None  # the start of which the entrants were last reminded
    call_seen: bool = False  # that reminder arrived in time to check in
    calendar_id: int | None = None  # of its entry in the server's calendar
    calendar_shows: str | None = None  # what that entry was last made to say


class Entrant(NamedTuple):
    id: int
    tournament_id: int
    user_id: int
    rating: int
    status: Status = "active"
    seed: int = 0  # 0 until the start, and for whoever was removed before it or is absent
    place: int = 0  # after the last completed round
    tie_breaks: str = "[]"  # JSON
    medal: int | None = None
    # The rest is the tally of their games so far.
    points: float = 0
    played: int = 0
    performances: float = 0
    streak: int = 0
    whites: int = 0
    checked_in: bool = False
    byes: str = "[]"  # JSON: the rounds for which they have a half-point bye


class Pairing(NamedTuple):
    id: int
    tournament_id: int
    round: int
    board: int
    white: int  # a seed
    black: int
    result: Result | None
    leg: int
    plies: int | None
    game_id: int | None = None  # None until it has a thread
    thread_id: int | None = None  # until then, the one that it would like
    claimable: bool = False  # White did not come, and Black has yet to say that they did
    white_came: bool = False  # seen since the call, with or without a move
    black_came: bool = False


class BoardThread(NamedTuple):
    id: int
    channel_id: int
    guild_id: int
    number: int


TOURNAMENTS = Table("tournaments", TournamentRow)
ENTRANTS = Table("tournament_entrants", Entrant)
PAIRINGS = Table("tournament_pairings", Pairing)
BOARD_THREADS = Table("tournament_threads", BoardThread)

_RECENT = 10  # as many as a server may have unfinished
_UNFINISHED = "state IN ('lobby', 'running')"
_OPEN = "SELECT id FROM tournament_pairings INDEXED BY open_pairings WHERE result IS NULL"
_ENTERED = "id IN (SELECT tournament_id FROM tournament_entrants WHERE user_id = ?)"


def unfinished(tx: Tx) -> list[TournamentRow]:
    return TOURNAMENTS.all(tx, _UNFINISHED)


def organised_by(tx: Tx, user_id: int) -> list[TournamentRow]:
    return TOURNAMENTS.all(tx, f"organiser_id = ? AND {_UNFINISHED}", user_id)


def unfinished_on(tx: Tx, guild_id: int) -> list[TournamentRow]:
    return TOURNAMENTS.all(tx, f"guild_id = ? AND {_UNFINISHED}", guild_id)


def unfinished_in(tx: Tx, channel_id: int) -> list[TournamentRow]:
    return TOURNAMENTS.all(tx, f"channel_id = ? AND {_UNFINISHED}", channel_id)


def unfinished_of(tx: Tx, user_id: int) -> list[TournamentRow]:
    return TOURNAMENTS.all(tx, f"{_ENTERED} AND {_UNFINISHED}", user_id)


def recent_in(tx: Tx, channel_id: int) -> list[TournamentRow]:
    """All that are unfinished, and the last few others."""
    return _newest(tx, _RECENT, "channel_id = ?", channel_id)


def channels_on(tx: Tx, guild_id: int) -> list[int]:
    """Those of the server that have had an event. DISTINCT would take a step for every event."""
    query = "SELECT min(channel_id) FROM tournaments WHERE guild_id = ? AND channel_id > ?"
    found = [0]
    while channel_id := tx.execute(query, (guild_id, found[-1])).fetchone()[0]:
        found.append(channel_id)
    return found[1:]


def within_reach(
    tx: Tx, guild_id: int, channel_ids: Iterable[int], user_id: int, count: int = 2 * _RECENT
) -> list[TournamentRow]:
    """In those channels, or the person's own."""
    entered = "SELECT 1 FROM tournament_entrants WHERE user_id = ? AND tournament_id = tournaments.id"
    reach = f"guild_id = ? AND ({_in(channel_ids)} OR +organiser_id = ? OR EXISTS ({entered}))"
    return _newest(tx, count, reach, guild_id, user_id, user_id)[:count]


def finished_ids(tx: Tx, guild_id: int, channel_ids: Iterable[int]) -> list[int]:
    """The last to have begun first."""
    where = f"guild_id = ? AND state = 'over' AND {_in(channel_ids)}"
    query = f"SELECT id FROM tournaments WHERE {where} ORDER BY started_at DESC, id DESC"
    return [id_ for (id_,) in tx.execute(query, (guild_id,))]


def _in(channel_ids: Iterable[int]) -> str:
    return f"+channel_id IN ({', '.join(f'{it:d}' for it in channel_ids)})"


def _newest(tx: Tx, count: int, where: str, *values: int) -> list[TournamentRow]:
    """So many in each state, which the indexes give in order. The unfinished first, then the newest."""
    where += " AND state = ? ORDER BY id DESC LIMIT ?"
    rows = [row for state in get_args(State) for row in TOURNAMENTS.all(tx, where, *values, state, count)]
    return sorted(rows, key=lambda it: (it.state in ("over", "cancelled"), -it.id))


def entrants(tx: Tx, tournament_id: int) -> list[Entrant]:
    return ENTRANTS.all(tx, "tournament_id = ? ORDER BY seed, id", tournament_id)


def entrant(tx: Tx, tournament_id: int, user_id: int) -> Entrant | None:
    return ENTRANTS.first(tx, "user_id = ? AND tournament_id = ?", user_id, tournament_id)


def undo_check_in(tx: Tx, tournament_id: int) -> None:
    tx.execute("UPDATE tournament_entrants SET checked_in = 0 WHERE tournament_id = ?", (tournament_id,))


def seeded(tx: Tx, tournament_id: int, seed: int) -> Entrant:
    (found,) = ENTRANTS.all(tx, "tournament_id = ? AND seed = ?", tournament_id, seed)
    return found


def pairings(tx: Tx, tournament_id: int) -> list[Pairing]:
    """All of them, which only in a knockout are sure to be few."""
    return PAIRINGS.all(tx, "tournament_id = ? ORDER BY id", tournament_id)


def open_pairings(tx: Tx, tournament_id: int) -> list[Pairing]:
    return PAIRINGS.all(tx, f"id IN ({_OPEN} AND tournament_id = ?) ORDER BY id", tournament_id)


def last_pairing(tx: Tx, tournament_id: int) -> Pairing | None:
    return PAIRINGS.first(tx, "tournament_id = ? ORDER BY round DESC, board DESC, leg DESC", tournament_id)


def latest_round(tx: Tx, tournament_id: int) -> int:
    """The round that was paired last."""
    return last.round if (last := last_pairing(tx, tournament_id)) else 0


def in_round(tx: Tx, tournament_id: int, round_: int) -> list[Pairing]:
    return PAIRINGS.all(tx, "tournament_id = ? AND round = ? ORDER BY board, leg", tournament_id, round_)


def on_board(tx: Tx, tournament_id: int, round_: int, board: int) -> list[Pairing]:
    """One, or the legs of a knockout's match in order."""
    where = "tournament_id = ? AND round = ? AND board = ? ORDER BY leg"
    return PAIRINGS.all(tx, where, tournament_id, round_, board)


def pairings_of(tx: Tx, tournament_id: int, seed: int, count: int = -1) -> list[Pairing]:
    """A player's last so many, or all, in order."""
    latest = "tournament_id = ? AND {} = ? ORDER BY id DESC LIMIT ?"
    found = (PAIRINGS.all(tx, latest.format(it), tournament_id, seed, count) for it in ("white", "black"))
    both = sorted(pairing for side in found for pairing in side)
    return both if count < 0 else both[-count:]


def bouts(tx: Tx, tournament_id: int) -> list[tuple[Any, ...]]:
    """Every pairing's round, board, white, black, result, leg and plies, in order."""
    columns = "round, board, white, black, result, leg, plies"
    query = f"SELECT {columns} FROM tournament_pairings WHERE tournament_id = ? ORDER BY id"
    return tx.execute(query, (tournament_id,)).fetchall()


def games_played(tx: Tx, tournament_id: int) -> list[tuple[int, int, int]]:
    """Each game's id, with White's and Black's seeds."""
    query = "SELECT game_id, white, black FROM tournament_pairings WHERE tournament_id = ? AND game_id"
    return tx.execute(f"{query} ORDER BY id", (tournament_id,)).fetchall()


def with_void_games(tx: Tx, guild_id: int, user_id: int) -> list[Entrant]:
    """The person's entries in that server's finished events in which a game of theirs was voided."""
    is_over = "SELECT 1 FROM tournaments WHERE id = tournament_id AND guild_id = ? AND state = 'over'"
    void = (
        "EXISTS (SELECT 1 FROM tournament_pairings AS pairing JOIN chess_games ON chess_games.id = game_id"
        " WHERE pairing.tournament_id = tournament_entrants.tournament_id AND {} = seed"
        " AND reason = 'voided')"
    )
    where = f"user_id = ? AND EXISTS ({is_over}) AND ({void.format('white')} OR {void.format('black')})"
    return ENTRANTS.all(tx, where, user_id, guild_id)


def boards_of(tx: Tx, user_id: int) -> list[tuple[Pairing, bool]]:
    """The person's open pairings that have a game, in any event, and whether they have White."""
    entries = (entrant(tx, it.id, user_id) for it in unfinished_of(tx, user_id))
    where = f"id IN ({_OPEN} AND tournament_id = ? AND ? IN (white, black) AND game_id)"
    return [
        (pairing, pairing.white == it.seed)
        for it in entries
        if it and it.seed
        for pairing in PAIRINGS.all(tx, where, it.tournament_id, it.seed)
    ]


def pairing_of(tx: Tx, game_id: int) -> Pairing | None:
    return PAIRINGS.first(tx, "game_id = ?", game_id)


def claimable_in(tx: Tx, thread_id: int) -> list[Pairing]:
    return PAIRINGS.all(tx, "thread_id = ? AND claimable", thread_id)


def free_seed(tx: Tx, tournament_id: int, seed: int) -> None:
    """Move that seed and all below it down by one, for a late entry."""
    seeds = (
        ("tournament_entrants", "seed"),
        ("tournament_pairings", "white"),
        ("tournament_pairings", "black"),
    )
    for table, column in seeds:
        query = f"UPDATE {table} SET {column} = {column} + 1 WHERE tournament_id = ? AND {column} >= ?"
        tx.execute(query, (tournament_id, seed))


def is_round_open(tx: Tx, tournament_id: int, round_: int) -> bool:
    query = f"{_OPEN} AND tournament_id = ? AND round = ? LIMIT 1"
    return bool(tx.execute(query, (tournament_id, round_)).fetchone())


def threads_of(tx: Tx, channel_id: int) -> list[BoardThread]:
    return BOARD_THREADS.all(tx, "channel_id = ? ORDER BY number", channel_id)


def medals(tx: Tx, guild_id: int, user_id: int) -> tuple[int, int, int]:
    """How often the person was first, second and third in that server."""
    won = [
        medal
        for (medal,) in tx.execute(
            "SELECT medal FROM tournament_entrants JOIN tournaments ON tournaments.id = tournament_id"
            " WHERE user_id = ? AND guild_id = ?",
            (user_id, guild_id),
        )
    ]
    return won.count(1), won.count(2), won.count(3)
