"""Events played on paper."""

from games.tournaments import fide, round_robin, tallies
from games.tournaments.sheet import Sheet
from storage.tournaments import Entrant

RESULTS = ("1-0", "0-1", "1/2-1/2", "+-", "-+", "--")


def field(count, rounds=0):
    return Sheet(tuple(range(2200, 2200 - 7 * count, -7)), rounds=rounds)


def played(sheet, bouts, rng, weights=(8, 6, 5, 1, 1, 0.5)):
    decided = (it._replace(result=it.result or rng.choices(RESULTS, weights)[0]) for it in bouts)
    return sheet._replace(bouts=(*sheet.bouts, *decided))


def swiss(rng, byes=0.0):
    """After each round. Some join late, some miss a round, and some withdraw or take a half-point bye."""
    sheet = field(rng.randint(5, 16), rng.randint(3, 6))
    gone, late = set(), {it for it in sheet.players if rng.random() < 0.1}
    while sheet.round < sheet.rounds:
        away = {it for it in sheet.players if rng.random() < 0.05}
        sheet = sheet._replace(absent=frozenset(gone | late | away))
        asking = {it for it in sheet.players if byes and rng.random() < byes}
        sheet = sheet._replace(excused=frozenset(asking - sheet.absent))
        if not (bouts := fide.pair(sheet)):
            return
        yield (sheet := played(sheet._replace(excused=frozenset()), bouts, rng))
        gone |= {it for it in sheet.players if rng.random() < 0.04}
        late = {it for it in late if rng.random() < 0.4}


def all_play_all(rng, count, cycles, withdrawals=0.0):
    sheet = field(count, cycles * round_robin.rounds_for(count))
    while sheet.round < sheet.rounds:
        sheet = played(sheet, round_robin.pair(sheet), rng)
        sheet = sheet._replace(
            absent=sheet.absent | {it for it in sheet.players if rng.random() < withdrawals}
        )
    return sheet


def tallied(sheet, *, is_arena):
    entrants = []
    for seed, card in sheet.cards().items():
        entrant = Entrant(seed, 1, seed, sheet.ratings[seed - 1], seed=seed)
        for turnout in card:
            entrant = tallies.after(entrant, turnout, sheet.ratings[turnout.opponent - 1], is_arena=is_arena)
        entrants.append(entrant)
    return entrants
