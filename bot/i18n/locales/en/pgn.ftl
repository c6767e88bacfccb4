# Why a PGN is not imported. $move is a move number like "12." or "12...".

error-pgn-too-large = That PGN is over { $mebibytes } MiB. Send a file with only the game that you want.
error-pgn-not-text = That file is not text. Export the game as PGN and send that.
error-pgn-has-no-game = No chess game was found there. Send a PGN, or moves like 1. e4 e5 2. Nf3
error-several-games = That PGN has { $count } games. Give the number of the one you want, from 1 to { $count }.
error-pgn-number-out-of-range =
    That PGN has no game { $number }.
    { $count ->
        [1] It has only one, so leave the number out.
       *[other] Give a number from 1 to { $count }.
    }
error-pgn-broken-tag =
    This is not a PGN tag: { $text }
    Remove it, or write it like [White "Name"].
error-pgn-unknown-variant =
    The variant "{ $text }" is not played here.
    Send a game of standard chess, or of a rule set that the help lists.
error-pgn-too-long = That game has more than { $plies } half-moves. Send a shorter one.
error-pgn-too-dense = That file holds far more signs and words than games need. Send only the game that you want.
error-pgn-too-deep = That game nests variations more than { $levels } deep. Send it without its variations.
error-pgn-bad-move =
    { $problem ->
        [unreadable] Move { $move } { $text } cannot be read. Moves are algebraic, with the English piece letters K, Q, R, B and N.
        [foreign] Move { $move } { $text } could be a pawn, or a piece in another language. Write a pawn like cxd4, and a piece with its English letter: K, Q, R, B or N.
        [ambiguous] Move { $move } { $text } could be more than one move.
        [promotion] Move { $move } { $text } does not name the piece to promote to.
        [pass] Move { $move } { $text } is a pass, which chess does not allow.
        [over] Move { $move } { $text } comes after the game has ended.
       *[illegal] Move { $move } { $text } is illegal.
    }
    Nothing was imported. Correct it and try again.
error-pgn-misnumbered =
    The number { $text } stands where move { $move } should be, so moves may be missing or repeated.
    Nothing was imported. Correct it and try again.
error-pgn-unbalanced =
    { $what ->
        [comment] A comment before move { $move } is never closed with { "}" }.
        [variation] A variation before move { $move } is never closed with ).
       *[stray] A ) before move { $move } closes nothing.
    }
    Nothing was imported. Correct it and try again.
error-pgn-endless-comment =
    The ; comment before move { $move } may have swallowed some moves.
    If they were played, remove the ; before them. If not, put the comment in { "{" }braces{ "}" }.
error-pgn-moves-after-result =
    The moves go on after the result, from { $text }.
    Nothing was imported. Put the result after the last move and try again.
error-pgn-cut-short =
    The game stops after { $found } of the { $promised } half-moves that its PlyCount tag promises.
    Send the whole game, or remove that tag.
error-pgn-two-results =
    The Result tag says { $tag }, but the moves end with { $ending }.
    Make the two agree and try again.
