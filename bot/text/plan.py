"""A tournament's plan, and changes to it, in words."""

from collections.abc import Mapping
from typing import Any

from bot.i18n.words import Words
from bot.text.conditions import clock_name
from games.chess.clock import read_clock
from games.core.play_time import DAY, HOUR, MINUTE
from storage.tournaments import TournamentRow

_UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}


def conditions_of(say: Words, row: TournamentRow) -> list[str]:
    rounds = row.rounds or row.wanted_rounds
    parts = (
        say.word(row.format),
        say("tournament-minutes", count=row.minutes) if row.minutes else "",
        say("tournament-rounds", count=rounds) if rounds else "",
        say.word(row.rules),
        clock_name(say, read_clock(row.clock)),
        say("chess-rated") if row.rated else "",
        limits_name(say, row),
        say("plan-check-in") if row.check_in and row.state == "lobby" else "",
        say("tournament-weekly") if row.weekly else "",
    )
    return list(filter(None, parts))


def limits_name(say: Words, row: TournamentRow) -> str:
    if row.min_rating and row.max_rating:
        return say("plan-limits", lowest=row.min_rating, highest=row.max_rating)
    return rules_of_play(
        say, {it: getattr(row, it) for it in ("min_rating", "max_rating") if getattr(row, it)}
    )


def rules_of_play(say: Words, columns: Mapping[str, Any]) -> str:
    """Those of the columns that can decide who wins, with their values."""
    parts = []
    for column, value in columns.items():
        match column:
            case "wanted_rounds":
                parts.append(say("tournament-rounds", count=value))
            case "minutes":
                parts.append(say("tournament-minutes", count=value))
            case "clock":
                parts.append(say("plan-clock", clock=value))
            case "pause":
                parts.append(pause_name(say, value))
            case "min_rating" | "max_rating":
                parts.append(say("plan-limit", limit=column, rating=value or 0))
    return " · ".join(parts)


def pause_name(say: Words, seconds: int | None) -> str:
    if seconds is None:
        return say("plan-pause-manual")
    unit, size = next(it for it in _UNITS.items() if seconds % it[1] == 0)
    return say("plan-pause", count=seconds // size, unit=unit if seconds else "none")
