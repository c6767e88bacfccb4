"""What the stand-in's log says of games that were played through faults."""

from dataclasses import dataclass, field

import chess

MATE, FLAG = "Checkmate.", "Time ran out."
_UNDER_WAY_SECONDS = 2  # that a player's moves may spend on their way, all together


@dataclass
class Played:
    """One game as its players knew it. If `moves` do not end in mate, the side on move then walks away."""

    channel_id: int
    moves: list[str]
    seconds: float  # on each clock
    tried_at: dict[int, float] = field(default_factory=dict)  # by ply: when its move was first sent

    @property
    def ending(self):
        return MATE if self.moves[-1].endswith("#") else FLAG

    def board_after(self, plies):
        """Text that only that board has."""
        return f"Last move: {(plies + 1) // 2}{'.' if plies % 2 else '...'} {self.moves[plies - 1]}\n"


def audit(game, written, dark):
    """The game's faults. `dark` holds the separate spans in which nobody could reach the bot."""
    log = [it for it in written if it.channel_id == game.channel_id and it.action != "delete"]
    results = {it.message_id: it for it in reversed(log) if MATE in it.content or FLAG in it.content}
    if len(results) != 1:
        return [f"its result was posted {len(results)} times"]
    (result,) = results.values()
    faults = [] if result.content.count("1500 → ") == 2 else ["its result has no ratings"]
    if FLAG in result.content:
        loser = chess.BLACK if "White wins" in result.content else chess.WHITE
        seen = _seconds_seen(game, loser, [it for it in log if it.at < result.at], result.at, dark)
        if seen < game.seconds - _UNDER_WAY_SECONDS:
            faults.append(f"it was lost on time after {seen:.1f} of {game.seconds} s had been seen")
    return faults


def _seconds_seen(game, side, log, ended_at, dark):
    """From each board's arrival until the player tried to move. The first move of each side is not timed."""
    seen = 0
    for ply in range(2 if side == chess.WHITE else 3, len(game.moves) + 1, 2):
        shown_at = next((it.at for it in log if game.board_after(ply) in it.content), ended_at)
        until = min(game.tried_at.get(ply, ended_at), ended_at)
        seen += until - shown_at - sum(max(0, min(until, end) - max(shown_at, start)) for start, end in dark)
    return seen
