import pytest

from games.core.play_time import HOUR
from tests.bot.club import ANN, BOB, CAT, MOD, NOON, is_error, labels
from tests.bot.cogs.tournaments.planning import HIDDEN


async def test_the_list_has_what_the_asker_may_see_in_order(server):
    await server.open(name="Past", format="knockout")
    await server.do(MOD, "tournament start")
    await server.confirmed(MOD, "tournament result", board=1, result="0-1")
    for hours in (5, 4, 3, 2):
        await server.do(MOD, "tournament create", name=f"In{hours}", starts=f"in {hours}h")
    staff, lounge = await server.restricted({CAT.id: HIDDEN}), await server.channel()
    await server.open(at=staff, name="Secret")
    await server.do(MOD, "tournament start", staff)
    listed = await server.do(CAT, "tournament list", lounge)
    assert labels(listed) == ["Join 🏆5", "Join 🏆4", "Join 🏆3", "Join 🏆2", "Standings 🏆1"]
    assert (listed.ephemeral, "Past · 🥇 bob" in listed.content) == (True, True)
    assert f"<t:{NOON + 2 * HOUR}:f>" in listed.content
    assert "6" not in await server.suggest(CAT, "tournament join", "tournament", at=lounge)
    assert is_error(await server.do(CAT, "tournament join", lounge, tournament="6"), "no such tournament")
    listed = await server.do(ANN, "tournament list", lounge)
    assert "Under way · 🏆6 Secret" in listed.content.splitlines()[1]
    assert "Past" in (await server.tap(ANN, listed, labels(listed)[-1])).content


@pytest.mark.slow
async def test_an_event_is_found_from_any_channel_by_whoever_sees_its_own(server):
    staff = await server.restricted({CAT.id: HIDDEN})
    await server.open(ANN, at=staff, starts="in 1h")
    assert is_error(await server.do(CAT, "tournament join"), "no tournament")
    assert "Cup" not in (await server.do(CAT, "games")).content
    assert "Entered · 🏆1 Cup" in (await server.do(ANN, "games", server.dm(ANN))).content
    assert "You are in **Cup**" in (await server.tap(BOB, await server.do(BOB, "games"), "Join")).content
    assert "You have left" in (await server.do(BOB, "tournament leave")).content
    assert "You are in **Cup**" in (await server.do(BOB, "tournament join")).content
    assert "ann, bob" in (await server.do(BOB, "tournament standings")).content


async def test_rating_limits_make_sections(server):
    await server.do(MOD, "mod rating", player=ANN, rating=1900)
    top = await server.do(MOD, "tournament create", name="Top", **{"min-rating": 1900})
    rest = await server.do(MOD, "tournament create", name="Rest", **{"max-rating": 1899})
    assert "ratings from 1900" in top.content
    assert is_error(await server.tap(BOB, top, "Join"), "ratings from 1900, and yours here is 1500")
    assert is_error(await server.tap(ANN, rest, "Join"), "ratings up to 1899, and yours here is 1900")
    assert "Top" not in (await server.do(BOB, "games")).content
    assert "**Top**" in (await server.do(ANN, "tournament join")).content
    assert "**Rest**" in (await server.do(BOB, "tournament join")).content
