"""What an organiser does. `Caller.moderator` stands for Manage Events or Manage Messages."""

from typing import NamedTuple

from games.core.caller import Caller, Role
from games.core.core import Core
from games.core.refusal import Refusal
from games.moderation.arbiter import Ruling
from games.moderation.service import Moderation
from games.tournaments.check_in import absent, start_of
from games.tournaments.choosing import (
    Fits,
    WhichTournament,
    chosen,
    is_entered,
    is_over,
    is_running,
    is_unfinished,
    seen_channels,
)
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.plan import Plan, blank_event, revised
from games.tournaments.postponing import Postponing
from games.tournaments.result_spellings import read_result
from games.tournaments.rulings import Rulings
from games.tournaments.store import TournamentStore, require_unfinished, row_of
from games.tournaments.tournament import Overview, Postponement
from games.tournaments.typed_starts import understood_start
from storage import servers, tournaments
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.tournaments import TournamentRow

_MOST_UNFINISHED = 10  # in a server


class CannotOrganise(Refusal):
    pass


class OrganiserOnly(Refusal):
    pass


class TooManyTournaments(Refusal):
    most: int


class TooFewPlayers(Refusal):
    pass


class TooFewCheckedIn(Refusal):
    pass


class RoundIsUnderWay(Refusal):
    pass


class Start(NamedTuple):
    row: TournamentRow  # as it was
    too_early: bool = False  # nothing has begun: the organiser has to confirm it
    absent: int = 0  # how many it would leave out


class Unplaced(NamedTuple):
    """A ruling whose maker has yet to say which of these events it is for."""

    draft_id: int
    rows: list[TournamentRow]


