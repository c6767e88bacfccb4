"""Keeping a person out of a server's rated games and events."""

from games.core.caller import Caller
from games.core.core import Core
from games.core.events import Challenging
from games.core.refusal import Refusal
from games.moderation.arbiter import Arbiter, Ruling
from games.moderation.cases import Case, contenders, forfeits, title_rivals
from games.moderation.events import Banned, Unbanned
from games.moderation.log import Log
from games.moderation.rulings import Rulings
from storage import chess_games, moderation, tournaments
from storage.db.connection import Tx
from storage.mod_log import Act


class AlreadyBanned(Refusal):
    pass


class NotBanned(Refusal):
    pass


class BannedFromRated(Refusal):
    pass


class OpponentIsBanned(Refusal):
    pass


class BannedPlayer(Refusal):
    pass


class Bans:
    def __init__(self, core: Core, log: Log, rulings: Rulings, arbiter: Arbiter) -> None:
        self._core, self._log, self._rulings, self._arbiter = core, log, rulings, arbiter
        core.events.on(Challenging, _require_unbanned)
        arbiter.define("ban", self._banning)
        arbiter.define("unban", self._unbanning)

    async def ban(self, caller: Caller, user_id: int, reason: str | None = None) -> Ruling:
        """Their rated challenges are withdrawn. Outside tournaments, a game under way goes on."""
        return await self._arbiter.make(caller, self._log.begin(caller, "ban", reason, user_id))

    async def unban(self, caller: Caller, user_id: int, reason: str | None = None) -> Ruling:
        return await self._arbiter.make(caller, self._log.begin(caller, "unban", reason, user_id))

    def _banning(self, tx: Tx, act: Act) -> Case:
        guild_id, user_id = act.guild_id, act.player_id or 0
        if moderation.is_banned(tx, guild_id, user_id):
            raise AlreadyBanned
        games = [it for it in chess_games.unfinished_of(tx, user_id) if it.guild_id == guild_id]
        events = [it for it in tournaments.unfinished_of(tx, user_id) if it.guild_id == guild_id]
        changes = [it for row in events for it in forfeits(tx, row.id, user_id)]
        # They also lose their place in a finished event in which a game of theirs is void.
        finished = {it.tournament_id for it in tournaments.with_void_games(tx, guild_id, user_id)}
        fields = (contenders(tx, it) for it in finished | {it.id for it in events})
        rivals = {it for field in fields if user_id in field for it in field}
        rivals |= {it or 0 for row in games if row.state != "pending" for it in (row.white_id, row.black_id)}

        def apply(tx: Tx, _: Act) -> None:
            moderation.ban(tx, guild_id, user_id)
            for row in games:
                if row.rated and row.state == "pending":
                    self._rulings.withdraw(tx, row)
            self._core.events.emit(tx, Banned(guild_id, user_id))

        return Case(
            act._replace(game_id=changes[0].board.game_id if changes else None),
            apply,
            changes,
            gainers=(rivals | title_rivals(tx, guild_id, user_id)) - {user_id},
            losers={user_id},
            channels=[] if changes else [it.channel_id for it in events if it.state == "running"],
        )

    def _unbanning(self, tx: Tx, act: Act) -> Case:
        guild_id, user_id = act.guild_id, act.player_id or 0
        if not moderation.is_banned(tx, guild_id, user_id):
            raise NotBanned

        def apply(tx: Tx, _: Act) -> None:
            moderation.unban(tx, guild_id, user_id)
            self._core.events.emit(tx, Unbanned(guild_id, user_id))

        return Case(act, apply, gainers={user_id})


def _require_unbanned(tx: Tx, challenging: Challenging) -> None:
    if not challenging.rated:
        return
    people = challenging.challenger, challenging.opponent
    asker, other = reversed(people) if challenging.accepted else people
    for user_id, refusal in ((asker, BannedFromRated), (other, OpponentIsBanned)):
        if user_id and moderation.is_banned(tx, challenging.guild_id, user_id):
            raise refusal
