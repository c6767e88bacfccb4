# Pasted text that has two readings, or that belongs somewhere else.

# A starting position.

error-link-has-no-position =
    That link holds no position by itself, and the bot does not open links.
    Copy the game's PGN from that page into /chess import, or a position's FEN into /chess start.
error-fen-of-other-rules =
    That FEN is for { WORD($rules) }.
    Give it to /chess start with rules:{ $rules }, or import it under the tag [Variant "{ $rules }"].
error-fen-may-be-shuffled =
    That FEN's castling rights fit Chess960, but not standard chess.
    Add rules:chess960 to keep them, or rules:standard to drop them.
error-fen-bad-move =
    The move { $text } after that position cannot be played.
    Correct it, or enter the FEN alone.

# A move.

error-foreign-piece-letter =
    "{ $text }" cannot be read. Piece letters must be English: K king, Q queen, R rook, B bishop, N knight.
    Use one of those, or enter two squares, like g1 f3.
error-pawn-or-piece =
    "{ $text }" is one move in English, and another with the piece letters of other languages.
    Enter one of: { $moves }
error-number-or-rank =
    In "{ $text }", the digit could be a move number, or a square that has lost its file.
    Enter both squares in full, like f1 c4, or the move with no number.
error-destination-needed =
    Where should the { WORD($piece) } on { $target } go? It can reach { $squares }.
    Enter { $target } and then the destination.
error-piece-has-no-move =
    A move needs a destination, and the { WORD($piece) } on { $target } has none now.
    Enter another piece's square and then its destination.

# A PGN.

ending-double-forfeit = Both sides forfeited (0-0). Nobody wins.
error-pgn-odd-result =
    The result "{ $text }" is not a win, a loss or a draw.
    Change it to 1-0, 0-1 or 1/2-1/2, or to * for an unfinished game.
error-pgn-result-or-castling =
    Move { $move } 0-0 could be castling, or the result of a double forfeit.
    Write O-O for castling, or add the tag [Result "0-0"].
error-pgn-two-endings =
    The game ends with the words "{ $words }", but its result is { $result }.
    Make the two agree and try again.
error-pgn-other-position =
    The FEN before move { $move } is not the position that the game has there.
    Remove it, or send each game by itself.
