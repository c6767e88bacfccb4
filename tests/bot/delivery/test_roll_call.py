"""People who have left a server go from its leaderboards, and come back."""

import pytest

from bot.cogs.community import cog as community
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE
from tests.wire.faults import UNAVAILABLE, ApiError, Fault, Hang

BOB_ASKED = f"GET */members/{BOB.id}"
UNKNOWN_MEMBER = ApiError(404, 10007, "Unknown Member")


@pytest.fixture(autouse=True)
async def _rated(club, monkeypatch):
    monkeypatch.setattr(community, "_ROLL_CALL_SECONDS", 60)
    await club.duel(FOOLS_MATE, rated=True)


async def shown(club):
    content = (await club.do(CAT, "leaderboard")).content
    return [it.name for it in (ANN, BOB) if f" {it.name} " in content]


async def test_someone_who_left_is_not_shown_until_discord_knows_them_again(club):
    club.faults.append(Fault(BOB_ASKED, UNKNOWN_MEMBER))
    assert [await shown(club), await shown(club)] == [["ann"], ["ann"]]
    assert len([it for it in club.requests if "/members/" in it]) == 2  # once for each
    await club.wait(601)
    assert await shown(club) == ["ann", "bob"]


async def test_using_the_bot_again_brings_them_back_at_once(club):
    club.faults.append(Fault(BOB_ASKED, UNKNOWN_MEMBER))
    assert await shown(club) == ["ann"]
    await club.do(BOB, "help")
    assert await shown(club) == ["ann", "bob"]


async def test_a_failure_removes_nobody(club):
    club.faults.append(Fault(BOB_ASKED, UNAVAILABLE))
    assert await shown(club) == ["ann", "bob"]


async def test_the_leaderboard_does_not_wait_for_a_slow_answer(club, monkeypatch):
    monkeypatch.setattr(community, "_ROLL_CALL_SECONDS", 0.01)
    club.faults.append(Fault(BOB_ASKED, Hang()))
    reply = await club.slash(CAT, club.here, "leaderboard")
    assert " bob " in reply.messages[-1].content
    club.release()
    await club.settle()
