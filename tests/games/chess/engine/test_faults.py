"""The Stockfish pool, against scripts that stand in for a broken engine."""

import asyncio
import gc
import shlex
import sys
from pathlib import Path
from types import SimpleNamespace

import chess
import chess.variant
import psutil
import pytest

from games.chess.engine import engines as engines_module
from games.chess.engine.breaker import StockfishFailed, StockfishResting
from games.chess.engine.evaluation import Evaluation
from games.chess.engine.levels import LEVELS
from games.chess.engine.stockfish import PositionNotAnalysable, find_stockfish
from games.core.work_queue import Priority, TooBusy
from tests.games.chess.engine.support import played, running

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is started by a shell script")

A3 = chess.Move.from_uci("a2a3")
ALWAYS = 99


class Fake:
    def __init__(self, folder):
        self._program, self._log = folder / "stockfish", folder / "log"
        self._log.touch()

    def install(self, fault="none", launches=1):
        script = Path(__file__).with_name("fake_engine.py")
        command = shlex.join(map(str, [sys.executable, "-S", script, fault, launches, self._log]))
        self._program.write_text(f"#!/bin/sh\nexec {command}\n")
        self._program.chmod(0o755)
        return str(self._program)

    def logged(self, kind):
        """The pids of its launches ("pid") or hangs ("hung"), or its searches' node limits ("go")."""
        return [int(line.split()[-1]) for line in self._log.read_text().splitlines() if line.startswith(kind)]

    async def until_logged(self, kind):
        await until(lambda: self.logged(kind))


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def skip_ahead(monkeypatch, seconds):
    """A short timeout would also end a sound engine that starts slowly on a busy machine."""
    loop = asyncio.get_running_loop()
    now = loop.time
    monkeypatch.setattr(loop, "time", lambda: now() + seconds)


