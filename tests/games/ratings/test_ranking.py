"""Who has a place on a server's tables, in the shapes that clubs and cheats have."""

import itertools
import random

import pytest

from storage import puzzle_races
from storage.standings import BOARDS
from tests.games.moderation.club_history import corrected, played
from tests.games.table import ANN, BOB, GUILD, by

CLUB, FARMER, ALTS = range(101, 113), 200, range(201, 205)
MODERATOR = by(99, moderator=True)


async def ranked(table):
    """Those who have a place, best first."""
    boards = [await table.services.standings.leaderboard(by(ANN), "chess", page) for page in range(3)]
    return [it.user_id for board in boards[: boards[0].pages] for it in board.entries if not it.provisional]


async def round_robin(table, players, cycles=1, upsets=0.0):
    """The earlier player wins, and the first of them always."""
    rng = random.Random(1)
    pairs = list(itertools.combinations(players, 2)) * cycles
    rng.shuffle(pairs)
    for better, worse in pairs:
        await played(table, better, worse, "0-1" if better != players[0] and rng.random() < upsets else "1-0")


async def farm(table, rounds=4):
    for alt in [*ALTS] * rounds:
        await played(table, FARMER, alt)


@pytest.mark.parametrize(("size", "cycles", "upsets"), [(12, 1, 0), (12, 1, 0.4), (5, 2, 0), (3, 5, 0.5)])
async def test_a_round_robin_ranks_everyone_and_its_unbeaten_winner_first(table, size, cycles, upsets):
    await round_robin(table, CLUB[:size], cycles, upsets)
    places = await ranked(table)
    assert (places[0], sorted(places)) == (CLUB[0], [*CLUB[:size]])
    assert not (await table.services.standings.stats(by(ANN), CLUB[0])).provisional


async def test_a_few_games_give_no_place(table):
    await round_robin(table, CLUB[:8])
    assert await ranked(table) == []


async def test_two_friends_are_ranked_beside_a_club_that_they_never_play(table):
    await round_robin(table, CLUB)
    for result in ("1-0", "1-0", "0-1", "1/2-1/2") * 2:
        await played(table, ANN, BOB, result)
    assert {ANN, BOB} < {*await ranked(table)}


@pytest.mark.parametrize("drops_a_game", [False, True])
async def test_accounts_that_play_nobody_else_buy_no_place(table, drops_a_game):
    for alt in ALTS if drops_a_game else ():
        await played(table, FARMER, alt, "0-1")
    await farm(table, rounds=10 if drops_a_game else 4)
    stats = await table.services.standings.stats(by(FARMER), FARMER)
    assert (stats.rating.rating > 1800, stats.provisional) == (True, True)
    assert FARMER not in await ranked(table)


async def test_nor_do_accounts_that_play_each_other_nor_a_game_in_the_club(table):
    await round_robin(table, ALTS, cycles=4, upsets=0.5)
    await farm(table)
    assert FARMER in await ranked(table)  # so far they are the server's only club
    await round_robin(table, CLUB)
    await played(table, FARMER, CLUB[-1])
    assert {*CLUB} <= {*await ranked(table)} - {FARMER} == {*await ranked(table)}
    for member in CLUB[:7]:
        await played(table, FARMER, member)
    assert FARMER in await ranked(table)


async def test_a_voided_game_is_taken_off_the_count(table):
    await round_robin(table, CLUB[:5], cycles=2)
    games = [await played(table, ANN, member) for member in [*CLUB[:4]] * 2]
    assert ANN in await ranked(table)
    await corrected(table, games[0], "*")
    await table.wait(1)
    assert ANN not in await ranked(table)


def enter_everywhere(table, user_id):
    now, today = table.wall, table.core.time.today()
    table.sql("REPLACE INTO ratings VALUES (?, ?, 1500, 60, 0.06, 9, ?, 10)", GUILD, user_id, now)
    table.sql("REPLACE INTO solvers VALUES (?, 1500, 60, 0.06, ?, 9, 0, 0, NULL, NULL)", user_id, now)
    table.sql("REPLACE INTO solver_servers VALUES (?, ?)", GUILD, user_id)
    table.sql("REPLACE INTO puzzle_records VALUES (?, 9, 1, 0, 0)", user_id)
    table.sql("REPLACE INTO bridge_records VALUES (?, ?, 1, 1, ?, 1)", GUILD, user_id, today)
    table.sql("REPLACE INTO daily_runs VALUES (?, ?, ?, ?, 0, 0, 30, 0)", user_id, GUILD, user_id, today)


async def tables(table):
    boards = [await table.services.standings.leaderboard(by(ANN), it, 0) for it in BOARDS]
    rushes = await table.read(lambda tx: puzzle_races.best_on_server(tx, GUILD, 3))
    return {tuple(sorted(it.user_id for it in rows)) for rows in (*(it.entries for it in boards), rushes)}


async def test_a_ban_takes_a_person_off_every_table_even_if_they_start_afresh(table):
    for person in (ANN, BOB):
        enter_everywhere(table, person)
    await table.services.moderation.bans.ban(MODERATOR, BOB)
    assert await tables(table) == {(ANN,)}
    await table.services.privacy.forget(BOB)
    enter_everywhere(table, BOB)
    assert await tables(table) == {(ANN,)}
    await table.services.moderation.bans.unban(MODERATOR, BOB)
    assert await tables(table) == {(ANN, BOB)}


async def test_so_does_leaving_until_they_are_seen_again(table):
    for person in (ANN, BOB):
        enter_everywhere(table, person)
    for person in (BOB, 77):
        await table.services.standings.members.missed(GUILD, person)
    await table.restart()
    assert await tables(table) == {(ANN,)}
    assert table.sql("SELECT user_id FROM departed") == [(BOB,)]  # nothing is stored of a stranger
    await table.services.standings.members.seen(GUILD, BOB)
    assert await tables(table) == {(ANN, BOB)}
