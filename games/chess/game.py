"""A chess game at one moment, and the games that can follow it. Nothing here is saved."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import chess

from games.caller import Place
from games.chess.clock import Clock, read_clock
from games.chess.rules.endings import Ending, can_win
from games.chess.rules.line import Line
from games.uptime import DAY, MINUTE, Uptime
from storage.chess_games import GameRow, State
from storage.offers import Offer
from storage.ratings import RatingChange

RESULTS: dict[chess.Color | None, str] = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}
ABORTED = "aborted"
_REMIND_AT = 0.25  # of a per-move clock, left
_FIRST_MOVE_SECONDS = 15 * MINUTE


@dataclass(frozen=True, slots=True)
class Game:
    row: GameRow
    line: Line
    tally: tuple[tuple[str, int], ...] = ()
    rating_changes: tuple[RatingChange, ...] = ()

    @property
    def turn(self) -> chess.Color:
        return self.line.board.turn

    @property
    def clock(self) -> Clock | None:
        return read_clock(self.row.clock) if self.row.clock else None

    @property
    def winner(self) -> chess.Color | None:
        return next((side for side, result in RESULTS.items() if result == self.row.result), None)

    @property
    def computer_to_move(self) -> bool:
        return self.row.state == "live" and self.row.computer_side == self.turn

    def player(self, side: chess.Color) -> int | None:
        return self.row.white_id if side else self.row.black_id

    def side_of(self, user_id: int) -> chess.Color | None:
        return next((side for side in chess.COLORS if self.player(side) == user_id), None)

    def banked(self, side: chess.Color) -> float:
        """The side's time at the start of this turn."""
        return self.row.white_left if side else self.row.black_left

    @property
    def flag_falls(self) -> float | None:
        if self.row.turn_started is None or self.computer_to_move:
            return None
        return self.row.turn_started + self.banked(self.turn)

    @property
    def reminder_due(self) -> float | None:
        clock, flag = self.clock, self.flag_falls
        if flag is None or not clock or not clock.per_move or self.row.reminded:
            return None
        return flag - clock.seconds * _REMIND_AT

    @property
    def deadline(self) -> float | None:
        """When the game stops waiting for its players."""
        return self.flag_falls or self.row.expires

    def changed(self, **columns: object) -> "Game":
        row = self.row._replace(**columns)  # type: ignore[arg-type]
        return Game(row, self.line, self.tally, self.rating_changes)

    def opened(self, place: Place, time: Uptime) -> "Game":
        """Live in that channel: begun, accepted or resumed."""
        message_id = self.row.message_id if place.channel_id == self.row.channel_id else None
        live = self._in_state("live", time).changed(**place._asdict(), message_id=message_id)
        return live._with_new_turn(time)

    def put_away(self, time: Uptime) -> "Game":
        return self._with_clock_stopped(time)._in_state("away", time)

    def after_move(self, move: chess.Move, time: Uptime) -> "Game":
        game = self._with_clock_stopped(time)
        if (clock := self.clock) and self.row.begun:
            game = game._with_time(self.turn, clock.after_move(game.banked(self.turn)))
        line = self.line.after(move)
        game = game._with_line(line, time)
        return game.finished(line.ending, time) if line.ending else game

    def after_undo(self, plies: int, time: Uptime) -> "Game":
        game = self._with_clock_stopped(time).changed(assisted=True)
        if (clock := self.clock) and clock.per_move:
            game = game._with_time(self.turn, clock.seconds)
        return game._with_line(self.line.upto(len(self.line.moves) - plies), time)

    def finished(self, ending: Ending, time: Uptime) -> "Game":
        over = self._with_clock_stopped(time)._in_state("over", time)
        return over.changed(result=RESULTS[ending.winner], reason=ending.reason)

    def aborted(self, time: Uptime) -> "Game":
        return self.finished(Ending(None, ABORTED), time).changed(result="*")

    def resigned(self, side: chess.Color, time: Uptime) -> "Game":
        if self.clock and not self.row.begun:
            return self.aborted(time)
        return self.finished(Ending(not side, "resignation"), time)

    def flagged(self, time: Uptime) -> "Game":
        other = not self.turn
        ending = Ending(other, "time") if can_win(self.line.board, other) else Ending(None, "time-draw")
        return self.finished(ending, time)

    def _in_state(self, state: State, time: Uptime) -> "Game":
        return self.changed(state=state, state_at=time.wall(), active_at=time.wall(), expires=None)

    def _with_line(self, line: Line, time: Uptime) -> "Game":
        row, plies = self.row, len(line.moves)
        row = row._replace(
            version=row.version + abs(plies - row.plies),
            plies=plies,
            begun=row.begun or plies >= 2,
            active_at=time.wall(),
            reminded=False,
        )
        return Game(row, line)._with_new_turn(time)

    def _with_new_turn(self, time: Uptime) -> "Game":
        clock = self.clock
        if clock and self.row.begun:
            return self.changed(turn_started=time.now(), expires=None)
        if self.row.mode == "duel" and not self.row.begun:
            wait = _FIRST_MOVE_SECONDS if clock and not clock.per_move else max(DAY, self.row.white_left)
            return self.changed(expires=time.now() + wait)
        return self if self.row.expires is None else self.changed(expires=None)

    def _with_clock_stopped(self, time: Uptime) -> "Game":
        if self.row.turn_started is None:
            return self
        spent = max(0, time.now() - self.row.turn_started)
        return self._with_time(self.turn, max(0, self.banked(self.turn) - spent)).changed(turn_started=None)

    def _with_time(self, side: chess.Color, seconds: float) -> "Game":
        return self.changed(white_left=seconds) if side else self.changed(black_left=seconds)


Event = Literal[
    "started", "imported", "moved", "undone", "put-away", "resumed", "ended", "reminder", "shown", "status"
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
