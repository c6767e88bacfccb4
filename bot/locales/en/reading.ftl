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

# A PGN.

ending-double-forfeit = Both sides forfeited (0-0). Nobody wins.
