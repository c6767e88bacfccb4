import csv
import io

import chess.pgn
import pytest

from games.tournaments import entries, fide, organising, rulings
from games.tournaments.exports import NothingToExport
from games.tournaments.result_spellings import UnreadableResult
from games.tournaments.results import BracketHasMovedOn
from games.tournaments.tournament import Closing
from tests.games.table import by
from tests.games.tournaments.conftest import BOSS


def ratings(hall):
    return [round(it) for (it,) in hall.sql("SELECT rating FROM ratings ORDER BY user_id")]


@pytest.mark.parametrize(
    ("typed", "result", "stored", "is_rated"),
    [
        ("1–0", "1-0", "1-0", True),
        ("½-½", "1/2-1/2", "1/2-1/2", True),
        ("-+", "-+", "0-1", False),
        ("0-0", "--", "*", False),
    ],
)
async def test_a_set_result_ends_the_game(hall, typed, result, stored, is_rated):
    await hall.open(2, rated=True)
    game = await hall.play((await hall.boards())[0], "e4 e5")
    await hall.organising.set_result(BOSS, 1, typed)
    assert await hall.results() == [result]
    assert ((await hall.game(game)).row.result, bool(ratings(hall))) == (stored, is_rated)


async def test_what_result_refuses(hall):
    await hall.open(3)
    for arguments, refusal in [
        ((by(1), 1, "1-0"), organising.OrganiserOnly),
        ((BOSS, 2, "1-0"), rulings.NoSuchBoard),
        ((BOSS, 1, "1-0", 2), rulings.NoSuchBoard),
        ((BOSS, 1, "2-0"), UnreadableResult),
    ]:
        with pytest.raises(refusal):
            await hall.organising.set_result(*arguments)


async def test_a_correction_after_the_end_changes_ratings_and_podium(hall):
    await hall.open(2, rated=True)
    await hall.play_out()
    before = ratings(hall)
    await hall.organising.set_result(BOSS, 1, "0-1")
    assert [it.medal for it in (await hall.now()).field] == [2, 1]
    assert ratings(hall) == before[::-1] != before
    assert [it.corrected for it in hall.told(Closing)] == [False, True]


async def test_a_moderators_correction_and_voiding_count(hall):
    await hall.open(4)
    first, second = await hall.boards()
    await hall.finish_round()
    await hall.services.moderation.rulings.decide(BOSS, first.row.id, None)
    await hall.services.moderation.rulings.void(BOSS, second.row.id)
    assert await hall.results() == ["1/2-1/2", "--"]
    assert [it.place for it in (await hall.now()).field] == [1, 3, 1, 3]


async def test_a_knockouts_winner_changes_only_until_the_next_round(hall):
    await hall.open(4, format="knockout")
    first, second = await hall.boards()
    await hall.finish(first, "=")
    await hall.services.moderation.rulings.decide(
        BOSS, first.row.id, chess.BLACK
    )  # and the replay is called off
    await hall.finish(second)
    await hall.services.moderation.rulings.void(BOSS, second.row.id)
    (again,) = await hall.boards()
    assert (again.row.white_id, again.row.black_id, again.row.plies) == (2, 3, 0)
    await hall.finish(again)
    await hall.wait(60)
    assert [(it.row.white_id, it.row.black_id) for it in await hall.boards()] == [(4, 2)]
    with pytest.raises(BracketHasMovedOn):
        await hall.organising.set_result(BOSS, 1, "1-0", 1)
    await hall.services.moderation.rulings.decide(BOSS, first.row.id, chess.WHITE)
    await hall.organising.set_result(BOSS, 2, "+-", 1)
    assert await hall.results() == ["0-1", "+-", None]
    await hall.finish_round()
    with pytest.raises(BracketHasMovedOn):
        await hall.organising.set_result(BOSS, 1, "draw")


async def test_a_banned_leader_forfeits_and_wins_no_place(hall):
    await hall.open(4, format="round-robin")
    for _ in range(2):
        await hall.finish_round()
        await hall.wait(60)

    await hall.services.moderation.bans.ban(BOSS, 1)
    with pytest.raises(entries.BannedFromTournaments):
        await hall.entries.join(by(1))
    assert len(await hall.boards()) == 1
    over = await hall.play_out()
    assert (over.standings[-1].entrant.user_id, over.field[0].medal) == (1, None)


async def test_whoever_was_banned_in_the_lobby_may_join_once_it_is_lifted(hall):
    bans = hall.services.moderation.bans
    await hall.open(3, start=False)
    await hall.organising.remove(BOSS, 2)
    for player in (1, 2):
        await bans.ban(BOSS, player)
    assert [it.user_id for it in (await hall.now()).field] == [3]
    for player in (1, 2):
        await bans.unban(BOSS, player)
    assert (await hall.entries.join(by(1))).outcome == "joined"
    with pytest.raises(entries.RemovedFromTournament):
        await hall.entries.join(by(2))


