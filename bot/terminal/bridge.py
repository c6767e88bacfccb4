"""The bridge games at a prompt."""

from contextlib import suppress
from functools import partial

from bot.i18n.words import Words
from bot.terminal.console import NEW_OR_SAVED, Console
from bot.text.bridge import question, result, visible_map
from bot.text.clues import answer_map, clue_list, clue_map, clue_question, explanation
from bot.text.duel import computer_name, held_counts, outcome, own_rounds
from games.bridge.clues.making import Grade
from games.bridge.clues.rules import ClueBridge
from games.bridge.duel.rules import Duel
from games.bridge.rules import QUIT, Bridge
from games.bridge.service import Bridges
from games.bridge.store import BridgeIsOver, BridgeUpdate, NoBridge
from games.core.caller import Caller, Ref


async def play_bridge(console: Console, bridges: Bridges, game: str, grade: Grade | None) -> None:
    """`game` is bridge, clues or duel. The terminal holds one of them at a time."""
    say, caller = console.say, console.caller

    async def start(length: str) -> BridgeUpdate:
        if game == "clues":
            return await bridges.clues.start(caller, length.strip() or None, grade)
        if game == "duel":
            return await bridges.duels.start(caller, None, length.strip() or None, grade)
        return await bridges.start(caller, length)

    console.show(say(f"{game}-start") + "\n")
    bridge = await _saved(console, bridges) or (await console.ask(say(f"{game}-ask-length"), start)).bridge
    shown = _view(say, bridge)
    while bridge.row.state == "live":
        console.show(shown + "\n" if shown else "")
        before = bridge
        bridge = await console.ask(_question(say, bridge), partial(_move, bridges, caller, bridge))
        is_same = bridge.row.state == "over" and bridge.steps == before.steps
        shown = "" if is_same else _view(say, bridge)
    console.show(shown + "\n" if shown else "", _result(say, bridge))


def _view(say: Words, bridge: Bridge) -> str:
    if isinstance(bridge, Duel):
        counts = held_counts(bridge, 1)
        return f"{own_rounds(bridge, 0)}\n{say('duel-computer-held', counts=counts)}" if counts else ""
    if isinstance(bridge, ClueBridge):
        parts = clue_list(say, bridge), clue_map(bridge), explanation(say, bridge)
        return "\n\n".join(filter(None, parts)) if bridge.row.state == "live" else ""
    return visible_map(bridge)


def _question(say: Words, bridge: Bridge) -> str:
    if isinstance(bridge, Duel):
        stage = "build" if bridge.is_building else "cross"
        return say(f"duel-prompt-{stage}", length=bridge.length, round=bridge.rounds + 1)
    return clue_question(say, bridge) if isinstance(bridge, ClueBridge) else question(say, bridge)


def _result(say: Words, bridge: Bridge) -> str:
    if isinstance(bridge, ClueBridge) and not bridge.crossed:
        return f"{result(say, bridge)}\n\n{say('clues-answer')}\n{answer_map(bridge)}"
    if not isinstance(bridge, Duel):
        return result(say, bridge)
    ending = outcome(say, bridge, (say("duel-player"), computer_name(say, bridge)))
    answer = say("duel-answer", path=bridge.sides[1].path) if bridge.ending else ""
    return "\n".join(filter(None, (_view(say, bridge), ending, answer)))


async def _move(bridges: Bridges, caller: Caller, bridge: Bridge, text: str) -> Bridge:
    ref = Ref(bridge.row.id)
    try:
        if isinstance(bridge, Duel) and text.strip() == QUIT:
            return (await bridges.quit(caller, ref, confirmed=True)).bridge
        return (await bridges.move(caller, text, ref)).bridge
    except BridgeIsOver:  # finished in another terminal
        return await bridges.status(caller, ref)


async def _saved(console: Console, bridges: Bridges) -> Bridge | None:
    with suppress(NoBridge):
        bridge = await bridges.status(console.caller)
        if bridge.row.state == "live":
            if await console.choose(console.say("terminal-ask-new-or-saved"), NEW_OR_SAVED) == "saved":
                return bridge
            await bridges.quit(console.caller, confirmed=True)
    return None
