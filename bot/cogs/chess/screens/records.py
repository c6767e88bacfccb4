"""Looking back at a game: its moves, its replay, its file."""

import math

from discord import ButtonStyle

from bot.cogs.chess.screens.board import game_screen, heading, lookback_buttons
from bot.delivery.look import Look
from bot.delivery.screen import (
    MESSAGE_SIZE,
    Button,
    Menu,
    Press,
    Screen,
    Upload,
    block,
    lines,
    menu_option,
)
from bot.i18n.words import Words
from bot.text.chess import last_move, move_list, turn, turn_or_result
from bot.text.describe import alt_text, describe
from bot.text.errors import plain
from bot.widgets.board import for_game, position, style_button
from bot.widgets.pager import pager
from games.chess.game import Game, GameUpdate
from games.chess.pgn.game import PgnGame
from games.chess.pgn.refusals import SeveralGames

_PLIES_PER_PAGE = 40
_JUMP = 10


def description_screen(say: Words, game: Game) -> Screen:
    over = game.row.state == "over"
    return Screen(lines(turn_or_result(say, game) if over else "", describe(say, game.line, over=over)))


def opened_screen(look: Look, game: Game) -> Screen:
    """A game picked from a list, with the ways to look back at it."""
    buttons = [*lookback_buttons(look.say, game), own_style_button(look, game)]
    return game_screen(look, GameUpdate(game, "shown"))._replace(rows=[buttons])


def own_style_button(look: Look, game: Game) -> Button:
    """Under a private copy of a game's board."""
    return style_button(for_game(look, game.row), Press("chess-look", game.row.id))


def pasted_screen(look: Look, pgn: PgnGame, games: int) -> Screen:
    """The last position of a message's first game."""
    say, line = look.say, pgn.line
    board = position(look, line, flip=not (line.moves or line.board.turn), over=pgn.reason is not None)
    text = lines(
        say("pasted-first-of", count=games) if games > 1 else "",
        f"-# {say.word(line.rules)}" if line.rules != "standard" else "",
        board.text,
        last_move(say, line),
        say("pasted-result", result=pgn.result) if pgn.reason else turn(say, line),
        say("pasted-how-to-play"),
    )
    return Screen(text, files=board.files)


def history_screen(say: Words, game: Game, page: int | None = None) -> Screen:
    """The last page, unless another is asked for."""
    line = game.line
    black_first = line.start_fen.split()[1] == "b"  # pages still break between full moves
    pages = max(1, math.ceil((len(line.moves) + black_first) / _PLIES_PER_PAGE))
    page = pages - 1 if page is None else min(page, pages - 1)
    start = page * _PLIES_PER_PAGE - black_first
    text = lines(
        heading(say, game),
        block(move_list(line, range(start, start + _PLIES_PER_PAGE))) or say("history-empty"),
        turn_or_result(say, game) if page == pages - 1 else "",
        say("history-page", page=page + 1, pages=pages) if pages > 1 else "",
    )
    return Screen(text, [pager(say, Press("chess-history", game.row.id), page, pages)])


def replay_screen(say: Words, game: Game, gif: bytes) -> Screen:
    alt = f"{say('replay-alt')} {alt_text(say, game.line, over=game.row.state == 'over')}"
    step = Button(say("button-step"), Press("chess-step", game.row.id, 0), ButtonStyle.primary)
    text = lines(heading(say, game), turn_or_result(say, game))
    return Screen(text, [[step]], [Upload(f"gambridge-{game.row.id}.gif", gif, alt[:1024])])


def step_screen(look: Look, game: Game, ply: int) -> Screen:
    say, plies = look.say, len(game.line.moves)
    ply = min(ply, plies)
    line, over = game.line.upto(ply), ply == plies and game.row.state == "over"
    look = for_game(look, game.row)
    board = position(look, line, flip=game.row.flipped, over=over)
    text = lines(
        f"-# #{game.row.id} · {say('replay-position', ply=ply, plies=plies)}",
        board.text,
        last_move(say, line),
        turn_or_result(say, game) if over else turn(say, line),
    )
    press = Press("chess-step", game.row.id)
    jumps = [
        Button(f"{by:+}", press._replace(version=max(0, ply + by), detail=f"{by:+}"), disabled=ply == end)
        for by, end in ((-_JUMP, 0), (_JUMP, plies))
    ]
    more = [*(jumps if plies > 2 * _JUMP else []), style_button(look, press._replace(version=ply))]
    return Screen(text, [pager(say, press, ply, plies + 1), more], board.files)


def pgn_screen(say: Words, game: Game, pgn: str, *, can_attach: bool) -> Screen | None:
    text, name = say("export-pgn", game=game.row.id), f"gambridge-{game.row.id}.pgn"
    return file_screen(text, name, pgn, can_attach=can_attach)


def file_screen(text: str, name: str, pgn: str, *, can_attach: bool) -> Screen | None:
    """None if it can be neither attached nor shown."""
    if can_attach:
        return Screen(text, files=[Upload(name, pgn.encode())])
    shown = block(pgn.strip().replace("`", "'"))
    return Screen(shown) if len(shown) <= MESSAGE_SIZE else None


def which_game_screen(say: Words, several: SeveralGames, data: bytes | str, answer: Press) -> Screen:
    """The file rides on the question, so the answer needs no memory of it."""
    titles = [menu_option(f"{n}. {plain(title)}"[:100], str(n)) for n, title in enumerate(several.titles, 1)]
    menu = Menu(say("import-menu"), answer, titles)
    file = Upload("games.pgn", data.encode() if isinstance(data, str) else data)
    return Screen(say("import-ask-which", count=several.count), [menu], [file])
