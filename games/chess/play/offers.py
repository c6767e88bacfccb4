"""Stopping, resuming and undoing: alone where that harms nobody, else by offer and answer."""

import chess

from games.chess import access
from games.chess.game import Game, GameUpdate, Offered
from games.chess.play.starting import latest_put_away
from games.chess.rules.endings import Ending
from games.chess.store import GameIsOver, GameStore, in_a_thread
from games.chess.terms import NotInThisGame
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.play_time import HOUR
from games.core.refusal import Refusal, concerning
from storage import chess_games
from storage.db.connection import Tx
from storage.offers import OFFERS, Offer, OfferKind

_ASK_AGAIN_SECONDS = HOUR  # a game that is put away has no next move to wait for


class NothingToResume(Refusal):
    pass


class AlreadyLive(Refusal):
    pass


class CannotPutAway(Refusal):
    mode: str


class CannotAbort(Refusal):
    pass


class NothingToUndo(Refusal):
    pass


class NoUndoHere(Refusal):
    mode: str


class ComputerPlaysOn(Refusal):
    pass


class OneOfferPerMove(Refusal):
    pass


class AskedToResume(Refusal):
    pass


class OfferHasLapsed(Refusal):
    pass


class OwnOffer(Refusal):
    pass


class Offers:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._time, self._store = core.time, store

    async def end(self, caller: Caller) -> GameUpdate | Offered:
        def action(tx: Tx, game: Game) -> GameUpdate | Offered:
            if not game.terms.put_away:
                raise NotInThisGame("put-away")
            if access.may_put_away_alone(caller, game.row, self._time.wall()):
                return self._carry_out(tx, caller, game, "end", game.turn)
            if game.terms.between_people and access.takes_part(caller, game.row):
                return self._propose(tx, caller, game, "end")
            raise CannotPutAway(game.row.mode)

        return await self._store.act(caller, None, action)

    async def resume(self, caller: Caller, game_id: int | None) -> GameUpdate | Offered:
        """The game goes on in the caller's channel, which need not be where it was put away."""

        def job(tx: Tx) -> GameUpdate | Offered:
            if game_id is not None:
                game = self._store.visible(tx, caller, game_id)
            elif row := latest_put_away(tx, caller):
                game = self._store.load(tx, row)
            else:
                raise NothingToResume
            is_unreachable = game.row.state == "live" and game.row.stranded
            if game.row.state != "away" and not is_unreachable:
                with concerning(game):
                    raise GameIsOver if game.row.state == "over" else AlreadyLive
            place = access.resuming_place(caller, game)
            if not is_unreachable or game.row.channel_id != place.channel_id:
                self._store.require_free(tx, place.channel_id)
            with concerning(game):
                if game.row.stranded:
                    other = not access.side_of(caller, game)
                    alone = game.changed(absent_side=other if game.terms.between_people else None)
                    return self._store.advance(tx, game, alone.opened(place, self._time), "resumed")
                return self._propose(tx, caller, game, "resume")

        return await self._store.write(job)

    async def draw(self, caller: Caller, ref: Ref | None = None) -> GameUpdate | Offered:
        def action(tx: Tx, game: Game) -> GameUpdate | Offered:
            access.side_of(caller, game)
            if not game.terms.draw:
                raise NotInThisGame("draw") if game.terms.between_people else ComputerPlaysOn
            return self._propose(tx, caller, game, "draw")

        return await self._store.act(caller, ref, action)

    async def undo(self, caller: Caller, ref: Ref | None = None) -> GameUpdate | Offered:
        def job(tx: Tx) -> GameUpdate | Offered:
            game = self._reopenable(tx, caller, ref) or self._store.live(tx, caller, ref)
            with concerning(game):
                side = access.side_of(caller, game)
                if not game.terms.undo:
                    raise NotInThisGame("undo") if game.row.terms else NoUndoHere(game.row.mode)
                if _plies_to_undo(game, side) > game.row.plies:
                    raise NothingToUndo
                return self._propose(tx, caller, game, "undo")

        return await self._store.write(job)

    async def answer(
        self, caller: Caller, ref: Ref, kind: str, asker: chess.Color, *, accept: bool
    ) -> GameUpdate | Offered:
        """`ref` holds the version at which the offer was made."""

        def job(tx: Tx) -> GameUpdate | Offered:
            if kind == "resume":
                game = self._store.visible(tx, caller, ref.id)
            else:
                game = self._store.live(tx, caller, Ref(ref.id))
            with concerning(game):
                if access.side_of(caller, game) == asker:
                    raise OwnOffer
                offer = OFFERS.get(tx, ref.id, asker)
                if not offer or not offer.standing or (offer.kind, offer.version) != (kind, ref.version):
                    raise OfferHasLapsed
                if accept:
                    return self._carry_out(tx, caller, game, offer.kind, asker)
                OFFERS.put(tx, offer._replace(standing=False))
                return self._tell_offer(tx, caller, Offered(game, offer, declined=True))

        return await self._store.write(job)

    async def may_resign(self, caller: Caller, ref: Ref | None) -> tuple[Game, chess.Color]:
        """What to ask the caller to confirm."""
        return await self._store.act(caller, ref, lambda tx, game: (game, _resigning_side(caller, game)))

    async def resign(self, caller: Caller, ref: Ref) -> GameUpdate:
        def action(tx: Tx, game: Game) -> GameUpdate:
            resigned = game.resigned(_resigning_side(caller, game), self._time)
            return self._store.advance(tx, game, resigned, "ended")

        return await self._store.act(caller, ref, action)

    async def abort(self, caller: Caller, ref: Ref | None = None) -> GameUpdate:
        def action(tx: Tx, game: Game) -> GameUpdate:
            side = _resigning_side(caller, game)
            if not game.terms.abort:
                raise NotInThisGame("abort")
            if game.row.begun:
                raise CannotAbort
            return self._store.advance(tx, game, game.aborted(self._time, side), "ended")

        return await self._store.act(caller, ref, action)

    async def put_away_in(self, channel_id: int) -> None:
        def job(tx: Tx) -> None:
            row = chess_games.live_in(tx, channel_id)
            for game in self._store.readable(tx, [row] if row else []):
                self._store.save(tx, game, game.put_away(self._time))

        await self._store.write(job)

    def _reopenable(self, tx: Tx, caller: Caller, ref: Ref | None) -> Game | None:
        """The finished game that an undo means: a button's, or else the last one of a free channel."""
        channel_id = caller.place.channel_id
        if ref:
            row = chess_games.GAMES.get(tx, ref.id)
        elif chess_games.live_in(tx, channel_id) or in_a_thread(tx, caller):
            return None
        else:
            row = chess_games.latest_in(tx, channel_id)
        if not row or row.state != "over" or (ref and ref.version not in (None, row.version)):
            return None
        if row.channel_id != channel_id and not access.reaches(caller, row):
            return None
        game = self._store.load(tx, row)
        return game if game.can_reopen else None

    def _propose(self, tx: Tx, caller: Caller, game: Game, kind: OfferKind) -> GameUpdate | Offered:
        row, side, wall = game.row, access.side_of(caller, game), self._time.wall()
        if not game.terms.between_people:
            return self._carry_out(tx, caller, game, kind, side)
        theirs, own = OFFERS.get(tx, row.id, not side), OFFERS.get(tx, row.id, side)
        if theirs and theirs.standing and theirs.kind == kind:
            return self._carry_out(tx, caller, game, kind, not side)
        if own and kind == "resume":
            if wall - own.made_at < _ASK_AGAIN_SECONDS:
                raise AskedToResume
        elif own and own.version == row.version:
            raise OneOfferPerMove
        OFFERS.put(tx, offer := Offer(row.id, side, kind, row.version, wall))
        return self._tell_offer(tx, caller, Offered(game, offer))

    def _tell_offer(self, tx: Tx, caller: Caller, offered: Offered) -> Offered:
        """A request to resume stands where the game would go on."""
        if offered.offer.kind == "resume":
            channel_id = access.resuming_place(caller, offered.game).channel_id
            offered = offered._replace(game=offered.game.changed(channel_id=channel_id))
        return self._store.tell(tx, offered)

    def _carry_out(
        self, tx: Tx, caller: Caller, game: Game, kind: OfferKind, asker: chess.Color
    ) -> GameUpdate:
        time = self._time
        if kind == "draw":
            update = GameUpdate(game.finished(Ending(None, "agreement"), time), "ended")
        elif kind == "undo":
            clocks = [left for _, left in chess_games.standing_moves(tx, game.row.id)[0]]
            live = game
            if game.row.state == "over":
                live = game.reopened(time)
                chess_games.REVIEWS.delete(tx, game.row.id)
            update = GameUpdate(live.after_undo(_plies_to_undo(game, asker), time, clocks), "undone")
        elif kind == "end":
            update = GameUpdate(game.put_away(time), "put-away")
        else:
            update = GameUpdate(game.opened(access.resuming_place(caller, game), time), "resumed")
        return self._store.advance(tx, game, *update)


def _plies_to_undo(game: Game, asker: chess.Color) -> int:
    """Back to before the asker's own last move."""
    return 2 if game.turn == asker and not game.terms.either_side else 1


def _resigning_side(caller: Caller, game: Game) -> chess.Color:
    if game.terms.polled and not access.leads(caller, game.row):
        raise access.StarterOnly
    return access.side_of(caller, game)
