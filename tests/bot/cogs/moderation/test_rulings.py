from dataclasses import dataclass

import pytest

from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MANAGER_PERMISSIONS, MINA, MOD, is_error, labels, pinged
from tests.bot.rough import RoughClub
from tests.wire import GUILD_ID, MEMBER_PERMISSIONS, Permission, User

STAFF, ADMINISTRATOR = 77, 1 << 3
DAN = User("dan")


@dataclass(frozen=True)
class Staff(User):
    def member(self):
        return super().member() | {"roles": [str(STAFF)]}


@pytest.fixture
async def club(tmp_path):
    async with RoughClub(tmp_path / "games.db") as club:
        yield club
    assert not club.logged


async def hidden_game(club, kind="text"):
    """One that the moderator cannot see."""
    channel = await club.channel(kind)
    if kind == "text":
        await club.overwrite(channel, MOD, deny=Permission.VIEW_CHANNEL)
    await club.duel(FOOLS_MATE, at=channel, rated=True)
    return channel


async def begin(club, name, *players, **options):
    lobby = await club.do(MOD, "tournament create", name=name, **options)
    for player in players:
        await club.tap(player, lobby, "Join")
    await club.tap(MOD, lobby, "Start")
    return lobby


def threads(club):
    return club._world.threads_of(club.here)


async def test_an_organiser_cannot_reverse_their_own_loss_from_a_private_thread(club):
    await begin(club, "Cup", MOD, BOB, rated=True)
    (table,), aside = threads(club), await club.channel("private-thread", parent=club.here)
    await club.play(FOOLS_MATE, MOD, BOB, at=table)
    answer = await club.do(
        MOD, "tournament result", aside, board=1, result="1-0", tournament="1", reason="psst"
    )
    request = club.public(table)[-1]
    assert (answer.ephemeral, pinged(request), club.game("result")) == (True, [BOB.id], "0-1")
    await club.restart()
    assert is_error(await club.tap(MOD, request, "Agree"), "someone else")
    assert is_error(await club.tap(CAT, request, "Agree"), "Only a player who is asked")
    await club.tap(BOB, request, "Agree")
    ruling = club.public(table)[-1]
    assert (labels(request), pinged(ruling), club.game("result")) == ([], [MOD.id, BOB.id], "1-0")
    assert "round 1, board 1" in ruling.content
    assert f"Black wins → White wins. ⚠️ **Their own case.** <@{BOB.id}> agreed." in ruling.content
    assert not club.saying("psst")


async def test_a_request_in_korean_is_refused_or_closes_when_the_result_changes(club):
    korean = User("지은", locale="ko", permissions=MANAGER_PERMISSIONS)
    await club.duel(FOOLS_MATE, white=BOB, black=korean)
    await club.services.servers.change(GUILD_ID, language="ko")
    await club.do(MOD, "mod decide", game="1", result="white")
    requests = []
    for _ in range(2):
        await club.do(korean, "mod void", game="1")
        requests.append(club.newest)
    assert "거절되었습니다" in (await club.tap(BOB, requests[0], "거절")).content
    await club.do(MOD, "mod decide", game="1", result="draw")
    assert "마감된" in (await club.tap(BOB, requests[1], "동의")).content
    assert ([labels(it) for it in requests], club.game("result")) == ([[], []], "1/2-1/2")


async def test_manage_messages_in_one_channel_reaches_no_further(club):
    await club.overwrite(club.here, CAT, allow=Permission.MANAGE_MESSAGES)
    await club.duel(FOOLS_MATE, at=await club.channel())
    await club.duel(FOOLS_MATE, at=await club.channel("thread", parent=club.here))
    assert await club.suggest(CAT, "mod void", "game") == ["2"]
    assert is_error(await club.do(CAT, "mod decide", game="1", result="white"), "game's own channel")
    for command in ("mod ban", "mod unban", "mod void"):
        assert is_error(await club.do(CAT, command, player=BOB), "across the server")
    await club.do(CAT, "mod void", game="2")
    assert [club.game("result", it) for it in (1, 2)] == ["0-1", "*"]


