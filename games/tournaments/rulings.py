"""An organiser's rulings: a board's result, taking a player out, and calling the event off."""

from typing import cast

from games.chess.play.corrections import VOID
from games.core.refusal import Refusal
from games.moderation.cases import Case, Change, contenders, forfeits
from games.tournaments.entries import Entries
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.results import Results
from games.tournaments.store import TournamentIsOver, TournamentStore, require_unfinished, row_of
from storage import boards, tournaments
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.tournaments import Result, TournamentRow


class NoSuchBoard(Refusal):
    board: int
    round: int


class NoSuchEntrant(Refusal):
    pass


class Rulings:
    """Each examines an act for the arbiter."""

    def __init__(
        self, store: TournamentStore, lifecycle: Lifecycle, results: Results, entries: Entries
    ) -> None:
        self._store, self._lifecycle, self._results, self._entries = store, lifecycle, results, entries

    def score(self, tx: Tx, act: Act) -> Case:
        """Of that board's latest game, in the latest round unless told."""
        row, board, result = _event(tx, act), act.board or 0, cast(Result, act.result)
        last = tournaments.last_pairing(tx, row.id)
        round_ = (last.round if last else 0) if act.round is None else act.round
        if not (games := [it for it in tournaments.on_board(tx, row.id, round_, board) if it.black]):
            raise NoSuchBoard(board, round_)
        pairing = games[-1]
        # The two can differ: a game outlasts its arena, or is decided after its bracket has moved on.
        changed = [*boards.of_pairing(tx, pairing.id), *boards.of_game(tx, pairing.game_id)]
        act = act._replace(
            round=round_,
            game_id=pairing.game_id,
            player_id=changed[0].white_id,
            opponent_id=changed[0].black_id,
            old_result=pairing.result,
        )
        return Case(
            act, lambda tx, _: self._results.rule(tx, pairing, result), [Change(it, result) for it in changed]
        )

    def remove(self, tx: Tx, act: Act) -> Case:
        row, user_id = _event(tx, act), act.player_id or 0
        if not (entrant := tournaments.entrant(tx, row.id, user_id)):
            raise NoSuchEntrant
        changes = forfeits(tx, row.id, user_id)
        return Case(
            act._replace(game_id=changes[0].board.game_id if changes else None),
            lambda tx, _: self._entries.remove(tx, entrant),
            changes,
            gainers=contenders(tx, row.id) - {user_id},
            loser=user_id,
            channels=[] if changes else [row.channel_id],
        )

    def cancel(self, tx: Tx, act: Act) -> Case:
        """With no podium, everyone who is behind is spared a defeat."""
        row = require_unfinished(_event(tx, act))
        tournament, field = self._store.load(tx, row), contenders(tx, row.id)
        standings = tournament.standings if row.started_at else []
        leaders = [it.entrant.user_id for it in standings if it.points == standings[0].points > 0]
        return Case(
            act._replace(own=act.moderator_id in field),
            lambda tx, _: self._lifecycle.cancel(tx, tournament),
            [Change(it, VOID) for it in boards.open_in(tx, row.id)],
            gainers=field - set(leaders) if leaders else set(),
            loser=leaders[0] if leaders else None,
            channels=[row.channel_id],
        )


def _event(tx: Tx, act: Act) -> TournamentRow:
    row = row_of(tx, act.tournament_id or 0)
    if row.state == "cancelled":
        raise TournamentIsOver
    return row
