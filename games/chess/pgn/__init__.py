"""PGN files, in and out. Everything here is pure and picklable, so a worker process can run it.

`chess.pgn` is not used: it skips text that it does not know, and so can return a shorter game.
"""
