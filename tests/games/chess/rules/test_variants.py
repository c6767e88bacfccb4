import pickle
import random

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.i18n.words import LANGUAGES, words
from games.chess.rules.endings import can_win, ending
from games.chess.rules.variants import RULES, checked_fen, new_board, start_fen, usual_fen
from games.core.refusal import Refusal
from tests.games.chess.rules.support import played, position, random_game, refusal_of, worded

WHITE, BLACK = chess.WHITE, chess.BLACK
PAWN_ENDING = "4k3/8/8/8/8/8/4P3/4K3"


@pytest.mark.parametrize(
    ("rules", "fen", "moves", "winner", "reason"),
    [
        ("standard", None, "f3 e5 g4 Qh4", BLACK, "checkmate"),
        ("standard", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", None, "stalemate"),
        ("standard", "k7/8/8/8/8/8/1r6/KN6 w", "Kxb2", None, "dead-material"),
        ("standard", "k7/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", None, "fifty-moves"),
        ("standard", "k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8", WHITE, "checkmate"),
        ("standard", None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", None, "repetition"),
        ("king-capture", None, "e2e4 e7e5 d1h5 f7f5 h5e8", WHITE, "king-captured"),
        ("king-capture", None, "f3 e5 g4 Qh4 a3 Qxe1", BLACK, "king-captured"),
        ("king-capture", "k7/8/1K6/8/8/8/8/7R w", "Rh8", WHITE, "checkmate"),
        ("king-capture", "k7/8/8/1Q6/8/8/8/K7 w", "Qb6", None, "stalemate"),
        (
            "king-capture",
            "k7/8/8/8/8/8/1r6/KN6 w",
            "Nc3 Rb1 Nxb1 Kb7 Nc3 Kb6 Nb5 Kxb5",
            None,
            "dead-material",
        ),
        ("king-capture", "k7/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", None, "fifty-moves"),
        ("king-capture", None, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", None, "repetition"),
        ("atomic", None, "Nf3 a6 Ng5 a5 Nxf7", WHITE, "king-exploded"),
        ("antichess", "8/8/8/8/8/8/r7/R7 w", "Rxa2", BLACK, "no-pieces"),
        ("antichess", "8/8/8/p7/8/P7/8/7R w", "a4", BLACK, "no-moves"),
        ("horde", "k7/P7/8/8/8/8/8/8 b", "Kxa7", BLACK, "horde-captured"),
        ("king-of-the-hill", "k7/8/8/8/8/4K3/8/8 w", "Ke4", WHITE, "hill"),
        ("racing-kings", "8/7K/8/k7/8/8/8/8 w", "Kh8", WHITE, "race"),
        ("racing-kings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka6", WHITE, "race"),
        ("racing-kings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", None, "race-tied"),
        ("three-check", None, "e4 e5 Bc4 a6 Bxf7 Kxf7 Qh5 Ke7 Qxe5", WHITE, "third-check"),
    ],
)
def test_endings(rules, fen, moves, winner, reason):
    line = played(moves, rules, fen)
    assert line.ending == (winner, reason)
    assert line.upto(len(line.moves) - 1).ending is None
    name = "none" if winner is None else chess.COLOR_NAMES[winner]
    for language in LANGUAGES:
        sentence = words(language)(f"ending-{reason}", winner=name)
        draw = {"en": "drawn", "ko": "무승부"}[language]
        assert (draw if winner is None else words(language).word(name)) in sentence


def test_crazyhouse_has_no_fifty_move_rule():
    assert played("Rb2", "crazyhouse", "k7/8/8/8/8/8/8/KR6[] w - - 99 80").ending is None


@pytest.mark.parametrize(
    ("rules", "fen", "white", "black"),
    [
        ("standard", "k7/8/8/8/8/8/8/KR6 w", True, False),
        ("standard", "kq6/8/8/8/8/8/8/KN6 w", False, True),
        ("standard", "k7/p7/8/8/8/8/8/KN6 w", True, True),
        ("king-capture", "kq6/8/8/8/8/8/8/KN6 w", True, True),
        ("king-capture", "k7/8/8/8/8/8/8/KN6 w", False, False),
        ("king-of-the-hill", "k7/8/8/8/8/8/8/K7 w", True, True),
    ],
)
def test_who_can_still_win(rules, fen, white, black):
    board = position(fen, rules)
    assert (can_win(board, WHITE), can_win(board, BLACK)) == (white, black)


def test_king_capture_ignores_castling_and_en_passant_in_a_fen():
    fen = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 2"
    board = new_board("king-capture", fen)
    for twin in board, board.copy(), pickle.loads(pickle.dumps(board)):
        assert {"e1g1", "e1c1", "e5d6"}.isdisjoint(move.uci() for move in twin.legal_moves)
        assert twin.fen() == checked_fen("king-capture", fen) == fen.replace("KQkq d6", "- -")


def test_king_capture_san_tells_a_pinned_knight_from_a_free_one():
    fen = "4r2k/8/8/8/8/8/4N3/1N2K3 w"
    assert played("b1c3", "standard", fen).last.san == "Nc3"
    assert played("b1c3", "king-capture", fen).last.san == "Nbc3"


def test_chess960_starts_vary_with_the_seed():
    fens = {start_fen("chess960", random.Random(seed)) for seed in range(20)}
    assert len(fens) > 15
    assert all(new_board("chess960", fen).chess960_pos() is not None for fen in fens)


@pytest.mark.parametrize("rules", RULES)
def test_every_rule_set_has_help(rules):
    assert all("\n" in words(language)(f"rules-help-{rules}") for language in LANGUAGES)


@pytest.mark.parametrize("rules", RULES)
def test_every_live_position_is_a_good_fen(rules):
    for line in random_game(rules, 1)[:-1]:
        assert checked_fen(rules, line.board.fen()) == line.board.fen()


@pytest.mark.parametrize(
    "text",
    [
        PAWN_ENDING,
        f"  {PAWN_ENDING}   W \n",
        f"{PAWN_ENDING} w KQkq e6",
        f'FEN: "{PAWN_ENDING} w – – 0 1"',
        f'[FEN "{PAWN_ENDING} w - - 0 1"]',
        f"`{PAWN_ENDING}_w_-_-_0_1`",
        PAWN_ENDING.replace("/", " / ") + " w - - 0 0",
    ],
)
def test_a_fen_may_be_untidy(text):
    assert checked_fen("standard", text) == f"{PAWN_ENDING} w - - 0 1"


@pytest.mark.parametrize(
    ("rules", "text", "fen"),
    [
        ("crazyhouse", f"{PAWN_ENDING}/Nq b", f"{PAWN_ENDING}[Nq] b - - 0 1"),
        ("crazyhouse", f"{PAWN_ENDING}/ b", f"{PAWN_ENDING}[] b - - 0 1"),
        ("three-check", f"{PAWN_ENDING} w - - 0 1 +2+0", f"{PAWN_ENDING} w - - 1+3 0 1"),
        ("antichess", chess.STARTING_FEN, usual_fen("antichess")),
    ],
)
def test_variant_fens(rules, text, fen):
    assert checked_fen(rules, text) == fen


@pytest.mark.parametrize(
    ("rules", "text", "expected"),
    [
        ("standard", " ", "FenUnreadable pieces "),
        ("standard", "8/8/8 w", "FenUnreadable pieces 8/8/8"),
        ("standard", "z" * 5000, "FenUnreadable pieces " + "z" * 39 + "…"),
        ("standard", f"{PAWN_ENDING} x", "FenUnreadable turn x"),
        ("standard", f"{PAWN_ENDING} w Z", "FenUnreadable castling Z"),
        ("standard", f"{PAWN_ENDING} w - e9", "FenUnreadable en-passant e9"),
        ("standard", f"{PAWN_ENDING} w - - -1", "FenUnreadable counters -1"),
        ("standard", f"{PAWN_ENDING} w - - 0 99999999999", "FenUnreadable counters 99999999999"),
        ("standard", f"{PAWN_ENDING} w - - 0 1 moves", "FenUnreadable extra moves"),
        ("standard", "8/8/8/8/8/8/4P3/4K3", "FenImpossible missing-king standard"),
        ("standard", "k1k5/8/8/8/8/8/4P3/4K3", "FenImpossible extra-king standard"),
        ("standard", "k6P/8/8/8/8/8/8/4K3", "FenImpossible pawn-on-edge standard"),
        ("standard", "k7/8/8/8/8/7P/PPPPPPPP/4K3", "FenImpossible material standard"),
        ("standard", "k7/8/8/8/8/8/8/R3K3 w", "FenImpossible opposite-check standard"),
        ("standard", "k7/2N5/1N6/8/8/8/8/4K3 b", "FenImpossible impossible-check standard"),
        ("king-capture", "kK6/8/8/8/8/8/4P3/8", "FenImpossible opposite-check king-capture"),
        ("horde", chess.STARTING_FEN, "FenImpossible rules horde"),
        ("racing-kings", PAWN_ENDING, "FenImpossible rules racing-kings"),
        ("standard", "k6R/8/1K6/8/8/8/8/8 b", "FenAlreadyOver checkmate"),
        ("standard", "k7/8/1K6/8/8/8/8/8 b", "FenAlreadyOver dead-material"),
        ("standard", f"{PAWN_ENDING} w - - 100 90", "FenAlreadyOver fifty-moves"),
        ("king-of-the-hill", "k7/8/8/8/4K3/8/8/8 b", "FenAlreadyOver hill"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(rules, text, expected):
    assert refusal_of(checked_fen, rules, text) == expected


@settings(max_examples=400)
@given(st.sampled_from(RULES), st.integers(0, 99), st.integers(0, 90), st.integers(0, 3), st.data())
def test_a_damaged_fen_is_refused_or_playable(rules, ply, start, cut, data):
    game = random_game(rules, 1)
    fen = game[ply % len(game)].board.fen()
    damage = data.draw(st.text("kKqQpPrRn12789/ ~[]+-wbe", max_size=3) | st.text(max_size=3))
    try:
        checked = checked_fen(rules, fen[:start] + damage + fen[start + cut :])
    except Refusal as refusal:
        assert all(worded(refusal))  # noqa: PT017
    else:
        board = new_board(rules, checked)
        assert board.is_valid()
        assert ending(board) is None
        assert checked_fen(rules, checked) == checked
