import copy
import sqlite3
from contextlib import closing

import chess
import pytest

from games.core.play_time import DAY
from storage.puzzles import Puzzle, add_new
from tests.bot.club import ANN, BOB, MINA, is_error, labels, options
from tests.wire.limits import walk

TWO_MATES = Puzzle(0, "mates", "6k1/5ppp/7p/8/8/8/8/RR2K3 b - - 0 1", "h6h5 b1b8", 1500, "one", False)
LADDER = Puzzle(0, "ladder", "8/7k/8/8/8/8/R7/1R2K3 b - - 0 1", "h7h8 a2a7 h8g8 b1b8", 1500, "two", False)


async def start(club, puzzle, user=ANN):
    with closing(sqlite3.connect(club.path)) as tx, tx:
        add_new(tx, [puzzle])
    return await club.do(user, "puzzle start", theme=puzzle.themes)


async def solve(club, user=ANN):
    query = (
        "SELECT moves FROM puzzles JOIN puzzle_attempts ON puzzles.id = puzzle_id WHERE live AND user_id = ?"
    )
    for move in club.sql(query, user.id)[0][0].split()[1::2]:
        message = await club.do(user, "puzzle move", move=move)
    return message


async def pick(club, message, move, user=ANN):
    (menu,) = [it for it in walk(message.components) if move in (o["value"] for o in it.get("options", []))]
    return await club.tap(user, message, menu["placeholder"], move)


def record(club):
    return club.sql("SELECT solved, failed, rating > 1500 FROM solvers")


async def test_a_puzzle_is_private_apart_from_the_game_and_survives_a_restart(club):
    await club.do(BOB, "chess start")
    puzzle = await start(club, LADDER)
    assert puzzle.ephemeral
    assert is_error(await club.do(ANN, "puzzle move", move="a2 b3"), "8 . . . . . . . k")
    assert "Ra7" in await club.suggest(ANN, "puzzle move", "move", "ra")
    assert "is right" in (await club.do(ANN, "puzzle move", move="ra7")).content
    assert is_error(await club.tap(ANN, puzzle, "Hint"), "earlier position")
    await club.restart()
    puzzle = await club.do(ANN, "puzzle status")
    await pick(club, puzzle, "b1b8")
    assert "Puzzle solved" in puzzle.content
    assert record(club) == [(1, 0, 1)]
    assert len(club.public()) == 1


async def test_every_legal_move_is_one_pick_away(club):
    puzzle = await start(club, LADDER)
    board = chess.Board(LADDER.fen)
    board.push_uci("h7h8")
    assert sorted(options(puzzle)) == sorted(move.uci() for move in board.legal_moves)
    assert "is right" in (await pick(club, puzzle, "a2a7")).content
    assert "Puzzle solved" in (await pick(club, puzzle, "b1b8")).content
    assert labels(puzzle) == ["Next puzzle", "Picture"]


async def test_a_move_button_that_was_posted_earlier_still_leads_to_a_move(club):
    puzzle = await start(club, TWO_MATES)
    puzzle.components[-1]["components"][0] |= {"label": "Move", "custom_id": "puzzle-move:1:1:"}
    for label, value in (("Move", None), ("Piece", "b1"), ("Square", "b1b8")):
        await club.tap(ANN, puzzle, label, value)
    assert "Puzzle solved" in puzzle.content


async def test_any_mating_move_is_right(club):
    await start(club, TWO_MATES)
    assert "solved" in (await club.do(ANN, "puzzle move", move="Ra8")).content


@pytest.mark.parametrize(
    ("command", "given"),
    [("hint", {}), ("solution", {}), ("start", {}), ("daily", {}), ("move", {"move": "Kd1"})],
)
async def test_help_a_wrong_move_or_leaving_counts_as_one_failure(club, command, given):
    await start(club, TWO_MATES)
    await club.do(ANN, f"puzzle {command}", **given)
    if command in ("hint", "move"):
        await club.do(ANN, "puzzle hint")
        assert "counts as failed" in (await solve(club)).content
    assert record(club) == [(0, 1, 0)]


