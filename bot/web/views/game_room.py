"""The pages that have one game open."""

from typing import Protocol

import orjson

from bot.i18n.words import Words
from bot.web.site import Site
from bot.web.views.game_message import Cast, game_message
from bot.web.views.positions import Steps
from bot.web.views.room import Room
from bot.web.visitor import Visitor
from games.chess.notices import BOARD
from games.chess.store import GameNotFound
from games.core.refusal import Refusal
from games.web.sign_in import SESSIONS
from games.web.watching import PLAYER, GameState


class Member(Protocol):
    visitor: Visitor

    @property
    def is_player(self) -> bool: ...

    def show(self, state: GameState, message: bytes) -> None: ...

    def expel(self, refusal: Refusal) -> None: ...


class GameRoom(Room[Member]):
    def __init__(self, site: Site, id_: int) -> None:
        super().__init__(site, id_)
        self._steps: dict[Words, Steps] = {}
        self._newcomers: set[Member] = set()  # who have yet to get all the steps
        self._cast: tuple[object, Cast] | None = None  # and for which players and state
        self._shown: object = None
        self.follower.follow((BOARD, id_))

    def came(self, member: Member) -> None:
        self._newcomers.add(member)
        self.follower.wake()

    def left(self, member: Member) -> None:
        self._newcomers.discard(member)
        if member.is_player:
            self.follower.wake()

    async def refresh(self) -> None:
        try:
            state = await self.site.services.web.watching.state(self.id)
        except Refusal as refusal:  # it was erased, or is damaged
            for member in list(self.members):
                member.expel(refusal)
            return
        self._follow(state)
        cast = await self._cast_of(state)
        languages = {it.visitor.say for it in self.members}
        self._steps = {say: self._steps.get(say) or Steps(say) for say in languages}
        kept = {say: await steps.update(state.game.line) for say, steps in self._steps.items()}
        self._send(state, cast, kept)

    def _follow(self, state: GameState) -> None:
        """Of a finished game, a rematch and a player's erasure change no more than its row."""
        row = state.game.row
        people = [it for it in (row.white_id, row.black_id) if it] if row.state == "over" else []
        rematch = [(BOARD, state.rematch.id)] if state.rematch and state.rematch.state == "pending" else []
        self.follower.follow(
            (BOARD, self.id), *rematch, *((kind, it) for it in people for kind in (PLAYER, SESSIONS))
        )

    async def _cast_of(self, state: GameState) -> Cast:
        row = state.game.row
        key = row.white_id, row.black_id
        if not self._cast or self._cast[0] != key:
            names = await self.site.names(row.guild_id, key)
            self._cast = key, Cast(names, await self.site.services.web.watching.billing(state.game))
        return self._cast[1]

    def _send(self, state: GameState, cast: Cast, kept: dict[Words, int]) -> None:
        services, row = self.site.services, state.game.row
        here = {it.visitor.session.user_id for it in self.members if it.is_player}
        watchers = len({it.visitor.session.user_id for it in self.members} - here)
        # A watcher's coming is no news, or each would cost a message to all the others.
        showing = state, here, services.browser.clocks(state.game).running
        is_news, self._shown = showing != self._shown, showing
        encoded: dict[tuple[Words, int], bytes] = {}
        for member in list(self.members):
            say, is_new = member.visitor.say, member in self._newcomers
            if not member.visitor.session.may_see(row):  # the game has moved to another channel
                member.expel(GameNotFound())
            elif say in kept and (is_new or is_news):
                start = 0 if is_new else kept[say]
                if (say, start) not in encoded:
                    steps = {"from": start, "steps": self._steps[say].encoded[start:], "watchers": watchers}
                    encoded[say, start] = orjson.dumps(game_message(say, services, state, cast, here) | steps)
                self._newcomers.discard(member)
                member.show(state, encoded[say, start])
