"""A position in words, for screen readers."""

from collections.abc import Iterator

import chess
from chess.variant import AtomicBoard, CrazyhouseBoard, ThreeCheckBoard

from bot.i18n.words import Words
from bot.text.board import checks_against, pocket_of
from games.chess.notation.castling import piece_and_square
from games.chess.rules.line import Line


def describe(say: Words, line: Line, *, over: bool = False) -> str:
    """A sentence a line. `over` leaves out whose turn it is."""
    return "\n".join(_sentences(say, line, over))


def alt_text(say: Words, line: Line, *, over: bool = False) -> str:
    """One paragraph. Each kind of piece is named once, so even 64 pieces stay within Discord's limit."""
    return " ".join([say("describe-board"), *_sentences(say, line, over)])


def move_in_words(say: Words, before: chess.Board, move: chess.Move) -> str:
    """A legal move from the position `before`, as whole sentences."""
    color, target = chess.COLOR_NAMES[before.turn], chess.square_name(move.to_square)
    if move.drop:
        return say("describe-drop", color=color, piece=chess.piece_name(move.drop), target=target)
    if before.is_castling(move):
        side = "kingside" if before.is_kingside_castling(move) else "queenside"
        return say(f"describe-castles-{side}", color=color)

    piece, origin = piece_and_square(before, move.from_square)
    facts = {"color": color, "piece": piece, "origin": origin, "target": target}
    if before.is_en_passant(move):
        sentences = [say("describe-en-passant", **facts, passed=target[0] + origin[1])]
    elif before.is_capture(move):
        sentences = [say("describe-capture", **facts, victim=piece_and_square(before, move.to_square)[0])]
    else:
        sentences = [say("describe-move", **facts)]
    if isinstance(before, AtomicBoard) and before.is_capture(move):
        sentences.append(say("describe-explosion", squares=_names(_blast(before, move))))
    elif move.promotion:
        sentences.append(say("describe-promotion", piece=chess.piece_name(move.promotion)))
    return " ".join(sentences)


def _sentences(say: Words, line: Line, over: bool) -> Iterator[str]:
    board = line.board
    if not over:
        yield say("describe-turn", color=chess.COLOR_NAMES[board.turn])
    if line.last:
        yield say("describe-last-move", move=move_in_words(say, line.last.before, line.last.move))
    if checkers := board.checkers_mask():
        yield say("describe-check", color=chess.COLOR_NAMES[board.turn], squares=_names(checkers))
    for color in chess.COLORS:
        yield _army(say, board, color)
    if isinstance(board, CrazyhouseBoard):
        for color in chess.COLORS:
            yield _pocket(say, board, color)
    if isinstance(board, ThreeCheckBoard):
        white, black = (checks_against(board, not color) for color in chess.COLORS)
        yield say("describe-checks-given", white=white, black=black)


def _army(say: Words, board: chess.Board, color: chess.Color) -> str:
    groups = [
        f"{say('describe-kind', piece=chess.piece_name(kind), count=mask.bit_count())} "
        + ", ".join(_names(mask))
        for kind in reversed(chess.PIECE_TYPES)
        if (mask := board.pieces_mask(kind, color))
    ]
    # Joined here, not in a message: these few short messages are then always answered from the cache.
    return f"{say.word(chess.COLOR_NAMES[color])}: {'; '.join(groups) or say('describe-no-pieces')}."


def _pocket(say: Words, board: CrazyhouseBoard, color: chess.Color) -> str:
    held = tuple(
        say("describe-held", piece=chess.piece_name(piece.piece_type), count=count)
        for piece, count in pocket_of(board, color)
    )
    message = "describe-pocket" if held else "describe-empty-pocket"
    return say(message, color=chess.COLOR_NAMES[color], pieces=held)


def _blast(before: chess.Board, move: chess.Move) -> chess.Bitboard:
    neighbours = chess.BB_KING_ATTACKS[move.to_square] & before.occupied & ~before.pawns
    return neighbours & ~chess.BB_SQUARES[move.from_square] | chess.BB_SQUARES[move.to_square]


def _names(squares: chess.Bitboard) -> tuple[str, ...]:
    return tuple(sorted(chess.SQUARE_NAMES[square] for square in chess.scan_reversed(squares)))
