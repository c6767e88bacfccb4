"""A sent message is known by a mark of its own, and a letter that fails for what it says stops no other."""

import pytest

from games.core.play_time import DAY, HOUR, MINUTE
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MOD
from tests.bot.delivery.test_delivery import CALLBACK, FLAG, FOLLOW_UP, MATE, MUTED, POST
from tests.wire import (
    FOREVER,
    GUILD_ID,
    MEMBER_PERMISSIONS,
    UNAVAILABLE,
    ApiError,
    Cut,
    Fault,
    Hang,
    Permission,
    User,
)

BLIND = MEMBER_PERMISSIONS & ~Permission.READ_HISTORY
AUTOMOD = ApiError(400, 200000, "Message was blocked by automatic moderation")
ELSEWHERE = GUILD_ID + (1 << 22)


async def fail_once(club, act, restart):
    """The first post does not arrive, so that the channel is searched for it."""
    await club.restart()  # no token is left
    club.faults.append(Fault(POST, UNAVAILABLE))
    await act()
    await (club.restart() if restart else club.retries())
    await club.retries()
    assert (club.faults, club.sql("SELECT * FROM letters")) == ([], [])


@pytest.mark.parametrize("restart", [False, True])
async def test_a_corrected_result_is_not_taken_for_the_old_one(club, restart):
    await club.duel(FOOLS_MATE, rated=True)
    await fail_once(club, lambda: club.do(MOD, "mod decide", game="1", result="white"), restart)
    assert "awarded to White" in [it for it in club.public() if "a b c d" in it.content][-1].content


@pytest.mark.parametrize("restart", [False, True])
async def test_a_second_ban_is_not_taken_for_the_first(club, restart):
    log = await club.channel()
    await club.do(MOD, "settings", log=log)
    await club.do(MOD, "mod ban", player=CAT)
    await club.do(MOD, "mod unban", player=CAT)
    before = len(club.public(log))
    await fail_once(club, lambda: club.do(MOD, "mod ban", player=CAT), restart)
    assert len(club.public(log)) == before + 1


async def test_a_message_with_no_buttons_is_found_again(club):
    log = await club.channel()
    await club.do(MOD, "settings", log=log)
    before, club.tuning.nonce_seconds = len(club.public(log)), 0
    club.faults.append(Fault(f"POST /channels/{log.id}/messages", Cut(), after=True))
    await club.do(MOD, "mod ban", player=CAT)
    await club.restart()
    assert (club.faults, len(club.public(log)), club.public(log)[-1].components) == ([], before + 1, [])


async def blind_place(club, where):
    if where == "commands only":
        await club.server(ELSEWHERE, "commands")
        return await club.channel(guild_id=ELSEWHERE)
    await club.set_permissions(club.here, BLIND & MUTED if where == "muted" else BLIND)
    return club.here


@pytest.mark.parametrize("where", ["may post", "muted", "commands only"])
@pytest.mark.parametrize("deferred", [False, True])
@pytest.mark.parametrize("lost", [CALLBACK, FOLLOW_UP, POST, "PATCH /webhooks/*"])
async def test_without_history_a_lost_answer_does_not_double_a_mate(club, where, deferred, lost):
    at = await blind_place(club, where)
    await club.duel("f3 e5 g4", at=at, rated=True)
    club.tuning.interaction_age = 2.05 if deferred and lost != CALLBACK else 0
    club.faults.append(Fault(lost, Cut(), after=True))
    await club.attempt(BOB, "chess move", at, move="Qh4")
    club.faults.clear()
    club.tuning.interaction_age = 0
    await club.retries()
    await club.do(CAT, "help", at)
    assert (len(club.saying(MATE)), club.sql("SELECT * FROM letters")) == (1, [])


@pytest.mark.parametrize("where", ["muted", "commands only"])
@pytest.mark.parametrize("lost", [FOLLOW_UP, "PATCH /webhooks/*"])
async def test_without_history_a_lost_answer_does_not_double_a_flag(club, where, lost):
    await club.duel("e4 e5", at=await blind_place(club, where), clock="1+0")
    await club.wait(50)
    club.faults.append(Fault(lost, Cut(), after=True))
    await club.wait(10)
    await club.retries()
    assert (len(club.saying(FLAG)), club.faults, club.sql("SELECT * FROM letters")) == (1, [], [])


