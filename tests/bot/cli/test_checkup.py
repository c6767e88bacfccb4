"""What `gambridge check` says of Discord."""

from dataclasses import replace

import discord
import pytest

from bot.cli import checkup
from bot.cli.ownership import OtherApplication
from bot.cli.settings import load_settings
from bot.connection.invite import PERMISSIONS
from bot.connection.login import TokenRejected
from bot.i18n.words import words
from storage.application import set_owner
from tests.blank import blank_if_missing
from tests.wire import FOREVER, GUILD_ID, MEMBER_PERMISSIONS, ApiError, Cut, Discord, Fault, Permission

COMMANDS = [{"type": 1, "name": "chess"}, {"type": 2, "name": "Challenge"}]


@pytest.fixture
async def app(monkeypatch):
    async with Discord() as standin:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{standin.url}/api/v10")
        yield standin
    assert all(it.startswith("GET ") for it in standin.requests)


@pytest.fixture
def check(app, capsys, tmp_path):
    async def check(language="en", **settings):
        environment = {"DISCORD_TOKEN": "a.b.c", "GAMBRIDGE_DB": str(tmp_path / "games.db")}
        defaults = load_settings(environment, tmp_path / ".env")
        await checkup.report(words(language), replace(defaults, **settings))
        return capsys.readouterr().out

    return check


def link(permissions):
    return {"scopes": ["applications.commands", "bot"], "permissions": str(permissions)}


async def test_a_new_application_is_told_what_is_left_to_do(app, check):
    await app.remove_bot()
    shown = await check()
    assert f"Invite link: https://discord.com/oauth2/authorize?client_id={app.me.id}" in shown
    assert "scopes applications.commands\n  It adds the commands without the bot" in shown
    assert "Servers: none" in shown
    assert "Commands for every server: none yet" in shown


@pytest.mark.parametrize("permissions", [PERMISSIONS.value, discord.Permissions(administrator=True).value])
async def test_a_sound_one_gets_no_advice(app, check, permissions):
    app.portal["integration_types_config"]["0"] = {"oauth2_install_params": link(permissions)}
    app.granted[GUILD_ID], app.commands["global"] = permissions, COMMANDS
    app.portal["bot_public"] = False
    assert (await check()).splitlines()[2:] == [
        "Public Bot: off. The invite link works only for the application's owner.",
        "Install link in the portal: scopes applications.commands, bot",
        "Servers: 1. With permissions missing: 0.",
        "Commands for every server: /chess, Challenge",
    ]


@pytest.mark.parametrize(
    ("portal", "said"),
    [
        ({}, "portal: none."),
        ({}, "tick User Install"),
        ({}, "Public Bot: on. Anyone can add"),
        ({"bot_require_code_grant": True}, "the invite link does not work"),
        ({"integration_types_config": {"1": {}}}, "Guild Install is off"),
        ({"custom_install_url": "https://example.com/add"}, "your own, https://example.com/add"),
        ({"install_params": link(MEMBER_PERMISSIONS & ~Permission.ATTACH_FILES)}, "ask for: Attach Files."),
        ({"interactions_endpoint_url": "https://example.com"}, "no command reaches this bot"),
    ],
)
async def test_the_portals_settings(app, check, portal, said):
    app.portal.clear()
    app.portal.update(portal)
    assert said in await check()


@pytest.mark.parametrize(("language", "name"), [("en", "View Channel"), ("ko", "채널 보기")])
async def test_missing_permissions_are_named_as_discord_names_them(app, check, language, name):
    app.granted[GUILD_ID] = 0
    (line,) = [it for it in (await check(language)).splitlines() if it.startswith("  guild: ")]
    assert name in line
    assert len(line.split(", ")) == PERMISSIONS.value.bit_count()


async def test_commands_under_another_guild_id_are_pointed_out(app, check):
    app.commands.update({"global": COMMANDS, str(GUILD_ID): COMMANDS})
    assert "Commands in guild: /chess, Challenge\n  These are left" in await check()
    shown = await check(guild_id=GUILD_ID)
    assert "Challenge\nCommands for every server: /chess, Challenge\n  These are left" in shown


async def test_a_guild_id_that_the_bot_is_not_in(app, check):
    app.faults.append(Fault("* */guilds/5/commands", ApiError(403, 50001, "Missing Access")))
    assert "not in server 5" in await check(guild_id=5)


async def test_no_network_is_reported_and_a_wrong_token_is_an_error(app, check):
    app.faults.append(Fault("*", Cut(), FOREVER))
    assert "could not be reached" in await check()
    app.faults.clear()
    app.reject_token()
    with pytest.raises(TokenRejected):
        await check()


async def test_an_entry_point_is_not_taken_for_a_command_left_over(app, check):
    app.enable_activities()
    assert "These are left" not in await check(guild_id=GUILD_ID)


async def test_an_outage_is_reported_as_discords(app, check):
    app.faults.append(Fault("GET /oauth2/*", ApiError(503, 0, "Unavailable")))
    assert "trouble of its own (HTTP 503)" in await check()


async def test_another_applications_database_is_an_error(app, check, tmp_path):
    blank_if_missing(tmp_path / "games.db")
    set_owner(tmp_path / "games.db", 1234)
    with pytest.raises(OtherApplication):
        await check()
