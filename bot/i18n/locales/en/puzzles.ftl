# Solving.

puzzle-title =
    { $kind ->
        [daily] Daily puzzle
        [own] Puzzle from your own game
        [missed] Missed puzzle, unrated
       *[any] Puzzle
    }
puzzle-task = Find the best move for **{ WORD($side) }**.
puzzle-ask-move = Enter a move, like /puzzle move Nf3.
puzzle-replaced = The puzzle that you left unfinished counts as failed.
puzzle-right = ✅ { $move } is right. Keep going.
puzzle-wrong = ❌ { $move } is not the move. Try again, or look at the solution.
puzzle-solved = 🎉 { $move }! Puzzle solved.
puzzle-revealed = Here is the solution, played out.
puzzle-hint = 💡 Move the { WORD($piece) } on { $square }.
puzzle-hint-idea =
    { $theme ->
        [mate] 💡 There is a mate in { $moves }.
        [backRankMate] 💡 The back rank is weak: there is a mate in { $moves }.
        [smotheredMate] 💡 The king is boxed in by its own pieces: there is a mate in { $moves }.
        [hangingPiece] 💡 A piece has been left undefended.
        [fork] 💡 Look for a fork: one piece attacking two.
        [skewer] 💡 Look for a skewer: chase a piece away, and take what is behind it.
        [doubleCheck] 💡 Look for a double check.
        [discoveredAttack] 💡 Look for a discovered attack: one piece steps out of another's way.
        [pin] 💡 Use a pin: a piece that shields its king cannot move away.
        [trappedPiece] 💡 An enemy piece is short of safe squares.
        [capturingDefender] 💡 Take a defender, and what it guards will fall.
        [deflection] 💡 Draw a defender away from what it guards.
        [attraction] 💡 Lure the king onto a worse square.
        [promotion] 💡 A pawn can be promoted.
        [material] 💡 You can win material. Look at every check, capture and threat.
       *[best] 💡 Only one move is good here. Look at what your opponent threatens too.
    }
puzzle-hint-move = 💡 Play { $move }.
puzzle-hint-button =
    { $given ->
        [0] Hint: idea
        [1] Hint: piece
       *[other] Hint: move
    }
puzzle-draws = { $move } ends the game in a draw.
puzzle-line = Moves: `{ $moves }`
puzzle-difficulty = Difficulty: { $rating }
puzzle-difficulty-estimate = Difficulty: about { $rating } (an estimate)
puzzle-themes = Themes: { $themes }
puzzle-counts-as-failed = This puzzle counts as failed.
puzzle-your-rating = Your puzzle rating: { $rating }

# The daily puzzle in a channel.

puzzle-post-solve = Solve
puzzle-post-solvers =
    { $count ->
        [0] Nobody here has solved it yet. Only you will see your answer.
       *[other] ✅ Solved by { $count }: { $people }
    }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }

# Themes, by their Lichess names.

theme-my-games = My games
theme-my-misses = My rush misses
theme-mate = Checkmate
theme-mateIn1 = Mate in 1
theme-mateIn2 = Mate in 2
theme-mateIn3 = Mate in 3
theme-fork = Fork
theme-pin = Pin
theme-skewer = Skewer
theme-hangingPiece = Hanging piece
theme-sacrifice = Sacrifice
theme-promotion = Promotion
theme-backRankMate = Back-rank mate
theme-smotheredMate = Smothered mate
theme-discoveredAttack = Discovered attack
theme-doubleCheck = Double check
theme-deflection = Deflection
theme-attraction = Attraction
theme-trappedPiece = Trapped piece
theme-defensiveMove = Defence
theme-quietMove = Quiet move
theme-zugzwang = Zugzwang
theme-advantage = Advantage
theme-crushing = Crushing
theme-opening = Opening
theme-middlegame = Middlegame
theme-endgame = Endgame
theme-pawnEndgame = Pawn endgame
theme-rookEndgame = Rook endgame

# Errors.

error-no-puzzle = You have no puzzle open. Get one with /puzzle start.
error-puzzle-is-over = That puzzle is over. Get another with /puzzle start, or see your open one with /puzzle status.
error-unknown-theme = No puzzle has the theme "{ $theme }". Pick one from the option's list.
error-daily-puzzle-is-past = That daily puzzle has ended. Get today's with /puzzle daily.
error-no-missed-puzzles = You have no missed puzzles left to replay. Those of a rush or race wait here for a day after it ends: try /puzzle rush.
error-no-own-puzzles = Your games have given no puzzles yet. Run /chess review on them: wins that you missed become your puzzles.
