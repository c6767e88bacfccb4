"""All the chess that waits for one person, and one game as its player sees it."""

import math
from contextlib import suppress
from typing import NamedTuple

import chess

from games.chess import access
from games.chess.game import Game, turn_of
from games.chess.play.open_challenges import OpenChallenges
from games.chess.play.premoves import standing
from games.chess.store import GameStore, UnreadableGame
from games.chess.terms import terms_of
from games.core.caller import Caller
from games.core.core import Core
from games.core.refusal import concerning
from storage import chess_games
from storage.chess_games import GameRow
from storage.db.connection import Tx
from storage.offers import OFFERS, Offer
from storage.premoves import Premove

_PAGE_SIZE = 8


class Seat(NamedTuple):
    game: Game
    side: chess.Color
    offer: Offer | None = None  # the opponent's, if it stands
    premoves: tuple[Premove, ...] = ()

    @property
    def may_move(self) -> bool:
        return self.game.row.state == "live" and self.side == self.game.turn


class InboxPage(NamedTuple):
    user_id: int
    seats: list[Seat]
    page: int  # from 0
    pages: int


class Inbox:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._time, self._store = core.time, store
        self.challenges = OpenChallenges(core, store)

    async def page(self, caller: Caller, page: int = 0) -> InboxPage:
        """From every server and DM: what needs the person first, then by least time left."""

        def job(tx: Tx) -> InboxPage:
            rows = chess_games.waiting_for(tx, caller.user_id)
            rows.sort(key=lambda row: self._urgency(tx, row, caller.user_id))
            pages = max(1, math.ceil(len(rows) / _PAGE_SIZE))
            shown, seats = min(max(page, 0), pages - 1), []
            for row in rows[shown * _PAGE_SIZE :][:_PAGE_SIZE]:
                with suppress(UnreadableGame):
                    game = self._store.presence.note(caller, self._store.load(tx, row))
                    seats.append(_seat(tx, game, caller))
            return InboxPage(caller.user_id, seats, shown, pages)

        return await self._store.read(job)

    async def seat(self, caller: Caller, game_id: int) -> Seat:
        return await self._store.read(lambda tx: _seat(tx, self._store.visible(tx, caller, game_id), caller))

    def _urgency(self, tx: Tx, row: GameRow, user_id: int) -> tuple[bool, bool, float, float]:
        terms, turn = terms_of(row), turn_of(row)
        on_move = (row.white_id if turn else row.black_id) == user_id or not terms.seated
        is_asked = row.state == "pending" and row.starter_id != user_id
        needs_them = is_asked or (row.state == "live" and on_move) or _offer(tx, row, row.white_id == user_id)
        left = (row.white_left if turn else row.black_left) if row.clock else math.inf
        if row.turn_started is not None:
            left += row.turn_started - self._time.now()
        elif row.expires is not None:
            left = row.expires - self._time.now()
        return not needs_them, row.state == "away", left, row.active_at


def _seat(tx: Tx, game: Game, caller: Caller) -> Seat:
    with concerning(game):
        side = access.side_of(caller, game)
    return Seat(game, side, _offer(tx, game.row, side), tuple(standing(tx, game, caller.user_id)))


def _offer(tx: Tx, row: GameRow, side: chess.Color) -> Offer | None:
    offer = OFFERS.get(tx, row.id, not side) if terms_of(row).between_people else None
    return offer if offer and offer.standing and offer.kind != "rematch" else None