async def test_without_history_a_restart_does_not_double_a_mate(club, monkeypatch):
    monkeypatch.setattr("bot.client._FINISH_SECONDS", 0.01)
    await club.duel("f3 e5 g4", at=await blind_place(club, "may post"))
    club.faults.append(Fault(POST, Hang(), after=True))
    await club.send_slash(BOB, club.here, "chess move", move="Qh4")
    await club.until(lambda: club.saying(MATE))
    await club.restart()
    assert (len(club.saying(MATE)), club.sql("SELECT * FROM letters")) == (1, [])


@pytest.mark.parametrize("damage", ["facts = '{'", "facts = '[1]'", "facts = '{}'", "kind = 'unheard-of'"])
async def test_a_letter_that_cannot_be_read_holds_up_no_other(club, damage):
    await club.duel("e4 e5", clock="1h")
    await club.restart()
    club.faults.append(Fault(POST, UNAVAILABLE))
    await club.wait(45 * MINUTE)
    club.sql("UPDATE letters SET kind = 'chess-offer', subject = 2")  # so that the result does not replace it
    club.sql(f"UPDATE letters SET {damage}")
    club.sql(
        "INSERT INTO offers (game_id, side, kind, version, made_at, standing) VALUES (1, 0, 'draw', 2, 0, 1)"
    )
    await club.wait(15 * MINUTE)
    assert len(club.saying(FLAG)) == 1
    await club.retries()
    assert club.sql("SELECT * FROM letters") == []
    assert "Could not read" in "".join(club.logged)
    club.logged.clear()


async def test_a_nickname_that_automod_blocks_does_not_stop_a_game(club, monkeypatch):
    rude, create = User("rude"), club._world.create

    def screened(channel, user, body, files):
        if "rude" in body.get("content", ""):
            raise AUTOMOD
        return create(channel, user, body, files)

    await club.duel("e4 e5", black=rude, clock="1h", rated=True)
    monkeypatch.setattr(club._world, "create", screened)
    await club.attempt(ANN, "chess move", move="Nf3")
    await club.attempt(rude, "chess move", move="Nc6")
    await club.wait(HOUR)
    assert (len(club.saying("Nc6")) > 0, len(club.saying(FLAG))) == (True, 1)


@pytest.mark.parametrize("rated", [False, True])
@pytest.mark.parametrize("refusal", [AUTOMOD, ApiError(400, 12345, "New"), ApiError(400, 50035, "Bad form")])
async def test_a_clocked_game_ends_although_its_board_is_never_taken(club, refusal, rated):
    await club.duel("e4 e5", clock="1h", rated=rated)
    club.faults += [Fault(it, refusal, FOREVER) for it in (CALLBACK, POST, FOLLOW_UP)]
    await club.attempt(ANN, "chess move", move="Nf3")
    await club.retries()
    await club.wait(13 * DAY)
    assert club.game("state") == "live"
    await club.wait(DAY)
    assert (club.game("state"), club.game("result")) == ("over", "*")
    club.logged.clear()
    club.rejected.clear()


async def test_a_result_that_discord_refuses_lets_others_pass_and_comes_later(club, monkeypatch):
    create = club._world.create

    def screened(channel, user, body, files):
        if FLAG in body.get("content", ""):
            raise AUTOMOD
        return create(channel, user, body, files)

    await club.duel("e4 e5", clock="1+0")
    monkeypatch.setattr(club._world, "create", screened)
    await club.wait(MINUTE)
    await club.duel("e4 e5", clock="1h")
    await club.wait(45 * MINUTE)
    assert (len(club.saying("A reminder")), club.saying(FLAG)) == (1, [])
    await club.play("Nf3")
    monkeypatch.undo()
    await club.wait(10 * MINUTE)
    assert len(club.saying(FLAG)) == 1
