"""Whether a database that names no application was written by this one."""

import pytest

from bot.cli.ownership import UnlikelyApplication, require_own
from bot.connection.login import Visit
from tests.bot.club import ANN, CAT
from tests.wire import GUILD_ID


async def ask(club):
    return await require_own(Visit(club.client.http, "bot"), {"id": str(club.me.id)}, club.path)


@pytest.mark.parametrize("servers", [[], [GUILD_ID], [GUILD_ID, 7, 8]])
async def test_it_is_taken_if_it_has_no_server_or_the_bot_is_still_in_one(club, servers):
    await club.do(ANN, "chess start")
    await club.services.servers.reconcile(servers)
    assert await ask(club) is None


async def test_it_is_refused_if_the_bot_is_in_none_of_its_servers(club):
    await club.services.servers.reconcile([7])
    with pytest.raises(UnlikelyApplication):
        await ask(club)


async def test_it_is_refused_in_a_shared_server_if_another_bot_posted_its_boards(club):
    await club.services.servers.reconcile([GUILD_ID])
    board = await club.do(ANN, "chess start")
    await club.client.presenter.flush()
    board.author = CAT
    with pytest.raises(UnlikelyApplication):
        await ask(club)
