"""Everyone meets everyone, once or twice, by FIDE's Berger tables."""

from games.tournaments.sheet import Bout, Sheet


def rounds_for(players: int) -> int:
    """Of one cycle."""
    return players - 1 + players % 2


def pair(sheet: Sheet) -> list[Bout]:
    """The next round. In an odd field one player rests, and scores nothing."""
    count, number = len(sheet.ratings), sheet.round + 1
    cycle = rounds_for(count)
    is_return, index = divmod(number - 1, cycle)
    if sheet.rounds > cycle > 1 and not is_return and index >= cycle - 2:
        index = 2 * cycle - 3 - index  # the last two change places, or some would have a colour three times
    pairs = [it[::-1] if is_return else it for it in _berger(cycle, index) if max(it) <= count]
    return [sheet.bout(number, board, white, black) for board, (white, black) in enumerate(pairs, 1)]


def _berger(cycle: int, index: int) -> list[tuple[int, int]]:
    last, half = cycle + 1, (cycle + 1) // 2
    pivot = index * half % cycle
    top = (last, pivot + 1) if index % 2 else (pivot + 1, last)
    return [top, *(((pivot + step) % cycle + 1, (pivot - step) % cycle + 1) for step in range(1, half))]
