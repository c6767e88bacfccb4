"""A change of plan: editing an event or its series, and skipping a week."""

import json
from typing import Any, Literal, NamedTuple

from games.chess.clock import read_clock
from games.core.caller import Caller
from games.core.core import Core
from games.core.play_time import MINUTE
from games.core.refusal import Refusal, StaleButton
from games.moderation.arbiter import Ruling
from games.moderation.cases import Case, contenders, rivals
from games.moderation.service import Moderation
from games.tournaments import series
from games.tournaments.check_in import SHORTEST_CHECK_IN, unconfirmed
from games.tournaments.choosing import Fits, chosen, is_unfinished, seen_channels
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.organising import Organising, organised_by
from games.tournaments.plan import Plan, differences, revised
from games.tournaments.postponing import Postponing
from games.tournaments.store import TournamentStore, require_unfinished, row_of
from games.tournaments.summons import Summoning
from games.tournaments.times import LocalStart
from games.tournaments.tournament import NOT_HELD, is_league
from games.tournaments.typed_starts import understood_start
from storage import servers, tournaments
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.tournaments import ENTRANTS, TournamentRow

Weeks = Literal["all-weeks", "this-week", "later-weeks"]

# Once an event has begun, these are changed by a ruling, since they can decide who wins.
_RULED = {"wanted_rounds", "minutes", "clock", "pause", "min_rating", "max_rating"}
_HARMLESS = {"name", "weekly"}
_TOLD = {"starts_at", "clock", "format", "rules", "rated", "check_in"}  # to the entrants


class NothingToChange(Refusal):
    pass


class TooLateToChange(Refusal):
    pass


class NotWeekly(Refusal):
    pass


class CheckInNeedsTime(Refusal):
    minutes: int


class RoundsArePaired(Refusal):
    round: int


class ArenaIsPastThat(Refusal):
    pass


class ClockOfAnotherKind(Refusal):
    pass


class OverlapIsFixed(Refusal):
    pass


class Edited(NamedTuple):
    row: TournamentRow
    later: TournamentRow | None  # next week's
    weeks: Weeks  # which it has changed
    is_made: bool  # at least in part, without a ruling
    ruling: Ruling | None = None


class Skip(NamedTuple):
    row: TournamentRow
    at: int  # the start that is left out
    next_at: float


