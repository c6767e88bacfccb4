"""Subscribers hear of a change once it is committed, and of nothing else."""

import asyncio

import pytest

from storage.db.errors import Unavailable
from tests.games.table import ANN, BOB, by


def listen(table, kind):
    heard = []
    table.services.feed.subscribe(kind, heard.append)
    return heard


async def test_a_commit_tells_of_each_subject_once_when_it_can_be_read(table):
    feed, stored = table.services.feed, []
    feed.subscribe("note", lambda subject: stored.append((subject, table.sql("SELECT * FROM notes"))))

    def job(tx):
        for subject in (1, 2, 1):
            feed.publish("note", subject)
        feed.publish("other", 3)
        tx.execute("CREATE TABLE notes AS SELECT 7")

    await table.write(job)
    assert stored == [(1, [(7,)]), (2, [(7,)])]


async def test_a_job_that_is_undone_tells_nothing_and_its_neighbour_does(table):
    heard, feed = listen(table, "note"), table.services.feed

    def undone(tx):
        feed.publish("note", 1)
        raise LookupError

    jobs = table.write(lambda tx: feed.publish("note", 2)), table.write(undone)
    await asyncio.gather(*jobs, return_exceptions=True)
    assert heard == [2]


async def test_a_commit_that_fails_tells_nothing(table):
    heard = listen(table, "note")

    def job(tx):
        table.services.feed.publish("note", 1)
        tx.execute("PRAGMA defer_foreign_keys = ON")
        tx.execute("INSERT INTO chess_log VALUES (99, 1, 'e2e4', NULL)")

    with pytest.raises(Unavailable):
        await table.write(job)
    await table.write(lambda tx: None)
    assert heard == []


async def test_moves_and_offers_are_told(table):
    game = await table.duel("e4 e5")
    heard = listen(table, "chess")
    for act in (table.services.playing.move(by(ANN), "Nf3"), table.services.offers.draw(by(BOB))):
        heard.clear()
        await act
        assert heard == [game.row.id]
