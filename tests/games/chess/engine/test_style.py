"""The levels open, develop and err as people do."""

import random
from collections import Counter

import pytest

from games.chess.engine.book import book_moves
from games.chess.engine.evaluation import MATE
from games.chess.engine.levels import LEVELS, choose_like_a_person
from games.chess.engine.search import score_moves
from games.chess.rules.line import Line
from games.chess.rules.variants import RULES, start_fen
from tests.games.chess.engine.support import played


def choices(line, level, count=100):
    rng, scored, found = random.Random(1), {}, Counter()
    for _ in range(count):
        player = LEVELS[level].for_one_move(rng)
        scored[player] = scored.get(player) or score_moves(line, player)
        found[line.board.san(choose_like_a_person(line, scored[player], player.temperature, rng))] += 1
    return found


@pytest.mark.parametrize("rules", ["standard", "king-capture", "three-check"])
def test_level_1_opens_in_varied_and_ordinary_ways(rules):
    assert set(choices(played(rules=rules), 1)) == {"e4", "d4", "c4", "Nf3"}
    assert {"e5", "c5", "e6", "c6"} <= set(choices(played("e4", rules=rules), 1))


def test_the_book_knows_a_position_in_any_order_of_moves_and_only_under_like_rules():
    assert book_moves(played("Nf3 Nc6 e4 e5")) == book_moves(played("e4 e5 Nf3 Nc6")) != {}
    assert not book_moves(played(rules="antichess"))


def test_a_book_move_that_the_search_doubts_is_not_played():
    line, rng = played(), random.Random(1)
    e4, a3 = map(line.board.parse_san, ("e4", "a3"))
    assert {choose_like_a_person(line, {e4: -200, a3: 0}, 10, rng) for _ in range(50)} == {a3}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_out_of_the_book_a_low_level_develops_and_castles(level):
    found = choices(played("e4 h6 d4 a6"), level)
    developed = sum(count for san, count in found.items() if san[0] in "NB" and san not in ("Na3", "Nh3"))
    assert developed > 50
    assert developed + found["e5"] + found["d5"] + found["c4"] + found["c3"] > 90
    assert choices(played("e4 h6 d4 a6 Nf3 e6 Nc3 d6 Bd3 Be7 Be3 Nd7"), level).most_common(1)[0][0] == "O-O"


def test_the_lower_the_level_the_more_often_it_misses_a_threat():
    line = played("e4 h6 d4 a6 Nf3 e6 Nc3 d6 Bc4 b6 Be3 b5")
    missed = [
        sum(count for san, count in choices(line, level).items() if not san.startswith("B"))
        for level in (1, 2, 3)
    ]
    assert missed[0] > missed[1] > missed[2] == 0


def test_a_careless_level_still_takes_what_is_free_and_gives_no_queen_for_a_pawn():
    careless = LEVELS[1]._replace(sees_threats=False)
    free, defended = played("e4 e5 Nf3 Qg5"), played("e4 e5 Qh5 Nc6")
    assert list(map(free.board.san, score_moves(free, careless))) == ["Nxg5"]
    assert not {"Qxe5+", "Qxf7+", "Qxh7"} & set(map(defended.board.san, score_moves(defended, careless)))


def test_no_habit_puts_off_a_mate():
    line, rng = played(fen="4k3/8/8/8/8/8/8/4K2R w K - 0 1"), random.Random(1)
    castle, other = map(line.board.parse_san, ("O-O", "Rh7"))
    assert choose_like_a_person(line, {castle: MATE - 3, other: MATE - 1}, 50, rng) == other


@pytest.mark.parametrize("rules", RULES)
def test_level_1_plays_legal_moves_in_every_rule_set(rules):
    rng = random.Random(rules)
    line = Line.replay(rules, start_fen(rules, rng))
    while not line.ending and len(line.moves) < 24:
        (san,) = choices(line, 1, count=1)
        line = line.after(line.board.parse_san(san))
    assert line.ending or len(line.moves) == 24
