"""The move that a page's player has made ahead of their turn. Nobody else is told of it."""

import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from bot.web.visitor import Visitor
from games.chess.access import side_of
from games.chess.game import Game
from games.chess.notation.refusals import MoveRefusal
from games.chess.play.premoves import ANY, NoPremovesHere, PremoveOnOwnTurn
from games.core.caller import Ref
from storage import premoves

_UCI = re.compile("(?:[a-h][1-8]|[PNBRQ]@)[a-h][1-8][qrbnk]?")


class Premove:
    """Between people it is stored, as in chat, and costs no time. Against the computer it is held here."""

    def __init__(
        self, visitor: Visitor, changed: Callable[[], None], move: Callable[[str, int], Awaitable[None]]
    ) -> None:
        self._visitor, self._premoves = visitor, visitor.services.premoves
        self._changed, self._move = changed, move
        self.move: str | None = None  # in UCI
        self._version = 0
        self._due_at: int | None = None  # the ply at which one that is held here is played

    async def recall(self, game: Game) -> None:
        if game.terms.between_people and game.row.state == "live" and not self._is_own_turn(game):
            seat = await self._visitor.services.inbox.seat(self._visitor.caller, game.row.id)
            self.move, self._version = _reply_to_anything(seat.premoves), seat.game.row.version

    async def set(self, game: Game, text: str, version: int) -> None:
        """`version` is the position that the page showed. The opponent's move may have crossed this one."""
        if not game.terms.seated:
            raise NoPremovesHere
        if game.terms.between_people and version == game.row.version and game.row.state == "live":
            with suppress(PremoveOnOwnTurn):
                plans = await self._premoves.add(self._visitor.session.at(game.place), text)
                self._note(_reply_to_anything(plans.premoves), plans.game.row.version)
                return
        if version == game.row.version and self._is_own_turn(game):
            await self._move(text, version)
            return
        self._note(
            text if _UCI.fullmatch(text) else None, version, game.row.plies + version + 1 - game.row.version
        )

    async def cancel(self, game: Game) -> None:
        if self.move and self._due_at is None:
            await self._premoves.clear(self._visitor.caller, Ref(game.row.id))
        self._note(None)

    def take(self, game: Game) -> str | None:
        """Once the game has moved on it is gone. Returns a held one that is now to be played."""
        is_live = game.row.state == "live"
        if not (move := self.move) or (is_live and game.row.version <= self._version):
            return None
        is_due = is_live and (game.row.version, game.row.plies) == (self._version + 1, self._due_at)
        self._note(None)
        return move if is_due and self._is_own_turn(game) else None

    async def play(self, move: str, game: Game) -> None:
        with suppress(MoveRefusal):  # as on any board, one that has become illegal is dropped
            await self._move(move, game.row.version)

    def _is_own_turn(self, game: Game) -> bool:
        return side_of(self._visitor.caller, game) == game.turn

    def _note(self, move: str | None, version: int = 0, due_at: int | None = None) -> None:
        self.move, self._version, self._due_at = move, version, due_at
        self._changed()


def _reply_to_anything(lines: Iterable[premoves.Premove]) -> str | None:
    return next((it.moves.split()[1] for it in lines if it.written.startswith(ANY)), None)
