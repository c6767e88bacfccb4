# The browser board's own words. The page fills in variables itself, so none may select or take a particle.

# The frame and its settings.

page-games = Games
page-puzzles = Puzzles
page-rush = Rush
page-settings = Settings
page-close = Close
page-sound = Sound
page-on = { word-on }
page-off = { word-off }
page-appearance = Appearance
page-automatic = { word-auto }
page-light = Light
page-dark = Dark
page-board-theme = Board
page-sign-out = Sign out
page-still-signed-in = There is no connection, so you are still signed in.
page-reconnecting = Reconnecting…

# In place of a board.

page-signed-out = You are signed out
page-link-used = This link is used or too old
page-how-to-sign-in = Use /board in Discord, or press Open board under a game, for a link that signs you in.
page-replaced = Open somewhere else
page-too-many-pages = You have many pages open, so this one was disconnected.
page-use-here = Use this one
page-cannot-open = This cannot be opened

# The board.

page-board = Chess board. To hear the position, type ? as a move.
page-side-white = { word-white }
page-side-black = { word-black }
page-piece-pawn = { word-pawn }
page-piece-knight = { word-knight }
page-piece-bishop = { word-bishop }
page-piece-rook = { word-rook }
page-piece-queen = { word-queen }
page-piece-king = { word-king }
page-promote-to = Promote to
page-pocket = Pocket
page-here = At the board
page-checks = Checks { $count }/3
page-days-hours = { $days }d { $hours }h
page-moves = Moves
page-flip = { button-flip }
page-first = First position
page-previous = Previous move
page-next = Next move
page-last = Latest move
page-start-position = Start position
page-type-move = Type a move
page-type-move-label = Your move, such as e4 or Nf3
page-describe = Describe the position
page-position = The position

# A game.

page-your-turn = Your turn
page-not-your-turn = It is not your turn.
page-first-move = Time left for the first move
page-low-time = Your time is running out.
page-premove-set = Premove: { $move }
page-watching = { $count } watching
page-act-draw = { button-draw }
page-act-undo = { button-undo }
page-act-resign = { button-resign }
page-act-abort = { button-abort }
page-act-rematch = { button-rematch }
page-act-hint = { button-hint }
page-act-resume = { button-resume }
page-ask-resign = Resign this game?
page-accept = { button-accept }
page-decline = { button-decline }
page-cancel = { button-cancel }
page-think-again = { button-think-again }
page-play-anyway = { button-play-anyway }

# A review.

page-review = { button-review }
page-reviewing = Going through the game…
page-graph = White's winning chances, move by move
page-accuracy = Accuracy
page-moments = Key moments: { $count }
page-no-moments = Neither side slipped.
page-next-moment = Next moment
page-back-to-game = Game
page-try-again = { button-try-again }
page-show-answer = { button-show-answer }
page-find-better-white = Find a better move for White than { $move }
page-find-better-black = Find a better move for Black than { $move }

# Puzzles and rush.

page-puzzles-about = Tactics at your level, with a rating
page-rush-about = Solve all you can against the clock
page-find-move = Find the best move.
page-solve-as-white = You play White
page-solve-as-black = You play Black
page-rating = Rating
page-streak = Streak
page-puzzle-theme = Theme
page-any-theme = Any theme
page-daily = Daily puzzle
page-next-puzzle = { button-next }
page-solved = Solved
page-missed = Missed
page-best = Best
page-best-score = Your best: { $count }
page-start = Start
page-stop = Stop
page-play-again = Play again

# A tournament.

page-tournament = Tournament
page-standings = Standings
page-boards = Boards
page-player = Player
page-points = Points
page-playing = Playing
page-no-players = Nobody has joined yet.
page-starts-in = Starts in
page-ends-in = Ends in

# The home page.

page-your-games = Your games
page-no-games = No game is going on. Start one in Discord with /chess start, and it appears here.
page-challenges = Challenges
page-withdraw = { button-withdraw }
page-tournaments = Tournaments
page-practice = Practice
page-watch = Watch
page-recent = Finished games
page-new-game = { button-new-game }
page-opponent = Opponent
page-two-players = Two at this screen
page-rules = Rules
page-side = Your side
page-random = { word-random }
