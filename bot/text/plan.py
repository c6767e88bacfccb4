"""A tournament's plan, and changes to it, in words."""

from collections.abc import Mapping
from typing import Any

from bot.i18n.words import Words
from games.core.play_time import DAY, HOUR, MINUTE

_UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}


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
