"""Giving a game a place with nobody asking: one that another feature begins, or one that lost its own."""

import json
from dataclasses import replace
from typing import TYPE_CHECKING

from games.caller import Caller, Place
from games.chess.game import Event, Game, Waiting
from games.chess.setup import Setup, draft
from games.chess.terms import Conditions
from games.core import Core
from storage import chess_games, servers
from storage.connection import Tx
from storage.threads import THREADS, Thread

if TYPE_CHECKING:  # the store brings this along
    from games.chess.store import GameStore


class Seating:
    def __init__(self, core: Core, store: "GameStore") -> None:
        self._core, self._store = core, store

    def seat(
        self,
        tx: Tx,
        place: Place,
        white: int,
        black: int,
        setup: Setup,
        language: str,
        conditions: Conditions | None = None,
    ) -> Game:
        """Begin a game between two people. In a busy channel, or if `setup` asks, it gets a thread."""
        setup = replace(setup, opponent=black, color="white")
        rules = servers.settings(tx, place.guild_id).rules
        game = draft(self._core, Caller(white, place, language), setup, rules)
        game = game.changed(terms=json.dumps(conditions) if conditions else None).stranded(self._core.time)
        return self.find_place(tx, self._store.add(tx, game), place, "started", own_thread=setup.thread)

    def find_place(self, tx: Tx, game: Game, place: Place, event: Event, *, own_thread: bool = False) -> Game:
        """For a stranded game: that channel if it is free, else a thread beside it, once that is made."""
        if own_thread or chess_games.live_in(tx, place.channel_id):
            self._store.tell(tx, Waiting(game, place.parent_id or place.channel_id, "wanted"), unasked=True)
            return game
        return self._store.advance(tx, game, game.opened(place, self._core.time), event, unasked=True).game

    async def take_thread(self, waiting: Waiting, thread_id: int | None) -> bool:
        """The thread that was wanted has been made, or cannot be. False if it was not needed after all."""

        def job(tx: Tx) -> bool:
            game = self._store.find(tx, waiting.game.row.id)
            if not game or game.row.state != "away":
                return False
            if thread_id:
                place = Place(game.row.guild_id, thread_id, waiting.channel_id)
                THREADS.put(tx, Thread(thread_id, waiting.channel_id, place.guild_id))
                game = self.find_place(tx, game, place, "relocated" if game.row.plies else "started")
            outcome = Waiting(game, waiting.channel_id, "seated" if thread_id else "no-room")
            self._store.tell(tx, outcome, unasked=True)
            return True

        return await self._store.write(job)
