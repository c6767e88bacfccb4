"""A page's first message: who is there, and how they like their board."""

from functools import cache

import orjson

from bot.i18n.words import Words
from bot.pictures.schemes import DEFAULT, SCHEMES, Rgb
from bot.web.connection import Message
from bot.web.visitor import Visitor


async def hello(visitor: Visitor) -> Message:
    user_id, guild_id = visitor.caller.user_id, visitor.caller.place.guild_id
    own = await visitor.services.preferences.of(user_id)
    server = await visitor.services.servers.settings(guild_id)
    theme = own.theme or server.theme
    return {
        "t": "hello",
        "name": (await visitor.site.names(guild_id, [user_id])).get(user_id, ""),
        "language": visitor.say.language,
        "local": visitor.site.is_local,
        "theme": theme if theme in SCHEMES else DEFAULT,
        "themes": _themes(visitor.say),
    }


@cache
def _themes(say: Words) -> orjson.Fragment:
    themes = [
        {
            "id": theme,
            "name": say.word(theme),
            "light": _css(it.light),
            "dark": _css(it.dark),
            "lightMoved": _css(it.light_moved),
            "darkMoved": _css(it.dark_moved),
            "check": _css(it.check),
            "arrows": {name: _css(color) for name, color in it.arrows.items()},
        }
        for theme, it in SCHEMES.items()
    ]
    return orjson.Fragment(orjson.dumps(themes))


def _css(color: Rgb) -> str:
    return f"#{bytes(color).hex()}"
