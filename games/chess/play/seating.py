"""Giving a game a place with nobody asking: one that another feature begins, or one that lost its own."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

from games.chess.game import Event, Game, Waiting
from games.chess.setup import Setup, as_both_prefer, draft
from games.chess.store import GameStore
from games.chess.terms import Conditions
from games.core.caller import Caller, Place
from games.core.core import Core
from games.core.places import TryLater
from storage import chess_games, servers
from storage.db.connection import Tx
from storage.threads import THREADS, Thread

_DEADLINE = "chess-thread"  # its subject is a game


class Seating:
    def __init__(self, core: Core, store: GameStore) -> None:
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
        game = as_both_prefer(tx, game)
        game = game.changed(terms=json.dumps(conditions) if conditions else None).stranded(self._core.time)
        return self.find_place(tx, self._store.add(tx, game), place, "started", own_thread=setup.thread)

    def find_place(self, tx: Tx, game: Game, place: Place, event: Event, *, own_thread: bool = False) -> Game:
        """For a stranded game: that channel if it is free, else a thread beside the one that it was in."""
        if own_thread or chess_games.live_in(tx, place.channel_id):
            self._core.scheduler.set(tx, _DEADLINE, game.row.id, self._core.time.now())
            return game
        return self._store.advance(tx, game, game.opened(place, self._core.time), event, unasked=True).game

    def attend(self, make_thread: Callable[[Game], Awaitable[int | None]]) -> None:
        """`make_thread` gives None if there is no thread to be had. It may raise `TryLater`."""

        async def serve(game_id: int) -> None:
            game = await self._store.write(lambda tx: self._waiting(tx, game_id))
            try:
                thread_id = await make_thread(game) if game else None
            except TryLater as pause:
                due = self._core.time.now() + pause.seconds
                await self._store.write(lambda tx: self._core.scheduler.set(tx, _DEADLINE, game_id, due))
            else:
                await self._store.write(lambda tx: self._take_thread(tx, game_id, thread_id))

        self._core.scheduler.handle(_DEADLINE, serve, places=4, needs_proof=False)

    def _waiting(self, tx: Tx, game_id: int) -> Game | None:
        game = self._store.find(tx, game_id)
        return game if game and game.row.state == "away" and game.row.stranded else None

    def _take_thread(self, tx: Tx, game_id: int, thread_id: int | None) -> None:
        self._core.scheduler.set(tx, _DEADLINE, game_id, None)
        if not (game := self._waiting(tx, game_id)):  # it has been resumed elsewhere
            return
        parent_id = game.row.parent_id or game.row.channel_id
        if thread_id and not chess_games.live_in(tx, thread_id):
            place = Place(game.row.guild_id, thread_id, parent_id)
            THREADS.put(tx, Thread(thread_id, parent_id, place.guild_id))
            game = self.find_place(tx, game, place, "relocated" if game.row.plies else "started")
        state: Literal["seated", "no-room"] = "seated" if game.row.state == "live" else "no-room"
        self._store.tell(tx, Waiting(game, parent_id, state), unasked=True)
