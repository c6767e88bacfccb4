from storage.puzzles import Puzzle
from tests.bot.club import ANN
from tests.bot.cogs.puzzles.test_puzzles import record, start

TWO_ROOKS = Puzzle(0, "rooks", "8/k7/8/8/8/8/6R1/4K2R b - - 0 1", "a7a8 g2g7 a8b8 h1h8", 1500, "own", False)


async def test_an_equally_short_mate_solves_it_even_across_a_restart(club):
    await start(club, TWO_ROOKS)
    await club.do(ANN, "puzzle move", move="Rh7")
    await club.restart()
    assert "Rg8#" in (await club.do(ANN, "puzzle move", move="Rg8")).content
    assert record(club) == [(1, 0, 1)]


async def test_a_slower_mate_fails_it(club):
    await start(club, TWO_ROOKS)
    await club.do(ANN, "puzzle move", move="Rh6")
    assert record(club) == [(0, 1, 0)]
