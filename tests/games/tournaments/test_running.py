from datetime import UTC, datetime

import pytest

from games.chess.setup import RatedNeedsStandard
from games.chess.terms import NotInThisGame
from games.core.caller import Caller
from games.core.play_time import DAY, HOUR
from games.core.refusal import OutOfRange
from games.tournaments import entries, fide, organising, plan, times
from games.tournaments.plan import Plan
from games.tournaments.store import TournamentNotFound
from games.tournaments.tournament import Call, Closing
from tests.games.table import THERE, by
from tests.games.tournaments.conftest import BOSS


@pytest.mark.parametrize(
    ("format_", "games", "medals"),
    [
        ("swiss", 8, [1, 2, 3, 3, None]),
        ("round-robin", 10, [1, 2, 3, None, None]),
        ("knockout", 4, [1, 2, 3, 3, None]),
    ],
)
async def test_an_event_runs_to_its_podium(hall, format_, games, medals):
    await hall.open(5, format=format_)
    over = await hall.play_out()
    assert [it.medal for it in over.field] == medals
    assert (
        len({(it.points, it.tie_breaks) for it in over.standings if it.place == 3}) == 1
        or format_ == "knockout"
    )
    assert len(hall.told(Call)) == games
    assert len(hall.told(Closing)) == 1
    assert len(hall.threads) == 2
    assert (await hall.services.standings.stats(by(2), 2)).podiums == (0, 1, 0)
    assert hall.sql("SELECT * FROM deadlines") == []


async def test_a_game_has_the_events_terms(hall):
    await hall.open(2, format="double-round-robin", rules="atomic", clock="3+2")
    (game,) = await hall.boards()
    assert (game.row.rules, game.row.clock, game.place) == ("atomic", "3+2", hall.threads[0])
    for act in (hall.services.offers.abort, hall.services.offers.undo, hall.services.offers.end):
        with pytest.raises(NotInThisGame):
            await act(by(1, game.place))
    tags = (await hall.services.records.as_pgn(game, {})).tags
    assert (tags["Event"], tags["Round"], game.row.tags) == ("Cup", "1", None)


async def test_rounds_wait_for_the_pause_or_the_word(hall):
    await hall.open(pause="5m")
    with pytest.raises(organising.RoundIsUnderWay):
        await hall.organising.start(BOSS)
    await hall.finish_round()
    await hall.wait(299)
    assert not await hall.boards()
    await hall.wait(1)
    assert len(await hall.boards()) == 2


async def test_a_manual_pause_lasts(hall):
    await hall.open(pause="manual")
    await hall.finish_round()
    await hall.wait(20 * DAY)
    assert not await hall.boards()
    with pytest.raises(organising.OrganiserOnly):
        await hall.organising.start(by(1))
    await hall.organising.start(BOSS)
    assert len(await hall.boards()) == 2


async def test_a_swiss_with_no_pairing_left_finishes(hall):
    await hall.open(2, rounds=5)
    over = await hall.play_out()
    assert (over.row.state, over.row.ending, over.field[0].medal) == ("over", "no-pairing", 1)


async def test_a_late_entry_is_seeded_by_rating_and_a_withdrawal_is_not_paired(hall):
    await hall.open(4, rounds=3)
    hall.sql("INSERT INTO ratings VALUES (7, 9, 2000, 60, 0.06, 30, ?, 0)", hall.wall)
    assert (await hall.entries.join(by(9))).outcome == "late"
    assert (await hall.entries.leave(by(4))).outcome == "withdrawn-playing"
    await hall.finish_round()
    await hall.wait(60)
    now = await hall.now()
    assert {it.entrant.user_id: it.points for it in now.standings} == {1: 1, 2: 1, 3: 0, 4: 0, 9: 0}
    assert now.seeded(1).user_id == 9
    assert {game.player(side) for game in await hall.boards() for side in (True, False)} == {1, 2, 3, 9}


async def test_a_pairing_is_dropped_if_the_field_changed_meanwhile(hall):
    async def withdraw(function):
        if function is fide.pair:
            hall.before_work = None
            await hall.entries.leave(by(1))

    hall.before_work = withdraw
    now = await hall.open(4)
    assert [it[4:7] for it in now.pairings] == [(2, 3, None), (4, 0, "bye")]


async def test_a_knockout_replays_two_draws_and_gives_the_third_to_black(hall):
    await hall.open(2, format="knockout")
    whites = []
    while boards := await hall.boards():
        whites.append(boards[0].row.white_id)
        await hall.finish(boards[0], "=")
    assert whites == [1, 2, 1]
    assert [it.medal for it in (await hall.now()).field] == [2, 1]


async def test_an_arena_pairs_again_at_once_and_ends_on_time(hall):
    await hall.open(2, format="arena", minutes=5, clock="10+0")
    for _ in range(3):
        await hall.finish_round()
    (last,) = await hall.boards()
    await hall.play(last, "e4 f6")
    await hall.wait(300)
    await hall.play(last, "d4 g5 Qh5")
    over = await hall.now()
    assert [(it.points, it.entrant.medal) for it in over.standings] == [(8, 1), (0, 2)]
    assert (over.row.state, over.pairings[-1].result, len(hall.threads)) == ("over", "*", 1)


