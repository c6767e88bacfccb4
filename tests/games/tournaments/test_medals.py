"""Places and medals, after any order of bans, voidings, removals and corrections."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from games.core.refusal import Refusal
from games.tournaments import knockout
from games.tournaments.plan import FORMATS
from games.tournaments.result_spellings import RESULTS
from games.tournaments.tournament import Closing
from tests.games.table import by
from tests.games.tournaments.conftest import BOSS
from tests.games.tournaments.events import tallied

RUNS = 2  # of each format; `-m slow` runs more


async def medals(hall):
    return [it.medal for it in (await hall.now()).field]


async def test_a_banned_and_voided_champion_has_no_medal_and_one_player_moves_up(hall):
    await hall.open(4, format="knockout")
    await hall.play_out()
    await hall.services.moderation.bans.ban(BOSS, 1)
    assert await medals(hall) == [1, 2, 3, 3]
    await hall.services.moderation.rulings.void_all(BOSS, 1)
    assert await medals(hall) == [None, 1, 3, 3]
    await hall.organising.remove(BOSS, 3, hall.id)
    assert await medals(hall) == [None, 1, None, 2]
    assert (await hall.services.standings.stats(by(1), 1)).podiums == (0, 0, 0)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_ban_and_one_void_game_cost_the_title_in_either_order(hall, order):
    await hall.open(4, format="knockout")
    final, moderation = (await hall.play_out()).pairings[-1].game_id, hall.services.moderation
    for act, subject in [(moderation.bans.ban, 1), (moderation.rulings.void, final)][::order]:
        await act(BOSS, subject)
    assert await medals(hall) == [None, 1, 3, 3]


async def test_quarter_finalists_do_not_share_a_place_that_is_vacated(hall):
    await hall.open(8, format="knockout")
    await hall.play_out()
    for player in (1, 2):
        await hall.organising.remove(BOSS, player, hall.id)
    assert await medals(hall) == [None, None, 3, 3, None, None, None, None]


class Meddler:
    """Does one thing at random, and knows by itself who must be left without a medal."""

    def __init__(self, hall, rng, players):
        self.hall, self.rng, self.players, self.out = hall, rng, players, set()

    async def act(self):
        hall, rng, moderation = self.hall, self.rng, self.hall.services.moderation
        player, pairings = rng.randint(1, self.players), await hall.pairings()
        pairing, is_running = rng.choice(pairings), (await hall.now()).row.state == "running"
        own = "SELECT 1 FROM chess_games WHERE ? IN (white_id, black_id) AND reason = 'voided'"
        with suppress(Refusal):
            match rng.choice(("ban", "void-all", "remove", "void", "decide", "result", "result")):
                case "ban":
                    await moderation.bans.ban(BOSS, player)
                    is_linked = hall.sql(f"{own} AND id IN (SELECT game_id FROM tournament_pairings)", player)
                    self.out |= {player} if is_running or is_linked else set()
                case "void-all":
                    await moderation.rulings.void_all(BOSS, player)
                    self.out.add(player)
                case "remove":
                    await hall.organising.remove(BOSS, player, hall.id)
                    self.out.add(player)
                case "void":
                    await moderation.rulings.void(BOSS, pairing.game_id or 0)
                case "decide":
                    await moderation.rulings.decide(
                        BOSS, pairing.game_id or 0, rng.choice((True, False, None))
                    )
                case "result":
                    result = rng.choice(RESULTS)
                    await hall.organising.set_result(BOSS, pairing.board, result, pairing.round, hall.id)

    async def check(self):
        hall = self.hall
        event = await hall.now()
        sheet = (await hall.services.tournaments.history.whole(hall.id)).sheet
        format_, table = event.row.format, event.standings
        counted = tallied(sheet, is_arena=format_ == "arena")
        assert [it[-5:] for it in event.field] == [it[-5:] for it in counted]
        removed = {it.user_id for it in event.field if it.status == "removed"}
        assert self.out <= removed
        clean = [it for it in table if it.entrant.user_id not in removed]
        assert table[: len(clean)] == clean
        if format_ != "knockout":
            merits = [(-it.points, it.place) for it in clean]
            assert merits == sorted(merits)
            assert all(it.place == 1 + sum(other.place < it.place for other in clean) for it in clean)
        if event.row.state != "over":
            assert not any(it.medal for it in event.field)
            return
        for _, place, entrant, _ in table:
            has_played = any(it.was_played for it in sheet.cards()[entrant.seed])
            medal = place if place <= 3 and has_played and entrant.user_id not in removed else None
            stats = await hall.services.standings.stats(by(entrant.user_id), entrant.user_id)
            assert (entrant.medal, stats.podiums) == (medal, tuple(int(medal == it) for it in (1, 2, 3)))
        assert [it.medal for it in hall.told(Closing)[-1].tournament.field] == await medals(hall)
        if format_ == "knockout":
            won, (champion,) = Counter(await medals(hall)), knockout.bracket(sheet)[-1]
            assert (won[1] <= 1, won[2] <= (1 if champion else 2), won[3] <= 2) == (True, True, True)
            assert not champion or champion in removed or table[0][1:3] == (1, event.seeded(champion))


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize(
    "seed", [*range(RUNS), *(pytest.param(it, marks=pytest.mark.slow) for it in range(RUNS, 8))]
)
async def test_places_and_medals_hold_whatever_is_ruled(hall, format_, seed):
    rng = random.Random(f"{format_} {seed}")
    players = rng.randint(3, 8 if format_ == "knockout" else 4 if "double" in format_ else 5)
    meddler, eagerness = Meddler(hall, rng, players), rng.choice((0, 0.2, 0.5))
    await hall.open(players, format=format_, **({"minutes": 5} if format_ == "arena" else {}))
    while (await hall.now()).row.state == "running":
        if rng.random() < eagerness:
            await meddler.act()
        for game in await hall.boards():
            if game.row.state == "live" and rng.random() < 0.9:
                await hall.finish(game, rng.choice(("1-0", "0-1", "=")))
        await meddler.check()
        await hall.wait(61)
    for _ in range(6):
        await meddler.act()
        await meddler.check()
