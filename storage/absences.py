"""Servers that the bot is out of. Their time stands still, so that coming back undoes everything."""

from typing import NamedTuple

from storage.db.connection import Tx
from storage.db.table import Table


class Absence(NamedTuple):
    guild_id: int
    since: float  # play time
    erasing: bool = False


ABSENCES = Table("absences", Absence, key=("guild_id",))

_GAME = "SELECT guild_id FROM chess_games WHERE id = deadlines.subject"
_TOURNAMENT = "SELECT guild_id FROM tournaments WHERE id = deadlines.subject"
_PAIRING = (
    "SELECT guild_id FROM tournament_pairings AS it JOIN tournaments ON tournaments.id = tournament_id"
    " WHERE it.id = deadlines.subject"
)
# The kinds of deadline that wait for a server, and how each finds its own.
_SERVER_OF = {
    "chess": _GAME,
    "chess-computer": _GAME,
    "chess-adjourned": _GAME,
    "chess-thread": _GAME,
    "chess-reopen": "SELECT guild_id FROM threads WHERE id = deadlines.subject",
    "bridge": "SELECT guild_id FROM bridges WHERE id = deadlines.subject",
    "puzzle-race": "SELECT guild_id FROM puzzle_races WHERE id = deadlines.subject AND mode = 'race'",
    "tournament": _TOURNAMENT,
    "tournament-thread": _TOURNAMENT,
    "tournament-soon": _TOURNAMENT,
    "tournament-calendar": _TOURNAMENT,
    "tournament-absence": _PAIRING,
    "tournament-claim": _PAIRING,
    "tournament-decider": _PAIRING,
    "tournament-reminder": _PAIRING,
    "outbox": "SELECT guild_id FROM letters WHERE channel_id = deadlines.subject",
}
# Where play time is stored. Any other deadline comes early after a return, and is set again from these.
_TIMES = (
    ("chess_games", "expires", "guild_id = :guild"),
    ("bridges", "expires", "guild_id = :guild"),
    ("puzzle_races", "expires", "guild_id = :guild AND mode = 'race'"),
    ("tournaments", "due", "guild_id = :guild"),
    ("tournaments", "held_at", "guild_id = :guild"),
    ("tournaments", "held_until", "guild_id = :guild"),
    ("letters", "expires", "guild_id = :guild"),
    ("deadlines", "due", f"kind = 'chess-adjourned' AND ({_GAME}) = :guild"),
    ("deadlines", "due", f"kind IN ('tournament-claim', 'tournament-reminder') AND ({_PAIRING}) = :guild"),
)


def unless_absent(kind: str) -> str:
    """A condition on `deadlines` of that kind."""
    server = _SERVER_OF.get(kind)
    return f"NOT EXISTS (SELECT 1 FROM absences WHERE guild_id = ({server}))" if server else "true"


def end(tx: Tx, absence: Absence, seconds: float) -> None:
    """Whatever was waiting there gets that much longer."""
    values = {"guild": absence.guild_id, "seconds": seconds}
    for table, column, where in _TIMES:
        tx.execute(
            f"UPDATE {table} SET {column} = {column} + :seconds WHERE {where} AND {column} NOT NULL", values
        )
    ABSENCES.delete(tx, absence.guild_id)
