"""Who may see a game, and who may do what in it."""

import chess

from games.chess.game import Game
from games.chess.terms import terms_of
from games.core.caller import Caller, Place
from games.core.refusal import Refusal
from storage.chess_games import GameRow


class NotAPlayer(Refusal):
    pass


class OpponentToMove(Refusal):
    pass


class ComputerToMove(Refusal):
    pass


class StarterOnly(Refusal):
    pass


def may_see(caller: Caller, row: GameRow) -> bool:
    place = caller.place
    if place.channel_id in (row.channel_id, row.parent_id) or reaches(caller, row):
        return True
    return _is_own(caller, row) and place.guild_id == row.guild_id != 0


def reaches(caller: Caller, row: GameRow) -> bool:
    """Whether the caller acts on their own game from a pad or the inbox, wherever that is."""
    return caller.from_afar and _is_own(caller, row)


def resuming_place(caller: Caller, game: Game) -> Place:
    """The caller's channel; but a game never leaves its server or DM."""
    return caller.place if caller.place.guild_id == game.row.guild_id != 0 else game.place


def _is_own(caller: Caller, row: GameRow) -> bool:
    return caller.user_id in (row.white_id, row.black_id, row.starter_id)


def takes_part(caller: Caller, row: GameRow) -> bool:
    """Everyone takes part in an open board and in a vote."""
    return not terms_of(row).seated or caller.user_id in (row.white_id, row.black_id)


def side_of(caller: Caller, game: Game) -> chess.Color:
    """The side that the caller speaks for."""
    if game.terms.either_side:
        return game.turn
    if not game.terms.seated:
        return not game.row.computer_side
    side = game.side_of(caller.user_id)
    if side is None:
        raise NotAPlayer
    return side


def require_turn(caller: Caller, game: Game) -> None:
    if side_of(caller, game) != game.turn:
        raise OpponentToMove if game.terms.between_people else ComputerToMove


def may_put_away_alone(caller: Caller, row: GameRow, wall: float) -> bool:
    terms = terms_of(row)
    is_idle = wall - row.active_at >= terms.idle_seconds or not terms.idle_seconds
    if terms.between_people:
        as_moderator = caller.moderator and not takes_part(caller, row)
        return as_moderator or (not row.clock and is_idle)
    return leads(caller, row) or is_idle


def leads(caller: Caller, row: GameRow) -> bool:
    return caller.user_id == row.starter_id or caller.moderator
