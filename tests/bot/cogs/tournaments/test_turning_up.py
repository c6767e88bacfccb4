from dataclasses import replace

import pytest

from games.core.play_time import HOUR, MINUTE
from tests.bot.club import ANN, BOB, CAT, MANAGER_PERMISSIONS, MOD, is_error, labels
from tests.wire import FOREVER, GUILD_ID, UNAVAILABLE, Fault, Permission, Role, User

CHECK_IN = {"starts": "in 1h", "check-in": True}
HERALD = User("herald", permissions=MANAGER_PERMISSIONS | Permission.MENTION_EVERYONE)


def calls(server):
    return [it for it in server.public() if it.content.startswith("⏰")]


def seeded(server):
    return {it for (it,) in server.sql("SELECT user_id FROM tournament_entrants WHERE seed")}


async def test_entrants_and_the_role_are_called_once_15_minutes_ahead(server):
    role = await server.set_role(Role("chess", mentionable=True))
    lobby = await server.open(name=f"@everyone <@&{GUILD_ID}>", starts="in 1h", role=role)
    await server.restart(down=20 * MINUTE)
    await server.wait(25 * MINUTE - 5)
    assert not calls(server)
    await server.wait(5)
    await server.restart(down=MINUTE)
    (call,) = calls(server)
    assert (call.pinged, call.pinged_roles) == ({ANN.id, BOB.id}, {role.id})
    assert (call.pinged_everyone, lobby.pinged_roles) == (False, set())
    await server.do(MOD, "tournament edit", starts="in 10m")
    assert not calls(server)[1].pinged_roles


@pytest.mark.parametrize("down", [12 * MINUTE, 5 * HOUR])
@pytest.mark.slow
async def test_a_reminder_that_could_not_be_sent_in_time_is_dropped(server, down):
    await server.open(starts="in 1h")
    server.faults.append(Fault("POST /channels/*/messages", UNAVAILABLE, FOREVER))
    await server.wait(50 * MINUTE)
    assert server.sql("SELECT 1 FROM letters WHERE kind = 'tournament-soon'")
    for noise in (server.faults, server.rejected, server.logged):
        noise.clear()
    await server.restart(down=down)
    assert not calls(server)


async def test_a_role_is_called_only_for_those_who_could_mention_it(server):
    staff, chess = (
        await server.set_role(Role("staff")),
        await server.set_role(Role("chess", mentionable=True)),
    )
    for user, role, saying in (
        (MOD, staff, "mention it yourselves"),
        (HERALD, staff, "I am not allowed"),
        (HERALD, Role("@everyone", mentionable=True, id=GUILD_ID), "never call everyone"),
    ):
        assert is_error(await server.do(user, "tournament create", name="Cup", role=role), saying)
    server.here.app_permissions |= Permission.MENTION_EVERYONE
    await server.open(starts="in 1h", role=chess)
    assert is_error(await server.do(HERALD, "tournament edit", role=staff), "mention it yourselves")
    await server.set_role(replace(chess, mentionable=False))
    await server.wait(45 * MINUTE)
    (call,) = calls(server)
    assert (call.pinged, call.pinged_roles) == ({ANN.id, BOB.id}, set())
    await server.do(HERALD, "tournament create", name="Staff", starts="in 1h", role=staff)
    assert server.events("role_id")[-1] == (staff.id,)


@pytest.mark.slow
async def test_a_full_field_is_called_in_several_messages(server):
    await server.open(name="_" * 60, **CHECK_IN)
    crowd = [User(f"p{it}") for it in range(126)]
    columns = "tournament_id, user_id, rating, status, seed, place, tie_breaks"
    rows = ", ".join(f"(1, {it.id}, 1500, 'active', 0, 0, '[]')" for it in crowd)
    server.sql(f"INSERT INTO tournament_entrants ({columns}) VALUES {rows}")
    server.sql(f"INSERT INTO names VALUES {', '.join(f'({it.id}, {GUILD_ID}, {it.name!r})' for it in crowd)}")
    await server.wait(45 * MINUTE)
    assert sorted(user for it in calls(server) for user in it.pinged) == sorted(
        it.id for it in (ANN, BOB, *crowd)
    )


async def test_only_those_who_check_in_are_paired_and_the_others_may_follow(server):
    lobby = await server.open(ANN, BOB, **CHECK_IN)
    await server.wait(45 * MINUTE)
    (call,) = calls(server)
    assert "checked in" in (await server.tap(ANN, await server.do(ANN, "games"), "Check in")).content
    assert is_error(await server.do(MOD, "tournament start"), "Fewer than two players have checked in")
    await server.tap(CAT, call, "Check in")
    assert "ann ✅, bob, cat ✅" in lobby.content
    assert "One player has not checked in" in (await server.do(MOD, "tournament start")).content
    await server.do(MOD, "tournament edit", rounds=3)
    await server.restart()
    await server.wait(15 * MINUTE)
    assert seeded(server) == {ANN.id, CAT.id}
    (news,) = [it for it in server.public() if "has begun without" in it.content]
    assert news.pinged == {BOB.id}
    assert "from the next round" in (await server.tap(BOB, news, "Join")).content
    assert len(seeded(server)) == 3


@pytest.mark.slow
async def test_a_move_to_another_hour_asks_again_and_too_few_answers_call_it_off(server):
    lobby = await server.open(**CHECK_IN)
    await server.wait(45 * MINUTE)
    for player in (ANN, BOB):
        await server.tap(player, lobby, "Check in")
    await server.do(MOD, "tournament edit", starts="in 2h")
    assert labels(lobby)[0] == "Join"
    await server.wait(105 * MINUTE)
    await server.tap(ANN, calls(server)[1], "Check in")
    await server.wait(15 * MINUTE)
    assert "fewer than two players checked in" in server.newest.content


@pytest.mark.slow
async def test_downtime_does_not_use_up_the_check_in(server):
    await server.open(ANN, BOB, CAT, **CHECK_IN)
    await server.restart(down=62 * MINUTE)
    (call,) = calls(server)
    assert f"<t:{round(server.wall + 5 * MINUTE)}:R>" in call.content
    for player in (ANN, CAT):
        await server.tap(player, call, "Check in")
    await server.wait(5 * MINUTE)
    assert seeded(server) == {ANN.id, CAT.id}


@pytest.mark.slow
async def test_nobody_is_left_out_who_was_never_asked(server):
    await server.open(**CHECK_IN)
    await server.confirmed(MOD, "tournament start")
    assert seeded(server) == {ANN.id, BOB.id}
