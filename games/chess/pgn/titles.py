"""What to call each game of a file, so that a short menu tells them apart."""

import re
from itertools import takewhile

from games.chess.pgn.closing import tagged_result
from games.chess.pgn.prose import first_words
from games.chess.pgn.splitting import RawGame
from games.chess.pgn.tokens import Kind
from games.core.echo import echo

_LONGEST_TITLE, _LONGEST_NAME = 80, 30
_NAMING_TAGS = {"ChapterName": 2 * _LONGEST_NAME, "Event": 2 * _LONGEST_NAME}
_NAMING_TAGS |= dict.fromkeys(("White", "Black"), _LONGEST_NAME)


def titles(games: list[RawGame]) -> tuple[str, ...]:
    known = [{name: value for name, value in it.tags.items() if value.strip("?. ")} for it in games]
    for name, room in _NAMING_TAGS.items():
        _shorten([it for it in known if name in it], name, room)
    # The chapters of a course often have the same players, and differ in their events.
    by_event = len({(it.get("White"), it.get("Black")) for it in known}) == 1
    by_event &= len({it.get("Event") for it in known}) > 1
    return tuple(_title(game, tags, by_event) for game, tags in zip(games, known, strict=True))


def _shorten(known: list[dict[str, str]], name: str, room: int) -> None:
    """A value that is too long loses first the words that all begin with, like their study's name."""
    values = {it[name] for it in known}
    columns = zip(*(it.split(" ")[:-1] for it in values if len(values) > 1), strict=False)
    shared = "".join(f"{it[0]} " for it in takewhile(lambda words: len(set(words)) == 1, columns))
    for tags in known:
        value = tags[name]
        tags[name] = echo(f"…{value.removeprefix(shared)}" if shared and len(value) > room else value, room)


def _title(game: RawGame, tags: dict[str, str], by_event: bool) -> str:
    has_players = "White" in tags or "Black" in tags
    if "ChapterName" in tags:
        name = tags["ChapterName"]
    elif "Event" in tags and (by_event or not has_players or "lichess.org/study/" in tags.get("Site", "")):
        name = tags["Event"]
    elif has_players:
        name = " - ".join(tags.get(side, "?") for side in ("White", "Black"))
    else:
        name = echo(" ".join(first_words(game.tokens)[:8]) or game.position, 2 * _LONGEST_NAME)
    year = re.search(r"\d{4}", tags.get("Date") or tags.get("UTCDate", ""))
    written = "".join(text for kind, text in game.tokens[-1:] if kind is Kind.RESULT)
    result = tagged_result(game.tags) or written or "*"
    return echo(", ".join(filter(None, (name, year and year[0], result))), _LONGEST_TITLE)
