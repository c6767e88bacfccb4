"""The daily puzzle as servers have it posted, and who solved it there."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class PostTime(NamedTuple):
    guild_id: int
    due: float  # Unix time


class PostRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    day: int  # the server's own date
    puzzle_id: int
    version: int = 0
    message_id: int | None = None


class Entry(NamedTuple):
    post_id: int
    user_id: int
    solved_at: float | None = None


TIMES = Table("puzzle_post_times", PostTime, key=("guild_id",))
POSTS = Table("puzzle_posts", PostRow)
ENTRIES = Table("puzzle_post_entries", Entry, key=("post_id", "user_id"))


def soonest(tx: Tx, count: int) -> list[PostTime]:
    return TIMES.all(tx, "true ORDER BY due LIMIT ?", count)


def latest(tx: Tx, guild_id: int) -> PostRow | None:
    return POSTS.first(tx, "guild_id = ? ORDER BY day DESC", guild_id)


def keep_latest(tx: Tx, guild_id: int, count: int) -> None:
    """By count, not by date, so that days without a post push none out."""
    older = "SELECT id FROM puzzle_posts WHERE guild_id = ? ORDER BY day DESC LIMIT -1 OFFSET ?"
    tx.execute(f"DELETE FROM puzzle_posts WHERE id IN ({older})", (guild_id, count))


def entered_by(tx: Tx, user_id: int) -> list[PostRow]:
    return POSTS.all(tx, "id IN (SELECT post_id FROM puzzle_post_entries WHERE user_id = ?)", user_id)


def solvers_of(tx: Tx, post_id: int) -> list[int]:
    entries = ENTRIES.all(tx, "post_id = ? AND solved_at IS NOT NULL ORDER BY solved_at", post_id)
    return [entry.user_id for entry in entries]
