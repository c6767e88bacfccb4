"""The lobby, the classic party and the traitor party."""

import copy

import pytest

from games.core.play_time import DAY
from tests.bot.club import ANN, BOB, CAT, MINA, MOD, is_error, labels, other, pinged
from tests.bot.cogs.bridge.test_solo import crossed, walk
from tests.wire import User

FOUR = ANN, BOB, CAT, MOD


async def party(club, host, *guests, at=None, length="3", **options):
    """Its players, by seat."""
    lobby = await club.do(host, "bridge party", at, length=length, **options)
    for user, action in (*((it, "party-join") for it in guests), (host, "party-begin")):
        await press(club, user, lobby, action)
    people = {user.id: user for user in (host, *guests)}
    seats = "SELECT user_id FROM party_members WHERE bridge_id = (SELECT max(id) FROM bridges) ORDER BY place"
    return [people[it] for (it,) in club.sql(seats)]


async def press(club, user, message, action):
    custom_id = next(it for it in message.custom_ids if it.startswith(action))
    reply = await club.press(user, message.channel, custom_id, message=message)
    await club.settle()
    return reply.messages[0]


async def test_a_lobby_is_the_channels_bridge_and_the_hosts_to_run(club):
    lobby = await club.do(ANN, "bridge party")
    assert is_error(await club.do(BOB, "bridge start"), "already in play")
    assert is_error(await walk(club, "U"), "not started")
    assert is_error(await club.tap(ANN, lobby, "Join"), "joined already")
    assert is_error(await club.tap(BOB, lobby, "Start"), "host")
    assert is_error(await club.do(BOB, "bridge quit"), "host")
    await club.tap(BOB, lobby, "Join")
    await club.tap(BOB, lobby, "Leave")
    assert BOB.name not in lobby.content
    assert "stopped" in (await club.do(MOD, "bridge quit")).content


async def test_a_forgotten_lobby_closes(club):
    lobby = await club.do(ANN, "bridge party")
    await club.wait(15 * 60)
    assert "closed" in lobby.content
    assert labels(lobby) == []


async def test_all_pick_at_once_and_the_fewest_falls_win(club):
    await party(club, ANN, BOB, CAT)
    assert set(pinged(club.newest)) == {ANN.id, BOB.id, CAT.id}
    for step, safe in enumerate(club.bridge_path()):
        await club.tap(ANN, club.newest, safe)
        await club.restart(down=DAY)
        assert (await walk(club, safe, BOB)).ephemeral
        await club.tap(CAT, club.newest, safe if step else other(safe))
    winners, rest = club.newest.content.partition("Winners")[2].splitlines()
    assert ("ann" in winners, "bob" in winners, rest) == (True, True, "1 fall: cat")
    assert [await crossed(club, it) for it in (ANN, BOB, CAT)] == [1, 1, 0]


async def test_a_pick_is_secret_and_can_be_changed(club):
    await party(club, ANN, BOB)
    safe, seen = club.bridge_path()[0], []
    for row in (safe, other(safe)):
        await club.tap(ANN, club.newest, row)
        seen.append((club.newest.content, club.newest.custom_ids))
    assert seen[0] == seen[1]
    assert is_error(await walk(club, safe, CAT), "not playing")
    await walk(club, safe, BOB)
    assert "Fell: ann" in club.newest.content


async def test_a_minute_without_a_pick_puts_a_player_out(club):
    await party(club, ANN, BOB)
    first = copy.deepcopy(club.newest)
    await walk(club, "U")
    await club.wait(59)
    assert "Step 1." in club.newest.content
    await club.wait(1)
    assert "Out of time: bob" in club.newest.content
    assert is_error(await club.tap(ANN, first, "U"))
    await club.wait(60)
    assert "The bridge wins" in club.newest.content
    assert not is_error(await club.do(ANN, "bridge start"))


async def test_a_full_party_of_twenty_steps_fits_its_messages(club):
    guests = [User(f"{n:_>32}") for n in range(39)]
    await party(club, ANN, *guests, length="20")
    for user in (ANN, *guests):
        await walk(club, "UD"[user.id % 2], user)
    assert "Step 2." in club.newest.content


async def test_a_turn_is_not_timed_until_it_was_shown(club):
    await party(club, ANN, BOB)
    await walk(club, "U")
    with club.outage():
        await club.wait(60)
        await club.wait(600)
    club.logged.clear()
    club.rejected.clear()
    await club.wait(600)
    assert "Step 2." in club.newest.content


async def test_a_party_whose_mode_is_damaged_is_set_aside_when_its_turn_runs_out(club):
    await party(club, ANN, BOB)
    club.sql("UPDATE bridges SET mode = 'p?rty'")
    await club.wait(600)
    assert club.sql("SELECT state FROM bridges") == [("unreadable",)]
    assert "UnreadableBridge" in club.logged.pop()


async def traitor_party(club, people=FOUR, **options):
    seats = await party(club, *people, mode="traitor", **options)
    return seats, seats[club.sql("SELECT traitor FROM traitor_games")[-1][0]]


async def everyone(club, seats, text):
    for user in seats:
        assert not is_error(answer := await club.do(user, "bridge move", direction=text)), answer.content


