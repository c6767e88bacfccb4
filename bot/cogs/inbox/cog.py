"""/games"""

from discord import Interaction, app_commands

from bot.cogs.base import on_press
from bot.cogs.bridge.screens.duel import inbox_entry
from bot.cogs.chess.commands.base import opponents_names
from bot.cogs.chess.screens.open_challenges import challenge_entry
from bot.cogs.inbox.screens import around_screen, inbox_screen
from bot.cogs.moderation.rulings import RulingCog
from bot.cogs.tournaments.screens.inbox import concern_entry
from bot.cogs.tournaments.screens.listing import event_entry, must_check_in
from bot.delivery.exchange import Exchange
from bot.delivery.look import Look
from bot.delivery.screen import Press
from bot.widgets.inbox_entry import Entry
from games.tournaments.listing import Listed


class InboxCog(RulingCog):
    @app_commands.command()
    async def games(self, interaction: Interaction) -> None:
        await self._show(Exchange.of(interaction), 0)

    @on_press("inbox")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, press.version or 0)

    @on_press("inbox-around")
    async def on_around(self, exchange: Exchange, press: Press) -> None:
        look = await self.presenter.private_look(exchange)
        events = await self.services.tournaments.listing.coming(self.ruler(exchange))
        around = await self._around(exchange, look, events)
        await exchange.show_privately(around_screen(look.say, around, press.version or 0))

    async def _around(self, exchange: Exchange, look: Look, events: list[Listed]) -> list[Entry]:
        """What the person could take up."""
        challenges = await self.services.inbox.challenges.acceptable(self.ruler(exchange))
        return [
            *(challenge_entry(look, it) for it in challenges),
            *(event_entry(look.say, it) for it in events),
        ]

    async def _show(self, exchange: Exchange, page: int) -> None:
        inbox = await self.services.inbox.page(exchange.caller, page)
        names = await opponents_names(self.presenter, exchange, [seat.game.row for seat in inbox.seats])
        look, user_id = await self.presenter.private_look(exchange), exchange.caller.user_id
        duels = [
            inbox_entry(look, it, user_id) for it in await self.services.bridges.duels.unfinished(user_id)
        ]
        concerns = await self.services.tournaments.attendance.look_in(user_id)
        events = await self.services.tournaments.listing.coming(self.ruler(exchange))
        concerns = [
            it for it in concerns if not any(must_check_in(own) and own.row.id == it.row.id for own in events)
        ]
        told = {it.row.id for it in concerns}
        around = await self._around(
            exchange, look, [it for it in events if it.row.id not in told and not must_check_in(it)]
        )
        others = [
            *(event_entry(look.say, it) for it in events if must_check_in(it)),
            *(concern_entry(look, it) for it in concerns if it.is_urgent),
            *duels,
            *(concern_entry(look, it) for it in concerns if not it.is_urgent),
        ]
        await exchange.show_privately(inbox_screen(look, inbox, names, others, around))
