"""A duel in words. Paths are for their own player's eyes; how many panels held is for everyone's."""

from collections.abc import Sequence
from textwrap import wrap

from bot.i18n.words import Words
from games.bridge.duel.rules import MOST_ROUNDS, Duel

_GROUP = 5


def own_rounds(duel: Duel, seat: int) -> str:
    """Each path that the seat has tried, under the last digit of each step's number."""
    if not (history := duel.history(seat)):
        return ""
    ruler = "".join(str(step % 10) for step in range(1, duel.length + 1))
    rows = (f"{n:>2}. {_grouped(path)}  {held}/{duel.length}" for n, (path, held) in enumerate(history, 1))
    return "\n".join((f"    {_grouped(ruler)}", *rows))


def held_counts(duel: Duel, seat: int) -> str:
    return " ".join(str(held) for _, held in duel.history(seat))


def computer_name(say: Words, duel: Duel) -> str:
    return say("duel-computer", grade=duel.computer or "")


def outcome(say: Words, duel: Duel, names: Sequence[str]) -> str:
    """`names` are by seat."""
    if not duel.ending:
        return say("duel-called-off")
    if duel.winner is None:
        return say(f"duel-drawn-{duel.ending}", round=duel.rounds, most=MOST_ROUNDS)
    winner, loser = names[duel.winner], names[1 - duel.winner]
    return say(f"duel-won-{duel.ending}", winner=winner, loser=loser, round=duel.rounds)


def _grouped(text: str) -> str:
    return " ".join(wrap(text, _GROUP))
