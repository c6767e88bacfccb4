"""What a chess game is played under: its rules, its clock, and whether it is rated."""

from functools import lru_cache

from bot.i18n.words import Words
from bot.text.chess import kind
from games.chess.clock import Clock
from games.chess.game import Game
from games.core.play_time import DAY, HOUR


def conditions(say: Words, game: Game) -> str:
    row, clock = game.row, game.clock
    parts = [say.word(row.rules)]
    if game.terms.either_side:
        parts.append(kind(say, row))
    if clock:
        parts.append(clock_name(say, clock))
    if row.rated:
        parts.append(say("chess-rated"))
    return " · ".join(parts)


@lru_cache(maxsize=256)
def clock_name(say: Words, clock: Clock) -> str:
    return say("chess-per-move", time=_duration(say, clock.seconds)) if clock.per_move else str(clock)


def _duration(say: Words, seconds: int) -> str:
    return say("hours", count=seconds // HOUR) if seconds % DAY else say("days", count=seconds // DAY)
