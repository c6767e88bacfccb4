"""What an event does by itself. Each step reads what is stored, so a kill at any point loses nothing."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from games.core.core import Core
from games.core.play_time import DAY, MINUTE
from games.tournaments import arena, fide, knockout, round_robin, tallies
from games.tournaments.boards import Boards
from games.tournaments.events import RoundPaired
from games.tournaments.history import History, Whole, card_of
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.postponing import Postponing
from games.tournaments.sheet import Bout, Rank
from games.tournaments.store import DEADLINE, TournamentStore
from games.tournaments.tournament import LEAGUE_GAMES, Tournament, is_league
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import PAIRINGS, TOURNAMENTS, Pairing

_LOBBY_SECONDS = 30 * DAY  # for one that has no starting time
_LOOK_AGAIN_SECONDS = MINUTE  # no event tells that a thread is free again, or that a game is damaged
_ARENA_LAST_CALL_SECONDS = 30

_Work = Literal["rank", "pair"]


class Director:
    def __init__(
        self, core: Core, store: TournamentStore, lifecycle: Lifecycle, boards: Boards, postponing: Postponing
    ) -> None:
        self._core, self._store, self._lifecycle, self._boards = core, store, lifecycle, boards
        self._history, self._postponing = History(core), postponing
        core.scheduler.handle(DEADLINE, self._serve, needs_proof=False)

    async def _serve(self, tournament_id: int) -> None:
        """Gacrux works outside the transaction, and its answer is used only if the question still stands."""
        database, workers = self._core.database, self._core.workers
        if not (work := await database.write(lambda tx: self._step(tx, tournament_id))):
            return
        whole = await self._history.whole(tournament_id)
        asked = whole.tournament
        ranks: list[Rank] = []
        bouts: list[Bout] = []
        if work == "rank":
            ranks = await workers.run(Whole.ranks, whole, person=None)
        else:
            bouts = await workers.run(fide.pair, whole.sheet, person=None)

        def job(tx: Tx) -> None:
            now = self._load(tx, tournament_id)
            if not now or _work_for(now, self._core.time.now()) != work:
                return
            if (now.row.revision, len(now.field)) != (asked.row.revision, len(asked.field)):
                return
            if work == "rank":
                self._lifecycle.keep_ranks(tx, now, ranks)
            elif now.sheet == asked.sheet:
                self._begin_round(tx, now, bouts)

        await database.write(job)

    def _load(self, tx: Tx, tournament_id: int) -> Tournament | None:
        row = TOURNAMENTS.get(tx, tournament_id)
        return self._store.load(tx, row) if row and row.state != "cancelled" else None

    def _step(self, tx: Tx, tournament_id: int) -> _Work | None:
        """Whatever a step changes wakes the event again, for the next."""
        tournament = self._load(tx, tournament_id)
        if tournament and (work := _work_for(tournament, self._core.time.now())):
            return work
        self._core.scheduler.set(tx, DEADLINE, tournament_id, None)
        if not tournament:
            return None
        row = tournament.row
        if row.held_at is not None:
            self._wait_on_hold(tx, tournament)
        elif row.state == "lobby":
            self._wait_in_lobby(tx, tournament)
        elif row.state == "running" and row.format == "arena":
            self._run_arena(tx, tournament)
        elif row.state == "running":
            self._run_rounds(tx, tournament)
        elif not row.ranked:
            self._lifecycle.keep_ranks(tx, tournament, ())
        return None

    def _wait_in_lobby(self, tx: Tx, tournament: Tournament) -> None:
        """A start goes by the calendar, which unlike a deadline runs on while the bot is down."""
        row, time = tournament.row, self._core.time
        if row.starts_at:
            left = row.starts_at - time.last_awake()
        elif row.due is None:
            left = _LOBBY_SECONDS
            TOURNAMENTS.set(tx, row.id, due=time.now() + left)
        else:
            left = row.due - time.now()
        if left > 0:
            self._store.wake(tx, row.id, min(left, _LOOK_AGAIN_SECONDS))
        elif not row.starts_at:
            self._lifecycle.cancel(tx, tournament)
        else:
            self._lifecycle.start(tx, tournament)

    def _wait_on_hold(self, tx: Tx, tournament: Tournament) -> None:
        row, time = tournament.row, self._core.time
        left = (
            row.postponed_to - time.last_awake() if row.postponed_to else (row.held_until or 0) - time.now()
        )
        if left > 0:
            self._store.wake(tx, row.id, min(left, _LOOK_AGAIN_SECONDS))
        elif not row.postponed_to:
            self._lifecycle.cancel(tx, tournament, "unanswered")
        elif row.state == "lobby":
            self._lifecycle.start(tx, tournament)
        else:
            self._postponing.resume(tx, row)

    def _run_arena(self, tx: Tx, tournament: Tournament) -> None:
        left = (tournament.row.due or 0) - self._core.time.now()
        if left <= 0:
            self._lifecycle.finish(tx, tournament)
        elif left > _ARENA_LAST_CALL_SECONDS and (bouts := _pair_arena(tx, tournament)):
            self._add(tx, tournament, bouts)
        else:
            self._boards.seat_some(tx, tournament)
            self._store.wake(tx, tournament.row.id, min(left, _LOOK_AGAIN_SECONDS))

    def _run_rounds(self, tx: Tx, tournament: Tournament) -> None:
        row, sheet, now = tournament.row, tournament.sheet, self._core.time.now()
        if row.format == "knockout" and (replays := knockout.replays(sheet)):
            self._add(tx, tournament, replays)
        elif is_league(row) and tournament.has_rounds_left and _someone_has_room(tournament):
            self._add(tx, tournament, round_robin.pair(sheet))
        elif tournament.open_pairings:
            self._boards.seat_some(tx, tournament)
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
            self._core.events.emit(tx, RoundPaired(tournament.row, bouts[0].round))
        else:
            self._lifecycle.finish(
                tx, tournament, "too-few" if len(tournament.sheet.present) < 2 else "no-pairing"
            )

    def _add(self, tx: Tx, tournament: Tournament, bouts: Sequence[Bout]) -> None:
        row = tournament.row
        for bout in bouts:
            # A replay, or an arena's next game, is best where one of its players already is.
            stays = row.format == "arena" or bout.leg > 1
            last = tournaments.pairings_of(tx, row.id, bout.white, 1) if stays else []
            pairing = PAIRINGS.add(
                tx, Pairing(0, row.id, *bout, thread_id=last[0].thread_id if last else None)
            )
            if pairing.result:
                tallies.count(tx, row, pairing)
        is_decided = all(it.result for it in bouts)
        due = row.due if row.format == "arena" else None
        self._store.changed(tx, row.id, due=due, ranked=row.ranked and not is_decided)


def _someone_has_room(league: Tournament) -> bool:
    """Rounds are paired only as they are needed, so that few pairings are open however long the league is."""
    games = Counter(seed for it in league.open_pairings for seed in (it.white, it.black))
    return not games or any(games[it] < LEAGUE_GAMES for it in league.sheet.present)


def _pair_arena(tx: Tx, tournament: Tournament) -> list[Bout]:
    free = arena.free_players(tournament.sheet)
    cards = {it: card_of(tx, tournament.row.id, it, arena.MOST_OF_A_COLOUR) for it in free}
    return arena.pair(tournament.sheet, tournament.field, cards)


def _work_for(tournament: Tournament, now: float) -> _Work | None:
    row = tournament.row
    if row.state == "lobby" or row.format in ("arena", "knockout"):
        return None
    if not row.ranked:
        return "rank"
    is_due = row.due is not None and row.due <= now and not tournament.open_pairings
    is_next = is_due and row.held_at is None and tournament.has_rounds_left
    return "pair" if row.format == "swiss" and is_next else None
