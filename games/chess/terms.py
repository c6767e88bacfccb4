"""What a game allows. Services and buttons both ask this, and neither asks for the mode."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, TypedDict

from games.core.play_time import DAY, HOUR
from games.core.refusal import Refusal
from storage.chess_games import GameRow, Mode

NoShow = Literal["wait", "abort", "forfeit"]

_GUARDED_RULES = ("standard", "chess960")  # those whose tactics the motif finder knows


class NotInThisGame(Refusal):
    act: str


class NoGuardHere(Refusal):
    pass


@dataclass(frozen=True)
class Terms:
    seated: bool = False  # only those who have a side take part
    either_side: bool = False  # whoever acts speaks for the side on move
    polled: bool = False  # a move is a vote
    between_people: bool = False  # each must agree, is called to move, and gets no engine's help
    undo: bool = True
    hint: bool = True
    draw: bool = True
    abort: bool = True
    put_away: bool = True
    rematch: bool = True
    no_show: NoShow = "wait"  # when a first move does not come
    idle_seconds: float = 0  # after which a passer-by may put it away
    grace_seconds: float | None = None  # for a first move, or to come back to a game resumed alone
    finds_place: bool = True  # when its thread goes; else whoever seated it finds one
    guard: bool = False  # its player may ask to be warned before a blunder
    reopen: bool = False  # a move that ended it may be undone
    own_side: str | None = None  # "white" or "black": in an import, the one that its starter says they played


class Conditions(TypedDict, total=False):
    """The terms that whoever seats a game may set. They are stored with it, so a key is never renamed."""

    undo: bool
    draw: bool
    abort: bool
    put_away: bool
    rematch: bool
    no_show: NoShow
    grace_seconds: float | None
    finds_place: bool
    own_side: str


_BY_MODE: dict[Mode, Terms] = {
    "open": Terms(either_side=True, reopen=True),
    "duel": Terms(seated=True, between_people=True, hint=False, no_show="abort", idle_seconds=3 * DAY),
    "computer": Terms(seated=True, draw=False, idle_seconds=HOUR, guard=True, reopen=True),
    "vote": Terms(polled=True, undo=False, hint=False, draw=False, idle_seconds=HOUR),
}


def terms_of(row: GameRow) -> Terms:
    return _terms(row.mode, row.rated, row.terms, row.rules in _GUARDED_RULES, row.imported)


def imported_side(row: GameRow) -> bool | None:
    """The side that an import's starter says they played, if they have said."""
    own_side = terms_of(row).own_side
    return own_side == "white" if own_side else None


@lru_cache(maxsize=64)
def _terms(mode: Mode, rated: bool, conditions: str | None, can_be_guarded: bool, imported: bool) -> Terms:
    terms = replace(_BY_MODE[mode], **json.loads(conditions or "{}"))
    terms = replace(terms, guard=terms.guard and can_be_guarded, rematch=terms.rematch and not imported)
    return replace(terms, undo=False, reopen=False) if rated else terms
