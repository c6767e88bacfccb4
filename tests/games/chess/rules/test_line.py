import pickle
import random

import chess
import pytest

from games.chess.rules.line import Line
from games.chess.rules.variants import RULES, start_fen
from tests.games.chess.rules.support import played, random_game


def state(line):
    last = line.last and (line.last.move, line.last.san, line.last.before.fen())
    return line.moves, line.board.fen(), last, line.ending


@pytest.mark.parametrize("rules", RULES)
def test_a_replayed_line_is_the_played_one(rules):
    lines = random_game(rules, 2, plies=60)
    whole = lines[-1]
    assert [state(whole.upto(ply)) for ply in range(len(lines))] == [state(line) for line in lines]
    assert [(board.fen(), move) for board, move in whole.steps()] == [
        (line.last.before.fen(), line.last.move) for line in lines[1:]
    ]
    assert state(pickle.loads(pickle.dumps(whole))) == state(whole)
    assert whole.full_board() == whole.board
    assert len(whole.full_board().move_stack) == len(whole.moves)
    assert not whole.board.move_stack


@pytest.mark.parametrize("rules", RULES)
def test_repetition_agrees_with_python_chess(rules):
    rng = random.Random(3)
    line = Line.replay(rules, start_fen(rules, rng))
    board, repetitions = line.full_board(), 0
    while len(line.moves) < 150 and (moves := list(board.legal_moves)):
        back = [chess.Move(move.to_square, move.from_square) for move in board.move_stack[-2:-1]]
        move = back[0] if back and back[0] in moves and rng.random() < 0.85 else rng.choice(moves)
        board.push(move)
        line = (
            line.after(move)
            if rng.random() < 0.8
            else line.replay(rules, line.start_fen, (*line.moves, move.uci()))
        )
        if line.ending in (None, (None, "repetition")):
            assert bool(line.ending) == board.is_repetition(3)
            repetitions += bool(line.ending)
    assert repetitions or rules in ("horde", "antichess")  # their moves can seldom be taken back


@pytest.mark.parametrize(
    ("rules", "fen", "moves"),
    [
        ("standard", "r3k3/8/8/8/8/8/8/R3K3 w Qq", "Rb1 Rb8 Ra1 Ra8 " * 2),
        ("standard", "k7/8/8/3pP3/8/8/8/K7 w - d6", "Kb1 Kb8 Ka1 Ka8 " * 2),
        (
            "three-check",
            "k7/8/8/8/8/8/8/1R5K w",
            "Ra1 Kb7 Rc1 Ka8 Rb1 Ka7 Rb2 Ka8 Rb3 Ka7 Rb1 Ka8 Rb2 Ka7 Rb1 Ka8",
        ),
        (
            "crazyhouse",
            "k7/8/8/8/8/8/8/K7[PP] w",
            "@a7 Kxa7 Kb1 Kb8 Ka1 Ka8 Kb1 Kb8 Ka1 Ka8",
        ),
    ],
    ids=["castling rights", "en passant", "checks", "pockets"],
)
def test_the_same_pieces_are_not_always_the_same_position(rules, fen, moves):
    line = played(moves, rules, fen)
    pictures = [(board.board_fen(), board.turn) for board, _ in line.steps()]
    assert pictures.count((line.board.board_fen(), line.board.turn)) >= 2
    assert line.ending is None


def test_a_crazyhouse_position_recurs_across_captures():
    line = played(
        "@a7 Kxa7 Kb1 Ka8 Ka1 @a2 Kxa2 Kb8 Kb1 Kb7 Ka1 Ka8 " * 2, "crazyhouse", "k7/8/8/8/8/8/8/K7[P] w"
    )
    assert line.ending == Line.replay(line.rules, line.start_fen, line.moves).ending == (None, "repetition")


def test_castling_is_recorded_as_uci_gives_it():
    fen = "4k3/8/8/8/8/8/8/4K2R w K"
    assert played("O-O", "standard", fen).moves == ("e1g1",)
    assert played("O-O", "chess960", fen).moves == ("e1h1",)
