import random
from io import BytesIO

import pytest
from PIL import Image

from bot.pictures import gif

GREYS = bytes(level for level in range(256) for _ in "rgb")


@pytest.mark.parametrize("codes", [10, 255, 767, 1791, 3839, 3839 + 255, 2 * 3839])
def test_strips_join_wherever_the_width_of_a_code_changes(codes):
    noise = random.Random(codes).randbytes(codes + codes // 25 + 9)  # a code a pixel, nearly
    for length in range(codes - 4, len(noise)):
        strip = gif.compressed(noise[:length])
        size, strips = (length, 3), [strip, gif.transparent(length), strip]
        file = gif.header(size, GREYS) + gif.frame((0, 0), size, strips, 100) + gif.TRAILER
        assert Image.open(BytesIO(file)).tobytes() == noise[:length] + b"\xff" * length + noise[:length]


def test_it_loops_at_the_pace_given():
    frame = gif.frame((0, 0), (4, 4), [gif.transparent(16)], 900)
    info = Image.open(BytesIO(gif.header((4, 4), GREYS) + frame + gif.TRAILER)).info
    assert (info["loop"], info["duration"]) == (0, 900)
