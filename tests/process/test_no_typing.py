"""Whole games through the real process, by taps alone."""

import chess
import pytest

from tests.process.host import ANN, BOB, is_error
from tests.wire import limits

pytestmark = pytest.mark.asyncio(loop_scope="module")

# Morphy at the opera, 1858: captures, checks, long castling and mate.
OPERA = (
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8"
    " Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
)


def menu_with(message, move):
    menus = [it for it in limits.walk(message.components) if "options" in it]
    return next((it["custom_id"] for it in menus if move in (o["value"] for o in it["options"])), None)


@pytest.mark.parametrize("on_pad", [ANN, BOB])
@pytest.mark.slow
async def test_each_side_plays_a_whole_game_at_one_interaction_a_move(live, on_pad):
    channel = await live.channel()
    challenge = (await live.context_menu(ANN, channel, "Challenge to chess", BOB)).message
    first = await live.tap(BOB, challenge, "challenge-accept")
    players = (ANN, BOB) if live.game(channel, "white_id") == ANN.id else (BOB, ANN)
    pad, board = await live.tap(on_pad, first, "chess-move"), chess.Board()
    live.requests.clear()
    for ply, san in enumerate(OPERA.split()):
        player, move = players[ply % 2], board.push_san(san).uci()

        def shown(player=player):
            return pad if player is on_pad else live.public(channel)[-1]

        await live.until(lambda move=move, ply=ply: f":{ply}:" in (menu_with(shown(), move) or ""), 20)
        reply = await live.press(player, channel, menu_with(shown(), move), [move], message=shown())
        assert not is_error(reply.messages[-1])
    await live.shown(channel, "Checkmate. White wins.")
    await live.until(lambda: "Checkmate" in pad.content)
    assert len([it for it in live.requests if it.endswith("/callback")]) == len(OPERA.split())
    assert not live.rejected
