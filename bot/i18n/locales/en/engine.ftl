# The computer's levels.

level-name-1 = Beginner
level-name-2 = Learner
level-name-3 = Casual
level-name-4 = Steady
level-name-5 = Sharp
level-name-6 = Strong
level-name-7 = Fierce
level-name-8 = Merciless

error-too-busy =
    The bot has too much to work out right now.
    Try again in a minute.
error-stockfish-missing =
    Levels 4 to 8, review and evaluation need Stockfish, which is not installed. Levels 1 to 3 work without it.
    Whoever runs the bot can install it, then restart:
    Debian, Ubuntu: sudo apt install stockfish
    macOS: brew install stockfish
    Others: get it from stockfishchess.org and set STOCKFISH_PATH to the program.
error-stockfish-failed =
    Stockfish did not answer. Try again in a minute.
    If it goes on, tell whoever runs the bot: its log has the cause.
error-level-needs-standard-rules =
    Level { $level } plays only Standard and Chess960.
    For { WORD($rules) }, choose level 1, 2 or 3. Or add rules:standard.
error-review-needs-standard-rules =
    This game's rules are { WORD($rules) }, which cannot be reviewed.
    Choose a Standard or Chess960 game.
error-position-not-analysable =
    This game has a position that cannot arise in standard chess, so Stockfish cannot read it.
    Choose another game.
