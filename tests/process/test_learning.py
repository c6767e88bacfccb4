"""From a lesson to a first game, through the real process."""

import pytest

from tests.process.host import ANN
from tests.process.test_no_typing import menu_with

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_last_lesson_is_played_by_picks_and_ends_in_a_game(live):
    channel = await live.channel()
    lesson = (await live.slash(ANN, channel, "learn", lesson="first-game")).message
    for move, onward in (("f3h4", "lesson-next"), ("a4b3", "lesson-next"), ("d1h5", "chess-first")):
        await live.press(ANN, channel, menu_with(lesson, move), [move], message=lesson)
        await live.until(lambda: "✅" in lesson.content, 20)
        await live.tap(ANN, lesson, onward)
    await live.shown(channel, "White to move")
    assert live.game(channel, "guarded")
    assert not live.rejected
