"""No engine helps a player with their own game or puzzle, however the position is dressed up."""

import chess
import pytest

from games.chess.fair_play.check import UNFAIR, OwnClockIsRunning, PositionInPlay, PositionInPuzzle
from games.chess.setup import Setup
from tests.games.chess.fair_play.test_check import ABROAD, DM, NAJDORF, _any_engine, fen, moves  # noqa: F401
from tests.games.study.support import begin
from tests.games.table import ANN, BOB, CAT, FOOLS_MATE, GUILD, HERE, THERE, by

ENDING = "8/5pk1/6p1/8/3R4/6P1/r4PK1/8 w - - 0 40"
PAWNLESS = "8/8/8/3k4/8/2r5/8/Q3K3 w - - 0 60"


async def refusal(table, asker, pgn=None, at=DM, **start):
    """The kind that a study's evaluation gets, if any."""
    await begin(table, pgn, owner=asker, at=at, **start)
    try:
        await table.services.study_engine.evaluate(by(asker, at))
    except UNFAIR as unfair:
        return type(unfair)
    finally:
        await table.services.studies.end(by(asker, at))
    return None


def edited(position, *changes):
    """Each change moves a piece, like "h3h4", or removes one, like "h3"."""
    board = chess.Board(position)
    for change in changes:
        piece = board.remove_piece_at(chess.parse_square(change[:2]))
        if change[2:]:
            board.set_piece_at(chess.parse_square(change[2:]), piece)
    board.castling_rights, board.ep_square = 0, None
    return board


def mirrors(board):
    flipped = board.transform(chess.flip_horizontal)
    return [it.fen() for it in (board, board.mirror(), flipped, flipped.mirror())]


async def test_no_feature_serves_a_player_whose_clock_is_running(table):
    services, ann = table.services, by(ANN, DM)
    finished = await table.duel(FOOLS_MATE)
    await table.do(services.starting.start(ann, Setup(level=1, color="white")))
    puzzle = (await services.puzzles.start(ann, None, None)).attempt
    game = await table.duel("e4 e5", clock="10+5", rated=True)
    for use in (
        lambda: services.reviews.hint(ann),
        lambda: services.guard.move(ann, "e4"),
        lambda: services.reviews.review(by(ANN), finished.row.id),
        lambda: services.starting.start(by(ANN, ABROAD), Setup(level=1)),
        lambda: services.starting.start(by(ANN, ABROAD), Setup(level=1, color="black")),
    ):
        with pytest.raises(OwnClockIsRunning):
            await use()
    board = puzzle.line.board
    wrong = next(
        it for it in board.legal_moves if it.uci() != puzzle.remaining[0] and not board.gives_check(it)
    )
    assert (await services.puzzles.move(ann, wrong.uci()))[1::2] == ("wrong", None)
    assert [await refusal(table, it) for it in (ANN, BOB, CAT)] == [OwnClockIsRunning] * 2 + [None]
    await table.do(services.offers.resign(by(game.player(game.turn)), None))
    assert await refusal(table, ANN) is None


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        ({"clock": "3+0", "conditions": {"no_show": "forfeit"}}, OwnClockIsRunning),
        ({"clock": "1d", "conditions": {"no_show": "forfeit"}}, None),
        ({"clock": "1h", "rated": True}, None),
        ({"clock": "3+0"}, None),
    ],
)
async def test_only_a_rated_or_tournament_game_at_a_sitting_shuts_everything(table, setup, expected):
    await table.play(await table.seat(**setup), "e4 e5")
    assert await refusal(table, ANN, fen=ENDING) is expected


@pytest.mark.parametrize("changes", [(), ("h3h4",), ("h3", "a5"), ("g3g4", "b6b5", "g1e2", "h3", "h5")])
async def test_a_daily_game_is_guarded_in_disguise(table, changes):
    await table.duel(moves(32), rated=True)
    for disguise in mirrors(edited(fen(32), *changes)):
        assert await refusal(table, ANN, fen=disguise) is PositionInPlay
        assert await refusal(table, CAT, fen=disguise) is (None if changes else PositionInPlay)
        with pytest.raises(PositionInPlay):
            await table.services.starting.start(by(BOB, THERE), Setup(level=1, fen=disguise))


async def test_an_ending_is_guarded_in_disguise_but_not_every_ending(table):
    await table.seat(fen=ENDING)
    await table.seat(ANN, CAT, THERE, fen=PAWNLESS)
    turned = chess.Board(PAWNLESS).transform(chess.flip_diagonal)
    for near in (edited(ENDING, "g6g5").mirror(), turned):
        assert await refusal(table, ANN, fen=near.fen()) is PositionInPlay
    for other in (edited(ENDING, "d4d7", "a2b4", "g3g4"), edited(PAWNLESS, "d5g7", "c3f6")):
        assert await refusal(table, ANN, fen=other.fen()) is None


async def test_ordinary_openings_stay_free_for_a_player_of_a_daily_game(table):
    await table.duel(f"{NAJDORF} Qe2 Qd7", rated=True)
    assert await refusal(table, ANN, f"{NAJDORF} Qe2 Qd7 h3") is PositionInPlay
    for opening in (
        NAJDORF.replace("a6", "g6"),
        NAJDORF.replace("a6", "e6 Be2"),
        "e4 c5 Nf3 d6 d4",
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 a3",
    ):
        assert await refusal(table, ANN, opening) is None


async def test_an_open_puzzle_is_guarded_from_its_solver_until_it_is_lost(table):
    puzzles = table.services.puzzles
    board = edited((await puzzles.start(by(ANN), "mateIn2", None)).attempt.line.board.fen())
    for disguise in mirrors(board):
        assert await refusal(table, ANN, fen=disguise) is PositionInPuzzle
    with pytest.raises(PositionInPuzzle):
        await table.services.starting.start(by(ANN), Setup(level=1, fen=board.fen()))
    assert [await refusal(table, BOB, fen=board.fen()), await refusal(table, ANN, NAJDORF)] == [None, None]
    await puzzles.hint(by(ANN))
    assert await refusal(table, ANN, fen=board.fen()) is None


async def test_so_is_the_puzzle_of_a_rush(table):
    run = (await table.services.puzzles.racing.rush(by(ANN))).run
    assert await refusal(table, ANN, fen=run.line.board.fen()) is PositionInPuzzle
    await table.services.puzzles.racing.stop(by(ANN), run.row.id)
    assert await refusal(table, ANN, fen=run.line.board.fen()) is None


async def test_and_a_posted_puzzle_before_it_is_opened(table):
    await table.services.servers.change(GUILD, daily_channel_id=HERE.channel_id)
    await table.wait(1)
    position = table.news()[-1].line.board.fen()
    assert await refusal(table, ANN, at=THERE, fen=position) is PositionInPuzzle
    await table.services.puzzles.daily(by(ANN))
    await table.services.puzzles.solution(by(ANN))
    assert await refusal(table, ANN, at=THERE, fen=position) is None


async def test_an_opponents_other_game_in_the_same_opening_locks_no_review(table):
    finished = await table.duel(f"{moves(8)} e4 d6 f3 c6 g3 b6", white=CAT)
    await table.do(table.services.offers.resign(by(CAT), None))
    await table.duel(moves(14), rated=True, at=THERE)
    with pytest.raises(PositionInPlay):
        await table.services.reviews.review(by(BOB), finished.row.id)
    assert (await table.services.reviews.review(by(CAT), finished.row.id)).game.row.id == finished.row.id
