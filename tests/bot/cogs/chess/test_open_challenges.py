import pytest

from tests.bot.club import ANN, BOB, CAT, is_error, labels
from tests.bot.cogs.tournaments.planning import HIDDEN, server
from tests.wire import User

__all__ = ["server"]


async def seek(server, user, at=None, **options):
    return await server.do(user, "chess start", at, anyone=True, **{"clock": "5+3"} | options)


async def test_games_shows_open_challenges_to_those_who_could_accept_them(server):
    room, blocked = await server.restricted({CAT.id: HIDDEN}), User("blocked")
    await server.do(ANN, "block add", player=blocked)
    await server.do(ANN, "chess start", opponent=User("friend"))
    challenge = await seek(server, ANN, room, color="white")
    for outsider in (CAT, blocked):
        assert labels(await server.do(outsider, "games")) == ["Refresh"]
    inbox = await server.do(BOB, "games")
    assert (labels(inbox), "you play Black" in inbox.content) == (["Accept #2", "Refresh"], True)
    await server.tap(BOB, inbox, "Accept")
    assert server.game("state || channel_id", 2) == f"live{room.id}"
    assert not [it for it in server.public(room) if "Accept" in labels(it)], challenge.content
    assert len(server.public()) == 1


@pytest.mark.slow
async def test_a_button_stops_working_with_the_channel_out_of_sight(server):
    await seek(server, ANN, room := await server.channel())
    inbox = await server.do(BOB, "games")
    room.overwrites[BOB.id] = HIDDEN
    await server.dispatch("CHANNEL_UPDATE", room.json())
    assert is_error(await server.tap(BOB, inbox, "Accept"))


@pytest.mark.parametrize("differing", [{"clock": "3+2"}, {"rated": True}, {"color": "white"}])
@pytest.mark.slow
async def test_another_kind_of_game_is_not_offered(server, differing):
    await seek(server, ANN, color="white")
    assert not (await seek(server, BOB, **differing)).ephemeral


async def test_a_matching_challenge_is_offered_and_takes_the_place_of_ones_own(server):
    await seek(server, ANN, await server.channel())
    offer = await seek(server, BOB)
    own = server.newest
    assert (offer.ephemeral, labels(offer)[0], labels(own)[0]) == (True, "Accept #1", "Accept")
    await server.tap(BOB, offer, "Accept")
    assert server.sql("SELECT id, state FROM chess_games") == [(1, "live")]
    assert (labels(own), server.public()) == ([], [own])


@pytest.mark.slow
async def test_more_than_fit_are_a_tap_away(server):
    for number in range(14):
        await seek(server, User(f"player{number}"), clock=f"{number + 1}+0")
    everything = await server.tap(BOB, await server.do(BOB, "games"), "All challenges")
    while labels(everything)[-1] != "Your games":
        everything = await server.tap(BOB, everything, labels(everything)[-1])
    assert labels(everything)[-2] == "Accept #14"
