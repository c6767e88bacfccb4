import chess
import pytest

from games.core.limits import PER_HOUR
from games.puzzles.importing import bundled_puzzles
from games.puzzles.teaching import idea_of, without_spoilers
from storage.puzzles import Puzzle, add_new
from storage.solvers import ATTEMPTS, AttemptRow
from tests.games.chess.engine.support import STOCKFISH, needs_stockfish
from tests.games.table import ANN, Table, by

# White mates with Re8+ and Rxe8, and is mated if the rooks leave the first rank.
BACK_RANK = Puzzle(
    0, "a", "6k1/r4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1", "a7a8 e2e8 a8e8 e1e8", 1500, "ours", False
)


def moves(text):
    return [chess.Move.from_uci(it) for it in text.split()]


async def start(table):
    await table.write(lambda tx: add_new(tx, [BACK_RANK]))
    await table.services.puzzles.start(by(ANN), "ours", None)
    return table.services.puzzles


@pytest.mark.parametrize("stockfish", [None, pytest.param(STOCKFISH, marks=needs_stockfish)])
async def test_a_wrong_move_is_shown_what_it_allows(tmp_path, stockfish):
    async with Table(tmp_path / "games.db", stockfish) as table:
        update = await (await start(table)).move(by(ANN), "Ra1")
    assert (update.refutation.theme, update.refutation.line) == ("backRankMate", "2... Rxa1+ 3. Re1 Rxe1#")
    assert len(update.attempt.line.moves) == 1


async def test_past_the_limit_a_wrong_move_is_still_judged(table):
    for _ in range(PER_HOUR["hint"]):
        table.services.limits.spend(ANN, "hint")
    update = await (await start(table)).move(by(ANN), "Ra1")
    assert (update.event, update.refutation, update.attempt.row.failed) == ("wrong", None, True)


async def test_no_engine_refutes_a_move_in_the_position_of_a_live_game(table):
    await table.seat(fen="r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1")
    update = await (await start(table)).move(by(ANN), "Ra1")
    assert (update.event, update.refutation) == ("wrong", None)


def test_a_line_that_holds_the_solution_is_cut_to_the_reply():
    board = chess.Board("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1")
    wrong, *replies = moves("h2h3 g7g6 e2e8 a8e8 g1h2 e8e1 h2g3")
    assert without_spoilers(board, wrong, replies, ["g2g4"]).line.startswith("1... g6 2. Re8+ Rxe8")
    assert without_spoilers(board, wrong, replies, ["e2e8", "a8e8", "e1e8"]).line == "1... g6"


async def test_hints_go_up_to_the_move_and_begin_again_at_the_next(table):
    puzzles = await start(table)
    assert [(await puzzles.hint(by(ANN))).attempt.row.hints for _ in range(4)] == [1, 2, 3, 3]
    update = await puzzles.move(by(ANN), "Re8")
    assert (update.attempt.row.hints, update.attempt.solver.failed) == (0, 1)
    assert idea_of(update.attempt.line.board, update.attempt.remaining) == ("backRankMate", 1)


def test_the_idea_of_a_bundled_puzzle_is_one_of_its_themes():
    for puzzle in bundled_puzzles()[::5]:
        setup, *solution = puzzle.moves.split()
        board = chess.Board(puzzle.fen)
        board.push_uci(setup)
        theme, mate_in = idea_of(board, solution)
        assert theme in (*puzzle.themes.split(), "material", "best")
        assert bool(mate_in) == (f"mateIn{mate_in}" in puzzle.themes)


async def test_an_older_database_gains_new_puzzles_and_labels_and_keeps_its_attempts(table):
    known = bundled_puzzles()[0]
    await table.write(lambda tx: add_new(tx, [known._replace(rating=3900, themes="outdated")]))
    attempt = AttemptRow(0, ANN, 1, True, "", None, None, played=known.moves.split()[0])
    await table.write(lambda tx: ATTEMPTS.add(tx, attempt))
    await table.services.puzzles.themes()
    kept = await table.services.puzzles.current(by(ANN))
    assert (kept.row, kept.puzzle.rating) == (attempt._replace(id=1), known.rating)
    assert table.sql("SELECT count(*) FROM puzzles") == [(len(bundled_puzzles()),)]
    assert table.sql("SELECT * FROM puzzles WHERE id = 1") == [known._replace(id=1)]
    shelves = table.sql("SELECT theme, band FROM puzzle_shelves WHERE puzzle_id = 1")
    assert set(shelves) == {(theme, known.rating // 100) for theme in ("", *known.themes.split())}
