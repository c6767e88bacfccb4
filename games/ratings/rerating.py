"""Recomputing the ratings that depended on a result which has changed.

A change that is marked stale is recomputed, oldest first, and passes the mark to each player's next one. So
only what depends on it is touched, the marks are all there is to resume from, and a game that ends meanwhile
is reached in its turn. A player's rating is replaced when the mark gets to their last game.
"""

from games.core.core import Core
from games.core.events import PersonLeaving
from games.ratings.glicko import Rating
from games.ratings.rating import Rated, changes_of, counts, current_rating, starting_row
from storage import ratings
from storage.chess_games import GAMES, GameRow
from storage.db.connection import Tx
from storage.personal_data import FORGOTTEN
from storage.ratings import CHANGES, RATINGS, STARTS, RatingChange, RatingRow

_DEADLINE = "rerate"  # its subject is a server
_GAMES_PER_STEP = 10
_WIDEST_GAP = 2000
_HALVINGS = 40


class Rerating:
    def __init__(self, core: Core) -> None:
        """Make this after the game store, which rates the games that a leaving person resigns."""
        self._core = core
        core.scheduler.handle(_DEADLINE, self._step, places=1, needs_proof=False)
        core.events.on(PersonLeaving, self._mark_opponents)

    def _mark_opponents(self, tx: Tx, leaving: PersonLeaving) -> None:
        ratings.mark_opponents(tx, leaving.user_id, self._core.time.wall())

    async def _step(self, guild_id: int) -> None:
        await self._core.database.write(lambda tx: _work(self._core, tx, guild_id, _GAMES_PER_STEP))


def rerate(core: Core, tx: Tx, row: GameRow) -> None:
    """A finished game's result has changed. The first step is taken now, and the others follow."""
    changes = ratings.all_changes_in(tx, row.id)
    if not changes and counts(row):  # it had been voided
        changes = [_blank(row, it) for it in (row.white_id, row.black_id) if it and it != FORGOTTEN]
    for change in changes:
        CHANGES.put(tx, change._replace(stale=True))
    if changes:
        _work(core, tx, row.guild_id, 1)


def _blank(row: GameRow, user_id: int) -> RatingChange:
    rating, deviation, volatility = Rating()
    return RatingChange(
        *(row.id, user_id, row.guild_id, row.state_at, rating, rating),
        *(deviation, volatility, deviation, volatility, rating, deviation),
        share=1,
        opponent_forgotten_at=row.state_at if FORGOTTEN in (row.white_id, row.black_id) else None,
    )


def _work(core: Core, tx: Tx, guild_id: int, games: int) -> None:
    for _ in range(games):
        if not (stale := ratings.oldest_stale(tx, guild_id)):
            break
        bare = ratings.oldest_bare(tx, guild_id)  # these come first, while the history is still whole
        (_fill_in if bare else _recompute)(tx, ratings.all_changes_in(tx, (bare or stale).game_id))
    due = core.time.now() if ratings.oldest_stale(tx, guild_id) else None
    core.scheduler.set(tx, _DEADLINE, guild_id, due)


def _recompute(tx: Tx, changes: list[RatingChange]) -> None:
    row = GAMES.get(tx, changes[0].game_id)
    if row and counts(row):
        before = [_before(tx, it) for it in changes]
        opponents = before[::-1] if len(changes) == 2 else [_forgotten_opponent(changes[0], before[0])]
        for change in changes_of(tx, row, list(map(Rated, changes, before, opponents))):
            CHANGES.put(tx, change)
    else:
        for change in changes:
            CHANGES.delete(tx, change.game_id, change.user_id)
    for change in changes:
        _pass_on(tx, change)


def _pass_on(tx: Tx, change: RatingChange) -> None:
    if following := ratings.following(tx, change):
        CHANGES.set(tx, following.game_id, following.user_id, stale=True)
    elif last := CHANGES.get(tx, change.game_id, change.user_id) or ratings.preceding(tx, change):
        RATINGS.put(tx, ratings.standing_after(last, ratings.games_counted(tx, last)))
    elif start := _start(tx, change):
        RATINGS.put(tx, start)
    else:
        RATINGS.delete(tx, change.guild_id, change.user_id)


def _before(tx: Tx, change: RatingChange) -> Rating:
    if not change.stale and change.old_deviation and change.old_volatility:
        return Rating(change.old, change.old_deviation, change.old_volatility)
    earlier = ratings.preceding(tx, change)
    return current_rating(
        ratings.standing_after(earlier, 0) if earlier else _start(tx, change), change.rated_at
    )


def _start(tx: Tx, change: RatingChange) -> RatingRow | None:
    start = STARTS.get(tx, change.guild_id, change.user_id)
    return starting_row(start) if start else None


def _fill_in(tx: Tx, changes: list[RatingChange]) -> None:
    """Work out the deviations that format 1 did not store. The ratings stay as they are."""
    before = [_before(tx, it)._replace(rating=it.old) for it in changes]
    opponents = before[::-1] if len(changes) == 2 else [_forgotten_opponent(changes[0], before[0])]
    for change, own, opponent in zip(changes, before, opponents, strict=True):
        after = own.after([(opponent, change.score)])
        CHANGES.set(
            *(tx, change.game_id, change.user_id),
            old_deviation=own.deviation,
            old_volatility=own.volatility,
            new_deviation=after.deviation,
            new_volatility=after.volatility,
            opponent_rating=opponent.rating,
            opponent_deviation=opponent.deviation,
        )


def _forgotten_opponent(change: RatingChange, own: Rating) -> Rating:
    """As they were rated then. Format 1 kept nothing of them, so: one who gives the same points."""
    if change.opponent_rating is not None and change.opponent_deviation:
        return Rating(change.opponent_rating, change.opponent_deviation)
    low, high = own.rating - _WIDEST_GAP, own.rating + _WIDEST_GAP
    for _ in range(_HALVINGS):
        opponent = Rating((low + high) / 2, own.deviation)
        if own.after([(opponent, change.score)]).rating < change.new:
            low = opponent.rating
        else:
            high = opponent.rating
    return opponent