async def test_a_moderator_decides_and_voids_games_under_way(hall):
    await hall.open(4, rated=True)
    first, second = [await hall.play(it, "e4 e5") for it in await hall.boards()]
    await hall.services.moderation.rulings.decide(BOSS, first.row.id, chess.BLACK)
    await hall.services.moderation.rulings.void(BOSS, second.row.id)
    assert (await hall.results(), len(ratings(hall))) == (["0-1", "--"], 2)
    await hall.wait(60)
    assert len(await hall.boards()) == 2


async def void_all(hall, player):
    await hall.services.moderation.rulings.void_all(BOSS, player)


@pytest.mark.parametrize(
    ("format_", "medals"), [("round-robin", [None, 1, 2, 3]), ("knockout", [None, 1, 3, 3])]
)
async def test_voiding_all_of_the_winners_games_gives_their_opponents_the_points(hall, format_, medals):
    await hall.open(4, format=format_, rated=True)
    await hall.play_out()
    await void_all(hall, 1)
    over = await hall.now()
    assert [it.medal for it in over.field] == medals
    assert over.standings[0].points == over.row.rounds
    assert hall.sql("SELECT * FROM ratings WHERE user_id = 1") == []


@pytest.mark.parametrize(("waited", "result"), [(0, "+-"), (300, "--")])
async def test_voiding_all_of_blacks_games_gives_white_the_point_if_they_came(hall, waited, result):
    await hall.open(2, format="double-round-robin")
    await hall.wait(waited)
    await void_all(hall, 2)
    assert await hall.results() == [result]


async def test_an_organisers_acts_are_logged(hall):
    await hall.open(2, format="double-round-robin")
    await hall.play((await hall.boards())[0], "e4")
    await hall.wait(300)
    asked = await hall.organising.set_result(by(1, moderator=True), 1, "1-0", reason=" as  agreed ")
    await hall.services.moderation.consent.give(by(2), asked.act.id)
    await hall.organising.remove(BOSS, 2, reason="rude")
    await hall.organising.cancel(BOSS, hall.id)
    acts = (await hall.services.moderation.log.page(BOSS)).acts
    assert [(it.kind, it.tournament_id, it.own, it.reason) for it in acts] == [
        ("cancel", 1, False, None),
        ("remove", 1, False, "rude"),
        ("score", 1, True, "as agreed"),
    ]
    assert (acts[2].old_result, acts[2].result) == ("+-", "1-0")


async def test_a_no_show_shows_to_moderators(hall):
    await hall.open(2)
    await hall.play((await hall.boards())[0], "e4")
    await hall.wait(300)
    assert (await hall.services.moderation.log.page(BOSS, 2)).walkouts == [(2, 0, 1)]


async def test_cancelling_ends_the_games_and_the_series(hall):
    await hall.open(4, starts="in 1h", weekly=True)
    await hall.organising.cancel(BOSS, hall.id)
    await hall.settle()
    assert hall.sql("SELECT DISTINCT state, reason FROM chess_games") == [("over", "called-off")]
    assert hall.sql("SELECT state FROM tournaments") == [("cancelled",)]
    assert hall.sql("SELECT * FROM deadlines") == []


async def test_exports(hall):
    write, names = hall.services.tournaments.exports.write, {1: "=1+1", 2: 'a "b", c', 3: "민수", 4: " @x"}
    with pytest.raises(NothingToExport):
        await write(await hall.open(5, start=False), "trf", names, 1)
    await hall.organising.start(BOSS)
    await hall.finish_round()
    await hall.entries.leave(by(4))
    between = await hall.now()
    table = list(csv.DictReader(io.StringIO((await write(between, "csv", names, 1)).decode("utf-8-sig"))))
    assert {it["Name"]: it["R1"] for it in table} == {
        "'=1+1": "3w1",
        'a "b", c': "4b1",
        "민수": "1b0",
        "'@x": "2w0",
        "Player 5": "bye",
    }
    pgn = io.StringIO((await write(between, "pgn", names, 1)).decode())
    games = [it.headers for it in iter(lambda: chess.pgn.read_game(pgn), None)]
    assert [(it["Event"], it["Round"], it["Board"], it["Result"]) for it in games] == [
        ("Cup", "1", "1", "1-0"),
        ("Cup", "1", "2", "0-1"),
    ]
    await hall.wait(60)
    paired = [(it.white, it.black) for it in (await hall.now()).open_pairings]
    assert fide.pair_trf((await write(between, "trf", names, 1)).decode("ascii")) == paired
