"""Who may have a thread, how many, of what kind, and for how long."""

import asyncio

import pytest

from games.community.member_threads import MOST_OPEN
from games.core.caller import Place
from games.core.limits import PER_HOUR
from games.core.play_time import DAY, HOUR
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MANAGER_PERMISSIONS, MINA, MOD, is_error
from tests.games.table import by
from tests.wire import FOREVER, GUILD_ID, MEMBER_PERMISSIONS, UNAVAILABLE, Fault, Permission, User

CREATE = Permission.CREATE_PUBLIC_THREADS
DAN, EVE = (User(name, permissions=MEMBER_PERMISSIONS & ~CREATE) for name in ("dan", "eve"))
LACKS = "you do not have the Create Public Threads"
HOURLY = PER_HOUR["thread"]


def made(club):
    return [it for it in club.channels.values() if it.owner_id == club.me.id]


def still_open(club):
    return [it for it in made(club) if not it.archived]


def owners(club):
    return [user_id for (user_id,) in club.sql("SELECT user_id FROM member_threads ORDER BY id")]


@pytest.mark.parametrize("options", [{}, {"level": 1}, {"opponent": BOB}, {"anyone": True}])
async def test_asking_for_a_thread_needs_the_permission(club, options):
    assert is_error(await club.do(DAN, "chess start", thread=True, **options), LACKS)
    assert (made(club), club.sql("SELECT id FROM chess_games")) == ([], [])
    assert not is_error(await club.do(DAN, "chess start", **options))


@pytest.mark.parametrize("kind", ["text", "thread"])
async def test_so_does_every_way_to_begin_in_a_busy_channel(club, kind):
    at = await club.channel(kind)
    final = await club.duel(FOOLS_MATE, DAN, EVE, at)
    await club.do(CAT, "chess start", at)
    first_game = await club.do(DAN, "help", at)
    answers = [
        await club.do(DAN, "chess start", at, level=1),
        await club.do(DAN, "chess start", at, opponent=BOB),
        await club.do(DAN, "chess vote", at),
        (await club.context_menu(DAN, at, "Challenge to chess", BOB)).message,
        await club.tap(DAN, first_game, "Play the computer"),
        await club.tap(DAN, final, "Rematch"),
    ]
    assert ([is_error(it, LACKS) for it in answers], made(club)) == ([True] * 6, [])


@pytest.mark.parametrize(
    ("challenger", "opponent", "owner"), [(ANN, BOB, ANN), (ANN, EVE, ANN), (DAN, BOB, BOB), (DAN, EVE, None)]
)
@pytest.mark.parametrize("from_inbox", [False, True])
async def test_a_channel_that_has_become_busy_needs_it_of_either(
    club, challenger, opponent, owner, from_inbox
):
    await club.overwrite(club.here, EVE, deny=CREATE)
    challenge = await club.do(challenger, "chess start", opponent=opponent)
    await club.do(CAT, "chess start")
    await club.restart()
    if from_inbox:
        challenge = await club.do(opponent, "games", await club.channel("dm"))
    answer = await club.tap(opponent, challenge, "Accept")
    assert (owners(club), is_error(answer, LACKS)) == ([owner.id] if owner else [], not owner)


async def test_a_permission_that_was_taken_away_since_the_challenge_is_missed(club):
    challenge = await club.do(ANN, "chess start", opponent=EVE, thread=True)
    await club.overwrite(club.here, ANN, deny=CREATE)
    assert (is_error(await club.tap(EVE, challenge, "Accept"), LACKS), made(club)) == (True, [])


async def test_whoever_offered_a_rematch_lends_their_permission(club):
    final = await club.duel(FOOLS_MATE, ANN, EVE)
    await club.do(CAT, "chess start")
    await club.tap(ANN, final, "Rematch")
    await club.tap(EVE, final, "Rematch")
    assert owners(club) == [ANN.id]


async def test_an_organiser_needs_it_for_the_boards(club):
    organiser = User("org", permissions=MANAGER_PERMISSIONS & ~CREATE)
    assert is_error(await club.do(organiser, "tournament create", name="Cup"), LACKS)


async def displaced(club, parent, **options):
    """A game's thread is locked, beside a busy parent."""
    thread = await club.channel("thread", parent=parent)
    await club.duel("e4 e5", at=thread, **options)
    await club.do(CAT, "chess start", parent)
    await club.lock(thread)
    await club.settle()


@pytest.mark.parametrize(("denied", "state"), [([ANN], "live"), ([ANN, BOB], "away")])
async def test_a_lost_thread_is_replaced_only_if_a_player_has_it(club, denied, state):
    for player in denied:
        await club.overwrite(club.here, player, deny=CREATE)
    await displaced(club, club.here)
    assert (club.game("state"), len(made(club))) == (state, state == "live")
    assert ("/chess resume game:1" in club.newest.content) == (state == "away")


async def test_a_burst_from_one_member_leaves_discords_allowance_to_the_others(club):
    burst = [club.slash(ANN, club.here, "chess start", thread=True) for _ in range(HOURLY + 5)]
    answers = [it.messages[-1] for it in await asyncio.gather(*burst)]
    await club.settle()
    assert (len(made(club)), sum(is_error(it, "again in 60 min") for it in answers)) == (HOURLY, 5)
    assert is_error(await club.duel(thread=True), "whoever asked for this game")
    assert not is_error(await club.duel(white=BOB, black=ANN, thread=True))


