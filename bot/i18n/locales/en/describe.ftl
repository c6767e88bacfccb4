# A position in words, for screen readers.

describe-board = Chess board.
describe-turn = { WORD($color) } to move.
describe-last-move = Last move: { $move }
describe-check = { WORD($color) } is in check from { $squares }.
describe-no-pieces = no pieces
describe-kind =
    { $count ->
        [1] { WORD($piece) } on
       *[other] { WORD($piece) }s on
    }
describe-held =
    { $count ->
        [1] 1 { WORD($piece) }
       *[other] { $count } { WORD($piece) }s
    }
describe-pocket = { WORD($color) } has in hand: { $pieces }.
describe-empty-pocket = { WORD($color) } has nothing in hand.
describe-checks-given = Checks given: White { $white }, Black { $black }.

describe-move = { WORD($color) } { WORD($piece) } from { $origin } to { $target }.
describe-capture = { WORD($color) } { WORD($piece) } from { $origin } takes the { WORD($victim) } on { $target }.
describe-en-passant = { WORD($color) } pawn from { $origin } to { $target } takes the pawn on { $passed } en passant.
describe-castles-kingside = { WORD($color) } castles kingside.
describe-castles-queenside = { WORD($color) } castles queenside.
describe-drop = { WORD($color) } drops a { WORD($piece) } on { $target }.
describe-promotion = It becomes a { WORD($piece) }.
describe-explosion = The explosion clears { $squares }.
