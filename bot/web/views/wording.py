"""Sentences that several views share. A page shows them as plain text."""

import re
from collections.abc import Mapping

import chess

from bot.i18n.words import Words
from bot.text.chess import player_name, turn_or_result
from games.chess.game import Game
from games.core.caller import TERMINAL

_MARKDOWN = re.compile(r"\*\*|`|^-# ", re.MULTILINE)


def unmarked(*sentences: str) -> str:
    """Chat's sentences without their Markdown, a line each."""
    return _MARKDOWN.sub("", "\n".join(filter(None, sentences)))


def status(say: Words, game: Game) -> str:
    return say("web-put-away") if game.row.state == "away" else unmarked(turn_or_result(say, game))


def name_of(say: Words, game: Game, side: chess.Color, names: Mapping[int, str]) -> str:
    if game.terms.either_side:
        return say.word(chess.COLOR_NAMES[side])
    if game.player(side) == TERMINAL:
        return say("web-local-player")
    return player_name(say, game.row, side, names)


def rating_text(rating: float, provisional: bool) -> str:
    return f"{round(rating)}{'?' if provisional else ''}"
