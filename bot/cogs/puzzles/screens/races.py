"""Puzzles against the clock: a runner's private board, and a race in its channel."""

from collections.abc import Iterable

import chess
from discord import ButtonStyle

from bot.delivery.look import Look
from bot.delivery.screen import (
    MENU_SIZE,
    Button,
    Menu,
    Press,
    Row,
    Screen,
    lines,
    mention,
    menu_option,
)
from bot.i18n.words import Words
from bot.text.chess import last_move, side_name
from bot.widgets.board import position, style_button
from bot.widgets.move_menus import move_menus
from games.chess.notation.moves import plain_san
from games.core.play_time import MINUTE
from games.puzzles.race import MISSES, SECONDS, Race, RaceUpdate, Run, RunUpdate
from storage.puzzle_races import RunRow


def run_screen(look: Look, update: RunUpdate, origin: str | None = None) -> Screen:
    """With an `origin` such as "g1", the menu holds only that piece's moves."""
    run, event = update.run, update.event
    say, row, mode = look.say, run.row, run.race.row.mode
    told = "answered" if update.answer else event
    happened = "" if event == "shown" else say(f"rush-{told}", move=update.san, answer=update.answer)
    title = f"-# {say('rush-title', mode=mode)}"
    if not row.open:
        again = Button(say("rush-again"), Press("rush-again"), ButtonStyle.primary)
        buttons = ([again] if mode == "rush" else []) + _replay_button(say, run.race, [row])
        return Screen(lines(title, happened, _result(say, run)), [buttons])
    line, look = run.line, look.styled(look.own_style or run.style)
    board = position(look, line, flip=line.board.turn == chess.BLACK)
    text = lines(
        title,
        happened or (_rules(say) if not row.version else ""),
        board.text,
        last_move(say, line),
        say("puzzle-task", side=side_name(line.board.turn)),
        say("rush-progress", score=_score(say, row), ends=look.deadline(run.race.ends(look.now))),
    )
    stop = Button(say("rush-stop"), Press("rush-stop", row.id))
    if origin:
        back = Button(say("button-back"), Press("rush-show", *run.ref))
        return Screen(text, [*_moves_from(say, run, origin), [back, stop]], board.files)
    menus = move_menus(say, line.board, Press("rush-move", *run.ref), Press("rush-piece", *run.ref), 4)
    return Screen(text, [*menus, [stop, style_button(look, Press("rush-show", *run.ref))]], board.files)


def race_screen(look: Look, update: RaceUpdate) -> Screen:
    say, race, row = look.say, update.race, update.race.row
    title = f"**{say('rush-title', mode='race')}**"

    def button(label: str, action: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(say(label), Press(f"race-{action}", row.id), style)

    if row.state == "lobby":
        people = tuple(mention(run.user_id) for run in race.runs)
        lobby = say(
            "race-lobby", count=len(people), people=people, host=people[0], ends=look.deadline(row.expires)
        )
        join = button("button-join", "join", ButtonStyle.primary)
        begin = button("button-begin", "begin", ButtonStyle.success)
        return Screen(lines(title, _rules(say), lobby), [[join, button("button-leave", "leave"), begin]])
    if race.is_running:
        running = say("race-running", ends=look.deadline(race.ends(look.now)))
        return Screen(
            lines(title, running, _table(say, race)), [[button("race-play", "play", ButtonStyle.primary)]]
        )
    again = [[button("race-again", "again"), *_replay_button(say, race, race.runs)]]
    if update.event == "cancelled":
        return Screen(lines(title, say("race-cancelled")), again)
    result = say("race-won", player=mention(race.winner.user_id)) if race.winner else say("race-over")
    return Screen(lines(title, result, _table(say, race)), again)


def _replay_button(say: Words, race: Race, runs: Iterable[RunRow]) -> list[Button]:
    is_due = race.row.state == "over" and any(run.to_replay for run in runs)
    return [Button(say("rush-replay"), Press("rush-replay"))] if is_due else []


def _rules(say: Words) -> str:
    return say("rush-rules", minutes=SECONDS // MINUTE, misses=MISSES)


def _score(say: Words, run: RunRow) -> str:
    return say("rush-score", solved=run.solved, missed=run.missed, misses=MISSES)


def _table(say: Words, race: Race) -> str:
    places = enumerate(race.standings, 1)
    return lines(*(f"`{place:>2}` {mention(it.user_id)} · {_score(say, it)}" for place, it in places))


def _result(say: Words, run: Run) -> str:
    row, race = run.row, run.race
    over = say("rush-over", solved=row.solved)
    if race.row.mode == "race":
        return lines(over, say("race-others-go-on") if race.is_running else "", _table(say, race))
    leaders = tuple(f"{mention(it.user_id)} {it.best_rush}" for it in run.leaders)
    return lines(
        over,
        say("rush-new-best") if row.is_best else say("rush-best", best=run.record.best_rush),
        say("rush-leaders", leaders=leaders) if leaders else "",
    )


def _moves_from(say: Words, run: Run, origin: str) -> list[Row]:
    """A queen's 27 moves need two menus."""
    board = run.line.board
    options = [
        menu_option(plain_san(board, it), it.uci()) for it in board.legal_moves if it.uci()[:2] == origin
    ]
    return [
        Menu(say("menu-square"), Press("rush-move", *run.ref, str(at)), options[at : at + MENU_SIZE])
        for at in range(0, len(options), MENU_SIZE)
    ]
