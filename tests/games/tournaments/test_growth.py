"""Work is counted in SQLite's own steps, which load on the machine does not change."""

import pytest

from games.tournaments.choosing import chosen, is_running
from storage import tournaments
from storage.tournaments import ENTRANTS, PAIRINGS, TOURNAMENTS, Pairing
from tests.games.table import GUILD, HERE, by
from tests.games.tournaments.conftest import BOSS


async def test_standings_take_no_more_work_with_ten_times_the_history(hall):
    await hall.open(4)
    past = await hall.play_out()
    await hall.open(4)
    store = hall.services.tournaments._store

    def repeat_the_past(tx, times):
        for _ in range(times):
            copy = TOURNAMENTS.add(tx, past.row._replace(id=0)).id
            for entrant in past.entrants:
                ENTRANTS.add(tx, entrant._replace(id=0, tournament_id=copy))
            for pairing in past.pairings:
                PAIRINGS.add(tx, pairing._replace(id=0, tournament_id=copy, game_id=None))

    def steps(tx):
        taken = []
        tx.set_progress_handler(lambda: taken.append(1), 1)
        assert store.load(tx, chosen(tx, by(1), None, is_running)).row.id == hall.id
        assert chosen(tx, by(1, HERE._replace(channel_id=7)), hall.id)
        assert tournaments.channels_on(tx, GUILD)
        assert len(tournaments.within_reach(tx, GUILD, [7], 1, 25)) == 25
        assert tournaments.unfinished_on(tx, GUILD) == tournaments.unfinished_in(tx, HERE.channel_id)
        tx.set_progress_handler(None, 1)
        return len(taken)

    await hall.write(lambda tx: repeat_the_past(tx, 50))
    before = await hall.write(steps)
    await hall.write(lambda tx: repeat_the_past(tx, 450))
    assert 0 < await hall.write(steps) <= before


def add_earlier_games(tx, event, numbers):
    for number in numbers:
        white, black = number % 8 + 1, (number + 1) % 8 + 1
        round_, board = (1, -number) if event.format == "arena" else (-number, 1)
        PAIRINGS.add(tx, Pairing(-number, event.id, round_, board, white, black, "1-0", 1, 40))


async def steps_in(run, work):
    """On the connection that `run` uses, while the work is done."""
    taken = []
    await run(lambda tx: tx.set_progress_handler(lambda: taken.append(1), 1))
    await work()
    await run(lambda tx: tx.set_progress_handler(None, 1))
    return len(taken)


@pytest.mark.parametrize("format_", ["round-robin", "arena"])
async def test_an_event_takes_no_more_work_with_twenty_times_the_games(hall, format_):
    row, service = (await hall.open(8, format=format_)).row, hall.services.tournaments
    pause = 0 if format_ == "arena" else 60
    await hall.finish_round()
    await hall.wait(pause)

    async def play_a_round():
        await hall.finish_round()
        await hall.entries.leave(by(3), row.id)
        await hall.entries.join(by(3), row.id)
        await hall.wait(pause)

    async def look():
        event = await service.find(by(1), row.id)
        assert len(event.pairings) <= 5
        assert {len(it) for it in (await service.history.cards(row.id, range(1, 9), 16)).values()} == {16}
        await service.attendance.look_in(1)

    hall.services.workers.run = no_ranks  # the made-up games are no legal tournament
    costs = []
    for numbers in (range(1, 200), range(200, 4000)):
        await hall.write(lambda tx, numbers=numbers: add_earlier_games(tx, row, numbers))
        costs.append((await steps_in(hall.write, play_a_round), await steps_in(hall.read, look)))
    for few, many in zip(*costs, strict=True):
        assert 0 < many < few + 3800  # not one step for each game more


async def no_ranks(function, whole, person):
    return []


@pytest.mark.slow
async def test_a_league_keeps_few_pairings_open_however_long_it_is(hall):
    league = await hall.open(12, format="double-round-robin", clock="1d")
    assert (league.row.rounds, len(league.pairings)) == (22, 12 * 8 // 2)
    hall.services.workers.run = no_ranks

    async def play_a_round():
        for pairing in (await hall.now()).open_pairings[:6]:
            await hall.organising.set_result(BOSS, pairing.board, "1-0", pairing.round)
        assert len((await hall.now()).pairings) == 48

    costs = []
    for numbers in (range(1, 200), range(200, 4000)):
        await hall.write(lambda tx, numbers=numbers: add_earlier_games(tx, league.row, numbers))
        costs.append(await steps_in(hall.write, play_a_round))
    assert 0 < costs[1] < costs[0] + 3800
