"""An arena: whoever is free is paired again, and wins in a row count double."""

from collections.abc import Mapping, Sequence

from games.tournaments.sheet import Bout, Rank, Sheet, Turnout, places
from storage.tournaments import Entrant

MOST_OF_A_COLOUR = 3
_WINS_FOR_A_STREAK = 2
_SHORTEST_DRAW = 20  # plies
_PERFORMANCE_SPAN = 500

_Card = Sequence[Turnout]


def score(turnout: Turnout, streak: int) -> int:
    """2 for a win and 1 for a draw, doubled after two wins running."""
    plies = turnout.bout.plies
    if turnout.mark == "=" and plies is not None and plies < _SHORTEST_DRAW:
        return 0
    return int(turnout.points * (4 if is_on_fire(streak) else 2))


def streak_after(turnout: Turnout, streak: int) -> int:
    return streak + 1 if turnout.points == 1 else 0


def is_on_fire(streak: int) -> bool:
    return streak >= _WINS_FOR_A_STREAK


def scores(card: _Card) -> list[int]:
    """For each finished game."""
    earned, streak = [], 0
    for turnout in card:
        if turnout.mark:
            earned.append(score(turnout, streak))
            streak = streak_after(turnout, streak)
    return earned


def performance(turnout: Turnout, opponents_rating: int) -> float:
    return opponents_rating + (2 * turnout.points - 1) * _PERFORMANCE_SPAN if turnout.was_played else 0


def rank(field: Sequence[Entrant]) -> list[Rank]:
    merits: dict[int, tuple[float, ...]] = {
        it.seed: (it.points, round(it.performances / (it.played or 1))) for it in field
    }
    return [Rank(player, place, merits[player][1:]) for player, place in places(merits).items()]


def free_players(sheet: Sheet) -> list[int]:
    busy = {player for it in sheet.bouts if it.result is None for player in (it.white, it.black)}
    return [it for it in sheet.present if it not in busy]


def pair(sheet: Sheet, field: Sequence[Entrant], cards: Mapping[int, _Card]) -> list[Bout]:
    """Whoever has waited longest gets the nearest in the standings. `cards` are the free players' last games.

    Nobody meets their last opponent or has a colour a fourth time running, unless nobody could play else.
    """
    if len(cards) < 2:
        return []
    place = {it.player: it.place for it in rank(field)}
    free = sorted(cards, key=lambda it: (cards[it][-1].bout.board if cards[it] else 0, place[it]))

    def faults(one: int, other: int) -> int:
        is_rematch = any(it[-1].opponent in (one, other) for it in (cards[one], cards[other]) if it)
        run = _run(cards[one])
        return is_rematch + 2 * (abs(run) == MOST_OF_A_COLOUR and run == _run(cards[other]))

    pairs, waiting = [], free[:]
    while waiting:
        one = waiting.pop(0)
        if allowed := [it for it in waiting if not faults(one, it)]:
            waiting.remove(other := min(allowed, key=lambda it: abs(place[it] - place[one])))
            pairs.append((one, other))
    if not pairs and all(it.result for it in sheet.bouts):
        pairs = [min(((a, b) for a in free for b in free if a < b), key=lambda it: faults(*it))]
    first = max((it.board for it in sheet.bouts), default=0) + 1
    by_colour = (
        sorted(it, key=lambda player: (_run(cards[player]), field[player - 1].whites)) for it in pairs
    )
    return [Bout(1, board, white, black) for board, (white, black) in enumerate(by_colour, first)]


def _run(card: _Card) -> int:
    """Of the latest colour, up to the limit: positive for White."""
    colours = [1 if it.is_white else -1 for it in reversed(card[-MOST_OF_A_COLOUR:])]
    return sum(colours[: colours.index(-colours[0])] if len(set(colours)) > 1 else colours)
