import pytest

from tests.bot.terminal import test_terminal
from tests.bot.terminal.test_terminal import AFTER_B3, errors

play = test_terminal.play


@pytest.mark.parametrize(
    ("language", "question"), [("en", "Where should the pawn on b2 go?"), ("ko", "어디로 옮길까요?")]
)
def test_a_square_alone_asks_for_the_destination(play, language, question):
    shown = play(f"chess --lang {language}", "start", "move b2", "move b2 b3", "end")
    assert len(errors(shown)) == 1
    assert question in shown
    assert AFTER_B3 in shown
