"""/preferences"""

from typing import cast, get_args

import discord
from discord import Interaction, app_commands

from bot.cogs.base import Cog, choices, on_press
from bot.cogs.community.screens.preferences import FOLLOWING, preferences_screen
from bot.connection.failures import is_refusal
from bot.delivery.exchange import Exchange
from bot.delivery.look import STYLES
from bot.delivery.screen import Press
from bot.i18n.words import LANGUAGES, language_of, words
from bot.pictures.themes import THEMES, themes_png
from games.core.refusal import Refusal
from storage.preferences import Challengers, PreferenceColumns


class DmsAreClosed(Refusal):
    pass


class PreferencesCog(Cog):
    @app_commands.command()
    @app_commands.choices(
        style=choices((FOLLOWING, *STYLES)),
        theme=choices((FOLLOWING, *THEMES)),
        language=choices((FOLLOWING, *LANGUAGES)),
        challenges=choices(get_args(Challengers)),
    )
    async def preferences(
        self,
        interaction: Interaction,
        style: str | None = None,
        theme: str | None = None,
        language: str | None = None,
        confirm: bool | None = None,
        notify: bool | None = None,
        challenges: str | None = None,
    ) -> None:
        exchange, changes = Exchange.of(interaction), PreferenceColumns()
        if style:
            changes["style"] = _unless_following(style)
        if theme:
            changes["theme"] = _unless_following(theme)
        if language:
            changes["language"] = _unless_following(language)
        if confirm is not None:
            changes["confirm"] = confirm
        if challenges:
            changes["challenges"] = cast(Challengers, challenges)
        if notify is not None:
            spoken = changes.get("language", exchange.preferences.language)
            changes["dm_language"] = locale = language_of(interaction.locale.value)
            changes["dm_channel_id"] = await _open_dm(interaction.user, spoken or locale) if notify else None
        await self._show(exchange, changes)

    @on_press("preferences-theme")
    async def on_theme(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, {"theme": exchange.choice})

    async def _show(self, exchange: Exchange, changes: PreferenceColumns) -> None:
        if changes:
            exchange.adopt(await self.services.preferences.change(exchange.caller.user_id, **changes))
        look = await self.presenter.private_look(exchange)
        chosen, preview = exchange.preferences, None
        if look.can_attach:
            preview = await self.services.workers.run(themes_png, chosen.theme, person=chosen.user_id)
        await exchange.show_privately(preferences_screen(look, chosen, preview, changed=bool(changes)))


def _unless_following(value: str) -> str | None:
    return None if value == FOLLOWING else value


async def _open_dm(user: discord.abc.Messageable, language: str) -> int:
    """Only a message shows whether DMs are open."""
    try:
        return (await user.send(words(language)("turn-notices-on"))).channel.id
    except discord.HTTPException as failure:
        if is_refusal(failure):
            raise DmsAreClosed from failure
        raise
