"""The bot is removed from a server, and 30 days later the server's data goes."""

import asyncio

import pytest

from tests.process.host import ANN, FOOLS_MATE
from tests.wire import GUILD_ID

pytestmark = pytest.mark.slow

DAY = 86400


async def server_with_games(host, number):
    channel = await host.channel(guild_id=GUILD_ID + (number << 22))
    await host.duel(FOOLS_MATE, channel, rated=True)
    await host.open_board("e4", channel)
    await host.do(ANN, channel, "bridge daily")
    return channel


def has_left(host, channel):
    return host.sql("SELECT left_at IS NOT NULL FROM servers WHERE id = ?", channel.guild_id) == [(True,)]


def rows_of(host, channel):
    tables = host.sql(
        "SELECT it.name FROM sqlite_master AS it, pragma_table_info(it.name) AS columns"
        " WHERE it.type = 'table' AND columns.name = 'guild_id'"
    )
    query = " UNION ALL ".join(f"SELECT 1 FROM {table} WHERE guild_id = ?1" for (table,) in tables)
    return len(host.sql(query, channel.guild_id))


def let_days_pass(host, channel, days):
    """With the bot up."""
    host.sql("UPDATE absences SET since = since - ? WHERE guild_id = ?", days * DAY, channel.guild_id)
    host.sql(
        "UPDATE deadlines SET due = due - ? WHERE kind = 'server' AND subject = ?",
        days * DAY,
        channel.guild_id,
    )


async def test_data_goes_thirty_days_after_removal_unless_the_bot_is_invited_back(host):
    async with host.running():
        await host.ready()
        old, recent, back, unseen = [await server_with_games(host, number) for number in range(1, 5)]
        for channel in (old, recent, back):
            await host.remove_bot(channel.guild_id)
        await host.until(lambda: has_left(host, back))
        assert host.game(old, "state") == "live"
    rows = rows_of(host, old)
    for channel, days in ((old, 30), (recent, 29), (back, 31)):
        let_days_pass(host, channel, days)
    await host.channel(guild_id=back.guild_id)
    await host.remove_bot(unseen.guild_id)
    async with host.running():
        await host.until(lambda: not rows_of(host, old))
    assert [rows_of(host, it) for it in (recent, back, unseen)] == [rows, rows - 1, rows]  # less its absence
    assert [has_left(host, it) for it in (recent, back, unseen)] == [True, False, True]


async def test_changes_during_a_gateway_gap_or_a_locked_database_are_not_lost(host):
    async with host.running():
        await host.ready()
        lost, back = await server_with_games(host, 1), await server_with_games(host, 2)
        await host.remove_bot(back.guild_id)
        await host.until(lambda: has_left(host, back))
        with host.locked_database():
            await host.channel(guild_id=back.guild_id)
            await host.until(lambda: "saved later" in host.log)
        await host.until(lambda: not has_left(host, back))

        await asyncio.gather(host.reconnect(resume=False), host.remove_bot(lost.guild_id))
        await host.until(lambda: has_left(host, lost))
        assert not has_left(host, back)
        await host.duel(FOOLS_MATE)
