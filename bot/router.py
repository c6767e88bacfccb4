"""Takes each press and each submitted form to its handler, by its custom id alone."""

from contextlib import suppress

from discord import InteractionType

from bot.cogs.base import Cog, PressHandler, by_action, submitted
from bot.delivery.errors import OutdatedControl
from bot.delivery.exchange import Exchange
from bot.delivery.form import REOPEN
from bot.delivery.screen import Press
from bot.widgets.board import RESTYLE
from games.services import Services
from storage.db.errors import Unavailable


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.handlers: dict[str, PressHandler] = {REOPEN: self._reopen, RESTYLE: self._restyle}

    def add(self, cog: Cog) -> None:
        self.handlers = by_action([*self.handlers.items(), *cog.press_handlers().items()])

    async def route(self, exchange: Exchange, custom_id: str) -> None:
        is_form = exchange.interaction.type is InteractionType.modal_submit
        try:
            press = Press.read(custom_id)
            handler = self.handlers[submitted(press.action) if is_form else press.action]
        except (ValueError, KeyError):
            raise OutdatedControl from None
        await (self._submit(exchange, press, handler) if is_form else handler(exchange, press))

    async def _submit(self, exchange: Exchange, press: Press, handler: PressHandler) -> None:
        drafts, user_id = self._services.drafts, exchange.caller.user_id
        try:
            await handler(exchange, press)
        except Exception:
            await drafts.keep(user_id, press.action, press.custom_id, exchange.typed)
            raise
        with suppress(Unavailable):  # the form has gone through, and must not be called refused
            await drafts.discard(user_id, press.action)

    async def _reopen(self, exchange: Exchange, press: Press) -> None:
        form, drafts = press.detail, self._services.drafts
        exchange.draft = await drafts.answers(exchange.caller.user_id, Press.read(form).action, form)
        await self.route(exchange, form)

    async def _restyle(self, exchange: Exchange, press: Press) -> None:
        style, _, redraw = press.detail.partition(":")
        exchange.adopt(await self._services.preferences.change(exchange.caller.user_id, style=style))
        await self.route(exchange, redraw)
