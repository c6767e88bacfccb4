import pytest

from tests.bot.club import ANN, BOB, MOD, is_error, pinged


async def begin(club, **options):
    """Returns the standings, and the thread in which Ann has White."""
    lobby = await club.do(MOD, "tournament create", name="Cup", format="double-round-robin", **options)
    for player in (ANN, BOB):
        await club.do(player, "tournament join")
    await club.do(MOD, "tournament start")
    return lobby, club._world.threads_of(club.here)[0]


ACTS = {
    "pad": lambda club, thread: club.tap(BOB, club.public(thread)[1], "Move"),
    "move out of turn": lambda club, thread: club.do(BOB, "chess move", thread, move="e5"),
    "games": lambda club, thread: club.do(BOB, "games"),
    "standings": lambda club, thread: club.do(BOB, "tournament standings"),
    "button": lambda club, thread: club.tap(BOB, club.public(thread)[0], "Standings"),
    "join": lambda club, thread: club.do(BOB, "tournament join"),
}


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize("act", ACTS)
async def test_any_act_gives_black_the_point(club, act, is_late):
    lobby, thread = await begin(club, pause="manual")
    await club.wait(310 if is_late else 10)
    await ACTS[act](club, thread)
    await club.wait(0 if is_late else 300)
    await club.wait(70)
    assert "bob · **1**\n" in lobby.content
    assert any("Board 1: Black wins by forfeit" in it.content for it in club.public(thread))


async def test_no_board_names_a_winner_when_neither_came(club):
    lobby, thread = await begin(club, pause="manual")
    await club.wait(300)
    assert "only if Black is here" in club.public(thread)[-2].content
    await club.wait(60)
    assert "bob · **0** · paused" in lobby.content
    assert not any("Black wins" in it.content for it in club.public(thread))
    assert "Both sides forfeited" in (await club.do(MOD, "chess status", thread)).content
    listed = await club.do(BOB, "games")
    assert "are paused** · 🏆1 Cup" in listed.content
    assert "Welcome back" in (await club.tap(BOB, listed, "I'm here")).content


async def test_under_a_daily_clock_each_is_reminded_before_forfeiting(club):
    _, thread = await begin(club, clock="1d")
    for player in (ANN, BOB):
        await club.wait(18 * 3600 + 1)
        reminder = club.public(thread)[-1]
        assert ("⏰" in reminder.content, pinged(reminder)) == (True, [player.id])
        await club.wait(6 * 3600 if player is ANN else 0)
    answer = await club.tap(BOB, reminder, "I'm here")
    assert ("The point is yours" in answer.content, is_error(answer)) == (True, False)
