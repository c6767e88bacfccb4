"""Picture is one tap from a board, and is remembered."""

import pytest

from tests.bot.club import ANN, BOB, CAT, labels
from tests.bot.cogs.tournaments.test_tournaments import begin


async def private(club, start, label):
    await club.do(ANN, start)
    return await club.tap(ANN, club.newest, label)


async def stepping(club):
    await club.do(ANN, "chess start")
    await club.play("e4")
    return await club.tap(ANN, await club.do(ANN, "chess replay"), "Step")


BOARDS = {
    "game": lambda club: club.do(ANN, "chess start"),
    "pad": lambda club: private(club, "chess start", "Move"),
    "step": stepping,
    "study": lambda club: club.do(ANN, "study start"),
    "puzzle": lambda club: club.do(ANN, "puzzle start"),
}


@pytest.mark.parametrize("kind", BOARDS)
async def test_one_tap_draws_the_board_and_becomes_the_preference(club, kind):
    board = await BOARDS[kind](club)
    assert "```" in board.content
    await club.tap(ANN, board, "Picture")
    assert (len(board.files), "```" in board.content) == (1, False)
    assert club.sql("SELECT user_id, style FROM preferences") == [(ANN.id, "picture")]
    await club.tap(ANN, board, "Letters")
    assert (board.files, club.sql("SELECT style FROM preferences")) == ([], [("letters",)])


async def test_the_preference_holds_for_what_the_person_starts_and_for_nobody_else(club):
    await club.tap(ANN, await club.do(ANN, "chess start"), "Picture")
    await club.restart()
    for command in ("chess start", "study start", "puzzle start"):
        assert (await club.do(ANN, command, await club.channel())).files, command
        assert not (await club.do(BOB, command, await club.channel())).files, command
    study = await club.do(ANN, "study start")
    assert (await club.pick(BOB, study, "e2e4")).files


async def test_whoever_cannot_change_a_shared_board_gets_a_picture_of_their_own(club):
    await club.duel()
    old = club.newest
    await club.play("e4")
    study = await club.do(ANN, "study start", movers="owner")
    for user, board in ((ANN, old), (CAT, club.public()[-2]), (CAT, study)):
        own = await club.tap(user, board, "Picture")
        assert (own.ephemeral, len(own.files), board.files) == (True, 1, [])
        assert "Letters" in labels(own)


@pytest.mark.slow
@pytest.mark.parametrize(("other", "style"), [("auto", "picture"), ("letters", None)])
async def test_a_tournament_board_follows_its_players_unless_they_differ(club, other, style):
    await club.do(ANN, "preferences", style="picture")
    await club.do(BOB, "preferences", style=other)
    await begin(club, ANN, BOB, format="round-robin")
    assert club.sql("SELECT style FROM chess_games") == [(style,)]
