"""Making clue bridges, the duel's computers, and the classic party's fairness.

python -m tests.benchmarks.bridge
"""

import random
import statistics
import time
from collections import Counter
from itertools import combinations

from games.bridge.classic import ClassicParty
from games.bridge.clues.making import GRADES, make
from games.bridge.duel.computer import STRATEGIES
from games.bridge.duel.rules import SEATS, Duel, Side
from games.bridge.party import PartyGame
from games.bridge.rules import random_path
from storage.bridges import BridgeRow


def _row(mode, length, rng):
    return BridgeRow(1, 1, 1, mode, "live", 0, "en", random_path(length, rng))


def duel(grades, rng, length=8):
    """The seat that won, if one did."""
    sides = tuple(Side(seat, random_path(length, rng), has_built=True) for seat in SEATS)
    game = Duel(_row("duel", length, rng), sides=sides)
    while not game.ending:
        for seat, grade in enumerate(grades):
            game = game.submitted(seat, STRATEGIES[grade](length, game.history(seat), rng))
    return game.winner


def seat_chances(size, games, rng):
    """In per cent: each seat's wins, and the games that anybody won."""
    wins, won = Counter(), 0
    for _ in range(games):
        party = ClassicParty(_row("classic", PartyGame.default_length, rng), tuple(range(size)))
        while party.row.state == "live":
            party = party.picked(party.waiting_for[0], rng.choice("UD"))
        assert all(len(party.picks[seat]) == party.length for seat in range(size))
        wins.update(party.winners)
        won += bool(party.winners)
    return [100 * wins[seat] / games for seat in range(size)], 100 * won / games


def _milliseconds(length, grade, seed):
    began = time.process_time()
    make(length, grade, seed)
    return 1000 * (time.process_time() - began)


def main():
    for length in (10, 20):
        for grade in GRADES:
            times = [_milliseconds(length, grade, seed) for seed in range(1000)]
            median, slow, slowest = statistics.median(times), sorted(times)[-10], max(times)
            print(f"{length} steps, {grade}: median {median:.1f} ms, 99th {slow:.0f}, slowest {slowest:.0f}")
    rng = random.Random(1)
    for pair in combinations(reversed(GRADES), 2):
        won = Counter(duel(pair, rng) for _ in range(1000))
        print(f"Duel, {' against '.join(pair)}: {won[0] / 10:.0f}% to {won[1] / 10:.0f}%")
    for size in (2, 4, 10):
        chances, won = seat_chances(size, 5000, rng)
        print(f"Party of {size}: seats win {min(chances):.1f}% to {max(chances):.1f}%, somebody {won:.0f}%")


if __name__ == "__main__":
    main()
