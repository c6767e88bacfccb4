"""`gambridge play`, through the command's entry point, with scripted input."""

import io
import random
import sqlite3
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.cli.settings import NAMES
from bot.i18n.words import LANGUAGES, words
from games.bridge.rules import other_row
from games.chess.engine.engines import Engines
from games.core.work_queue import TooBusy
from games.core.workers import WorkerFailed
from games.services import open_services
from storage.db.errors import Unavailable

AFTER_B3 = """
8 r n b q k b n r
7 p p p p p p p p
6 . . . . . . . .
5 . . . . . . . .
4 . . . . . . . .
3 . P . . . . . .
2 P . P P P P P P
1 R N B Q K B N R
  a b c d e f g h
"""
KING_CAPTURE = [f"move {it}" for it in ("e2 e4", "e7 e5", "d1 h5", "f7 f5", "h5 e8")]
PROMOTION = '[FEN "8/P6k/7p/8/8/8/8/K7 w - - 0 1"]\n\n*'
TWO_GAMES = '[White "Ann"]\n\n1. e4 *\n\n[White "Bo"]\n\n1. d4 *\n'
SAVED_QUESTION = "There is a saved game."

both_languages = pytest.mark.parametrize("language", LANGUAGES)


class UpDownDown(random.Random):
    def __init__(self):
        super().__init__(1)
        self._draws = cycle((1, 0, 0))

    def randint(self, low, high):
        return next(self._draws)


