import random

import chess
import pytest
from chess.variant import CrazyhouseBoard
from PIL import ImageChops

from bot.pictures.arrows import Arrow
from bot.pictures.board import MAX_BYTES, board_png
from bot.pictures.palette import mix
from bot.pictures.schemes import SCHEMES
from tests.bot.pictures.reading import changed_squares, decoded, square_of

COLORS = ("green", "red", "blue", "yellow")


@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize("board", [chess.Board(), CrazyhouseBoard()])
def test_several_arrows_each_keep_their_path_and_colour(board, flip):
    arrows = [Arrow(chess.A3 + 2 * n, chess.A5 + 2 * n, color) for n, color in enumerate(COLORS)]
    plain, marked = (decoded(board_png(board, flip=flip, theme="ice", arrows=each)) for each in ((), arrows))
    assert changed_squares(plain, marked, flip) == {file + rank for file in "aceg" for rank in "345"}
    for tail, _, color in arrows:
        expected = mix(SCHEMES["ice"].light, SCHEMES["ice"].arrows[color], 0.75)
        assert square_of(marked, tail + 8, flip).getpixel((32, 32)) == expected


def test_a_ring_stays_in_its_square_and_leaves_the_middle_clear():
    board = chess.Board()
    plain, ringed = (
        decoded(board_png(board, arrows=each)) for each in ((), [Arrow(chess.E2, chess.E2, "red")])
    )
    assert changed_squares(plain, ringed) == {"e2"}
    change = square_of(ImageChops.difference(plain, ringed), chess.E2)
    assert change.getbbox() == pytest.approx((2, 2, 62, 62), abs=1)
    assert not change.crop((17, 17, 47, 47)).getbbox()


def test_a_rare_tint_is_still_close_when_four_colours_share_the_palette():
    board = chess.Board()
    arrows = [Arrow(8 * rank, 8 * rank + 7, color) for rank, color in zip((0, 1, 6, 7), COLORS, strict=True)]
    together = decoded(board_png(board, arrows=arrows))
    for arrow in arrows:
        change = ImageChops.difference(together, decoded(board_png(board, arrows=[arrow])))
        for square in range(arrow.tail, arrow.head + 1):
            assert square_of(change, square).convert("L").getextrema()[1] < 20


def test_a_move_is_one_more_green_arrow():
    board, first, second = chess.Board(), Arrow(chess.E2, chess.E4, "green"), Arrow(chess.G1, chess.F3, "red")
    both = board_png(board, arrow=chess.Move.from_uci("e2e4"), arrows=[second])
    assert both == board_png(board, arrows=[first, second])


@pytest.mark.parametrize("arrow", [Arrow(0, 64, "red"), Arrow(-1, 5, "red"), Arrow(0, 1, "pink")])
def test_an_arrow_off_the_board_or_of_another_colour_is_an_error(arrow):
    with pytest.raises(ValueError, match="cannot draw Arrow"):
        board_png(chess.Board(), arrows=[arrow])


@pytest.mark.parametrize("count", [4, 16, 64, 500])
def test_any_number_of_arrows_on_a_crowded_board_fits(count):
    rng, letters = random.Random(count), "QRBNqrbn" * 4 + "Kk"
    board = CrazyhouseBoard("8/8/8/8/8/8/8/8[PNBRQpnbrq] w")
    squares = rng.sample(chess.SQUARES, len(letters))
    board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, letters), strict=True)))
    arrows = [Arrow(rng.randrange(64), rng.randrange(64), COLORS[n % 4]) for n in range(count)]
    png = board_png(board, arrows=arrows)
    assert len(png) < MAX_BYTES
    assert decoded(png).width >= (512 if count <= 4 else 320)
