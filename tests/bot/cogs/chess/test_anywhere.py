"""The app on a person's own account, where it can only answer interactions."""

import pytest

from tests.bot.club import ANN, BOB, CAT, MINA, is_error, options, pinged
from tests.wire import MEMBER_PERMISSIONS, ClientRefused, Permission, Upload, User

MATE = ((ANN, "f2f3"), (BOB, "e7e5"), (ANN, "g2g4"), (BOB, "d8h4"))


@pytest.fixture(params=["friend-dm", "group-dm", "server"])
async def away(club, request):
    club.install(ANN)
    if request.param == "server":
        return await club.channel(guild_id=await club.server(9, "nothing"))
    return await club.channel(
        request.param, people=[ANN, BOB, CAT][: 2 if request.param == "friend-dm" else 3]
    )


async def test_a_friend_who_installed_nothing_plays_a_whole_game(club, away):
    await club.duel(at=away)
    pad = await club.tap(BOB, club.public(away)[-1], "Move")
    for user, move in MATE:
        await club.pick(user, pad if user is BOB else club.public(away)[-1], move)
    assert ["Checkmate" in it.content for it in club.public(away)] == [True]
    assert not [it for it in club.requests if "/channels/" in it]


async def test_the_computers_move_arrives_through_the_interaction(club, away):
    board = await club.do(ANN, "chess start", away, level=1)
    assert "Last move: 1..." in (await club.pick(ANN, board, "e2e4")).content
    assert "Last move: 2..." in (await club.play("a3", at=away)).content


@pytest.mark.parametrize("token_lasts", [True, False])
async def test_a_fallen_flag_arrives_through_the_last_interaction_or_the_next(club, away, token_lasts):
    assert "only answer commands" in (await club.duel(at=away, clock="1+0")).content
    for user, move in MATE[:2]:
        await club.pick(user, club.public(away)[-1], move)
    await club.wait(45)
    assert pinged(club.public(away)[-1]) == [ANN.id]
    if not token_lasts:
        await club.restart()
    await club.wait(15)
    assert ("Time ran out" in club.public(away)[-1].content) == token_lasts
    await club.do(ANN, "help", away)
    assert ["Time ran out" in it.content for it in club.public(away)].count(True) == 1
    assert len([it for it in club.rejected if it.startswith("POST")]) == (not token_lasts)
    club.rejected.clear()


async def test_what_cannot_work_says_so(club, away):
    assert is_error(await club.do(ANN, "chess start", away, thread=True), "thread")
    for command in ("settings", "leaderboard"):
        with pytest.raises(ClientRefused):
            await club.do(ANN, command, away)
    if not away.guild_id:
        assert is_error(await club.do(ANN, "chess start", away, opponent=BOB, rated=True), "cannot be rated")
        assert is_error(await club.do(ANN, "chess vote", away), "server")
    await club.do(ANN, "chess start", away)
    assert is_error(await club.do(ANN, "chess start", away, level=1), "already in play")


async def test_where_every_answer_is_private_only_games_alone_are_played(club):
    club.install(dan := User("dan", permissions=MEMBER_PERMISSIONS & ~Permission.USE_EXTERNAL_APPS))
    at = await club.channel(guild_id=await club.server(9, "nothing"))
    assert is_error(await club.do(dan, "chess start", at, opponent=BOB), "nobody else would see")
    board = await club.do(dan, "chess start", at, level=1)
    await club.pick(dan, board, "e2e4")
    assert (board.ephemeral, "Last move: 1..." in board.content, bool(options(board))) == (True, True, True)


async def test_forgetting_one_friend_leaves_the_others_game(club):
    club.install(ANN, BOB)
    dm = await club.channel("friend-dm", people=[ANN, BOB])
    await club.duel("f3 e5 g4 Qh4", at=dm)
    await club.tap(ANN, await club.do(ANN, "privacy forget", dm), "Erase")
    assert "? (White) vs bob" in (await club.do(BOB, "chess history", dm)).content


async def test_a_persons_menu_challenges_them(club):
    reply = await club.context_menu(ANN, club.here, "Challenge to chess", BOB)
    assert pinged(reply.message) == [BOB.id]
    assert is_error((await club.context_menu(ANN, club.here, "Challenge to chess", ANN)).message, "yourself")


@pytest.mark.parametrize(
    ("text", "file", "shown"),
    [
        ("what now? `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`", None, "2 . . . . P . . ."),
        ("Is this lost?\n4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\nI think so", None, "Black to move"),
        ("```\n1. f3 e5 2. g4 Qh4# 0-1\n```", None, "Result: 0-1"),
        ("my game from today: 1. e4 e5 2. Nf3", None, "Last move: 2. Nf3"),
        ("my games", "1. d4 d5 *\n\n1. e4 e5 *", "The first of 2 games"),
        ("good morning @everyone", None, "no FEN"),
        ("", None, "no FEN"),
        ("1. e4 e5 2. Ke3", None, "Ke3"),
    ],
)
async def test_a_messages_menu_shows_its_fen_or_pgn_in_private(club, text, file, shown):
    message = club.write(MINA, club.here, text, *([Upload("Games.PGN", file.encode())] if file else []))
    answer = (await club.context_menu(ANN, club.here, "Show as a chess board", message)).messages[-1]
    assert (answer.ephemeral, shown in answer.content) == (True, True), answer.content
    assert club.sql("SELECT * FROM chess_games") == []
