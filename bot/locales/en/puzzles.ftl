# Solving.

puzzle-title =
    { $kind ->
        [daily] Daily puzzle
        [own] Puzzle from your own game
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
puzzle-line = Moves: `{ $moves }`
puzzle-difficulty = Difficulty: { $rating }
puzzle-difficulty-estimate = Difficulty: about { $rating } (an estimate)
puzzle-themes = Themes: { $themes }
puzzle-counts-as-failed = This puzzle counts as failed.
puzzle-your-rating = Your puzzle rating: { $rating }

# Themes, by their Lichess names.

theme-my-games = My games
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
error-no-own-puzzles = Your games have given no puzzles yet. Run /chess review on them: wins that you missed become your puzzles.
