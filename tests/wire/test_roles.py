import pytest

from tests.wire import Permission, Role


@pytest.mark.parametrize(
    ("mentionable", "granted", "listed", "is_called"),
    [
        (True, 0, True, True),
        (True, 0, False, False),
        (False, 0, True, False),
        (False, Permission.MENTION_EVERYONE, True, True),
    ],
)
async def test_a_role_is_called_if_it_is_listed_and_the_bot_may(
    discord, call, mentionable, granted, listed, is_called
):
    role, channel = Role("chess", mentionable), await discord.channel()
    discord._world.roles[role.id] = role
    channel.app_permissions |= granted
    body = {"content": f"<@&{role.id}>", "allowed_mentions": {"roles": [role.id] if listed else []}}
    sent = await call("POST", f"channels/{channel.id}/messages", body)
    assert (role.id in discord.messages[int(sent["id"])].pinged_roles) == is_called
