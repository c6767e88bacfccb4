"""What an event does by itself. Each step reads what is stored, so a kill at any point loses nothing."""

from collections.abc import Sequence
from typing import Literal

from games.core import Core
from games.tournaments import arena, fide, knockout, round_robin
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.sheet import Bout, Rank
from games.tournaments.store import DEADLINE, TournamentStore
from games.tournaments.tables import Tables
from games.tournaments.tournament import Tournament
from games.uptime import DAY, MINUTE
from storage.connection import Tx
from storage.tournaments import PAIRINGS, TOURNAMENTS, Pairing

_LOBBY_SECONDS = 30 * DAY  # for one that has no starting time
_LOOK_AGAIN_SECONDS = MINUTE  # no event tells that a thread is free again, or that a game is damaged
_ARENA_LAST_CALL_SECONDS = 30

_Work = Literal["rank", "pair"]


class Director:
    def __init__(self, core: Core, store: TournamentStore, lifecycle: Lifecycle, tables: Tables) -> None:
        self._core, self._store, self._lifecycle, self._tables = core, store, lifecycle, tables
        core.scheduler.handle(DEADLINE, self._serve, needs_proof=False)

    async def _serve(self, tournament_id: int) -> None:
        """Gacrux works outside the transaction, and its answer is used only if the question still stands."""
        database, workers = self._core.database, self._core.workers
        if not (found := await database.write(lambda tx: self._step(tx, tournament_id))):
            return
        work, asked = found
        ranks: list[Rank] = []
        bouts: list[Bout] = []
        if work == "rank":
            ranks = await workers.run(fide.rank, asked.sheet, asked.row.format == "swiss")
        else:
            bouts = await workers.run(fide.pair, asked.sheet)

        def job(tx: Tx) -> None:
            now = self._load(tx, tournament_id)
            if not now or _work_for(now, self._core.time.now()) != work:
                return
            if work == "rank" and now.sheet.completed()[:2] == asked.sheet.completed()[:2]:
                self._lifecycle.keep_ranks(tx, now, ranks)
            elif work == "pair" and now.sheet == asked.sheet:
                self._begin_round(tx, now, bouts)

        await database.write(job)

    def _load(self, tx: Tx, tournament_id: int) -> Tournament | None:
        row = TOURNAMENTS.get(tx, tournament_id)
        return self._store.load(tx, row) if row and row.state != "cancelled" else None

    def _step(self, tx: Tx, tournament_id: int) -> tuple[_Work, Tournament] | None:
        """Whatever a step changes wakes the event again, for the next."""
        tournament = self._load(tx, tournament_id)
        if tournament and (work := _work_for(tournament, self._core.time.now())):
            return work, tournament
        self._core.scheduler.set(tx, DEADLINE, tournament_id, None)
        if not tournament:
            return None
        row = tournament.row
        if row.state == "lobby":
            self._wait_in_lobby(tx, tournament)
        elif row.state == "running" and row.format == "arena":
            self._run_arena(tx, tournament)
        elif row.state == "running":
            self._run_rounds(tx, tournament)
        elif not row.ranked:
            self._lifecycle.keep_ranks(tx, tournament, ())
        return None

    def _wait_in_lobby(self, tx: Tx, tournament: Tournament) -> None:
        """By the calendar, which unlike a deadline does not stand still while the bot is down."""
        row = tournament.row
        left = (row.starts_at or row.created_at + _LOBBY_SECONDS) - self._core.time.wall()
        if left > 0:
            self._store.wake(tx, row.id, min(left, _LOOK_AGAIN_SECONDS))
        elif not row.starts_at:
            self._lifecycle.cancel(tx, tournament)
        elif len(tournament.field) < 2:
            self._lifecycle.cancel(tx, tournament, "too-few")
        else:
            self._lifecycle.start(tx, tournament)

    def _run_arena(self, tx: Tx, tournament: Tournament) -> None:
        left = (tournament.row.due or 0) - self._core.time.now()
        if left <= 0:
            self._lifecycle.finish(tx, tournament)
        elif left > _ARENA_LAST_CALL_SECONDS and (bouts := arena.pair(tournament.sheet)):
            self._add(tx, tournament, bouts)
        else:
            self._tables.seat_some(tx, tournament)
            self._store.wake(tx, tournament.row.id, min(left, _LOOK_AGAIN_SECONDS))

    def _run_rounds(self, tx: Tx, tournament: Tournament) -> None:
        row, sheet, now = tournament.row, tournament.sheet, self._core.time.now()
        if row.format == "knockout" and (replays := knockout.replays(sheet)):
            self._add(tx, tournament, replays)
        elif tournament.open_pairings:
            self._tables.seat_some(tx, tournament)
            self._store.wake(tx, row.id, _LOOK_AGAIN_SECONDS)
        elif not tournament.has_rounds_left:
            self._lifecycle.finish(tx, tournament)
        elif row.due is None:
            if row.pause is not None:
                self._store.changed(tx, row.id, due=now + row.pause)
        elif row.due > now:
            self._store.wake(tx, row.id, row.due - now)
        else:
            self._begin_round(
                tx, tournament, (knockout if row.format == "knockout" else round_robin).pair(sheet)
            )

    def _begin_round(self, tx: Tx, tournament: Tournament, bouts: Sequence[Bout]) -> None:
        if bouts:
            self._add(tx, tournament, bouts)
        else:
            self._lifecycle.finish(
                tx, tournament, "too-few" if len(tournament.sheet.present) < 2 else "no-pairing"
            )

    def _add(self, tx: Tx, tournament: Tournament, bouts: Sequence[Bout]) -> None:
        row = tournament.row
        # A replay, or an arena's next game, is best where one of its players already is.
        last_thread = {player: it.thread_id for it in tournament.pairings for player in (it.white, it.black)}
        for bout in bouts:
            thread_id = last_thread.get(bout.white) if row.format == "arena" or bout.leg > 1 else None
            PAIRINGS.add(tx, Pairing(0, row.id, *bout, thread_id=thread_id))
        is_decided = all(it.result for it in bouts)
        due = row.due if row.format == "arena" else None
        self._store.changed(tx, row.id, due=due, ranked=row.ranked and not is_decided)


def _work_for(tournament: Tournament, now: float) -> _Work | None:
    row = tournament.row
    if row.state == "lobby" or row.format in ("arena", "knockout"):
        return None
    if not row.ranked:
        return "rank"
    is_due = row.due is not None and row.due <= now and not tournament.open_pairings
    return "pair" if row.format == "swiss" and is_due and tournament.has_rounds_left else None
