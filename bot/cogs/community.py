"""/stats, /leaderboard, /settings and /help."""

import discord
from discord import Interaction, app_commands

from bot.cogs.base import Cog, choices, matching, on_press, servers_only, suggesting
from bot.pictures.charts import rating_png
from bot.screens.about import TOPICS, help_screen, settings_screen, topic_title
from bot.screens.look import STYLES
from bot.screens.standings import leaderboard_screen, stats_screen
from bot.ui.exchange import Exchange
from bot.ui.screen import Press, Screen
from bot.words import LANGUAGES
from games.chess.rules.variants import RULES
from games.refusal import NeedsServer, Refusal
from storage.standings import BOARDS


class ManagersOnly(Refusal):
    pass


class CommunityCog(Cog):
    @suggesting
    async def topics(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return matching(typed, [(topic_title(exchange.say, topic), topic) for topic in TOPICS])

    @app_commands.command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        exchange = Exchange.of(interaction)
        stats = await self.services.standings.stats(exchange.caller, (player or interaction.user).id)
        plot = None
        if stats.history and exchange.can_attach:
            plot = await self.services.workers.run(rating_png, stats.history, person=interaction.user.id)
        # Private, because the recent games are those that the caller may see.
        await exchange.tell(stats_screen(exchange.say, stats, plot))

    @app_commands.command()
    @servers_only
    @app_commands.choices(board=choices(BOARDS))
    async def leaderboard(self, interaction: Interaction, board: str = BOARDS[0]) -> None:
        await self._leaderboard(Exchange.of(interaction), board, 0)

    @app_commands.command()
    @servers_only
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(language=choices(("auto", *LANGUAGES)), style=choices(STYLES), rules=choices(RULES))
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        style: str | None = None,
        rules: str | None = None,
        tidy: bool | None = None,
    ) -> None:
        exchange, servers = Exchange.of(interaction), self.services.servers
        if not (guild_id := interaction.guild_id):
            raise NeedsServer
        if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
            raise ManagersOnly
        given = {"language": language, "style": style, "rules": rules, "tidy": tidy}
        changes = {name: value for name, value in given.items() if value is not None}
        server = await (servers.change(guild_id, **changes) if changes else servers.settings(guild_id))
        await exchange.tell(settings_screen(exchange.say, server, changed=bool(changes)))

    @app_commands.command()
    @app_commands.autocomplete(topic=topics)
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await exchange.tell(help_screen(exchange.say, topic))

    @on_press("help")
    async def on_topic(self, exchange: Exchange, press: Press) -> None:
        await exchange.show_privately(help_screen(exchange.say, exchange.choice))

    @on_press("leaderboard")
    async def on_page(self, exchange: Exchange, press: Press) -> None:
        await self._leaderboard(exchange, press.detail.partition(":")[0], press.version or 0)

    @on_press("cancel")
    async def on_cancel(self, exchange: Exchange, press: Press) -> None:
        await exchange.replace(Screen(exchange.say("cancelled")))

    async def _leaderboard(self, exchange: Exchange, name: str, page: int) -> None:
        board = next(board for board in BOARDS if board == name)
        ranking = await self.services.standings.leaderboard(exchange.caller, board, page)
        if exchange.source:  # each reader pages by themselves, and sees their own place
            await exchange.show_privately(leaderboard_screen(exchange.say, ranking))
        else:
            await exchange.send(leaderboard_screen(await self.presenter.public_words(exchange), ranking))
