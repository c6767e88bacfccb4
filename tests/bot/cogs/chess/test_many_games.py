import asyncio

import pytest

from games.core.play_time import HOUR
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MINA, is_error, labels, pinged
from tests.wire import MEMBER_PERMISSIONS, Permission, User

NO_THREADS = MEMBER_PERMISSIONS & ~Permission.CREATE_PUBLIC_THREADS


def threads(club):
    return [it for it in club.channels.values() if it.is_thread and not it.archived]


async def test_four_challenges_in_one_channel_are_all_accepted_at_once(club):
    pairs = [(User(f"white{n}"), User(f"black{n}")) for n in range(4)]
    asked = [await club.do(w, "chess start", opponent=b, color="white", clock="10+5") for w, b in pairs]
    answers = await asyncio.gather(
        *(club.tap(b, it, "Accept") for (_, b), it in zip(pairs, asked, strict=True))
    )
    assert not any(map(is_error, answers))
    assert club.sql("SELECT count(DISTINCT channel_id) FROM chess_games WHERE state = 'live'") == [(4,)]
    assert sorted(it.name for it in threads(club)) == [
        f"white{n} vs black{n} · 10+5 · #{n + 1}" for n in (1, 2, 3)
    ]
    assert all(len(pinged(club.public(it)[0])) == 1 for it in threads(club))


@pytest.mark.parametrize(
    ("command", "options", "name"),
    [
        ("chess start", {"level": 1, "color": "black"}, "computer level 1 vs bob · #2"),
        ("chess vote", {}, "This channel vs computer level 2 · #2"),
    ],
)
@pytest.mark.parametrize("kind", ["text", "thread"])
async def test_a_game_that_begins_in_a_busy_channel_gets_a_thread(club, command, options, name, kind):
    at = await club.channel(kind)
    await club.do(ANN, "chess start", at)
    note = await club.do(BOB, command, at, **options)
    thread = threads(club)[-1]
    assert (thread.name, thread.parent_id, f"<#{thread.id}>" in note.content) == (
        name,
        at.parent_id or at.id,
        True,
    )
    assert "Move" in labels(club.public(thread)[-1]) or "Vote" in labels(club.public(thread)[-1])
    assert is_error(await club.do(BOB, "chess start", at), "already in play")


async def test_a_move_typed_beside_ones_thread_says_where_the_game_is(club):
    await club.duel()
    await club.do(CAT, "chess start", level=1)
    assert is_error(await club.do(CAT, "chess move", move="e4"), "#2 is in a thread")


async def test_a_rematch_in_a_busy_channel_gets_a_thread_and_leaves_the_result(club):
    final = await club.duel(FOOLS_MATE)
    await club.do(CAT, "chess start")
    await club.tap(ANN, final, "Rematch")
    await club.tap(BOB, final, "Rematch")
    assert ([it.name for it in threads(club)], "Checkmate" in final.content) == (["bob vs ann · #3"], True)


@pytest.mark.parametrize("options", [{"level": 1}, {"opponent": CAT}])
async def test_where_no_thread_can_be_made_the_error_says_what_to_do(club, options):
    at = await club.channel(app_permissions=NO_THREADS)
    await club.do(ANN, "chess start", at)
    assert is_error(await club.do(BOB, "chess start", at, **options), "Create Public Threads")
    assert club.sql("SELECT count(*) FROM chess_games") == [(1,)]


async def test_a_game_whose_thread_is_refused_leaves_nothing_behind(club):
    club.tuning.active_threads = 0
    await club.do(ANN, "chess start")
    assert is_error(await club.do(BOB, "chess start", level=1), "as many open threads")
    assert (club.sql("SELECT count(*) FROM chess_games"), len(club.rejected)) == ([(1,)], 1)
    club.rejected.clear()


async def test_the_inbox_puts_what_needs_a_person_first_then_least_time_left(club):
    assert "Nothing waits" in (await club.do(ANN, "games")).content
    places = [await club.channel(guild_id=7), *[await club.channel() for _ in range(6)]]
    await club.duel("e4 e5", at=places[0], clock="3d")
    await club.duel("d4 d5", at=places[1], clock="12h", black=MINA)
    await club.duel("c4 c5 a3", at=places[2], clock="6h")
    await club.do(ANN, "chess start", places[3], level=1)
    await club.do(ANN, "chess end", places[3])
    await club.do(CAT, "chess start", places[4], opponent=ANN)
    await club.duel("e4", at=places[5])
    await club.do(BOB, "chess draw", places[5])
    await club.duel(FOOLS_MATE, at=places[6])
    await club.wait(HOUR)
    inbox = await club.do(ANN, "games", await club.channel("dm"))
    flag = round(club.wall + 11 * HOUR)
    assert inbox.ephemeral
    assert labels(inbox) == ["#2 mina", "Accept #5", "#6 bob", "#1 bob", "#3 bob", "Resume #4", "Refresh"]
    assert (
        f"**Your move** · #2 mina\n-# `1... d5` · Standard · 12 hours a move · ⏱ <t:{flag}" in inbox.content
    )
    assert "**Draw offered** · #6" in inbox.content


async def test_one_tap_in_the_inbox_plays_a_game_in_its_own_channel(club):
    await club.duel("e4 e5")
    dm = await club.channel("dm")
    pad = await club.tap(ANN, await club.do(ANN, "games", dm), "#1")
    await club.pick(ANN, pad, "g1f3")
    assert ("2. Nf3" in club.newest.content, pinged(club.newest), club.public(dm)) == (True, [BOB.id], [])


@pytest.mark.parametrize("busy", [False, True])
async def test_the_inbox_accepts_and_resumes_without_moving_a_game_out_of_its_server(club, busy):
    await club.do(BOB, "chess start", opponent=ANN, color="black")
    if busy:
        await club.do(CAT, "chess start")
    abroad = await club.channel(guild_id=7)
    await club.tap(ANN, await club.do(ANN, "games", abroad), "Accept")
    home = threads(club)[0] if busy else club.here
    await club.play("e4 e5", ANN, BOB, at=home)
    await club.tap(BOB, await club.do(ANN, "chess end", home), "Accept")
    await club.tap(ANN, await club.do(ANN, "games", abroad), "Resume")
    assert pinged(club.public(home)[-1]) == [BOB.id]
    await club.tap(BOB, await club.tap(BOB, await club.do(BOB, "games", abroad), "#1"), "Accept")
    await club.play("Nf3", at=home)
    assert club.public(abroad) == []


async def test_a_long_inbox_pages_and_fits_with_long_names(club):
    for n in range(17):
        opponent = User(f"p{n}", global_name="*_" * 16)
        await club.duel(
            "e4 e5", black=opponent, at=await club.channel(), clock="14d", rules="king-of-the-hill"
        )
    inbox = await club.do(ANN, "games")
    assert inbox.content.count("Your move") == 8
    assert (await club.tap(ANN, inbox, "Last")).content.count("Your move") == 1


async def test_pickers_show_the_opponent_and_whose_turn_it_is(club):
    await club.duel("e4 e5")
    for user, label in (
        (ANN, "bob · your move"),
        (BOB, "ann · White to move"),
        (CAT, "ann – bob · White to move"),
    ):
        (choice,) = await club.autocomplete(user, club.here, "chess history", "game", "")
        assert choice["name"].startswith(f"#1 · {label} · 1 move")
