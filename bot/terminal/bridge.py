"""The bridge game at a prompt."""

from contextlib import suppress
from functools import partial

from bot.terminal.console import NEW_OR_SAVED, Console
from bot.text.bridge import question, result, visible_map
from games.bridge.rules import Bridge
from games.bridge.service import Bridges
from games.bridge.store import BridgeIsOver, NoBridge
from games.caller import Caller, Ref


async def play_bridge(console: Console, bridges: Bridges) -> None:
    say, caller = console.say, console.caller
    console.show(say("bridge-start") + "\n")
    bridge = await _saved(console, bridges)
    if not bridge:
        bridge = (await console.ask(say("bridge-ask-length"), partial(bridges.start, caller))).bridge
    shown = visible_map(bridge)
    while bridge.row.state == "live":
        console.show(shown + "\n" if shown else "")
        steps = bridge.steps
        bridge = await console.ask(question(say, bridge), partial(_move, bridges, caller, Ref(bridge.row.id)))
        shown = visible_map(bridge) if bridge.steps != steps else ""
    console.show(shown + "\n" if shown else "", result(say, bridge))


async def _move(bridges: Bridges, caller: Caller, ref: Ref, text: str) -> Bridge:
    try:
        return (await bridges.move(caller, text, ref)).bridge
    except BridgeIsOver:  # finished in another terminal
        return await bridges.status(caller, ref)


async def _saved(console: Console, bridges: Bridges) -> Bridge | None:
    with suppress(NoBridge):
        bridge = await bridges.status(console.caller)
        if bridge.row.state == "live":
            if await console.choose(console.say("terminal-ask-new-or-saved"), NEW_OR_SAVED) == "saved":
                return bridge
            await bridges.quit(console.caller)
    return None
