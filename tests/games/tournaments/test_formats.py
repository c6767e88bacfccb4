import random
import subprocess
import sys
from collections import Counter
from itertools import combinations, permutations

import pytest
from gacrux import berger

from games.tournaments import arena, fide, knockout
from games.tournaments.sheet import Bout, Sheet
from games.tournaments.trf import in_rounds, write_trf
from tests.games.tournaments.events import all_play_all, field, played, swiss, tallied


def colours(card):
    return "".join("w" if it.is_white else "b" for it in card)


def test_a_swiss_keeps_the_absolute_criteria():
    for seed in range(1000, 1025):
        for sheet in swiss(random.Random(seed)):
            seated = [p for it in sheet.bouts if it.round == sheet.round for p in (it.white, it.black) if p]
            assert sorted(seated) == sheet.present
            for card in sheet.cards().values():
                games = [it for it in card if it.was_played]
                assert len({it.opponent for it in games}) == len(games)
                if card and card[-1].mark == "U":
                    assert not {"U", "+"} & {it.mark for it in card[:-1]}
                if sheet.round < sheet.rounds:  # the last round's leaders are exempt
                    had = colours(games)
                    assert abs(had.count("w") - had.count("b")) <= 2
                    assert "www" not in had
                    assert "bbb" not in had


def test_a_swiss_begins_with_the_top_half_against_the_bottom():
    assert [it[2:5] for it in fide.pair(field(5, 3))] == [(1, 3, None), (4, 2, None), (5, 0, "bye")]


@pytest.mark.parametrize(("count", "possible"), [(2, 1), (3, 3), (4, 3)])
def test_a_swiss_runs_out_of_pairings(count, possible):
    sheet = field(count, 9)
    while bouts := fide.pair(sheet):
        sheet = played(sheet, bouts, random.Random(1), (1, 1, 1, 0, 0, 0))
    assert sheet.round == possible


def test_the_bot_does_not_load_gacrux():
    check = "import sys, bot.client, games.tournaments.fide; sys.exit('gacrux' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize("count", [*range(2, 15), 31])
def test_a_round_robin_follows_the_berger_tables(count):
    sheet = all_play_all(random.Random(1), count, 1)
    assert sorted(tuple(sorted(it[2:4])) for it in sheet.bouts) == list(combinations(sheet.players, 2))
    boards = berger.bergertables(count)
    for bout in sheet.bouts:
        assert berger.bergerlookup(boards, bout.white, bout.black)["round"] == bout.round


@pytest.mark.parametrize("count", range(2, 15))
def test_a_double_round_robin_gives_each_pair_both_colours(count):
    sheet = all_play_all(random.Random(1), count, 2)
    assert sorted(it[2:4] for it in sheet.bouts) == list(permutations(sheet.players, 2))
    for card in sheet.cards().values():
        assert len({it.bout.round for it in card}) == len(card)
        assert count <= 4 or not ("www" in colours(card) or "bbb" in colours(card))


def knock_out(count, decide):
    sheet = field(count, knockout.rounds_for(count))
    while bouts := knockout.replays(sheet) or (sheet.round < sheet.rounds and knockout.pair(sheet)):
        sheet = sheet._replace(
            bouts=(*sheet.bouts, *(it._replace(result=it.result or decide(it)) for it in bouts))
        )
    return sheet


@pytest.mark.parametrize("count", [*range(2, 20), 100, 128])
def test_top_seeds_get_the_byes_and_meet_last(count):
    sheet = knock_out(count, lambda it: "1-0" if it.white < it.black else "0-1")
    byes = sorted(it.white for it in sheet.bouts if it.result == "bye")
    assert byes == list(range(1, 2**sheet.rounds - count + 1))
    assert [it.place for it in knockout.rank(sheet)][:5] == [1, 2, 3, 3, 5][:count]


def test_everyone_but_the_champion_loses_one_match():
    for seed in range(60):
        rng = random.Random(seed)
        sheet = knock_out(rng.randint(2, 40), lambda it, rng=rng: rng.choice(("1-0", "0-1", "1/2-1/2", "+-")))
        decisive = [it for it in sheet.bouts if it.black and knockout.winner(it)]
        losers = [it.white + it.black - knockout.winner(it) for it in decisive]
        assert sorted(losers + knockout.bracket(sheet)[-1]) == list(sheet.players)


