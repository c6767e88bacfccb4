"""Moving by tapping: a piece, then a square, then what a pawn becomes. For games and puzzles alike."""

from collections.abc import Sequence

import chess
from discord import ButtonStyle

from bot.delivery.look import Look
from bot.delivery.screen import MENU_SIZE, Button, Menu, Option, Press, Row, Screen, lines, menu_option
from bot.i18n.words import Words
from bot.text.chess import hint
from bot.widgets.board import for_game, position, style_button
from bot.widgets.move_menus import piece_label
from games.chess.game import Game
from games.chess.notation.moves import plain_san
from games.chess.notation.refusals import PromotionNeeded
from games.puzzles.service import Attempt


def menu_screen(look: Look, subject: Game | Attempt, origin: str | None = None) -> Screen:
    """The pieces that can move; or with an `origin` such as "g1" or "N@", where that one can go."""
    say, board = look.say, subject.line.board
    look = for_game(look, subject.row) if isinstance(subject, Game) else look.styled(subject.solver.style)
    shown = position(look, subject.line, flip=board.turn == chess.BLACK)
    moves: dict[str, list[chess.Move]] = {}
    for move in sorted(board.legal_moves, key=chess.Move.uci):
        moves.setdefault(move.uci()[:2], []).append(move)
    if origin not in moves:
        pieces = [menu_option(piece_label(say, board, name), name) for name, its in moves.items()]
        rows = _menus(say("menu-piece"), _press(subject, "piece"), pieces)
        if isinstance(subject, Attempt):  # the menu has taken the puzzle's place
            rows.append([Button(say("button-back"), _press(subject, "show"))])
        return Screen(lines(shown.text, say("menu-ask-piece")), rows, shown.files)
    squares = {option["value"]: option for option in (_square_option(board, move) for move in moves[origin])}
    rows = _menus(say("menu-square"), _press(subject, "square"), list(squares.values()))
    back = Button(say("button-back"), _press(subject, "move"))
    text = lines(shown.text, say("menu-ask-square", piece=piece_label(say, board, origin)))
    return Screen(text, [*rows, [back]], shown.files)


def promotion_screen(say: Words, subject: Game | Attempt, needed: PromotionNeeded) -> Screen:
    return promotion_question(say, _press(subject, "play"), needed)


def promotion_question(say: Words, play: Press, needed: PromotionNeeded) -> Screen:
    """`play` gets the whole move as its detail."""
    buttons = [
        Button(
            say.word(chess.piece_name(chess.PIECE_SYMBOLS.index(piece))).capitalize(),
            play._replace(detail=needed.move + piece),
            ButtonStyle.primary,
        )
        for piece in needed.pieces
    ]
    return Screen(say("menu-ask-promotion", square=needed.move[2:4]), [buttons])


def _press(subject: Game | Attempt, step: str) -> Press:
    if isinstance(subject, Game):
        return Press(f"chess-{step}", subject.row.id, subject.row.version)
    return Press(f"puzzle-{step}", *subject.ref)


def _menus(placeholder: str, press: Press, options: Sequence[Option]) -> list[Row]:
    parts = [options[start : start + MENU_SIZE] for start in range(0, len(options), MENU_SIZE)]
    if len(parts) == 1:
        return [Menu(placeholder, press, options)]
    return [
        Menu(
            f"{placeholder} ({part[0]['label']} – {part[-1]['label']})",
            press._replace(detail=str(number)),
            part,
        )
        for number, part in enumerate(parts)
    ]


def _square_option(board: chess.Board, move: chess.Move) -> Option:
    """A promotion's options are one, with no piece named: that question follows."""
    square, san = chess.square_name(move.to_square), plain_san(board, move).partition("=")[0]
    value = board.uci(move)[:4]
    return (
        menu_option(san, value, square)
        if board.is_castling(move)
        else menu_option(square, value, san if san != square else None)
    )


def hint_screen(look: Look, game: Game, move: chess.Move) -> Screen:
    say, board = look.say, game.line.board
    look = for_game(look, game.row)
    shown = position(look, game.line, flip=game.row.flipped, arrow=move)
    play = Button(
        say("button-play", move=board.san(move)), _press(game, "play")._replace(detail=board.uci(move))
    )
    restyle = style_button(look, _press(game, "hint"))
    return Screen(lines(shown.text, hint(say, board, move)), [[play, restyle]], shown.files)
