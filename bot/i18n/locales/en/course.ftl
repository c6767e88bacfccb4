# The words of each lesson in games/lessons/course.toml.

chapter-pieces = The pieces
chapter-rules = Check and special moves
chapter-mates = Giving mate
chapter-tactics = Tactics and your first game

course-board =
    Chess is played by White and Black, who take turns to move one piece. White goes first.
    Each square has a name: the letter of its column, or **file**, and the number of its row, or **rank**. Both are written along the edge.
    .title = The board
    .task1 = Your piece is in the corner, on a1. Move it up to a5.
    .task2 = Now move it sideways to f5.

course-rook =
    The rook ♖ moves in a straight line, up, down or sideways, as far as it likes. It cannot jump.
    You **take** an enemy piece by moving onto its square; the menu marks that with ×. For now, Black stands still.
    .title = The rook
    .task1 = Take the black pawn.
    .task2 = Take all three pawns.
    .task3 = Your own pawn is in the way. Go round it and take the black one.

course-bishop =
    The bishop ♗ moves diagonally, as far as it likes, and cannot jump. So it stays on squares of one colour all game. You start with one bishop for each colour.
    .title = The bishop
    .task1 = Take the pawn.
    .task2 = Take all three pawns.
    .task3 = Take both pawns. Each needs the bishop of its own square's colour.

course-queen =
    The queen ♕ is a rook and a bishop in one: straight or diagonally, as far as she likes, without jumping. She is your strongest piece.
    .title = The queen
    .task1 = Take the pawn.
    .task2 = Take all four pawns. Can you do it in four moves?

course-king =
    The king ♔ moves one square in any direction. The game is about him, so he may never step onto a square where he could be taken.
    .title = The king
    .task1 = Take the pawn.
    .task2 = On d5 your king could be taken by the pawn on e6. So take e6 first, then d5.

course-knight =
    The knight ♘ moves in an L: two squares straight, then one to the side. It is the only piece that jumps over others, and it takes only where it lands.
    .title = The knight
    .task1 = Take the pawn.
    .task2 = Jump out over your own pawns, and take the black one.
    .task3 = Take all three pawns.

course-pawn =
    A pawn ♙ moves one square forward, or two on its first move, and never back. It takes differently: one square **diagonally** forward. A piece straight ahead blocks it.
    .title = The pawn
    .task1 = This pawn has not moved yet. Move it two squares.
    .task2 = Take both black pawns.
    .task3 = Walk up until you can take diagonally, and take both pawns.

course-values =
    Players count in pawns: ♙ pawn 1, ♘ knight 3, ♗ bishop 3, ♖ rook 5, ♕ queen 9.
    Before you take, look whether your piece can be taken back, and compare what you get with what you give.
    .title = What pieces are worth
    .task1 = Your knight can take two things. Take the one that is worth more.
    .task2 = Take the most valuable piece that you can.
    .task3 = Your queen can take two pieces. Take the one where she cannot be taken back.

course-safety =
    Your opponent wants your pieces too. When one is attacked, move it away, or **protect** it so that you could take back. Protecting does not help against a cheaper attacker: a pawn will gladly take a queen.
    .title = Keeping pieces safe
    .task1 = A pawn attacks your queen. Get her to safety.
    .task2 = The rook attacks your knight. Protect it, or move it somewhere safe.

course-check =
    A move that attacks the enemy king is **check**. The king is never actually taken: his side has to get him out of check at once.
    .title = Check
    .task1 = Give check with the rook.
    .task2 = Give check with the bishop.
    .task3 = Give check with the knight.

course-escape =
    There are three ways out of check: **move** the king, **block** the attack with another piece, or **take** the attacker. Nothing else is allowed, so the menu offers nothing else.
    .title = Getting out of check
    .task1 = The rook gives check. Move your king.
    .task2 = This time, block the check with your bishop.
    .task3 = Take the piece that gives check.

course-checkmate =
    A check with no way out is **checkmate**, or mate, and it wins the game. The king has no safe square, nothing can block, and nothing can take the attacker.
    .title = Checkmate
    .task1 = Your king guards the squares in front of Black's. Mate with the rook.
    .task2 = One rook holds the king on the edge. Mate with the other.
    .task3 = You are Black now, so the board is turned round. Mate with your queen.

course-stalemate =
    If the side to move is **not** in check but has no legal move, that is **stalemate**: a draw, however far ahead you were.
    It is also a draw when too few pieces are left to mate, when a position comes up three times, or after 50 moves each with nothing taken and no pawn moved.
    .title = Stalemate and draws
    .task1 = See it once: leave Black with no move, without giving check.
    .task2 = The same position. This time, win: give checkmate.

course-castling =
    Once a game you may move two pieces at once. The king goes **two** squares towards a rook, and that rook hops over to his other side. This is **castling**: it shelters the king and brings out the rook.
    .title = Castling
    .task1 = Castle on the short side. The menu calls it O-O.
    .task2 = Castle on the long side: O-O-O.

course-castling-rules =
    You may castle only if:
    - neither the king nor that rook has moved,
    - the squares between them are empty, and
    - the king is not in check, and neither crosses nor lands on an attacked square.
    .title = When you may castle
    .task1 = The bishop attacks f1, which rules out one side. Castle on the other.
    .task2 = Move the knight on g1 out of the way, then castle.

course-promotion =
    A pawn that reaches the far side becomes a queen, rook, bishop or knight, as you choose. You may have two queens. A queen is nearly always best.
    .title = Promotion
    .task1 = Make a queen.
    .task2 = Promote and give checkmate in one move.
    .task3 = An exception: promote to the piece that attacks both king and queen. Then take the queen.

