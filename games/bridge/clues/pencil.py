"""Pencil marks: rows that a player notes down for later steps. They cost nothing, and may be wrong."""

import re

from games.bridge.rules import DOWN, UP

RUB_OUT = "-"

_MARK = rf"([0-9]{{1,3}})\s*[=:]?\s*([{UP}{DOWN}{RUB_OUT}])[\s,]*"


def read_marks(text: str) -> dict[int, str]:
    """From `5U 7=D 2-`, by step. Empty if the text is something else."""
    text = text.strip().upper()
    if not re.fullmatch(f"(?:{_MARK})+", text):
        return {}
    return {int(step): row for step, row in re.findall(_MARK, text)}
