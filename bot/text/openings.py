"""An opening's name. The common families are translated, and their variations are not."""

import re
import unicodedata
from functools import lru_cache

from bot.i18n.words import Words
from games.chess.openings.lookup import opening_of
from games.chess.openings.names import Opening
from games.chess.rules.line import Line


def opening_name(say: Words, line: Line) -> str:
    """Empty if the game has none."""
    return _translated(say, opening) if (opening := opening_of(line)) else ""


@lru_cache(maxsize=1024)
def _translated(say: Words, opening: Opening) -> str:
    return f"{opening.eco} {family_name(say, opening.family)}{opening.name.removeprefix(opening.family)}"


@lru_cache(maxsize=512)
def family_name(say: Words, family: str) -> str:
    plain = unicodedata.normalize("NFKD", family).lower().replace(" ", "-")
    return say("opening-family", key=re.sub("[^a-z-]", "", plain), family=family)
