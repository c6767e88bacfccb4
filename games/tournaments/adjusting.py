"""An organiser's exceptions to an event's course: adding a player, replaying a board and giving a bye."""

from games.core.caller import Caller
from games.core.core import Core
from games.moderation.arbiter import Ruling
from games.moderation.service import Moderation
from games.tournaments.byes import Bye, ByeNeedsOrganiser, Byes
from games.tournaments.choosing import is_running, is_unfinished
from games.tournaments.organising import OrganiserOnly, Organising, Unplaced
from games.tournaments.rulings import Rulings
from games.tournaments.store import TournamentStore
from storage.mod_log import Act, Kind


class Adjusting:
    def __init__(
        self,
        core: Core,
        store: TournamentStore,
        organising: Organising,
        rulings: Rulings,
        moderation: Moderation,
    ) -> None:
        self.byes = Byes(core, store)
        self._limits, self._log, self._rule = core.limits, moderation.log, organising.rule
        moderation.arbiter.define("add", rulings.add, organising.authorise)
        moderation.arbiter.define("replay", rulings.replay, organising.authorise)
        moderation.arbiter.define("bye", self.byes.examine, organising.authorise)

    async def add(
        self, caller: Caller, user_id: int, tournament_id: int | None = None, reason: str | None = None
    ) -> Ruling | Unplaced:
        act = self._act(caller, "add", reason, user_id)
        return await self._rule(caller, act, tournament_id, is_unfinished)

    async def replay(
        self,
        caller: Caller,
        board: int,
        round_: int | None = None,
        tournament_id: int | None = None,
        reason: str | None = None,
    ) -> Ruling | Unplaced:
        act = self._act(caller, "replay", reason)._replace(board=board, round=round_)
        return await self._rule(caller, act, tournament_id, is_running)

    async def bye(
        self,
        caller: Caller,
        user_id: int,
        round_: int | None = None,
        tournament_id: int | None = None,
        reason: str | None = None,
    ) -> Bye | Ruling | Unplaced:
        """An organiser's own is a ruling only where a player could not have it."""

        async def rule() -> Ruling | Unplaced:
            act = self._act(caller, "bye", reason, user_id)._replace(round=round_)
            return await self._rule(caller, act, tournament_id)

        if user_id != caller.user_id:
            return await rule()
        try:
            return await self.byes.ask(caller, round_, tournament_id)
        except ByeNeedsOrganiser as refusal:
            try:
                return await rule()
            except OrganiserOnly:
                raise refusal from None

    def _act(self, caller: Caller, kind: Kind, reason: str | None, user_id: int | None = None) -> Act:
        self._limits.spend(caller.user_id, "moderation")  # each calls people
        return self._log.act_by(caller, kind, reason, user_id)
