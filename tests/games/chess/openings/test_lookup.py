import random

import chess
import pytest
from chess.polyglot import zobrist_hash
from lru import LRU

from bot.i18n.words import words
from bot.text.openings import opening_name
from games.chess.openings import lookup
from games.chess.openings.catalogue import catalogue_rows
from games.chess.openings.lookup import is_named, opening_after, opening_of
from games.chess.openings.names import Opening, named_positions
from tests.games.chess.engine.support import played

NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"


@pytest.mark.parametrize(
    "moves",
    [NAJDORF, "Nf3 c5 e4 d6 d4 cxd4 Nxd4 a6 Nc3 Nf6", f"{NAJDORF} Kd2 Kd7"],
    ids=["usual", "transposed", "left"],
)
def test_a_game_takes_the_name_of_its_last_named_position(moves):
    assert opening_of(played(moves)) == Opening("B90", "Sicilian Defense: Najdorf Variation")


@pytest.mark.parametrize(
    ("moves", "eco", "name"),
    [
        ("e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5", "B18", "Caro-Kann Defense: Classical Variation"),
        ("e4 c6 d4 d5 Nd2 dxe4 Nxe4 Bf5", "B18", "Caro-Kann Defense: Classical Variation"),
        ("e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7", "B17", "Caro-Kann Defense: Karpov Variation"),
        ("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6", "B80", "Sicilian Defense: Scheveningen Variation"),
        ("c4 Nf6 Nc3 e6 e4", "A18", "English Opening: Mikenas-Carls Variation"),
    ],
)
def test_a_line_that_the_catalogue_links_to_no_name_still_gets_lichesss(moves, eco, name):
    assert opening_of(played(moves)) == Opening(eco, name)


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("d4 Nf6 c4 e6 Nf3 d5 Nc3 c5", "Queen's Gambit Declined: Semi-Tarrasch Defense"),
        ("d4 Nf6 c4 e6 Nf3 d5 Nc3 Be7 Bg5 O-O e3 Nbd7", "Queen's Gambit Declined: Orthodox Defense"),
        (
            "Nf3 Nf6 c4 c5 Nc3 e6 g3 b6 Bg2 Bb7 O-O Be7",
            "English Opening: Symmetrical Variation, Hedgehog Defense",
        ),
    ],
)
def test_a_textbook_opening_is_not_named_for_the_move_order_that_led_to_it(moves, name):
    assert opening_of(played(moves)).name == name


def test_other_games_have_no_name():
    from_a_position = played("e4", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    assert [opening_of(it) for it in (played(), played("e4", rules="atomic"), from_a_position)] == [None] * 3


def test_move_by_move_gives_what_a_replay_gives_also_when_the_memory_is_full(monkeypatch):
    monkeypatch.setattr(lookup, "_answers", LRU(7))
    rng = random.Random(1)
    for _ in range(5):
        line = played()
        while len(line.moves) < 45 and not line.ending:
            line = line.after(rng.choice(list(line.board.legal_moves)))
            assert opening_of(line) == opening_after(line.moves)
            assert len(lookup._answers) <= 7


def test_a_position_is_not_named_for_its_outline():
    assert opening_after(["e2e4", "e7e5"]).eco == "C20"
    assert not is_named(chess.Board(played("e4 e5").board.fen().replace("RNBQKBNR", "NRBQKBNR")))


def test_korean_translates_the_family():
    assert opening_name(words("ko"), played(NAJDORF)) == "B90 시실리안 디펜스: Najdorf Variation"
    assert opening_name(words("ko"), played("Nf3 d5 c4")) == "A09 레티 오프닝"
    assert opening_name(words("ko"), played("Nh3")) == "A00 Amar Opening"


@pytest.mark.parametrize(
    "book",
    [
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5",
        "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 O-O-O",
        "e4 e5 Nf3 Nc6 Bc4 Nf6 d4 exd4 e5 d5 exd6",
        "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+",
    ],
)
def test_a_game_read_back_keeps_the_name_that_it_had_in_play(book, monkeypatch):
    line, rng = played(book), random.Random(book)
    while len(line.moves) < 30 and not line.ending:
        line = line.after(rng.choice(list(line.board.legal_moves)))
    for plies in range(1, len(line.moves) + 1):
        monkeypatch.setattr(lookup, "_answers", {})
        assert opening_of(line.upto(plies)) == opening_after(line.moves[:plies])


def test_no_named_position_is_ruled_out_by_its_occupied_squares():
    named = named_positions()
    boards = (chess.Board(row["fen"]) for row in catalogue_rows("ocn-1.positions.tsv"))
    assert all(named.name_of(it) == named.by_hash.get(zobrist_hash(it)) for it in boards)
