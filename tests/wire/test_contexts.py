"""Where commands are offered, who installed the app, and context menus."""

import pytest

from tests.wire import FLOOR_BOT, GUILD_ID, MEMBER_PERMISSIONS, ClientRefused, Permission, Upload, User
from tests.wire.conftest import ANN, BOB, HELLO, PLAY

ANYWHERE = {"contexts": [0, 1, 2], "integration_types": [0, 1]}
OTHER_GUILD = GUILD_ID + 1
PLACES = ("server", "commands", "nothing", "dm", "friend-dm", "group-dm")
BUTTON = {
    "components": [{"type": 1, "components": [{"type": 2, "style": 1, "label": "-", "custom_id": "go"}]}]
}


async def place(discord, name):
    if name in ("commands", "nothing"):
        return await discord.channel(guild_id=await discord.server(OTHER_GUILD + len(name), name))
    if name in ("friend-dm", "group-dm"):
        return await discord.channel(name, people=[ANN, BOB])
    return discord.dm(ANN) if name == "dm" else await discord.channel()


async def test_a_server_that_added_only_the_commands_has_no_bot_in_it(discord, call, peer):
    channel = await place(discord, "commands")
    reply = await discord.send_slash(ANN, channel, "play")
    assert await peer.events() == ["INTERACTION_CREATE"]
    assert reply.event["authorizing_integration_owners"] == {"0": str(channel.guild_id)}
    await peer.answer(reply)
    assert all(["id" in await peer.follow_up(reply) for _ in range(6)])
    assert await call("POST", f"channels/{channel.id}/messages", HELLO) == 50001
    assert await call("GET", f"guilds/{channel.guild_id}/members/{ANN.id}") == 10004
    assert [it["id"] for it in await peer.connect()] == [str(GUILD_ID)]

    await discord.server(channel.guild_id, "bot")
    assert await peer.events() == ["GUILD_CREATE"]
    assert "id" in await call("POST", f"channels/{channel.id}/messages", HELLO)


@pytest.mark.parametrize(
    ("spec", "installed", "offered"),
    [
        ({}, True, "server commands dm"),
        ({"contexts": [0]}, True, "server commands"),
        ({"contexts": [1]}, True, "dm"),
        (ANYWHERE, False, "server commands dm"),
        (ANYWHERE, True, " ".join(PLACES)),
        (ANYWHERE | {"contexts": [2]}, True, "friend-dm group-dm"),
        (ANYWHERE | {"integration_types": [1]}, False, ""),
    ],
)
async def test_the_client_offers_a_command_only_where_it_belongs(discord, peer, spec, installed, offered):
    await peer.register(PLAY | spec)
    discord.install(ANN if installed else BOB)
    for name in PLACES:
        sending = discord.send_slash(ANN, await place(discord, name), "play")
        if name in offered.split():
            await sending
        else:
            with pytest.raises(ClientRefused, match="not offered"):
                await sending


@pytest.mark.parametrize(
    ("name", "context", "kind"), [("nothing", 0, 0), ("friend-dm", 2, 1), ("group-dm", 2, 3)]
)
async def test_an_app_that_only_a_person_installed_can_only_answer(discord, call, peer, name, context, kind):
    await peer.register(PLAY | ANYWHERE)
    discord.install(ANN)
    channel = await place(discord, name)
    reply = await discord.send_slash(ANN, channel, "play")
    event = reply.event
    assert (event["context"], event["channel"]["type"], "guild" in event) == (context, kind, context == 0)
    assert (
        int(event["app_permissions"]) & (Permission.ATTACH_FILES | Permission.SEND_MESSAGES)
        == Permission.ATTACH_FILES
    )
    await peer.answer(reply, BUTTON)
    assert all(["id" in await peer.follow_up(reply) for _ in range(5)])
    assert await peer.follow_up(reply) == 40094
    assert await call("POST", f"channels/{channel.id}/messages", HELLO) == 50001

    pressed = await discord.send_press(BOB, channel, "go")  # who has installed nothing
    assert [it.event["authorizing_integration_owners"] for it in (reply, pressed)] == [{"1": str(ANN.id)}] * 2


