import copy

import discord
import pytest

from games.core.play_time import DAY, HOUR
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MOD, as_released, is_error, labels, pinged
from tests.wire import MEMBER_PERMISSIONS, Permission, User, limits


async def test_a_challenge_is_for_one_person_and_blocks_nobody(club):
    challenge = await club.do(ANN, "chess start", opponent=BOB, color="black")
    assert pinged(challenge) == [BOB.id]
    for user, label in ((CAT, "Accept"), (CAT, "Decline"), (ANN, "Accept"), (BOB, "Withdraw")):
        assert is_error(await club.tap(user, challenge, label))
    await club.do(CAT, "chess start")
    with_threads = club.here.app_permissions
    club.here.app_permissions &= ~Permission.CREATE_PUBLIC_THREADS
    assert is_error(await club.tap(BOB, challenge, "Accept"), "already in play")
    club.here.app_permissions = with_threads
    await club.do(CAT, "chess end")
    await club.restart()
    assert pinged(await club.tap(BOB, challenge, "Accept")) == [BOB.id]


@pytest.mark.parametrize(
    ("user", "label", "fate"), [(BOB, "Decline", "declined"), (ANN, "Withdraw", "withdrawn")]
)
async def test_a_challenge_can_be_closed(club, user, label, fate):
    challenge = await club.do(ANN, "chess start", opponent=BOB)
    before = copy.deepcopy(challenge)
    await club.tap(user, challenge, label)
    assert [fate in it.content for it in club.public()] == [True]
    assert is_error(await club.tap(BOB, before, "Accept"), "no longer open")


async def test_a_challenge_expires(club):
    challenge = await club.do(ANN, "chess start", opponent=BOB)
    await club.restart()
    await club.wait(DAY)
    assert "expired" in challenge.content
    assert club.sql("SELECT * FROM chess_games") == []


async def test_whoever_accepts_first_plays(club):
    challenge = await club.do(ANN, "chess start", anyone=True, color="black")
    before = copy.deepcopy(challenge)
    assert pinged(challenge) == []
    assert pinged(await club.tap(CAT, challenge, "Accept")) == [CAT.id]
    assert is_error(await club.tap(BOB, before, "Accept"), "no longer open")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"opponent": ANN}, "yourself"),
        ({"opponent": User("robot", bot=True)}, "bots"),
        ({"opponent": BOB, "level": 2}, "only one"),
        ({"rated": True}, "two people"),
        ({"opponent": BOB, "rated": True, "rules": "atomic"}, "standard rules"),
        ({"opponent": BOB, "rated": True, "fen": "7k/8/8/8/8/8/8/KQ6 w"}, "usual start"),
        ({"opponent": BOB, "clock": "0+1"}, "1 to 180"),
        ({"opponent": BOB, "clock": "soon"}, "10+5"),
    ],
)
async def test_options_that_do_not_fit(club, options, why):
    assert is_error(await club.do(ANN, "chess start", **options), why)


async def test_only_the_player_on_move_moves_and_is_pinged(club):
    board = await club.duel()
    assert pinged(board) == [ANN.id]
    assert is_error(await club.do(BOB, "chess move", move="e4"), "not your turn")
    assert is_error(await club.tap(CAT, board, "Move"), "players")
    assert is_error(await club.do(CAT, "chess resign"), "players")
    assert pinged(await club.do(CAT, "chess status")) == []
    assert pinged(await club.play("e4")) == [BOB.id]


async def test_a_button_move_posts_the_new_board_and_removes_the_old(club):
    board = await club.duel()
    menu = await club.tap(ANN, await club.tap(ANN, as_released(board), "Move"), "Piece", "e2")
    await club.tap(ANN, menu, "Square", "e2e4")
    (new,) = club.public()
    assert new.id != board.id
    assert pinged(new) == [BOB.id]


