"""Moves: a person's, the channel's by vote, and the computer's."""

from collections.abc import Callable
from dataclasses import replace

import chess

from games.chess.access import require_turn, takes_part
from games.chess.engine.engines import Engines
from games.chess.fair_play.check import require_fair
from games.chess.game import Event, Game, GameUpdate, Voted
from games.chess.notation.moves import plain_san, read_move
from games.chess.play.premoves import take_reply
from games.chess.store import GameStore, in_a_thread
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.refusal import Refusal, concerning
from storage import votes
from storage.chess_games import GAMES
from storage.db.connection import Tx


class PollIsClosed(Refusal):
    pass


class Playing:
    def __init__(self, core: Core, store: GameStore, engines: Engines) -> None:
        self._core, self._store, self._engines = core, store, engines

    async def move(
        self,
        caller: Caller,
        text: str,
        ref: Ref | None = None,
        vet: Callable[[Game, chess.Move], None] | None = None,
    ) -> GameUpdate | Voted:
        """`vet` sees a move that is allowed before it is played, and may raise to stop it."""

        def action(tx: Tx, game: Game) -> GameUpdate | Voted:
            if not ref and not takes_part(caller, game.row) and (elsewhere := in_a_thread(tx, caller)):
                raise elsewhere
            require_turn(caller, game)
            if game.row.level:
                self._engines.require(game.row.level, game.row.rules)
            move = read_move(game.line.board, text)
            moved = game.after_move(move, self._core.time, caller.sent_at)
            if moved.computer_to_move or game.row.guarded:
                require_fair(tx, moved, caller.user_id)
            if vet:
                vet(game, move)
            if game.terms.polled:
                return self._vote(tx, caller, game, move)
            event: Event = "moved"
            while moved.terms.between_people and (reply := take_reply(tx, moved)):
                game = self._store.save(tx, game, moved.held())
                moved, event = game.after_move(reply, self._core.time), "premoved"
            return self._store.advance(tx, game, moved, event)

        return await self._store.act(caller, ref, action, text)

    async def on_move(self, caller: Caller, ref: Ref | None = None) -> Game:
        """The live game, if the caller may move in it now."""

        def job(tx: Tx) -> Game:
            game = self._store.live(tx, caller, ref)
            with concerning(game):
                require_turn(caller, game)
            return game

        return await self._store.read(job)

    async def preview(self, caller: Caller, text: str, ref: Ref | None) -> tuple[Game, chess.Move]:
        """The move that `move` would play."""
        game = await self.on_move(caller, ref)
        with concerning(game):
            return game, read_move(game.line.board, text)

    async def computer_move(self, game: Game) -> GameUpdate | None:
        """Think outside any transaction. Nothing is played if the game has changed meanwhile."""
        assert game.row.level
        move = await self._engines.move(game.line, game.row.level, person=game.row.starter_id)

        def job(tx: Tx) -> GameUpdate | None:
            row = GAMES.get(tx, game.row.id)
            if not row or (row.state, row.version) != ("live", game.row.version):
                return None
            current = self._store.load(tx, row)
            moved = current.after_move(move, self._core.time)
            return self._store.advance(tx, current, moved, "moved", unasked=True)

        return await self._store.write(job)

    def _vote(self, tx: Tx, caller: Caller, game: Game, move: chess.Move) -> Voted:
        if self._store.is_overdue(game, caller.sent_at):
            raise PollIsClosed
        row, board, time = game.row, game.line.board, self._core.time
        assert row.vote_seconds
        votes.cast(tx, row.id, caller.user_id, board.uci(move))
        polling = game.changed(expires=row.expires or time.now() + row.vote_seconds, active_at=time.wall())
        saved = self._store.save(tx, game, polling)
        voted = Voted(replace(saved, tally=votes.tally(tx, row.id)), plain_san(board, move))
        return self._store.tell(tx, voted, unasked=True)  # the voter's own answer is private
