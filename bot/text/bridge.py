"""The bridge's map, question and result."""

from bot.words import Words
from games.bridge.rules import DOWN, UP, Bridge, Step

FOLD_AT = 8  # steps that fit across a phone


def bridge_map(bridge: Bridge, *, folded: bool = False) -> str:
    steps = bridge.steps
    if not folded or len(steps) <= FOLD_AT:
        return _rows(steps)
    return "\n\n".join(_rows(steps[start : start + FOLD_AT]) for start in range(0, len(steps), FOLD_AT))


def visible_map(bridge: Bridge) -> str:
    """Empty before the first step, and on the daily bridge from the first retry on."""
    return bridge_map(bridge, folded=bridge.row.folded) if bridge.steps and not is_from_memory(bridge) else ""


def is_from_memory(bridge: Bridge) -> bool:
    return bridge.row.mode == "daily" and bridge.row.attempts > 1


def question(say: Words, bridge: Bridge) -> str:
    return say("bridge-ask-step" if UP in bridge.letters else "bridge-ask-retry")


def result(say: Words, bridge: Bridge) -> str:
    return "\n".join(
        (
            say("bridge-result"),
            bridge_map(bridge, folded=bridge.row.folded),
            "",
            say("bridge-success" if bridge.crossed else "bridge-failure"),
            say("bridge-attempts", attempts=bridge.row.attempts),
        )
    )


def _rows(steps: list[Step]) -> str:
    def marks(row: str) -> str:
        return " | ".join(" " if step.direction != row else "O" if step.safe else "X" for step in steps)

    return f"[ {marks(UP)} ]\n[ {marks(DOWN)} ]"
