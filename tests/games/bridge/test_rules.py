from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.bridge.rules import Bridge, InvalidLength, random_path, read_length
from storage.bridges import BridgeRow


def bridge(path):
    return Bridge(BridgeRow(1, 0, 0, "solo", "live", 0, "en", path))


def test_zero_is_down_and_one_is_up():
    assert random_path(3, Mock(randint=Mock(side_effect=[1, 0, 0]))) == "UDD"


@pytest.mark.parametrize(("text", "length"), [("3", 3), (" 20 ", 20), ("05", 5)])
def test_lengths(text, length):
    assert read_length(text) == length


@pytest.mark.parametrize("text", ["", "2", "21", "+5", "1_0", "3.0", "1 0", "²", "9" * 5000])
def test_what_is_no_length(text):
    with pytest.raises(InvalidLength):
        read_length(text)


@given(st.text("UD", min_size=3, max_size=20), st.text("UD", max_size=60))
def test_a_retry_keeps_the_bridge_and_only_its_path_crosses_it(path, guesses):
    game, falls, walked = bridge(path), 0, ""
    for guess in guesses:
        game, walked = game.after(guess), walked + guess
        assert "".join(step.direction for step in game.steps) == walked
        assert game.row.fallen != path.startswith(walked)
        assert game.crossed == (walked == path) == (game.row.state == "over")
        if game.crossed:
            break
        if game.row.fallen:
            game, falls, walked = game.after("R"), falls + 1, ""
    assert (game.row.path, game.row.attempts) == (path, falls + 1)


def test_printing_a_bridge_keeps_its_secret():
    assert "UDUDD" not in repr(bridge("UDUDD"))
