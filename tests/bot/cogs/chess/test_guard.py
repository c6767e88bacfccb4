from tests.bot.club import ANN, MINA, labels, options
from tests.games.chess.play.test_guard import BEFORE_FOOLS_MATE


async def test_a_warning_then_the_move_anyway_then_the_mate_undone(club):
    board = await club.do(ANN, "chess start", level=3, fen=BEFORE_FOOLS_MATE, guard=True)
    warning = await club.pick(ANN, board, "g2g4")
    assert warning.ephemeral
    assert "2. g4 allows 2... Qh4#" in warning.content
    await club.tap(ANN, warning, "Play anyway")
    assert "Qh4#" in club.newest.content
    await club.tap(ANN, club.newest, "Undo")
    assert "taken back" in club.newest.content
    assert "g2g4" in options(club.newest)


async def test_the_guard_is_switched_on_the_board_and_on_the_pad(club):
    board = await club.do(MINA, "chess start", level=1, fen=BEFORE_FOOLS_MATE)
    board = await club.tap(MINA, board, "실수 경고: 꺼짐")
    pad = await club.tap(MINA, board, "수 두기")
    warning = await club.pick(MINA, pad, "g2g4")
    assert warning.id == pad.id
    assert "메이트를 허용합니다" in warning.content
    pad = await club.tap(MINA, await club.tap(MINA, warning, "다시 생각하기"), "실수 경고: 켜짐")
    assert "실수 경고: 꺼짐" in labels(pad)
    assert "실수 경고: 꺼짐" in labels(club.newest)
