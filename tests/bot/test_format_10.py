"""A club in mid-evening as commit 4c034b4 stored it. Never regenerate `formats/10.*`.

Channel 10 holds a rated Swiss of seven in round 2 of 3: board 1 is over, Dan and Gus play on board 2,
and on board 3 Ann is asked whether she came. 11 is the log, 12 has a daily game, 13 a game whose board
Discord refused, 14 a weekly lobby, and 15 is owed a result.
"""

import json

import pytest

from games.core.play_time import DAY, MINUTE
from tests.bot.club import FOOLS_MATE, MANAGER_PERMISSIONS, is_error
from tests.bot.rough import RoughClub
from tests.bot.test_compatibility import FORMATS, channel, restored
from tests.wire import Message, User
from tests.wire.model import PUBLIC_THREAD

POSTED = json.loads((FORMATS / "10.json").read_text(encoding="utf-8"))
NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
PEOPLE = {number: User(name, id=number) for number, name in enumerate(NAMES, 1)}
ANN, BOB, CAT, DAN, EVE, FAY, GUS, HAL = PEOPLE.values()
MOD = User("mod", id=9, permissions=MANAGER_PERMISSIONS)


@pytest.fixture
async def club(tmp_path):
    club = RoughClub(restored(tmp_path, 10).path)
    club.wall = POSTED["wall"] + MINUTE  # an upgrade takes a while
    for user in (*PEOPLE.values(), MOD):
        club.know(user)
    for channel_id in range(10, 16):
        channel(club, channel_id)
    for posted in POSTED["messages"]:
        at = club.channels.setdefault(
            posted["channel"], club.channels[10].thread(PUBLIC_THREAD, posted["channel"])
        )
        buttons = [{"type": 2, "style": 2, "label": it, "custom_id": it} for it in posted["buttons"]]
        club.messages[posted["id"]] = Message(
            at, components=[{"type": 1, "components": buttons}], id=posted["id"]
        )
    async with club:
        yield club
    assert club.logged == []
    assert all("Unknown Message" in it for it in club.rejected)  # the stand-in never saw the old boards


async def press(club, user, custom_id):
    message = next(it for it in club.messages.values() if custom_id in it.custom_ids)
    reply = await club.press(user, message.channel, custom_id, message=message)
    await club.settle()
    assert not is_error(reply.message), reply.message.content
    return reply.message


def boards(club):
    live = "SELECT white_id, black_id, channel_id FROM chess_games WHERE state = 'live' AND parent_id = 10"
    return [(PEOPLE[white], PEOPLE[black], club.channels[at]) for white, black, at in club.sql(live)]


async def test_the_tournament_is_played_to_its_end(club):
    assert set(POSTED["actions"]) <= club.client._router.handlers.keys()
    await press(club, ANN, "tournament-join:2::absence-7")
    ((white, black, at),) = boards(club)
    assert "White 5:00 · Black 10:00" in (await club.do(CAT, "chess board", at)).content
    await club.play("g4 Qh4", white, black, at=at)
    await club.wait(MINUTE)
    assert len(boards(club)) == 3
    for white, black, at in boards(club):
        await club.play(FOOLS_MATE, white, black, at=at)
    results = club.sql("SELECT round, result, count(*) FROM tournament_pairings GROUP BY 1, 2")
    assert results == [
        (1, "0-1", 3),
        (1, "bye", 1),
        (2, "-+", 1),
        (2, "0-1", 2),
        (2, "bye", 1),
        (3, "0-1", 3),
    ]
    standings = (await press(club, BOB, "tournament-standings:2::call-5")).content
    points = dict.fromkeys(NAMES[:7], 0)
    for white, black, result in club.sql("SELECT white, black, result FROM tournament_pairings"):
        points[NAMES[(white if result == "bye" else black) - 1]] += 1
    assert all(f"{name} · **{score}**" in standings for name, score in points.items())
    assert "🥇" in club.public(club.channels[10])[-1].content


async def test_its_clocks_and_its_question_run_on(club):
    await club.wait(299)
    assert club.sql("SELECT result FROM tournament_pairings WHERE id IN (6, 7)") == [(None,), ("--",)]
    await club.wait(1)
    assert club.sql("SELECT result FROM tournament_pairings WHERE id = 6") == [("0-1",)]


async def test_the_weekly_lobby_starts_on_time(club):
    await press(club, CAT, "tournament-join:1::")
    ((starts_at,),) = club.sql("SELECT starts_at FROM tournaments WHERE id = 1")
    await club.wait(starts_at - club.wall)
    assert club.sql("SELECT count(*) FROM tournament_entrants WHERE tournament_id = 1 AND seed") == [(3,)]


async def test_what_was_owed_arrives_and_what_was_ruled_stands(club):
    assert len(club.saying("Time ran out", club.channels[15])) == 1
    log = (await club.do(MOD, "mod log", club.channels[10])).content
    assert ("agreed beforehand" in log, "hal" in log) == (True, True)
    assert is_error(await club.do(HAL, "tournament join", club.channels[14]))
    await club.play("Nc6", BOB, at=club.channels[12])


async def test_a_game_whose_board_was_lost_goes_on_when_it_is_shown(club):
    await club.do(CAT, "chess status", club.channels[13])
    await club.wait(DAY)
    assert (club.game("result", 3), club.game("reason", 3)) == ("1-0", "time")


async def test_a_game_whose_board_was_lost_ends_if_nobody_comes(club):
    await club.wait(14 * DAY)
    assert (club.game("state", 3), club.game("result", 3)) == ("over", "*")