async def test_a_weekly_event_starts_by_the_calendar_and_stops_when_nobody_comes(hall):
    first = await hall.open(2, start=False, starts="in 2h", weekly=True)
    await hall.restart(down=2 * HOUR - 60)
    await hall.wait(60)
    await hall.play_out()
    assert (await hall.services.tournaments.find(BOSS)).row.id == first.row.id
    assert (await hall.entries.join(by(1))).row.starts_at == first.row.starts_at + 7 * DAY
    for _ in range(4):
        await hall.wait(7 * DAY)
    assert hall.sql("SELECT state, ending FROM tournaments") == [
        ("over", None),
        *[("cancelled", "too-few")] * 3,
    ]


async def test_who_may_enter(hall, monkeypatch):
    monkeypatch.setattr(entries, "MOST_PLAYERS", 3)
    await hall.open(3, start=False, format="round-robin")
    with pytest.raises(entries.TournamentIsFull):
        await hall.entries.join(by(4))
    with pytest.raises(TournamentNotFound):
        await hall.entries.join(Caller(4, THERE, "en"), hall.id)  # who cannot see its channel
    await hall.organising.remove(BOSS, 3)
    with pytest.raises(entries.RemovedFromTournament):
        await hall.entries.join(by(3))
    await hall.entries.leave(by(2))
    with pytest.raises(organising.TooFewPlayers):
        await hall.organising.start(BOSS)
    await hall.entries.join(by(4))
    await hall.organising.start(BOSS)
    with pytest.raises(entries.EntriesAreClosed):
        await hall.entries.join(by(2))
    assert [it.user_id for it in (await hall.now()).field] == [1, 4]


async def test_what_create_refuses(hall):
    for options, refusal in [
        ({"name": "  "}, plan.BadTournamentName),
        ({"rounds": 0}, OutOfRange),
        ({"format": "knockout", "rounds": 3}, plan.NotForThisFormat),
        ({"minutes": 30}, plan.NotForThisFormat),
        ({"format": "arena", "clock": "1d"}, plan.ArenaNeedsFastClock),
        ({"weekly": True}, plan.WeeklyNeedsStart),
        ({"rated": True, "rules": "horde"}, RatedNeedsStandard),
        ({"pause": "15d"}, times.UnreadablePause),
    ]:
        with pytest.raises(refusal):
            await hall.organising.create(BOSS, Plan(**{"name": "Cup", **options}))
    with pytest.raises(organising.CannotOrganise):
        await hall.organising.create(by(1), Plan("Cup"))
    for _ in range(10):
        await hall.organising.create(BOSS, Plan("Cup"))
    with pytest.raises(organising.TooManyTournaments):
        await hall.organising.create(BOSS, Plan("Cup"))


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


FRIDAY_NOON_IN_SEOUL = utc("2026-12-25 03:00")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            ("in 2h", "2시간 후", "120m", "14:00", "2pm", "today at 2 PM", "오후 2시", "fri 14:00"),
            "2026-12-25 05:00",
        ),
        (("in 1h 30min", "13:30", "13시 30분", "2026-12-25T13:30"), "2026-12-25 04:30"),
        (
            ("09:00", "tomorrow 9am", "내일 오전 9시", "토 아침 9시", "12-26 09:00", "12월 26일 오전 9시"),
            "2026-12-26 00:00",
        ),
        (
            ("Friday 11am", "금요일 오전 11시", "1-1 11:00am", "2027/1/1 11:00", "2027. 1. 1. 11:00"),
            "2027-01-01 02:00",
        ),
        (("12am", "0:00"), "2026-12-25 15:00"),
    ],
)
def test_starting_times(typed, expected):
    found = {it: times.read_local_start(it, FRIDAY_NOON_IN_SEOUL, "Asia/Seoul").at for it in typed}
    assert found == dict.fromkeys(typed, utc(expected))


def test_bad_starting_times():
    for typed in (
        "",
        "soon",
        "20",
        "25:00",
        "13pm",
        "2027-02-30 10:00",
        "fri",
        "in -2h",
        "0000-01-01 1:00",
    ):
        with pytest.raises(times.UnreadableStart):
            times.read_local_start(typed, FRIDAY_NOON_IN_SEOUL, "Asia/Seoul")
    for typed in ("today 11am", "2020-01-01 10:00", "in 400d"):
        with pytest.raises(times.StartOutOfRange):
            times.read_local_start(typed, FRIDAY_NOON_IN_SEOUL, "Asia/Seoul")


def test_a_weekly_hour_survives_summer_time():
    start = utc("2027-03-26 19:00")
    assert times.next_week(start, start + HOUR, "Europe/Berlin") == utc("2027-04-02 18:00")
    assert times.next_week(start, start + 8 * DAY, "Europe/Berlin") == utc("2027-04-09 18:00")
