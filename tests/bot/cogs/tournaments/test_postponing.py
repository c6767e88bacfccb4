import pytest

from games.core.play_time import HOUR
from tests.bot.club import ANN, BOB, MOD, is_error, labels, pinged


async def miss_the_start(club):
    lobby = await club.do(MOD, "tournament create", name="Cup", starts="in 1h", weekly=True)
    for player in (ANN, BOB):
        await club.do(player, "tournament join")
    await club.restart(down=8 * HOUR)
    return lobby, club.newest


async def test_the_organiser_is_asked_and_the_players_hear_the_new_time(club):
    lobby, question = await miss_the_start(club)
    assert (pinged(question), "Postponed" in lobby.content) == ([MOD.id], True)
    assert labels(question) == ["Start now", "In an hour", "Next day, usual hour", "Next week"]
    assert "Postponed · 🏆1 Cup" in (await club.do(ANN, "games")).content
    assert is_error(await club.tap(ANN, question, "In an hour"))
    news = await club.tap(MOD, question, "In an hour")
    assert (pinged(news), len(club.public())) == ([ANN.id, BOB.id], 2)
    assert f"<t:{round(club.wall + HOUR)}:F>" in lobby.content
    await club.wait(HOUR)
    assert "Round 1 of" in lobby.content


@pytest.mark.parametrize("where", ["question", "games"])
async def test_start_now(club, where):
    lobby, question = await miss_the_start(club)
    await club.tap(MOD, question if where == "question" else await club.do(MOD, "games"), "Start now")
    assert "Round 1 of" in lobby.content
