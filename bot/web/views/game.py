"""One page's view of a game: its seat, and what its person does there."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress

import chess

from bot.pictures.arrows import advice, mistake, threat
from bot.text.chess import hint, numbered
from bot.text.describe import describe
from bot.text.reasons import why
from bot.web.connection import Message
from bot.web.views.challenges import answer_challenge
from bot.web.views.game_message import proposal_in
from bot.web.views.game_room import GameRoom
from bot.web.views.positions import arrows_of
from bot.web.views.premove import Premove
from bot.web.views.room import Rooms
from bot.web.views.tournament import TournamentRoom, TournamentView
from bot.web.views.wording import unmarked
from bot.web.visitor import PageIsOutdated, View, Visitor
from games.chess import access
from games.chess.browser.service import Seat
from games.chess.game import Game, GameUpdate, Voted
from games.chess.play.guard import Warned
from games.chess.play.offers import OfferHasLapsed
from games.core.caller import TERMINAL, Caller, Ref
from games.core.play_time import HOUR
from games.core.refusal import Refusal, StaleButton
from games.web.watching import GameState

_REMATCH_SECONDS = HOUR


class AskFromItsChannel(Refusal):
    pass


class GameView(View):
    def __init__(
        self, visitor: Visitor, game_id: int, rooms: Rooms[GameRoom], tournaments: Rooms[TournamentRoom]
    ) -> None:
        super().__init__(visitor)
        self._id, self._rooms, self._tournaments = game_id, rooms, tournaments
        self._leaving = ExitStack()
        self._seat: Seat | None = None
        self._premove = Premove(visitor, self._tell_seat, self._move)
        self._is_open = False

    @property
    def is_player(self) -> bool:
        return self._seat is not None

    @property
    def is_busy(self) -> bool:
        return self._is_open and self.is_player and self._game.row.state == "live" and self._is_fast

    @property
    def _game(self) -> Game:
        return self._state.game

    @property
    def _is_fast(self) -> bool:
        return bool(self._game.clock and not self._game.clock.per_move)

    async def open(self) -> None:
        session, watching = self.visitor.session, self.services.web.watching
        game = await watching.game(session, self._id)
        self._state, self._is_shown = GameState(game, None, None), False
        self.tournament_id = (await watching.billing(game)).tournament_id
        if session.owns(game.row) and access.takes_part(session.caller, game.row):
            await self._premove.recall(game)
            self._seat = self._leaving.enter_context(self.services.browser.seat(session.user_id, self._id))
        self._tell_seat()
        self._room, self._is_open = self._rooms.join(self._id, self), True
        self._leaving.callback(self._rooms.leave, self._room, self)
        if self.tournament_id:
            standings = TournamentView(self.visitor, self.tournament_id, self._tournaments)
            with suppress(Refusal):  # its game may be in view where the tournament is not
                await standings.open()
            self._leaving.callback(standings.close)

    def close(self) -> None:
        self._is_open = False
        self._leaving.close()
        super().close()

    def expel(self, refusal: Refusal) -> None:
        self.visitor.refuse(refusal, fatal=True)
        self.close()

    def seen(self, version: int) -> None:
        if self._seat:
            self._seat.acknowledged(version)

    def show(self, state: GameState, message: bytes) -> None:
        before, self._state = self._state, state
        self.visitor.send(message)
        if self._seat:
            self._seat.sent(state.game)
            self._react(before, state)
        self._is_shown = True

    async def handle(self, message: Message) -> None:
        if not self._is_open:
            raise PageIsOutdated
        match message:
            case {"t": "describe"}:
                text = describe(self.visitor.say, self._game.line, over=self._game.row.state == "over")
                self.visitor.send({"t": "described", "text": text})
            case _ if not self._seat:
                raise access.NotAPlayer
            case {"t": "move", "move": str(move), "version": int(version)}:
                await self._move(move, version, anyway=message.get("anyway") is True)
            case {"t": "premove", "move": str(move), "version": int(version)}:
                await self._premove.set(self._game, move, version)
                self._follow_premove()
            case {"t": "premove", "move": None}:
                await self._premove.cancel(self._game)
            case {"t": "act", "act": str(act)}:
                await self._act(act)
            case {"t": "answer", "accept": bool(accept)}:
                await self._answer(accept)
            case _:
                raise PageIsOutdated

    async def _from_seat(self, action: Callable[[Caller], Awaitable[object]]) -> object:
        assert self._seat
        return await self._seat.act(self.visitor.caller, action)

    async def _move(self, text: str, version: int, *, anyway: bool = False) -> None:
        play = self.services.playing.move if anyway else self.services.guard.move
        try:
            news = await self._from_seat(lambda caller: play(caller, text, Ref(self._id, version)))
        except StaleButton:  # sent twice, or overtaken
            if self._is_open:
                self._room.came(self)
            return
        if isinstance(news, Warned):
            self._warn(news)
        elif isinstance(news, Voted):
            self.visitor.notify(self.visitor.say("vote-counted", move=news.san))

    async def _act(self, act: str) -> None:
        offers, ref = self.services.offers, Ref(self._id)
        acts = {"draw": offers.draw, "undo": offers.undo, "resign": offers.resign, "abort": offers.abort}
        if act in acts:
            await self._from_seat(lambda caller: acts[act](caller, ref))
        elif act == "hint":
            self.in_background(self._hint())
        elif act == "resume":
            caller = await self._in_its_channel()
            await self.services.browser.tell_channel(await offers.resume(caller, self._id))
        elif act == "rematch":
            news = await self.services.starting.rematch(await self._in_its_channel(), self._id)
            await self.services.browser.tell_channel(news)
            if isinstance(news, GameUpdate) and not news.game.terms.between_people:
                self.visitor.go(f"/game/{news.game.row.id}")
        else:
            raise PageIsOutdated

    async def _answer(self, accept: bool) -> None:
        _, offer, rematch = self._state
        if rematch and rematch.state == "pending":
            await answer_challenge(self.visitor, rematch, accept=accept)
        elif offer:
            ref, offers = Ref(self._id, offer.version), self.services.offers
            caller = (
                await self._in_its_channel() if offer.kind == "resume" and accept else self.visitor.caller
            )
            assert self._seat
            await self._seat.act(
                caller, lambda it: offers.answer(it, ref, offer.kind, bool(offer.side), accept=accept)
            )
        else:
            raise OfferHasLapsed

    async def _in_its_channel(self) -> Caller:
        """For what begins a game there, which someone who has since been shut out must not do."""
        session, game = self.visitor.session, self._game
        has_just_played = self.services.time.wall() - game.row.active_at < _REMATCH_SECONDS
        if game.row.guild_id and not (has_just_played or session.covers(game.place)):
            raise AskFromItsChannel
        if self.visitor.site.is_local:
            await self.services.offers.put_away_in(TERMINAL)
        return session.at(game.place)._replace(in_company=not game.row.guild_id and game.terms.between_people)

    async def _hint(self) -> None:
        game, move = await self.services.reviews.hint(self.visitor.caller, Ref(self._id))
        text, arrow = hint(self.visitor.say, game.line.board, move), advice(move)
        self.visitor.send({"t": "hint", "text": text, "arrows": arrows_of([arrow])})

    def _warn(self, warned: Warned) -> None:
        say, (game, move, reason) = self.visitor.say, warned
        name = numbered(game.line.board, game.line.board.san(move))
        arrows = [mistake(move), *(threat(chess.Move.from_uci(it)) for it in reason.moves[:1])]
        text = unmarked(say("guard-warning", reason=why(say, name, reason)))
        self.visitor.send(
            {"t": "warned", "move": game.line.board.uci(move), "text": text, "arrows": arrows_of(arrows)}
        )

    def _react(self, before: GameState, state: GameState) -> None:
        game, was = state.game, before.game.row
        has_moved_on = (game.row.version, game.row.state) != (was.version, was.state)
        self._follow_premove()
        if self.visitor.site.is_local and game.computer_to_move and (has_moved_on or not self._is_shown):
            self.in_background(self.services.playing.computer_move(game))  # no scheduler runs here
        rematch, own = state.rematch, proposal_in(before)
        if rematch and rematch.state == "live":
            if self._is_shown and (not before.rematch or before.rematch.state == "pending"):
                self.visitor.go(f"/game/{rematch.id}")
        elif own and own.by == self._side and not has_moved_on and not proposal_in(state):
            self.visitor.notify(self.visitor.say("web-declined", kind=own.kind))

    def _follow_premove(self) -> None:
        if move := self._premove.take(self._game):
            self.in_background(self._premove.play(move, self._game))

    @property
    def _side(self) -> chess.Color:
        return access.side_of(self.visitor.caller, self._game)

    def _tell_seat(self) -> None:
        side = self._seat and ("both" if self._game.terms.either_side else chess.COLOR_NAMES[self._side])
        self.visitor.send({"t": "seat", "id": self._id, "side": side, "premove": self._premove.move})
