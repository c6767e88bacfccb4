import pytest

from games.chess.setup import Setup
from games.core.caller import Place
from games.core.play_time import DAY, HOUR
from games.moderation import blocks
from games.moderation.bans import AlreadyBanned, BannedFromRated, NotBanned, OpponentIsBanned
from games.moderation.events import Banned
from tests.games.moderation.club_history import played
from tests.games.table import ANN, BOB, CAT, GUILD, HERE, by

MOD, ABROAD = by(9, moderator=True), Place(GUILD + 1, 30)


async def challenge(table, user_id, opponent=None, at=HERE, **setup):
    setup = Setup(opponent=opponent, anyone=not opponent, color="white", **setup)
    return await table.services.starting.start(by(user_id, at), setup)


async def accept(table, user_id, challenged):
    return await table.do(table.services.starting.accept(by(user_id), challenged.game.row.id))


async def test_a_ban_stops_rated_games_in_that_server_only(table):
    bans, heard = table.services.moderation.bans, table.hear(Banned)
    theirs, to_anyone = await challenge(table, BOB, ANN, rated=True), await challenge(table, CAT, rated=True)
    await bans.ban(MOD, BOB)
    assert heard == [Banned(GUILD, BOB)]
    assert await table.game(theirs.game) is None
    for refusal, attempt in (
        (AlreadyBanned, bans.ban(MOD, BOB)),
        (NotBanned, bans.unban(MOD, ANN)),
        (BannedFromRated, challenge(table, BOB, rated=True)),
        (BannedFromRated, accept(table, BOB, to_anyone)),
        (OpponentIsBanned, challenge(table, ANN, BOB, rated=True)),
    ):
        with pytest.raises(refusal):
            await attempt
    await challenge(table, BOB, ANN)
    await challenge(table, BOB, ANN, ABROAD, rated=True)
    await bans.unban(MOD, BOB)
    assert (await accept(table, BOB, to_anyone)).row.rated


async def test_a_block_holds_both_ways_and_everywhere(table, monkeypatch):
    blocking = table.services.moderation.blocks
    anns, bobs = await challenge(table, ANN), await challenge(table, BOB, ANN)
    assert await blocking.add(ANN, BOB) == await blocking.add(ANN, BOB) == [BOB]
    monkeypatch.setattr(blocks, "_MOST_BLOCKS", 1)
    for refusal, attempt in (
        (blocks.OpponentUnavailable, challenge(table, BOB, ANN, ABROAD)),
        (blocks.OpponentUnavailable, accept(table, BOB, anns)),
        (blocks.OpponentUnavailable, table.services.starting.acceptable(by(BOB), anns.game.row.id)),
        (blocks.YouBlockThem, challenge(table, ANN, BOB)),
        (blocks.YouBlockThem, accept(table, ANN, bobs)),
        (blocks.NotBlocked, blocking.remove(BOB, ANN)),
        (blocks.CannotBlockYourself, blocking.add(BOB, BOB)),
        (blocks.TooManyBlocks, blocking.add(ANN, CAT)),
    ):
        with pytest.raises(refusal):
            await attempt
    assert await blocking.remove(ANN, BOB) == []
    assert (await accept(table, BOB, anns)).row.state == "live"


async def test_a_repeated_or_declined_challenge_is_quiet_for_a_while(table):
    async def is_quiet(opponent=BOB):
        return (await challenge(table, ANN, opponent)).quiet

    assert [await is_quiet(), await is_quiet(), await is_quiet(CAT)] == [False, True, False]
    await table.restart()  # before any answer, so the outbox delivers them
    assert [it.quiet for it in table.news()] == [False, True, False]
    await table.wait(DAY)
    again = await challenge(table, ANN, BOB)
    assert not again.quiet
    await table.services.starting.decline(by(BOB), again.game.row.id)
    await table.wait(6 * DAY)
    assert await is_quiet()
    game = await accept(table, ANN, await challenge(table, BOB, ANN))
    await table.do(table.services.offers.abort(by(ANN, game.place)))
    assert not await is_quiet()


async def test_frequent_aborts_and_no_shows_are_listed_and_logged_once(table):
    async def walk_out(user_id):
        await table.duel(clock="3+0")
        await table.do(table.services.offers.abort(by(user_id)))

    log = table.services.moderation.log
    for user_id in (ANN, ANN, BOB):
        await walk_out(user_id)
    assert (await log.page(MOD)).walkouts == []
    await table.duel(clock="3+0")
    await table.wait(HOUR)
    await walk_out(ANN)
    page = await log.page(MOD)
    assert page.walkouts == [(ANN, 3, 1)]
    assert [(it.kind, it.player_id, it.games) for it in page.acts] == [("walkouts", ANN, 3)]
    assert (await log.page(MOD, BOB)).walkouts == [(BOB, 1, 0)]
    await table.wait(30 * DAY)
    assert (await log.page(MOD)).walkouts == []


async def test_personal_data_is_exported_and_erased_but_a_ban_and_a_block_stay(table):
    moderation, person = table.services.moderation, 987654321
    await challenge(table, person, ANN)
    await challenge(table, CAT, person)
    await moderation.rulings.void(MOD, await played(table, ANN, person), "Kim cheats")
    await played(table, ANN, person)
    await moderation.rulings.void_all(MOD._replace(confirmed=False), person)
    await moderation.bans.ban(MOD, person, "Kim again")
    await moderation.blocks.add(person, CAT)
    await moderation.blocks.add(ANN, person)
    data = await table.services.privacy.export(person)
    assert [len(data[it]) for it in ("bans", "blocks", "pings", "mod_acts")] == [1, 1, 2, 3]
    assert not any("moderator_id" in it for it in data["mod_acts"])
    await table.services.privacy.forget(person)
    stored = str([table.sql(f"SELECT * FROM {it}") for it in ("bans", "blocks", "pings", "mod_acts")])
    assert [it for it in (str(person), "Kim") if it in stored] == []
    with pytest.raises(BannedFromRated):
        await challenge(table, person, rated=True)
    with pytest.raises(blocks.OpponentUnavailable):
        await challenge(table, person, ANN)
    await table.services.servers.reconcile([])
    await table.services.servers.left(GUILD)
    await table.wait(31 * DAY)
    assert table.sql("SELECT 1 FROM bans UNION SELECT 1 FROM mod_acts") == []