class Organising:
    def __init__(
        self,
        core: Core,
        store: TournamentStore,
        lifecycle: Lifecycle,
        postponing: Postponing,
        rulings: Rulings,
        moderation: Moderation,
    ) -> None:
        self._core, self._read, self._write = core, core.database.read, core.database.write
        self._store, self._lifecycle, self._postponing = store, lifecycle, postponing
        self._log, self._arbiter = moderation.log, moderation.arbiter
        self._arbiter.define("score", rulings.score, self.authorise)
        self._arbiter.define("remove", rulings.remove, self.authorise)
        self._arbiter.define("cancel", rulings.cancel, self.authorise)

    async def create(self, caller: Caller, plan: Plan) -> Overview:
        if not caller.moderator:
            raise CannotOrganise
        blank, guild_id = blank_event(caller, self._core.time.wall()), caller.place.guild_id
        self._core.limits.spend(caller.user_id, "tournament")
        start = await understood_start(self._core, caller, plan.starts)

        def job(tx: Tx) -> Overview:
            row = revised(self._core, caller, blank, plan, start, servers.settings(tx, guild_id).rules)
            if len(tournaments.unfinished_on(tx, guild_id)) >= _MOST_UNFINISHED:
                raise TooManyTournaments(_MOST_UNFINISHED)
            return Overview(self._store.load(tx, self._lifecycle.open(tx, row, answering=True)))

        return await self._write(job)

    async def start(self, caller: Caller, tournament_id: int | None = None) -> Start:
        """The event, or its next round."""
        seen = await self._nameable(caller, tournament_id)

        def find(tx: Tx) -> TournamentRow:
            return chosen(tx, caller, tournament_id, lambda it: self._is_waiting(tx, it), seen=seen)

        found = await organised_by(caller, await self._read(find))

        def job(tx: Tx) -> Start:
            row = require_unfinished(row_of(tx, found.id))
            if not self._is_waiting(tx, row):
                raise RoundIsUnderWay
            if row.state == "lobby":
                if len((tournament := self._store.load(tx, row)).field) < 2:
                    raise TooFewPlayers
                if len(tournament.field) - (left_out := len(absent(tournament))) < 2:
                    raise TooFewCheckedIn
                is_early = (left_out or row.held_at is None) and (start_of(row) or 0) > self._core.time.wall()
                if is_early and not caller.confirmed:
                    return Start(row, too_early=True, absent=left_out)
                self._lifecycle.begin(tx, tournament)
            elif row.held_at is not None:
                self._postponing.resume(tx, row)
            else:
                self._store.changed(tx, row.id, due=self._core.time.now())
            return Start(row)

        return await self._write(job)

    async def postpone(self, caller: Caller, tournament_id: int, delay: str) -> Postponement:
        await organised_by(caller, await self._read(lambda tx: chosen(tx, caller, tournament_id)))
        return await self._write(lambda tx: self._postponing.postpone(tx, row_of(tx, tournament_id), delay))

    async def may_cancel(self, caller: Caller, tournament_id: int | None = None) -> TournamentRow:
        seen = await self._nameable(caller, tournament_id)
        row = await self._read(lambda tx: chosen(tx, caller, tournament_id, is_unfinished, seen=seen))
        return require_unfinished(await organised_by(caller, row))

    async def cancel(self, caller: Caller, tournament_id: int) -> Ruling:
        """After the question that `may_cancel` allows."""
        row = await self.may_cancel(caller, tournament_id)
        return await self._make(caller._replace(confirmed=True), self._log.act_by(caller, "cancel"), row)

    async def set_result(
        self,
        caller: Caller,
        board: int,
        text: str,
        round_: int | None = None,
        tournament_id: int | None = None,
        reason: str | None = None,
    ) -> Ruling | Unplaced:
        act = self._log.act_by(caller, "score", reason)
        return await self.rule(
            caller, act._replace(result=read_result(text), round=round_, board=board), tournament_id
        )

    async def remove(
        self, caller: Caller, user_id: int, tournament_id: int | None = None, reason: str | None = None
    ) -> Ruling | Unplaced:
        return await self.rule(caller, self._log.act_by(caller, "remove", reason, user_id), tournament_id)

    async def place(self, caller: Caller, draft_id: int, tournament_id: int) -> Ruling | Unplaced:
        """Go on with an `Unplaced` ruling."""
        return await self.rule(caller, await self._arbiter.take_up(caller, draft_id), tournament_id)

    async def rule(
        self, caller: Caller, act: Act, tournament_id: int | None, *preferences: Fits
    ) -> Ruling | Unplaced:
        seen = await self._nameable(caller, tournament_id)

        def find(tx: Tx) -> TournamentRow:
            def has_the_player(row: TournamentRow) -> bool:
                return is_unfinished(row) and is_entered(tx, row, act.player_id or 0)

            fitting = preferences or (has_the_player, is_running, is_over)
            return chosen(tx, caller, tournament_id, *fitting, or_finished=True, seen=seen)

        try:
            row = await self._read(find)
        except WhichTournament as which:
            if not any([await _may_organise(caller, it) for it in which.rows]):
                raise OrganiserOnly from None
            return Unplaced(await self._arbiter.set_aside(act), which.rows)
        return await self._make(caller, act, row)

    async def _make(self, caller: Caller, act: Act, row: TournamentRow) -> Ruling:
        return await self._arbiter.make(caller, act._replace(tournament_id=row.id, channel_id=row.channel_id))

    async def authorise(self, caller: Caller, act: Act) -> None:
        await organised_by(caller, await self._read(lambda tx: row_of(tx, act.tournament_id or 0)))

    async def _nameable(self, caller: Caller, tournament_id: int | None) -> set[int]:
        """What cannot be undone reaches an event in another channel only by naming it."""
        return set() if tournament_id is None else await seen_channels(self._core, caller)

    def _is_waiting(self, tx: Tx, row: TournamentRow) -> bool:
        if is_running(row):
            return row.held_at is not None or self._store.load(tx, row).is_between_rounds
        return row.state == "lobby"


async def _may_organise(caller: Caller, row: TournamentRow) -> bool:
    """Judged in the event's own channel, wherever the command is used."""
    needed = Role.MEMBER if caller.user_id == row.organiser_id else Role.ORGANISER
    return await caller.role_in(row.channel_id) >= needed


async def organised_by(caller: Caller, row: TournamentRow) -> TournamentRow:
    if not await _may_organise(caller, row):
        raise OrganiserOnly
    return row
