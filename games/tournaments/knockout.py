"""A seeded bracket. A draw is replayed with colours swapped; in a third game, a draw wins for Black."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby

from games.tournaments.sheet import DRAW, NOBODY, Bout, Rank, Sheet, places

DECIDER = 3  # the leg


def rounds_for(players: int) -> int:
    return (players - 1).bit_length()


def winner(last: Bout) -> int | None:
    """Of the match whose latest game this is: NOBODY if both forfeited, and None while it is open."""
    if last.result in ("1-0", "+-", "bye"):
        return last.white
    if last.result in ("0-1", "-+") or (last.result, last.leg) == (DRAW, DECIDER):
        return last.black
    return NOBODY if last.result == "--" else None


def bracket(sheet: Sheet) -> list[list[int | None]]:
    """Who stands on each line of each round, and lastly the champion. None is still to be decided."""
    count, latest = len(sheet.ratings), _latest(sheet.bouts)
    seeds = [1]
    while len(seeds) < count:
        seeds = [it for seed in seeds for it in (seed, 2 * len(seeds) + 1 - seed)]
    columns: list[list[int | None]] = [[seed if seed <= count else NOBODY for seed in seeds]]
    while len(lines := columns[-1]) > 1:
        column = []
        for board, match in enumerate(zip(lines[::2], lines[1::2], strict=True), 1):
            last = latest.get((len(columns), board))
            column.append(winner(last) if last else NOBODY if match == (NOBODY, NOBODY) else None)
        columns.append(column)
    return columns


def pair(sheet: Sheet) -> list[Bout]:
    """The next round. The higher seed begins with White in odd rounds, and with Black in even ones."""
    number = sheet.round + 1
    lines = [it or NOBODY for it in bracket(sheet)[number - 1]]
    matches = (sorted(it, reverse=number % 2 == 0) for it in zip(lines[::2], lines[1::2], strict=True))
    return [sheet.bout(number, board, *match) for board, match in enumerate(matches, 1) if any(match)]


def replays(sheet: Sheet) -> list[Bout]:
    return [
        sheet.bout(last.round, last.board, last.black, last.white, last.leg + 1)
        for last in _latest(sheet.bouts).values()
        if last.result == DRAW and last.leg < DECIDER
    ]


def rank(sheet: Sheet, removed: Collection[int] = ()) -> list[Rank]:
    """By how far each came, so that both losers of the semi-finals are third.

    The `removed` come last. A player moves up in their stead, but not several who nothing separates: so one
    is first and one second at most. A final that both forfeited has no winner.
    """
    columns = bracket(sheet)
    reached = Counter(player for column in columns for player in column)
    earned = places({it: (reached[it],) for it in sheet.players})
    moved_up = places({it: (it not in removed, reached[it]) for it in sheet.players})
    ranks: dict[int, int] = {}
    place = int(columns[-1] == [NOBODY])
    for best, level in groupby(sorted(sheet.players, key=moved_up.__getitem__), moved_up.__getitem__):
        first, *others = level
        place = max(place + 1, best, earned[first] if others else 0)
        ranks |= dict.fromkeys((first, *others), place)
    return [Rank(it, ranks[it]) for it in sheet.players]


def _latest(bouts: Sequence[Bout]) -> dict[tuple[int, int], Bout]:
    return {(it.round, it.board): it for it in bouts}