async def test_a_button_move_is_shown_where_the_bot_may_not_post(club):
    at = await club.channel(app_permissions=0)
    menu = await club.tap(
        ANN, await club.tap(ANN, as_released(await club.duel(at=at)), "Move"), "Piece", "e2"
    )
    await club.tap(ANN, menu, "Square", "e2e4")
    assert pinged(club.public(at)[-1]) == [BOB.id]


async def test_threads_let_one_channel_host_many_games(club):
    await club.do(CAT, "chess start")
    note = await club.duel(thread=True)
    await club.do(CAT, "chess start", thread=True)
    first, second = (it for it in club.channels.values() if it.is_thread)
    assert f"<#{first.id}>" in note.content
    assert pinged(club.public(first)[0]) == [ANN.id]
    await club.play("e4 e5", ANN, BOB, at=first)
    await club.do(CAT, "chess end")
    assert is_error(await club.do(ANN, "chess move", move="Nf3"), "#2 is in a thread")
    await club.play("d4", CAT, at=second)
    assert "e5" in (await club.do(MOD, "chess history", game="2")).content


async def test_a_thread_names_the_missing_permission(club):
    at = await club.channel(
        app_permissions=MEMBER_PERMISSIONS & ~discord.Permissions.create_public_threads.flag
    )
    assert is_error(
        await club.do(ANN, "chess start", at, opponent=BOB, thread=True), ": Create Public Threads."
    )
    assert is_error(
        await club.do(ANN, "chess start", await club.channel("thread"), thread=True), "text channel"
    )


async def test_resigning_is_confirmed(club):
    await club.duel("e4 e5")
    await club.tap(BOB, await club.do(BOB, "chess resign"), "Cancel")
    question = await club.do(BOB, "chess resign")
    await club.play("Nf3")
    await club.tap(BOB, question, "Resign")
    assert "White wins by resignation" in club.newest.content


async def test_a_draw_offer_stands_until_the_other_player_moves(club):
    await club.duel("e4 e5")
    offer = await club.do(ANN, "chess draw")
    assert pinged(offer) == [BOB.id]
    assert is_error(await club.tap(ANN, offer, "Accept"), "own offer")
    assert is_error(await club.tap(CAT, offer, "Accept"), "players")
    await club.play("Nf3 Nc6", ANN, BOB)
    assert is_error(await club.tap(BOB, offer, "Accept"), "no longer stands")
    offer = await club.do(ANN, "chess draw")
    await club.play("Bb5")
    await club.restart()
    await club.tap(BOB, offer, "Accept")
    assert "drawn by agreement" in club.newest.content
    assert labels(offer) == []


async def test_one_offer_per_player_per_move(club):
    board = await club.duel("e4 e5")
    offer = await club.tap(ANN, board, "Draw")
    await club.tap(BOB, offer, "Decline")
    assert "declined the draw offer" in offer.content
    for command in ("draw", "undo", "end"):
        assert is_error(await club.do(ANN, f"chess {command}"), "already")
    await club.do(BOB, "chess draw")
    assert "drawn by agreement" in (await club.do(ANN, "chess draw")).content


@pytest.mark.parametrize(("asker", "answerer", "last"), [(ANN, BOB, "1... e5"), (BOB, ANN, "1. e4")])
async def test_an_agreed_undo_goes_back_to_the_askers_turn(club, asker, answerer, last):
    await club.duel("e4 e5 Nf3")
    await club.tap(answerer, await club.do(asker, "chess undo"), "Accept")
    assert f"Last move: {last}" in club.newest.content
    assert pinged(club.newest) == [asker.id]


async def test_an_undo_request_lapses_at_any_move(club):
    await club.duel("e4 e5")
    request = await club.do(ANN, "chess undo")
    await club.play("Nf3")
    assert is_error(await club.tap(BOB, request, "Accept"), "no longer stands")


