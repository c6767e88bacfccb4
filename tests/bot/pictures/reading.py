"""Reads a decoded picture back by its pixels, against the piece art."""

from functools import cache
from importlib.resources import files
from io import BytesIO

import chess
from PIL import Image, ImageChops, ImageStat

_MIDDLE = (12, 4, 52, 60)  # clear of the coordinates and the frame


def decoded(data):
    return Image.open(BytesIO(data)).convert("RGB")


def tile_at(image, row, column):
    return image.crop((column * 64, row * 64, column * 64 + 64, row * 64 + 64))


def square_of(image, square, flip=False):
    file, rank = chess.square_file(square), chess.square_rank(square)
    row, column = (rank, 7 - file) if flip else (7 - rank, file)
    return tile_at(image, row + (image.height - 512) // 128, column)


def piece_on(tile):
    """The letter of the piece that the tile looks most like, or None."""
    ground, middle = tile.getpixel((58, 4)), tile.crop(_MIDDLE).reduce(4)
    distance = {
        letter: sum(ImageStat.Stat(ImageChops.difference(middle, _model(letter, ground))).sum)
        for letter in [None, *"PNBRQKpnbrqk"]
    }
    return min(distance, key=distance.get)


def pieces_in(image, flip=False):
    seen = {square: piece_on(square_of(image, square, flip)) for square in chess.SQUARES}
    return {square: chess.Piece.from_symbol(letter) for square, letter in seen.items() if letter}


def changed_squares(one, other, flip=False):
    difference = ImageChops.difference(one, other)
    return {
        chess.square_name(square) for square in chess.SQUARES if square_of(difference, square, flip).getbbox()
    }


@cache
def _model(letter, ground):
    tile = Image.new("RGB", (64, 64), ground)
    if letter:
        sheet = Image.open(BytesIO((files("bot.pictures.art") / "pieces.png").read_bytes())).convert("RGBA")
        piece = tile_at(sheet, 0, "PNBRQKpnbrqk".index(letter))
        tile.paste(piece, mask=piece)
    return tile.crop(_MIDDLE).reduce(4)
