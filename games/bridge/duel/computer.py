"""How the computer crosses. It is given what a person sees: its own guesses, and how many panels held."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from games.bridge.clues.kinds import ups_of
from games.bridge.clues.making import Grade
from games.bridge.rules import DOWN, UP, other_row, random_path

History = Sequence[tuple[str, int]]
Strategy = Callable[[int, History, random.Random], str]

_SAMPLE = 128  # of the paths that still fit
_CONSIDERED = 24  # guesses that fit, and as many that need not


def one_at_a_time(length: int, history: History, rng: random.Random) -> str:
    """Turns one panel each round, and keeps the change if more hold."""
    if not history:
        return random_path(length, rng)
    best, _ = max(history, key=lambda it: it[1])
    at = len(history) - 1
    return best[:at] + other_row(best[at]) + best[at + 1 :]


def any_that_fits(length: int, history: History, rng: random.Random, memory: int) -> str:
    """A new path that agrees with the last `memory` rounds."""
    tried = {guess for guess, _ in history}
    fitting = (_as_path(it, length) for it in _fitting(length, history[-memory:], rng))
    return next(it for it in fitting if it not in tried)


def planner(length: int, history: History, rng: random.Random) -> str:
    """The guess whose answer is expected to leave the fewest paths."""
    paths = _fitting(length, history, rng)

    def left_after(guess: int) -> int:
        answers = Counter((guess ^ path).bit_count() for path in paths)
        return sum(count**2 for wrong, count in answers.items() if wrong)

    guesses = paths[:_CONSIDERED] + [rng.getrandbits(length) for _ in range(_CONSIDERED)]
    return _as_path(min(guesses, key=left_after), length)


STRATEGIES: dict[Grade, Strategy] = {
    "easy": one_at_a_time,
    "medium": partial(any_that_fits, memory=3),
    "hard": planner,
}


def _fitting(length: int, history: History, rng: random.Random) -> list[int]:
    """Some of the paths that agree with every round. The halves are matched, since 2**20 is too many."""
    low_size = length // 2
    guesses = [ups_of(guess) for guess, _ in history]
    low_guesses = [it % (1 << low_size) for it in guesses]
    high_guesses = [(it >> low_size, length - held) for it, (_, held) in zip(guesses, history, strict=True)]
    lows: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    for low in range(1 << low_size):
        lows[tuple([(low ^ it).bit_count() for it in low_guesses])].append(low)
    matches = [
        (high << low_size, fitting)
        for high in range(1 << (length - low_size))
        if (fitting := lows.get(tuple([wrong - (high ^ it).bit_count() for it, wrong in high_guesses])))
    ]
    counts = [len(fitting) for _, fitting in matches]
    if sum(counts) > _SAMPLE:
        return [high | rng.choice(fitting) for high, fitting in rng.choices(matches, counts, k=_SAMPLE)]
    return rng.sample([high | low for high, fitting in matches for low in fitting], sum(counts))


def _as_path(ups: int, length: int) -> str:
    return "".join(UP if ups >> at & 1 else DOWN for at in range(length))
