import chess
import pytest

from games.moderation.bans import BannedPlayer
from games.moderation.consent import FavoursYouToo
from games.moderation.ratings import NotANewcomer, SamePlayerTwice
from games.ratings.glicko import Rating
from tests.games.table import ANN, BOB, CAT, FOOLS_MATE, by

MOD = by(99, moderator=True)
ANN_AS_MOD = by(ANN, moderator=True)


async def ratings(table):
    await table.settle()
    return {user: round(it) for user, it in table.sql("SELECT user_id, rating FROM ratings")}


async def test_a_starting_rating_is_where_recomputing_begins(table):
    mod = table.services.moderation
    for rating in (900, 1900):
        await mod.ratings.start_at(MOD, ANN, rating)
    game = await table.duel(FOOLS_MATE, rated=True)
    assert {it.user_id: it.old for it in game.rating_changes} == {ANN: 1900, BOB: 1500}
    with pytest.raises(NotANewcomer):
        await mod.ratings.start_at(MOD, ANN, 2000)
    await mod.rulings.decide(MOD, game.row.id, chess.WHITE)
    assert (await ratings(table))[ANN] == round(Rating(1900).after([(Rating(), 1)]).rating)
    await mod.rulings.void(MOD, game.row.id)
    assert await ratings(table) == {ANN: 1900}
    (entry,) = (await table.services.standings.leaderboard(MOD, "chess", 0)).entries
    assert (entry.provisional, entry.played) == (True, 0)
    assert (await table.services.privacy.export(ANN))["starting_ratings"][0]["rating"] == 1900
    await table.services.privacy.forget(ANN)
    assert await ratings(table) == {}


async def test_a_recorded_game_is_rated_corrected_and_voided_like_a_played_one(table):
    mod = table.services.moderation
    game_id = (await mod.ratings.record(MOD, ANN, BOB, chess.WHITE)).act.game_id
    assert await ratings(table) == {ANN: 1662, BOB: 1338}
    assert table.news()[-1].players == [ANN, BOB]
    await mod.rulings.decide(MOD, game_id, chess.BLACK)
    assert await ratings(table) == {ANN: 1338, BOB: 1662}
    await mod.rulings.void_all(MOD, BOB)
    assert await ratings(table) == {}


async def test_recorded_games_keep_to_the_limit_on_a_pair_and_outlast_a_player(table):
    mod = table.services.moderation
    for _ in range(12):
        await mod.ratings.record(MOD, ANN, BOB, chess.WHITE)
    assert (await ratings(table))[ANN] == 1750
    await table.services.privacy.forget(BOB)
    assert await ratings(table) == {ANN: 1750}
    assert set(table.sql("SELECT white_id, black_id FROM chess_games")) == {(ANN, -1)}


async def test_who_cannot_be_recorded(table):
    mod = table.services.moderation
    await mod.bans.ban(MOD, CAT)
    for black, refusal in (ANN, SamePlayerTwice), (CAT, BannedPlayer):
        with pytest.raises(refusal):
            await mod.ratings.record(MOD, ANN, black, None)


@pytest.mark.parametrize(
    ("rule", "asked"),
    [
        (lambda it: it.record(ANN_AS_MOD, ANN, CAT, chess.WHITE), [CAT]),
        (lambda it: it.record(ANN_AS_MOD, CAT, ANN, None), [CAT]),
        (lambda it: it.start_at(ANN_AS_MOD, ANN, 2500), []),
        (lambda it: it.start_at(ANN_AS_MOD, BOB, 2500), [BOB]),  # whom she is playing
    ],
)
async def test_what_could_favour_its_maker_waits_for_consent(table, rule, asked):
    await table.duel("e4 e5", rated=True)
    ruling = await rule(table.services.moderation.ratings)
    assert (ruling.favour.asked, await ratings(table)) == (asked, {})
    await table.restart()
    consent = table.services.moderation.consent
    with pytest.raises(FavoursYouToo):
        await consent.give(ANN_AS_MOD, ruling.act.id)
    await consent.give(by(*asked) if asked else MOD, ruling.act.id)
    assert await ratings(table)


async def test_a_moderator_may_record_their_own_loss(table):
    await table.services.moderation.ratings.record(ANN_AS_MOD, ANN, BOB, chess.BLACK)
    assert await ratings(table) == {ANN: 1338, BOB: 1662}
