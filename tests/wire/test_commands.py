"""What the application's settings allow of its commands."""

from tests.wire.conftest import PLAY


async def test_a_bulk_update_must_keep_the_entry_point(discord, peer):
    launch = discord.enable_activities()
    assert await peer.register(PLAY) == 50240
    assert (await peer.register(PLAY, launch))[1] == launch


async def test_a_command_is_only_for_the_install_types_that_are_enabled(discord, peer):
    del discord.portal["integration_types_config"]["1"]
    assert await peer.register(PLAY | {"integration_types": [0, 1]}) == 50035
    assert await peer.register(PLAY | {"integration_types": []}) == 50035
    assert len(await peer.register(PLAY | {"integration_types": [0]})) == 1
