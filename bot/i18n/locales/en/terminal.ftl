# gambridge play

terminal-ask-game = Which game? (bridge, chess, clues, duel)
terminal-ask-new-or-saved = There is a saved game. Start a new game, or continue the saved one? (new, saved)
terminal-ask-new-or-numbered = There are saved games. Start a new game, or continue one? (new, saved for the latest, or its number)
terminal-chess-welcome = Let's play chess.
terminal-chess-commands =
    > Start a game: start
    > Move: move <from> <to>, like move b2 b3 (or just Nf3)
    > Scores: status
    > Save and leave: end
    > Also: board, undo, hint, resign, history, describe, pgn, help
terminal-ask-start = Enter start or end.
terminal-ask-command = Enter a command. (move b2 b3, status, end)
terminal-ask-again = The computer has not moved yet. Press Enter to let it try again, or enter end.
terminal-ask-promotion = What should the pawn become? ({ $pieces })
terminal-ask-resign = Resign? (yes, no)
terminal-ask-which-game = The file has { $count } games. Which one? (1-{ $count })
terminal-saved = The game is saved.
terminal-left = Goodbye. Any game in play is saved.
terminal-worker-failed = The work was interrupted or took too long, so nothing was changed. Try again.
error-not-a-game-number = Enter a number from 1 to { $count }, or end.
error-put-away-elsewhere = Another terminal has saved this game and put it away. Enter start to go on with it, or end.
error-not-a-choice = Enter one of: { $choices }
error-blank-command = Nothing was entered. Enter start, move b2 b3, status or end.
error-unknown-command = "{ $typed }" is not a command. Enter start, move b2 b3, status or end.
error-not-started = The game has not started. Enter start first.
error-already-started = The game has started already. Enter a move, or end to save it and leave.
error-chess-options-only = --rules, --level, --color and --pgn are for chess. Leave them out for the bridge.
error-grade-needs-its-game = --grade is for clues and duel. Name one of them, as in: play clues --grade hard
error-pgn-brings-its-own = --pgn opens the file's game, under its own rules, as an open board. Leave out --rules, --level and --color.