course-en-passant =
    When an enemy pawn moves two squares and lands right beside your pawn, you may take it as if it had moved only one. This is **en passant**, French for "in passing". It is allowed only on the very next move.
    .title = En passant
    .task1 = Take the black pawn en passant.
    .task2 = Two pawns stand beside yours. Take the one that has just moved.

course-back-rank =
    The pawns that shelter a king can also shut him in. Then a rook or queen on his back rank is mate. Moving one of those pawns gives your own king a way out.
    .title = The back-rank mate
    .task1 = Mate in one move.
    .task2 = A rook guards the back rank, but you have two. Mate in two moves.
    .task3 = Now Black threatens to mate you on d1. Prevent it.

course-queen-and-helper =
    A queen right next to a king on the edge often covers all his squares. She needs only a helper that protects her, so that he cannot take her.
    .title = The queen and a helper
    .task1 = Your pawn is the helper. Mate in one move.
    .task2 = Follow your bishop's diagonal. Mate in one move.

course-scholars-mate =
    At the start, only the king protects the pawn on f7 (for White, f2). A queen and a bishop that both aim at it can mate in four moves. Someone will try this on you.
    .title = Scholar's mate
    .task1 = Black has missed the threat. Mate in one move.
    .task2 = Now you are Black. Stop the mate on f7, and lose nothing.

course-smothered-mate =
    A knight's check cannot be blocked. So a king who is hemmed in by his own pieces can be mated by a knight alone.
    .title = The smothered mate
    .task1 = Mate in one move.
    .task2 = Give up your queen to fill the king's last free square. Then mate.

course-two-rooks-mate =
    Black now fights back. Climb like a ladder: one rook guards a rank, and the other checks on the next, pushing the king towards the edge. When he comes close to a rook, slide it to the far end of its rank.
    .title = Mate with two rooks
    .task1 = Check on the 7th rank, then mate on the 8th.
    .task2 = Drive the king from the centre to the edge, and mate.

course-queen-mate =
    1. Keep your queen a knight's move from the king, and his box shrinks.
    2. Once he is on the edge, **stop**. Leave him two squares, or it may be stalemate.
    3. Walk your king up, then mate with the queen.
    .title = Mate with king and queen
    .task1 = The king is already shut in. Bring your king closer, and mate.
    .task2 = Now all the way: box him in, bring your king, and mate.

course-rook-mate =
    1. Fence the king in with your rook, and bring your own king up.
    2. When the kings face each other with one square between, check: he must step back.
    3. If they do not, follow him, or wait with a rook move along the fence. On the edge, that same check is mate.
    .title = Mate with king and rook
    .task1 = Follow the king until he has to face yours, then mate.
    .task2 = Now from the centre. Take your time, and keep the rook safe.

course-fork =
    A **fork** is one piece attacking two at once. Your opponent can save only one. It works best with check, because the king has to be the one.
    .title = The fork
    .task1 = Fork king and rook with your knight, then take the rook.
    .task2 = Find the queen check that also attacks the rook, then take it.

course-pin =
    A piece is **pinned** when moving it would expose something greater behind it. If that is the king, it may not leave the line at all. A pinned piece cannot run, so attack it again.
    .title = The pin
    .task1 = Pin the queen to the king with your bishop, and win her.
    .task2 = The knight is pinned. Attack it with a pawn, then take it.

course-skewer =
    A **skewer** is a pin the other way round: the greater piece stands in front. It has to move, and you take what stood behind it.
    .title = The skewer
    .task1 = King and queen share a file. Check, then take the queen.
    .task2 = Skewer the king with your bishop, and win the rook.

course-discovered-attack =
    When one of your pieces steps aside, it can uncover an attack by another behind it. If the piece that moves makes a threat too, your opponent has two problems and one move.
    .title = The discovered attack
    .task1 = Your bishop hides your rook from the queen. Move it with check, then take her.
    .task2 = Any knight move uncovers check. Pick the one that attacks the queen, then take her.

course-double-check =
    If the piece that uncovers a check gives check as well, that is **double check**. No move can block or take both, so the king must move. If he cannot, it is mate.
    .title = The double check
    .task1 = Check with bishop and rook at once, and mate.
    .task2 = Check with knight and rook at once, and mate.

course-defender =
    When a single piece protects what you want, take that defender first. Even an equal trade will do, because what it protected is then free.
    .title = Removing the defender
    .task1 = The knight protects the bishop on d5. Take the knight, then the bishop.
    .task2 = Only the knight stops your queen from mating on h7. Remove it, then mate.

course-trapped-piece =
    A piece with no safe square is **trapped**, and even a pawn can win it. Look for pieces near the edge, and close their way home.
    .title = The trapped piece
    .task1 = The bishop has taken a pawn on a2. Shut it in with a pawn, and win it.
    .task2 = Attack the bishop so that it has nowhere to go, and win it.

course-opening =
    Three habits make a good start:
    1. Put a pawn in the centre.
    2. Bring out your knights and bishops, before your queen.
    3. Castle early.
    .title = How to begin a game
    .task1 = Move the pawn in front of your king or queen two squares.
    .task2 = Bring a knight out towards the centre, to c3 or f3.
    .task3 = Bring out the bishop on f1, to c4 or b5. Then castle.

course-first-game =
    Before every move, ask three questions:
    1. What does their last move threaten?
    2. Can I give mate, or take something for free?
    3. Is my piece safe where it is going?
    Games write moves in short: `e4` is a pawn to e4, `Nf3` a knight to f3, and K, Q, R and B are king, queen, rook and bishop. `x` takes, `+` is check and `#` is mate.
    .title = Ready for your first game
    .task1 = Black has been careless. Take something for free.
    .task2 = What does that pawn threaten? Deal with it.
    .task3 = Black has opened a way to the king. Win the game.
