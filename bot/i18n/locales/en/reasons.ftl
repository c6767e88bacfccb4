# Why a move is bad. $first, on $square, and $second are the targets of the piece $by.

reason-allows =
    { $theme ->
        [mateIn1] { $move } allows { $line }.
        [line] { $move } is met by { $line }.
        [hangingPiece] { $move } leaves the { WORD($first) } on { $square } to the { WORD($by) }: { $line }.
        [badTrade] { $move } gives a { WORD($first) } for a { WORD($second) }: { $line }.
        [material] { $move } loses material: { $line }.
       *[other] { $move } allows { $tactic }: { $line }.
    }
reason-misses =
    { $theme ->
        [mateIn1] { $move } misses { $line }.
        [line] { $move } passes up { $line }.
       *[other] { $move } misses { $tactic }: { $line }.
    }
reason-tactic =
    { $theme ->
        [mate] mate in { $moves }
        [backRankMate] a back-rank mate
        [smotheredMate] a smothered mate
        [hangingPiece] the capture of the { WORD($first) } on { $square }
        [fork] a fork of { WORD($first) } and { WORD($second) }
        [pin] a pin of the { WORD($first) } on { $square } to the { WORD($second) }
        [skewer] a skewer of { WORD($first) } and { WORD($second) }
        [discoveredAttack] a discovered attack on the { WORD($first) }
        [doubleCheck] a double check
        [trappedPiece] a trap for the { WORD($first) } on { $square }
        [capturingDefender] the removal of the { WORD($first) } that defends the { WORD($second) }
        [deflection] a deflection of the { WORD($first) } that defends the { WORD($second) }
        [attraction] a sacrifice that draws out the king
        [promotion] a promotion
       *[material] a win of material
    }
