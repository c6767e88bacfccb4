"""The moderation log, and the games that moderators look at."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.db.table import Table

Kind = Literal[
    "decide",
    "void",
    "void-all",
    "withdraw",
    "ban",
    "unban",
    "walkouts",
    "rating",
    "record",
    "score",
    "remove",
    "cancel",
    "add",
    "replay",
    "bye",
    "edit",
    "end-season",
]


class Act(NamedTuple):
    id: int
    guild_id: int
    kind: Kind
    made_at: float
    language: str
    moderator_id: int | None  # None for what the bot has noticed by itself
    player_id: int | None  # of a game, White; of a challenge, who made it
    opponent_id: int | None = None
    game_id: int | None = None
    old_result: str | None = None  # None if the game was not over
    result: str | None = None
    games: int = 0
    own: bool = False  # it concerns the moderator
    reason: str | None = None
    draft: bool = False  # waits for its maker to confirm it, or for consent
    tournament_id: int | None = None  # of an organiser's act
    channel_id: int | None = None  # whose permissions govern it; None for the server's
    scope: str = "[]"  # JSON: the channels that an act for the whole server reaches
    round: int | None = None  # of a score, a replay or a bye
    board: int | None = None
    consent: Literal["asked", "refused"] | None = None  # of a draft that favours its maker
    approver_id: int | None = None  # whose consent completed it
    rating: int | None = None  # a starting one
    changes: str = "{}"  # JSON: the columns that an edit sets
    season_id: int | None = None


class Walkouts(NamedTuple):
    user_id: int
    aborts: int
    no_shows: int


ACTS = Table("mod_acts", Act)

_LOGGED = "guild_id = ?1 AND NOT draft AND (?2 IS NULL OR ?2 IN (moderator_id, player_id, opponent_id))"


def channels(tx: Tx, guild_id: int, user_id: int | None) -> list[int]:
    query = f"SELECT DISTINCT channel_id FROM mod_acts WHERE {_LOGGED} AND channel_id IS NOT NULL"
    return [channel_id for (channel_id,) in tx.execute(query, (guild_id, user_id))]


def count(tx: Tx, guild_id: int, user_id: int | None, seen: Iterable[int]) -> int:
    query = f"SELECT count(*) FROM mod_acts WHERE {_logged_in(seen)}"
    return int(tx.execute(query, (guild_id, user_id)).fetchone()[0])


def newest(
    tx: Tx, guild_id: int, user_id: int | None, seen: Iterable[int], limit: int, skip: int
) -> list[Act]:
    where = f"{_logged_in(seen)} ORDER BY made_at DESC, id DESC LIMIT ?3 OFFSET ?4"
    return ACTS.all(tx, where, guild_id, user_id, limit, skip)


def _logged_in(channel_ids: Iterable[int]) -> str:
    listed = ", ".join(f"{it:d}" for it in channel_ids)
    return f"{_LOGGED} AND (channel_id IS NULL OR channel_id IN ({listed}))"


def drafts(tx: Tx, guild_id: int) -> list[Act]:
    return ACTS.all(tx, "guild_id = ? AND draft", guild_id)


def add_consent(tx: Tx, act_id: int, user_id: int) -> None:
    tx.execute("INSERT OR IGNORE INTO consents VALUES (?, ?)", (act_id, user_id))


def consents(tx: Tx, act_id: int) -> set[int]:
    return {user_id for (user_id,) in tx.execute("SELECT user_id FROM consents WHERE act_id = ?", (act_id,))}


def drop_consents(tx: Tx, act_id: int) -> None:
    tx.execute("DELETE FROM consents WHERE act_id = ?", (act_id,))


def is_reported(tx: Tx, guild_id: int, user_id: int, since: float) -> bool:
    where = "player_id = ? AND +guild_id = ? AND kind = 'walkouts' AND made_at > ?"
    return ACTS.first(tx, where, user_id, guild_id, since) is not None


def walkouts(tx: Tx, guild_id: int, since: float, user_id: int | None = None) -> list[Walkouts]:
    """Of everyone, with the most first; or of one person."""
    rows = tx.execute(
        "SELECT iif(walkout_side, white_id, black_id) AS person, sum(walkout != 'no-show'),"
        " sum(walkout = 'no-show') FROM chess_games"
        " WHERE guild_id = ?1 AND state_at > ?2 AND walkout_side IS NOT NULL AND mode = 'duel'"
        " AND person > 0 AND person = coalesce(?3, person) GROUP BY person ORDER BY count(*) DESC, person",
        (guild_id, since, user_id),
    )
    return list(map(Walkouts._make, rows))


def duels(tx: Tx, guild_id: int, limit: int) -> list[GameRow]:
    """The server's unfinished games and challenges, longest idle first; then its newest finished games."""
    duel = "guild_id = ? AND mode = 'duel'"
    return [
        *GAMES.all(tx, f"{duel} AND state != 'over' ORDER BY active_at LIMIT ?", guild_id, limit),
        *GAMES.all(tx, f"{duel} AND state = 'over' ORDER BY id DESC LIMIT ?", guild_id, limit),
    ]


def queue_voidings(tx: Tx, act_id: int, game_ids: Iterable[int | None]) -> None:
    """By their ids, so that the person cannot stop it by erasing their data."""
    tx.executemany("INSERT INTO voidings VALUES (?, ?)", [(act_id, it) for it in game_ids])


def take_voidings(tx: Tx, act_id: int, limit: int) -> list[int]:
    query = "SELECT game_id FROM voidings WHERE act_id = ? ORDER BY game_id LIMIT ?"
    taken = [game_id for (game_id,) in tx.execute(query, (act_id, limit))]
    tx.execute("DELETE FROM voidings WHERE act_id = ? AND game_id <= ?", (act_id, max(taken, default=0)))
    return taken
