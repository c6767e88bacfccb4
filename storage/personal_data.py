"""Everything stored about one person or one server: to hand over, or to erase."""

from typing import Any

from storage import chess_games, studies
from storage.db.connection import Tx

FORGOTTEN = -1  # stands in for a person who asked to be erased

# Rows that are about the person alone, by the column that names them.
_OWN_ROWS = {
    "ratings": "user_id",
    "rating_changes": "user_id",
    "votes": "user_id",
    "party_members": "user_id",
    "bridge_records": "user_id",
    "bridge_walkers": "user_id",
    "daily_runs": "user_id",
    "duel_players": "user_id",
    "party_picks": "user_id",
    "traitor_players": "user_id",
    "solvers": "user_id",
    "solver_servers": "user_id",
    "puzzle_attempts": "user_id",
    "puzzles": "owner_id",
    "puzzle_runs": "user_id",
    "puzzle_records": "user_id",
    "puzzle_post_entries": "user_id",
    "exercises": "user_id",
    "unharvested": "user_id",
    "lesson_progress": "user_id",
    "names": "user_id",
    "blocks": "user_id",
    "pings": "user_id",
    "preferences": "user_id",
    "premoves": "user_id",
    "study_comments": "author_id",
    "study_guests": "user_id",
    "member_threads": "user_id",
    "consents": "user_id",
    "departed": "user_id",
    "web_keys": "user_id",
    "drafts": "user_id",
    "starting_ratings": "user_id",
    "vacations": "user_id",
}
_SERVER_ROWS = (
    *("bans", "mod_acts", "pings", "departed"),
    *("puzzle_races", "puzzle_posts", "puzzle_post_times"),
    *("ratings", "starting_ratings", "bridge_records", "daily_bridges", "solver_servers"),
    *("names", "threads", "member_threads", "visits", "absences", "letters"),
    *("tournaments", "tournament_threads", "seasons", "web_keys"),
)
_IN_GAME = "starter_id = :user OR white_id = :user OR black_id = :user"
_IN_ACT = "moderator_id = :user OR player_id = :user OR opponent_id = :user OR approver_id = :user"
_ALONE_IN_A_DM = "guild_id = 0 AND mode != 'duel'"
_OWN_BRIDGE = (
    "mode = 'daily' OR guild_id = 0 AND NOT EXISTS (SELECT 1 FROM party_members WHERE bridge_id = id)"
)
# These would give away a game still in play, or belong to a key.
_SECRETS = {
    "bridges": "path",
    "puzzles": "moves",
    "web_keys": "digest",
    "puzzle_attempts": "solution",
    "puzzle_runs": "solution",
}
_ROWS_OF_PERSON = {
    **{table: f"{column} = :user" for table, column in _OWN_ROWS.items()},
    **{"chess_games": _IN_GAME, "bridges": "starter_id = :user"},
    **{"bans": "user_id = :user", "mod_acts": _IN_ACT, "pings": ":user IN (user_id, opponent_id)"},
    **{"tournaments": "organiser_id = :user", "tournament_entrants": "user_id = :user"},
    **{"season_totals": "user_id = :user", "seasons": "ended_by = :user"},
    **{"studies": "owner_id = :user", "study_nodes": studies.NODES_OF_PERSON},
}
# Rows that stay when the person goes, by the columns in which they become nobody.
_SHARED_ROWS = {
    "chess_games": ("starter_id", "white_id", "black_id"),
    "mod_acts": ("moderator_id", "player_id", "opponent_id", "approver_id"),
    "tournaments": ("organiser_id",),
    "tournament_entrants": ("user_id",),
    "bridges": ("starter_id",),
    "season_totals": ("user_id",),
    "seasons": ("ended_by",),
}
_OTHER_MENTIONS = (
    *(("bans", "user_id"), ("blocks", "blocked_id"), ("pings", "opponent_id")),
    *(("studies", "owner_id"), ("study_nodes", "author_id")),
)


def collect(tx: Tx, user_id: int) -> dict[str, list[dict[str, Any]]]:
    data = {}
    for table, where in _ROWS_OF_PERSON.items():
        cursor = tx.execute(f"SELECT * FROM {table} WHERE {where}", {"user": user_id})
        names = [column[0] for column in cursor.description]
        data[table] = [
            {name: value for name, value in zip(names, row, strict=True) if name != _SECRETS.get(table)}
            for row in cursor
        ]
    for act in data["mod_acts"]:
        for column in ("moderator_id", "approver_id"):
            if act[column] != user_id:  # who it was is for the other moderators to know
                del act[column]
    for game in data["chess_games"]:
        game["moves"] = " ".join(chess_games.standing_uci(tx, game["id"])[0])
    return data


def is_stored(tx: Tx, user_id: int) -> bool:
    queries = (f"SELECT 1 FROM {table} WHERE {where} LIMIT 1" for table, where in _ROWS_OF_PERSON.items())
    return any(tx.execute(query, {"user": user_id}).fetchone() for query in queries)


def everyone(tx: Tx) -> set[int]:
    shared = [(table, column) for table, columns in _SHARED_ROWS.items() for column in columns]
    return {
        user_id
        for table, column in (*_OWN_ROWS.items(), *shared, *_OTHER_MENTIONS)
        for (user_id,) in tx.execute(f"SELECT DISTINCT {column} FROM {table} WHERE {column} > 0")
    }


def erase_person(tx: Tx, user_id: int) -> None:
    """Games that others took part in or could see stay, without the person."""
    values = {"user": user_id, "nobody": FORGOTTEN}
    for table, column in _OWN_ROWS.items():
        tx.execute(f"DELETE FROM {table} WHERE {column} = :user", values)
    tx.execute(f"DELETE FROM chess_games WHERE starter_id = :user AND {_ALONE_IN_A_DM}", values)
    tx.execute(f"DELETE FROM bridges WHERE starter_id = :user AND ({_OWN_BRIDGE})", values)
    tx.execute("UPDATE chess_games SET tags = '{}' WHERE starter_id = :user AND tags IS NOT NULL", values)
    tx.execute("DELETE FROM pings WHERE opponent_id = :user", values)
    tx.execute("UPDATE bans SET user_id = NULL WHERE user_id = :user", values)
    tx.execute("UPDATE blocks SET blocked_id = NULL WHERE blocked_id = :user", values)
    tx.execute(f"DELETE FROM mod_acts WHERE ({_IN_ACT}) AND (draft OR kind = 'walkouts')", values)
    tx.execute(f"UPDATE mod_acts SET reason = NULL WHERE {_IN_ACT}", values)
    for table, columns in _SHARED_ROWS.items():
        for column in columns:
            tx.execute(f"UPDATE {table} SET {column} = :nobody WHERE {column} = :user", values)
    studies.erase_person(tx, user_id, FORGOTTEN)


def erase_server(tx: Tx, guild_id: int, at_most: int) -> bool:
    """Erase some of a server's games, so that moves elsewhere wait briefly. True once nothing is left."""
    for table in ("chess_games", "bridges", "studies"):
        some = f"SELECT id FROM {table} WHERE guild_id = ? LIMIT ?"
        if tx.execute(f"DELETE FROM {table} WHERE id IN ({some})", (guild_id, at_most)).rowcount == at_most:
            return False
    for table in _SERVER_ROWS:
        tx.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    tx.execute("DELETE FROM servers WHERE id = ?", (guild_id,))
    return True
