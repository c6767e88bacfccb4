"""People are printed by name, as text, and only whoever is called is mentioned."""

import json
import re

import pytest

from games.core.play_time import DAY
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, is_error
from tests.wire import FOREVER, UNAVAILABLE, ClientRefused, Fault, User


def mentioned(message):
    return {int(it) for it in re.findall(r"(?<!\\)<@([0-9]+)>", message.content)}


async def test_only_whoever_is_called_is_mentioned_in_a_whole_game(club):
    await club.duel("f3 e5", rated=True)
    await club.do(ANN, "chess draw")
    await club.play("g4 Qh4", ANN, BOB)
    for command in ("chess board", "chess status", "leaderboard", "stats"):
        await club.do(ANN, command)
    assert [it.content for it in club.written if it.action != "delete" and mentioned(it) != it.pinged] == []
    assert [it.content for it in club.messages.values() if it.ephemeral and mentioned(it)] == []
    assert {len(it.pinged) for it in club.written} == {0, 1}
    assert club.saying("Rating of ann: 1500")


async def test_a_nickname_goes_before_a_display_name_and_follows_a_change(club):
    dee, eve = User("dee", global_name="Dee D"), User("eve", global_name="Eve E", nick="이브")
    await club.duel("f3 e5 g4", dee, eve, rated=True)
    assert "Dee D" in club.newest.content
    club.set_nick(eve, "Evie")
    assert "Rating of Evie:" in (await club.play("Qh4", eve)).content


@pytest.mark.parametrize(
    ("nick", "printed"),
    [
        ("**bold** _x_ ~~y~~ ||z||", r"\*\*bold\*\* \_x\_ \~\~y\~\~ \|\|z\|\|"),
        ("@everyone @here", "@\u200beveryone @\u200bhere"),
        ("[win](https://a.example)", r"\[win\](https\:\/\/a.example)"),
        ("discord.gg/abc", r"discord.gg\/abc"),
        ("<@123> <#4> <t:5:R>", "\\<@\u200b123\\> \\<\\#4\\> \\<t\\:5\\:R\\>"),
        ("```", "'''"),
        ("# big\n> quote", r"\# big\> quote"),
        ("back\\", "back\\\\"),
        ("\u202eevil", "evil"),
        ("{ $player } \\1", "{ $player } \\\\1"),
    ],
)
async def test_a_name_stays_text(club, nick, printed):
    result = await club.duel(FOOLS_MATE, User("odd", nick=nick), rated=True)
    assert f"Rating of {printed}: 1500" in result.content
    assert not any(it.pinged_everyone for it in club.messages.values())


async def test_a_party_of_forty_long_names_fits(club):
    people = [User(f"p{n}", nick=f"{n:02}" + "*" * 30) for n in range(40)]
    lobby = await club.do(people[0], "bridge party")
    for person in people[1:]:
        await club.tap(person, lobby, "Join")
    await club.tap(people[0], lobby, "Start")
    await club.wait(DAY)
    assert all(f"{n:02}\\*" in lobby.content or f"{n:02}\\*" in club.newest.content for n in range(40))
    assert [it.content for it in club.written if mentioned(it) != it.pinged and it.action == "create"] == []
    assert not club.rejected


async def test_names_that_were_printed_outlast_a_restart_with_no_request(club):
    assert "Rating of bob:" in (await club.duel(FOOLS_MATE, rated=True)).content
    await club.duel("e4 e5", clock="3+0", rated=True)
    await club.restart()
    await club.wait(180)
    assert "Rating of ann:" in club.newest.content
    assert not [it for it in club.requests if "/members/" in it]


async def test_someone_unknown_since_the_upgrade_is_looked_up_once(club):
    club.set_nick(BOB, "Bobby")
    await club.duel(FOOLS_MATE, rated=True)
    await club.restart()
    club.sql("DELETE FROM names")
    for _ in range(2):
        assert "Rating of Bobby:" in (await club.do(CAT, "chess board")).content
        await club.restart()
    assert len([it for it in club.requests if "/members/" in it]) == 2  # one for each player


async def test_a_name_that_cannot_be_looked_up_holds_up_no_result(club):
    await club.duel("e4 e5", clock="3+0", rated=True)
    await club.restart()
    club.sql("DELETE FROM names")
    club.faults += [Fault(f"GET /{it}/*", UNAVAILABLE, FOREVER) for it in ("guilds", "users")]
    await club.wait(180)
    assert (mentioned(club.newest), club.newest.pinged) == ({ANN.id, BOB.id}, set())


async def test_a_name_is_exported_and_then_forgotten_for_good(club):
    gone = User("gone", nick="Vanisher")
    await club.duel("e4 e5", gone, rated=True)
    exported = json.loads((await club.do(gone, "privacy export")).files[0].data)
    assert [it["name"] for it in exported["names"]] == ["Vanisher"]
    await club.tap(gone, await club.do(gone, "privacy forget"), "")
    result = club.newest
    await club.restart()
    for message in (result, await club.do(BOB, "chess board"), await club.do(BOB, "leaderboard")):
        assert "Vanisher" not in message.content
        assert gone.id not in mentioned(message)
    await club.restart()
    assert club.sql("SELECT name FROM names") == [("bob",)]


@pytest.mark.parametrize("command", ["leaderboard", "settings"])
async def test_what_needs_a_server_is_not_offered_in_a_dm(club, command):
    dm = await club.channel("dm")
    with pytest.raises(ClientRefused, match="not offered in DMs"):
        await club.do(ANN, command, dm)
    assert not is_error(await club.do(ANN, "stats", dm))
