import pytest

from tests.bot.club import ANN, BOB, CAT, MOD, labels


async def rule(server, *results):
    for result in results:
        await server.confirmed(MOD, "tournament result", board=1, result=result)


async def test_a_drawn_decider_names_the_winner_and_a_knockout_ends_in_places(server):
    lobby = await server.open(format="knockout")
    await server.do(MOD, "tournament start")
    await rule(server, "draw", "draw")
    assert not server.saying("wins Cup")
    await rule(server, "draw")
    (verdict,) = server.saying("wins Cup")
    assert (verdict.pinged, verdict.channel_id != server.here.id) == ({BOB.id}, True)
    assert lobby.content.splitlines()[-2:] == ["` 1` 🥇 bob · seed 2", "` 2` 🥈 ann · seed 1"]


@pytest.mark.parametrize(
    ("format", "resting", "saying"),
    [("swiss", CAT, "score a point"), ("knockout", ANN, "go through"), ("round-robin", ANN, "sit out")],
)
@pytest.mark.slow
async def test_the_player_with_the_bye_is_told(server, format, resting, saying):
    await server.open(ANN, BOB, CAT, format=format)
    await server.do(MOD, "tournament start")
    assert [it.pinged for it in server.saying(saying)] == [{resting.id}]


async def test_calling_off_is_not_answered_by_cancel_and_one_point_is_singular(server):
    await server.open(format="round-robin")
    assert labels(await server.do(MOD, "tournament cancel")) == ["Call it off", "Keep it"]
    await server.do(MOD, "tournament start")
    await rule(server, "1-0")
    assert server.saying("is over")[0].content.count(" · 1 point\n") == 1
