"""An event's turning points: it opens, starts, and finishes or is called off."""

import json
from collections.abc import Iterable

from games.chess.store import GameStore
from games.core.core import Core
from games.core.play_time import MINUTE
from games.ratings.rating import current_rating
from games.tournaments import check_in, knockout, round_robin, series
from games.tournaments.events import Rescheduled, StandingsSettled
from games.tournaments.results import Results
from games.tournaments.sheet import Rank
from games.tournaments.store import TournamentStore, closing_notice, overview_notice, row_of
from games.tournaments.summons import Summoning
from games.tournaments.tournament import NOT_HELD, Tournament
from storage.db.connection import Tx
from storage.ratings import RATINGS
from storage.tournaments import ENTRANTS, TOURNAMENTS, Ending, TournamentRow

_MEDALS = 3
_MOST_EMPTY_WEEKS = 3  # after which a weekly event stops


class Lifecycle:
    def __init__(
        self, core: Core, store: TournamentStore, games: GameStore, results: Results, summoning: Summoning
    ) -> None:
        self._summoning = summoning
        self._core, self._store, self._games, self._results = core, store, games, results

    def open(self, tx: Tx, row: TournamentRow, *, answering: bool = False) -> TournamentRow:
        row = TOURNAMENTS.add(tx, row)
        self._core.outbox.post(tx, overview_notice(row), answering=answering)
        self._store.wake(tx, row.id)
        self.rescheduled(tx, row.id)
        return row

    def rescheduled(self, tx: Tx, tournament_id: int) -> TournamentRow:
        """Its reminder and its place in the calendar follow."""
        self._core.events.emit(tx, Rescheduled(row_of(tx, tournament_id)))
        return row_of(tx, tournament_id)

    def rating(self, tx: Tx, row: TournamentRow, user_id: int) -> int:
        return round(current_rating(RATINGS.get(tx, row.guild_id, user_id), self._core.time.wall()).rating)

    def start(self, tx: Tx, tournament: Tournament) -> None:
        """At its hour."""
        if len(tournament.field) - len(check_in.absent(tournament)) < 2:
            self.cancel(tx, tournament, "too-few" if len(tournament.field) < 2 else "unconfirmed")
        else:
            self.begin(tx, tournament)

    def begin(self, tx: Tx, tournament: Tournament) -> None:
        """Seeds follow the ratings as they are now, and then the order of joining."""
        row, time, absent = tournament.row, self._core.time, check_in.absent(tournament)
        for entrant in absent:
            ENTRANTS.set(tx, entrant.id, status="absent")
        ratings = {it.id: self.rating(tx, row, it.user_id) for it in tournament.field if it not in absent}
        for seed, entrant_id in enumerate(sorted(ratings, key=lambda it: (-ratings[it], it)), 1):
            ENTRANTS.set(tx, entrant_id, seed=seed, rating=ratings[entrant_id])
        due, rounds = time.now() + (row.minutes or 0) * MINUTE, _rounds(row, len(ratings))
        self._store.changed(
            tx, row.id, state="running", started_at=time.wall(), due=due, rounds=rounds, **NOT_HELD
        )
        self._summoning.post(tx, "left-out", self.rescheduled(tx, row.id))

    def keep_ranks(self, tx: Tx, tournament: Tournament, ranks: Iterable[Rank]) -> None:
        for player, place, tie_breaks in ranks:
            ENTRANTS.set(tx, tournament.seeded(player).id, place=place, tie_breaks=json.dumps(tie_breaks))
        row = self._store.changed(tx, tournament.row.id, ranked=True)
        if row.state == "over":
            if self._award(tx, row):
                self._core.outbox.post(tx, closing_notice(row, corrected=True))
            self._core.events.emit(tx, StandingsSettled(row))

    def finish(self, tx: Tx, tournament: Tournament, ending: Ending | None = None) -> None:
        for pairing in tournament.open_pairings:  # an arena's
            game = self._games.find(tx, pairing.game_id or 0)
            if pairing.claimable:
                self._results.record(tx, pairing, "-+")
            elif game and game.row.state == "live" and game.row.begun:
                self._results.record(tx, pairing, "*")
                terms = json.loads(game.row.terms or "{}") | {"finds_place": True, "grace_seconds": None}
                self._games.save(tx, game, game.changed(terms=json.dumps(terms)))  # it is played out
            else:
                self._results.rule(tx, pairing, "*")
        row = self._store.changed(tx, tournament.row.id, state="over", ending=ending, due=None, ranked=True)
        self._award(tx, row)
        self._core.outbox.post(tx, closing_notice(row))
        self._core.events.emit(tx, StandingsSettled(row))
        self.rescheduled(tx, row.id)
        self._repeat(tx, row, 0)

    def cancel(
        self, tx: Tx, tournament: Tournament, ending: Ending | None = None, *, tell: bool = True
    ) -> None:
        """A weekly event goes on only if this one was skipped, or lacked players or its organiser's word."""
        for pairing in tournament.open_pairings:
            self._results.rule(tx, pairing, "*", tell=tell)
        row = self._store.changed(
            tx, tournament.row.id, state="cancelled", ending=ending, due=None, **NOT_HELD
        )
        if ending != "skipped":  # of which the entrants are told by name
            self._core.outbox.post(tx, closing_notice(row))
        self.rescheduled(tx, row.id)
        if ending in ("unanswered", "skipped"):  # which says nothing of whether people still come
            self._repeat(tx, row, row.empty_weeks)
        elif ending and row.empty_weeks + 1 < _MOST_EMPTY_WEEKS:
            self._repeat(tx, row, row.empty_weeks + 1)

    def _award(self, tx: Tx, row: TournamentRow) -> bool:
        """Whether the podium has changed. A place on it takes at least one game that was played."""
        changed = False
        for _, place, entrant, _ in self._store.load(tx, row).standings:
            has_earned = place <= _MEDALS and entrant.status != "removed" and entrant.played
            if (medal := place if has_earned else None) != entrant.medal:
                ENTRANTS.set(tx, entrant.id, medal=medal)
                changed = True
        return changed

    def _repeat(self, tx: Tx, row: TournamentRow, empty_weeks: int) -> None:
        if later := series.following(tx, row, self._core.time.wall()):
            self.open(tx, later._replace(empty_weeks=empty_weeks))


def _rounds(row: TournamentRow, players: int) -> int:
    cycle, halvings = round_robin.rounds_for(players), knockout.rounds_for(players)
    return {
        "swiss": row.wanted_rounds or min(halvings + 1, cycle),
        "round-robin": cycle,
        "double-round-robin": 2 * cycle,
        "knockout": halvings,
        "arena": 0,
    }[row.format]
