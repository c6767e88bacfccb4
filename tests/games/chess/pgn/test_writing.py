import io
import os
import pickle
import shutil
import subprocess

import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chess.pgn.game import Note, PgnGame
from games.chess.pgn.reading import read_pgn
from games.chess.pgn.writing import write_pgn
from games.chess.rules.variants import RULES
from tests.games.chess.rules.support import played, random_game

PGN_EXTRACT = shutil.which("pgn-extract", path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
AWKWARD = 'a "quote" \\ } { [%clk 0:00:01] \n\n[Event "x"]\n% 1-0 \\'


def game_of(line, tags=None):
    winner = line.ending and line.ending.winner
    result = {True: "1-0", False: "0-1", None: "1/2-1/2"}[winner] if line.ending else "*"
    return PgnGame(line, tags or {}, result, tuple(600 - 1.25 * ply for ply in range(len(line.moves))))


def test_an_annotated_game():
    game = PgnGame(
        played("f3 e5 g4 Qh4"), {"White": "Ann", "TimeControl": "180+2"}, "0-1", (180, None, 3599.9996, 7.5)
    )
    assert write_pgn(game, {2: Note(4, "Mate follows.", ("b1c3", "Nc6"))}) == (
        '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "Ann"]\n[Black "?"]\n'
        '[Result "0-1"]\n[TimeControl "180+2"]\n\n'
        "1. f3 { [%clk 0:03:00] } 1... e5 2. g4 $4 { [%clk 1:00:00] Mate follows. } (\n"
        "2. Nc3 Nc6 ) 2... Qh4# { [%clk 0:00:07.5] } 0-1\n"
    )


@pytest.mark.parametrize("rules", RULES)
def test_every_rule_set_comes_back_whole(rules):
    lines = random_game(rules, 1)
    from_the_middle = lines[0].replay(rules, lines[9].board.fen(), lines[-1].moves[9:])
    for line in lines[0], lines[-1], from_the_middle:
        game = game_of(line)
        back = pickle.loads(pickle.dumps(read_pgn(write_pgn(game).encode())))
        assert (back.line, back.result, back.clocks) == (line, game.result, game.clocks)


def test_tags_that_the_moves_decide_are_not_copied():
    stale = {"Result": "1-0", "Variant": "Atomic", "FEN": "x", "PlyCount": "9", 'bad "name': "x"}
    tags = read_pgn(write_pgn(game_of(played("e4"), stale))).tags
    assert (len(tags), tags["Result"]) == (7, "*")


@given(st.just(AWKWARD) | st.text('"\\[]{}%;\n clk0:1가') | st.text(st.characters(codec="utf-8")))
def test_names_and_comments_stay_text(text):
    game = PgnGame(played("e4 e5"), {"White": text}, "*")
    written = write_pgn(game, {0: Note(None, text * 4, ())})
    back = read_pgn(written.encode())
    assert (back.line, back.clocks, len(back.tags)) == (game.line, (), 7)
    if text.isprintable():
        assert back.tags["White"] == text
    other = chess.pgn.read_game(io.StringIO(written))
    assert ([move.uci() for move in other.mainline_moves()], other.errors) == (["e2e4", "e7e5"], [])


@pytest.mark.skipif(not PGN_EXTRACT, reason="pgn-extract is not installed")
@pytest.mark.parametrize(
    "line",
    [
        random_game("standard", 1)[-1],
        random_game("chess960", 1)[-1],
        played("O-O O-O-O", "chess960", "rk5r/pp6/8/8/8/8/PP6/RK5R w KQkq - 0 1"),
        played("O-O Kb8", "chess960", "k7/pp6/8/8/8/8/PP6/1K3R1R w F - 0 1"),
        played("Kd7 e4", "standard", "4k3/8/8/8/8/8/4P3/4K3 b - - 3 20"),
    ],
    ids=["standard", "chess960", "chess960 castling", "inner rook", "from a position"],
)
def test_pgn_extract_reads_it_without_complaint(line):
    better = (next(iter(line.upto(0).board.legal_moves)).uci(),)
    written = write_pgn(game_of(line, {"White": AWKWARD}), {0: Note(2, AWKWARD, better)})
    run = subprocess.run([PGN_EXTRACT, "--quiet"], input=written, capture_output=True, text=True, check=True)
    assert run.stderr == ""
    assert read_pgn(run.stdout).line == line
