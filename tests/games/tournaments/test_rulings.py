import csv
import io

import chess.pgn
import pytest

from games.chess.corrections import VOID, correct
from games.moderation.events import Banned
from games.tournaments import entries, fide, organising
from games.tournaments.exports import NothingToExport
from games.tournaments.results import BracketHasMovedOn
from games.tournaments.tournament import Closing
from storage import moderation
from tests.games.table import GUILD, by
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
        ((BOSS, 2, "1-0"), organising.NoSuchBoard),
        ((BOSS, 1, "1-0", 2), organising.NoSuchBoard),
        ((BOSS, 1, "2-0"), organising.UnreadableResult),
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
    await hall.write(lambda tx: correct(hall.core, tx, first.row.id, "1/2-1/2"))
    await hall.write(lambda tx: correct(hall.core, tx, second.row.id, VOID))
    assert await hall.results() == ["1/2-1/2", "--"]
    assert [it.place for it in (await hall.now()).field] == [1, 3, 1, 3]


async def test_a_knockouts_winner_changes_only_until_the_next_round(hall):
    await hall.open(4, format="knockout")
    first, second = await hall.boards()
    await hall.finish(first, "=")
    await hall.write(lambda tx: correct(hall.core, tx, first.row.id, "0-1"))  # and the replay is called off
    await hall.finish(second)
    await hall.write(lambda tx: correct(hall.core, tx, second.row.id, VOID))
    (again,) = await hall.boards()
    assert (again.row.white_id, again.row.black_id, again.row.plies) == (2, 3, 0)
    await hall.finish(again)
    await hall.wait(60)
    assert [(it.row.white_id, it.row.black_id) for it in await hall.boards()] == [(4, 2)]
    with pytest.raises(BracketHasMovedOn):
        await hall.organising.set_result(BOSS, 1, "1-0", 1)
    await hall.write(lambda tx: correct(hall.core, tx, first.row.id, "1-0"))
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

    def ban(tx):
        moderation.ban(tx, GUILD, 1)
        hall.core.events.emit(tx, Banned(GUILD, 1))

    await hall.write(ban)
    with pytest.raises(entries.BannedFromTournaments):
        await hall.entries.join(by(1))
    assert len(await hall.boards()) == 1
    over = await hall.play_out()
    assert (over.standings[-1].entrant.user_id, over.field[0].medal) == (1, None)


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
