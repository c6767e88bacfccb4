"""The open poll of a vote chess game."""

from storage.db.connection import Tx


def cast(tx: Tx, game_id: int, user_id: int, move: str) -> None:
    """A changed vote goes to the back of the queue; a repeated one keeps its place."""
    tx.execute("DELETE FROM votes WHERE game_id = ? AND user_id = ? AND move != ?", (game_id, user_id, move))
    tx.execute(
        "INSERT OR IGNORE INTO votes (game_id, user_id, move) VALUES (?, ?, ?)", (game_id, user_id, move)
    )


def tally(tx: Tx, game_id: int) -> tuple[tuple[str, int], ...]:
    """Moves with their votes, the winner first: the most votes, then the earliest."""
    query = "SELECT move, count(*) AS votes FROM votes WHERE game_id = ? GROUP BY move"
    return tuple(tx.execute(f"{query} ORDER BY votes DESC, min(id)", (game_id,)))


def clear(tx: Tx, game_id: int) -> None:
    tx.execute("DELETE FROM votes WHERE game_id = ?", (game_id,))
