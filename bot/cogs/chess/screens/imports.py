"""Who played an imported game."""

import json

from bot.delivery.names import as_text
from bot.delivery.screen import Button, Press
from bot.i18n.words import Words
from games.chess.terms import imported_side
from storage.chess_games import GameRow

SIDES = ("white", "black")


def imported_players(say: Words, row: GameRow) -> str:
    """Empty unless the game's file named at least one."""
    tags = json.loads(row.tags or "{}")
    white, black = (as_text(tags.get(it.title(), "").strip("? ")) for it in SIDES)
    return say("chess-players", white=white or "?", black=black or "?") if white or black else ""


def side_buttons(say: Words, row: GameRow) -> list[Button]:
    """For an import whose starter has not said which side they played."""
    if not row.imported or imported_side(row) is not None:
        return []
    return [Button(say("button-own-side", side=it), Press("review-side", row.id, detail=it)) for it in SIDES]
