"""Whole games, and people acting at the same moment."""

import asyncio
import time

import pytest

from tests.process.host import ANN, BOB, FOOLS_MATE, is_error
from tests.wire import User

pytestmark = pytest.mark.asyncio(loop_scope="module")

_CROSSED = {
    "en-US": "Final result\n{map}\n\nResult: success\nTotal attempts: 2",
    "ko": "최종 게임 결과\n{map}\n\n게임 성공 여부: 성공\n총 시도한 횟수: 2",
}


@pytest.mark.parametrize("locale", _CROSSED)
async def test_a_whole_bridge(live, locale):
    player, channel = User("player", locale), await live.channel()
    assert is_error(await live.do(player, channel, "bridge start", length="2"))
    await live.do(player, channel, "bridge start", length="3")
    path = live.bridge(channel, "path")
    fallen = await live.do(player, channel, "bridge move", direction="U" if path[0] == "D" else "D")
    assert "[ X ]" in fallen.content
    for letter in f"R{path}":
        assert await live.tap(player, fallen, "bridge-move", detail=letter) is fallen
    rows = ("[ " + " | ".join("O" if step == row else " " for step in path) + " ]" for row in "UD")
    assert fallen.content == f"```\n{_CROSSED[locale].format(map=chr(10).join(rows))}\n```"
    assert not live.rejected


@pytest.mark.parametrize(
    ("locale", "score", "mate"),
    [
        ("en-US", "White: 38", "Checkmate. Black wins."),
        ("ko", "백: 38", "체크메이트입니다. 흑이 이겼습니다."),
    ],
)
async def test_a_whole_game_of_chess(live, locale, score, mate):
    player, channel = User("player", locale), await live.channel()
    assert is_error(await live.do(player, channel, "chess move", move="e4"))
    await live.do(player, channel, "chess start")
    assert is_error(await live.do(player, channel, "chess move", move="a1 a3"), "a2")
    assert score in (await live.do(player, channel, "chess status")).content
    assert mate in (await live.play(channel, FOOLS_MATE, player)).content
    assert is_error(await live.do(player, channel, "chess resume"))
    assert not live.rejected


async def one_wins(*acts):
    assert sorted(map(is_error, await asyncio.gather(*acts))) == [False] + [True] * (len(acts) - 1)


@pytest.mark.parametrize("command", ["chess start", "bridge start"])
async def test_of_two_starts_one_is_refused(live, command):
    channel = await live.channel()
    await one_wins(live.do(ANN, channel, command), live.do(BOB, channel, command))


async def test_of_two_moves_for_one_side_one_is_refused(live):
    channel = (await live.open_board()).channel
    await one_wins(*(live.do(ANN, channel, "chess move", move=move) for move in ("e2 e4", "d2 d4")))
    assert live.game(channel, "plies") == 1


async def test_a_button_pressed_twice_takes_one_step(live):
    channel = await live.channel()
    bridge = await live.do(ANN, channel, "bridge start")
    await one_wins(*(live.tap(user, bridge, "bridge-move", detail="U") for user in (ANN, BOB)))
    assert live.bridge(channel, "version") == 1


@pytest.mark.parametrize("thread", [False, True])
async def test_of_two_who_accept_one_plays(live, thread):
    channel = await live.channel()
    challenge = await live.do(ANN, channel, "chess start", anyone=True, thread=thread)
    await one_wins(*(live.tap(user, challenge, "challenge-accept") for user in (BOB, User("cat"))))
    games = live.sql("SELECT channel_id FROM chess_games WHERE ? IN (channel_id, parent_id)", channel.id)
    assert [live.channels[channel_id].is_thread for (channel_id,) in games] == [thread]
    assert sum(it.parent_id == channel.id and not it.archived for it in live.channels.values()) == thread


async def test_two_hundred_votes_at_once_are_counted_with_few_edits(live):
    channel = await live.channel()
    await live.do(ANN, channel, "chess vote", seconds=600)
    began, moves = time.monotonic(), ["e4"] * 120 + ["d4"] * 80
    answers = await asyncio.gather(*(live.do(User("voter"), channel, "chess move", move=it) for it in moves))
    assert all("is counted" in it.content for it in answers)
    tally = await live.shown(channel, "Votes so far: 200")
    assert "`e4` 120" in tally.content
    assert live.public(channel) == [tally]
    edits = [it for it in live.requests if it.startswith("PATCH")]
    assert len(edits) <= 1 + (time.monotonic() - began) / 2
