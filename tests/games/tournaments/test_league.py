from collections import Counter

import pytest

from games.core.play_time import DAY
from games.tournaments.editing import OverlapIsFixed
from games.tournaments.plan import Plan
from games.tournaments.rulings import RoundNeeded
from tests.games.table import by
from tests.games.tournaments.conftest import BOSS


async def decide_all(hall, but=lambda pairing: False):
    """Whatever is being played, until nothing else begins. Returns the most games that anyone had."""
    most = 0
    while True:
        playing = [it for it in (await hall.now()).open_pairings if it.game_id]
        most = max([most, *Counter(seed for it in playing for seed in (it.white, it.black)).values()])
        if not (chosen := [it for it in playing if not but(it)]):
            return most
        for pairing in chosen:
            await hall.organising.set_result(BOSS, pairing.board, "1-0", pairing.round)


@pytest.mark.parametrize(
    ("plan", "games"),
    [
        ({"clock": "1d"}, 10),
        ({"clock": "3d", "format": "double-round-robin"}, 20),
        ({"clock": "1d", "pause": "manual"}, 2),
        ({"clock": "2h"}, 2),
    ],
)
async def test_a_daily_round_robins_games_start_together(hall, plan, games):
    await hall.open(5, **{"format": "round-robin", **plan})
    assert len({it.row.channel_id for it in await hall.boards()}) == games


@pytest.mark.slow
async def test_a_slow_player_stalls_nobody_and_nobody_has_more_than_eight_games(hall):
    await hall.open(11, format="round-robin", clock="1d")
    await hall.restart()
    assert await decide_all(hall, but=lambda it: 1 in (it.white, it.black)) == 8
    event = await hall.now()
    assert [1 in (it.white, it.black) for it in event.open_pairings] == [True] * 10
    assert await decide_all(hall) == 8
    met = {frozenset((it.white, it.black)) for it in await hall.pairings()}
    assert ((await hall.now()).row.state, len(met), len(await hall.results())) == ("over", 55, 55)
    assert len(hall.threads) <= 44


@pytest.mark.parametrize(("was", "wanted"), [("0s", "1h"), ("1h", "0s")])
async def test_once_begun_no_edit_makes_or_unmakes_a_league(hall, was, wanted):
    await hall.open(4, format="round-robin", clock="1d", pause=was)
    with pytest.raises(OverlapIsFixed):
        await hall.services.tournaments.editing.edit(BOSS, hall.id, Plan(pause=wanted))


async def test_games_wait_uncharged_for_rationed_threads(hall):
    hall.ration = 2
    event = await hall.open(4, format="round-robin", clock="1d")
    assert (event.row.hindrance, len(await hall.boards())) == ("rationed", 2)
    hall.ration = 50
    await hall.wait(300)
    left = [it.deadline - hall.services.time.now() for it in await hall.boards()]
    assert (left, (await hall.now()).row.hindrance) == ([DAY - 300] * 2 + [DAY] * 4, None)


async def test_a_board_needs_its_round_and_the_file_has_only_whole_rounds(hall):
    await hall.open(4, format="round-robin", clock="1d")
    with pytest.raises(RoundNeeded):
        await hall.organising.set_result(BOSS, 1, "1-0")
    await decide_all(hall, but=lambda it: it.round == 2)
    trf = await hall.services.tournaments.exports.write(await hall.now(), "trf", {}, 1)
    assert trf.decode().splitlines()[-4][91:] == "   4 w 1"


async def test_someone_on_vacation_forfeits_nothing_and_need_not_claim(hall):
    await hall.services.vacations.take(1, 5)
    await hall.open(2, format="double-round-robin", clock="1d")
    await hall.wait(DAY)
    await hall.wait(4 * DAY)
    assert await hall.results() == [None, "-+"]


@pytest.mark.slow
async def test_a_leaver_forfeits_what_has_not_begun(hall):
    await hall.open(12, format="round-robin", clock="1d")
    await hall.entries.leave(by(1))
    await decide_all(hall)
    own = [it.result for it in await hall.pairings() if 1 in (it.white, it.black)]
    assert [it in ("+-", "-+") for it in own] == [False] * 8 + [True] * 3
