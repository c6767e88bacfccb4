"""PGN files, in and out. Everything here is pure and picklable, so a worker process can run it.

`chess.pgn` is not used: it skips text that it does not know, and so can return a shorter game.
"""

from games.chess.pgn.game import Note, PgnGame
from games.chess.pgn.reading import MAX_BYTES, read_pgn
from games.chess.pgn.refusals import PgnTooLarge, SeveralGames
from games.chess.pgn.writing import write_pgn

__all__ = ["MAX_BYTES", "Note", "PgnGame", "PgnTooLarge", "SeveralGames", "read_pgn", "write_pgn"]
