import io
import random

import discord
import pytest
from PIL import Image

from games.chess.pgn.game import PgnGame
from games.chess.pgn.reading import MAX_BYTES, read_pgn
from games.chess.pgn.writing import write_pgn
from games.chess.rules.line import Line
from games.chess.rules.variants import RULES, start_fen
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MINA, MOD, is_error, labels, options
from tests.wire import MEMBER_PERMISSIONS, Upload

NO_FILES = MEMBER_PERMISSIONS & ~discord.Permissions.attach_files.flag
TWO_GAMES = '[White "Kim"]\n\n1. e4 e5 1-0\n\n[White "```@everyone"]\n\n1. d4 d5 *\n'


def random_pgn(rules, plies):
    rng = random.Random(rules)
    line = Line.replay(rules, start_fen(rules, rng))
    while len(line.moves) < plies:
        moves = rng.sample(list(line.board.legal_moves), line.board.legal_moves.count())
        if not (longer := next((it for it in map(line.after, moves) if not it.ending), None)):
            break
        line = longer
    return PgnGame(line, {}, "*", tuple(float(600 - ply) for ply in range(len(line.moves))))


async def test_a_style_holds_for_the_game_and_the_setting_for_the_server(club):
    await club.do(MOD, "settings", style="symbols")
    board = await club.do(ANN, "chess start")
    assert "♖" in board.content
    await club.tap(ANN, board, "Picture")
    assert "```" not in board.content
    (picture,) = (await club.play("e4")).files
    assert "e2 to e4" in picture.description
    await club.do(ANN, "chess board", style="letters", flip=True)
    await club.restart()
    flipped = await club.play("e5")
    assert "1 R N B K Q B N R\n2" in flipped.content
    await club.tap(ANN, flipped, "Flip")
    assert "  a b c" in flipped.content


async def test_leaving_the_picture_style_drops_the_file(club):
    await club.do(ANN, "chess start")
    board = await club.do(ANN, "chess board", style="picture")
    await club.tap(ANN, board, "Letters")
    assert board.files == []


async def test_an_onlooker_restyles_for_themselves_only(club):
    await club.duel()
    own = await club.do(CAT, "chess board", style="symbols")
    assert own.ephemeral
    assert "♖" in own.content
    assert "♖" not in (await club.play("e4")).content


async def test_without_attach_files_everything_falls_back_to_text(club):
    at = await club.channel(app_permissions=NO_FILES)
    await club.do(MOD, "settings", style="picture")
    await club.do(ANN, "chess start", at, level=1)
    await club.play("e4", at=at)
    for command in ("chess board", "chess replay", "chess export", "puzzle start", "chess hint"):
        assert "```" in (await club.do(ANN, command, at)).content
    assert is_error(await club.do(ANN, "chess import", at, pgn=TWO_GAMES), "2 games")
    assert not any(it.files for it in club.messages.values())


async def test_describe_speaks_the_readers_language(club):
    await club.duel(FOOLS_MATE)
    assert "Checkmate. Black wins." in (await club.do(CAT, "chess describe")).content
    assert "퀸" in (await club.do(MINA, "chess describe")).content


async def test_a_replay_is_a_gif_with_private_steps(club):
    await club.duel(FOOLS_MATE)
    replay = await club.do(CAT, "chess replay")
    (gif,) = replay.files
    assert Image.open(io.BytesIO(gif.data)).n_frames >= 5
    assert "h4" in gif.description
    steps = await club.tap(CAT, replay, "Step")
    assert steps.ephemeral
    for label, shown in (("Next", "1. f3"), ("Last", "Black wins"), ("‹", "2. g4"), ("«", "0 of 4")):
        await club.tap(CAT, steps, label)
        assert shown in steps.content


async def test_history_pages_through_a_long_game(club):
    pgn = random_pgn("standard", 205)
    await club.do(ANN, "chess import", file=Upload("long.pgn", write_pgn(pgn).encode()))
    history = await club.do(ANN, "chess history")
    assert "Page 6 of 6" in history.content
    await club.tap(ANN, history, "«")
    listed = history.content.split("```")[1].split()
    while "Page 6" not in history.content:
        await club.tap(ANN, history, "Next")
        listed += history.content.split("```")[1].split()
    assert listed == pgn.line.upto(0).board.variation_san(m for _, m in pgn.line.steps()).split()


