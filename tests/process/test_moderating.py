"""Voiding through the real process."""

import asyncio
import signal

from games.core.caller import Place
from tests.bot.club import MOD
from tests.games.moderation.club_history import played, standing
from tests.games.table import Table
from tests.process.host import ANN, BOB
from tests.wire import GUILD_ID


async def test_a_kill_in_the_middle_of_voiding_loses_nothing(host):
    here, log = await host.channel(), await host.channel()
    async with Table(host.database) as table:
        at = Place(GUILD_ID, here.id)
        await played(table, ANN.id, 3, at=at)
        clean = standing(table)
        await played(table, BOB.id, ANN.id, "1/2-1/2", times=500, at=at)
        await table.services.servers.change(GUILD_ID, log_channel_id=log.id)
    async with host.running(code=-signal.SIGKILL) as bot:
        await host.tap(MOD, await host.do(MOD, here, "mod void", player=BOB, reason="engine"), "mod-void-all")
        async with asyncio.timeout(20):
            while host.sql("SELECT count(*) = 500 FROM voidings") == [(1,)]:
                await asyncio.sleep(0.001)
        bot.kill()
    assert host.sql("SELECT 1 FROM voidings")
    async with host.running(), asyncio.timeout(30):
        await host.duel("e4 e5", rated=True)
        while host.sql("SELECT 1 FROM deadlines WHERE kind IN ('void', 'rerate', 'outbox')"):
            await asyncio.sleep(0.05)
    assert standing(host) == clean
    assert ["voided all games of bob (500)" in it.content for it in host.public(log)] == [True]
    assert not host.rejected
