"""From the options of `create` or `edit` to an event's row."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from games.chess.setup import Setup, draft
from games.core.caller import Caller
from games.core.core import Core
from games.core.play_time import MINUTE
from games.core.refusal import NeedsServer, Refusal, require_within
from games.tournaments.times import LocalStart, read_pause
from storage.tournaments import Format, TournamentRow

Clearable = Literal["start-time", "round-count", "rating-limits", "called-role"]

FORMATS: tuple[Format, ...] = get_args(Format)
NAME_LENGTHS, ROUNDS, MINUTES, RATINGS = range(1, 61), range(1, 31), range(5, 721), range(100, 4001)
CLOCK, _ARENA_CLOCK, _ARENA_MINUTES = "10+5", "5+3", 60
# The columns that the options settle.
PLANNED = (
    *("name", "format", "rules", "clock", "rated", "wanted_rounds", "minutes", "pause"),
    *("starts_at", "local_start", "weekly", "min_rating", "max_rating", "check_in", "role_id"),
)
_CLEARED: dict[Clearable, tuple[str, ...]] = {
    "start-time": ("starts_at", "local_start"),
    "round-count": ("wanted_rounds",),
    "rating-limits": ("min_rating", "max_rating"),
    "called-role": ("role_id",),
}


class BadTournamentName(Refusal):
    longest: int


class NotForThisFormat(Refusal):
    option: str


class WeeklyNeedsStart(Refusal):
    pass


class CheckInNeedsStart(Refusal):
    pass


class ArenaNeedsFastClock(Refusal):
    pass


class RatingLimitsCross(Refusal):
    lowest: int
    highest: int


class CannotCallEveryone(Refusal):
    pass


@dataclass(frozen=True)
class Plan:
    """None leaves a thing as it is, or in a new event as is usual."""

    name: str | None = None
    format: Format | None = None
    rounds: int | None = None
    minutes: int | None = None
    clock: str | None = None
    rated: bool | None = None
    rules: str | None = None
    starts: str | None = None
    pause: str | None = None
    weekly: bool | None = None
    min_rating: int | None = None
    max_rating: int | None = None
    check_in: bool | None = None
    role_id: int | None = None
    clear: Clearable | None = None


def blank_event(caller: Caller, wall: float) -> TournamentRow:
    guild_id, channel_id, _ = caller.place
    if not guild_id:
        raise NeedsServer
    return TournamentRow(
        *(0, guild_id, channel_id, caller.user_id, caller.language),
        name="",
        format=FORMATS[0],
        rules="",
        clock="",
        rated=False,
        wanted_rounds=None,
        minutes=None,
        pause=MINUTE,
        starts_at=None,
        weekly=False,
        created_at=wall,
    )


def revised(
    core: Core, caller: Caller, row: TournamentRow, plan: Plan, start: LocalStart | None, usual_rules: str
) -> TournamentRow:
    format_ = plan.format or row.format
    _check_options(plan, format_)
    cleared: dict[str, Any] = dict.fromkeys(_CLEARED[plan.clear] if plan.clear else ())
    as_given = ("rated", "weekly", "min_rating", "max_rating", "check_in", "role_id")
    row = row._replace(
        **cleared | {it: getattr(plan, it) for it in as_given if getattr(plan, it) is not None}
    )
    is_arena = format_ == "arena"
    clock = plan.clock or row.clock or (_ARENA_CLOCK if is_arena else CLOCK)
    # What chess would refuse in round one, it refuses now.
    setup = Setup(plan.rules or row.rules or None, anyone=True, clock=clock, rated=row.rated)
    game = draft(core, caller, setup, usual_rules)
    if is_arena and game.clock and game.clock.per_move:
        raise ArenaNeedsFastClock
    row = row._replace(
        name=row.name if plan.name is None else " ".join(plan.name.split()),
        format=format_,
        rules=game.row.rules,
        clock=str(game.clock),
        wanted_rounds=(plan.rounds or row.wanted_rounds) if format_ == "swiss" else None,
        minutes=(plan.minutes or row.minutes or _ARENA_MINUTES) if is_arena else None,
        pause=row.pause if plan.pause is None else read_pause(plan.pause),
    )
    return _checked(row._replace(starts_at=start.at, local_start=start.local) if start else row)


def differences(old: TournamentRow, new: TournamentRow) -> dict[str, Any]:
    return {it: getattr(new, it) for it in PLANNED if getattr(new, it) != getattr(old, it)}


def _check_options(plan: Plan, format_: Format) -> None:
    is_arena = format_ == "arena"
    for option, fits in ("rounds", format_ == "swiss"), ("minutes", is_arena), ("pause", not is_arena):
        if getattr(plan, option) is not None and not fits:
            raise NotForThisFormat(option)
    for option, value, allowed in (
        ("rounds", plan.rounds, ROUNDS),
        ("minutes", plan.minutes, MINUTES),
        ("min-rating", plan.min_rating, RATINGS),
        ("max-rating", plan.max_rating, RATINGS),
    ):
        if value is not None:
            require_within(option, value, allowed)


def _checked(row: TournamentRow) -> TournamentRow:
    if len(row.name) not in NAME_LENGTHS:
        raise BadTournamentName(NAME_LENGTHS[-1])
    if row.weekly and row.starts_at is None:
        raise WeeklyNeedsStart
    if row.check_in and row.starts_at is None:
        raise CheckInNeedsStart
    if row.min_rating and row.max_rating and row.min_rating > row.max_rating:
        raise RatingLimitsCross(row.min_rating, row.max_rating)
    if row.role_id == row.guild_id:
        raise CannotCallEveryone
    return row
