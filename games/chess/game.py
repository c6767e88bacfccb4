"""A chess game at one moment, and the games that can follow it. Nothing here is saved."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Unpack

import chess

from games.chess.clock import Clock, read_clock
from games.chess.rules.endings import Ending, can_win
from games.chess.rules.line import Line
from games.chess.terms import Terms, terms_of
from games.core.caller import Caller, Place
from games.core.play_time import DAY, MINUTE, PlayTime
from storage.chess_games import GameColumns, GameRow, State, Walkout
from storage.offers import Offer
from storage.ratings import RatingChange

RESULTS: dict[chess.Color | None, str] = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}
WINNERS = {result: side for side, result in RESULTS.items()}
ABORTED = "aborted"
_REMIND_AT = 0.25  # of a per-move clock, left
_WARN_AT, _WARNING_SECONDS = 0.1, (15, 120)  # of a whole-game clock, left; but within these
_FIRST_MOVE_SECONDS = 15 * MINUTE
_RETURN_SECONDS = DAY  # or a game could be won by resuming it while the opponent sleeps


@dataclass(frozen=True, slots=True)
class Game:
    row: GameRow
    line: Line
    tally: tuple[tuple[str, int], ...] = ()
    rating_changes: tuple[RatingChange, ...] = ()
    terms: Terms = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "terms", terms_of(self.row))

    @property
    def turn(self) -> chess.Color:
        return self.line.board.turn

    @property
    def place(self) -> Place:
        return Place(self.row.guild_id, self.row.channel_id, self.row.parent_id)

    @property
    def clock(self) -> Clock | None:
        return read_clock(self.row.clock) if self.row.clock else None

    @property
    def winner(self) -> chess.Color | None:
        return WINNERS.get(self.row.result)

    @property
    def computer_to_move(self) -> bool:
        return self.row.state == "live" and self.row.computer_side == self.turn

    @property
    def can_reopen(self) -> bool:
        """Whether it ended on the board, and its terms let that move be undone."""
        row, ending = self.row, self.line.ending
        return (
            self.terms.reopen and row.state == "over" and ending is not None and ending.reason == row.reason
        )

    def player(self, side: chess.Color) -> int | None:
        return self.row.white_id if side else self.row.black_id

    def side_of(self, user_id: int) -> chess.Color | None:
        return next((side for side in chess.COLORS if self.player(side) == user_id), None)

    def banked(self, side: chess.Color) -> float:
        """The side's time at the start of this turn."""
        return self.row.white_left if side else self.row.black_left

    def vacation_ends(self, side: chess.Color, now: float) -> float | None:
        """None unless that side is on vacation, and its clock is a daily one."""
        ends = self.row.white_vacation if side else self.row.black_vacation
        return ends if ends and ends > now else None

    @property
    def flag_falls(self) -> float | None:
        if self.row.turn_started is None or self.computer_to_move:
            return None
        return self.row.turn_started + self.banked(self.turn)

    @property
    def reminder_due(self) -> float | None:
        clock, flag = self.clock, self.flag_falls
        if not clock or self.row.state != "live":
            return None
        if clock.per_move:  # also before a first move, which has a deadline but no flag
            due = self.deadline
            return None if due is None or self.row.reminded else due - clock.seconds * _REMIND_AT
        if flag is None:
            return None
        if (self.row.white_warned if self.turn else self.row.black_warned) or not self.terms.seated:
            return None
        return flag - min(max(clock.seconds * _WARN_AT, _WARNING_SECONDS[0]), _WARNING_SECONDS[1])

    @property
    def deadline(self) -> float | None:
        """When the game stops waiting for its players."""
        return self.flag_falls or self.row.expires

    @property
    def is_held(self) -> bool:
        """Whether its clock, or the wait for a first move, starts only when the board can be seen."""
        row = self.row
        is_timed = bool(row.clock) if row.begun else self.terms.no_show != "wait"
        return is_timed and row.state == "live" and row.turn_started is None and row.expires is None

    def changed(self, **columns: Unpack[GameColumns]) -> "Game":
        return Game(self.row._replace(**columns), self.line, self.tally, self.rating_changes)

    def held(self) -> "Game":
        """With this turn's time not begun, and so not charged."""
        is_timed = self.row.turn_started is not None or self.row.expires is not None
        return self.changed(turn_started=None, expires=None) if is_timed else self

    def running(self, now: float) -> "Game":
        """As it is once the board can be seen."""
        return self.reachable()._timed_from(now) if self.is_held else self

    def reachable(self) -> "Game":
        return self.changed(stranded=False) if self.row.stranded else self

    def reminded(self) -> "Game":
        """Once a move under a per-move clock, else once a game."""
        if self.clock and self.clock.per_move:
            return self.changed(reminded=True)
        return self.changed(white_warned=True) if self.turn else self.changed(black_warned=True)

    def on_vacation(self, side: chess.Color, ends: float, time: PlayTime) -> "Game":
        """With that side away until then, which may be now. They come back to the time that they had."""
        row, now = self.row, time.now()
        game = self.changed(white_vacation=ends) if side else self.changed(black_vacation=ends)
        if row.state != "live" or side != self.turn:
            return game
        delay = ends - (self.vacation_ends(side, now) or now)
        if row.turn_started is not None:
            game = game._with_clock_stopped(time).changed(turn_started=max(row.turn_started, now) + delay)
        elif row.expires is not None:
            game = game.changed(expires=row.expires + delay)
        return game.changed(reminded=False) if delay > 0 else game

    def stranded(self, time: PlayTime) -> "Game":
        return self.put_away(time).changed(stranded=True)

    def opened(self, place: Place, time: PlayTime) -> "Game":
        """Live in that channel: begun, accepted or resumed."""
        message_id = self.row.message_id if place.channel_id == self.row.channel_id else None
        live = self._in_state("live", time).changed(**place._asdict(), message_id=message_id)
        return live._timed_from(time.now())

    def reopened(self, time: PlayTime) -> "Game":
        """Live again, for its last move to be undone."""
        return self._in_state("live", time).changed(result="*", reason=None)

    def put_away(self, time: PlayTime) -> "Game":
        return self._with_clock_stopped(time)._in_state("away", time)

    def after_move(self, move: chess.Move, time: PlayTime, made_at: float | None = None) -> "Game":
        """The mover is charged until `made_at`, so that a slow bot costs nobody time."""
        game = self
        if (clock := self.clock) and self.row.begun:
            left = clock.after_move(self._left(time, made_at))
            game = self if left == self.banked(self.turn) else self._with_time(self.turn, left)
        if self.row.absent_side == self.turn:
            game = game.changed(absent_side=None)
        line = self.line.after(move)
        game = game._with_line(line, time)
        return game.finished(line.ending, time) if line.ending else game

    def after_undo(self, plies: int, time: PlayTime, clocks: Sequence[float | None] = ()) -> "Game":
        """`clocks` are the mover's after each move so far. Both sides get back what they then had."""
        game = self._with_clock_stopped(time).changed(assisted=True)
        line = self.line.upto(len(self.line.moves) - plies)
        if (clock := self.clock) and (clocks or clock.per_move):
            earlier = clocks[: len(line.moves)][::-1]
            for back, side in enumerate((not line.board.turn, line.board.turn)):
                left = next((it for it in earlier[back::2] if it is not None), clock.seconds)
                game = game._with_time(side, left)
        return game._with_line(line, time)

    def finished(self, ending: Ending, time: PlayTime) -> "Game":
        over = self._with_clock_stopped(time)._in_state("over", time)
        return over.changed(result=RESULTS[ending.winner], reason=ending.reason)

    def aborted(self, time: PlayTime, side: chess.Color | None = None, walkout: Walkout = "abort") -> "Game":
        over = self.finished(Ending(None, ABORTED), time)
        return over.changed(result="*", walkout=walkout, walkout_side=side)

    def forfeited(self, side: chess.Color, time: PlayTime, walkout: Walkout = "no-show") -> "Game":
        """Lost before both have moved, and so never rated."""
        return self.finished(Ending(not side, "forfeit"), time).changed(walkout=walkout, walkout_side=side)

    def unattended(self, time: PlayTime) -> "Game":
        """The first move of the side on move did not come."""
        if self.terms.no_show == "forfeit":
            return self.forfeited(self.turn, time)
        return self.aborted(time, self.turn, "no-show")

    def resigned(self, side: chess.Color, time: PlayTime) -> "Game":
        if not self.row.begun and not self.terms.abort:
            return self.forfeited(side, time, "resignation")
        if not self.row.begun and self.clock:
            return self.aborted(time, side, "resignation")
        return self.finished(Ending(not side, "resignation"), time)

    def flagged(self, time: PlayTime) -> "Game":
        other = not self.turn
        ending = Ending(other, "time") if can_win(self.line.board, other) else Ending(None, "time-draw")
        return self.finished(ending, time)

    def _in_state(self, state: State, time: PlayTime) -> "Game":
        wall = time.wall()
        return self.changed(state=state, state_at=wall, active_at=wall, expires=None, stranded=False)

    def _with_line(self, line: Line, time: PlayTime) -> "Game":
        row, plies = self.row, len(line.moves)
        columns = GameColumns(
            version=row.version + abs(plies - row.plies),
            plies=plies,
            begun=row.begun or plies >= 2,
            active_at=time.wall(),
            reminded=False,
            stranded=False,
        )
        return Game(row._replace(**columns), line)._timed_from(time.now())

    def _timed_from(self, now: float) -> "Game":
        clock, now = self.clock, self.vacation_ends(self.turn, now) or now
        if self.row.absent_side == self.turn:
            now += self.terms.grace_seconds or _RETURN_SECONDS
        if clock and self.row.begun:
            return self.changed(turn_started=now, expires=None)
        if not self.row.begun and self.terms.no_show != "wait":
            wait = _FIRST_MOVE_SECONDS if clock and not clock.per_move else max(DAY, self.row.white_left)
            return self.changed(expires=now + (self.terms.grace_seconds or wait))
        return self if self.row.expires is None else self.changed(expires=None)

    def _with_clock_stopped(self, time: PlayTime) -> "Game":
        return self if self.row.turn_started is None else self._with_time(self.turn, self._left(time))

    def _left(self, time: PlayTime, at: float | None = None) -> float:
        """To the side on move."""
        banked, started = self.banked(self.turn), self.row.turn_started
        if started is None:
            return banked
        return max(0, banked - max(0, min(at or math.inf, time.now()) - started))

    def _with_time(self, side: chess.Color, seconds: float) -> "Game":
        """On a clock that stands still."""
        if side:
            return self.changed(white_left=seconds, turn_started=None)
        return self.changed(black_left=seconds, turn_started=None)


