"""What is erased stays erased: from work under way, from the database's files and from a restored backup."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.delivery.screen import Screen
from games.chess.engine.evaluation import Evaluation
from games.chess.engine.stockfish import Stockfish
from tests.bot.club import ANN, BOB, FOOLS_MATE, MOD, is_error, labels
from tests.wire import GUILD_ID, User

GONE = User("gone", nick="Vanisher")


def on_disk(club, text):
    """By the files' names. Only for the end of a test: reading them drops this process's locks."""
    return [it.name for it in club.path.parent.glob("games.db*") if text.encode() in it.read_bytes()]


def stored(club, number):
    with closing(sqlite3.connect(club.path)) as connection:
        return [line for line in connection.iterdump() if str(number) in line]


async def confirm(club, user, command):
    """Without waiting for other work to end."""
    question = (await club.slash(user, club.here, command)).messages[-1]
    await club.press(user, club.here, question.custom_ids[0], message=question)
    await club.until(lambda: "has been erased" in question.content)


async def named_duel(club):
    await club.duel(FOOLS_MATE, GONE, rated=True)
    await club.client.presenter.flush()
    assert ("Vanisher",) in club.sql("SELECT name FROM names")


@pytest.mark.parametrize("asker", [GONE, BOB])
async def test_a_review_under_way_does_not_bring_a_person_back(club, monkeypatch, asker):
    may_finish = asyncio.Event()

    async def search(self, board, nodes, multipv):
        await may_finish.wait()
        return [Evaluation(0, next(iter(board.legal_moves)).uci())]

    async def in_this_process(function, *arguments, **options):
        return function(*arguments)

    monkeypatch.setattr(Stockfish, "_search_once", search)
    club.stockfish = "unused"
    await club.restart()
    club.services.workers.run = in_this_process
    await named_duel(club)
    await club.slash(asker, club.here, "chess review")
    await confirm(club, GONE, "privacy forget")
    await club.slash(GONE, club.here, "privacy show")  # by which the bot learns their name again
    may_finish.set()
    await club.until(lambda: club.sql("SELECT 1 FROM reviews"))
    await club.settle()
    await club.client.presenter.flush()
    assert stored(club, GONE.id) == []


async def test_an_import_under_way_is_stopped(club):
    began, may_finish, run = asyncio.Event(), asyncio.Event(), club.services.workers.run

    async def slowly(*arguments, **options):
        began.set()
        await may_finish.wait()
        return await run(*arguments, **options)

    club.services.workers.run = slowly
    importing = await club.send_slash(GONE, club.here, "chess import", pgn='[White "Vanisher"] 1. e4 e5 *')
    await began.wait()
    await confirm(club, GONE, "privacy forget")
    may_finish.set()
    await club.settle()
    assert is_error(importing.messages[-1], "stopped")
    assert stored(club, GONE.id) == stored(club, "Vanisher") == []


async def test_a_message_begun_earlier_shows_no_name_and_a_new_game_does(club):
    await named_duel(club)
    await confirm(club, GONE, "privacy forget")
    assert (await club.client.presenter.naming.fill(Screen(f"<@{GONE.id}> lost"), GUILD_ID)).text == "? lost"
    await named_duel(club)


@pytest.mark.parametrize(("user", "command"), [(GONE, "privacy forget"), (MOD, "privacy forget-server")])
async def test_erased_text_is_in_no_file_once_the_answer_has_come(club, user, command):
    await named_duel(club)
    await confirm(club, user, command)
    assert on_disk(club, "Vanisher") == []


async def test_a_log_that_a_backup_was_reading_is_emptied_afterwards(club):
    await named_duel(club)
    with closing(sqlite3.connect(club.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM names").fetchall()
        await confirm(club, GONE, "privacy forget")
        await club.wait(5)
    await club.wait(5)
    assert club.sql("SELECT name FROM names") == [("bob",)]
    assert club.sql("SELECT * FROM deadlines WHERE kind = 'scrub'") == []
    assert on_disk(club, "Vanisher") == []


async def test_a_manager_erases_their_server_and_no_other(club):
    await club.duel(FOOLS_MATE, at=await club.channel(guild_id=7), rated=True)
    await named_duel(club)
    await club.duel("e4 e5", clock="3+0")
    await club.do(MOD, "settings", language="ko")
    question = await club.do(MOD, "privacy forget-server")
    assert (question.ephemeral, labels(question)) == (True, ["Erase this server's data", "Cancel"])
    await club.tap(MOD, question, "Erase")
    assert club.newest.content.startswith("mod 님이")
    await club.wait(3600)
    await club.client.presenter.flush()
    assert stored(club, GUILD_ID) == []
    assert club.sql("SELECT guild_id FROM chess_games UNION SELECT guild_id FROM ratings") == [(7,)]
    assert "Black wins" in (await club.duel(FOOLS_MATE)).content
    assert club.sql("SELECT left_at FROM servers WHERE id = ?", GUILD_ID) == [(None,)]


async def test_nobody_else_erases_a_server(club):
    await club.duel(FOOLS_MATE)
    assert is_error(await club.do(ANN, "privacy forget-server"), "Manage Server")
    assert is_error(await club.do(MOD, "privacy forget-server", await club.channel("dm")))
    demoted = User("mod", id=MOD.id)
    assert is_error(await club.tap(demoted, await club.do(MOD, "privacy forget-server"), "Erase"))
    assert len(club.sql("SELECT * FROM chess_games")) == 1
