"""An arena: whoever is free is paired again, and wins in a row count double."""

from collections.abc import Sequence
from statistics import fmean

from games.tournaments.sheet import Bout, Rank, Sheet, Turnout, places

_WINS_FOR_A_STREAK = 2
_SHORTEST_DRAW = 20  # plies
_MOST_OF_A_COLOUR = 3
_PERFORMANCE_SPAN = 500

_Card = Sequence[Turnout]


def scores(card: _Card) -> list[int]:
    """For each finished game: 2 for a win and 1 for a draw, doubled after two wins running."""
    earned, wins = [], 0
    for turnout in card:
        if turnout.mark:
            plies = turnout.bout.plies
            is_short_draw = turnout.mark == "=" and plies is not None and plies < _SHORTEST_DRAW
            earned.append(
                0 if is_short_draw else int(turnout.points * (4 if wins >= _WINS_FOR_A_STREAK else 2))
            )
            wins = wins + 1 if turnout.points == 1 else 0
    return earned


def is_on_streak(card: _Card) -> bool:
    return [it.points for it in card if it.mark][-_WINS_FOR_A_STREAK:] == [1] * _WINS_FOR_A_STREAK


def rank(sheet: Sheet) -> list[Rank]:
    merits: dict[int, tuple[float, ...]] = {
        player: (sum(scores(card)), _performance(sheet, card)) for player, card in sheet.cards().items()
    }
    return [Rank(player, place, merits[player][1:]) for player, place in places(merits).items()]


def pair(sheet: Sheet) -> list[Bout]:
    """Whoever has waited longest gets the nearest in the standings.

    Nobody meets their last opponent or has a colour a fourth time running, unless nobody could play else.
    """
    busy = {player for it in sheet.bouts if it.result is None for player in (it.white, it.black)}
    if len(free := [it for it in sheet.present if it not in busy]) < 2:
        return []
    cards, place = sheet.cards(), {it.player: it.place for it in rank(sheet)}
    free.sort(key=lambda it: (cards[it][-1].bout.board if cards[it] else 0, place[it]))

    def faults(one: int, other: int) -> int:
        is_rematch = any(it[-1].opponent in (one, other) for it in (cards[one], cards[other]) if it)
        run = _run(cards[one])
        return is_rematch + 2 * (abs(run) == _MOST_OF_A_COLOUR and run == _run(cards[other]))

    pairs, waiting = [], free[:]
    while waiting:
        one = waiting.pop(0)
        if allowed := [it for it in waiting if not faults(one, it)]:
            waiting.remove(other := min(allowed, key=lambda it: abs(place[it] - place[one])))
            pairs.append((one, other))
    if not pairs and not busy:
        pairs = [min(((a, b) for a in free for b in free if a < b), key=lambda it: faults(*it))]
    first = max((it.board for it in sheet.bouts), default=0) + 1
    by_colour = (sorted(it, key=lambda player: _claim_to_black(cards[player])) for it in pairs)
    return [Bout(1, board, white, black) for board, (white, black) in enumerate(by_colour, first)]


def _run(card: _Card) -> int:
    """Of the latest colour, up to the limit: positive for White."""
    colours = [1 if it.is_white else -1 for it in reversed(card[-_MOST_OF_A_COLOUR:])]
    return sum(colours[: colours.index(-colours[0])] if len(set(colours)) > 1 else colours)


def _claim_to_black(card: _Card) -> tuple[int, int]:
    return _run(card), sum(1 if it.is_white else -1 for it in card)


def _performance(sheet: Sheet, card: _Card) -> int:
    games = [
        sheet.ratings[it.opponent - 1] + (2 * it.points - 1) * _PERFORMANCE_SPAN
        for it in card
        if it.was_played
    ]
    return round(fmean(games)) if games else 0