class Editing:
    def __init__(
        self,
        core: Core,
        store: TournamentStore,
        lifecycle: Lifecycle,
        postponing: Postponing,
        summoning: Summoning,
        organising: Organising,
        moderation: Moderation,
    ) -> None:
        self._core, self._read, self._write = core, core.database.read, core.database.write
        self._store, self._lifecycle, self._postponing = store, lifecycle, postponing
        self._summoning, self._organising, self._log = summoning, organising, moderation.log
        moderation.arbiter.define("edit", self._examine, organising.authorise)

    async def editable(self, caller: Caller, tournament_id: int | None, *preferences: Fits) -> TournamentRow:
        seen = await seen_channels(self._core, caller)
        row = await self._read(
            lambda tx: chosen(tx, caller, tournament_id, *preferences, is_unfinished, seen=seen)
        )
        return require_unfinished(await organised_by(caller, row))

    async def edit(
        self, caller: Caller, tournament_id: int, plan: Plan, weeks: Weeks = "all-weeks"
    ) -> Edited:
        await self.editable(caller, tournament_id)
        self._core.limits.spend(caller.user_id, "tournament")
        start = await understood_start(self._core, caller, plan.starts)
        edited, ruled = await self._write(
            lambda tx: self._edit(tx, caller, row_of(tx, tournament_id), plan, start, weeks)
        )
        if not ruled:
            return edited
        act = self._log.act_by(caller, "edit")._replace(changes=json.dumps(ruled))
        ruling = await self._organising.rule(caller, act, tournament_id)
        assert isinstance(ruling, Ruling), "the event is named"
        return edited._replace(row=await self._read(lambda tx: row_of(tx, tournament_id)), ruling=ruling)

    async def may_skip(self, caller: Caller, tournament_id: int | None) -> Skip:
        row = await self.editable(caller, tournament_id, lambda it: it.weekly and is_unfinished(it))
        return await self._read(lambda tx: self._skip_of(tx, row)[0])

    async def skip(self, caller: Caller, tournament_id: int, at: int) -> Skip:
        """After the question that `may_skip` allows, about the week that starts `at`."""
        await self.editable(caller, tournament_id)

        def job(tx: Tx) -> Skip:
            skip, later = self._skip_of(tx, row := require_unfinished(row_of(tx, tournament_id)))
            if skip.at != at:
                raise StaleButton
            self._summoning.post(tx, "skipped", row, skips=skip.at, at=skip.next_at)
            if row.state == "lobby":
                self._lifecycle.cancel(tx, self._store.load(tx, row), "skipped")
            else:
                self._save(tx, row, {}, later)
            return skip

        return await self._write(job)

    def _skip_of(self, tx: Tx, row: TournamentRow) -> tuple[Skip, TournamentRow]:
        """Of the first week that has not begun; and the event that then comes next."""
        wall = self._core.time.wall()
        if not (later := series.following(tx, row, wall)):
            raise NotWeekly
        if row.state == "running":
            skipped, later = later, series.a_week_on(tx, later, wall)
        else:
            skipped = row
        return Skip(row, round(skipped.starts_at or 0), later.starts_at or 0), later

    def _edit(
        self, tx: Tx, caller: Caller, row: TournamentRow, plan: Plan, start: LocalStart | None, weeks: Weeks
    ) -> tuple[Edited, dict[str, object]]:
        """Makes what needs no ruling, and returns the rest."""
        wall, rules = self._core.time.wall(), servers.settings(tx, row.guild_id).rules
        is_running = require_unfinished(row).state == "running"
        is_moved = False
        if start and is_running and row.held_at is not None and weeks != "later-weeks":
            row, start, weeks, is_moved = self._postponing.move(tx, row, start.at), None, "this-week", True

        def revise(it: TournamentRow, given: Plan, at: LocalStart | None = None) -> TournamentRow:
            return revised(self._core, caller, it, given, at, rules)

        # First this week's event. Whether there are later ones is its business in any case.
        if weeks != "later-weeks":
            changes = differences(row, revise(row, plan, start))
            if is_running and changes.keys() - _RULED - _HARMLESS:
                if weeks == "this-week" or not (row.starts_at and changes.get("weekly", row.weekly)):
                    raise TooLateToChange
                weeks = "later-weeks"
        if weeks == "later-weeks":
            changes = differences(row, revise(row, Plan(weekly=plan.weekly)))

        # Then next week's.
        was_later, later = (series.following(tx, it, wall) for it in (row, row._replace(**changes)))
        if weeks == "later-weeks":
            if not later:
                raise NotWeekly
            later = revise(later, plan, start)
        elif later and weeks == "this-week":
            later = was_later or later
        elif later:
            later = revise(later, plan, start)
            later = series.a_week_on(tx, later, wall) if start else later

        ruled = {it: changes.pop(it) for it in sorted(changes.keys() & _RULED) if is_running}
        is_made = bool(changes or is_moved or (later and was_later and differences(was_later, later)))
        if not (is_made or ruled):
            raise NothingToChange
        self._columns_of_ruling(tx, row, ruled)  # so that nothing is half done
        row = self._save(tx, row, changes, later)
        return Edited(row, series.following(tx, row, wall), weeks, is_made), ruled

    def _save(
        self, tx: Tx, row: TournamentRow, changes: dict[str, Any], later: TournamentRow | None
    ) -> TournamentRow:
        wall = self._core.time.wall()
        columns = changes | {"series": series.leading_to(tx, row._replace(**changes), later, wall)}
        if "starts_at" in changes:
            columns |= {"due": None, **NOT_HELD}
        if changes.get("check_in"):  # those who were reminded have not been asked
            columns |= {"called_for": None, "call_seen": False}
        if "format" in changes:  # only a Swiss has half-point byes
            for entrant in tournaments.entrants(tx, row.id):
                ENTRANTS.set(tx, entrant.id, byes="[]")
        row = self._store.changed(tx, row.id, **columns)
        is_sudden = (
            changes.keys() & {"starts_at", "check_in"} and (row.starts_at or 0) < wall + SHORTEST_CHECK_IN
        )
        if is_sudden and row.held_at is None and unconfirmed(self._store.load(tx, row)):
            raise CheckInNeedsTime(SHORTEST_CHECK_IN // MINUTE)
        if changes.keys() & _TOLD:
            self._summoning.post(tx, "changed", row)
        return self._lifecycle.rescheduled(tx, row.id)

    def _examine(self, tx: Tx, act: Act) -> Case:
        """Whoever is in the event or near its season's title can gain by it, and any entrant can lose."""
        row = require_unfinished(row_of(tx, act.tournament_id or 0))
        columns, field = self._columns_of_ruling(tx, row, json.loads(act.changes)), contenders(tx, row.id)
        return Case(
            act._replace(own=act.moderator_id in field),
            lambda tx, _: self._save(tx, row, columns, series.following(tx, row, self._core.time.wall())),
            gainers=rivals(tx, row.id),
            losers={it.user_id for it in self._store.load(tx, row).field} & field - {act.moderator_id},
            channels=[row.channel_id],
        )

    def _columns_of_ruling(self, tx: Tx, row: TournamentRow, ruled: dict[str, Any]) -> dict[str, Any]:
        """With what follows from them in an event that is under way."""
        columns, tournament = dict(ruled), self._store.load(tx, row)
        if "clock" in ruled and read_clock(ruled["clock"]).per_move != read_clock(row.clock).per_move:
            raise ClockOfAnotherKind
        if is_league(row._replace(**ruled)) != is_league(row):
            raise OverlapIsFixed
        if "wanted_rounds" in ruled:
            columns["rounds"] = ruled["wanted_rounds"] or row.rounds
            if columns["rounds"] < tournament.sheet.round:
                raise RoundsArePaired(tournament.sheet.round)
        if "minutes" in ruled:
            columns["due"] = row.due + (ruled["minutes"] - row.minutes) * MINUTE
            if columns["due"] <= (row.held_at or self._core.time.now()):
                raise ArenaIsPastThat
        if "pause" in ruled:
            columns["due"] = None  # a pause that has begun begins again
        return columns
