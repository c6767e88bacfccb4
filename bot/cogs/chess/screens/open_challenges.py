"""Other people's open challenges: in /games, and offered to someone who has just posted the like."""

from discord import ButtonStyle

from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, lines, mention
from bot.text.chess import side_name
from bot.text.conditions import conditions
from bot.widgets.inbox_entry import Entry
from games.chess.game import Game


def challenge_entry(look: Look, game: Game) -> Entry:
    say, row = look.say, game.row
    details = (
        conditions(say, game),
        say("around-your-side", side=side_name(row.white_id is None)),
        say("around-own-position") if row.custom_start else "",
        f"⏱ {look.deadline(row.expires)}",
        f"<#{row.channel_id}>",
    )
    text = lines(
        f"{say('around-challenge')} · #{row.id} {mention(row.starter_id)}",
        f"-# {' · '.join(filter(None, details))}",
    )
    accept = Button(
        f"{say('button-accept')} #{row.id}", Press("challenge-accept", row.id), ButtonStyle.success
    )
    return Entry(text, accept)


def match_screen(look: Look, waiting: Game) -> Screen:
    """It has the inbox's button, so that accepting turns it into the player's pad."""
    say, entry = look.say, challenge_entry(look, waiting)
    text = lines(say("around-match", player=mention(waiting.row.starter_id)), entry.text)
    return Screen(text, [[entry.button, Button(say("around-button-games"), Press("inbox"))]])
