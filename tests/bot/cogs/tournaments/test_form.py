from games.core.play_time import HOUR
from tests.bot.club import ANN, MINA, MOD, NOON, is_error, labels


async def test_a_tournament_is_made_without_knowing_an_option(club):
    assert is_error(await club.do(ANN, "tournament create"), "Manage Events")
    form = await club.slash(MOD, club.here, "tournament create")
    refused = await club.fill(form, name="Cup", starts="soonish", clock="3+2", kind="weekly-rated")
    assert is_error(refused, "cannot read")
    await club.fill(await club.push(MOD, refused, "Edit"), starts="fri 20:00")
    assert labels(club.newest)[0] == "Join"
    assert club.sql("SELECT name, format, clock, rated, weekly, starts_at FROM tournaments") == [
        ("Cup", "swiss", "3+2", 1, 1, NOON + 8 * HOUR)
    ]


async def test_starts_echoes_what_it_understood(club):
    async def suggested(typed, user=MOD):
        found = await club.autocomplete(user, club.here, "tournament create", "starts", typed)
        return [it["name"] for it in found]

    await club.do(MOD, "settings", timezone="Asia/Seoul")
    (echo,) = await suggested("sat 20:00")
    assert echo == "sat 20:00 → Sat 2024-10-05 20:00 KST (23 hours from now)"
    assert [it[:16] for it in await suggested("4:30")] == ["2024-10-05 04:30", "2024-10-05 16:30"]
    assert await suggested("soonish") == []
    assert [len(await suggested("", it)) for it in (MOD, MINA)] == [6, 6]  # today's 20:00 has passed
    await club.do(MOD, "tournament create", starts=echo)
    assert club.sql("SELECT name, starts_at FROM tournaments") == [("Swiss", NOON + 23 * HOUR)]
    assert "3+2" in await club.suggest(MOD, "tournament edit", "clock", "3")
