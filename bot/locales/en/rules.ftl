# How a game ends. $winner is "white", "black", or "none" in a draw.

ending-checkmate = Checkmate. { WORD($winner) } wins.
ending-stalemate = Stalemate: there is no legal move. The game is drawn.
ending-dead-material = Neither side has the pieces to win. The game is drawn.
ending-fifty-moves = Fifty moves passed with no capture or pawn move. The game is drawn.
ending-repetition = The same position came up three times. The game is drawn.
ending-king-captured = The king is captured. { WORD($winner) } wins.
ending-king-exploded = The king has exploded. { WORD($winner) } wins.
ending-no-pieces = { WORD($winner) } has no pieces left, and wins.
ending-no-moves = { WORD($winner) } has no move left, and wins.
ending-horde-captured = The whole horde is captured. { WORD($winner) } wins.
ending-hill = The king has reached the centre. { WORD($winner) } wins.
ending-race = The king has reached the eighth rank. { WORD($winner) } wins.
ending-race-tied = Both kings have reached the eighth rank. The game is drawn.
ending-third-check = Third check. { WORD($winner) } wins.

# A starting position.

error-fen-unreadable =
    { $part ->
        [pieces] The FEN must begin with 8 ranks of 8 squares, joined by /. It begins "{ $text }".
        [turn] The FEN's side to move must be w or b, not "{ $text }".
        [castling] The FEN's castling rights must be like KQkq or -, not "{ $text }".
        [en-passant] The FEN's en passant square must be like e3 or -, not "{ $text }".
        [counters] The FEN's move counters must be numbers from 0 to 9999, not "{ $text }".
       *[extra] The FEN has "{ $text }" left over at its end.
    }
    Enter one like 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1
error-fen-impossible =
    { $problem ->
        [missing-king] A king is missing from that FEN.
        [extra-king] That FEN has too many kings.
        [pawn-on-edge] That FEN has a pawn on the first or last rank.
        [material] That FEN has more pieces than a game can have.
        [opposite-check] In that FEN the side that is not to move is in check.
        [impossible-check] No move could have given the check in that FEN.
       *[rules] That FEN cannot arise under { WORD($rules) } rules.
    }
    Enter a position that a game can reach.
error-fen-already-over =
    { $reason ->
        [checkmate] That FEN is already checkmate.
        [stalemate] That FEN is already stalemate.
        [dead-material] In that FEN neither side has the pieces to win.
        [fifty-moves] That FEN is already drawn by the fifty-move rule.
       *[other] In that FEN the game is already over.
    }
    Enter a position with play left in it.
