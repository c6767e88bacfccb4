"""A turn begins when its player could first see the move, in any view, and then runs on."""

import pytest

from games.core.play_time import HOUR
from tests.bot.club import ANN, BOB, CAT
from tests.bot.delivery.test_delivery import CALLBACK, FLAG, FOLLOW_UP, POST
from tests.wire import FOREVER, GUILD_ID, Cut, Fault, Hang


async def lose_whites_board(club):
    club.faults += [Fault(CALLBACK, Cut()), Fault(POST, Cut(), FOREVER), Fault(FOLLOW_UP, Cut(), FOREVER)]
    await club.attempt(ANN, "chess move", move="Nf3")


async def test_a_pad_that_shows_the_move_starts_the_clock(club):
    pad = await club.tap(BOB, await club.duel("e4 e5", clock="1+0"), "Move")
    await lose_whites_board(club)
    assert ("Nf3" in pad.content, club.saying("Nf3")) == (True, [])
    await club.wait(10)
    await club.pick(BOB, pad, "b8c6")
    assert club.game("black_left") == pytest.approx(50, abs=0.5)


async def test_a_pad_that_could_not_be_redrawn_starts_nothing(club, monkeypatch):
    monkeypatch.setattr("bot.cogs.chess.pads._RETRY_SECONDS", (0,))
    await club.tap(BOB, await club.duel("e4 e5", clock="1+0"), "Move")
    club.faults.append(Fault("PATCH *", Cut(), FOREVER))
    await lose_whites_board(club)
    await club.wait(HOUR)
    assert (club.game("state"), club.game("turn_started")) == ("live", None)


@pytest.mark.parametrize(
    ("command", "options"),
    [("chess describe", {}), ("chess history", {}), ("chess move", {"move": "Ke3"}), ("games", {})],
)
@pytest.mark.parametrize(("user", "starts"), [(BOB, True), (ANN, False), (CAT, False)])
async def test_any_private_look_by_the_player_on_move_starts_the_clock(club, command, options, user, starts):
    await club.duel("e4 e5", clock="1+0")
    await lose_whites_board(club)
    assert club.game("turn_started") is None
    await club.do(user, command, **options)
    assert (club.game("turn_started") is not None) == starts


async def test_a_look_whose_answer_fails_starts_nothing(club):
    await club.duel("e4 e5", clock="1+0")
    await lose_whites_board(club)
    club.faults.append(Fault(CALLBACK, Cut(), 2))
    await club.attempt(BOB, "chess describe")
    assert club.game("turn_started") is None


async def test_the_clock_does_not_wait_for_the_old_board_to_be_tidied_away(club):
    pad = await club.tap(ANN, await club.duel("e4 e5", clock="1+0"), "Move")
    club.faults.append(Fault("DELETE *", Hang()))
    menu = next(it for it in pad.custom_ids if it.startswith("chess-square"))
    await club.press(ANN, club.here, menu, ["g1f3"], message=pad)
    await club.until(lambda: not club.faults and club.game("plies") == 3 and club.game("turn_started"))
    club.release()
    await club.settle()
    assert len([it for it in club.public() if "Nf3" in it.content]) == 1


async def test_where_the_bot_is_no_member_a_lost_game_cannot_be_sat_out(club):
    await club.server(elsewhere := GUILD_ID + (1 << 22), "commands")
    at = await club.channel(guild_id=elsewhere)
    await club.duel("e4 e5", at=at, clock="1d", rated=True)
    await club.restart()  # and every token is gone
    await club.wait(18 * HOUR)
    await club.wait(6 * HOUR)
    assert (club.game("result"), club.game("reason")) == ("0-1", "time")
    await club.do(BOB, "help", at)
    assert len(club.saying(FLAG, at)) == 1