@pytest.fixture
def play(monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GAMBRIDGE_DB", "games.db")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr("bot.terminal.play.open_services", partial(open_services, rng=UpDownDown()))
    monkeypatch.setattr("bot.terminal.play.find_stockfish", lambda configured: None)

    def play(options, *lines, pgn=None, code=0):
        if pgn is not None:
            Path("game.pgn").write_text(pgn)
            options += " --pgn game.pgn"
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert main(["play", *options.split()]) == code
        return "".join(capsys.readouterr())

    return play


def errors(shown):
    return [line for line in shown.splitlines() if line.startswith("[ERROR] ")]


def last_moves(shown):
    return [line.removeprefix("Last move: ") for line in shown.splitlines() if line.startswith("Last move")]


def test_the_bridge_of_the_requirements(play):
    step = "이동할 칸을 선택해 주세요. (위: U, 아래: D)"
    assert play("bridge --lang ko", *"3UURUDD").split("\n\n") == [
        "다리 건너기 게임을 시작합니다.",
        f"다리의 길이를 입력해 주세요. (3~20)\n{step}\n[ O ]\n[   ]",
        f"{step}\n[ O | X ]\n[   |   ]",
        f"같은 다리에 다시 도전할까요? (재시도: R, 종료: Q)\n{step}\n[ O ]\n[   ]",
        f"{step}\n[ O |   ]\n[   | O ]",
        f"{step}\n[ O |   |   ]\n[   | O | O ]",
        "최종 게임 결과\n[ O |   |   ]\n[   | O | O ]",
        "게임 성공 여부: 성공\n총 시도한 횟수: 2\n",
    ]


@pytest.mark.parametrize(
    ("language", "ending"),
    [
        ("ko", "최종 게임 결과\n[ O | X ]\n[   |   ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1\n"),
        ("en", "Final result\n[ O | X ]\n[   |   ]\n\nResult: failure\nTotal attempts: 1\n"),
    ],
)
def test_quitting_after_a_fall(play, language, ending):
    assert play(f"bridge --lang {language}", *"3UUQ").endswith(ending)


def test_a_wrong_length_gets_the_required_error(play):
    wrong = ["2", "21", "", "three", "+5", "1_0", "3.0"]
    shown = play("bridge --lang ko", *wrong, " 20 ", "U")
    assert errors(shown) == ["[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다."] * len(wrong)
    assert "[ O ]" in shown


@both_languages
def test_each_error_asks_the_same_question_again(play, language):
    typed = ["x", "bridge", "x", "3", "u", "R", "", "D", "U", "r", "Q"]
    lines = play(f"--lang {language}", *typed).splitlines()
    around = [(lines[at - 1], lines[at + 1]) for at, line in enumerate(lines) if line.startswith("[ERROR]")]
    asked = ["terminal-ask-game", "bridge-ask-length", *["bridge-ask-step"] * 3, *["bridge-ask-retry"] * 2]
    assert around == [(words(language)(it),) * 2 for it in asked]


def test_thousands_of_bad_lines(play):
    bad = ["?"] * 2000
    shown = play("bridge", *bad, *"3UDD") + play("chess", *bad, "start", *bad, "move b2 b3")
    assert len(errors(shown)) == 6000
    assert "Result: success" in shown
    assert AFTER_B3 in shown


def test_a_bridge_that_was_left_is_continued_or_replaced(play):
    assert SAVED_QUESTION not in play("bridge", *"3UU")
    assert "[ O | X ]\n[   |   ]\n\nTry the same" in play("bridge", "saved", "R")
    assert "Total attempts: 2" in play("bridge", "saved", *"UDD")
    assert SAVED_QUESTION not in play("bridge", *"3U")
    assert "Total attempts: 1" in play("bridge", "new", *"3UDD")


@both_languages
def test_wrong_chess_commands_change_nothing(play, language):
    before = ["", "  ", "go", "move b2 b3", "status", "start now"]
    during = ["start", "b2 b5", "move", "move b2", "move bb b3", "move b2 b3 b4", "move b7 b6", "move a1 a3"]
    shown = play(f"chess --lang {language}", *before, "start", *during, "move b2 b3", "end", "unread")
    assert len(errors(shown)) == len(before) + len(during)
    assert AFTER_B3 in shown
    assert shown.endswith(words(language)("terminal-saved") + "\n")


@pytest.mark.parametrize(
    ("language", "scores"), [("en", "White: 37\nBlack: 37\n"), ("ko", "백: 37\n흑: 37\n")]
)
def test_status_halves_doubled_pawns(play, language, scores):
    shown = play(f"chess --lang {language}", "start", "move e2 e4", "move d7 d5", "move e4 d5", "status")
    assert scores + words(language)("chess-level-scores") in shown


@both_languages
def test_capturing_the_king_wins_and_leaves_no_saved_game(play, language):
    shown = play(f"chess --rules king-capture --lang {language}", "start", *KING_CAPTURE, "unread")
    assert not errors(shown)
    assert words(language)("ending-king-captured", winner="white") in shown
    assert SAVED_QUESTION not in play("chess", "start")


def test_standard_rules_refuse_the_pinned_pawns_move(play):
    shown = play("chess", "start", *KING_CAPTURE[:4])
    (error,) = errors(shown)
    assert "h5" in error
    assert last_moves(shown)[-1] == "2. Qh5"


@pytest.mark.parametrize("leaving", [["end"], []])
def test_a_game_is_saved_by_end_and_by_the_end_of_input(play, leaving):
    assert SAVED_QUESTION not in play("chess", "start", "move b2 b3", *leaving)
    shown = play("chess", "start", "maybe", "saved")
    assert (shown.count(SAVED_QUESTION), len(errors(shown))) == (2, 1)
    assert AFTER_B3 in shown


def test_a_new_game_keeps_the_saved_one(play):
    play("chess", "start", "move b2 b3")
    play("chess", "start", "new", "move e4")
    assert last_moves(play("chess", "start", "saved")) == ["1. e4"]
    assert last_moves(play("chess", "start", "1")) == ["1. b3"]


@pytest.mark.parametrize(
    ("lines", "pgn"),
    [(["start"], None), (["start", "new", "resign"], None), (["move a7 a8"], PROMOTION), ([], TWO_GAMES)],
)
def test_every_chess_question_takes_end(play, lines, pgn):
    play("chess", "start")
    shown = play("chess", *lines, "end", "unread", pgn=pgn)
    assert not errors(shown)
    assert "Goodbye" not in shown


@pytest.mark.parametrize(("answer", "move"), [("q", "a8=Q"), ("Rook", "a8=R"), ("나이트", "a8=N")])
def test_promotion_asks_for_the_piece(play, answer, move):
    shown = play("chess", "move a7 a8", "king", "", answer, pgn=PROMOTION)
    assert errors(shown) == ["[ERROR] Enter one of: q, r, b, n, end"] * 2
    assert last_moves(shown) == [f"1. {move}"]


def test_the_other_commands(play):
    typed = ["start", "move e4", "move e5", "undo", "history", "describe", "pgn", "hint", "resign", "no"]
    shown = play("chess", *typed, "board", "help", "resign", "yes")
    assert not errors(shown)
    for expected in "\n  1. e4\n", "Black: king on e8", "\n1. e4 *\n", "White wins":
        assert expected in shown


def test_the_computer_opens_answers_and_is_undone_with_the_players_move(play):
    shown = play("--level 1 --color black", "start", "undo", "move g8 f6", "undo", "move b8 c6")
    opening, own, _, undone, again, answer = last_moves(shown)
    assert (own, undone, again) == ("1... Nf6", opening, "1... Nc6")
    assert answer.startswith("2. ")
    assert len(errors(shown)) == 1
    assert "  h g f e d c b a" in shown


@pytest.fixture
def engine_faults(monkeypatch):
    """The computer raises these, one a move, and then plays its first legal move."""
    faults = []

    async def move(self, line, level, person=None):
        if faults:
            raise faults.pop()
        return next(iter(line.board.legal_moves))

    monkeypatch.setattr(Engines, "move", move)
    return faults


@pytest.mark.parametrize("fault", [WorkerFailed(), TooBusy(), Unavailable()])
@pytest.mark.parametrize("typed", ["", "status", "nonsense"])
def test_the_computer_tries_again_after_a_failure(play, engine_faults, fault, typed):
    engine_faults.append(fault)
    shown = play("--level 1", "start", "move e4", typed)
    assert "The computer has not moved yet." in shown
    assert len(errors(shown)) == 1 + (typed == "nonsense")
    assert last_moves(shown)[-1] == "1... Nh6"


def test_the_computer_moves_in_a_game_saved_on_its_turn(play, engine_faults):
    engine_faults.append(WorkerFailed())
    play("--level 1", "start", "move e4", "end")
    assert last_moves(play("chess", "start", "saved")) == ["1. e4", "1... Nh6"]


def test_an_unfinished_pgn_is_played_on_and_keeps_the_game_in_play(play):
    play("chess", "start", "move b2 b3")
    assert last_moves(play("", "move Nf3", pgn="1. e4 e5")) == ["1... e5", "2. Nf3"]
    assert AFTER_B3 in play("chess", "start", "1")


def test_a_finished_pgn_shows_its_result_and_asks_nothing(play):
    shown = play("chess", "unread", pgn="1. f3 e5 2. g4 Qh4# 0-1")
    assert shown.endswith("Checkmate. Black wins.\nWhite: 38\nBlack: 38\n")
    assert "start" not in shown
    assert SAVED_QUESTION not in play("chess", "start")


def test_a_pgn_of_several_games_asks_which(play):
    shown = play("chess", *["0", "3", "x", ""] * 50, "2", pgn=TWO_GAMES)
    assert shown.startswith("1. Ann")
    assert errors(shown) == ["[ERROR] Enter a number from 1 to 2, or end."] * 200
    assert last_moves(shown) == ["1. d4"]


@pytest.mark.parametrize(
    ("options", "pgn", "cause"),
    [
        ("chess", "1. e4 e5 2. Ke3 *", "Move 2. Ke3 is illegal"),
        ("chess", "", "No chess game was found"),
        pytest.param("chess", " " * 2**21, "over 1 MiB", id="huge"),
        ("chess --pgn missing.pgn", None, "cannot be read"),
        ("chess --level 1", "1. e4", "Leave out --rules"),
        ("bridge --level 1", None, "are for chess"),
        ("chess --level 5", None, "apt install stockfish"),
        ("chess --level 5 --rules atomic", None, "choose level 1, 2 or 3"),
    ],
)
def test_what_cannot_be_played_is_refused_before_any_question(play, options, pgn, cause):
    shown = play(options, "start", pgn=pgn, code=1)
    assert shown.startswith("[ERROR] ")
    assert cause in shown


def test_closed_input_is_the_end_of_input(play, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["play"]) == 0
    assert "Goodbye" in capsys.readouterr().out


def test_chess_commands_can_be_typed_in_korean(play):
    text = play("chess --lang ko", "시작", "이동 b2 b3", "상태", "종료")
    assert "[ERROR]" not in text
    assert "마지막 수: 1. b3\n흑 차례입니다.\n백: 38" in text


def stored(query):
    with closing(sqlite3.connect("games.db")) as database:
        return database.execute(query).fetchone()[0]


@both_languages
def test_a_clue_bridge_explains_and_goes_on_after_leaving(play, language):
    say = words(language)
    shown = play(f"clues --grade medium --lang {language}", "", "H")
    assert "① " in shown
    assert say("clues-hint") in shown
    path = stored("SELECT path FROM bridges")
    shown = play(f"clues --lang {language}", "saved", path[:3] + other_row(path[3]), "B", path[3:])
    assert say("clues-fell", step=4) in shown
    assert f"{say('bridge-success')}\n{say('bridge-attempts', attempts=2)}" in shown
    assert errors(shown) == []


@both_languages
def test_a_duel_with_the_computer(play, language):
    assert len(errors(play(f"duel --grade easy --lang {language}", "", "UD", "DDDDUUUU"))) == 1
    path = stored("SELECT paths FROM bridge_duels").split()[1]
    shown = play(f"duel --lang {language}", "saved", other_row(path[0]) + path[1:], path)
    assert "7/8" in shown
    assert words(language)("duel-won-crossed", winner=words(language)("duel-player"), round=2) in shown


def test_a_grade_is_for_clues_and_duels(play):
    assert "--grade" in errors(play("bridge --grade hard", code=1))[0]


def test_a_move_needs_no_word_before_it(play):
    assert "has not started" in play("chess", "e4", "end")
    shown = play("chess", "start", "b3", "e7 e5", "Ke2", "hello", "end")
    assert AFTER_B3 in shown
    assert "1... e5" in shown
    assert (shown.count("[ERROR]"), shown.count("is not a command")) == (2, 1)
