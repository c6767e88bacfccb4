"""A puzzle, for its solver's eyes."""

import chess
from discord import ButtonStyle

from bot.cogs.community.screens.standings import rating_text
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, countdown, lines
from bot.i18n.words import LANGUAGES, Words, words
from bot.text.chess import last_move, side_name
from bot.text.puzzles import debrief, hints, refutation
from bot.widgets.board import position, style_button
from bot.widgets.move_menus import move_menus
from bot.widgets.typed_move import type_button
from games.core.play_time import DAY
from games.puzzles.picking import MY_GAMES, MY_MISSES, THEMES
from games.puzzles.service import HINTS, Attempt, PuzzleUpdate


def puzzle_screen(look: Look, update: PuzzleUpdate) -> Screen:
    attempt, event = update.attempt, update.event
    say, row, look = look.say, attempt.row, look.styled(attempt.solver.style)
    arrow = chess.Move.from_uci(attempt.remaining[0]) if row.live and row.hints == HINTS else None
    board = position(look, attempt.line, flip=not attempt.side, over=not row.live, arrow=arrow)
    text = lines(
        f"-# {say('puzzle-title', kind=_kind(attempt))}",
        "" if event in ("shown", "hint") else say(f"puzzle-{event}", move=update.san),
        refutation(say, update) if event == "wrong" else "",
        board.text,
        last_move(say, attempt.line),
        say("puzzle-task", side=side_name(attempt.side)) if row.live else debrief(say, attempt),
        *hints(say, attempt),
        _standing(say, attempt) if not row.live or event in ("wrong", "hint") else "",
    )

    def button(name: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(say(f"button-{name}"), Press(f"puzzle-{name}", *attempt.ref), style)

    restyle = style_button(look, Press("puzzle-style", row.id))
    if not row.live:
        return Screen(text, [[button("next", ButtonStyle.primary), restyle]], board.files)
    menus = move_menus(
        say, attempt.line.board, Press("puzzle-square", *attempt.ref), Press("puzzle-piece", *attempt.ref), 4
    )
    hint = Button(say("puzzle-hint-button", given=row.hints), Press("puzzle-hint", *attempt.ref, "next"))
    hint = hint._replace(disabled=row.hints == HINTS)
    typed = type_button(say, Press("puzzle-type", *attempt.ref))
    return Screen(text, [*menus, [typed, hint, button("solution"), restyle]], board.files)


def squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def theme_named(text: str) -> str:
    """The theme that has this name in any language, however it is spaced; else the text itself."""
    for theme in (MY_GAMES, MY_MISSES, *THEMES):
        if squeezed(text) in map(squeezed, (theme, *(words(it)(f"theme-{theme}") for it in LANGUAGES))):
            return theme
    return text.strip()


def _kind(attempt: Attempt) -> str:
    if attempt.row.day is not None:
        return "daily"
    return "own" if attempt.puzzle.owner_id else "missed" if attempt.row.theme == MY_MISSES else "any"


def _standing(say: Words, attempt: Attempt) -> str:
    if _kind(attempt) == "missed":  # it is only practice
        return ""
    row, rating = attempt.row, rating_text(say, round(attempt.rating.rating), attempt.rating.provisional)
    change = "" if row.rating_change is None else f" ({row.rating_change:+.0f})"
    tomorrow = "" if row.day is None else countdown(row.next_daily or (row.day + 1) * DAY)
    return lines(
        say("puzzle-counts-as-failed") if row.failed else "",
        say("puzzle-your-rating", rating=rating + change),
        say("daily-streak", streak=attempt.solver.streak, next=tomorrow) if tomorrow else "",
    )
