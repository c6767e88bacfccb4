import pytest

from tests.bot.club import ANN, BOB, CAT, MOD, is_error
from tests.bot.cogs.tournaments.test_tournaments import begin, threads
from tests.wire import GUILD_ID, limits


def links(message):
    return [it["url"] for it in limits.walk(message.components) if "url" in it]


@pytest.mark.parametrize("shared", ["chess start", "chess vote"])
async def test_what_a_tournament_player_types_never_lands_on_the_channels_board(club, shared):
    await club.do(MOD, shared)
    await begin(club, ANN, BOB, format="round-robin")
    (thread,) = threads(club)
    for player in (ANN, BOB):
        for command, options in (("chess move", {"move": "e4"}), ("chess resign", {}), ("chess undo", {})):
            error = await club.do(player, command, **options)
            assert is_error(error, "#2 is in a thread")
            assert links(error) == [f"https://discord.com/channels/{GUILD_ID}/{thread.id}"]
    assert club.sql("SELECT sum(plies), (SELECT count(*) FROM votes) FROM chess_games") == [(0, 0)]
    assert not is_error(await club.do(CAT, "chess move", move="e4"))
    if shared == "chess start":
        assert "1... e5" in (await club.pick(ANN, club.newest, "e7e5")).content


async def test_a_move_that_a_friend_in_a_thread_is_waiting_for_is_not_played_on_the_open_board(club):
    await club.do(CAT, "chess start")
    await club.duel()
    assert is_error(await club.do(ANN, "chess move", move="e4"), "#2 is in a thread")
    await club.play("e4", BOB)
    await club.play("e5", ANN)
    assert club.sql("SELECT plies FROM chess_games ORDER BY id") == [(2,), (0,)]
