# Waiting for the engines.

error-too-many-reviews =
    You already have { $limit } reviews being worked out, the most for one person.
    Ask again when one of them is done.
error-stockfish-resting =
    Stockfish kept failing, so reviews are paused. Games go on with the built-in engine.
    Try again in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }. If it goes on, tell whoever runs the bot: its log has the cause.
