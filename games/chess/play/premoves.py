"""Replies stored in advance, which are played the moment the opponent has moved."""

import re
from typing import NamedTuple

import chess

from games.chess import access
from games.chess.game import Game, GameEnded
from games.chess.notation.moves import plain_san, read_move
from games.chess.notation.refusals import MoveAmbiguous, MoveRefusal, MoveUnreadable, PromotionNeeded
from games.chess.rules.line import Line
from games.chess.store import GameStore
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.refusal import Refusal, concerning
from storage import premoves
from storage.db.connection import Tx
from storage.premoves import PREMOVES, Premove

ANY = "*"  # in place of the opponent's move
_ANY_IF_CAPTURE = "x"  # so that a recapture is not played as a quiet move
_MOST_LINES, _MOST_PLIES = 12, 16  # so that the list fits in a message


class NoPremovesHere(Refusal):
    pass


class PremoveOnOwnTurn(Refusal):
    pass


class PremoveNeverLegal(Refusal):
    pass


class PremoveUnclear(Refusal):
    pass


class PremoveLacksReply(Refusal):
    pass


class TooManyPremoves(Refusal):
    lines: int
    plies: int


class Plans(NamedTuple):
    game: Game
    premoves: list[Premove]


class Supposed(NamedTuple):
    """The position in a line at which a move was refused."""

    line: Line
    side: chess.Color


class Premoves:
    def __init__(self, core: Core, store: GameStore) -> None:
        self._store = store
        core.events.on(GameEnded, lambda tx, ended: premoves.clear(tx, ended.game.row.id))

    async def stored(self, caller: Caller, ref: Ref | None = None) -> Plans:
        def job(tx: Tx) -> Plans:
            game = self._store.live(tx, caller, ref)
            with concerning(game):
                access.side_of(caller, game)
                if not game.terms.between_people:
                    raise NoPremovesHere
            return Plans(game, standing(tx, game, caller.user_id))

        return await self._store.read(job)

    async def add(self, caller: Caller, text: str) -> Plans:
        """One reply to anything; or a line split by commas, which replaces those that it contradicts."""
        game = (await self.stored(caller)).game
        with concerning(game):
            if access.side_of(caller, game) == game.turn:
                raise PremoveOnOwnTurn
            # Beside the writer, since a reply is tried after every move of the opponent's.
            moves, written = await self._store.read(lambda tx: _read(game.line, text))

        def action(tx: Tx, current: Game) -> Plans:
            if current.row.version != game.row.version:
                raise PremoveOnOwnTurn
            kept = [it for it in standing(tx, game, caller.user_id) if not _replaces(moves, it.moves.split())]
            if len(kept) >= _MOST_LINES:
                raise TooManyPremoves(_MOST_LINES, _MOST_PLIES)
            new = Premove(game.row.id, caller.user_id, " ".join(moves), game.row.version, " ".join(written))
            _keep(tx, game, caller.user_id, [*kept, new])
            return Plans(game, standing(tx, game, caller.user_id))

        return await self._store.act(caller, Ref(game.row.id), action)

    async def clear(self, caller: Caller, ref: Ref) -> Plans:
        def action(tx: Tx, game: Game) -> Plans:
            premoves.clear(tx, game.row.id, caller.user_id)
            return Plans(game, [])

        return await self._store.act(caller, ref, action)


def standing(tx: Tx, game: Game, user_id: int) -> list[Premove]:
    """A takeback leaves the others behind."""
    return [it for it in premoves.of(tx, game.row.id, user_id) if it.version == game.row.version]


def take_reply(tx: Tx, game: Game) -> chess.Move | None:
    """What the side on move stored for the move just played. Only the lines that go on from it are kept."""
    user_id = game.player(game.turn)
    if game.row.state != "live" or not user_id or not (stored := premoves.of(tx, game.row.id, user_id)):
        return None
    stored = [it for it in stored if it.version == game.row.version - 1]
    fitting = [it for it in stored if it.moves.split()[0] == game.line.moves[-1]]
    rests = [
        Premove(it.game_id, user_id, it.moves.split(" ", 2)[2], it.version + 2, it.written.split(" ", 2)[2])
        for it in fitting
        if it.moves.count(" ") > 1
    ]
    _keep(tx, game, user_id, rests)
    if not (chosen := fitting or [it for it in stored if it.moves.split()[0] in (ANY, _ANY_IF_CAPTURE)]):
        return None
    condition, reply = chosen[0].moves.split()[:2]
    board, move = game.line.board, chess.Move.from_uci(reply)
    return move if board.is_legal(move) and (condition != _ANY_IF_CAPTURE or board.is_capture(move)) else None


def _keep(tx: Tx, game: Game, user_id: int, lines: list[Premove]) -> None:
    premoves.clear(tx, game.row.id, user_id)
    for line in lines:
        PREMOVES.put(tx, line)


def _replaces(new: list[str], old: list[str]) -> bool:
    """Two lines can stand together only if they part at a move of the opponent's."""
    if {new[0], old[0]} <= {ANY, _ANY_IF_CAPTURE}:
        return True
    parting = next(
        (ply for ply, (one, other) in enumerate(zip(new, old, strict=False)) if one != other), None
    )
    return parting is None or parting % 2 == 1


def _read(line: Line, text: str) -> tuple[list[str], list[str]]:
    """The moves in UCI, and in SAN."""
    parts = re.split(r"[,，、]", text.strip().strip(","))
    if len(parts) == 1:
        return _reply_to_anything(line, text)
    if len(parts) > _MOST_PLIES:
        raise TooManyPremoves(_MOST_LINES, _MOST_PLIES)
    side, written = not line.board.turn, []
    for part in parts:
        with concerning(Supposed(line, side)):
            move = read_move(line.board, part)
        written.append(plain_san(line.board, move))
        line = line.after(move)
    if len(parts) % 2:
        raise PremoveLacksReply
    return list(line.moves[-len(parts) :]), written


def _reply_to_anything(line: Line, text: str) -> tuple[list[str], list[str]]:
    meant: dict[str, list[tuple[str, bool]]] = {}
    for board in (line.after(move).board for move in list(line.board.legal_moves)):
        try:
            move = read_move(board, text)
        except (MoveAmbiguous, PromotionNeeded):
            raise PremoveUnclear from None
        except MoveUnreadable:
            raise
        except MoveRefusal:
            continue
        meant.setdefault(board.uci(move), []).append((plain_san(board, move), board.is_capture(move)))
    if len(meant) != 1:
        raise PremoveUnclear if meant else PremoveNeverLegal
    ((reply, readings),) = meant.items()
    quiet = [san for san, captures in readings if not captures]
    if quiet and not re.search("[xX×:]", text):
        return [ANY, reply], [ANY, quiet[0]]
    if not (captures := [san for san, captures in readings if captures]):
        raise PremoveNeverLegal
    return [_ANY_IF_CAPTURE, reply], [ANY, captures[0]]
