"""Who played an imported game."""

from bot.delivery.names import as_text
from bot.delivery.screen import Button, Press
from bot.i18n.words import Words
from bot.text.chess import imported_names
from games.chess.terms import imported_side
from storage.chess_games import GameRow

SIDES = ("white", "black")


def imported_players(say: Words, row: GameRow) -> str:
    """Empty unless the game's file named at least one."""
    names = [as_text(it) for it in imported_names(row)]
    return say("chess-players", white=names[0], black=names[1]) if names else ""


def side_buttons(say: Words, row: GameRow) -> list[Button]:
    """For an import whose starter has not said which side they played."""
    if not row.imported or imported_side(row) is not None:
        return []
    return [Button(say("button-own-side", side=it), Press("review-side", row.id, detail=it)) for it in SIDES]
