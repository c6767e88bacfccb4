import random
import zlib
from io import BytesIO

import chess
import pytest
from chess.variant import CrazyhouseBoard, HordeBoard, ThreeCheckBoard
from PIL import Image, ImageChops

from bot.pictures.board import board_png
from bot.pictures.palette import DARK, DARK_MOVED, LIGHT, LIGHT_MOVED, PANEL, palette
from bot.pictures.tiles import Tile, assembled
from games.chess.rules.variants import RULES
from tests.bot.pictures.games import random_game
from tests.bot.pictures.reading import changed_squares, decoded, piece_on, pieces_in, square_of, tile_at

move = chess.Move.from_uci
either_way_up = pytest.mark.parametrize("flip", [False, True])


@either_way_up
@pytest.mark.parametrize("rules", RULES)
def test_every_piece_stands_on_its_square(rules, flip):
    line = random_game(rules, 30)[-1]
    image = decoded(board_png(line.board, flip=flip, last_move=line.last.move))
    assert image.size == (512, 640 if rules in ("crazyhouse", "three-check") else 512)
    assert pieces_in(image, flip) == line.board.piece_map()


def test_the_art_is_the_set_in_chess_svg():
    rasterise = pytest.importorskip("bot.pictures.art.rasterise", exc_type=ImportError)
    sheet = rasterise.sheet().convert("RGBA")
    image = Image.new("RGB", sheet.size, LIGHT)
    image.paste(sheet, mask=sheet)
    assert "".join(piece_on(tile_at(image, 0, column)) for column in range(12)) == "PNBRQKpnbrqk"


def test_the_joined_file_passes_every_checksum():
    png = board_png(chess.Board())
    Image.open(BytesIO(png)).verify()
    assert len(zlib.decompress(png[png.index(b"IDAT") + 4 :])) == 513 * 512


def test_the_tile_colours_fill_exactly_one_block_and_come_out_unchanged():
    assert len(palette()) == 4 * 64 * 3
    for ground in (LIGHT, DARK, LIGHT_MOVED, DARK_MOVED, PANEL):
        index = assembled([Tile(ground)], 1).getpixel((0, 0))
        assert tuple(palette()[index * 3 : index * 3 + 3]) == ground


@pytest.mark.parametrize(
    ("flip", "files", "ranks"), [(False, "abcdefgh", "87654321"), (True, "hgfedcba", "12345678")]
)
def test_colours_and_coordinates(flip, files, ranks):
    image = Image.open(BytesIO(board_png(chess.Board.empty(), flip=flip)))
    for row in range(8):
        for column in range(8):
            ground = DARK if (row + column) % 2 else LIGHT
            labels = {"rank": ranks[row] if column == 0 else "", "file": files[column] if row == 7 else ""}
            tile = tile_at(image, row, column)
            assert tile.tobytes() == assembled([Tile(ground, **labels)], 1).tobytes()
            assert (len(tile.getcolors()) > 1) == any(labels.values())


@either_way_up
def test_the_last_move_shows_even_without_colour(flip):
    board = chess.Board.empty()
    marked = decoded(board_png(board, flip=flip, last_move=move("e2e5")))
    assert changed_squares(marked, decoded(board_png(board, flip=flip)), flip) == {"e2", "e5"}
    for square in (chess.E2, chess.E5):
        darkest, lightest = square_of(marked, square, flip).convert("L").getextrema()
        assert lightest - darkest > 60


@pytest.mark.parametrize("fen", ["4k3/8/8/8/8/8/4R3/4K3", "3k4/8/8/8/8/8/3R4/4K3"])
def test_check_shows_even_without_colour(fen):
    board = chess.Board(f"{fen} b")
    checked, calm = (decoded(board_png(each)).convert("L") for each in (board, chess.Board(f"{fen} w")))
    assert changed_squares(checked, calm) == {chess.square_name(board.king(chess.BLACK))}
    assert ImageChops.difference(checked, calm).getextrema()[1] > 60


@either_way_up
@pytest.mark.parametrize(("uci", "squares"), [("e2e4", {"e2", "e3", "e4"}), ("c8a8", {"a8", "b8", "c8"})])
def test_an_arrow_covers_its_path_and_is_widest_at_the_target(uci, squares, flip):
    board = chess.Board.empty()
    plain, pointed = (decoded(board_png(board, flip=flip, arrow=arrow)) for arrow in (None, move(uci)))
    assert changed_squares(plain, pointed, flip) == squares
    left, top, right, bottom = square_of(
        ImageChops.difference(plain, pointed), move(uci).to_square, flip
    ).getbbox()
    assert min(right - left, bottom - top) > 30


@pytest.mark.parametrize(
    ("turn", "flip", "row"), [("w", False, 9), ("w", True, 0), ("b", False, 0), ("b", True, 9)]
)
def test_a_drop_is_an_arrow_from_the_pocket(turn, flip, row):
    board = CrazyhouseBoard(f"4k3/8/8/8/8/8/8/4K3[Rr] {turn} - - 0 1")
    plain, pointed = (decoded(board_png(board, flip=flip, arrow=arrow)) for arrow in (None, move("R@d4")))
    assert "d4" in changed_squares(plain, pointed, flip)
    assert piece_on(tile_at(plain, row, 3)) == ("R" if turn == "w" else "r")
    assert tile_at(ImageChops.difference(plain, pointed), row, 3).getbbox()


def test_every_pocket_and_check_count_looks_different():
    pockets = ["", "P", "PP", "P" * 16, "p", "N", "B", "R", "Q", "q"]
    boards = [CrazyhouseBoard(f"4k3/8/8/8/8/8/8/4K3[{pocket}] w - - 0 1") for pocket in pockets]
    boards += [ThreeCheckBoard(f"4k3/8/8/8/8/8/8/4K3 w - - {w}+{b} 0 1") for w in range(4) for b in range(4)]
    assert len({decoded(board_png(board)).tobytes() for board in boards}) == len(boards)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("board", "letters"),
    [
        (HordeBoard(None), "QQBN" * 9 + "qrbn" * 3 + "qqbk"),
        (CrazyhouseBoard("8/8/8/8/8/8/8/8[PNBRQpnbrq] w"), "QRBNqrbn" * 4 + "Kk"),
    ],
)
def test_the_most_crowded_boards_stay_under_30_kb_and_readable(board, letters, seed):
    squares = random.Random(seed).sample(chess.SQUARES, len(letters))
    board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, letters), strict=True)))
    png = board_png(board, last_move=move("a1b1"))
    assert len(png) < 30_000
    assert pieces_in(decoded(png)) == board.piece_map()
    assert len(board_png(board, last_move=move("a1b1"), arrow=move("a2h8"))) < 30_000
