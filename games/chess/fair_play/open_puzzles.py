"""The puzzles with which a person can still earn something, and which no engine may solve for them."""

from collections.abc import Iterator

import chess

from games.chess.fair_play.similarity import Placement
from storage import puzzle_posts, puzzle_races, solvers
from storage.db.connection import Tx
from storage.puzzle_races import RACES
from storage.puzzles import PUZZLES


def positions_at_stake(tx: Tx, user_id: int, guild_id: int) -> Iterator[Placement]:
    """Each in which the solver is to move."""
    for puzzle_id in set(_puzzle_ids(tx, user_id, guild_id)):
        if puzzle := PUZZLES.get(tx, puzzle_id):
            board = chess.Board(puzzle.fen)
            for ply, move in enumerate(puzzle.moves.split()):
                board.push(chess.Move.from_uci(move))
                if ply % 2 == 0:
                    yield Placement.of(board)


def _puzzle_ids(tx: Tx, user_id: int, guild_id: int) -> Iterator[int]:
    attempt = solvers.live_attempt(tx, user_id)
    if attempt and not attempt.failed and (attempt.rated or attempt.day is not None):
        yield attempt.puzzle_id
    run = puzzle_races.open_run(tx, user_id)
    if run and (race := RACES.get(tx, run.race_id)) and race.state in ("held", "live"):
        yield from map(int, race.puzzle_ids.split()[run.solved + run.missed :][:1])
    for server_id in {
        guild_id,
        *solvers.servers_of(tx, user_id),
    }:  # a posted puzzle is seen before it is opened
        post = puzzle_posts.latest(tx, server_id)
        if post and not solvers.daily_attempt(tx, user_id, post.day):
            yield post.puzzle_id
