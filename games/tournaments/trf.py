"""FIDE's Tournament Report File, which pairing programs read."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from anyascii import anyascii

from games.tournaments.sheet import Sheet, Turnout, points

_NAME_WIDTH = 33
_MOST_POINTS = 99.5  # that fit in their four columns
_ABSENT, _HALF_BYE = "0000 - Z", "0000 - H"


def write_trf(
    sheet: Sheet,
    headers: Mapping[str, str] = MappingProxyType({}),
    names: Sequence[str] = (),
    places: Sequence[int] = (),
) -> str:
    """Of the completed rounds. In the next, byes and absences are marked. `headers` are by code."""
    sheet = sheet.completed()
    done = sheet.round
    planned = max(sheet.rounds, done, 1)
    lines = [f"{code} {in_latin(text)}" for code, text in {"012": "Tournament", **headers}.items()]
    lines += [f"062 {len(sheet.ratings)}", f"142 {planned}", "152 W"]
    lines += [f"XXR {planned}", "XXC white1"]  # the same, for programs from before 2025
    for player, card in sheet.cards().items():
        by_round = {it.bout.round: _cell(it) for it in card}
        cells = [by_round.get(number, _ABSENT) for number in range(1, done + 1)]
        total = points(card)
        if done < sheet.rounds and player in sheet.excused:
            cells.append(_HALF_BYE)
            total += 0.5  # Gacrux refuses a line whose cells do not add up
        elif done < sheet.rounds and player in sheet.absent:
            cells.append(_ABSENT)
        name = (in_latin(names[player - 1]) if names else "")[:_NAME_WIDTH] or f"Player {player}"
        place = places[player - 1] if places else player
        start = f"001 {player:4}      {name:{_NAME_WIDTH}} {sheet.ratings[player - 1]:4}"
        total = total if total <= _MOST_POINTS else 0  # with 0, Gacrux adds them up itself
        lines.append("  ".join([f"{start:80}{total:4.1f} {place:4}", *cells]))
    return "\r\n".join([*lines, ""])


def in_rounds(sheet: Sheet) -> Sheet:
    """For an arena or a knockout, as TRF has one game a round: each in the first that is free for both."""
    last: Counter[int] = Counter()
    bouts = []
    for bout in sheet.bouts:
        if bout.result not in (None, "*"):
            number = max(last[bout.white], last[bout.black] if bout.black else 0) + 1
            last[bout.white] = last[bout.black] = number
            bouts.append(bout._replace(round=number))
    return Sheet(sheet.ratings, tuple(bouts))


def _cell(turnout: Turnout) -> str:
    if not turnout.opponent:
        return f"0000 - {turnout.mark}"
    return f"{turnout.opponent:4} {'w' if turnout.is_white else 'b'} {turnout.mark}"


def in_latin(text: str) -> str:
    """In ASCII, as programs count the columns in bytes. Emoji, which anyascii would name, are left out."""
    letters = "".join(it for it in unicodedata.normalize("NFKC", text) if unicodedata.category(it) != "So")
    return " ".join("".join(it if it.isprintable() else " " for it in anyascii(letters)).split())
