"""The kinds of slip that are counted and practised."""

from games.chess.motifs.reasons import Reason

_FOLDED = {
    "smotheredMate": "mate",
    "doubleCheck": "discoveredAttack",
    "deflection": "capturingDefender",
    "attraction": "material",
}
_THEMES = (
    *("mate", "backRankMate", "hangingPiece", "fork", "pin", "skewer", "discoveredAttack"),
    *("trappedPiece", "capturingDefender", "promotion", "material"),
)
QUIET = "quiet"  # no tactic explains it
HABITS = (*(f"{kind}-{it}" for kind in ("allows", "misses") for it in _THEMES), "allows-badTrade", QUIET)


def habit_of(reason: Reason | None) -> str:
    """One of `HABITS`. Exercises store it, so none is ever renamed."""
    if not reason or reason.theme == "line":
        return QUIET
    return f"{reason.kind}-{_FOLDED.get(reason.theme, reason.theme)}"