async def test_a_repeat_comes_only_when_none_remains_and_is_unrated(club):
    await start(club, TWO_MATES._replace(name="far", rating=600))
    await solve(club)
    await start(club, LADDER._replace(themes="one", rating=3000))
    done = await solve(club)
    assert "Difficulty: 3000" in done.content
    before = club.sql("SELECT rating FROM solvers")
    await club.tap(ANN, done, "Next puzzle")
    await solve(club)
    assert club.sql("SELECT rating FROM solvers") == before


async def test_bundled_puzzles_come_by_theme_or_rating_and_admit_their_estimate(club):
    assert await club.suggest(MINA, "puzzle start", "theme", "2수") == ["mateIn2"]
    await club.do(ANN, "puzzle start", theme="Mate in 2")
    text = (await solve(club)).content
    assert "Mate in 2" in text
    assert "an estimate" in text
    await club.do(BOB, "puzzle start", rating=1050)
    assert "about 10" in (await solve(club, BOB)).content
    assert is_error(await club.do(ANN, "puzzle start", theme="```x"), "No puzzle has the theme")
    assert is_error(await club.do(ANN, "puzzle start", rating=9999), "0 to 3999")


async def test_the_daily_puzzle_is_everyones_and_keeps_a_streak(club):
    first = await club.do(ANN, "puzzle daily")
    assert (await club.do(BOB, "puzzle daily", await club.channel(guild_id=7))).content == first.content
    assert "streak: 1" in (await solve(club)).content
    assert not options(await club.do(ANN, "puzzle daily"))
    await club.wait(DAY)
    assert (await club.do(ANN, "puzzle daily")).content != first.content
    assert "streak: 2" in (await solve(club)).content
    await club.wait(DAY)
    await club.do(ANN, "puzzle daily")
    assert "streak: 0" in (await club.do(ANN, "puzzle solution")).content
    ranking = (await club.do(ANN, "leaderboard", board="puzzles")).content
    assert ANN.name in ranking
    assert BOB.name not in ranking


async def test_a_solver_keeps_their_style_and_their_buttons(club):
    puzzle = await start(club, TWO_MATES)
    await club.tap(ANN, puzzle, "Picture")
    assert (await club.do(ANN, "puzzle start")).files
    stolen = copy.deepcopy(puzzle)
    stolen.viewer = BOB
    assert is_error(await club.tap(BOB, stolen, "Solution"), "no puzzle open")


async def test_an_abandoned_daily_puzzle_shows_its_solution(club):
    await club.do(ANN, "puzzle daily")
    await club.do(ANN, "puzzle start")
    assert "Moves: `" in (await club.do(ANN, "puzzle daily")).content


async def test_hints_come_in_stages(club):
    puzzle = await start(club, LADDER)
    stages = {"idea": "mate in 2", "piece": "rook on a2", "move": "Play Ra7"}
    for given, stage in enumerate(stages, 1):
        await club.tap(ANN, puzzle, f"Hint: {stage}")
        assert [it in puzzle.content for it in stages.values()] == [n < given for n in range(3)]
    assert "💡" not in (await pick(club, puzzle, "a2a7")).content


async def test_a_wrong_move_is_refuted_on_the_unchanged_board(club):
    puzzle = await start(club, LADDER._replace(fen="8/7k/8/8/8/4p3/R7/1R2K3 b - - 0 1"))
    before = options(puzzle)
    assert "Rd2 leaves the rook on d2 to the pawn: 2... exd2+" in (await pick(club, puzzle, "a2d2")).content
    assert options(puzzle) == before


async def test_a_stalemate_is_called_a_draw(club):
    puzzle = await start(club, LADDER._replace(fen="8/7k/R7/8/8/8/8/4K1R1 b - - 0 1", moves="h7h8 e1f2"))
    assert "Ra7 ends the game in a draw" in (await pick(club, puzzle, "a6a7")).content