def test_three_draws_go_to_black():
    sheet = knock_out(2, lambda it: "1/2-1/2")
    assert [(it.white, it.leg) for it in sheet.bouts] == [(1, 1), (2, 2), (1, 3)]
    assert knockout.bracket(sheet)[-1] == [2]


def test_a_double_forfeit_gives_the_next_opponent_a_bye():
    sheet = knock_out(4, lambda it: "--" if it.white == 1 else "1-0")
    assert sheet.bouts[-1] == Bout(2, 1, 2, 0, "bye")


@pytest.mark.parametrize(
    ("results", "scores"),
    [
        ("WWWW", [2, 2, 4, 4]),
        ("WWDW", [2, 2, 2, 2]),
        ("WLWWLW", [2, 0, 2, 2, 0, 2]),
        ("DdWWdW", [1, 0, 2, 2, 0, 2]),
    ],
)
def test_arena_points(results, scores):
    games = {"W": ("1-0", 9), "L": ("0-1", 9), "D": ("1/2-1/2", 20), "d": ("1/2-1/2", 19)}
    bouts = (Bout(1, n, 1, 2, games[it][0], plies=games[it][1]) for n, it in enumerate(results))
    assert arena.scores(Sheet((1500, 1500), tuple(bouts)).cards()[1]) == scores


def test_an_arena_tie_goes_to_performance():
    sheet = Sheet((1500, 1500, 1400, 1900), (Bout(1, 1, 1, 3, "1-0"), Bout(1, 2, 2, 4, "1-0")))
    assert arena.rank(tallied(sheet, is_arena=True))[:2] == [(1, 2, (1900,)), (2, 1, (2400,))]


@pytest.mark.parametrize("count", range(2, 14))
def test_an_arena_never_idles_repeats_or_overdoes_a_colour(count):
    rng, sheet = random.Random(count), field(count)
    for _ in range(80):
        cards = {it: sheet.cards()[it][-arena.MOST_OF_A_COLOUR :] for it in arena.free_players(sheet)}
        bouts = [*sheet.bouts, *arena.pair(sheet, tallied(sheet, is_arena=True), cards)]
        live = [n for n, it in enumerate(bouts) if it.result is None]
        assert max(Counter(p for n in live for p in bouts[n][2:4]).values()) == 1
        ended = rng.choice(live)
        bouts[ended] = bouts[ended]._replace(result=rng.choice(("1-0", "0-1", "1/2-1/2")))
        sheet = sheet._replace(bouts=tuple(bouts))
    for card in sheet.cards().values():
        assert len(card) >= 40 // count
        assert "wwww" not in colours(card)
        assert "bbbb" not in colours(card)
        assert count == 2 or all(card[n].opponent != card[n - 1].opponent for n in range(1, len(card)))


def test_trf_keeps_its_columns_whatever_the_names():
    bouts = Bout(1, 1, 1, 2, "1/2-1/2"), Bout(1, 2, 3, 0, "bye"), Bout(2, 1, 3, 1)
    sheet = Sheet((1900, 1500, 987), bouts, frozenset({2}), rounds=3)
    text = write_trf(sheet, {"012": "Café\n001 cup"}, ["김민수", "é" * 40, "🙂"], [2, 3, 1])
    assert text.splitlines()[0] == "012 Cafe 001 cup"
    rows = [it for it in text.encode("ascii").decode().splitlines() if it.startswith("001")]
    assert [(it[4:8], it[14:47].strip(), it[48:52], it[80:84], it[85:89], it[91:]) for it in rows] == [
        ("   1", "GimMinSu", "1900", " 0.5", "   2", "   2 w ="),
        ("   2", "e" * 33, "1500", " 0.5", "   3", "   1 b =  0000 - Z"),
        ("   3", "Player 3", " 987", " 1.0", "   1", "0000 - U"),
    ]


def test_replayed_games_get_rounds_of_their_own_in_trf():
    sheet = in_rounds(knock_out(5, lambda it: "1/2-1/2"))
    assert all(len({it.bout.round for it in card}) == len(card) for card in sheet.cards().values())
    assert len(fide.rank(sheet, True)) == 5
