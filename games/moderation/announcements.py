"""Telling the players of a ruling, where they played."""

from collections import defaultdict
from typing import NamedTuple

from games.core.caller import Place
from games.core.core import Core
from games.core.events import ChannelClosed
from games.core.outbox import Notice
from games.moderation.cases import Case
from storage import ratings
from storage.boards import Board
from storage.chess_games import GAMES
from storage.db.connection import Tx
from storage.mod_log import ACTS, Act
from storage.ratings import RatingChange
from storage.tournaments import TOURNAMENTS, TournamentRow

RULING, REQUEST = "ruling", "ruling-request"
_GAMES_PER_POST = 40  # their players fit in a message
_POST_BITS = 20  # a letter's subject is the act's id, and in these bits which of its posts it is


class RulingPost(NamedTuple):
    notice: Notice
    act: Act
    event: TournamentRow | None
    players: list[int]
    rating_changes: list[RatingChange]  # by a game that it records


class Announcements:
    def __init__(self, core: Core) -> None:
        self._outbox = core.outbox
        core.outbox.recall_with(RULING, _recall)
        core.events.on(ChannelClosed, self._forward)

    def post(self, tx: Tx, case: Case, act: Act, origin: Place) -> None:
        posts = [
            (place, games[start : start + _GAMES_PER_POST])
            for place, games in _games_by_place(case).items()
            for start in range(0, len(games) or 1, _GAMES_PER_POST)
        ]
        for number, (place, games) in enumerate(posts):
            notice = addressed(RULING, act.id << _POST_BITS | number, place, origin)
            self._outbox.post(tx, notice._replace(facts={**notice.facts, "games": games}))

    def _forward(self, tx: Tx, closed: ChannelClosed) -> None:
        """From a public thread to its channel; from what is deleted, to where the ruling was made."""
        for notice in self._outbox.waiting_in(tx, closed.channel_id):
            if notice.kind not in (RULING, REQUEST):
                continue
            way = "parent" if notice.facts.get("parent") else "origin"
            if (channel_id := notice.facts.get(way)) and (way == "parent" or closed.deleted):
                self._outbox.post(
                    tx, notice._replace(channel_id=channel_id, facts={**notice.facts, way: None})
                )


def addressed(kind: str, subject: int, place: Place, origin: Place) -> Notice:
    facts = {"parent": place.parent_id, "origin": origin.channel_id}
    return Notice(kind, subject, place.guild_id, place.channel_id, facts)


def place_of(act: Act, board: Board) -> Place:
    return Place(act.guild_id, board.channel_id, board.parent_id)


def _games_by_place(case: Case) -> dict[Place, list[int]]:
    """Each game under way; of the others, only the newest of each player, so that one call tells them."""
    places: defaultdict[Place, list[int]] = defaultdict(list)
    told: set[int] = set()
    for board in (*case.ending, *(it.board for it in reversed(case.changes))):
        if board.result is None or not told.issuperset(board.players):
            games = places[place_of(case.act, board)]
            if board.game_id and board.game_id not in games:
                games.append(board.game_id)
            told.update(board.players)
    return {Place(case.act.guild_id, it): [] for it in case.channels} | places


def _recall(tx: Tx, notice: Notice) -> RulingPost | None:
    if not (act := ACTS.get(tx, notice.subject >> _POST_BITS)):
        return None
    games = filter(None, (GAMES.get(tx, it) for it in notice.facts["games"]))
    players = (act.player_id, act.opponent_id, *(it for row in games for it in (row.white_id, row.black_id)))
    changes = ratings.changes_in(tx, act.game_id or 0) if act.kind == "record" else []
    event = TOURNAMENTS.get(tx, act.tournament_id)
    return RulingPost(notice, act, event, list(dict.fromkeys(filter(None, players))), changes)
