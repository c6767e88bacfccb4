"""Studies: a row each, a tree of moves, comments, and the people who were invited to move."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from storage.db.connection import Tx
from storage.db.table import Table

Movers = Literal["everyone", "invited", "owner"]
State = Literal["live", "over", "unreadable"]


class StudyRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    owner_id: int
    language: str  # the owner's
    rules: str
    start_fen: str
    movers: Movers
    active_at: float
    state: State = "live"
    tags: str = "{}"  # an imported file's PGN tags, as JSON
    result: str = "*"  # of the imported game, which holds while the main line ends at `result_node`
    result_node: int = 0
    last_id: int = 0  # of a node or a comment. None is used twice, since buttons carry them
    cursor: int = 0  # the node on the board
    lines: str | None = None  # the engine's, for the cursor: JSON of `Evaluation` rows
    flipped: bool = False
    style: str | None = None  # None follows the server
    version: int = 0
    message_id: int | None = None
    edition: int = 0  # random, and new whenever its nodes or comments change


class StudyColumns(TypedDict, total=False):
    """The fields of `StudyRow` that a use case changes."""

    channel_id: int
    state: State
    lines: str | None
    flipped: bool
    style: str | None
    message_id: int | None


class Node(NamedTuple):
    study_id: int
    id: int
    parent: int | None = None
    rank: int = 0
    move: str = ""  # in UCI
    san: str = ""
    author_id: int | None = None  # None if it came with the study, or its author is forgotten
    marks: str = ""  # NAGs, like "1 14"
    arrows: str = ""  # and rings, as PGN writes them: "Ge2e4 Rd5"
    commands: str = ""  # an imported file's others, like [%clk 0:05:00]


class Comment(NamedTuple):
    study_id: int
    id: int
    node: int
    text: str
    author_id: int | None = None
    before_move: bool = False  # it introduces a variation
    imported: bool = False  # its author only brought it in
    after_variations: int = 0  # how many of its move's it stands behind


class Guest(NamedTuple):
    study_id: int
    user_id: int


STUDIES = Table("studies", StudyRow)
NODES = Table("study_nodes", Node, key=("study_id", "id"))
COMMENTS = Table("study_comments", Comment, key=("study_id", "id"))
GUESTS = Table("study_guests", Guest, key=("study_id", "user_id"))

NODES_OF_PERSON = (
    "author_id = :user OR (study_id IN (SELECT id FROM studies WHERE owner_id = :user) AND author_id IS NULL)"
)
LARGE = 500  # nodes and comments, above which a study is kept in memory
_READABLE = "state != 'unreadable'"


def live_in(tx: Tx, channel_id: int) -> StudyRow | None:
    return STUDIES.first(tx, "channel_id = ? AND state = 'live'", channel_id)


def latest_in(tx: Tx, channel_id: int) -> StudyRow | None:
    """The live one, if there is one."""
    order = "ORDER BY state != 'live', active_at DESC, id DESC"
    return STUDIES.first(tx, f"channel_id = ? AND {_READABLE} {order}", channel_id)


def live_with(tx: Tx, user_id: int) -> list[StudyRow]:
    """Those that the person owns, is invited to, or has commented in."""
    ids = """
        SELECT id FROM studies WHERE owner_id = ?1
        UNION SELECT study_id FROM study_guests WHERE user_id = ?1
        UNION SELECT study_id FROM study_comments WHERE author_id = ?1
    """
    return STUDIES.all(tx, f"id IN ({ids}) AND state = 'live'", user_id)


def within_reach(tx: Tx, guild_id: int, channel_id: int, user_id: int, count: int) -> list[StudyRow]:
    """The newest of a channel, and of one person in that server."""
    where = f"(channel_id = ? OR (owner_id = ? AND guild_id = ? AND guild_id != 0)) AND {_READABLE}"
    return STUDIES.all(tx, f"{where} ORDER BY id DESC LIMIT ?", channel_id, user_id, guild_id, count)


def contents(tx: Tx, study_id: int) -> tuple[list[Node], list[Comment]]:
    return NODES.all(tx, "study_id = ?", study_id), COMMENTS.all(tx, "study_id = ? ORDER BY id", study_id)


def fill(tx: Tx, study_id: int, nodes: Iterable[Node], comments: Iterable[Comment]) -> None:
    columns, values = ", ".join(Node._fields), ", ".join("?" * len(Node._fields))
    tx.executemany(
        f"INSERT INTO study_nodes ({columns}) VALUES ({values})", ((study_id, *it[1:]) for it in nodes)
    )
    for it in comments:
        COMMENTS.put(tx, it._replace(study_id=study_id))


def guests(tx: Tx, study_id: int) -> tuple[int, ...]:
    return tuple(it.user_id for it in GUESTS.all(tx, "study_id = ?", study_id))


def erase_person(tx: Tx, user_id: int, nobody: int) -> None:
    """Their moves stay in what others can see, without their name or their file's tags."""
    tx.execute("DELETE FROM studies WHERE owner_id = ? AND guild_id = 0", (user_id,))
    owned = "SELECT id FROM studies WHERE owner_id = ?"
    tx.execute(f"UPDATE study_nodes SET commands = '' WHERE study_id IN ({owned})", (user_id,))
    tx.execute("UPDATE studies SET owner_id = ?, tags = '{}' WHERE owner_id = ?", (nobody, user_id))
    tx.execute("UPDATE study_nodes SET author_id = NULL WHERE author_id = ?", (user_id,))
    tx.execute("UPDATE studies SET edition = random() WHERE last_id > ?", (LARGE,))
