# Who is ranked, and when the engine is kept from a player.

leaderboard-how-to-rank = -# A place takes { $games } rated games against people who play others too, and one game in the last year.
leaderboard-banned = You are off this server's leaderboards while you are banned.
error-own-clock-is-running = You are playing game #{ $id } on the clock. The computer will not play or analyse for you until it is over.
error-position-in-puzzle = This position is like one in a puzzle that you have yet to solve. Solve the puzzle or give it up, and then ask again.
error-daily-bridge-was-tried = Today's bridge has been tried already, before the data was erased. Come back tomorrow.
