"""A vacation, as its taker and their opponents see it."""

import chess
from discord import ButtonStyle

from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, lines, mention
from games.chess.game import Game
from games.vacation.service import DAYS_A_YEAR, Allowance


def allowance_screen(look: Look, allowance: Allowance) -> Screen:
    say, (current, days_left, grows_at, stopped, running) = look.say, allowance
    left = lines(
        say("vacation-left", days=days_left, most=DAYS_A_YEAR),
        say("vacation-grows", date=f"<t:{round(grows_at)}:D>") if grows_at else "",
    )
    if not current:
        return Screen(lines(say("vacation-off"), left, say("vacation-how") if days_left else ""))
    text = lines(
        say("vacation-on", date=_date(look, current.ends), when=look.deadline(current.ends), count=stopped),
        say("vacation-faster-games", count=running) if running else "",
        left,
        say("vacation-ending-early"),
    )
    return Screen(text, [[Button(say("button-end-vacation"), Press("vacation-end"), ButtonStyle.primary)]])


def vacation_lines(look: Look, game: Game) -> str:
    """For a board."""
    if game.row.state == "over":
        return ""
    return lines(
        *(
            look.say("vacation-of-player", player=mention(game.player(side) or 0), date=_date(look, ends))
            for side in chess.COLORS
            if (ends := game.vacation_ends(side, look.now))
        )
    )


def vacation_note(look: Look, game: Game) -> str:
    """For a list of games: why this one may be waiting."""
    ends = game.vacation_ends(game.turn, look.now)
    return look.say("vacation-note", when=look.deadline(ends)) if ends else ""


def _date(look: Look, play_time: float) -> str:
    return f"<t:{round(play_time + look.wall - look.now)}:f>"
