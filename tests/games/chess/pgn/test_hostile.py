"""A file of rubbish is given up early, and an honest one of any size is not."""

import pytest

from games.chess.pgn import tokens
from games.chess.pgn.reading import MAX_BYTES, read_pgn
from games.chess.pgn.refusals import PgnTooDense
from games.study.reading import read_study


@pytest.mark.parametrize("read", [read_pgn, read_study])
@pytest.mark.parametrize("unit", ["[", ")", "{", "$", "e4 "])
def test_a_flood_is_refused(read, unit):
    with pytest.raises(PgnTooDense):
        read((unit * MAX_BYTES)[:MAX_BYTES].encode())


def test_results_do_not_excuse_a_flood_but_moves_are_none(monkeypatch):
    monkeypatch.setattr(tokens, "_MOST_LEXEMES", 20)
    monkeypatch.setattr(tokens, "_MOST_SIGNS", 100)
    with pytest.raises(PgnTooDense):
        read_pgn("]]]]]]]]]] 1-0 " * 50)
    assert len(read_pgn("1. e4 e5 2. Nf3 Nc6 1-0\n" * 50, 50).line.moves) == 4
