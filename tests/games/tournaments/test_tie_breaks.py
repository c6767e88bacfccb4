"""Against tiebreak-core, which shares no code with Gacrux."""

import random

import pytest
from tiebreak_core import GameRecord, PlayerTiebreakData, rank_standings_strict

from games.tournaments import fide
from games.tournaments.sheet import Bout, Sheet, points
from games.tournaments.trf import write_trf
from tests.games.tournaments.events import all_play_all, swiss

NAMES = {
    "BH/C1": "buchholz_cut1",
    "BH": "buchholz",
    "SB": "sonneborn_berger",
    "DE": "direct_encounter",
    "WIN": "wins",
    "KS": "koya",
}
KINDS = {"+": "forfeit_win", "-": "forfeit_loss", "U": "pairing_bye", "H": "requested_bye"}


def record(sheet, number, turnout):
    if not turnout:
        return GameRecord(-1, 0, 0.0, "white", number, kind="requested_bye")
    rating = sheet.ratings[turnout.opponent - 1] if turnout.opponent else 0
    colour, kind = "white" if turnout.is_white else "black", KINDS.get(turnout.mark, "played")
    return GameRecord(turnout.opponent or -1, rating, turnout.points, colour, number, kind=kind)


def placed_differently(sheet, is_swiss):
    """Every value must agree."""
    players = {}
    for player, card in sheet.cards().items():
        by_round = {it.bout.round: it for it in card}
        turnouts = [by_round.get(number) for number in range(1, sheet.round + 1)] if is_swiss else card
        games = [record(sheet, *it) for it in enumerate(turnouts, 1)]  # a round robin's rest is no round
        players[player] = PlayerTiebreakData(player, sheet.ratings[player - 1], points(card), games)
    criteria = [NAMES[it] for it in (fide.SWISS_TIE_BREAKS if is_swiss else fide.ROUND_ROBIN_TIE_BREAKS)]
    mode = "swiss" if is_swiss else "round_robin"
    theirs = rank_standings_strict(players, criteria, total_rounds=len(games), ruleset="fide-2026", mode=mode)
    ours = {it.player: it for it in sorted(fide.rank(sheet, is_swiss), key=lambda it: (it.place, it.player))}
    for player, other in zip(ours, theirs.players, strict=True):
        values = dict(zip(criteria, ours[other.player_id].tie_breaks, strict=True))
        del values["direct_encounter"]  # it has no value, and shows in the order
        assert values == dict(other.values)
        if player != other.player_id:
            yield player


@pytest.mark.slow
def test_200_swiss_events_with_byes_forfeits_and_withdrawals():
    events = [list(swiss(random.Random(seed)))[-1] for seed in range(200)]
    assert {bout.result for it in events for bout in it.bouts} >= {"bye", "+-", "-+", "--"}
    assert sum(bool(it.absent) for it in events) > 100
    different = [(seed, it) for seed, sheet in enumerate(events) for it in placed_differently(sheet, True)]
    # Three are level there, and two of them were paired but did not play. In the direct encounter
    # tiebreak-core takes those two to have met, and Gacrux does not.
    assert different == [(34, 10), (34, 11)]
    level = {it.player for it in fide.rank(events[34], True) if it.tie_breaks[:3] == (9, 11, 4)}
    among = [it.result for it in events[34].bouts if {it.white, it.black} <= level]
    assert len(level) == len(among) == 3
    assert len({"+-", "-+", "--"} & set(among)) == 1


@pytest.mark.parametrize("count", [3, pytest.param(200, marks=pytest.mark.slow)])
def test_swiss_events_with_half_point_byes(count):
    events = [list(swiss(random.Random(seed), byes=0.12))[-1] for seed in range(count)]
    assert sum(bout.result == "half-bye" for it in events for bout in it.bouts) > 2 * count
    # One ends after a single round, where Gacrux's Cut-1 cuts the only opponent and tiebreak-core's does not.
    assert [seed for seed, it in enumerate(events) if it.round == 1] == [2]
    assert [it for sheet in events if sheet.round > 1 for it in placed_differently(sheet, True)] == []


def test_gacrux_pairs_a_file_that_announces_byes_as_the_event_was_paired():
    sheet = list(swiss(random.Random(0), byes=0.2))[-1]
    for number in range(1, sheet.round + 1):
        paired = [it for it in sheet.bouts if it.round == number]
        under_way = tuple(it._replace(result=None) if it in paired and it.black else it for it in sheet.bouts)
        away = frozenset(sheet.players) - {seed for it in paired for seed in (it.white, it.black)}
        trf = write_trf(sheet._replace(bouts=under_way, absent=away))
        assert fide.pair_trf(trf) == [(it.white, it.black) for it in paired if it.result != "half-bye"]


def test_60_round_robins_with_forfeits_and_withdrawals():
    events = [all_play_all(random.Random(seed), 3 + seed % 7, 1 + seed % 2, 0.02) for seed in range(60)]
    assert [it for sheet in events for it in placed_differently(sheet, False)] == []


def test_a_score_too_wide_for_trf_is_ranked():
    sheet = Sheet((1500, 1500), tuple(Bout(number, 1, 1, 2, "1-0") for number in range(1, 102)))
    assert [(it.place, it.tie_breaks[1]) for it in fide.rank(sheet, False)] == [(1, 101), (2, 0)]
