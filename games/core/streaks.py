"""Daily streaks: days in a row with a success."""


def standing(streak: int, last_day: int | None, today: int) -> int:
    """A streak is alive until a whole day is missed."""
    return streak if last_day is not None and last_day >= today - 1 else 0


def extended(streak: int, last_day: int | None, day: int, *, success: bool) -> int:
    return standing(streak, last_day, day) + 1 if success else 0
