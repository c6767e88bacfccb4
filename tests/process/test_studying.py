"""A study through the real process."""

import signal

import pytest

from tests.games.study.support import movetext
from tests.process.host import ANN, BOB, is_error


@pytest.mark.slow
async def test_a_study_and_its_buttons_outlive_a_kill(host):
    here = await host.channel()
    async with host.running(code=-signal.SIGKILL) as bot:
        await host.do(ANN, here, "study start")
        await host.do(ANN, here, "study move", moves="e4 e5 Nf3")
        board = await host.do(BOB, here, "study comment", text="좋은 수")
        bot.kill()
    async with host.running():
        board = await host.tap(BOB, board, "study-go", detail="previous")
        await host.tap(BOB, board, "study-pick", "f2f4", detail="0")
        assert is_error(await host.do(BOB, here, "study end"))
        (file,) = (await host.do(ANN, here, "study export")).files
    assert movetext(file.data.decode()) == "1. e4 e5 2. Nf3 { 좋은 수 } ( 2. f4 ) *"
    assert not host.rejected
