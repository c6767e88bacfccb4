"""The bridge's map, question and result."""

from collections.abc import Mapping
from math import ceil

from bot.i18n.words import Words
from games.bridge.clues.rules import ClueBridge
from games.bridge.rules import DOWN, UP, Bridge, Step

FOLD_AT = 8  # steps that fit across a phone


def bridge_map(bridge: Bridge) -> str:
    """Empty before the first step of an attempt."""
    if not (steps := bridge.steps):
        return ""
    if not bridge.row.folded:
        return _rows(steps)
    return "\n\n".join(_rows(steps[start : start + FOLD_AT]) for start in range(0, len(steps), FOLD_AT))


def numbered_map(length: int, marks: Mapping[tuple[int, str], str]) -> str:
    """The whole bridge under its step numbers, in parts that fit a phone. `marks` are by step and row."""
    width = ceil(length / ceil(length / FOLD_AT))

    def part(steps: range) -> str:
        rows = (" | ".join(marks.get((step, row), " ") for step in steps) for row in (UP, DOWN))
        return "\n".join((" ".join(f"{step:>3}" for step in steps), *(f"[ {it} ]" for it in rows)))

    every_step = range(1, length + 1)
    return "\n\n".join(part(every_step[start : start + width]) for start in range(0, length, width))


def visible_map(bridge: Bridge) -> str:
    return "" if is_from_memory(bridge) else bridge_map(bridge)


def is_from_memory(bridge: Bridge) -> bool:
    """A daily without clues, as format 1 stored them, hides its map from the first retry on."""
    has_clues = isinstance(bridge, ClueBridge) and bool(bridge.clues)
    return bridge.row.mode == "daily" and bridge.row.attempts > 1 and not has_clues


def question(say: Words, bridge: Bridge) -> str:
    return say("bridge-ask-step" if UP in bridge.letters else "bridge-ask-retry")


def result(say: Words, bridge: Bridge) -> str:
    return "\n".join(
        (
            say("bridge-result"),
            *bridge_map(bridge).splitlines(),
            "",
            say("bridge-success" if bridge.crossed else "bridge-failure"),
            say("bridge-attempts", attempts=bridge.row.attempts),
        )
    )


def _rows(steps: list[Step]) -> str:
    def marks(row: str) -> str:
        return " | ".join(" " if step.direction != row else "O" if step.safe else "X" for step in steps)

    return f"[ {marks(UP)} ]\n[ {marks(DOWN)} ]"
