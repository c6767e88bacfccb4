import chess
import pytest

from games.core.caller import Place, Role
from games.core.play_time import DAY
from games.moderation.announcements import RulingPost
from games.moderation.arbiter import RulingIsOutdated
from games.moderation.consent import FavoursYouToo, NotYoursToAnswer, RequestPosted
from games.moderation.drafts import RulingHasLapsed, TooManyRequests
from storage.moderation import is_banned
from storage.threads import Thread
from tests.games.moderation.club_history import played
from tests.games.table import ANN, BOB, CAT, DAN, GUILD, HERE, THERE, THREAD, by

MOD, PLAYING_MOD = by(9, moderator=True), by(ANN, THERE, moderator=True)


def rulings(table):
    return table.services.moderation.rulings


def consent(table):
    return table.services.moderation.consent


def results(table):
    return [result for (result,) in table.sql("SELECT result FROM chess_games ORDER BY id")]


def told(table, kind, at=None):
    return [it for it in table.news(at) if isinstance(it, kind)]


async def reversal(table, at=HERE):
    """Ann asks to be given the game that she lost to Bob."""
    game_id = await played(table, ANN, BOB, "0-1", at=at)
    return (await rulings(table).decide(PLAYING_MOD, game_id, chess.WHITE)).act


@pytest.mark.parametrize(
    ("was", "winner", "favours_white"),
    [
        *((None, it, it is not chess.BLACK) for it in (chess.WHITE, chess.BLACK, None, "void")),
        *(("0-1", it, True) for it in (chess.WHITE, None, "void")),
        *(("1-0", it, False) for it in (chess.BLACK, None, "void")),
        ("1/2-1/2", "void", True),
    ],
)
async def test_a_ruling_in_ones_own_favour_waits_even_with_a_log_channel(table, was, winner, favours_white):
    await table.services.servers.change(GUILD, log_channel_id=20)
    game_id = await played(table, ANN, BOB, was) if was else (await table.duel("e4 e5")).row.id
    before = (await table.game(game_id)).row
    ruling = await (
        rulings(table).void(PLAYING_MOD, game_id)
        if winner == "void"
        else rulings(table).decide(PLAYING_MOD, game_id, winner)
    )
    await table.settle()
    assert ((await table.game(game_id)).row == before, ruling.act.own) == (favours_white, True)
    if favours_white:
        assert [it.request.awaited for it in told(table, RequestPosted, HERE)] == [[BOB]]
        await table.restart()
        await consent(table).give(by(BOB), ruling.act.id)
        await table.settle()
    assert (await table.game(game_id)).row.reason in ("decided", "voided")
    assert [it.players for it in told(table, RulingPost, HERE)] == [[ANN, BOB]]
    assert [it.act.approver_id for it in table.news(Place(GUILD, 20))] == [BOB if favours_white else None]


async def test_only_the_opponent_or_a_moderator_of_that_channel_consents_and_only_once(table):
    async def only_there(channel_id):
        return Role.MODERATOR if channel_id == THERE.channel_id else Role.MEMBER

    act = await reversal(table)
    for caller, refusal in (
        (PLAYING_MOD, FavoursYouToo),
        (by(ANN), NotYoursToAnswer),
        (by(CAT), NotYoursToAnswer),
        (MOD._replace(role_in=only_there), NotYoursToAnswer),
        (MOD._replace(place=Place(GUILD + 1, 30)), NotYoursToAnswer),
    ):
        with pytest.raises(refusal):
            await consent(table).give(caller, act.id)
    with pytest.raises(RulingHasLapsed):
        await table.services.moderation.arbiter.confirm(PLAYING_MOD, act.id)
    assert results(table) == ["0-1"]
    await consent(table).give(MOD, act.id)
    with pytest.raises(RulingHasLapsed):
        await consent(table).give(by(BOB), act.id)
    assert results(table) == ["1-0"]


@pytest.mark.parametrize("refuser", [by(BOB), by(ANN), MOD])
async def test_a_refusal_is_final(table, refuser):
    act = await reversal(table)
    with pytest.raises(NotYoursToAnswer):
        await consent(table).refuse(by(CAT), act.id)
    await consent(table).refuse(refuser, act.id)
    with pytest.raises(RulingHasLapsed):
        await consent(table).give(MOD, act.id)
    assert (results(table), (await table.services.moderation.log.page(MOD)).acts) == (["0-1"], [])


