"""What a channel is owed is stored with the change, and delivered in order."""

import pytest

from games.core import outbox
from games.core.outbox import Delivered, Notice, Refused
from games.core.play_time import DAY, MINUTE
from storage import letters
from tests.games.table import GUILD, HERE, THERE


def note(subject, at=HERE, **facts):
    return Notice("note", subject, GUILD, at.channel_id, facts)


@pytest.fixture(autouse=True)
def _notes(monkeypatch):
    """A kind of letter whose news is its own notice, also after a restart."""
    recall = outbox.Outbox.recall

    def recalling(self, tx, notice):
        if notice.kind != "note":
            return recall(self, tx, notice)
        return None if notice.facts.get("outdated") else notice

    monkeypatch.setattr(outbox.Outbox, "recall", recalling)


async def post(table, *notices, **options):
    await table.write(lambda tx: [table.services.outbox.post(tx, it, **options) for it in notices])


def age_letters(table, seconds):
    table.sql("UPDATE letters SET number = number - ?", seconds * 10**9)


async def test_letters_arrive_in_order_and_a_failing_channel_holds_up_no_other(table):
    table.failing.add(HERE.channel_id)
    await post(table, note(3), note(1), note(9, THERE), note(2))
    await table.wait(5)
    assert table.news() == [note(9, THERE)]
    table.failing.clear()
    await table.wait(1)
    assert table.news(HERE) == [note(3), note(1), note(2)]
    assert table.sql("SELECT * FROM letters") == table.sql("SELECT * FROM deadlines") == []


async def test_a_newer_letter_takes_the_place_of_an_unsent_one_and_goes_last(table):
    await post(table, note(1, move=1), note(2), note(1, move=2))
    await table.settle()
    assert table.news() == [note(2), note(1, move=2)]


async def test_a_letter_that_is_replaced_while_under_way_does_not_take_its_successor_along(table):
    box = table.services.outbox
    await post(table, note(1, move=1))
    under_way, _ = await box.next_in(HERE.channel_id)
    await post(table, note(1, move=2))
    await box.postpone(under_way, DAY)
    assert (await box.next_in(HERE.channel_id, under_way))[1] == note(1, move=2)
    await table.settle()
    assert table.news() == [note(1, move=2)]


async def test_a_change_that_is_undone_owes_nothing(table):
    def job(tx):
        table.services.outbox.post(tx, note(1))
        raise LookupError

    with pytest.raises(LookupError):
        await table.write(job)
    await table.settle()
    assert table.news() == []


async def test_an_outdated_letter_is_skipped(table):
    await post(table, note(1, outdated=True), note(2))
    await table.settle()
    assert table.news() == [note(2)]


async def test_a_held_letter_waits_for_its_answer_which_strikes_off_only_what_it_showed(table):
    box, heard = table.services.outbox, table.hear(Delivered)
    await post(table, note(1, move=2), answering=True)
    await post(table, note(2))
    await box.settle([Delivered(note(1, move=1), 50, 0)])
    await table.wait(DAY)
    assert (table.news(), table.sql("SELECT subject FROM letters")) == ([note(2)], [(1,)])
    await box.settle([Delivered(note(1, move=2), 51, 0)])
    assert (table.sql("SELECT * FROM letters"), heard[-1].message_id) == ([], 51)


async def test_a_held_letter_is_sent_when_its_answer_fails(table):
    await post(table, note(1), answering=True)
    assert await table.services.outbox.unhold(note(1))
    assert not await table.services.outbox.unhold(note(2))
    await table.wait(0)
    assert table.news() == [note(1)]


async def test_a_held_letter_whose_answer_never_comes_is_sent_in_doubt(table):
    box = table.services.outbox
    await post(table, note(1), answering=True)
    await box.unhold_unanswered()
    assert await box.next_in(HERE.channel_id) is None
    age_letters(table, MINUTE + 1)
    await box.unhold_unanswered()
    assert (await box.next_in(HERE.channel_id))[0].doubted


async def test_after_a_restart_every_letter_is_due_and_in_doubt(table):
    table.forbidden.add(HERE.channel_id)
    await post(table, note(1))
    await table.wait(0)
    await post(table, note(2), answering=True)
    await table.restart()
    assert [(it.held, it.doubted) for it in await table.read(letters.everything)] == [(False, True)] * 2
    table.forbidden.clear()
    await table.restart()
    assert table.news() == [note(1), note(2)]


async def test_the_order_outlasts_a_clock_that_was_set_back(table):
    table.failing.add(HERE.channel_id)
    await post(table, note(2))
    age_letters(table, -DAY)
    await table.restart()
    await post(table, note(1))
    table.failing.clear()
    await table.wait(1)
    assert table.news() == [note(2), note(1)]


async def test_a_refusal_is_heard_for_all_that_waits_and_is_given_up_after_thirty_days(table, caplog):
    heard = table.hear(Refused)
    table.forbidden.add(HERE.channel_id)
    await post(table, note(1), note(2))
    await table.settle()
    assert heard == [Refused(note(1)), Refused(note(2))]
    await table.restart(down=40 * DAY)
    await table.wait(29 * DAY)
    assert len(table.sql("SELECT * FROM letters")) == 2
    for _ in range(2):
        await table.wait(31 * DAY)
    assert (table.sql("SELECT * FROM letters"), caplog.text.count("Giving up")) == ([], 2)
    caplog.clear()


async def test_a_deleted_channel_is_owed_nothing(table):
    await post(table, note(1), note(2, THERE))
    await table.services.places.close(HERE.channel_id)
    await table.settle()
    assert table.news() == [note(2, THERE)]


async def test_a_channel_where_someone_waits_is_served_before_a_backlog(table):
    await post(table, *(note(n, HERE._replace(channel_id=100 + n)) for n in range(100)))
    await post(table, note(500, HERE._replace(channel_id=500)), urgent=True)
    await table.settle()
    assert (table.news()[0].subject, len(table.news())) == (500, 101)


async def test_with_no_front_end_attending_nothing_is_stored(table):
    table.services.outbox.attended = False
    await post(table, note(1))
    assert table.sql("SELECT * FROM letters") == []
