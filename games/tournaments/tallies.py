"""Each entrant's running totals, so that neither a game's end nor the standings read the earlier games."""

from collections.abc import Iterable

from games.tournaments import arena
from games.tournaments.sheet import Turnout, turnout_of
from games.tournaments.tournament import bout_of
from storage import tournaments
from storage.db.connection import Tx
from storage.tournaments import ENTRANTS, Entrant, Pairing, TournamentRow


def after(entrant: Entrant, turnout: Turnout, opponents_rating: int, *, is_arena: bool) -> Entrant:
    if not turnout.mark:
        return entrant
    return entrant._replace(
        points=entrant.points + (arena.score(turnout, entrant.streak) if is_arena else turnout.points),
        played=entrant.played + turnout.was_played,
        performances=entrant.performances + arena.performance(turnout, opponents_rating),
        streak=arena.streak_after(turnout, entrant.streak),
        whites=entrant.whites + (1 if turnout.is_white else -1),
    )


def count(tx: Tx, row: TournamentRow, pairing: Pairing) -> None:
    """The pairing has got its first result."""
    players = {it: tournaments.seeded(tx, row.id, it) for it in (pairing.white, pairing.black) if it}
    for seed, entrant in players.items():
        turnout = turnout_of(bout_of(pairing), seed)
        rating = players[turnout.opponent].rating if turnout.opponent else 0
        ENTRANTS.update(tx, entrant, after(entrant, turnout, rating, is_arena=row.format == "arena"))


def recount(tx: Tx, row: TournamentRow, seeds: Iterable[int]) -> None:
    """A result of theirs has changed, and in an arena with it what the later ones are worth."""
    field = {it.seed: it for it in tournaments.entrants(tx, row.id) if it.seed}
    for seed in seeds:
        entrant = field[seed]._replace(points=0, played=0, performances=0, streak=0, whites=0)
        for pairing in tournaments.pairings_of(tx, row.id, seed):
            turnout = turnout_of(bout_of(pairing), seed)
            rating = field[turnout.opponent].rating if turnout.opponent else 0
            entrant = after(entrant, turnout, rating, is_arena=row.format == "arena")
        ENTRANTS.update(tx, field[seed], entrant)