async def test_a_request_lapses_and_does_not_outlive_the_result_that_it_named(table):
    old = await reversal(table)
    await table.wait(DAY)
    with pytest.raises(RulingHasLapsed):
        await consent(table).give(by(BOB), old.id)
    act = await reversal(table)
    await rulings(table).decide(MOD, act.game_id, None)
    with pytest.raises(RulingIsOutdated):
        await consent(table).give(by(BOB), act.id)
    assert results(table) == ["0-1", "1/2-1/2"]


async def test_the_opponent_cannot_be_pestered(table):
    act = await reversal(table)
    for _ in range(9):
        await consent(table).refuse(by(BOB), act.id)
        act = (await rulings(table).void(PLAYING_MOD, act.game_id)).act
    with pytest.raises(TooManyRequests):
        await rulings(table).void(PLAYING_MOD, act.game_id)
    await table.wait(DAY)
    assert (await rulings(table).void(PLAYING_MOD, act.game_id)).act.consent == "asked"


async def test_voiding_all_of_ones_own_games_takes_every_opponent_who_loses_by_it(table):
    for opponent, result in ((BOB, "0-1"), (CAT, "1/2-1/2"), (DAN, "1-0")):
        await played(table, ANN, opponent, result)
    assert not (await rulings(table).void_all(PLAYING_MOD._replace(confirmed=False), DAN)).favour
    assert (await rulings(table).void_all(PLAYING_MOD, BOB)).favour.asked == [BOB]
    act = (await rulings(table).void_all(PLAYING_MOD, ANN)).act
    for _ in range(2):
        assert (await consent(table).give(by(BOB), act.id)).awaited == [CAT]
    await table.restart()
    assert "*" not in results(table)
    await consent(table).give(by(CAT), act.id)
    await table.settle()
    assert (results(table), table.sql("SELECT * FROM consents")) == (["*"] * 3, [])


async def test_banning_ones_opponent_or_unbanning_oneself_waits(table):
    bans = table.services.moderation.bans

    async def banned():
        return await table.read(lambda tx: [it for it in (ANN, BOB, CAT) if is_banned(tx, GUILD, it)])

    await table.duel("e4 e5", rated=True)
    await bans.ban(PLAYING_MOD, BOB)
    await bans.ban(PLAYING_MOD, CAT)
    await bans.ban(MOD, ANN)
    unban = await bans.unban(PLAYING_MOD, ANN)
    assert (await banned(), unban.favour.asked) == ([ANN, CAT], [])
    await consent(table).give(MOD, unban.act.id)
    assert await banned() == [CAT]


async def test_an_erased_opponent_leaves_it_to_a_moderator(table):
    game_id = await played(table, ANN, BOB, "0-1")
    await table.services.privacy.forget(BOB)
    assert (await rulings(table).void(PLAYING_MOD, game_id)).favour.asked == []
    assert results(table) == ["0-1"]


async def test_a_question_does_not_outlive_the_game_that_it_named(table):
    game = await table.duel("f3 e5 g4")
    question = await rulings(table).decide(MOD._replace(confirmed=False), game.row.id, chess.WHITE)
    await table.play(game, "Qh4")
    with pytest.raises(RulingIsOutdated):
        await table.services.moderation.arbiter.confirm(MOD, question.act.id)
    assert results(table) == ["0-1"]


async def test_voiding_all_calls_each_opponent_once_in_few_messages(table):
    for opponent in range(100, 145):
        await played(table, BOB, opponent, rated=False, times=2)
    await played(table, BOB, 100, rated=False, at=THERE)
    await rulings(table).void_all(MOD, BOB)
    await table.settle()
    called = [it for news in told(table, RulingPost) for it in news.players if it != BOB]
    assert sorted(called) == list(range(100, 145))
    assert [len(told(table, RulingPost, at)) for at in (HERE, THERE)] == [2, 1]


@pytest.mark.parametrize(("at", "then"), [(THREAD, HERE), (HERE, THERE)])
async def test_a_ruling_whose_place_is_gone_is_posted_in_its_channel_or_where_it_was_made(table, at, then):
    await table.services.places.note_thread(Thread(THREAD.channel_id, HERE.channel_id, GUILD))
    game_id = await played(table, ANN, BOB, at=at)
    await rulings(table).void(MOD._replace(place=THERE), game_id)
    await table.services.places.close(at.channel_id)
    await table.settle()
    assert [it.players for it in told(table, RulingPost, then)] == [[ANN, BOB]]
