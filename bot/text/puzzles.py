"""What a puzzle's solver is told, in any front end."""

import chess

from bot.i18n.words import Words
from bot.text.reasons import why
from games.puzzles.picking import THEMES
from games.puzzles.service import Attempt, PuzzleUpdate
from games.puzzles.teaching import idea_of


def refutation(say: Words, update: PuzzleUpdate) -> str:
    if update.refutation:
        return why(say, update.san, update.refutation)
    line = update.attempt.line
    return say("puzzle-draws", move=update.san) if line.after(line.board.parse_san(update.san)).ending else ""


def hints(say: Words, attempt: Attempt) -> list[str]:
    """Those given so far."""
    return [hint(say, attempt) for hint in (_idea, _piece, _move)[: attempt.row.hints] if attempt.row.live]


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


def debrief(say: Words, attempt: Attempt) -> str:
    puzzle, line = attempt.puzzle, attempt.line
    themes = tuple(say(f"theme-{theme}") for theme in THEMES if theme in puzzle.themes.split())
    # An abandoned puzzle shows its solution too; one that ended in another mate shows that.
    played = [*line.moves[1:], *([] if line.board.is_checkmate() else attempt.remaining)]
    moves = line.upto(1).board.variation_san(map(chess.Move.from_uci, played))
    parts = (
        say("puzzle-line", moves=moves),
        say("puzzle-difficulty-estimate" if puzzle.estimated else "puzzle-difficulty", rating=puzzle.rating),
        say("puzzle-themes", themes=themes) if themes else "",
    )
    return "\n".join(filter(None, parts))
