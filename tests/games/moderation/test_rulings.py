import chess
import pytest

from games.chess.game import GameEnded
from games.chess.play.corrections import ResultChanged
from games.chess.setup import Setup
from games.core.caller import Place
from games.core.limits import PER_HOUR, LimitReached
from games.core.play_time import DAY
from games.moderation.drafts import RulingHasLapsed
from games.moderation.log import ReasonTooLong
from games.moderation.permissions import ModeratorsOnly
from games.moderation.rulings import AlreadyThatResult, NoSuchDuel, NothingToVoid, StillAChallenge
from tests.games.moderation.club_history import played, standing
from tests.games.table import ANN, BOB, CAT, DAN, FOOLS_MATE, GUILD, HERE, THERE, by

MOD, LOG = by(9, THERE, moderator=True), Place(GUILD, 20)
UNSURE = MOD._replace(confirmed=False)


def rulings(table):
    return table.services.moderation.rulings


async def acts(table, user_id=None):
    return (await table.services.moderation.log.page(MOD, user_id)).acts


async def test_a_stalled_game_is_decided_rated_shown_and_logged(table):
    ended, game = table.hear(GameEnded), await table.duel("e4 e5", rated=True)
    await rulings(table).decide(MOD, game.row.id, chess.BLACK, " left\nthe club ")
    await table.wait(10 * DAY)
    assert [(it.game.row.result, it.game.row.reason) for it in ended] == [("0-1", "decided")]
    assert round(standing(table)[BOB][0]) == 1662
    assert table.news(HERE)[-1].game.row.result == "0-1"
    (act,) = await acts(table, ANN)
    assert (act.moderator_id, act.old_result, act.result, act.reason) == (9, None, "0-1", "left the club")
    assert await acts(table, CAT) == []


async def test_a_finished_game_is_corrected_and_voided(table):
    changed, game = table.hear(ResultChanged), await table.duel(FOOLS_MATE, rated=True)
    await rulings(table).decide(MOD, game.row.id, chess.WHITE)
    await table.settle()
    assert [round(it.new) for it in table.news(HERE)[-1].game.rating_changes] == [1662, 1338]
    await rulings(table).void(MOD, game.row.id)
    with pytest.raises(AlreadyThatResult):
        await rulings(table).void(MOD, game.row.id)
    assert [it.row.result for it in changed] == ["1-0", "*"]
    assert standing(table) == {}
    assert sum((await table.services.standings.stats(by(BOB), BOB)).against_people) == 0


async def test_only_a_moderator_rules_and_only_on_their_servers_duels(table):
    game_id = await played(table, ANN, BOB)
    board = await table.do(table.services.starting.start(by(ANN), Setup()))
    for refusal, caller, wanted, reason in (
        (ModeratorsOnly, by(CAT), game_id, None),
        (NoSuchDuel, by(9, Place(GUILD + 1, 30), moderator=True), game_id, None),
        (NoSuchDuel, MOD, board.row.id, None),
        (NoSuchDuel, MOD, 999, None),
        (ReasonTooLong, MOD, game_id, "x" * 201),
    ):
        with pytest.raises(refusal):
            await rulings(table).void(caller, wanted, reason)
    assert await acts(table) == []


async def test_all_of_a_persons_games_are_voided_despite_a_restart_and_their_erasure(table):
    await played(table, ANN, CAT)
    clean = standing(table)
    await played(table, BOB, ANN, "1/2-1/2", times=25)
    await played(table, DAN, BOB, "0-1", rated=False)
    await table.duel("e4 e5", BOB, CAT, rated=True)
    await played(table, 5, 6, rated=False)
    await table.services.privacy.forget(5)
    draft = (await rulings(table).void_all(UNSURE, BOB, "engine")).act
    assert (draft.games, await acts(table)) == (27, [])
    await table.services.moderation.arbiter.confirm(MOD, draft.id)
    await table.services.privacy.forget(BOB)
    await table.restart()
    await table.wait(5)  # for the erasure to leave the write-ahead log
    assert standing(table) == clean
    assert table.sql("SELECT result, count(*) FROM chess_games GROUP BY 1") == [("*", 27), ("1-0", 2)]
    assert table.sql("SELECT * FROM voidings") == table.sql("SELECT * FROM deadlines") == []


async def test_voiding_all_ends_a_live_game_and_is_confirmed_once_by_who_asked(table):
    game = await table.duel("e4 e5")
    stale = (await rulings(table).void_all(UNSURE, BOB)).act
    draft = (await rulings(table).void_all(UNSURE, BOB)).act
    for caller, draft_id in ((by(CAT, moderator=True), draft.id), (MOD, stale.id)):
        with pytest.raises(RulingHasLapsed):
            await table.services.moderation.arbiter.confirm(caller, draft_id)
    await table.services.moderation.arbiter.confirm(MOD, draft.id)
    await table.settle()
    assert (await table.game(game)).row.reason == table.news(HERE)[-1].game.row.reason == "voided"
    with pytest.raises(RulingHasLapsed):
        await table.services.moderation.arbiter.confirm(MOD, draft.id)
    with pytest.raises(NothingToVoid):
        await rulings(table).void_all(UNSURE, BOB)


async def test_a_challenge_is_withdrawn_by_command_or_by_its_button(table):
    starting = table.services.starting
    first, second = [(await starting.start(by(ANN), Setup(opponent=it))).game.row.id for it in (BOB, CAT)]
    with pytest.raises(StillAChallenge):
        await rulings(table).decide(MOD, first, chess.WHITE)
    await rulings(table).void(MOD, first, "spam")
    await starting.withdraw(MOD._replace(place=HERE), second)
    assert table.sql("SELECT * FROM chess_games") == []
    assert [(it.kind, it.player_id, it.opponent_id) for it in await acts(table)] == [
        ("withdraw", ANN, CAT),
        ("withdraw", ANN, BOB),
    ]


async def test_the_log_channel_gets_each_act_once_whatever_comes_between(table):
    await table.services.servers.change(GUILD, log_channel_id=LOG.channel_id)
    table.failing.add(LOG.channel_id)
    await table.services.moderation.bans.ban(MOD, BOB)
    await table.services.moderation.bans.unban(MOD, BOB)
    await table.restart()
    table.failing.clear()
    await table.wait(60)
    assert [it.act.kind for it in table.news(LOG)] == ["ban", "unban"]


async def test_a_moderator_has_a_limit(table, monkeypatch):
    monkeypatch.setitem(PER_HOUR, "moderation", 1)
    await table.services.moderation.bans.ban(MOD, BOB)
    with pytest.raises(LimitReached):
        await table.services.moderation.bans.ban(MOD, CAT)