async def test_a_members_open_threads_are_bounded_across_restarts(club):
    for count in range(MOST_OPEN):
        await club.wait(0 if count % HOURLY else HOUR)
        await club.do(MINA, "chess start", thread=True)
    await club.restart()
    assert is_error(await club.do(MINA, "chess start", thread=True), f"{MOST_OPEN}개까지")
    older, newer = made(club)[3:5]
    for thread in (newer, older):
        await club.do(MINA, "chess end", thread)
    assert not is_error(await club.do(MINA, "chess start", thread=True))
    assert (len(still_open(club)), older.archived, newer.archived) == (MOST_OPEN, True, False)


async def test_two_presses_of_accept_leave_one_open_thread_with_the_game(club):
    challenge = await club.do(ANN, "chess start", opponent=BOB, thread=True)
    await asyncio.gather(*(club.press(BOB, club.here, challenge.custom_ids[0]) for _ in range(2)))
    await club.settle()
    assert [it.id for it in still_open(club)] == [club.game("channel_id")]


async def test_a_thread_whose_answer_was_lost_serves_the_next_press(club):
    challenge = await club.do(ANN, "chess start", opponent=BOB, thread=True)
    club.faults.append(Fault("POST */threads", UNAVAILABLE, after=True))
    assert is_error(await club.tap(BOB, challenge, "Accept"))
    await club.tap(BOB, challenge, "Accept")
    assert [it.id for it in made(club)] == [club.game("channel_id")]


@pytest.mark.parametrize(
    ("clock", "days"), [("10+5", 1), ("12h", 1), ("1d", 3), ("3d", 7), ("14d", 7), (None, 7)]
)
async def test_a_thread_outlasts_its_clock_as_far_as_discord_allows(club, clock, days):
    await club.duel(thread=True, **({"clock": clock} if clock else {}))
    assert [it.archive_minutes * 60 for it in made(club)] == [days * DAY]


@pytest.mark.parametrize("fault", [None, Fault("PATCH /channels/*", UNAVAILABLE)])
async def test_a_thread_that_is_archived_under_a_clock_is_reopened(club, fault):
    await club.duel(thread=True, clock="14d")
    await club.play("e4 e5", ANN, BOB, at=made(club)[0])
    someones, untimed = [await club.channel("thread") for _ in range(2)]
    await club.duel("e4 e5", at=someones, clock="3d")
    await club.duel("e4 e5", at=untimed)
    club.faults += [fault] if fault else []
    await club.idle(7 * DAY)
    await club.settle()
    await club.retries()
    assert [it.archived for it in (*made(club), someones, untimed)] == [False, False, True]


async def test_also_if_that_happened_while_the_bot_was_off(club):
    thread = await club.channel("thread")
    await club.duel("e4 e5", at=thread, clock="3d")
    await club.restart(meanwhile=club.idle(DAY))
    assert thread.archived
    club.client.dispatch("shard_ready", 0)
    await club.settle()
    await club.settle()
    assert not thread.archived


async def test_every_route_makes_an_announcement_channels_own_kind(club):
    news = await club.channel("announcement")
    await displaced(club, news)
    await club.do(BOB, "chess start", news, thread=True)
    await club.do(BOB, "chess start", made(club)[0], level=1)
    await club.do(MOD, "tournament create", news, name="Cup")
    for player in (ANN, BOB):
        await club.do(player, "tournament join", news)
    await club.services.tournaments.organising.start(by(MOD.id, Place(GUILD_ID, news.id), moderator=True))
    await club.retries()
    assert [it.type for it in made(club)] == [10] * 4


@pytest.mark.parametrize("heard", [True, False])
@pytest.mark.parametrize("closing", ["lock", "delete_channel"])
async def test_a_closed_forum_posts_game_waits_and_the_forum_is_left_alone(club, closing, heard):
    forum = await club.channel("forum")
    post = await club.channel("thread", parent=forum)
    await club.duel("e4 e5", at=post, clock="3+0", rated=True)
    change = getattr(club, closing)(post)
    await (change if heard else club.restart(meanwhile=change))
    await club.settle()
    await club.wait(DAY)
    assert (club.game("state"), club.game("channel_id")) == ("away", post.id)
    assert [it for it in club.requests if it.startswith(f"POST /channels/{forum.id}")] == []
    assert "The game goes on." in (await club.do(ANN, "chess resume", game="1")).content


async def test_a_result_that_a_locked_post_is_owed_is_not_sent_to_the_forum(club):
    post = await club.channel("thread", parent=await club.channel("forum"))
    await club.duel("e4 e5", at=post, clock="3+0")
    await club.restart()
    club.faults.append(Fault("POST */messages", UNAVAILABLE, FOREVER))
    await club.wait(180)
    await club.lock(post)
    await club.settle()
    assert (club.game("state"), club.sql("SELECT channel_id FROM letters")) == ("over", [(post.id,)])


async def test_a_busy_forum_post_gets_no_sibling(club):
    post = await club.channel("thread", parent=await club.channel("forum"))
    await club.do(ANN, "chess start", post)
    assert is_error(await club.do(BOB, "chess start", post, opponent=ANN), "already in play")
    assert club.rejected == []


async def test_whatever_needs_the_bot_in_the_server_gives_the_link_that_adds_it(club):
    at = await club.channel(guild_id=await club.server(GUILD_ID + 1, "commands"))
    await club.do(CAT, "chess start", at)
    for command, options in (
        ("chess start", {"thread": True}),
        ("chess start", {"level": 1}),
        ("tournament create", {"name": "Cup"}),
        ("settings", {"log": at}),
    ):
        link = f"client_id={club.me.id}&scope=bot+applications.commands&permissions="
        answer = await club.do(MOD, command, at, **options)
        assert (is_error(answer, link), f"&guild_id={at.guild_id}" in answer.content) == (True, True), command
