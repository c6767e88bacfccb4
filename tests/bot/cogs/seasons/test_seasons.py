import io

import pytest
from PIL import Image

from tests.bot.club import ANN, FOOLS_MATE, MANAGER_PERMISSIONS, MOD, is_error, labels, pinged
from tests.wire import User

FORMULA = User("=sum(1)")


async def one_event(club, by, winner=FORMULA):
    await club.do(by, "tournament create", name="Cup", format="round-robin")
    for player in (ANN, winner):
        await club.do(player, "tournament join")
    await club.do(by, "tournament start")
    await club.play(FOOLS_MATE, ANN, winner, at=club._world.threads_of(club.here)[0])


async def test_from_its_start_to_its_champion(club):
    assert is_error(await club.do(ANN, "season start", name="Mine"), "Manage Events")
    opened = await club.do(MOD, "season start", name="2026", best=8)
    assert (opened.ephemeral, "best 8 events" in opened.content) == (False, True)
    assert "No event has finished" in (await club.tap(ANN, opened, "Season table")).content
    await one_event(club, MOD)
    podium, counted = club.public()[-2:]
    assert ("🥇" in podium.content, pinged(counted)) == (True, [])
    assert counted.content.startswith("**2026** after one event:\n`1` =sum(1) · **1** · one event · 🥇 1\n")
    shown = await club.do(ANN, "season standings", season="2026")
    assert Image.open(io.BytesIO(shown.files[0].data)).format == "PNG"
    assert (await club.tap(ANN, shown, "CSV")).files[0].data.decode("utf-8-sig").splitlines() == [
        "Place,Name,Points,Events,Wins,2024-10-04",
        "1,'=sum(1),1,1,1,1",
        "2,ann,0,1,0,0",
    ]
    question = await club.do(MOD, "season end")
    assert (question.ephemeral, labels(question)) == (True, ["End the season", "Keep it open"])
    await club.restart()
    await club.tap(MOD, question, "End")
    assert club.newest.content.startswith(f"mod has ended the season **2026**.\n🏆 Champion: <@{FORMULA.id}>")
    assert pinged(club.newest) == [FORMULA.id]
    assert "Seasons won: 🏆 1" in (await club.do(FORMULA, "stats")).content
    await club.do(MOD, "season start", name="@everyone **next**")
    assert (await club.suggest(ANN, "season standings", "season"), club.newest.pinged_everyone) == (
        ["#2", "#1"],
        False,
    )
    assert "Finished · one event" in (await club.do(ANN, "season standings", season="#1")).content


async def asks_to_end_while_leading(club, leader):
    await club.do(leader, "season start", name="Autumn")
    await one_event(club, leader, winner=leader)
    question = await club.do(leader, "season end")
    await club.tap(leader, question, labels(question)[0])
    assert (pinged(club.newest), club.sql("SELECT ended_at FROM seasons")) == ([ANN.id], [(None,)])
    return club.newest


async def test_whoever_leads_needs_consent_to_end_it(club):
    request = await asks_to_end_while_leading(club, MOD)
    assert "End the season now, while mod is in first place." in request.content
    assert is_error(await club.tap(MOD, request, "Agree"))
    await club.restart()
    await club.tap(ANN, request, "Agree")
    assert f"🏆 Champion: <@{MOD.id}>" in club.newest.content
    assert "mod ended the season." in (await club.do(MOD, "mod log")).content


async def test_a_refused_end_leaves_it_open(club):
    request = await asks_to_end_while_leading(
        club, User("host", locale="ko", permissions=MANAGER_PERMISSIONS)
    )
    assert "지금 시즌 종료 (현재 host 님이 1위입니다)" in request.content
    await club.tap(ANN, request, labels(request)[1])
    assert club.sql("SELECT ended_at FROM seasons") == [(None,)]


async def test_consent_to_end_one_season_does_not_end_the_next(club):
    request, other = (
        await asks_to_end_while_leading(club, MOD),
        User("other", permissions=MANAGER_PERMISSIONS),
    )
    await club.tap(other, await club.do(other, "season end"), "End")
    await club.do(other, "season start", name="Winter")
    assert labels(await club.tap(ANN, request, "Agree")) == []
    assert club.sql("SELECT name FROM seasons WHERE ended_at IS NULL") == [("Winter",)]


@pytest.mark.parametrize("server", ["auto", "ko"])
async def test_in_korean(club, server):
    host = User("host", locale="ko", permissions=MANAGER_PERMISSIONS)
    await club.do(MOD, "settings", language=server)
    assert "시즌이 시작되었습니다" in (await club.do(host, "season start", name="가을")).content
    await one_event(club, host)
    await club.tap(host, await club.do(host, "season end"), "시즌 종료")
    assert f"🏆 우승: <@{FORMULA.id}>" in club.newest.content
