"""What a ruling would change, and whom that would favour."""

from collections.abc import Callable, Sequence, Set
from functools import cache
from typing import NamedTuple

from games.chess.play.corrections import VOID
from storage import boards, seasons, tournaments
from storage.boards import Board
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.personal_data import FORGOTTEN

_MOST_ASKED = 5  # where more players would lose by it, a moderator has to consent
# White's and Black's.
_WINS, _FORFEIT_WINS = ("1-0", "0-1"), ("+-", "-+")


class Change(NamedTuple):
    board: Board
    result: str


class Case(NamedTuple):
    """A ruling that is not made yet, as things stand now."""

    act: Act  # with the facts that the log keeps
    apply: Callable[[Tx, Act], object]  # given the act as it is stored
    changes: Sequence[Change] = ()
    gainers: Set[int] = frozenset()  # whom it helps in some other way than by those
    losers: Set[int] = frozenset()  # at whose cost; with none, only a moderator can consent
    channels: Sequence[int] = ()  # where it is announced, besides at the boards
    asks_first: bool = False  # even if it ends no game

    @property
    def ending(self) -> list[Board]:
        """The games under way that it ends, each once."""
        return list(dict.fromkeys(it.board for it in self.changes if it.board.result is None))


class Favour(NamedTuple):
    asked: list[int]  # the players who lose by it, and together can consent; if none, a moderator must
    boards: list[Board]  # where it arises


def favour_to(tx: Tx, case: Case, user_id: int) -> Favour | None:
    """None if the person can gain nothing. Through tie-breaks, any game of one's own event can help."""
    is_rival = cache(lambda tournament_id: user_id in rivals(tx, tournament_id))
    losers = set(case.losers) if user_id in case.gainers else set()
    contested = []
    for board, result in case.changes:
        if user_id in board.players:
            side = board.players.index(user_id)
            if not _is_concession(board, result, side):
                contested.append(board)
                losers.add(board.players[1 - side])
        elif board.tournament_id and is_rival(board.tournament_id):
            contested.append(board)
            losers.update(_losers(board, result))
    if not contested and user_id not in case.gainers:
        return None
    can_be_asked = losers.isdisjoint((FORGOTTEN, user_id)) and len(losers) <= _MOST_ASKED
    return Favour(sorted(losers) if can_be_asked else [], contested)


def contenders(tx: Tx, tournament_id: int) -> set[int]:
    """Who can still win a place. Someone who has withdrawn can come back."""
    return {it.user_id for it in tournaments.entrants(tx, tournament_id) if it.status != "removed"}


def rivals(tx: Tx, tournament_id: int) -> set[int]:
    """Who can gain by its results: its contenders, and the top three of the season that it counts for."""
    row, counted = tournaments.TOURNAMENTS.get(tx, tournament_id), seasons.EVENTS.get(tx, tournament_id)
    season_id = counted.season_id if counted else None
    if row and row.state == "running" and (season := seasons.open_in(tx, row.guild_id)):
        season_id = season.id
    top = seasons.top_three(tx, season_id) if season_id else []
    return contenders(tx, tournament_id) | {it.user_id for it in top}


def title_rivals(tx: Tx, guild_id: int, user_id: int) -> set[int]:
    """Who comes nearer a season's title if the person leaves its table."""
    found: set[int] = set()
    for total in seasons.totals_on(tx, guild_id, user_id):
        top, season = seasons.top_three(tx, total.season_id), seasons.SEASONS.get(tx, total.season_id)
        if season and total in top and (season.ended_at is None or total.points == top[0].points):
            found.update(it.user_id for it in top)
    return found


def forfeits(tx: Tx, tournament_id: int, user_id: int) -> list[Change]:
    """What taking the person out of that event does to their game."""
    return [
        Change(it, _FORFEIT_WINS[1 - it.players.index(user_id)])
        for it in boards.open_in(tx, tournament_id)
        if user_id in it.players
    ]


def _is_concession(board: Board, result: str, side: int) -> bool:
    """Taking the loss, or giving up a win."""
    if board.tournament_id and result in (VOID, "--"):  # that can cost the opponent their place
        return False
    # A forfeit is not rated, so it would spare the loser of a rated game.
    loses = result == _WINS[1 - side] or (result == _FORFEIT_WINS[1 - side] and not board.rated)
    return loses or board.result == _WINS[side]


def _losers(board: Board, result: str) -> list[int]:
    """Whoever had not lost, and is not given the win. Calling a game off is nobody's loss in particular."""
    if board.result is None and result == VOID:
        return []
    wins = list(zip(_WINS, _FORFEIT_WINS, strict=True))
    return [
        player
        for side, player in enumerate(board.players)
        if result not in wins[side] and board.result not in wins[1 - side]
    ]
