"""From the options of `create` to an event that has not been saved yet."""

from dataclasses import dataclass
from typing import get_args

from games.chess.setup import Setup, draft
from games.core.caller import Caller
from games.core.core import Core
from games.core.play_time import MINUTE
from games.core.refusal import NeedsServer, Refusal, require_within
from games.tournaments.times import read_pause, read_start
from storage.servers import Server
from storage.tournaments import Format, TournamentRow

FORMATS: tuple[Format, ...] = get_args(Format)
NAME_LENGTHS, ROUNDS, MINUTES = range(1, 61), range(1, 31), range(5, 721)
_CLOCK, _ARENA_CLOCK, _ARENA_MINUTES = "10+5", "5+3", 60


class BadTournamentName(Refusal):
    longest: int


class NotForThisFormat(Refusal):
    option: str


class WeeklyNeedsStart(Refusal):
    pass


class ArenaNeedsFastClock(Refusal):
    pass


@dataclass(frozen=True)
class Plan:
    name: str
    format: Format = "swiss"
    rounds: int | None = None
    minutes: int | None = None
    clock: str | None = None
    rated: bool = False
    rules: str | None = None
    starts: str | None = None
    pause: str | None = None
    weekly: bool = False


def unsaved_event(core: Core, caller: Caller, plan: Plan, server: Server) -> TournamentRow:
    _check(caller, plan)
    is_arena, wall = plan.format == "arena", core.time.wall()
    clock = plan.clock or (_ARENA_CLOCK if is_arena else _CLOCK)
    # What chess would refuse in round one, it refuses now.
    game = draft(core, caller, Setup(plan.rules, anyone=True, clock=clock, rated=plan.rated), server.rules)
    if is_arena and game.clock and game.clock.per_move:
        raise ArenaNeedsFastClock
    return TournamentRow(
        *(0, server.id, caller.place.channel_id, caller.user_id, caller.language),
        name=" ".join(plan.name.split()),
        format=plan.format,
        rules=game.row.rules,
        clock=str(game.clock),
        rated=plan.rated,
        wanted_rounds=plan.rounds,
        minutes=(plan.minutes or _ARENA_MINUTES) if is_arena else None,
        pause=MINUTE if plan.pause is None else read_pause(plan.pause),
        starts_at=None if plan.starts is None else read_start(plan.starts, wall, server.timezone),
        weekly=plan.weekly,
        created_at=wall,
    )


def _check(caller: Caller, plan: Plan) -> None:
    if not caller.place.guild_id:
        raise NeedsServer
    if len(plan.name.strip()) not in NAME_LENGTHS:
        raise BadTournamentName(NAME_LENGTHS[-1])
    is_arena = plan.format == "arena"
    for option, fits in ("rounds", plan.format == "swiss"), ("minutes", is_arena), ("pause", not is_arena):
        if getattr(plan, option) is not None and not fits:
            raise NotForThisFormat(option)
    if plan.rounds is not None:
        require_within("rounds", plan.rounds, ROUNDS)
    if plan.minutes is not None:
        require_within("minutes", plan.minutes, MINUTES)
    if plan.weekly and plan.starts is None:
        raise WeeklyNeedsStart
