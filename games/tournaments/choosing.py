"""Which event a command means: the one that it names, the place's, or one elsewhere in the server."""

from collections.abc import Callable, Set
from itertools import product

from games.core.caller import Caller, Role
from games.core.core import Core
from games.core.play_time import DAY
from games.core.refusal import NeedsServer, Refusal
from games.moderation.permissions import channels_where
from games.tournaments.store import NoTournament, TournamentNotFound, row_of
from storage import chess_games, tournaments
from storage.db.connection import Tx
from storage.tournaments import TournamentRow

Fits = Callable[[TournamentRow], object]


class WhichTournament(Refusal):
    def among(self, rows: list[TournamentRow]) -> "WhichTournament":
        self.rows = rows
        return self


async def seen_channels(core: Core, caller: Caller) -> set[int]:
    """The caller's channel, and the server's others with events that they are known to see."""
    guild_id, channel_id, parent_id = caller.place
    held = await core.database.read(lambda tx: tournaments.channels_on(tx, guild_id))
    return {parent_id or channel_id} | await channels_where(caller, Role.MEMBER, held)


def chosen(
    tx: Tx,
    caller: Caller,
    tournament_id: int | None,
    *preferences: Fits,
    or_finished: bool = False,
    seen: Set[int] = frozenset(),
) -> TournamentRow:
    """Of the channel's events, those compete that fit the first preference that any fits.

    If none does and channels are `seen`, their events and the caller's own are tried likewise.
    A board's thread stands for its event only until that has finished, unless `or_finished`.
    """
    guild_id, channel_id, parent_id = caller.place
    if not guild_id:
        raise NeedsServer
    if tournament_id is not None:
        return _named(tx, caller, tournament_id, seen)
    if parent_id and (row := _played_in(tx, channel_id)) and (or_finished or is_unfinished(row)):
        return row
    here = tournaments.recent_in(tx, parent_id or channel_id)
    around = tournaments.within_reach(tx, guild_id, seen, caller.user_id) if seen else []
    for recent, fits in product((here, around), preferences):
        if rows := _current([it for it in recent if fits(it)]):
            rows = [it for it in rows if is_entered(tx, it, caller.user_id)] or rows
            if len(rows) > 1:
                raise WhichTournament().among(rows)
            return rows[0]
    if not (here or around):
        raise NoTournament
    return min([*here, *around], key=lambda it: not is_unfinished(it))  # for the command to say why not


def is_unfinished(row: TournamentRow) -> bool:
    return row.state in ("lobby", "running")


def is_running(row: TournamentRow) -> bool:
    return row.state == "running"


def is_over(row: TournamentRow) -> bool:
    return row.state == "over"


def is_entered(tx: Tx, row: TournamentRow, user_id: int) -> bool:
    entrant = tournaments.entrant(tx, row.id, user_id)
    return entrant is not None and entrant.status != "removed"


def _named(tx: Tx, caller: Caller, tournament_id: int, seen: Set[int]) -> TournamentRow:
    guild_id, channel_id, parent_id = caller.place
    row = row_of(tx, tournament_id)
    is_own = caller.user_id == row.organiser_id or tournaments.entrant(tx, row.id, caller.user_id)
    if row.guild_id != guild_id or not (is_own or row.channel_id in (channel_id, parent_id, *seen)):
        raise TournamentNotFound
    return row


def _played_in(tx: Tx, thread_id: int) -> TournamentRow | None:
    """Events share their channel's threads, so it is the event of the thread's present or last game."""
    game = chess_games.live_in(tx, thread_id) or chess_games.latest_in(tx, thread_id)
    pairing = tournaments.pairing_of(tx, game.id) if game else None
    return row_of(tx, pairing.tournament_id) if pairing else None


def _current(rows: list[TournamentRow]) -> list[TournamentRow]:
    """A finished event gives way to one that began on a later day."""
    latest = max((it.started_at or 0 for it in rows), default=0)
    return [it for it in rows if is_unfinished(it) or (it.started_at or 0) > latest - DAY]
