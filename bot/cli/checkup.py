"""What `gambridge check` learns from Discord. It changes nothing there."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

import discord

from bot.cli.ownership import require_own
from bot.cli.settings import Settings
from bot.connection.invite import PERMISSIONS, invite_link
from bot.connection.login import DiscordUnreachable, Visit, visiting
from bot.connection.registration import MOST_SERVERS_SEARCHED, own_commands
from bot.i18n.words import Words
from bot.text.errors import explain, plain
from games.core.refusal import Refusal

_SERVER_INSTALL, _USER_INSTALL = "0", "1"
_SLASH_COMMAND = 1
_PAGE = 200
_MOST_LISTED = 10


async def report(say: Words, settings: Settings) -> None:
    try:
        async with visiting(settings.token) as visit:
            application: Any = await visit.application()
            servers: list[Any] = await visit.servers(_PAGE)
            print(say("check-discord", name=plain(visit.name)))
            print(say("check-invite-link", link=invite_link(int(application["id"]))))
            print(*_installing(say, application), *_membership(say, servers), sep="\n")
            async for line in _commands(say, visit, int(application["id"]), servers, settings.guild_id):
                print(line)
            await require_own(visit, application, settings.database)
    except DiscordUnreachable as refusal:  # the rest of the check is of use without a network
        print(say("check-discord-unreachable", reason=plain(refusal.reason)))
    except Refusal as refusal:
        if not getattr(refusal, "passing", False):
            raise
        print(explain(say, refusal))


def _installing(say: Words, application: Any) -> Iterator[str]:
    if application["bot_public"]:
        yield say("check-public-bot")
        yield _advice(say("check-public-bot-advice"))
    else:
        yield say("check-private-bot")
    if application.get("bot_require_code_grant"):
        yield say("check-code-grant")
    contexts = application.get("integration_types_config") or {}
    link = contexts.get(_SERVER_INSTALL, {}).get("oauth2_install_params") or application.get("install_params")
    if custom := application.get("custom_install_url"):
        yield say("check-install-custom", link=plain(custom))
    elif not link:
        yield say("check-install-none")
    else:
        yield say("check-install-scopes", scopes=tuple(link["scopes"]))
        if "bot" not in link["scopes"]:
            yield _advice(say("check-install-no-bot"))
        elif missing := _missing(say, link["permissions"]):
            yield _advice(say("check-install-lacks", permissions=missing))
    if _USER_INSTALL not in contexts:
        yield _advice(say("check-no-user-install"))
    elif _SERVER_INSTALL not in contexts:
        yield _advice(say("check-no-guild-install"))
    if application.get("interactions_endpoint_url"):
        yield say("check-endpoint")


def _membership(say: Words, servers: list[Any]) -> Iterator[str]:
    if not servers:
        yield say("check-no-servers")
        return
    lacking = [(it["name"], missing) for it in servers if (missing := _missing(say, it["permissions"]))]
    count = f"{_PAGE}+" if len(servers) == _PAGE else len(servers)
    yield say("check-servers", servers=count, lacking=len(lacking))
    for name, missing in lacking[:_MOST_LISTED]:
        yield _advice(f"{plain(name)}: {', '.join(missing)}")
    if lacking:
        yield _advice(say("check-servers-advice"))


async def _commands(
    say: Words, visit: Visit, application_id: int, servers: list[Any], home: int | None
) -> AsyncIterator[str]:
    names = {int(it["id"]): plain(it["name"]) for it in servers}
    for guild_id in dict.fromkeys((home, None, *list(names)[:MOST_SERVERS_SEARCHED])):
        place = say("check-everywhere")
        if guild_id:
            place = say("check-in-server", server=names.get(guild_id, str(guild_id)))
        try:
            held = own_commands(await visit.commands(application_id, guild_id))
        except (discord.Forbidden, discord.NotFound):
            if guild_id == home:
                yield say("check-not-in-that-server", guild=str(guild_id))
            continue
        if held:
            listed = (f"/{it['name']}" if it["type"] == _SLASH_COMMAND else it["name"] for it in held)
            yield say("check-commands", place=place, commands=tuple(listed))
            if guild_id != home:
                yield _advice(say("check-commands-left-over"))
        elif guild_id == home:
            yield say("check-no-commands", place=place)


def _missing(say: Words, bits: str) -> tuple[str, ...]:
    held = discord.Permissions(int(bits))
    lacked = discord.Permissions(0 if held.administrator else PERMISSIONS.value & ~held.value)
    return tuple(say(f"check-permission-{name.replace('_', '-')}") for name, is_lacked in lacked if is_lacked)


def _advice(text: str) -> str:
    return f"  {text}"
