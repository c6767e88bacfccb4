"""A clue bridge, in a channel or as someone's daily."""

from discord import ButtonStyle

from bot.cogs.bridge.screens.controls import back_button, letter_buttons, move_button
from bot.cogs.bridge.screens.solo import bridge_screen
from bot.delivery.look import Look
from bot.delivery.screen import Screen, block, lines
from bot.text.clues import clue_list, clue_map, explanation
from games.bridge.clues.daily import DailyUpdate
from games.bridge.clues.rules import HINT
from games.bridge.clues.service import ClueUpdate


def clue_screen(look: Look, update: ClueUpdate | DailyUpdate) -> Screen:
    say, bridge, row = look.say, update.bridge, update.bridge.row
    if not bridge.clues:
        return bridge_screen(look, update)
    title = say(f"clues-title-{row.mode}", grade=bridge.grade, length=bridge.length)
    if row.state == "over":
        ending = bridge_screen(look, update)
        hints = say("clues-hints-used", hints=bridge.hints) if bridge.hints and row.mode != "daily" else ""
        return ending._replace(text=lines(title, ending.text, hints))
    text = lines(
        title,
        say(f"clues-start-{row.mode}") if row.version == 0 else "",
        clue_list(say, bridge),
        block(clue_map(bridge)),
        explanation(say, bridge),
        say("clues-progress", falls=bridge.falls, hints=bridge.hints),
        say("bridge-ask-retry") if row.fallen else say("clues-ask-press", step=row.position + 1),
    )
    hint = [move_button(bridge, say("button-hint"), HINT, ButtonStyle.secondary)] if bridge.can_hint else []
    return Screen(text, [letter_buttons(say, bridge) + back_button(say, bridge) + hint])
