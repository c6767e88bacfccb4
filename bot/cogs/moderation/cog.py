"""/mod and /block"""

import chess
import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import Cog, choices, matching, on_press, servers_only, suggesting
from bot.cogs.chess.commands.base import game_id
from bot.cogs.moderation.rulings import RulingCog, member_of
from bot.cogs.moderation.screens.log import blocks_screen, log_screen
from bot.cogs.moderation.screens.rulings import request_screen
from bot.delivery.exchange import Exchange
from bot.delivery.names import printable
from bot.delivery.screen import Press, Screen
from bot.text.chess import summary
from games.core.caller import Caller, Place
from games.core.refusal import Refusal
from games.moderation.arbiter import RulingIsOutdated
from games.moderation.drafts import RulingHasLapsed
from games.moderation.log import LONGEST_REASON
from storage.chess_games import GameRow
from storage.personal_data import FORGOTTEN

_WINNERS = {"white": chess.WHITE, "black": chess.BLACK, "draw": None}
_SEARCHED_GAMES = 100
_ASKED_NAMES, _LONGEST_NAME = 10, 16
Reason = app_commands.Range[str, None, LONGEST_REASON]


class GameOrPlayer(Refusal):
    pass


class PlayerCannotSeeChannel(Refusal):
    pass


@servers_only
@app_commands.default_permissions(manage_messages=True)
class ModCog(RulingCog, commands.GroupCog, group_name="mod"):
    @suggesting
    async def games(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return await self._games(exchange, typed, challenges=False)

    @suggesting
    async def games_and_challenges(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return await self._games(exchange, typed, challenges=True)

    @app_commands.command()
    @app_commands.choices(result=choices(_WINNERS))
    @app_commands.autocomplete(game=games)
    async def decide(
        self, interaction: Interaction, game: str, result: str, reason: Reason | None = None
    ) -> None:
        exchange, rulings = Exchange.of(interaction), self.services.moderation.rulings
        await self.answer(
            exchange, await rulings.decide(self.ruler(exchange), game_id(game) or 0, _WINNERS[result], reason)
        )

    @app_commands.command()
    @app_commands.autocomplete(game=games_and_challenges)
    async def void(
        self,
        interaction: Interaction,
        game: str | None = None,
        player: discord.User | None = None,
        reason: Reason | None = None,
    ) -> None:
        exchange, rulings = Exchange.of(interaction), self.services.moderation.rulings
        if (game is None) == (player is None):
            raise GameOrPlayer
        if player:
            await self.answer(exchange, await rulings.void_all(self.ruler(exchange), player.id, reason))
        else:
            await self.answer(exchange, await rulings.void(self.ruler(exchange), game_id(game) or 0, reason))

    @app_commands.command()
    @app_commands.choices(result=choices(_WINNERS))
    async def record(
        self,
        interaction: Interaction,
        white: discord.User,
        black: discord.User,
        result: str,
        reason: Reason | None = None,
    ) -> None:
        exchange, ratings = Exchange.of(interaction), self.services.moderation.ratings
        for player in map(member_of, (white, black)):
            if (held := player.resolved_permissions) is not None and not held.view_channel:
                raise PlayerCannotSeeChannel
        await self.answer(
            exchange,
            await ratings.record(self._in_public(exchange), white.id, black.id, _WINNERS[result], reason),
        )

    @app_commands.command()
    async def rating(
        self, interaction: Interaction, player: discord.User, rating: int, reason: Reason | None = None
    ) -> None:
        exchange, ratings = Exchange.of(interaction), self.services.moderation.ratings
        await self.answer(
            exchange, await ratings.start_at(self._in_public(exchange), member_of(player).id, rating, reason)
        )

    @app_commands.command()
    async def ban(self, interaction: Interaction, player: discord.User, reason: Reason | None = None) -> None:
        exchange = Exchange.of(interaction)
        await self.answer(
            exchange, await self.services.moderation.bans.ban(self.ruler(exchange), player.id, reason)
        )

    @app_commands.command()
    async def unban(
        self, interaction: Interaction, player: discord.User, reason: Reason | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        await self.answer(
            exchange, await self.services.moderation.bans.unban(self.ruler(exchange), player.id, reason)
        )

    @app_commands.command()
    async def log(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self._log(Exchange.of(interaction), player.id if player else None, 0)

    @on_press("mod-log")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        await self._log(exchange, press.id or None, press.version or 0)

    @on_press("ruling-confirm", "mod-void-all")
    async def on_confirm(self, exchange: Exchange, press: Press) -> None:
        await self.answer(
            exchange, await self.services.moderation.arbiter.confirm(self.ruler(exchange), press.id)
        )

    @on_press("ruling-agree", "ruling-refuse")
    async def on_consent(self, exchange: Exchange, press: Press) -> None:
        consent = self.services.moderation.consent
        answer = consent.give if press.action == "ruling-agree" else consent.refuse
        try:
            request = await answer(self.ruler(exchange), press.id)
        except (RulingHasLapsed, RulingIsOutdated):
            say = await self.presenter.public_words(exchange)
            await exchange.replace(Screen(say("ruling-closed")))
        else:
            await exchange.replace(request_screen((await self.presenter.look(request.act)).say, request))

    def _in_public(self, exchange: Exchange) -> Caller:
        """For a ruling that is posted where it is made: a private thread would hide it from the players."""
        caller, channel = self.ruler(exchange), exchange.interaction.channel
        if isinstance(channel, discord.Thread) and channel.is_private():
            return caller._replace(place=Place(caller.place.guild_id, channel.parent_id))
        return caller

    async def _log(self, exchange: Exchange, user_id: int | None, page: int) -> None:
        log = await self.services.moderation.log.page(self.ruler(exchange), user_id, page)
        await exchange.show_privately(log_screen(exchange.say, log))

    async def _games(self, exchange: Exchange, typed: str, *, challenges: bool) -> list[tuple[str, str]]:
        rows = await self.services.moderation.rulings.games(self.ruler(exchange), _SEARCHED_GAMES)
        people = [it for row in rows for it in (row.white_id, row.black_id) if it and it != FORGOTTEN]
        names = await self._names(exchange.caller.place.guild_id, people)

        def label(row: GameRow) -> str:
            about = exchange.say("mod-challenge") if row.state == "pending" else summary(exchange.say, row)
            details = about.split(" · ", 2)[-1]  # past the number and the kind
            return f"#{row.id} · {names.get(row.white_id, '?')} – {names.get(row.black_id, '?')} · {details}"

        return matching(
            typed, [(label(it), str(it.id)) for it in rows if challenges or it.state != "pending"]
        )

    async def _names(self, guild_id: int, people: list[int]) -> dict[int | None, str]:
        """The stored ones, and a few more: there is no time to ask Discord for them all."""
        names = {it.user_id: it.name for it in await self.services.names.find(guild_id, set(people))}
        missing = list(dict.fromkeys(it for it in people if it not in names))
        names |= await self.presenter.naming.names(guild_id, set(missing[:_ASKED_NAMES]))
        return {user_id: printable(name)[:_LONGEST_NAME] for user_id, name in names.items()}


class BlockCog(Cog, commands.GroupCog, group_name="block"):
    @app_commands.command()
    async def add(self, interaction: Interaction, player: discord.User) -> None:
        exchange = Exchange.of(interaction)
        blocked = await self.services.moderation.blocks.add(interaction.user.id, player.id)
        await exchange.tell(blocks_screen(exchange.say, player.id, blocked, added=True))

    @app_commands.command()
    async def remove(self, interaction: Interaction, player: discord.User) -> None:
        exchange = Exchange.of(interaction)
        blocked = await self.services.moderation.blocks.remove(interaction.user.id, player.id)
        await exchange.tell(blocks_screen(exchange.say, player.id, blocked, added=False))