async def test_nor_does_it_reach_an_event_that_one_plays_in_elsewhere(club):
    await begin(club, "Cup", ANN, CAT)
    await club.overwrite(own := await club.channel(), CAT, allow=Permission.MANAGE_MESSAGES)
    for command, options in (("result", {"board": 1, "result": "1-0"}), ("cancel", {}), ("start", {})):
        answer = await club.do(CAT, f"tournament {command}", own, tournament="1", **options)
        assert is_error(answer, "Only the organiser")


@pytest.mark.parametrize("kind", ["text", "private-thread"])
async def test_a_moderator_neither_sees_nor_rules_on_a_hidden_game(club, kind):
    await hidden_game(club, kind)
    admin = User("admin", permissions=MANAGER_PERMISSIONS | ADMINISTRATOR)
    await club.do(admin, "mod decide", game="1", result="draw")
    await club.duel(FOOLS_MATE)
    assert await club.suggest(MOD, "mod decide", "game") == ["2"]
    assert is_error(await club.do(MOD, "mod decide", game="1", result="draw"), "game's own channel")
    assert ["game #1" in (await club.do(it, "mod log")).content for it in (MOD, admin)] == [False, True]
    question = await club.do(MOD, "mod void", player=BOB)
    assert "other channels stay" in question.content
    await club.tap(MOD, question, "Void them all")
    assert [club.game("result", it) for it in (1, 2)] == ["1/2-1/2", "*"]


async def test_a_private_thread_is_ruled_on_from_inside_or_with_manage_threads(club):
    thread = await hidden_game(club, "private-thread")
    await club.do(MOD, "mod decide", thread, game="1", result="white")
    assert club.game("result") == "1-0"
    await club.do(
        User("t", permissions=MANAGER_PERMISSIONS | Permission.MANAGE_THREADS), "mod void", game="1"
    )
    assert club.game("result") == "*"


async def test_a_deleted_channels_games_are_the_server_moderators(club):
    await club.overwrite(club.here, CAT, allow=Permission.MANAGE_MESSAGES)
    await club.delete_channel(await hidden_game(club))
    await club.settle()
    assert is_error(await club.do(CAT, "mod void", game="1"))
    await club.do(MOD, "mod void", game="1")
    assert (club.game("result"), pinged(club.newest)) == ("*", [ANN.id, BOB.id])


@pytest.mark.parametrize(
    ("everyone_denied", "allowed", "denied", "may_rule"),
    [
        (0, 0, 0, True),
        (Permission.VIEW_CHANNEL, 0, 0, False),
        (Permission.VIEW_CHANNEL | Permission.MANAGE_MESSAGES, MANAGER_PERMISSIONS, 0, True),
        (0, 0, Permission.MANAGE_MESSAGES, False),
    ],
)
async def test_roles_and_their_overwrites_count(club, everyone_denied, allowed, denied, may_rule):
    await club.duel(FOOLS_MATE, at=(there := await club.channel()))
    role = {"id": str(STAFF), "name": "staff", "permissions": str(Permission.MANAGE_MESSAGES)}
    await club.dispatch("GUILD_ROLE_CREATE", {"guild_id": str(GUILD_ID), "role": role})
    overwrites = [
        {"id": str(GUILD_ID), "type": 0, "allow": "0", "deny": str(everyone_denied)},
        {"id": str(STAFF), "type": 0, "allow": str(allowed), "deny": str(denied)},
    ]
    await club.dispatch("CHANNEL_UPDATE", there.json() | {"permission_overwrites": overwrites})
    staff = Staff("staff", permissions=MEMBER_PERMISSIONS | Permission.MANAGE_MESSAGES)
    await club.do(staff, "mod void", game="1")
    assert club.game("result") == ("*" if may_rule else "0-1")
    assert "staff banned bob" in (await club.do(staff, "mod ban", player=BOB)).content


