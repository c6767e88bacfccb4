"""The real process, with an application that is not as a new one is."""

import pytest

from tests.wire import ApiError, Fault

pytestmark = pytest.mark.slow


async def test_commands_that_discord_refuses_need_the_host(host):
    host.faults.append(Fault("PUT */commands", ApiError(400, 50035, "Invalid Form Body: bad name")))
    async with host.running(code=78, wait=False) as bot:
        await bot.wait()
    assert "refused the bot's commands" in host.log.splitlines()[-1]
    assert "bad name" in host.log.splitlines()[-1]


async def test_with_activities_and_no_user_install_the_bot_plays(host):
    launch = host.enable_activities()
    del host.portal["integration_types_config"]["1"]
    async with host.running():
        await host.open_board("e4")
    assert (launch in host.commands["global"], host.rejected) == (True, [])
