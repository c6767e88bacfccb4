"""Nonces, history, pings, the log, menus and DMs."""

from datetime import datetime

import pytest

from tests.wire import GUILD_ID, MEMBER_PERMISSIONS, Permission, User
from tests.wire.conftest import ANN, BOB, HELLO

ONCE = HELLO | {"nonce": "a", "enforce_nonce": True}


async def test_a_nonce_removes_repeats_for_a_while(discord, call):
    messages = f"channels/{(await discord.channel()).id}/messages"
    first = await call("POST", messages, ONCE)
    assert await call("POST", messages, ONCE | {"content": "other"}) == first
    assert first["nonce"] == "a"
    assert "nonce" not in (await call("GET", messages))[0]
    await call("POST", messages, ONCE | {"enforce_nonce": False})
    await call("POST", messages, ONCE | {"nonce": "b" * 25})
    assert await call("POST", messages, ONCE | {"nonce": "b" * 26}) == 50035
    discord.tuning.nonce_seconds = 0
    await call("POST", messages, ONCE)
    assert len(discord.messages) == 4


async def test_history_is_newest_first_and_public_only(discord, call, peer):
    channel = await discord.channel()
    messages = f"channels/{channel.id}/messages"
    ids = [(await call("POST", messages, HELLO))["id"] for _ in range(5)]
    await call("POST", f"channels/{(await discord.channel()).id}/messages", HELLO)
    await peer.answer(await discord.send_slash(ANN, channel, "play"), HELLO | {"flags": 64})

    async def listed(query):
        return [ids.index(it["id"]) for it in await call("GET", f"{messages}?{query}")]

    assert await listed("") == [4, 3, 2, 1, 0]
    assert await listed("limit=2") == [4, 3]
    assert await listed(f"limit=2&after={ids[0]}") == [2, 1]
    assert await listed(f"limit=2&before={ids[3]}") == [2, 1]
    assert await call("GET", f"{messages}?limit=101") == 50035
    await discord.set_permissions(channel, MEMBER_PERMISSIONS & ~Permission.READ_HISTORY)
    assert await listed("") == []
    assert await call("GET", f"{messages}/{ids[0]}") == 50013


async def test_what_a_person_wrote_is_not_the_bots_to_read_or_change(discord, call):
    channel = await discord.channel()
    path = f"channels/{channel.id}/messages/{discord.write(ANN, channel, 'hi').id}"
    fetched = await call("GET", path)
    assert (fetched["author"], fetched["content"]) == (ANN.json(), "")
    assert [await call("PATCH", path, HELLO), await call("DELETE", path)] == [50005, 50013]


async def test_the_log_outlives_edits_and_deletions(discord, call):
    discord.tuning.skew = -3600
    channel = await discord.channel()
    posted = await call("POST", f"channels/{channel.id}/messages", HELLO)
    path = f"channels/{channel.id}/messages/{posted['id']}"
    edited = await call("PATCH", path, {"content": "new"})
    await call("DELETE", path)
    await discord.delete_channel(channel)
    assert [(it.action, it.content) for it in discord.written] == [
        ("create", "hello"),
        ("edit", "new"),
        ("delete", "new"),
    ]
    created, changed = (datetime.fromisoformat(edited[key]) for key in ("timestamp", "edited_timestamp"))
    assert created.timestamp() == pytest.approx(discord.written[0].at - 3600, abs=60)
    assert posted["edited_timestamp"] is None
    assert changed >= created


@pytest.mark.parametrize(
    ("allowed", "pinged", "everyone"),
    [
        (None, {ANN.id, BOB.id}, True),
        ({"parse": []}, set(), False),
        ({"parse": ["users"]}, {ANN.id, BOB.id}, False),
        ({"parse": [], "users": [BOB.id, 5]}, {BOB.id}, False),
    ],
)
async def test_only_a_new_message_pings_and_only_whom_it_may(discord, call, allowed, pinged, everyone):
    messages = f"channels/{(await discord.channel()).id}/messages"
    body = {"content": f"<@{ANN.id}> <@!{BOB.id}> @everyone", "allowed_mentions": allowed}
    message = discord.messages[int((await call("POST", messages, body))["id"])]
    await call("PATCH", f"{messages}/{message.id}", {"content": "<@5>"})
    assert (message.pinged, message.pinged_everyone) == (pinged, everyone)
    assert [it.pinged for it in discord.written] == [pinged, set()]


def select(custom_id="a", values="xy", **more):
    return {
        "type": 3,
        "custom_id": custom_id,
        "options": [{"label": "-", "value": it} for it in values],
    } | more


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ([[select(it, map(str, range(25)))] for it in "abcde"], None),
        ([[select(it)] for it in "abcdef"], "components is over 5"),
        ([[select(values=map(str, range(26)))]], "options is over 25"),
        ([[select(values="xx")]], "duplicate select option"),
        ([[select(values=[""])]], "a label and a value"),
        ([[select(max_values=3)]], "more values"),
        ([[select("a"), select("b")]], "alone in its row"),
        ([[select(), {"type": 2, "style": 1, "label": "-", "custom_id": "b"}]], "alone in its row"),
        ([[]], "1-5 components"),
    ],
)
async def test_the_limits_of_menus(discord, call, rows, problem):
    body = {"components": [{"type": 1, "components": row} for row in rows]}
    await call("POST", f"channels/{(await discord.channel()).id}/messages", body)
    assert [problem in it for it in discord.rejected] == ([True] if problem else [])


async def test_a_dm_needs_an_open_door_and_a_shared_server(discord, call):
    opening = ("POST", "users/@me/channels", {"recipient_id": ANN.id})
    assert await call(*opening) == 50033
    discord.write(ANN, await discord.channel(), "hi")
    assert int((await call(*opening))["id"]) == discord.dm(ANN).id != discord.dm(BOB).id
    sending = ("POST", f"channels/{discord.dm(ANN).id}/messages", HELLO)
    discord.close_dms(ANN)
    assert await call(*sending) == 50007
    discord.close_dms(ANN, False)
    assert (await call(*sending))["content"] == "hello"
    await discord.remove_bot()
    assert await call(*sending) == 50278


async def test_names_differ_by_server(discord, call, peer):
    cat = User("cat", global_name="Cat", nick="Kitten")
    here, there = await discord.channel(), await discord.channel(guild_id=GUILD_ID + 1)
    discord.set_nick(cat, "Tiger", there.guild_id)
    members = [(await discord.send_slash(cat, it, "play")).event["member"] for it in (here, there)]
    members.append(await call("GET", f"guilds/{there.guild_id}/members/{cat.id}"))
    assert [it["nick"] for it in members] == ["Kitten", "Tiger", "Tiger"]
    assert {it["user"]["global_name"] for it in members} == {"Cat"}
