"""A question whose first button is the yes."""

from discord import ButtonStyle

from bot.delivery.screen import Button, Press, Screen
from bot.i18n.words import Words


def confirmation(say: Words, question: str, verb: str, press: Press, no: str = "cancel") -> Screen:
    yes = Button(say(f"button-{verb}"), press, ButtonStyle.danger)
    return Screen(question, [[yes, Button(say(f"button-{no}"), Press("cancel"))]])
