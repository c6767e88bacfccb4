from io import BytesIO

import chess
import pytest
from PIL import Image, ImageSequence

from bot.pictures.board import board_png
from bot.pictures.replay import replay_gif
from games.chess.rules.line import Line
from games.chess.rules.variants import RULES
from tests.bot.pictures.games import random_game
from tests.bot.pictures.reading import decoded, pieces_in

KNIGHTS_OUT_AND_BACK = ["g1f3", "g8f6", "f3g1", "f6g8"]


def frames(gif):
    return ImageSequence.Iterator(Image.open(BytesIO(gif)))


def shows(frame, line, flip=False):
    still = board_png(line.board, flip=flip, last_move=line.last.move if line.last else None)
    return frame.convert("RGB").tobytes() == decoded(still).tobytes()


@pytest.mark.parametrize(("rules", "flip"), [(rules, index % 2 == 0) for index, rules in enumerate(RULES)])
def test_each_frame_is_the_picture_of_its_ply(rules, flip):
    lines = random_game(rules, 50)
    for frame, line in zip(frames(replay_gif(lines[-1], flip=flip)), lines, strict=True):
        assert shows(frame, line, flip)


@pytest.mark.parametrize(
    ("rules", "fen", "moves"),
    [
        ("standard", chess.STARTING_FEN, []),
        ("standard", "r3k3/6P1/8/8/4p3/8/3P4/4K2R w Kq - 0 1", ["d2d4", "e4d3", "e1g1", "e8c8", "g7g8q"]),
        ("chess960", "rk6/8/8/8/8/8/8/6KR w Ha - 0 1", ["g1h1", "b8a8"]),
        ("atomic", "rn2k3/pp6/8/8/8/8/8/R3K3 w - - 0 1", ["a1a7"]),
    ],
)
def test_moves_that_change_other_squares(rules, fen, moves):
    line = Line.replay(rules, fen, moves)
    for frame, plies in zip(frames(replay_gif(line)), range(len(moves) + 1), strict=True):
        assert pieces_in(frame.convert("RGB")) == line.upto(plies).board.piece_map()


def test_it_rests_on_the_final_position():
    *moving, final = (frame.info["duration"] for frame in frames(replay_gif(random_game("standard", 6)[-1])))
    assert final >= 5 * max(moving) > 0


def test_it_loops_at_its_pace():
    info = Image.open(BytesIO(replay_gif(random_game("standard", 6)[-1]))).info
    assert (info["loop"], info["duration"]) == (0, 900)


def test_two_thousand_plies_fit_whole():
    gif = replay_gif(Line.replay("standard", chess.STARTING_FEN, KNIGHTS_OUT_AND_BACK * 500))
    assert len(gif) <= 10 * 1024 * 1024
    assert Image.open(BytesIO(gif)).n_frames == 2001


@pytest.mark.parametrize("max_bytes", [35_000, 60_000, 120_000])
@pytest.mark.parametrize("repeating", [False, True])
def test_a_tight_limit_skips_plies_but_keeps_the_end(max_bytes, repeating):
    line = random_game("standard", 101)[-1]
    if repeating:
        line = Line.replay("standard", chess.STARTING_FEN, KNIGHTS_OUT_AND_BACK * 25)
    gif = replay_gif(line, max_bytes=max_bytes)
    assert len(gif) <= max_bytes
    *_, last = frames(gif)
    assert shows(last, line)


def test_a_limit_below_one_frame_is_an_error():
    with pytest.raises(ValueError, match="1000 bytes"):
        replay_gif(random_game("standard", 4)[-1], max_bytes=1000)
