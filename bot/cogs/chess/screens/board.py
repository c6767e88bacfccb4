"""A chess game's board, with its players, clocks and buttons."""

import chess
from discord import ButtonStyle

from bot.cogs.chess.screens.imports import imported_players
from bot.cogs.vacation.screens import vacation_lines
from bot.delivery.look import Look
from bot.delivery.screen import Button, Press, Row, Screen, button_rows, lines, mention
from bot.i18n.words import Words
from bot.text.chess import last_move, level_name, numbered, scores, side_name, turn_or_result
from bot.text.conditions import conditions
from bot.text.openings import opening_name
from bot.widgets.board import for_game, position, style_button
from bot.widgets.move_menus import move_menus
from bot.widgets.typed_move import type_button
from games.chess.engine.engines import STOCKFISH_RULES
from games.chess.game import Event, Game, GameUpdate
from games.chess.notation.moves import plain_san
from games.chess.play.adjournments import AGREED_DAYS, STRANDED_DAYS
from games.core.play_time import MINUTE
from games.ratings.rating import PAIR_LIMIT

_TALLY_ROWS = 8
_WITH_HEADLINE = ("started", "imported", "undone", "put-away", "resumed", "reminder", "relocated")
_WITH_PING = ("started", "moved", "premoved", "undone", "resumed", "relocated")
_PAD = "pad"
_PAD_MARKS = {f"{_PAD}-{side_name(side)}": side for side in chess.COLORS}


def game_screen(look: Look, update: GameUpdate) -> Screen:
    game, event = update.game.running(look.now), update.event
    say, row, look = look.say, game.row, for_game(look, game.row)
    board = position(look, game.line, flip=row.flipped, over=row.state == "over")
    on_move = game.player(game.turn) if row.state == "live" else None
    text = lines(
        _headline(say, game, event),
        heading(say, game),
        board.text,
        f"-# {opening}" if (opening := opening_name(say, game.line)) else "",
        _move_before(say, game, event),
        last_move(say, game.line),
        f"**{turn_or_result(say, game)}**" + (f" {mention(on_move)}" if on_move else ""),
        scores(say, game) if event == "status" else "",
        clocks(look, game),
        vacation_lines(look, game),
        _waiting_for(look, game),
        _how_to_move(say, game) if event == "started" else "",
        say("chess-cannot-post") if event == "started" and row.clock and not look.can_post else "",
        _rating_changes(say, game) if game.rating_changes else "",
    )
    must_act = event == "reminder" or (game.terms.between_people and event in _WITH_PING)
    menus = game_menus(say, game) if row.state == "live" and not game.computer_to_move else []
    return Screen(text, menus + _buttons(look, game), board.files, on_move if must_act else None)


def game_menus(say: Words, game: Game, origin: str | None = None) -> list[Row]:
    row = game.row
    pick, piece = Press("chess-square", row.id, row.version), Press("chess-origin", row.id, row.version)
    return move_menus(say, game.line.board, pick, piece, origin=origin)


def pad_press(game: Game, bottom: chess.Color | None = None) -> Press:
    """Opens a pad. With `bottom` it is a pad's own button, which marks the message as one."""
    detail = _PAD if bottom is None else f"{_PAD}-{side_name(bottom)}"
    return Press("chess-move", game.row.id, game.row.version, detail)


def type_press(game: Game) -> Press:
    return Press("chess-type", game.row.id, game.row.version)


def opens_pad(press: Press) -> bool:
    return press.detail.startswith(_PAD)


def bottom_of(controls: list[str]) -> chess.Color | None:
    """The side from which a pad is drawn. None if these are not a pad's buttons."""
    for control in controls:
        if (side := _PAD_MARKS.get(control.rpartition(":")[2])) is not None:
            return side
    return None


def heading(say: Words, game: Game) -> str:
    row = game.row
    terms = f"-# #{row.id} · {conditions(say, game)}"
    if game.terms.either_side:
        return lines(terms, imported_players(say, row))
    return lines(terms, say("chess-players", white=_player(say, game, True), black=_player(say, game, False)))


def lookback_buttons(say: Words, game: Game) -> list[Button]:
    names = ("replay", "review") if game.row.rules in STOCKFISH_RULES else ("replay",)
    return [Button(say(f"button-{it}"), Press(f"chess-{it}", game.row.id)) for it in names if game.row.plies]


def guard_buttons(say: Words, game: Game) -> list[Button]:
    now, wanted = ("on", "off") if game.row.guarded else ("off", "on")
    switch = Button(say(f"button-guard-{now}"), Press("chess-guard", game.row.id, detail=wanted))
    return [switch] if game.terms.guard else []


def reopen_buttons(say: Words, game: Game) -> list[Button]:
    """None under a win against the computer, which one stray tap would take out of the record."""
    has_won = game.terms.seated and game.winner not in (None, game.row.computer_side)
    undo = Button(say("button-undo"), Press("chess-undo", game.row.id, game.row.version))
    return [undo] if game.can_reopen and not has_won and not game.row.imported else []