async def accuse(club, seats, suspect):
    for user in seats:
        await club.tap(user, club.newest, str((seats.index(suspect) + (user == suspect)) % len(seats) + 1))


async def test_a_traitor_party_is_for_four_to_ten(club):
    lobby = await club.do(ANN, "bridge party", mode="traitor")
    assert is_error(await club.tap(ANN, lobby, "Start"), "at least 4")
    for n in range(9):
        await club.tap(User(f"guest{n}"), lobby, "Join")
    assert is_error(await club.tap(BOB, lobby, "Join"), "full at 10")


async def test_only_the_traitor_is_told_the_truth_and_only_in_private(club):
    seats, traitor = await traitor_party(club)
    for user in seats:
        glimpse = await club.tap(user, club.newest, "My glimpse")
        assert glimpse.ephemeral
        assert ("You are the **traitor**" in glimpse.content) == (user == traitor)
        assert (f"the safe row is **{club.bridge_path()[0]}**" in glimpse.content) == (user == traitor)
        await club.tap(user, glimpse, "Claim U")
        assert club.newest.content.count("claims **U**") == (4 if user == seats[-1] else 0)
    assert is_error(await club.tap(MINA, club.newest, "My glimpse"))


async def test_nothing_public_and_no_button_depends_on_a_secret(club):
    seats, _ = await traitor_party(club)
    seen = []
    for traitor, path in enumerate(("UUU", "DDD")):
        club.sql("UPDATE bridges SET path = ?", path)
        club.sql("UPDATE traitor_games SET traitor = ?, glimpses = ?", traitor, " ".join([path] * 4))
        glimpse = await club.tap(seats[0], club.newest, "My glimpse")
        await club.tap(seats[0], glimpse, f"Claim {path[0]}")
        shown = await club.do(MINA, "bridge status")
        seen.append((shown.content, shown.custom_ids, glimpse.custom_ids))
        assert path not in (await club.do(seats[0], "privacy export")).files[0].data.decode()
    assert seen[0] == seen[1]


async def test_a_team_that_crosses_wins_through_restarts(club):
    seats, traitor = await traitor_party(club)
    for safe in club.bridge_path():
        await everyone(club, seats, other(safe))
        await club.restart(down=DAY)
        await everyone(club, seats, safe)
    assert "`XXX`" in club.newest.content
    assert is_error(await walk(club, "1", seats[0]), "2, 3, 4")
    await accuse(club, seats, next(it for it in seats if it != traitor))
    assert f"The traitor was {traitor.name}.\n🎉 The team crossed" in club.newest.content
    assert [await crossed(club, it) for it in seats] == [it != traitor for it in seats]


@pytest.mark.parametrize(("caught", "ending"), [(True, "caught the traitor"), (False, "The traitor wins")])
async def test_a_team_that_falls_can_still_name_the_traitor(club, caught, ending):
    seats, traitor = await traitor_party(club)
    for _ in ("claim", "vote"):
        await everyone(club, seats, other(club.bridge_path()[0]))
    await accuse(club, seats, next(it for it in seats if (it == traitor) == caught))
    assert ending in club.newest.content


@pytest.mark.parametrize(("claims", "rule"), [("UUUD", "row that more people claimed"), ("UUDD", "a coin")])
async def test_a_tied_vote_shows_its_tally_and_what_decided_it(club, claims, rule):
    seats, _ = await traitor_party(club)
    for choices in (claims, "UDUD"):
        for user, row in zip(seats, choices, strict=True):
            await walk(club, row, user)
    await club.restart()
    shown = (await club.do(ANN, "bridge status")).content
    assert "Votes: U 2, D 2. " in shown
    assert rule in shown


async def test_tied_accusations_are_counted_out(club):
    seats, _ = await traitor_party(club)
    for _ in ("claim", "vote"):
        await everyone(club, seats, other(club.bridge_path()[0]))
    for user, suspect in zip(seats, "2112", strict=True):
        await walk(club, suspect, user)
    assert f"Accusations: {seats[1].name} 2, {seats[0].name} 2\n" in club.newest.content
    assert "at a tie for the most accusations, nobody is accused" in club.newest.content


async def test_the_silent_hold_nobody_up_and_a_deserted_party_ends(club):
    await traitor_party(club)
    await walk(club, "U")
    await club.wait(60)
    assert club.newest.content.count("claims **-**") == 3
    await club.wait(120)
    assert "stopped" in club.newest.content


@pytest.mark.parametrize(("is_traitor", "then"), [(False, "vote on the row"), (True, "stopped")])
async def test_a_player_who_erases_their_data_stalls_nothing(club, is_traitor, then):
    seats, traitor = await traitor_party(club)
    leaver = next(it for it in seats if (it == traitor) == is_traitor)
    await everyone(club, [it for it in seats if it != leaver], "U")
    await club.services.privacy.forget(leaver.id)
    await club.settle()
    assert then in club.newest.content
    assert leaver.name not in club.newest.content


async def test_a_traitor_party_speaks_korean(club):
    await traitor_party(club, (MINA, ANN, BOB, CAT))
    assert "배신자" in club.newest.content
    assert "1번 칸" in (await press(club, MINA, club.newest, "traitor-glimpse")).content