def is_daily(clock: str | None) -> bool:
    """Whether it gives a day or more for each move."""
    return bool(clock and read_clock(clock).seconds >= DAY)


def turn_of(row: GameRow) -> chess.Color:
    """Without loading the moves."""
    return (" w " in row.start_fen) == (row.plies % 2 == 0)


Event = Literal[
    "started",
    "imported",
    "moved",
    "undone",
    "put-away",
    "resumed",
    "ended",
    "reminder",
    "shown",
    "status",
    "relocated",
    "premoved",
]


class GameUpdate(NamedTuple):
    game: Game
    event: Event


class Offered(NamedTuple):
    game: Game
    offer: Offer
    declined: bool = False


class Voted(NamedTuple):
    game: Game
    san: str


class Challenge(NamedTuple):
    """A game that waits for an opponent's yes, a level, or its thread."""

    game: Game
    fate: Literal["open", "declined", "withdrawn", "expired"] = "open"
    quiet: bool = False  # a repeated one pings nobody


class Waiting(NamedTuple):
    """A game that had no place, and the channel that was asked for a thread for it."""

    game: Game
    channel_id: int
    state: Literal["seated", "no-room"]


class GameSaved(NamedTuple):
    """An event."""

    was: GameRow | None
    row: GameRow


class GameEnded(NamedTuple):
    """An event. The game is saved, and rated if it is to be. One that `can_reopen` may end again."""

    game: Game


class TurnBegan(NamedTuple):
    """An event."""

    game: Game


class Dismissed(NamedTuple):
    """An event: a moderator has withdrawn someone else's challenge."""

    caller: Caller
    row: GameRow
