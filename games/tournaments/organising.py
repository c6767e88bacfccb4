"""What an organiser does. `Caller.moderator` stands for Manage Events or Manage Messages."""

import re
import unicodedata

from games.caller import Caller
from games.core import Core
from games.moderation.log import Log
from games.refusal import Refusal
from games.tournaments.entries import Entries
from games.tournaments.lifecycle import Lifecycle
from games.tournaments.plan import Plan, unsaved_event
from games.tournaments.postponing import Postponing
from games.tournaments.results import Results
from games.tournaments.sheet import DRAW
from games.tournaments.store import Leaning, TournamentIsOver, TournamentStore, require_unfinished
from games.tournaments.tournament import Call, Overview, Postponement
from storage import servers, tournaments
from storage.connection import Tx
from storage.tournaments import Result, TournamentRow

RESULTS: tuple[Result, ...] = ("1-0", "0-1", DRAW, "+-", "-+", "--")
_SPELLINGS: dict[str, Result] = {
    **{it: it for it in RESULTS},
    **dict.fromkeys(("draw", "무승부", "=", "1/2", "0.5-0.5"), DRAW),
    **dict.fromkeys(("white", "백", "white-wins"), "1-0"),
    **dict.fromkeys(("black", "흑", "black-wins"), "0-1"),
    **{"0-0": "--", "+/-": "+-", "-/+": "-+", "-/-": "--"},
}
_MOST_UNFINISHED = 10  # in a server


class CannotOrganise(Refusal):
    pass


class OrganiserOnly(Refusal):
    pass


class TooManyTournaments(Refusal):
    most: int


class TooFewPlayers(Refusal):
    pass


class RoundIsUnderWay(Refusal):
    pass


class NoSuchBoard(Refusal):
    board: int
    round: int


class UnreadableResult(Refusal):
    pass


class NoSuchEntrant(Refusal):
    pass


class Organising:
    def __init__(
        self,
        core: Core,
        store: TournamentStore,
        lifecycle: Lifecycle,
        results: Results,
        entries: Entries,
        postponing: Postponing,
        log: Log,
    ) -> None:
        self._core, self._write, self._store = core, core.database.write, store
        self._lifecycle, self._results, self._entries, self._log = lifecycle, results, entries, log
        self._postponing = postponing

    async def create(self, caller: Caller, plan: Plan) -> Overview:
        if not caller.moderator:
            raise CannotOrganise
        guild_id = caller.place.guild_id
        self._core.limits.spend(caller.user_id, "tournament")

        def job(tx: Tx) -> Overview:
            row = unsaved_event(self._core, caller, plan, servers.settings(tx, guild_id))
            if len(tournaments.unfinished_on(tx, guild_id)) >= _MOST_UNFINISHED:
                raise TooManyTournaments(_MOST_UNFINISHED)
            return Overview(self._store.load(tx, self._lifecycle.open(tx, row, answering=True)))

        return await self._write(job)

    async def start(self, caller: Caller, tournament_id: int | None = None) -> TournamentRow:
        """The event, or its next round. Returns it as it was."""

        def job(tx: Tx) -> TournamentRow:
            row = self._own(tx, caller, tournament_id)
            tournament = self._store.load(tx, require_unfinished(row))
            if row.state == "running" and row.held_at is None and not tournament.is_between_rounds:
                row = self._own(tx, caller, tournament_id, "lobby")
                tournament = self._store.load(tx, row)
            if row.state == "lobby":
                if len(tournament.field) < 2:
                    raise TooFewPlayers
                self._lifecycle.start(tx, tournament)
            elif row.held_at is not None:
                self._postponing.resume(tx, row)
            elif tournament.is_between_rounds:
                self._store.changed(tx, row.id, due=self._core.time.now())
            else:
                raise RoundIsUnderWay
            return row

        return await self._write(job)

    async def postpone(self, caller: Caller, tournament_id: int, delay: str) -> Postponement:
        return await self._write(
            lambda tx: self._postponing.postpone(tx, self._own(tx, caller, tournament_id), delay)
        )

    async def may_cancel(self, caller: Caller, tournament_id: int | None = None) -> TournamentRow:
        return require_unfinished(
            await self._core.database.read(lambda tx: self._own(tx, caller, tournament_id))
        )

    async def cancel(self, caller: Caller, tournament_id: int) -> None:
        def job(tx: Tx) -> None:
            row = require_unfinished(self._own(tx, caller, tournament_id))
            self._lifecycle.cancel(tx, self._store.load(tx, row))
            is_playing = tournaments.entrant(tx, row.id, caller.user_id) is not None
            act = self._log.act_by(caller, "cancel")
            self._log.record(tx, act._replace(tournament_id=row.id, own=is_playing))

        await self._write(job)

    async def set_result(
        self,
        caller: Caller,
        board: int,
        text: str,
        round_: int | None = None,
        tournament_id: int | None = None,
        reason: str | None = None,
    ) -> Call:
        """Of that board's latest game, in the latest round unless told."""
        result, act = _read_result(text), self._log.act_by(caller, "score", reason)

        def job(tx: Tx) -> Call:
            row = self._own(tx, caller, tournament_id, "played")
            if row.state == "cancelled":
                raise TournamentIsOver
            tournament = self._store.load(tx, row)
            number = tournament.sheet.round if round_ is None else round_
            games = [it for it in tournaments.on_board(tx, row.id, number, board) if it.black]
            if not games:
                raise NoSuchBoard(board, number)
            pairing = games[-1]
            self._results.rule(tx, pairing, result)
            white, black = map(tournament.seeded, (pairing.white, pairing.black))
            ruling = act._replace(
                tournament_id=row.id,
                game_id=pairing.game_id,
                player_id=white.user_id,
                opponent_id=black.user_id,
                old_result=pairing.result,
                result=result,
                own=caller.user_id in (white.user_id, black.user_id),
            )
            self._log.record(tx, ruling)
            return Call(row, pairing._replace(result=result), white, black)

        return await self._write(job)

    async def remove(
        self, caller: Caller, user_id: int, tournament_id: int | None = None, reason: str | None = None
    ) -> TournamentRow:
        act = self._log.act_by(caller, "remove", reason, user_id)

        def job(tx: Tx) -> TournamentRow:
            row = self._own(tx, caller, tournament_id)
            if not (entrant := tournaments.entrant(tx, row.id, user_id)):
                raise NoSuchEntrant
            if row.state == "cancelled":
                raise TournamentIsOver
            self._entries.remove(tx, entrant)
            self._log.record(tx, act._replace(tournament_id=row.id))
            return row

        return await self._write(job)

    def _own(
        self, tx: Tx, caller: Caller, tournament_id: int | None, leaning: Leaning = "running"
    ) -> TournamentRow:
        row = self._store.visible(tx, caller, tournament_id, leaning)
        if caller.user_id != row.organiser_id and not caller.moderator:
            raise OrganiserOnly
        return row


def _read_result(text: str) -> Result:
    tidy = "".join(unicodedata.normalize("NFKC", text).lower().split()).replace("⁄", "/")
    if not (result := _SPELLINGS.get(re.sub("[–—−:]", "-", tidy))):
        raise UnreadableResult
    return result