async def test_where_the_bot_is_no_member_only_what_discord_states_counts(club):
    server = await club.server(GUILD_ID + (1 << 22), "commands")
    here, there = [await club.channel(guild_id=server) for _ in range(2)]
    await club.duel(FOOLS_MATE, at=there)
    plain = User("plain", permissions=MEMBER_PERMISSIONS | Permission.MANAGE_MESSAGES)
    assert is_error(await club.do(MOD, "mod void", here, game="1"), "use the command in that channel")
    assert is_error(await club.do(plain, "mod ban", here, player=BOB), "Manage Server")
    assert "mod banned bob" in (await club.do(MOD, "mod ban", here, player=BOB)).content
    await club.do(plain, "mod void", there, game="1")
    assert [it.pinged for it in club.public(there) if "plain voided" in it.content] == [{ANN.id, BOB.id}]


async def test_a_late_result_asks_before_it_ends_the_next_rounds_game(club):
    await begin(club, "Cup", ANN, BOB, format="double-round-robin")
    await club.play(FOOLS_MATE, ANN, BOB, at=threads(club)[0])
    await club.wait(70)
    question = await club.do(MOD, "tournament result", board=1, result="1-0")
    assert question.ephemeral
    assert "round 2, board 1 · bob (White) vs ann (Black)" in question.content
    assert (labels(question)[0], club.game("state", 2)) == ("End the game", "live")
    await club.do(MOD, "tournament result", board=1, result="1-0", round=1)
    assert (club.game("result"), club.game("state", 2)) == ("1-0", "live")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("mod decide", {"game": "1", "result": "draw"}),
        ("mod void", {"game": "1"}),
        ("mod void", {"player": BOB}),
        ("mod ban", {"player": BOB}),
        ("tournament remove", {"player": BOB}),
    ],
)
async def test_every_ruling_that_ends_a_game_asks_first_and_calls_both_players(club, command, options):
    await begin(club, "Cup", ANN, BOB)
    question = await club.do(MOD, command, **options)
    assert "round 1, board 1 · ann (White) vs bob (Black)" in question.content
    await club.restart()
    assert club.game("state") == "live"
    await club.tap(MOD, question, labels(question)[0])
    (ruling,) = club.saying("⚖️ mod ", threads(club)[0])
    assert (club.game("state"), ruling.pinged) == ("over", {ANN.id, BOB.id})


async def test_with_two_events_the_place_decides_then_ones_own_entry(club):
    await begin(club, "Old", ANN, BOB)
    await begin(club, "New", CAT, DAN)
    old = threads(club)[0]
    for user, at, name in ((CAT, old, "Old"), (ANN, None, "Old"), (CAT, None, "New")):
        assert name in (await club.do(user, "tournament standings", at)).content
    assert (
        "**Old** · round 1" in (await club.do(MOD, "tournament result", old, board=1, result="1-0")).content
    )
    assert "**Old** · round 1" in (await club.do(MOD, "tournament remove", player=ANN)).content
    assert "Cancel **Old**" in (await club.do(MOD, "tournament cancel", old)).content
    assert "**Old**" in (await club.do(ANN, "tournament leave")).content
    assert "back to **Old**" in (await club.do(ANN, "tournament join")).content


@pytest.mark.parametrize(
    ("command", "options", "then"),
    [
        ("standings", {}, "Old"),
        ("export", {"format": "pgn"}, "**Old**, as it stands"),
        ("join", {}, "You are in **Old**"),
        ("cancel", {}, "Cancel **Old**"),
        ("result", {"board": 1, "result": "draw"}, "ann vs bob: unfinished → **drawn**"),
    ],
)
async def test_otherwise_the_bot_asks_which(club, command, options, then):
    await begin(club, "Old", ANN, BOB, rounds=2)
    await begin(club, "New", CAT, MINA, rounds=2)
    question = await club.do(MOD, f"tournament {command}", **options)
    assert (question.ephemeral, labels(question)) == (True, ["#2 New · under way", "#1 Old · under way"])
    await club.restart()
    assert then in (await club.tap(MOD, question, "#1")).content


async def test_starting_before_the_set_time_asks_first(club):
    lobby = await begin(club, "Cup", ANN, BOB, starts="in 6d", weekly=True)
    question = await club.tap(MOD, lobby, "Start")
    assert (question.ephemeral, club.sql("SELECT state FROM tournaments")) == (True, [("lobby",)])
    assert "the next one is a week after it" in question.content
    await club.tap(MOD, question, "Start now")
    assert club.sql("SELECT state FROM tournaments") == [("running",)]