async def test_ending_and_resuming_need_both(club):
    await club.duel("e4 e5")
    request = await club.do(ANN, "chess end")
    assert is_error(await club.do(CAT, "chess start"), "already in play")
    await club.tap(BOB, request, "Accept")
    assert is_error(await club.do(CAT, "chess resume"), "players")
    await club.tap(ANN, await club.do(BOB, "chess resume"), "Decline")
    assert is_error(await club.do(BOB, "chess resume"), "in an hour")
    assert is_error(await club.do(ANN, "chess move", move="Nf3"))
    await club.wait(HOUR)
    await club.tap(ANN, await club.do(BOB, "chess resume"), "Accept")
    assert pinged(club.newest) == [ANN.id]
    await club.play("Nf3")


async def test_a_moderator_puts_away_only_games_that_are_not_their_own(club):
    await club.duel("e4 e5", white=MOD)
    assert "Accept" in labels(await club.do(MOD, "chess end"))
    at = await club.channel()
    await club.duel("e4 e5", at=at)
    assert "put away" in (await club.do(MOD, "chess end", at)).content


@pytest.mark.parametrize(("options", "freed"), [({}, True), ({"clock": "7d"}, False)])
async def test_anyone_puts_away_a_clockless_game_idle_for_three_days(club, options, freed):
    await club.duel("e4 e5", **options)
    await club.wait(3 * DAY - 1)
    assert is_error(await club.do(CAT, "chess end"), "3 days")
    await club.wait(1)
    assert is_error(await club.do(CAT, "chess end")) != freed


async def test_a_rematch_swaps_colours_and_is_offered_once(club):
    final = await club.duel(FOOLS_MATE, clock="5+3")
    assert is_error(await club.tap(CAT, final, "Rematch"), "players")
    assert pinged(await club.tap(ANN, final, "Rematch")) == [BOB.id]
    assert is_error(await club.tap(ANN, final, "Rematch"), "already")
    board = await club.tap(BOB, final, "Rematch")
    assert f"5+3\n<@{BOB.id}> (White) vs ann (Black)" in board.content
    assert "Checkmate" in final.content


async def test_who_may_see_a_game(club):
    public = await club.channel("thread", parent=club.here)
    private = await club.channel("private-thread", parent=club.here)
    elsewhere, abroad, dm = await club.channel(), await club.channel(guild_id=7), await club.channel("dm")
    for at in (public, private):
        await club.duel("e4 e5", at=at)
    for user, at, visible in (
        (CAT, club.here, ["1"]),
        (CAT, private, ["2"]),
        (CAT, elsewhere, []),
        (BOB, elsewhere, ["2", "1"]),
        (BOB, abroad, []),
        (BOB, dm, []),
    ):
        assert await club.suggest(user, "chess history", "game", at=at) == visible
        for game in sorted({"1", "2", "99", "x"} - set(visible)):
            for command in ("history", "export", "replay", "review", "resume"):
                assert is_error(await club.do(user, f"chess {command}", at, game=game), "no such game")
    assert (await club.do(BOB, "chess replay", elsewhere, game="2")).ephemeral


async def test_every_button_checks_who_may_see_its_game(club):
    live = copy.deepcopy(await club.duel("f3 e5"))
    final = await club.play("g4 Qh4", ANN, BOB)
    for message in (live, final, await club.do(ANN, "chess replay")):
        smuggled = copy.deepcopy(message)
        smuggled.channel = await club.channel()
        for control in limits.walk(smuggled.components):
            if label := control.get("label") or control.get("placeholder"):
                value = control["options"][0]["value"] if "options" in control else None
                assert is_error(await club.tap(CAT, smuggled, label, value), "no such game")


async def test_a_game_resumed_elsewhere_leaves_its_old_buttons_behind(club):
    await club.do(ANN, "chess start")
    board = await club.play("e4")
    await club.do(ANN, "chess end")
    elsewhere = await club.channel()
    await club.do(ANN, "chess resume", elsewhere, game="1")
    assert is_error(await club.pick(ANN, board, "e7e5"), "another channel")
    await club.play("e5", at=elsewhere)
