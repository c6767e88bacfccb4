import json

import pytest

from games.core.play_time import DAY
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MINA, MOD, is_error, labels, options, pinged
from tests.wire import GUILD_ID, User


def dump(club):
    tables = [name for (name,) in club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {table: rows for table in tables if (rows := club.sql(f"SELECT * FROM {table}"))}


async def do_everything(club):
    await club.duel(FOOLS_MATE, rated=True)
    await club.duel("e4 e5", rated=True)
    await club.do(ANN, "chess start", await club.channel(), opponent=CAT)
    await club.do(ANN, "chess vote", voting := await club.channel())
    await club.do(ANN, "chess move", voting, move="e4")
    await club.do(ANN, "chess import", pgn='[White "Ann Other"] 1. e4 1-0')
    await club.tap(ANN, lobby := await club.do(BOB, "bridge party"), "Join")
    await club.tap(BOB, lobby, "Start")
    for command in ("bridge daily", "bridge quit", "puzzle daily", "puzzle hint"):
        await club.do(ANN, command, voting)


async def test_a_rated_game_says_so_has_a_clock_no_undo_and_rates_once(club):
    await club.do(MOD, "settings", rules="atomic")
    challenge = await club.do(ANN, "chess start", opponent=BOB, color="white", rated=True)
    assert "Standard · 3 days a move · rated" in challenge.content
    await club.tap(BOB, challenge, "Accept")
    await club.play("f3 e5", ANN, BOB)
    assert is_error(await club.do(ANN, "chess undo"), "rated")
    final = await club.play("g4 Qh4", ANN, BOB)
    assert "bob: 1500 → 1662" in final.content
    await club.tap(ANN, final, "Picture")
    await club.wait(4 * DAY)
    assert club.sql("SELECT round(rating), games FROM ratings ORDER BY rating") == [(1338, 1), (1662, 1)]
    abroad = await club.channel(guild_id=7)
    assert "Chess rating" not in (await club.do(BOB, "stats", abroad)).content


async def test_stats_show_the_record_the_plot_and_recent_games(club):
    await club.duel(FOOLS_MATE, rated=True)
    await club.duel(FOOLS_MATE, white=BOB, black=CAT, at=await club.channel())
    stats = await club.do(ANN, "stats", player=BOB)
    assert (
        "1662? (provisional)\nAgainst people: 1 won, 0 drawn, 1 lost\nAgainst you: 1 won, 0 drawn, 0"
        in stats.content
    )
    assert "1662" in stats.files[0].description
    assert stats.ephemeral
    assert options(stats) == ["1"]
    opened = await club.tap(ANN, stats, "Open", "1")
    assert labels(opened) == ["Replay", "Review", "Picture"]
    assert (await club.tap(ANN, opened, "Replay")).files


async def test_stats_show_only_what_the_person_plays(club):
    assert "No finished games" in (await club.do(ANN, "stats")).content
    await club.duel(FOOLS_MATE)
    await club.do(CAT, "bridge start")
    await club.do(CAT, "puzzle start")
    for step in club.bridge_path():
        await club.do(CAT, "bridge move", direction=step)
    shown = {it: (await club.do(it, "stats")).content.splitlines()[1:] for it in (ANN, CAT)}
    assert shown == {
        ANN: ["Against people: 0 won, 0 drawn, 1 lost"],
        CAT: ["Bridges crossed: 1 · daily streak 0"],
    }


async def test_a_time_zone_is_suggested_with_the_time_there(club):
    (seoul,) = await club.autocomplete(MOD, club.here, "settings", "timezone", "seoul")
    assert (seoul["name"], seoul["value"]) == ("Asia/Seoul · 21:00", "Asia/Seoul")


async def test_the_leaderboard_pages_and_shows_the_callers_place(club):
    assert "Nobody" in (await club.do(ANN, "leaderboard")).content
    for n, user_id in enumerate([*range(1, 23), ANN.id]):
        club.know(User(f"player{user_id}", id=user_id))
        club.sql(
            "INSERT INTO ratings VALUES (?, ?, ?, 60, 0.06, 9, ?, ?)",
            GUILD_ID,
            user_id,
            2000 - n,
            club.wall,
            10 if n < 17 else 0,
        )
    first = await club.do(ANN, "leaderboard")
    assert "` 1` player1 · 2000 · games: 9" in first.content
    assert "Your place: ` –` ann · 1978?" in first.content
    assert "player11" not in first.content
    assert pinged(first) == []
    second = await club.tap(BOB, first, "Next")
    assert "`11` player11" in second.content
    assert "`17` player17 · 1984 · games: 9\n**Provisional:**" in second.content
    assert "not on this leaderboard" in second.content
    await club.tap(BOB, second, "Last")
    assert "(3/3)" in second.content
    assert "Puzzles (1/1)" in (await club.tap(BOB, second, "Puzzles")).content


async def test_settings_need_manage_server_and_last(club):
    assert is_error(await club.do(ANN, "settings", tidy=True), "Manage Server")
    await club.do(MOD, "settings", language="ko", rules="king-capture")
    await club.restart()
    assert "(`king-capture`)" in (await club.do(MOD, "settings")).content
    assert "킹 잡기" in (await club.do(ANN, "chess start")).content
    assert "Standard" in (await club.do(ANN, "chess start", await club.channel(guild_id=7))).content


@pytest.mark.parametrize("user", [ANN, MINA])
@pytest.mark.parametrize(
    ("button", "table", "control"),
    [
        (1, "chess_games", "e2e4"),
        (2, "lesson_progress", "lesson-move"),
        (3, "puzzle_attempts", "puzzle-square"),
        (4, "bridges", "bridge-move"),
    ],
)
async def test_help_starts_a_first_game_in_one_tap(club, user, button, table, control):
    overview = await club.do(user, "help")
    await club.tap(user, overview, labels(overview)[button])
    assert club.sql(f"SELECT count(*) FROM {table}") == [(1,)]
    (game,) = club.public() or [overview]
    assert control in str(game.components)


async def test_an_export_holds_the_persons_data_and_no_secret(club):
    await do_everything(club)
    assert "30 days" in (await club.do(ANN, "privacy show")).content
    export = await club.do(ANN, "privacy export")
    data = json.loads(export.files[0].data)
    assert export.ephemeral
    assert data["chess_games"][0]["moves"] == "f2f3 e7e5 g2g4 d8h4"
    holding = {table for table, rows in dump(club).items() if str(ANN.id) in str(rows)}
    assert holding <= {table for table, rows in data.items() if rows}
    assert club.bridge_path().encode() not in export.files[0].data


async def test_forget_resigns_and_removes_the_person_while_opponents_keep_their_games(club):
    await do_everything(club)
    await club.do(ANN, "chess start", dm := await club.channel("dm"), level=1)
    await club.do(ANN, "bridge start", dm)
    question = await club.do(ANN, "privacy forget")
    assert str(ANN.id) in str(dump(club))
    await club.tap(ANN, question, "Erase")
    await club.wait(5)
    stored = str(dump(club))
    assert [it for it in (str(ANN.id), str(dm.id), "Ann Other") if it in stored] == []
    assert any("Black wins by resignation" in it.content for it in club.public())
    assert "2 won" in (await club.do(BOB, "stats")).content
    assert b"Qh4#" in (await club.do(BOB, "chess export", game="1")).files[0].data
    await club.wait(60)
    assert club.sql("SELECT plies FROM chess_games WHERE mode = 'vote'") == [(0,)]


async def test_a_servers_data_goes_thirty_days_after_the_bot_left(club, monkeypatch):
    monkeypatch.setattr("games.community.servers._GAMES_PER_TRANSACTION", 2)
    await do_everything(club)
    await club.do(MOD, "settings", tidy=True)
    await club.do(BOB, "chess start", await club.channel(guild_id=7))
    await club.services.servers.left(GUILD_ID)
    await club.restart(down=29 * DAY)
    await club.services.servers.reconcile([7])
    await club.wait(30 * DAY - 1)
    assert club.sql("SELECT state FROM chess_games WHERE id = 2") == [("away",)]
    await club.wait(1)
    assert str(GUILD_ID) not in str(dump(club))
    assert club.sql("SELECT guild_id FROM chess_games") == [(7,)]
    assert club.sql("SELECT * FROM chess_log") == []


async def test_a_server_that_invites_the_bot_back_keeps_its_data(club):
    await club.duel(FOOLS_MATE)
    await club.services.servers.left(GUILD_ID)
    await club.wait(29 * DAY)
    await club.restart()
    await club.wait(2 * DAY)
    await club.services.servers.reconcile([GUILD_ID])
    await club.wait(40 * DAY)
    assert "Black wins" in (await club.do(ANN, "chess status")).content


async def test_a_rated_game_drawn_before_both_have_moved_counts_for_nothing(club):
    await club.duel(rated=True)
    await club.tap(BOB, await club.do(ANN, "chess draw"), "Accept")
    assert "No finished games" in (await club.do(ANN, "stats")).content
