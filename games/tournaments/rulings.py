"""An organiser's rulings: a board's result or replay, a player's entry or removal, and calling it off."""

from collections.abc import Callable
from typing import cast

from games.chess.play.corrections import VOID
from games.core.refusal import Refusal
from games.moderation.bans import BannedPlayer
from games.moderation.cases import Case, Change, contenders, forfeits, rivals
from games.tournaments.check_in import unconfirmed
from games.tournaments.entries import Entries, was_removed
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.results import Results
from games.tournaments.store import TournamentIsOver, TournamentStore, require_unfinished, row_of
from games.tournaments.tournament import is_league
from storage import boards, tournaments
from storage.boards import Board
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.moderation import is_banned
from storage.tournaments import ENTRANTS, Pairing, Result, TournamentRow


class NoSuchBoard(Refusal):
    board: int
    round: int


class NoSuchEntrant(Refusal):
    pass


class RoundNeeded(Refusal):
    pass


class NothingToReplay(Refusal):
    pass


class PlayerHasLeft(Refusal):
    pass


class AlreadyEntered(Refusal):
    pass


class PlayerIsKnockedOut(Refusal):
    pass


class Rulings:
    """Each examines an act for the arbiter."""

    def __init__(
        self, store: TournamentStore, lifecycle: Lifecycle, results: Results, entries: Entries
    ) -> None:
        self._store, self._lifecycle, self._results, self._entries = store, lifecycle, results, entries

    def score(self, tx: Tx, act: Act) -> Case:
        result = cast(Result, act.result)
        act, pairing, changed = _on_board(tx, act, _event(tx, act))
        return Case(
            act, lambda tx, _: self._results.rule(tx, pairing, result), [Change(it, result) for it in changed]
        )

    def replay(self, tx: Tx, act: Act) -> Case:
        """Also of a forfeit, so whoever was paused for that is called again."""
        row = require_unfinished(_event(tx, act))
        act, pairing, changed = _on_board(tx, act, row)
        if not (pairing.game_id or pairing.result):
            raise NothingToReplay
        players = [tournaments.seeded(tx, row.id, it) for it in (pairing.white, pairing.black)]
        if any(it.status not in ("active", "paused") for it in players):
            raise PlayerHasLeft

        def apply(tx: Tx, _: Act) -> None:
            for player in players:
                ENTRANTS.set(tx, player.id, status="active")
            self._results.replay(tx, pairing)

        # Unlike a game that is called off, this can rest on the word of the two who would start again.
        asked = {it.user_id for it in players if not pairing.result} - {act.moderator_id}
        changes = [Change(it, VOID) for it in changed]
        return Case(act, apply, changes, gainers=rivals(tx, row.id), losers=asked)

    def add(self, tx: Tx, act: Act) -> Case:
        """Also past the rating limits, back after a withdrawal or a removal, and to check someone in."""
        row, user_id = require_unfinished(_event(tx, act)), act.player_id or 0
        tournament, entrant = self._store.load(tx, row), tournaments.entrant(tx, row.id, user_id)
        if is_banned(tx, row.guild_id, user_id):
            raise BannedPlayer
        if entrant and tournament.is_knocked_out(entrant.seed):
            raise PlayerIsKnockedOut
        is_active = entrant is not None and entrant.status == "active"
        if is_active and entrant not in unconfirmed(tournament):
            raise AlreadyEntered
        has_place = is_active or (entrant is not None and entrant.seed > 0)
        is_eligible = has_place or self._entries.is_within_limits(tx, row, user_id)
        could_join = is_eligible and not was_removed(tx, row, user_id)

        def apply(tx: Tx, _: Act) -> None:
            if entrant and has_place:
                ENTRANTS.set(tx, entrant.id, status="active", checked_in=True)
                self._store.changed(tx, row.id)
            else:
                self._entries.enter(tx, tournament, user_id)

        return for_player(tx, act, apply, is_their_right=could_join)

    def remove(self, tx: Tx, act: Act) -> Case:
        row, user_id = _event(tx, act), act.player_id or 0
        if not (entrant := tournaments.entrant(tx, row.id, user_id)):
            raise NoSuchEntrant
        changes = forfeits(tx, row.id, user_id)
        return Case(
            act._replace(game_id=changes[0].board.game_id if changes else None),
            lambda tx, _: self._entries.remove(tx, entrant),
            changes,
            gainers=rivals(tx, row.id) - {user_id},
            losers={user_id},
            channels=[] if changes else [row.channel_id],
        )

    def cancel(self, tx: Tx, act: Act) -> Case:
        """With no podium, everyone who is behind is spared a defeat."""
        row = require_unfinished(_event(tx, act))
        tournament, field = self._store.load(tx, row), contenders(tx, row.id)
        standings = tournament.standings
        leaders = [it.entrant.user_id for it in standings if it.points == standings[0].points > 0]
        return Case(
            act._replace(own=act.moderator_id in field),
            lambda tx, _: self._lifecycle.cancel(tx, tournament),
            [Change(it, VOID) for it in boards.open_in(tx, row.id)],
            gainers=rivals(tx, row.id) - set(leaders) if leaders else set(),
            losers=set(leaders[:1]),
            channels=[row.channel_id],
        )


def _event(tx: Tx, act: Act) -> TournamentRow:
    row = row_of(tx, act.tournament_id or 0)
    if row.state == "cancelled":
        raise TournamentIsOver
    return row


def _on_board(tx: Tx, act: Act, row: TournamentRow) -> tuple[Act, Pairing, list[Board]]:
    """That board's latest game, in the latest round unless told; and the act with its facts."""
    board = act.board or 0
    round_ = tournaments.latest_round(tx, row.id) if act.round is None else act.round
    if act.round is None and round_ > 1 and is_league(row):
        raise RoundNeeded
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
    return act, pairing, changed


def for_player(tx: Tx, act: Act, apply: Callable[[Tx, Act], object], *, is_their_right: bool) -> Case:
    """Doing something in a player's stead, which matters to everyone in the event.

    If they could do it themselves, their own yes will do. An exception to the rules is not theirs to grant.
    """
    field, player = contenders(tx, act.tournament_id or 0), {act.player_id or 0}
    return Case(
        act,
        apply,
        gainers=field - player if is_their_right else field | player,
        losers=player if is_their_right else set(),
        channels=[act.channel_id or 0],
    )
