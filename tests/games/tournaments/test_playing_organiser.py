"""Player 1 organises. Round 1 of their round robin is 1 against 4, and 2 against 3."""

import chess
import pytest

from games.moderation.announcements import RulingPost
from games.moderation.consent import FavoursYouToo, NotYoursToAnswer
from games.tournaments.results import BracketHasMovedOn
from tests.games.table import HERE, by
from tests.games.tournaments.conftest import BOSS

ONE = by(1, moderator=True)


async def under_way(hall, rated=True):
    await hall.open(4, format="round-robin", rated=rated)
    return [await hall.play(it, "e4 e5") for it in await hall.boards()]


async def stored(hall):
    await hall.settle()
    boards = "chess_games", "tournaments", "tournament_entrants", "tournament_pairings", "bans"
    return [hall.sql(f"SELECT * FROM {it}") for it in boards]


@pytest.mark.parametrize(
    ("rule", "asked"),
    [
        (lambda hall, mod: hall.organising.set_result(ONE, 1, "1-0"), [4]),
        (lambda hall, mod: hall.organising.set_result(ONE, 1, "-+"), [4]),  # a loss that is not rated
        (lambda hall, mod: hall.organising.set_result(ONE, 1, "0-0"), [4]),
        (lambda hall, mod: hall.organising.set_result(ONE, 2, "1-0"), [3]),
        (lambda hall, mod: hall.organising.set_result(ONE, 2, "draw"), [2, 3]),
        (lambda hall, mod: hall.organising.remove(ONE, 4), [4]),
        (lambda hall, mod: hall.organising.remove(ONE, 2), [2]),
        (lambda hall, mod: hall.organising.remove(ONE, 1), [4]),
        (lambda hall, mod: hall.organising.cancel(ONE, hall.id), [4]),
        (lambda hall, mod: mod.rulings.decide(ONE, 2, chess.BLACK), [2]),
        (lambda hall, mod: mod.rulings.void(ONE, 2), []),
        (lambda hall, mod: mod.rulings.void_all(ONE, 3), []),
        (lambda hall, mod: mod.bans.ban(ONE, 2), [2]),
        (lambda hall, mod: mod.bans.ban(ONE, 1), [4]),
    ],
)
async def test_whatever_could_favour_them_waits_for_consent(hall, rule, asked):
    await under_way(hall)
    before, moderation = await stored(hall), hall.services.moderation
    ruling = await rule(hall, moderation)
    assert (ruling.favour.asked, await stored(hall)) == (asked, before)
    for caller in [*map(by, asked)] or [BOSS]:
        await moderation.consent.give(caller, ruling.act.id)
    assert await stored(hall) != before
    called = {it for news in hall.told(RulingPost) for it in news.players}
    assert called == {it for board in ruling.ending for it in board.players}


@pytest.mark.parametrize(("rated", "result"), [(True, "0-1"), (False, "-+")])
async def test_giving_up_their_own_game_needs_nobody(hall, rated, result):
    await under_way(hall, rated)
    await hall.organising.set_result(ONE, 1, result)
    assert await hall.results() == [result, None]


async def test_a_moderator_who_gains_too_cannot_consent(hall):
    await under_way(hall)
    act, consent = (await hall.organising.set_result(ONE, 2, "1-0")).act, hall.services.moderation.consent
    for caller, refusal in (
        (by(2), NotYoursToAnswer),
        (by(2, moderator=True), FavoursYouToo),
        (by(4, moderator=True), FavoursYouToo),
    ):
        with pytest.raises(refusal):
            await consent.give(caller, act.id)
    await consent.give(by(3, moderator=True), act.id)
    assert await hall.results() == [None, "1-0"]


async def test_withdrawing_first_or_waiting_for_the_end_changes_nothing(hall):
    await hall.open(2, format="double-round-robin")
    await hall.finish((await hall.boards())[0], "0-1")
    await hall.entries.leave(by(1))
    assert (await hall.organising.cancel(ONE, hall.id)).favour.asked == [2]
    assert (await hall.play_out()).row.state == "over"
    assert (await hall.organising.remove(ONE, 2)).favour.asked == [2]
    await hall.services.moderation.rulings.void(BOSS, 1)
    assert (await hall.services.moderation.bans.ban(ONE, 2)).favour.asked == [2]


async def test_a_lobby_is_cancelled_freely_but_no_rival_is_removed_from_it(hall):
    await hall.open(3, start=False)
    assert (await hall.organising.remove(ONE, 2)).act.draft
    await hall.organising.cancel(ONE, hall.id)
    assert (await hall.now()).row.state == "cancelled"
    assert [it.act.kind for it in hall.news(HERE) if isinstance(it, RulingPost)] == ["cancel"]


async def test_nobody_is_asked_about_what_cannot_be_done(hall):
    await hall.open(4, format="knockout")
    await hall.finish_round()
    await hall.wait(60)
    await hall.boards()
    with pytest.raises(BracketHasMovedOn):
        await hall.organising.set_result(ONE, 2, "0-1", 1)
    assert hall.sql("SELECT * FROM mod_acts") == []
