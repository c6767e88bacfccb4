"""Adding, replaying and byes. In a Swiss of four, round 1 is 1 against 3, and 4 against 2."""

import pytest

from games.moderation.bans import BannedPlayer
from games.tournaments import byes, rulings
from games.tournaments.entries import EntriesAreClosed
from games.tournaments.organising import OrganiserOnly
from games.tournaments.results import BracketHasMovedOn
from games.tournaments.store import TournamentIsOver
from storage.tournaments import TOURNAMENTS
from tests.games.table import by
from tests.games.tournaments.conftest import BOSS

ONE = by(1, moderator=True)


def hands(hall):
    return hall.services.tournaments.adjusting


async def points(hall):
    return {it.user_id: it.points for it in (await hall.now()).field}


async def next_round(hall):
    await hall.finish_round()
    await hall.wait(60)


async def test_starting_ratings_seed_the_field_and_an_added_player_passes_the_limits(hall):
    await hall.open(2, start=False)
    await hall.write(lambda tx: TOURNAMENTS.set(tx, hall.id, max_rating=1600))
    for player, rating in (2, 1550), (3, 2000):
        await hall.services.moderation.ratings.start_at(BOSS, player, rating)
    await hands(hall).add(BOSS, 3)
    await hall.organising.start(BOSS)
    assert [it.user_id for it in (await hall.now()).field] == [3, 2, 1]


async def test_adding_brings_back_the_removed_but_not_the_banned(hall):
    await hall.open(4, format="round-robin")
    await hall.organising.remove(BOSS, 4)
    await hands(hall).add(BOSS, 4)
    assert await hall.statuses() == ["active"] * 4
    await hall.services.moderation.bans.ban(BOSS, 3)
    for caller, player, refusal in (
        (BOSS, 3, BannedPlayer),
        (BOSS, 4, rulings.AlreadyEntered),
        (BOSS, 5, EntriesAreClosed),
        (by(1), 5, OrganiserOnly),
    ):
        with pytest.raises(refusal):
            await hands(hall).add(caller, player)


@pytest.mark.parametrize("format_", ["swiss", "round-robin", "knockout"])
@pytest.mark.parametrize("is_over", [False, True])
async def test_a_replay_voids_the_game_and_seats_the_same_pair(hall, format_, is_over):
    await hall.open(4, format=format_, rated=True)
    old, _ = await hall.boards()
    await (hall.finish(old) if is_over else hall.play(old, "e4 e5"))
    await hands(hall).replay(BOSS, 1)
    await hall.restart()
    new, _ = await hall.boards()
    assert ((await hall.game(old)).row.result, hall.sql("SELECT * FROM ratings")) == ("*", [])
    assert (new.row.id, new.row.white_id, new.row.black_id) == (3, old.row.white_id, old.row.black_id)
    await hall.finish(new, "0-1")
    assert {it for it, score in (await points(hall)).items() if score} == {new.row.black_id}


async def test_a_forfeit_is_replayed_with_the_player_who_was_paused(hall):
    await hall.open(4)
    first, second = await hall.boards()
    await hall.play(second, "e4 e5")
    await hall.play(first, "e4")
    await hall.wait(300)
    assert ((await hall.results())[0], (await hall.statuses())[2]) == ("+-", "paused")
    await hands(hall).replay(BOSS, 1)
    assert (len(await hall.boards()), await hall.statuses()) == (2, ["active"] * 4)


async def test_an_earlier_rounds_replay_waits_for_its_players_and_the_next_round_for_it(hall):
    await hall.open(4)
    await next_round(hall)
    await hands(hall).replay(BOSS, 1, 1)
    assert [it.row.id for it in await hall.boards()] == [3, 4]
    await next_round(hall)
    (again,) = await hall.boards()
    assert (again.row.white_id, again.row.black_id, (await hall.now()).sheet.round) == (1, 3, 2)
    assert sum(it.points for it in (await hall.play_out()).field) == 6


async def test_an_arena_keeps_its_end_through_a_replay(hall):
    due = (await hall.open(4, format="arena")).row.due
    await hands(hall).replay(BOSS, 1)
    assert ((await hall.now()).row.due, [it.row.id for it in await hall.boards()]) == (due, [3, 2])


async def test_what_cannot_be_replayed(hall):
    await hall.open(4, format="knockout")
    await hall.finish_round()
    await hall.entries.leave(by(4))
    with pytest.raises(rulings.PlayerHasLeft):
        await hands(hall).replay(BOSS, 1)
    await hall.wait(60)
    with pytest.raises(BracketHasMovedOn):
        await hands(hall).replay(BOSS, 2, 1)
    await hall.play_out()
    with pytest.raises(TournamentIsOver):
        await hands(hall).replay(BOSS, 1)


