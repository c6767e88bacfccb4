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

# A text that names no one move.

error-move-missing = No move was given. Enter two squares, like e2 e4, or a move like Nf3.
error-move-unreadable =
    "{ $text }" is not a move.
    Enter two squares, like e2 e4, or a move like Nf3.
error-no-such-square =
    There is no square { $text }.
    Enter a file from a to h and a rank from 1 to 8, like e2 e4.
error-cannot-pass = You cannot pass in chess. Enter a move, like e2 e4.
error-move-ambiguous =
    More than one piece can make that move: those on { $squares }.
    Enter one of: { $moves }
error-castling-side-needed =
    You can castle on either side.
    Enter O-O for the kingside or O-O-O for the queenside.
error-promotion-needed =
    The pawn reaches the last rank and must be promoted.
    Add one of { $pieces } to the move, like { $move }q for a queen.
error-position-is-final = The game is over in this position, so no move can be made.

# The piece.

error-nothing-there = There is no piece on { $square }. Start from one of { WORD($turn) }'s pieces.
error-opponents-piece =
    It is { WORD($turn) }'s turn, and the { WORD($piece) } on { $square } belongs to the other side.
    Move one of { WORD($turn) }'s pieces.
error-other-piece-there =
    The piece on { $square } is a { WORD($piece) }, not a { WORD($named) }.
    Enter just the two squares.
error-no-piece-reaches =
    { WORD($turn) } has no { WORD($piece) } that can go to { $target }.
    Choose another piece or square.
error-no-piece-on-line =
    { WORD($turn) } has no { WORD($piece) } on { $kind ->
        [file] the { $line }-file
       *[rank] rank { $line }
    }.
    Choose another piece.

# Its way.

error-same-square = The move starts and ends on { $square }. Enter two different squares.
error-own-piece-on-target = Your own { WORD($piece) } is on { $target }. Choose another square.
error-wrong-shape =
    The { WORD($piece) } on { $square } cannot go to { $target }.
    { $piece ->
        [pawn] Move a pawn straight forward, or one square diagonally forward to capture.
        [knight] Move a knight two squares one way and one square to the side.
        [bishop] Move a bishop along a diagonal.
        [rook] Move a rook along a rank or a file.
        [queen] Move a queen along a rank, a file or a diagonal.
       *[king] Move a king one square in any direction.
    }
error-path-blocked =
    The { WORD($piece) } on { $square } is blocked at { $by } on its way to { $target }.
    Only a knight jumps. Choose a clear path.

# Pawns.

error-pawn-too-far =
    The pawn on { $square } cannot reach { $target }.
    Move it one square, or two from its starting square.
error-pawn-already-moved =
    The pawn on { $square } cannot reach { $target }: a pawn goes two squares only on its first move.
    Move it one square.
error-pawn-captures-ahead =
    The pawn on { $square } cannot capture straight ahead on { $target }.
    It captures only diagonally. Choose another move.
error-pawn-has-no-capture =
    The pawn on { $square } goes diagonally only to capture, and { $target } is empty.
    Move it straight ahead, or choose another move.
error-pawn-capture-needs-file =
    That pawn move to { $target } is not possible, but a capture there is.
    To capture, enter: { $moves }
error-en-passant-gone =
    The pawn on { $square } can take the pawn on { $passed } en passant only right after its two-square move.
    Choose another move.
error-no-en-passant-here =
    These rules have no en passant, so the pawn on { $square } cannot go to { $target }.
    Choose another move.
error-not-a-promotion =
    Only a pawn that reaches the last rank is promoted.
    Enter just { $square } { $target }.
error-bad-promotion =
    A pawn cannot be promoted to a { WORD($piece) }.
    Add q, r, b or n to the move, like { $move }q for a queen.

# The king's safety.

error-king-would-be-attacked =
    On { $target } the king would be attacked by the { WORD($attacker) } on { $by }.
    Choose a safe square.
error-still-in-check =
    The king on { $king } would still be in check from the { WORD($attacker) } on { $by }.
    Move the king, capture the attacker or block it.
error-piece-pinned =
    The { WORD($piece) } on { $square } is pinned to its king by the { WORD($attacker) } on { $by }.
    Choose a move that keeps the king covered.
error-king-exposed =
    That capture would expose the king on { $king } to the { WORD($attacker) } on { $by }.
    Choose a move that keeps the king covered.

# Castling.

error-no-castling-here = These rules have no castling. Choose another move.
error-castling-right-lost =
    Castling { $side }side needs a king and a rook that have never moved.
    Choose another move.
error-castling-blocked = The { WORD($piece) } on { $by } is in the way of castling. Choose another move.
error-castling-in-check =
    You cannot castle while in check from the { WORD($attacker) } on { $by }.
    Answer the check another way.
error-castling-attacked =
    The king cannot castle over or onto { $square }, which the { WORD($attacker) } on { $by } attacks.
    Choose another move.

# Variants.

error-must-capture =
    In Antichess you must capture when you can.
    Enter a capture: { $moves }
error-king-cannot-capture =
    In Atomic the king cannot capture on { $target }: it would explode.
    Choose another move.
error-own-king-explodes =
    A capture on { $target } would blow up your own king on { $king }.
    Choose another move.
error-check-forbidden =
    That would check the king on { $king }, and Racing Kings allows no check.
    Choose another move.
error-no-drops-here = Pieces are dropped only in Crazyhouse. Move a piece on the board, like e2 e4.
error-not-in-pocket = You have no { WORD($piece) } in your pocket. Drop a piece that you hold, or move one.
error-drop-on-piece = There is a piece on { $target }. Drop onto an empty square.
error-pawn-drop-on-edge = A pawn cannot be dropped on { $target }. Choose a square on ranks 2 to 7.

# The rule sets, for /help.

rules-help-standard =
    Ordinary chess: checkmate the other king.
    Stalemate, dead material, a third repetition, and fifty moves with no capture or pawn move draw by themselves.
rules-help-king-capture =
    Win by capturing the king, or by attacking it when its side has no move.
    You may ignore check and move a pinned piece, but the king may not step onto an attacked square.
    There is no castling or en passant.
rules-help-chess960 =
    Ordinary chess with the back rank shuffled.
    Castle with O-O or O-O-O, or move the king onto its rook. Both land where they would in ordinary chess.
rules-help-crazyhouse =
    A piece that you capture goes into your pocket. Instead of moving, you may drop one on an empty square: N@f3.
    Pawns drop on ranks 2 to 7. A promoted piece is a pawn again once captured.
    Checkmate wins.
rules-help-atomic =
    A capture explodes: both pieces go, with every piece around the square except pawns.
    Win by blowing up the other king, or by checkmate.
    Kings cannot capture, and you may not blow up your own. Kings that touch cannot be checked.
rules-help-antichess =
    Win by losing all your pieces, or by having no move.
    You must capture when you can.
    The king is an ordinary piece: there is no check or castling, and a pawn may become a king.
rules-help-horde =
    White has 36 pawns and no king, and wins by checkmate.
    Black wins by capturing every white piece.
    Pawns on the first rank may also move two squares.
rules-help-king-of-the-hill =
    Ordinary chess, with a second way to win:
    bring your king safely to d4, e4, d5 or e5.
rules-help-racing-kings =
    The first king to reach the eighth rank wins.
    No move may give check.
    If Black's king arrives right after White's, the game is drawn.
rules-help-three-check =
    Ordinary chess, with a second way to win:
    give check three times.