async def test_a_dm_is_only_for_its_people(discord, peer):
    with pytest.raises(ClientRefused, match="cannot view"):
        await discord.send_slash(BOB, discord.dm(ANN), "play")


@pytest.mark.parametrize(("name", "private"), [("nothing", True), ("server", False)])
async def test_without_use_external_apps_a_guest_app_answers_in_private(discord, peer, name, private):
    await peer.register(PLAY | ANYWHERE)
    discord.install(cat := User("cat", permissions=MEMBER_PERMISSIONS & ~Permission.USE_EXTERNAL_APPS))
    await peer.answer(reply := await discord.send_slash(cat, await place(discord, name), "play"))
    await peer.follow_up(reply)
    assert [it.ephemeral for it in reply.messages] == [private, private]


async def test_context_menus_carry_their_target(discord, http, peer):
    await peer.register({"type": 2, "name": "Play Chess"}, {"type": 3, "name": "Announcement"})
    channel = await discord.channel()
    data = (await peer.serve(discord.context_menu(ANN, channel, "Play Chess", BOB))).event["data"]
    assert data["resolved"]["users"][data["target_id"]] == BOB.json()
    assert "user" not in data["resolved"]["members"][data["target_id"]]

    message = discord.write(BOB, channel, "1. e4", Upload("game.pgn", b"1. d4"))
    data = (await peer.serve(discord.context_menu(ANN, channel, "Announcement", message))).event["data"]
    target = data["resolved"]["messages"][data["target_id"]]
    assert (target["content"], target["author"]) == ("1. e4", BOB.json())
    assert await (await http.get(target["attachments"][0]["url"])).read() == b"1. d4"
    for refused in (
        discord.context_menu(ANN, channel, "Announcement", BOB),
        discord.send_slash(ANN, channel, "Announcement"),
    ):
        with pytest.raises(ClientRefused, match="not synced"):
            await refused


@pytest.mark.parametrize(
    ("commands", "problem"),
    [
        ([PLAY, *({"type": kind, "name": str(n)} for kind in (2, 3) for n in range(15))], None),
        ([{"type": 2, "name": str(n)} for n in range(16)], "over 15"),
        ([{"type": 3, "name": "x" * 33}], "bad name"),
        ([{"type": 3, "name": "Announcement", "description": "A board"}], "no description"),
        ([PLAY, PLAY], "two commands"),
        ([PLAY | {"name": "Play Chess"}], "bad name"),
    ],
)
async def test_the_rules_for_commands(discord, peer, commands, problem):
    await peer.register(*commands)
    assert [problem in it for it in discord.rejected] == ([True] if problem else [])


async def test_a_localisation_equal_to_the_default_is_dropped(discord, peer):
    choice = {"name": "a", "value": "a", "name_localizations": {"ko": "a", "de": "b"}}
    option = {"type": 3, "name": "fen", "description": "FEN", "choices": [choice]}
    option |= {"name_localizations": {"ko": "fen"}, "description_localizations": {"ko": "배치"}}
    (stored,) = (await peer.register(PLAY | {"options": [option]}))[0]["options"]
    assert "name_localizations" not in stored
    assert stored["description_localizations"] == {"ko": "배치"}
    assert stored["choices"][0]["name_localizations"] == {"de": "b"}


async def test_discord_py_reads_an_interaction_from_every_place(discord):
    discord.install(ANN)
    async with discord.bot(FLOOR_BOT):
        discord.commands["global"][0] |= ANYWHERE
        for name in PLACES:
            assert (await discord.slash(ANN, await place(discord, name), "floor")).message.content
    assert not discord.rejected
