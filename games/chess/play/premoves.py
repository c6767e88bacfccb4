"""Replies stored in advance, which are played the moment the opponent has moved."""

import re
from contextlib import suppress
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
_MOST_WORDS = 4  # of one move, as in "pawn e7 e8 queen"
_NUMBER = re.compile(r"(?<![^\s,])([0-9]{1,4}) ?(?:\.[ .…]*|…|\))")
_BETWEEN_MOVES = re.compile(
    r"(?i)[,，、;]|\s(?:->|=>|→|⇒|/)\s|(?<!\w)(?:if|then|and)\b|(?<=[1-8O+#]) ?(?:이면|라면|두면|하면|면)"
)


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


class PremoveMisnumbered(Refusal):
    typed: int
    expected: int


class PremoveMoveOrLine(Refusal):
    move: str
    line: str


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
        """One reply to anything; or a line, which replaces those that it contradicts."""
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
    parts = [it for it in _BETWEEN_MOVES.split(_NUMBER.sub(r",\1.,", text)) if it.strip()]
    moves = [it for it in parts if not _NUMBER.fullmatch(it)]
    if len(moves) > 1:
        return _as_line(line, parts)
    if len((move := "".join(moves)).split()) < 2:
        return _reply_to_anything(line, move)
    # With only spaces between them, "d2 d4" is one move and "d5 exd5" two.
    try:
        reply = _reply_to_anything(line, move)
    except (MoveUnreadable, PremoveNeverLegal):
        if not _begins_with_move(line, move):
            raise
        return _as_line(line, parts)
    try:
        both = _as_line(line, parts)
    except Refusal:
        return reply
    if moves != parts:  # nobody numbers a move that is given as two squares
        return both
    raise PremoveMoveOrLine(reply[0][1], ", ".join(both[1]))


def _as_line(line: Line, parts: list[str]) -> tuple[list[str], list[str]]:
    """Each part is a move number, or one or more moves."""
    side, written = not line.board.turn, list[str]()
    parts = _after_last_played(line, parts)
    for part in parts:
        if number := _NUMBER.fullmatch(part):
            if int(number[1]) != line.board.fullmove_number:
                raise PremoveMisnumbered(int(number[1]), line.board.fullmove_number)
            continue
        words = part.split()
        while words:
            with concerning(Supposed(line, side)):
                move, length = _first_move(line.board, words)
            written.append(plain_san(line.board, move))
            line, words = line.after(move), words[length:]
            if len(written) > _MOST_PLIES:
                raise TooManyPremoves(_MOST_LINES, _MOST_PLIES)
    if not written or len(written) % 2:
        raise PremoveLacksReply
    return list(line.moves[-len(written) :]), written


def _after_last_played(line: Line, parts: list[str]) -> list[str]:
    """A numbered line may begin with the move that was just played, as "1. e4 e5 2. Nf3" does."""
    if line.last and parts[0] == f"{line.last.before.fullmove_number}." and len(parts) > 1:
        words = parts[1].split()
        with suppress(MoveRefusal):
            move, length = _first_move(line.last.before, words)
            is_next_too = line.board.turn == chess.BLACK and _begins_with_move(line, parts[1])
            if move == line.last.move and not is_next_too:
                return [" ".join(words[length:]), *parts[2:]]
    return parts


def _begins_with_move(line: Line, text: str) -> bool:
    with suppress(MoveRefusal):
        return bool(_first_move(line.board, text.split()))
    return False


def _first_move(board: chess.Board, words: list[str]) -> tuple[chess.Move, int]:
    """The legal move made of the most leading words, and how many those are."""
    for length in range(min(len(words), _MOST_WORDS), 1, -1):
        with suppress(MoveRefusal):
            return read_move(board, " ".join(words[:length])), length
    # Two squares that are no move, like e7 e4, explain more than the first alone.
    own = map(chess.square_name, chess.SquareSet(board.occupied_co[board.turn]))
    length = 2 if words[0].lower() in own else 1
    return read_move(board, " ".join(words[:length])), length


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
