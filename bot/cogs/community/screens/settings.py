"""A server's settings."""

from bot.delivery.screen import Screen, lines
from bot.i18n.words import Words
from bot.pictures.themes import THEMES
from storage.servers import Server


def settings_screen(say: Words, server: Server, *, changed: bool) -> Screen:
    shown = say(
        "settings-values",
        language=server.language,
        style=server.style,
        rules=server.rules,
        tidy="on" if server.tidy else "off",
        theme=server.theme if server.theme and server.theme in THEMES else THEMES[0],
        timezone=server.timezone,
        log=f"<#{server.log_channel_id}>" if server.log_channel_id else say.word("off"),
        daily=f"<#{server.daily_channel_id}>" if server.daily_channel_id else say.word("off"),
        hour=server.daily_hour,
    )
    return Screen(lines(say("settings-saved" if changed else "settings-title"), shown))
