import random
from contextlib import closing

import pytest

from games.chess.rules.line import Line
from games.chess.rules.variants import RULES, start_fen
from games.chess.snapshot import restore, with_snapshot
from storage.chess_games import GAMES, GameRow, LoggedMove, append
from storage.db.connection import connect
from storage.db.schema import prepare


def often_back(line, rng):
    moves = list(line.board.legal_moves)
    back = [it for it in moves if it.uci() in (own[2:] + own[:2] for own in line.moves[-2:-1])]
    return rng.choice(back if back and rng.random() < 0.8 else moves)


@pytest.mark.parametrize("rules", RULES)
def test_a_game_comes_back_the_same_after_every_move_and_undo(tmp_path, rules):
    prepare(tmp_path / "games.db")
    rng = random.Random(rules)
    line = Line.replay(rules, start_fen(rules, rng))
    with closing(connect(tmp_path / "games.db")) as tx:
        tx.execute("BEGIN")
        row = GAMES.add(tx, GameRow(0, 1, 2, None, "open", "live", rules, line.start_fen, 3, "en", 0, 0, 0))
        repetitions = 0
        for version in range(300):
            undo = line.ending or (line.moves and rng.random() < 0.25)
            line = line.upto(len(line.moves) - 1) if undo else line.after(often_back(line, rng))
            append(tx, row.id, version, [LoggedMove(None if undo else line.moves[-1])])
            row = with_snapshot(row._replace(version=version + 1, plies=len(line.moves)), line)
            back = restore(tx, row)
            assert (back, back.board.fen(), back.ending) == (line, line.board.fen(), line.ending)
            assert (back.last and back.last.san) == (line.last and line.last.san)
            if line.ending in (None, (None, "repetition")):
                assert bool(line.ending) == line.full_board().is_repetition(3)
                repetitions += bool(line.ending)
            line = rng.choice([line, back])
        assert repetitions or rules in ("horde", "antichess")  # their moves can seldom be taken back
