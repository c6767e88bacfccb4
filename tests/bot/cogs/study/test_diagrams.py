import pytest

from tests.bot.club import ANN, MINA, is_error


@pytest.mark.parametrize("pieces", ["8/8/8/8/8/8/8/8", "8/8/8/8/3N4/8/8/8", "K3K3/8/8/8/8/8/8/p2Q4"])
@pytest.mark.parametrize("user", [ANN, MINA])
async def test_a_diagram_is_shown_and_drawn_on_but_not_evaluated(club, pieces, user):
    board = await club.do(user, "study start", fen=pieces)
    assert not is_error(board)
    assert "draw" not in board.content.lower()
    assert (await club.do(user, "study arrow", squares="d4f5")).files[0].filename.endswith(".png")
    assert is_error(await club.do(user, "study evaluate"), "king" if user is ANN else "킹")


async def test_a_piece_moves_on_a_board_with_no_kings(club):
    await club.do(ANN, "study start", fen="8/4p3/8/8/3N4/8/8/8")
    assert "1. Nf5 -- 2. Nxe7 **--**" in (await club.do(ANN, "study move", moves="Nf5 -- Nxe7 --")).content
