"""Rating a finished game, within the limit on what one player can gain from another."""

from collections.abc import Sequence
from typing import NamedTuple

from games.ratings.glicko import Rating
from storage import ratings
from storage.chess_games import GameRow
from storage.db.connection import Tx
from storage.ratings import CHANGES, RATINGS, RatingChange, RatingRow, StartingRating

PAIR_LIMIT = 250  # points, net and for good: a limit that lapsed would only slow farming down
_LEAST_ROOM = 0.5
_TICK = 1e-6
_WHITES_SCORE = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


class Rated(NamedTuple):
    """One player, as a game is about to be rated."""

    change: RatingChange  # says who, which game and when
    rating: Rating
    opponent: Rating


def current_rating(row: RatingRow | None, wall: float) -> Rating:
    if not row:
        return Rating()
    return Rating(row.rating, row.deviation, row.volatility).after_idle(wall - row.rated_at)


def starting_row(start: StartingRating) -> RatingRow:
    """It is a guess, so it is as uncertain as any newcomer's rating, and soon gives way to results."""
    return RatingRow(start.guild_id, start.user_id, *Rating(start.rating), 0, start.given_at)


def counts(row: GameRow) -> bool:
    """Whether a finished game moves ratings."""
    was_played = row.begun and row.result in _WHITES_SCORE and row.reason != "forfeit"
    return bool(row.rated and was_played and row.white_id and row.black_id)


def score_of(row: GameRow, user_id: int) -> float:
    """A game with no result is worth a draw."""
    whites = _WHITES_SCORE.get(row.result, 0.5)
    return whites if user_id == row.white_id else 1 - whites


def rate(tx: Tx, row: GameRow) -> tuple[RatingChange, ...]:
    """Call this in the transaction that ends the game."""
    if not counts(row):
        return ()
    stored = {it: RATINGS.get(tx, row.guild_id, it) for it in (row.white_id, row.black_id) if it}
    # Recomputing goes by this time, so it must follow each player's last game even if the clock does not.
    at = max([row.state_at, *(it.rated_at + _TICK for it in stored.values() if it)])
    old = [current_rating(it, at) for it in stored.values()]
    players = [
        Rated(RatingChange(row.id, user_id, row.guild_id, at, 0, 0, share=1), own, other)
        for user_id, own, other in zip(stored, old, reversed(old), strict=True)
    ]
    changes = changes_of(tx, row, players)
    for change, previous in zip(changes, stored.values(), strict=True):
        games = (previous.games if previous else 0) + bool(change.share)
        RATINGS.put(tx, ratings.standing_after(CHANGES.add(tx, change), games))
    return changes


def changes_of(tx: Tx, row: GameRow, players: Sequence[Rated]) -> tuple[RatingChange, ...]:
    """For both players; or for one, whose opponent has been forgotten. Nothing is saved."""
    full = [it.rating.after([(it.opponent, score_of(row, it.change.user_id))]) for it in players]
    share, gained = players[0].change.share, [0.0] * len(players)
    if len(players) == 2:
        gained = [
            ratings.gained_from(tx, own.change, other.change.user_id)
            for own, other in zip(players, reversed(players), strict=True)
        ]
        if share is not None:
            share = min(_share(tx, *each) for each in zip(players, full, gained, strict=True))
    return tuple(_change(row, *each, share) for each in zip(players, full, gained, strict=True))


def _share(tx: Tx, player: Rated, full: Rating, gained: float) -> float:
    """How much of the game can count before this player has gained too much from the other."""
    if (gain := full.rating - player.rating.rating) <= 0:
        return 1
    if player.opponent.provisional:  # may be an earlier opponent, who erased their data to start again
        gained += max(0, ratings.gained_from_forgotten(tx, player.change))
    room = PAIR_LIMIT - gained
    return 0 if room < _LEAST_ROOM else min(1, room / gain)


def _change(row: GameRow, player: Rated, full: Rating, gained: float, share: float | None) -> RatingChange:
    old, new = player.rating, full
    if share is not None and share < 1:
        # The deviation too: games that do not count must not make a rating look established.
        new = Rating(*(was + share * (is_ - was) for was, is_ in zip(old, full, strict=True)))
    return player.change._replace(
        old=old.rating,
        new=new.rating,
        old_deviation=old.deviation,
        old_volatility=old.volatility,
        new_deviation=new.deviation,
        new_volatility=new.volatility,
        opponent_rating=player.opponent.rating,
        opponent_deviation=player.opponent.deviation,
        share=share,
        score=score_of(row, player.change.user_id),
        pair_gain=gained + new.rating - old.rating,
        stale=False,
    )
