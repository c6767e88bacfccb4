"""Leading a host at a terminal from no token to a bot in a server."""

import asyncio
import re
import sys
from dataclasses import replace
from getpass import getpass

import discord

from bot.cli.settings import ENV_FILE, Settings, clean_token, save_token
from bot.client import Gambridge
from bot.connection.login import DiscordUnreachable, TokenMissing, TokenRejected, visiting
from bot.i18n.words import Words
from bot.text.errors import PREFIX, explain, plain
from games.core.refusal import Refusal

_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)


class NotAToken(Refusal):
    passing = True  # so the question is asked again


def at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask_for_token(say: Words, settings: Settings) -> Settings:
    """Call it outside an event loop, whose handler would keep Ctrl-C from ending the question."""
    print(say("first-run-steps"), end="\n\n", flush=True)
    while True:
        try:
            token = clean_token(getpass(f"{say('first-run-ask')} "))
            name = asyncio.run(_name_of_bot(token))
            break
        except EOFError:
            print()
            raise TokenMissing from None
        except UnicodeError:
            print(explain(say, NotAToken()))
        except TokenRejected:
            print(PREFIX, say("first-run-rejected"))
        except DiscordUnreachable as refusal:
            print(PREFIX, say("first-run-unreachable", reason=plain(refusal.reason)))
        except Refusal as refusal:
            if not getattr(refusal, "passing", False):
                raise
            print(explain(say, refusal))
    save_token(token)
    print(say("first-run-saved", name=plain(name), path=str(ENV_FILE.absolute())), flush=True)
    # The usual log would bury the invite link.
    level = "WARNING" if settings.log_level == "INFO" else settings.log_level
    return replace(settings, token=token, log_level=level)


def guide(say: Words, bot: Gambridge) -> None:
    """Show the invite link while the bot is in no server, and tell when it joins one."""

    def tell(text: str) -> None:
        print(f"\n{text}\n", flush=True)

    async def on_ready() -> None:
        bot.remove_listener(on_ready)  # it comes again with each new session
        if bot.guilds:
            tell(f"{say('first-run-online', servers=len(bot.guilds))}\n{say('first-run-play')}")
        else:
            tell(f"{say('first-run-invite')}\n\n{bot.invite_link}\n\n{say('first-run-waiting')}")

    async def on_guild_join(guild: discord.Guild) -> None:
        tell(f"{say('first-run-joined', server=plain(guild.name))}\n{say('first-run-play')}")

    bot.add_listener(on_ready)
    bot.add_listener(on_guild_join)


async def _name_of_bot(token: str) -> str:
    if not _TOKEN.fullmatch(token):  # whatever else was on the clipboard is sent nowhere
        raise NotAToken
    async with visiting(token) as visit:
        return visit.name
