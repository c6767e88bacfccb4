"""The moderation log, and the games that moderators look at."""

from typing import Literal, NamedTuple

from storage.chess_games import GAMES, GameRow
from storage.connection import Tx
from storage.table import Table

Kind = Literal[
    "decide", "void", "void-all", "withdraw", "ban", "unban", "walkouts", "score", "remove", "cancel"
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
    draft: bool = False  # waits for the moderator to confirm it
    tournament_id: int | None = None  # of an organiser's act: score, remove or cancel
    channel_id: int | None = None  # whose permissions govern it; None for the server's
    scope: str = "[]"  # JSON: the channels in which "void-all" reaches games
    round: int | None = None  # of a score
    board: int | None = None
    consent: Literal["asked", "refused"] | None = None  # of a draft that favours its maker
    approver_id: int | None = None  # whose consent completed it


class Walkouts(NamedTuple):
    user_id: int
    aborts: int
    no_shows: int


ACTS = Table("mod_acts", Act)

_LOGGED = "guild_id = ?1 AND NOT draft AND (?2 IS NULL OR ?2 IN (moderator_id, player_id, opponent_id))"
# "+guild_id" steers SQLite to the player's indexes rather than the server's.
_VOIDABLE = (
    "FROM chess_games WHERE (white_id = ?2 OR black_id = ?2) AND +guild_id = ?1 AND mode = 'duel'"
    " AND (state IN ('live', 'away') OR state = 'over' AND result != '*')"
)


def count(tx: Tx, guild_id: int, user_id: int | None) -> int:
    query = f"SELECT count(*) FROM mod_acts WHERE {_LOGGED}"
    return int(tx.execute(query, (guild_id, user_id)).fetchone()[0])


def newest(tx: Tx, guild_id: int, user_id: int | None, limit: int, skip: int) -> list[Act]:
    return ACTS.all(tx, f"{_LOGGED} ORDER BY id DESC LIMIT ?3 OFFSET ?4", guild_id, user_id, limit, skip)


def drop_drafts(tx: Tx, guild_id: int, moderator_id: int) -> None:
    query = "DELETE FROM mod_acts WHERE moderator_id = ? AND +guild_id = ? AND draft"
    tx.execute(query, (moderator_id, guild_id))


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


def voidable(tx: Tx, guild_id: int, user_id: int, moderator_id: int) -> tuple[int, int, int]:
    """How many games the person has; how many with the moderator; and of those, how many the latter won."""
    won = "result = CASE ?3 WHEN white_id THEN '1-0' WHEN black_id THEN '0-1' END"
    query = f"SELECT count(*), total(?3 IN (white_id, black_id)), total({won}) {_VOIDABLE}"
    games, own, wins = tx.execute(query, (guild_id, user_id, moderator_id)).fetchone()
    return games, int(own), int(wins)


def queue_voidings(tx: Tx, act: Act) -> None:
    """By their ids, so that the person cannot stop it by erasing their data."""
    tx.execute(f"INSERT INTO voidings SELECT ?3, id {_VOIDABLE}", (act.guild_id, act.player_id, act.id))


def take_voidings(tx: Tx, act_id: int, limit: int) -> list[int]:
    query = "SELECT game_id FROM voidings WHERE act_id = ? ORDER BY game_id LIMIT ?"
    taken = [game_id for (game_id,) in tx.execute(query, (act_id, limit))]
    tx.execute("DELETE FROM voidings WHERE act_id = ? AND game_id <= ?", (act_id, max(taken, default=0)))
    return taken
