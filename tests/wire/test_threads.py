"""Who may enter a channel or a thread, and who hears of it."""

import pytest

from tests.wire import GUILD_ID, MEMBER_PERMISSIONS, ClientRefused, Permission, User
from tests.wire.conftest import ANN, BOB, HELLO

MANAGING = MEMBER_PERMISSIONS | Permission.MANAGE_THREADS
MOD = User("mod", permissions=MANAGING)
ACTIVE = f"guilds/{GUILD_ID}/threads/active"


async def test_a_private_thread_is_closed_to_the_bot_until_it_is_added(discord, call, peer):
    thread = await discord.channel("private-thread")
    await discord.lock(thread, False)
    reply = await discord.send_slash(ANN, thread, "play")
    await peer.answer(reply)
    assert reply.message.channel == thread
    assert await peer.events() == ["CHANNEL_CREATE", "INTERACTION_CREATE"]
    assert await call("POST", f"channels/{thread.id}/messages", HELLO) == 50001
    assert await call("PUT", f"channels/{thread.id}/thread-members/@me") == 50001
    assert (await peer.connect())[0]["threads"] == (await call("GET", ACTIVE))["threads"] == []

    await discord.add_to_thread(thread)
    assert await peer.events() == ["THREAD_CREATE"]
    assert "id" in await call("POST", f"channels/{thread.id}/messages", HELLO)
    assert (await peer.connect())[0]["threads"] == (await call("GET", ACTIVE))["threads"] == [thread.json()]


async def test_manage_threads_opens_private_and_locked_threads(discord, call):
    thread = await discord.channel("private-thread", MANAGING)
    await discord.archive(thread, locked=True)
    assert "id" in await call("POST", f"channels/{thread.id}/messages", HELLO)
    assert (thread.archived, thread.locked) == (False, True)


async def test_the_bot_owns_the_threads_that_it_makes(discord, call, peer):
    parent = await discord.channel()
    made = await call("POST", f"channels/{parent.id}/threads", {"name": "a", "type": 12})
    thread, foreign = discord.channels[int(made["id"])], await discord.channel("thread")
    assert made["owner_id"] == str(discord.me.id) != foreign.json()["owner_id"]
    await call("PUT", f"channels/{thread.id}/thread-members/{ANN.id}")
    await discord.send_slash(ANN, thread, "play")
    with pytest.raises(ClientRefused, match="not in that thread"):
        await discord.send_slash(BOB, thread, "play")

    assert await call("PATCH", f"channels/{foreign.id}", {"archived": True}) == 50013
    assert await call("PATCH", f"channels/{thread.id}", {"locked": True}) == 50013
    await call("PATCH", f"channels/{thread.id}", {"archived": True})
    assert await call("PATCH", f"channels/{thread.id}", {"name": "b"}) == 50083
    assert (await call("GET", ACTIVE))["threads"] == [foreign.json()]


async def test_a_server_holds_only_so_many_active_threads(discord, call):
    discord.tuning.active_threads = 1
    thread = await discord.channel("thread")
    starting = ("POST", f"channels/{thread.parent_id}/threads", {"name": "a", "type": 11})
    assert await call(*starting) == 160006
    await discord.archive(thread)
    assert "id" in await call(*starting)


async def test_a_locked_thread_stops_all_but_its_managers(discord, call, peer):
    thread = await discord.channel("thread")
    messages = f"channels/{thread.id}/messages"
    posted = await call("POST", messages, HELLO)
    await discord.lock(thread)
    assert not thread.archived
    assert (
        await call("POST", messages, HELLO)
        == await call("PATCH", f"{messages}/{posted['id']}", HELLO)
        == 160005
    )
    assert await call("PATCH", f"channels/{thread.id}", {"locked": False}) == 160005
    await discord.send_slash(MOD, thread, "play")
    with pytest.raises(ClientRefused, match="locked"):
        await discord.send_slash(ANN, thread, "play")
    await discord.lock(thread, False)
    await discord.send_slash(ANN, thread, "play")


async def test_a_channel_can_vanish_with_no_event(discord, call, peer):
    thread = await discord.channel("thread")
    await discord.delete_channel(discord.channels[thread.parent_id], announce=False)
    assert await peer.events() == ["CHANNEL_CREATE", "THREAD_CREATE"]
    assert await call("GET", f"channels/{thread.id}") == 10003


async def test_an_overwrite_hides_a_channel_and_its_threads_from_one_person(discord, call, peer):
    option = {"type": 6, "name": "rival", "description": "Who"}
    await peer.register({"type": 1, "name": "play", "description": "Play", "options": [option]})
    thread = await discord.channel("thread")
    await discord.overwrite(parent := discord.channels[thread.parent_id], BOB, deny=Permission.VIEW_CHANNEL)
    for place in (parent, thread):
        with pytest.raises(ClientRefused, match="cannot view"):
            await discord.send_slash(BOB, place, "play")
    reply = await discord.send_slash(ANN, thread, "play", rival=BOB)
    assert reply.event["data"]["resolved"]["members"][str(BOB.id)]["permissions"] == "0"
    await peer.answer(reply, {"content": f"<@{ANN.id}> <@{BOB.id}>"})
    assert reply.message.pinged == {ANN.id}
    assert await call("PUT", f"channels/{thread.id}/thread-members/{BOB.id}") == 50001
    (overwrite,) = (await call("GET", f"channels/{parent.id}"))["permission_overwrites"]
    assert overwrite == {"id": str(BOB.id), "type": 1, "allow": "0", "deny": "1024"}


@pytest.mark.parametrize(
    ("kind", "body", "made"),
    [
        ("text", {"type": 10}, None),
        ("text", {"type": 11, "auto_archive_duration": 20160}, None),
        ("announcement", {"type": 10}, 10),
        ("announcement", {"type": 11}, None),
        ("announcement", {"type": 12}, None),
        ("forum", {"type": 11}, None),
        ("forum", {"message": HELLO}, 11),
    ],
)
async def test_each_kind_of_channel_takes_its_own_kind_of_thread(discord, call, kind, body, made):
    parent = await discord.channel(kind)
    answer = await call("POST", f"channels/{parent.id}/threads", {"name": "a"} | body)
    assert answer["type"] == made if made else answer == 50035


async def test_a_forum_takes_no_message_but_its_posts_do(discord, call):
    post = await discord.channel("thread", parent=await discord.channel("forum"))
    assert await call("POST", f"channels/{post.parent_id}/messages", HELLO) == 50008
    assert "id" in await call("POST", f"channels/{post.id}/messages", HELLO)


async def test_a_thread_is_archived_after_its_own_time_with_no_message(discord, call):
    body = {"name": "a", "type": 11, "auto_archive_duration": 1440}
    made = await call("POST", f"channels/{(await discord.channel()).id}/threads", body)
    thread = discord.channels[int(made["id"])]
    await discord.idle(86399)
    await call("POST", f"channels/{thread.id}/messages", HELLO)
    await discord.idle(86399)
    assert not thread.archived
    await discord.idle(1)
    assert thread.archived


async def test_a_full_server_reopens_no_thread(discord, call):
    thread = await discord.channel("thread", parent=await discord.channel("announcement"))
    await discord.archive(thread)
    discord.tuning.active_threads = 0
    assert await call("PATCH", f"channels/{thread.id}", {"archived": False}) == 160007
