import pytest

from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MANAGER_PERMISSIONS, MOD, is_error, labels, pinged
from tests.wire import GUILD_ID, User

KOREAN_MOD = User("지은", locale="ko", permissions=MANAGER_PERMISSIONS)
MARKUP = "`@everyone` <@1> [x](https://example.com)\n# big"


async def test_a_moderator_finds_a_game_by_name_decides_it_and_the_log_channel_hears(club):
    log = await club.channel()
    await club.services.servers.change(GUILD_ID, log_channel_id=log.id)
    await club.duel("e4 e5", rated=True)
    await club.do(CAT, "chess start", await club.channel("thread", parent=club.here), opponent=BOB)
    assert await club.suggest(MOD, "mod decide", "game", "bob") == ["1"]
    assert await club.suggest(MOD, "mod void", "game", "bob") == ["1", "2"]
    assert await club.suggest(ANN, "mod void", "game") == []
    assert is_error(await club.do(ANN, "mod decide", game="1", result="white"), "Manage Messages")
    question = await club.do(MOD, "mod decide", game="#1", result="white", reason=MARKUP)
    answer = await club.tap(MOD, question, "End the game")
    assert answer.ephemeral
    assert "awarded to White" in club.newest.content
    assert "ann: 1500 → 1662" in club.newest.content
    (entry,) = club.public(log)
    assert entry.content.endswith(
        "mod decided game #1, ann vs bob: unfinished → White wins.\n"
        "Reason: `'@everyone' <@1> [x](https://example.com) # big`"
    )
    assert pinged(entry) == []
    assert b'[Termination "adjudication"]' in (await club.do(ANN, "chess export")).files[0].data


async def test_voiding_all_of_a_persons_games_asks_first(club):
    await club.duel(FOOLS_MATE, rated=True)
    assert is_error(await club.do(MOD, "mod void"), "either")
    question = await club.do(MOD, "mod void", player=BOB, reason="engine")
    assert "1662" in (await club.do(ANN, "leaderboard")).content
    await club.restart()
    await club.tap(MOD, question, "Void them all")
    assert "Nobody" in (await club.do(ANN, "leaderboard")).content
    assert "mod voided all games of bob (1).\n  Reason: `engine`" in (await club.do(MOD, "mod log")).content
    assert "was voided" in (await club.do(ANN, "chess status")).content


@pytest.mark.parametrize("moderator", [MOD, KOREAN_MOD])
async def test_the_fullest_page_of_the_log_fits_and_turns(club, moderator):
    people = [User(f"{n}" + "_" * 31) for n in range(6)]
    await club.services.servers.change(GUILD_ID, log_channel_id=club.here.id)
    await club.duel(FOOLS_MATE, white=people[0], black=moderator)
    for person in people:
        await club.do(moderator, "mod ban", player=person)
    for result in ("black", "draw", "black", "draw"):
        club.sql("UPDATE chess_games SET result = '1-0'")
        await club.do(moderator, "mod decide", game="1", result=result, reason="가" * 200)
        await club.tap(people[0], club.newest, labels(club.newest)[0])
    columns = [it[1] for it in club.sql("PRAGMA table_info(chess_games)")][1:]
    for person in people * 3:
        picked = {"white_id": person.id, "walkout": "'abort'", "walkout_side": 1}
        values = ", ".join(str(picked.get(it, it)) for it in columns)
        club.sql(f"INSERT INTO chess_games ({', '.join(columns)}) SELECT {values} FROM chess_games LIMIT 1")
    page = await club.do(moderator, "mod log")
    assert (page.content.count("가" * 200), page.content.count("⚠️"), page.content.count(" · ")) == (4, 4, 10)
    assert "(3/3)" in (await club.tap(moderator, page, labels(page)[-1])).content


async def test_a_second_challenge_does_not_ping_and_a_block_stops_it(club):
    first = await club.do(ANN, "chess start", opponent=BOB)
    second = await club.do(ANN, "chess start", opponent=BOB)
    assert (pinged(first), pinged(second)) == ([BOB.id], [])
    assert "withdrawn" in (await club.tap(MOD, first, "Withdraw")).content
    assert "mod withdrew a challenge by ann" in (await club.do(MOD, "mod log", player=BOB)).content
    assert "Blocked: ann" in (await club.do(BOB, "block add", player=ANN)).content
    assert is_error(await club.do(ANN, "chess start", opponent=BOB), "not available")
    await club.do(BOB, "block remove", player=ANN)
    assert "chess game begins" in (await club.tap(BOB, second, "Accept")).content


async def test_boards_tell_of_the_limits_on_a_rated_game(club):
    finals = [(await club.duel(FOOLS_MATE, rated=True)).content for _ in range(3)]
    assert ["at most 250 points" in it for it in finals] == [False, False, True]
    await club.duel("e4 e5", rated=True)
    await club.do(ANN, "chess end")
    assert "after 7 days" in (await club.do(BOB, "chess end")).content
