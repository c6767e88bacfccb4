"""A puzzle, for its solver's eyes."""

import chess
from discord import ButtonStyle

from bot.cogs.community.screens.standings import rating_text
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Screen, countdown, lines
from bot.i18n.words import LANGUAGES, Words, words
from bot.text.chess import last_move, side_name
from bot.text.reasons import why
from bot.widgets.board import position, style_button
from bot.widgets.move_menus import move_menus
from games.core.play_time import DAY
from games.puzzles.picking import MY_GAMES, THEMES
from games.puzzles.service import HINTS, Attempt, PuzzleUpdate
from games.puzzles.teaching import idea_of


def puzzle_screen(look: Look, update: PuzzleUpdate) -> Screen:
    attempt, event = update.attempt, update.event
    say, row, look = look.say, attempt.row, look.styled(attempt.solver.style)
    arrow = chess.Move.from_uci(attempt.remaining[0]) if row.live and row.hints == HINTS else None
    board = position(look, attempt.line, flip=not attempt.side, over=not row.live, arrow=arrow)
    kind = "daily" if row.day is not None else "own" if attempt.puzzle.owner_id else "any"
    text = lines(
        f"-# {say('puzzle-title', kind=kind)}",
        "" if event in ("shown", "hint") else say(f"puzzle-{event}", move=update.san),
        _refutation(say, update) if event == "wrong" else "",
        board.text,
        last_move(say, attempt.line),
        say("puzzle-task", side=side_name(attempt.side)) if row.live else _debrief(say, attempt),
        *(hint(say, attempt) for hint in (_idea, _piece, _move)[: row.hints] if row.live),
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
    return Screen(text, [*menus, [hint, button("solution"), restyle]], board.files)


def theme_named(text: str) -> str:
    """The theme that has this name in any language, however it is spaced; else the text itself."""

    def squeezed(name: str) -> str:
        return "".join(filter(str.isalnum, name.lower()))

    for theme in (MY_GAMES, *THEMES):
        if squeezed(text) in map(squeezed, (theme, *(words(it)(f"theme-{theme}") for it in LANGUAGES))):
            return theme
    return text.strip()


def _refutation(say: Words, update: PuzzleUpdate) -> str:
    if update.refutation:
        return why(say, update.san, update.refutation)
    line = update.attempt.line
    return say("puzzle-draws", move=update.san) if line.after(line.board.parse_san(update.san)).ending else ""


def _idea(say: Words, attempt: Attempt) -> str:
    theme, mate_in = idea_of(attempt.line.board, attempt.remaining)
    return say("puzzle-hint-idea", theme=theme, moves=mate_in)


def _move(say: Words, attempt: Attempt) -> str:
    board = attempt.line.board
    return say("puzzle-hint-move", move=board.san(board.parse_uci(attempt.remaining[0])))


def _piece(say: Words, attempt: Attempt) -> str:
    square = chess.Move.from_uci(attempt.remaining[0]).from_square
    piece = chess.piece_name(attempt.line.board.piece_type_at(square) or chess.PAWN)
    return say("puzzle-hint", piece=piece, square=chess.square_name(square))


def _debrief(say: Words, attempt: Attempt) -> str:
    puzzle, line = attempt.puzzle, attempt.line
    themes = tuple(say(f"theme-{theme}") for theme in THEMES if theme in puzzle.themes.split())
    # An abandoned puzzle shows its solution too; one that ended in another mate shows that.
    played = [*line.moves[1:], *([] if line.board.is_checkmate() else attempt.remaining)]
    moves = line.upto(1).board.variation_san(map(chess.Move.from_uci, played))
    return lines(
        say("puzzle-line", moves=moves),
        say("puzzle-difficulty-estimate" if puzzle.estimated else "puzzle-difficulty", rating=puzzle.rating),
        say("puzzle-themes", themes=themes) if themes else "",
    )


def _standing(say: Words, attempt: Attempt) -> str:
    row, rating = attempt.row, rating_text(say, round(attempt.rating.rating), attempt.rating.provisional)
    change = "" if row.rating_change is None else f" ({row.rating_change:+.0f})"
    tomorrow = "" if row.day is None else countdown(row.next_daily or (row.day + 1) * DAY)
    return lines(
        say("puzzle-counts-as-failed") if row.failed else "",
        say("puzzle-your-rating", rating=rating + change),
        say("daily-streak", streak=attempt.solver.streak, next=tomorrow) if tomorrow else "",
    )
