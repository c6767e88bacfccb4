"""The buttons that bridges of several kinds have, and the question before quitting one."""

from discord import ButtonStyle

from bot.delivery.screen import Button, Press, Screen
from bot.i18n.words import Words
from bot.text.bridge import FOLD_AT, is_from_memory
from games.bridge.rules import QUIT, Bridge


def move_button(bridge: Bridge, label: str, text: str, style: ButtonStyle = ButtonStyle.primary) -> Button:
    """It does what `/bridge move` does with `text`."""
    return Button(label, Press("bridge-move", bridge.row.id, bridge.row.version, text), style)


def letter_buttons(say: Words, bridge: Bridge) -> list[Button]:
    return [
        move_button(
            bridge, say(f"bridge-letter-{it}"), it, ButtonStyle.danger if it == QUIT else ButtonStyle.primary
        )
        for it in bridge.letters
    ]


def back_button(say: Words, bridge: Bridge) -> list[Button]:
    """A retry that skips the known steps."""
    row = bridge.row
    if not row.fallen or not bridge.furthest_fall:
        return []
    label = say("bridge-back", step=bridge.furthest_fall + 1)
    return [Button(label, Press("bridge-back", row.id, row.version), ButtonStyle.success)]


def fold_button(say: Words, bridge: Bridge) -> list[Button]:
    row = bridge.row
    if len(bridge.steps) <= FOLD_AT or (is_from_memory(bridge) and row.state != "over"):
        return []
    action = "unfold" if row.folded else "fold"
    return [Button(say(f"button-{action}"), Press("bridge-fold", row.id, row.version, action))]


def quit_question(say: Words, bridge: Bridge, cost: str) -> Screen:
    """It takes the place of a private daily, so there Cancel brings that back."""
    row = bridge.row
    yes = Button(say("bridge-quit"), Press("bridge-quit", row.id, detail="confirmed"), ButtonStyle.danger)
    no = Press("bridge-show", row.id) if row.mode == "daily" else Press("cancel")
    return Screen(say(f"bridge-quit-{cost}"), [[yes, Button(say("button-cancel"), no)]])