def _player(say: Words, game: Game, side: chess.Color) -> str:
    if game.row.computer_side == side and game.row.level:
        return say("chess-computer", level=level_name(say, game.row.level))
    return mention(user_id) if (user_id := game.player(side)) else say("chess-the-channel")


def _rating_changes(say: Words, game: Game) -> str:
    changes = (
        say("chess-rating-change", player=mention(it.user_id), old=round(it.old), new=round(it.new))
        for it in game.rating_changes
    )
    is_limited = any(it.is_limited for it in game.rating_changes)
    return lines(*changes, say("chess-rating-limited", points=PAIR_LIMIT) if is_limited else "")


def _how_to_move(say: Words, game: Game) -> str:
    return say("vote-how" if game.terms.polled else "chess-how-to-move")


def _headline(say: Words, game: Game, event: Event) -> str:
    if event == "reminder" and game.clock and not game.clock.per_move:
        return say("chess-low-time")
    return say(f"chess-{event}") if event in _WITH_HEADLINE else ""


def _move_before(say: Words, game: Game, event: Event) -> str:
    """One that was answered at once, and so had no board of its own."""
    by_vote = game.terms.polled and game.row.computer_side != game.turn
    if not (by_vote or event == "premoved") or game.row.plies < 2:
        return ""
    played = game.line.upto(game.row.plies - 1).last
    assert played
    return say("vote-played" if by_vote else "chess-premoved", move=numbered(played.before, played.san))


def clocks(look: Look, game: Game) -> str:
    clock, say = game.clock, look.say
    if not clock or (clock.per_move and game.row.state == "over"):
        return ""
    flag = say("chess-flag-falls", when=look.deadline(game.flag_falls)) if game.flag_falls else ""
    if clock.per_move:
        return flag
    left = {side: game.banked(side) for side in chess.COLORS}
    if game.flag_falls:
        left[game.turn] = min(left[game.turn], max(0, game.flag_falls - look.now))
    white, black = (
        f"{round(left[side]) // MINUTE}:{round(left[side]) % MINUTE:02}" for side in (True, False)
    )
    return lines(say("chess-clocks", white=white, black=black), flag)


def _waiting_for(look: Look, game: Game) -> str:
    say, row = look.say, game.row
    if row.state == "away":
        if row.stranded:
            limit = say("chess-rated-stranded", days=STRANDED_DAYS)
            return lines(say("chess-is-stranded", game=row.id), limit if row.rated else "")
        return lines(
            say("chess-is-put-away"), say("chess-rated-put-away", days=AGREED_DAYS) if row.rated else ""
        )
    if game.computer_to_move:
        return say("chess-thinking")
    if row.state != "live":
        return ""
    deadline = look.deadline(row.expires)
    if row.absent_side == game.turn and game.flag_falls:
        return say("chess-grace-to-return" if game.terms.grace_seconds else "chess-time-to-return")
    if deadline and game.terms.no_show == "forfeit":
        return say("chess-must-show", when=deadline)
    if not game.terms.polled:
        return say("chess-unstarted", when=deadline) if deadline else ""
    if not game.tally:
        return say("vote-waiting", seconds=row.vote_seconds or 0)
    board = game.line.board
    return lines(
        say("vote-closes", when=deadline, votes=sum(votes for _, votes in game.tally)),
        *(
            say("vote-row", move=plain_san(board, chess.Move.from_uci(move)), votes=votes)
            for move, votes in game.tally[:_TALLY_ROWS]
        ),
    )


def _buttons(look: Look, game: Game) -> list[Row]:
    say, row, terms = look.say, game.row, game.terms

    def button(
        name: str, style: ButtonStyle = ButtonStyle.secondary, version: int | None = row.version
    ) -> Button:
        return Button(say(f"button-{name}"), Press(f"chess-{name}", row.id, version), style)

    style = style_button(look, Press("chess-style", row.id, row.version))
    flip = Button(
        say("button-flip"), Press("chess-flip", row.id, row.version, "" if row.flipped else "black")
    )
    if row.state == "away":
        return [[button("resume", ButtonStyle.primary, None), style, flip]]
    browser = look.open_board("game", row.id)
    if row.state == "over":
        rematch = [button("rematch", ButtonStyle.primary, None)] if terms.rematch else []
        return button_rows(
            [*rematch, *reopen_buttons(say, game), *lookback_buttons(say, game), style, *browser]
        )
    move = Button(say("button-vote" if terms.polled else "button-move"), pad_press(game), ButtonStyle.primary)
    ways_to_move = [move, type_button(say, type_press(game)), *browser]
    undo = [button("undo")] if row.plies and terms.undo else []
    if not terms.seated:
        return button_rows([*ways_to_move, *undo, style, flip])
    helps = [button(name) for name, allowed in (("draw", terms.draw), ("hint", terms.hint)) if allowed]
    leave = button("abort" if terms.between_people and terms.abort and not row.begun else "resign")
    return [[*ways_to_move, style, flip], [*undo, *helps, *guard_buttons(say, game), leave]]
