"""What the cogs share whose commands make rulings."""

import discord

from bot.cogs.base import Cog
from bot.cogs.moderation.screens.rulings import makers_screen
from bot.delivery.exchange import Exchange
from bot.delivery.roles import Roles
from games.core.caller import Caller
from games.core.refusal import Refusal
from games.moderation.arbiter import Ruling


class NotAPlayerHere(Refusal):
    pass


def member_of(user: discord.User | discord.Member) -> discord.Member:
    """An option takes any account's id, also a bot's or a stranger's."""
    if user.bot or not isinstance(user, discord.Member):
        raise NotAPlayerHere
    return user


class RulingCog(Cog):
    def ruler(self, exchange: Exchange) -> Caller:
        """The caller, whose role in any channel can be asked."""
        roles = Roles(exchange.interaction, self.services.moderation.parent_of)
        return exchange.caller._replace(role_in=roles.role_in)

    async def answer(self, exchange: Exchange, ruling: Ruling) -> None:
        await exchange.show_privately(makers_screen(exchange.say, ruling))