async def test_a_bye_scores_half_and_is_in_the_files(hall):
    await hall.open(5, start=False, rounds=3)
    await hands(hall).bye(by(2), 2)
    await hands(hall).bye(BOSS, 5, 2)
    await hall.organising.start(BOSS)
    assert await hall.results() == [None, None, "half-bye"]
    await hall.finish_round()
    event, exports = await hall.now(), hall.services.tournaments.exports
    lines = (await exports.write(event, "trf", {}, 1)).decode().splitlines()[-5:]
    assert (lines[1][80:84], lines[1][91:], lines[4][101:]) == (" 0.5", "0000 - H", "0000 - H")
    assert b"bye=" in await exports.write(event, "csv", {}, 1)
    await hall.wait(60)
    assert [(it.white, it.result) for it in (await hall.now()).pairings][-1] == (5, "half-bye")
    assert sum(it.points for it in (await hall.play_out()).field) == 8


async def test_a_players_own_byes_are_limited_and_can_be_taken_back(hall):
    await hall.open(6, rounds=5)
    for round_ in (2, 2, 3):
        await hands(hall).bye(by(1), 1, round_)
    for caller, player, round_, refusal in (
        (by(1), 1, 4, byes.ByeNeedsOrganiser),
        (by(2), 2, 5, byes.ByeNeedsOrganiser),
        (by(2), 2, 1, byes.AlreadyPaired),
        (by(2), 2, 6, byes.NoSuchRound),
        (by(2), 3, 2, OrganiserOnly),
        (by(9), 9, 2, byes.JoinBeforeBye),
        (BOSS, 1, 2, byes.AlreadyHasBye),
    ):
        with pytest.raises(refusal):
            await hands(hall).bye(caller, player, round_)
    await hands(hall).byes.take_back(by(1), hall.id, 2)
    await next_round(hall)
    assert len(await hall.boards()) == 3


async def test_a_late_entrant_is_given_the_round_that_they_missed(hall):
    await hall.open(4)
    await hands(hall).add(BOSS, 5)
    await hands(hall).bye(BOSS, 5, 1)
    assert (await points(hall))[5] == 0.5
    assert sum(it.points for it in (await hall.play_out()).field) == 8.5


async def test_byes_cannot_end_an_event(hall):
    await hall.open(4)
    for player in (1, 3):  # which would leave two who have met
        await hands(hall).bye(by(player), player)
    await next_round(hall)
    assert len(await hall.boards()) == 2


async def test_a_bye_asked_while_the_round_is_being_paired_holds(hall):
    await hall.open(5)
    await hall.finish_round()

    async def ask(function):
        hall.before_work = None
        await hands(hall).bye(by(1), 1)

    hall.before_work = ask
    await hall.wait(60)
    assert [it.result for it in (await hall.now()).pairings] == [None, None, "half-bye"]


@pytest.mark.parametrize(
    ("rule", "asked"),
    [
        (lambda it: it.replay(ONE, 1), [3]),  # their own loss
        (lambda it: it.replay(ONE, 2), [2]),  # a rival's win
        (lambda it: it.add(ONE, 5), [5]),
        (lambda it: it.add(ONE, 6), []),  # past the rating limit
        (lambda it: it.bye(ONE, 2), [2]),
        (lambda it: it.bye(ONE, 2, 3), []),  # the last round
        (lambda it: it.bye(ONE, 1, 3), []),
    ],
)
async def test_what_could_favour_a_playing_organiser_waits_for_consent(hall, rule, asked):
    await hall.open(4, pause="manual")
    await hall.write(lambda tx: TOURNAMENTS.set(tx, hall.id, max_rating=1600))
    await hall.services.moderation.ratings.start_at(BOSS, 6, 2000)
    for game in await hall.boards():
        await hall.finish(game, "0-1")
    before = (await hall.now()).entrants
    ruling = await rule(hands(hall))
    assert (ruling.favour.asked, (await hall.now()).entrants) == (asked, before)
    await hall.services.moderation.consent.give(by(*asked) if asked else BOSS, ruling.act.id)
    assert (await hall.now()).entrants != before


async def test_an_organiser_needs_nobody_for_what_any_player_may_do(hall):
    await hall.open(0, start=False)
    await hands(hall).add(ONE, 1)
    assert (await hands(hall).bye(ONE, 1)).stands
    await hall.organising.remove(BOSS, 1)
    assert (await hands(hall).add(ONE, 1)).favour.asked == []


async def test_a_playing_organiser_has_a_game_under_way_replayed_if_its_players_agree(hall):
    await hall.open(4)
    assert [(await hands(hall).replay(ONE, board)).favour.asked for board in (1, 2)] == [[3], [2, 4]]


async def test_whoever_is_added_or_has_a_bye_need_not_check_in(hall):
    await hall.open(4, start=False, starts="in 1h", check_in=True)
    await hands(hall).bye(by(3), 3)
    await hall.wait(50 * 60)
    for player in (1, 5):
        await hands(hall).add(BOSS, player)
    await hall.wait(10 * 60)
    assert await points(hall) == {1: 0, 3: 0.5, 5: 0}
