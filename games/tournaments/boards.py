"""Giving each pairing a thread and a game. Discord rations new threads, so a channel keeps its own."""

from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import count
from typing import NamedTuple

from games.chess.game import Event
from games.chess.play.seating import Seating
from games.chess.setup import Setup
from games.chess.store import GameStore
from games.chess.terms import Conditions
from games.core.caller import Place
from games.core.core import Core
from games.tournaments.results import Results
from games.tournaments.sheet import forfeit
from games.tournaments.store import CALL, TournamentStore, board_notice
from games.tournaments.tournament import LEAGUE_GAMES, Tournament, grace_seconds, is_league
from storage import chess_games, tournaments
from storage.db.connection import Tx
from storage.deadlines import DEADLINES
from storage.threads import THREADS, Thread
from storage.tournaments import (
    BOARD_THREADS,
    PAIRINGS,
    TOURNAMENTS,
    BoardThread,
    Hindrance,
    Pairing,
    TournamentRow,
)

_DEADLINE = "tournament-thread"
_SEATED_AT_ONCE = 4  # in one transaction, which moves in other channels wait for
_CONDITIONS = Conditions(
    undo=False, abort=False, put_away=False, rematch=False, no_show="forfeit", finds_place=False
)


class NoThread(NamedTuple):
    hindrance: Hindrance | None
    seconds: float  # until the next try


class Boards:
    """A game begins only once it has a place, so waiting for one charges no clock."""

    def __init__(self, core: Core, store: TournamentStore, games: GameStore, results: Results) -> None:
        # The front end's. It is not asked through the outbox, where its wait would hold up the standings.
        self.make_thread: Callable[[TournamentRow, int], Awaitable[int | NoThread]] | None = None
        self._core, self._store, self._games, self._results = core, store, games, results
        self._seating = Seating(core, games)
        core.scheduler.handle(_DEADLINE, self._add_thread, needs_proof=False)

    def seat_some(self, tx: Tx, tournament: Tournament) -> None:
        row, waiting = tournament.row, due_pairings(tournament)[:_SEATED_AT_ONCE]
        free = self._free_places(tx, row) if waiting else []
        absent = tournament.sheet.absent
        for pairing in waiting:
            has_begun = (game := tournament.games.get(pairing.game_id or 0)) and game.begun
            if not has_begun and (result := forfeit(pairing.white in absent, pairing.black in absent)):
                self._results.rule(tx, pairing, "*" if row.format == "arena" else result)
            elif free:
                free.remove(place := next((it for it in free if it.channel_id == pairing.thread_id), free[0]))
                self._seat(tx, tournament, pairing, place)
            elif not DEADLINES.get(tx, _DEADLINE, row.id):
                self._core.scheduler.set(tx, _DEADLINE, row.id, self._core.time.now())
        is_unreachable = any(it.stranded and it.state == "live" for it in tournament.games.values())
        if row.hindrance == (None if is_unreachable else "unreachable"):
            self._store.changed(tx, row.id, hindrance="unreachable" if is_unreachable else None)

    def _free_places(self, tx: Tx, row: TournamentRow) -> list[Place]:
        places = [
            Place(row.guild_id, it.id, row.channel_id) for it in tournaments.threads_of(tx, row.channel_id)
        ]
        if row.hindrance == "refused":
            places.append(Place(row.guild_id, row.channel_id))
        return [
            it
            for it in places
            if not chess_games.live_in(tx, it.channel_id) and not tournaments.claimable_in(tx, it.channel_id)
        ]

    def _seat(self, tx: Tx, tournament: Tournament, pairing: Pairing, place: Place) -> None:
        row, pairing = tournament.row, pairing._replace(thread_id=place.channel_id)
        self._core.outbox.post(tx, board_notice(CALL, row, pairing), urgent=True)
        if game := self._games.find(tx, pairing.game_id or 0):
            again: Event = "relocated" if game.row.stranded else "resumed"
            self._seating.find_place(tx, game, place, again if game.row.plies else "started")
        else:
            white, black = (tournament.seeded(seed).user_id for seed in (pairing.white, pairing.black))
            setup = Setup(row.rules, clock=row.clock, rated=row.rated)
            conditions: Conditions = {**_CONDITIONS, "grace_seconds": grace_seconds(row)}
            game = self._seating.seat(tx, place, white, black, setup, row.language, conditions)
        PAIRINGS.set(tx, pairing.id, game_id=game.row.id, thread_id=place.channel_id)
        self._store.changed(tx, row.id)

    async def _add_thread(self, tournament_id: int) -> None:
        database, scheduler = self._core.database, self._core.scheduler

        def wanted(tx: Tx) -> tuple[TournamentRow, int] | None:
            row = TOURNAMENTS.get(tx, tournament_id)
            if row and len(due_pairings(self._store.load(tx, row))) > len(self._free_places(tx, row)):
                taken = {it.number for it in tournaments.threads_of(tx, row.channel_id)}
                return row, next(it for it in count(1) if it not in taken)
            scheduler.set(tx, _DEADLINE, tournament_id, None)
            if row and row.hindrance in ("rationed", "refused"):
                self._store.changed(tx, row.id, hindrance=None)
            return None

        if not (found := await database.write(wanted)):
            return
        row, number = found
        made = (
            await self.make_thread(row, number)
            if self.make_thread
            else NoThread("refused", grace_seconds(row))
        )

        def keep(tx: Tx) -> None:
            """After a success the deadline stands, so the next thread is asked for at once."""
            if isinstance(made, NoThread):
                scheduler.set(tx, _DEADLINE, row.id, self._core.time.now() + made.seconds)
            else:
                BOARD_THREADS.put(tx, BoardThread(made, row.channel_id, row.guild_id, number))
                THREADS.put(tx, Thread(made, row.channel_id, row.guild_id))
                self._store.wake(tx, row.id)
            hindrance = made.hindrance if isinstance(made, NoThread) else None
            if hindrance != row.hindrance:
                self._store.changed(tx, row.id, hindrance=hindrance)

        await database.write(keep)


def waiting_pairings(tournament: Tournament) -> list[Pairing]:
    """Those with no game yet, or whose game has lost its thread, was put on hold or cannot be read."""
    playing = {it.id for it in tournament.games.values() if it.state in ("live", "over")}
    return [it for it in tournament.open_pairings if it.game_id not in playing and not it.claimable]


def due_pairings(tournament: Tournament) -> list[Pairing]:
    """Those of them that lack only a place, as both players have room for the game. The earliest first."""
    most, absent = LEAGUE_GAMES if is_league(tournament.row) else 1, tournament.sheet.absent
    games = Counter(seed for it in tournament.open_pairings if it.game_id for seed in (it.white, it.black))
    due = []
    for pairing in waiting_pairings(tournament):
        players = pairing.white, pairing.black
        if pairing.game_id or not absent.isdisjoint(players):  # it has its room, or is to be forfeited
            due.append(pairing)
        elif all(games[it] < most for it in players):
            games.update(players)
            due.append(pairing)
    return due