@pytest.fixture
def fake(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(engines_module, "_PROCESSES", 1)
    fake = Fake(tmp_path)
    yield fake
    gc.collect()
    assert not any(map(psutil.pid_exists, fake.logged("pid")))
    assert not [record for record in caplog.get_records("call") if record.name == "asyncio"]


async def test_nothing_starts_until_it_is_needed(fake):
    async with running(fake.install()) as engines:
        engines.require(8, "standard")
        engines.require_analysis("chess960")
        assert fake.logged("pid") == []
        assert await engines.name() == "Fake 1"


async def test_a_bound_from_an_unfinished_depth_is_not_the_result(fake):
    async with running(fake.install()) as engines:
        assert await engines.analyse(chess.Board(), nodes=1, person=None) == [Evaluation(12, "a2a3 a7a6")]


@pytest.mark.parametrize("fault", ["dies-at-uci", "dies-at-isready", "dies-at-go", "no-score"])
async def test_a_failing_engine_is_replaced_and_the_move_is_answered(fake, fault):
    async with running(fake.install(fault), timeout=600) as engines:
        assert await engines.move(played(), 8, person=None) == A3
    assert len(fake.logged("pid")) == 2


@pytest.mark.parametrize("command", ["uci", "isready", "go"])
async def test_a_hung_engine_is_replaced_and_the_move_is_answered(fake, command, monkeypatch):
    async with running(fake.install(f"hangs-at-{command}"), timeout=600) as engines:
        move = asyncio.create_task(engines.move(played(), 8, person=None))
        await fake.until_logged("hung")
        skip_ahead(monkeypatch, 600)
        assert await move == A3
    assert len(fake.logged("pid")) == 2


async def test_an_engine_that_plays_an_illegal_move_is_replaced(fake, caplog, monkeypatch):
    async with running(fake.install("illegal-move"), timeout=600) as engines:
        move = asyncio.create_task(engines.move(played(), 8, person=None))
        await until(lambda: "a2a5" in caplog.text)  # python-chess logs it, and then never answers
        skip_ahead(monkeypatch, 600)
        assert await move == A3
    assert len(fake.logged("pid")) == 2
    caplog.clear()


async def test_an_engine_killed_while_idle_is_replaced(fake):
    async with running(fake.install()) as engines:
        await engines.hint(played(), person=None)
        psutil.Process(*fake.logged("pid")).kill()
        assert await engines.hint(played(), person=None) == A3


async def test_with_an_engine_that_never_works_the_game_goes_on(fake):
    line = played("f3 e5 g4")
    async with running(fake.install("dies-at-go", ALWAYS)) as engines:
        assert line.board.san(await engines.move(line, 8, person=None)) == "Qh4#"
        assert await engines.name() is None
        with pytest.raises(StockfishFailed):
            await engines.analyse(chess.Board(), nodes=1, person=None)


async def test_a_program_that_cannot_be_run_has_no_name(tmp_path):
    async with running(str(tmp_path / "gone")) as engines:
        assert await engines.name() is None


@pytest.mark.parametrize(
    "board",
    [
        chess.Board("8/8/8/8/8/8/P7/K7 w - - 0 1"),
        chess.Board("k7/8/8/8/8/8/8/KK6 w - - 0 1"),
        chess.Board("k7/8/8/8/8/8/8/R3K3 w - - 0 1"),
        chess.Board("k6P/8/8/8/8/8/8/K7 w - - 0 1"),
        chess.Board("k7/8/8/8/PPPPPPPP/PPPPPPPP/8/K7 w - - 0 1"),
        chess.variant.AtomicBoard(),
    ],
    ids=["no king", "two kings", "king can be taken", "pawn on the edge", "too many pawns", "variant"],
)
async def test_a_position_that_could_crash_it_never_reaches_it(fake, board):
    async with running(fake.install()) as engines:
        with pytest.raises(PositionNotAnalysable):
            await engines.analyse(board, nodes=1, person=None)
    assert fake.logged("pid") == []


async def test_a_move_overtakes_reviews_even_when_their_queue_is_full(fake, monkeypatch):
    monkeypatch.setattr(engines_module, "_QUEUE", 2)
    async with running(fake.install()) as engines:
        reviews = [engines.analyse(chess.Board(), nodes=nodes, person=None) for nodes in (1, 2, 3, 4)]
        *_, refused, move = await asyncio.gather(
            *reviews, engines.move(played(), 8, person=None), return_exceptions=True
        )
    assert (type(refused), move) == (TooBusy, A3)
    assert fake.logged("go") == [1, LEVELS[8].nodes, 2, 3]


@pytest.mark.parametrize("level", [1, 8])
async def test_searches_that_wait_are_counted(fake, level):
    async with running(fake.install()) as engines:
        moves = asyncio.gather(*(engines.move(played(), level, person=None) for _ in range(4)))
        await asyncio.sleep(0)
        assert [engines.waiting(it) for it in Priority] == [4 - engines_module._PROCESSES, 0, 0]
        await moves
        assert engines.waiting(Priority.MOVE) == 0


async def test_moves_go_before_hints_and_people_in_turn(fake):
    async with running(fake.install()) as engines:
        await asyncio.gather(
            engines.analyse(chess.Board(), nodes=1, person=1),
            engines.analyse(chess.Board(), nodes=2, person=1),
            engines.analyse(chess.Board(), nodes=3, person=2),
            engines.hint(played(), person=3),
            engines.move(played(), 4, person=4),
            engines.move(played(), 5, person=4),
            engines.move(played(), 6, person=5),
        )
    assert fake.logged("go") == [1, *(LEVELS[it].nodes for it in (4, 6, 5)), 120_000, 3, 2]


@pytest.mark.parametrize("level", [1, 8])
@pytest.mark.parametrize("people", [[None] * 200, [7] * 200, range(200)], ids=["nobody", "one", "many"])
async def test_two_hundred_moves_may_wait(fake, level, people):
    line = played(fen="k7/8/8/8/8/8/P7/K7 w - - 0 1") if level == 1 else played()
    async with running(fake.install()) as engines:
        moves = await asyncio.gather(*(engines.move(line, level, person=it) for it in people))
    assert all(map(line.board.is_legal, moves))


@pytest.mark.parametrize("fault", ["dies-at-go", "hangs-at-uci"])
async def test_an_engine_that_keeps_failing_is_left_out_even_by_those_who_wait(fake, fault, caplog):
    line = played("f3 e5 g4")
    async with running(fake.install(fault, ALWAYS), clock=lambda: 0) as engines:
        if "hangs" in fault:
            engines._stockfish._timeout = 0.1
        moves = await asyncio.gather(*(engines.move(line, 8, person=it) for it in range(6)))
        assert {line.board.san(it) for it in (*moves, await engines.hint(line, person=None))} == {"Qh4#"}
        with pytest.raises(StockfishResting, match="minutes=5"):
            engines.require_analysis("standard")
        with pytest.raises(StockfishResting):
            await engines.analyse(chess.Board(), nodes=1, person=None)
    assert caplog.text.count("failed: ") == 4


async def test_after_its_rest_one_request_tries_it_again(fake, monkeypatch):
    async def outcomes():
        searches = [engines.analyse(chess.Board(), nodes=1, person=None) for _ in range(3)]
        return [type(it) for it in await asyncio.gather(*searches, return_exceptions=True)]

    now = 0
    monkeypatch.setattr(engines_module, "_PROCESSES", 2)
    async with running(fake.install("dies-at-go", launches=5), clock=lambda: now) as engines:
        assert [await engines.name(), await engines.name()] == [None, None]
        now = 299
        assert (await outcomes(), len(fake.logged("go"))) == ([StockfishResting] * 3, 4)
        now = 300
        assert (await outcomes(), len(fake.logged("go"))) == ([StockfishResting] * 3, 5)
        now = 600
        assert await outcomes() == [list, StockfishResting, StockfishResting]
        assert await outcomes() == [list] * 3


async def test_a_cancelled_search_does_not_answer_the_next(fake):
    async with running(fake.install("hangs-at-go")) as engines:
        search = asyncio.create_task(engines.analyse(chess.Board(), nodes=1, person=None))
        await fake.until_logged("go")
        search.cancel()
        assert await engines.move(played(), 8, person=None) == A3


async def test_closing_ends_a_search_and_starts_no_other(fake):
    async with running(fake.install("hangs-at-go")) as engines:
        searches = [
            asyncio.create_task(engines.analyse(chess.Board(), nodes=1, person=None)) for _ in range(2)
        ]
        await fake.until_logged("go")
    errors = await asyncio.gather(*searches, return_exceptions=True)
    assert [type(error) for error in errors] == [StockfishFailed] * 2
    assert len(fake.logged("pid")) == 1


def test_the_setting_goes_before_the_path(fake, tmp_path, monkeypatch, caplog):
    on_path = fake.install()
    (tmp_path / "elsewhere").mkdir()
    configured = Fake(tmp_path / "elsewhere").install()
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_stockfish(configured) == configured
    assert find_stockfish(None) == find_stockfish("") == on_path
    assert not caplog.text
    assert find_stockfish(str(tmp_path / "misspelt")) == on_path
    assert "STOCKFISH_PATH" in caplog.text


@pytest.mark.parametrize("path", ["./stockfish", "../here/stockfish"])
def test_a_relative_path_is_a_file_and_a_bare_name_is_on_the_path(fake, tmp_path, monkeypatch, path):
    on_path = fake.install()
    (tmp_path / "here").mkdir()
    here = Fake(tmp_path / "here").install()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Path(find_stockfish(path)).samefile(here)
    assert find_stockfish("stockfish") == on_path


def test_debians_games_folder_comes_last(fake, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    monkeypatch.setattr("games.chess.engine.stockfish._DEBIAN_GAMES", str(tmp_path))
    assert find_stockfish(None) is None
    assert fake.install() == find_stockfish(None)


def test_a_setting_may_leave_out_exe(fake, tmp_path):
    program = Path(fake.install()).rename(tmp_path / "fish.exe")
    assert find_stockfish(str(tmp_path / "fish")) == str(program)


def test_windows_finds_stockfish_exe_and_then_the_download_under_its_own_name(tmp_path, monkeypatch):
    monkeypatch.setattr("games.chess.engine.stockfish.sys", SimpleNamespace(platform="win32"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert find_stockfish(None) is None
    for name in ("stockfish/stockfish-windows-x86-64-avx2.exe", "bin/stockfish.exe", "stockfish.exe"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
        assert find_stockfish(None) == str(tmp_path / name)
