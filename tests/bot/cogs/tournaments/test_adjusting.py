import pytest

from tests.bot.club import ANN, BOB, CAT, MINA, MOD, is_error, pinged
from tests.wire import Permission, User


async def test_a_night_with_an_added_player_a_bye_and_a_replay(club):
    lobby = await club.do(MOD, "tournament create", name="Cup", rated=True)
    for player in (ANN, BOB):
        await club.tap(player, lobby, "Join")
    await club.do(MOD, "tournament add", player=CAT)
    assert pinged(club.newest) == [CAT.id]
    assert is_error(await club.do(MOD, "tournament add", player=User("robot", bot=True)), "a bot")
    bye = await club.do(CAT, "tournament bye")
    assert "Half-point bye in round 1: cat" in lobby.content
    await club.tap(CAT, bye, "Play after all")
    assert "bye" not in lobby.content
    await club.do(MOD, "tournament bye", player=CAT)
    await club.do(MOD, "tournament start")
    assert "cat · **0.5**" in lobby.content
    (thread,) = club._world.threads_of(club.here)
    await club.play("e4 e5", ANN, BOB, at=thread)
    question = await club.do(MOD, "tournament replay", board=1)
    await club.tap(MOD, question, "End the game")
    ruling, ended, call, board = club.public(thread)[-4:]
    assert ("ordered a replay" in ruling.content, "called off" in ended.content) == (True, True)
    assert (pinged(call), "#2" in board.content) == ([ANN.id, BOB.id], True)


async def test_a_recorded_game_is_told_where_both_can_see_it(club):
    await club.do(MOD, "mod rating", player=MINA, rating=1800)
    assert "1800" in (await club.do(MINA, "stats")).content
    aside = await club.channel("private-thread", parent=club.here)
    await club.do(MOD, "mod record", aside, white=ANN, black=MINA, result="draw")
    assert (pinged(club.newest), "1800 → 1" in club.newest.content) == ([ANN.id, MINA.id], True)
    staff = await club.channel()
    await club.overwrite(staff, BOB, deny=Permission.VIEW_CHANNEL)
    assert is_error(
        await club.do(MOD, "mod record", staff, white=ANN, black=BOB, result="white"), "cannot see"
    )
    assert is_error(await club.do(ANN, "mod record", white=ANN, black=BOB, result="white"), "Manage Messages")


@pytest.mark.parametrize("has_begun", [False, True])
async def test_erasing_ones_data_does_not_undo_a_removal(server, has_begun):
    await server.open(ANN, BOB, CAT)
    if has_begun:
        await server.do(MOD, "tournament start")
    await server.do(MOD, "tournament remove", player=CAT)
    await server.confirmed(CAT, "privacy forget")
    assert is_error(await server.do(CAT, "tournament join"), "removed")
    assert not is_error(await server.do(MINA, "tournament join"))
    assert not is_error(await server.do(MOD, "tournament add", player=CAT))


async def test_a_bye_does_not_outlast_the_swiss_as_an_excuse_from_check_in(server):
    lobby = await server.open(ANN, BOB, CAT, starts="in 1h", **{"check-in": True})
    await server.do(ANN, "tournament bye")
    await server.do(MOD, "tournament edit", format="knockout")
    assert "bye" not in lobby.content
    await server.wait(45 * 60)
    for player in (BOB, CAT):
        await server.do(player, "tournament join")
    await server.wait(15 * 60)
    assert server.sql("SELECT user_id FROM tournament_entrants WHERE status = 'absent'") == [(ANN.id,)]
