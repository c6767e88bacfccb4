"""Keeping players' private pads up to date.

Only the token of the last press on a pad can redraw it, for 15 minutes and until a restart. After that its
Refresh button does.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

import chess
from lru import LRU

from bot.cogs.chess.screens.board import bottom_of
from bot.cogs.chess.screens.pad import pad_screen
from bot.connection.failures import DELIVERY_FAILURES, is_refusal
from bot.delivery.exchange import Exchange
from bot.delivery.presenter import Presenter
from bot.delivery.screen import Screen
from games.chess.game import GameUpdate, Offered, Voted
from games.chess.notices import BOARD
from games.chess.play.inbox import Seat
from games.core.caller import Caller
from games.core.refusal import Refusal
from games.services import Services

_MOST_IN_A_GAME = 16  # a poll has many voters
_RETRY_SECONDS = (1, 4, 0)


@dataclass
class _Pad:
    exchange: Exchange
    bottom: chess.Color | None = None
    message_id: int | None = None  # None while it shows something else, or is gone
    shown: object = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # keeps its edits in order


class Pads:
    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._services, self._presenter = services, presenter
        self._open: LRU[int, LRU[int, _Pad]] = LRU(512)  # by game, then by person
        services.feed.subscribe(BOARD, self._changed)

    async def show(self, exchange: Exchange, game_id: int, origin: str | None = None) -> None:
        """In place if the press came from a pad, else as a new one."""
        pad = self._pad(exchange, game_id)
        async with pad.lock:
            pad.exchange, pad.bottom, pad.message_id = exchange, bottom_of(exchange.controls), None
            is_pad = pad.bottom is not None
            screen = await self._draw(pad, game_id, origin)
            pad.message_id = await (exchange.replace(screen) if is_pad else exchange.tell(screen))

    async def cover(self, exchange: Exchange, game_id: int, screen: Screen) -> None:
        """Put a question in the pad's place. It gives way when the game changes."""
        pad = self._pad(exchange, game_id)
        async with pad.lock:
            pad.exchange, pad.bottom = exchange, bottom_of(exchange.controls)
            pad.message_id = await exchange.replace(screen)

    async def conclude(self, exchange: Exchange, outcome: GameUpdate | Offered | Voted) -> None:
        """Turn the private message that was used into the pad, and show the outcome in the game's channel."""
        assert exchange.source
        game_id = outcome.game.row.id
        pad = self._pad(exchange, game_id)
        async with pad.lock:
            pad.exchange, pad.bottom, pad.message_id = exchange, bottom_of(exchange.controls), None
            if isinstance(outcome, Voted):
                note = exchange.say("vote-counted", move=outcome.san)
                pad.message_id = await exchange.replace(await self._draw(pad, game_id, note=note))
                return
            is_asking = isinstance(outcome, Offered) and not outcome.declined
            screen = await self._draw(pad, game_id, note=exchange.say("pad-asked") if is_asking else "")
            publish = await self._presenter.close_with(exchange, screen, outcome, replacing=True)
            pad.message_id = exchange.source.id
        await publish()  # outside the lock: a slow channel must not keep the reply off this pad

    def _pad(self, exchange: Exchange, game_id: int) -> _Pad:
        pads = self._open.setdefault(game_id, LRU(_MOST_IN_A_GAME))
        return pads.setdefault(exchange.caller.user_id, _Pad(exchange))

    async def _draw(
        self, pad: _Pad, game_id: int, origin: str | None = None, note: str = "", caller: Caller | None = None
    ) -> Screen:
        seat = await self._seat(caller or pad.exchange.caller, game_id)
        if pad.bottom is None:
            pad.bottom = seat.side
        pad.shown = _essence(seat)
        return pad_screen(await self._presenter.private_look(pad.exchange), seat, pad.bottom, origin, note)

    async def _seat(self, caller: Caller, game_id: int) -> Seat:
        return await self._services.inbox.seat(caller._replace(from_afar=True), game_id)

    def _changed(self, game_id: int) -> None:
        for pad in list(self._open.get(game_id, {}).values()):
            if pad.exchange.is_fresh:
                self._presenter.in_background(self._keep_up(pad, game_id))

    async def _keep_up(self, pad: _Pad, game_id: int) -> None:
        # A request of its own: the press that made the pad may still be under way.
        caller = pad.exchange.caller._replace(sent_at=None)
        with suppress(Refusal):  # the game is no longer theirs to see
            # Read before the lock, which leaves a change made on this pad to that press's own answer.
            changed = _essence(await self._seat(caller, game_id))
            for pause in _RETRY_SECONDS:
                async with pad.lock:
                    if pad.shown == changed or await self._redraw(pad, game_id, caller):
                        return
                await asyncio.sleep(pause)

    async def _redraw(self, pad: _Pad, game_id: int, caller: Caller) -> bool:
        """False if it is worth another try."""
        if not pad.message_id or not pad.exchange.is_fresh:
            return True
        before = pad.shown
        try:
            screen = await self._draw(pad, game_id, caller=caller)
            if pad.shown != before:
                await pad.exchange.revise(pad.message_id, screen)
                self._presenter.seen(pad.exchange, caller)
        except DELIVERY_FAILURES as failure:
            pad.shown = before
            if not is_refusal(failure):
                return False
            pad.message_id = None  # it was dismissed
        return True


def _essence(seat: Seat) -> object:
    row = seat.game.row
    return row.version, row.state, row.result, seat.offer
