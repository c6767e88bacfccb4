import io

import pytest
from PIL import Image

from tests.bot.club import ANN, FOOLS_MATE, MANAGER_PERMISSIONS, MOD, is_error, labels, pinged
from tests.wire import User

FORMULA = User("=sum(1)")


async def one_event(club, by):
    await club.do(by, "tournament create", name="Cup", format="round-robin")
    for player in (ANN, FORMULA):
        await club.do(player, "tournament join")
    await club.do(by, "tournament start")
    await club.play(FOOLS_MATE, ANN, FORMULA, at=club._world.threads_of(club.here)[0])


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


@pytest.mark.parametrize("server", ["auto", "ko"])
async def test_in_korean(club, server):
    host = User("host", locale="ko", permissions=MANAGER_PERMISSIONS)
    await club.do(MOD, "settings", language=server)
    assert "시즌이 시작되었습니다" in (await club.do(host, "season start", name="가을")).content
    await one_event(club, host)
    await club.tap(host, await club.do(host, "season end"), "시즌 종료")
    assert f"🏆 우승: <@{FORMULA.id}>" in club.newest.content
