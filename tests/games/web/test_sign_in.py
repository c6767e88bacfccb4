import asyncio


async def test_a_flood_of_wrong_keys_does_not_get_ahead_of_a_players_read(table):
    sign_in = table.services.web.sign_in
    flood = [asyncio.create_task(sign_in.session(f"cookie{n}")) for n in range(100)]
    flood += [asyncio.create_task(sign_in.redeem(f"link{n}", "")) for n in range(100)]
    await asyncio.sleep(0)
    await table.services.preferences.of(12345)
    assert sum(it.done() for it in flood) < 10
    assert not any(await asyncio.gather(*flood))