async def test_every_rule_set_comes_back_whole(club):
    for rules in RULES:
        at, pgn = await club.channel(), random_pgn(rules, 40)
        await club.do(ANN, "chess import", at, pgn=write_pgn(pgn))
        back = read_pgn((await club.do(ANN, "chess export", at)).files[0].data)
        assert (back.line, back.clocks, back.result) == (pgn.line, pgn.clocks, "*")
        assert pgn.line.board.fen() in (await club.do(ANN, "chess export", at, format="fen")).content


async def test_an_export_has_tags_and_clocks_and_its_names_are_never_stored(club):
    await club.duel("e4 e5", clock="3+2", rated=True)
    await club.wait(10)
    await club.play("Nf3")
    await club.wait(180)
    (file,) = (await club.do(ANN, "chess export")).files
    pgn = read_pgn(file.data)
    assert (pgn.result, pgn.clocks) == ("1-0", (180, 180, 172))
    expected = {"White": "ann", "Black": "bob", "TimeControl": "180+2", "Termination": "time forfeit"}
    assert pgn.tags.items() >= expected.items()
    assert "White won" in (await club.do(BOB, "chess import", file=file)).content
    assert "bob" not in str(club.sql("SELECT * FROM chess_games"))


async def test_a_finished_import_joins_the_record_beside_a_live_game(club):
    await club.do(ANN, "chess start")
    assert is_error(await club.do(BOB, "chess import", pgn="1. e4 e5"), "already in play")
    assert labels(await club.do(BOB, "chess import", pgn=FOOLS_MATE)) == ["Replay", "Review", "Picture"]
    assert "No move" in (await club.do(CAT, "chess history")).content
    assert "Qh4#" in (await club.do(CAT, "chess history", game="2")).content


async def test_a_file_of_several_games_asks_which(club):
    question = await club.do(ANN, "chess import", file=Upload("two.pgn", TWO_GAMES.encode("utf-16")))
    assert options(question) == ["1", "2"]
    await club.restart()
    assert "1... d5" in (await club.tap(ANN, question, "Game", "2")).content
    await club.do(ANN, "chess import", pgn=TWO_GAMES, number=1)
    assert b'[White "Kim"]' in (await club.do(ANN, "chess export", game="2")).files[0].data


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"pgn": FOOLS_MATE, "file": Upload("a.pgn", FOOLS_MATE.encode())}, "either"),
        ({"pgn": "1. e4 e5 2. Ke3 Nc6"}, "Ke3"),
        ({"pgn": TWO_GAMES, "number": 3}, "no game 3"),
        ({"file": Upload("big.pgn", b" " * (MAX_BYTES + 1))}, "1 MiB"),
    ],
)
async def test_a_bad_import_imports_nothing(club, given, why):
    assert is_error(await club.do(ANN, "chess import", **given), why)
    assert club.sql("SELECT * FROM chess_games") == []


@pytest.mark.parametrize(("command", "private"), [("chess export", True), ("chess replay", False)])
async def test_a_slow_answer_is_deferred_and_keeps_its_audience(club, monkeypatch, command, private):
    await club.do(ANN, "chess start")
    monkeypatch.setattr("bot.delivery.exchange._DEFER_AFTER_SECONDS", 0)
    reply = await club.slash(ANN, club.here, command)
    await club.settle()
    assert reply.callback == 5
    assert reply.messages[-1].files
    assert reply.messages[-1].ephemeral == private


async def test_a_slow_button_is_deferred_and_can_still_answer_in_private(club, monkeypatch):
    board = await club.do(ANN, "chess start", level=1)
    monkeypatch.setattr("bot.delivery.exchange._DEFER_AFTER_SECONDS", 0)
    hint = await club.tap(ANN, board, "Hint")
    assert hint.ephemeral
    assert "A good move" in hint.content
    assert "Hint" in labels(board)


async def test_flip_does_not_turn_the_opponents_board(club):
    board = await club.duel()
    assert "h g f e" in (await club.tap(BOB, board, "Flip")).content
    assert "a b c d" in board.content
