import copy
import io
import random

import chess.pgn
import discord
import pytest

from games.chess.engine.stockfish import find_stockfish
from games.study.reading import Source
from games.study.writing import write_study
from tests.bot.club import ANN, BOB, MINA, MOD, is_error, labels, options, pinged
from tests.games.study.support import movetext, peers_outline
from tests.games.study.test_pgn import random_tree
from tests.wire import MEMBER_PERMISSIONS, Upload, limits

ANNOTATED = """[White "Kim"]
[Black "Lee"]

1. e4 {King's pawn [%cal Gg1f3]} e5 (1... c5!? {Sicilian} 2. Nf3 (2. c3)) 2. Nf3 $14 Nc6 1-0
"""
needs_stockfish = pytest.mark.skipif(not find_stockfish(None), reason="needs Stockfish")


async def exported(club, user=ANN):
    return (await club.do(user, "study export")).files[0].data.decode()


async def go_to(club, user, board, label):
    choices = [it for control in limits.walk(board.components) for it in control.get("options", ())]
    return await club.tap(user, board, "Go to", next(it["value"] for it in choices if label in it["label"]))


async def test_a_variation_is_made_and_promoted_by_tapping(club):
    board = await club.do(ANN, "study start")
    for move in ("e2e4", "e7e5"):
        await club.pick(ANN, board, move)
    await club.restart()
    await club.tap(BOB, board, "‹")
    await club.pick(BOB, board, "c7c5")
    assert "Variation: 1. e4 **c5**\n" in board.content
    assert "Instead of this move: 1... e5" in board.content
    await club.tap(BOB, await club.tap(BOB, board, "More"), "Mark", "5")
    await club.tap(BOB, await club.tap(BOB, board, "More"), "Make main line")
    assert "Main line: 1. e4 **c5!?**" in board.content
    await go_to(club, ANN, board, "1... e5")
    question = await club.tap(ANN, await club.tap(ANN, board, "More"), "Delete")
    assert question.content.startswith("Delete **1... e5**?")
    await club.tap(ANN, question, "Delete")
    assert movetext(await exported(club)) == "1. e4 c5 $5 *"
    assert club.public() == [board]


async def test_a_file_comes_back_whole(club):
    board = await club.do(ANN, "study start", file=Upload("a.pgn", ANNOTATED.encode()))
    assert "Kim – Lee" in board.content
    await club.tap(ANN, board, "Next")
    assert "> King's pawn\n" in board.content
    assert "Also from here: 1... c5!? 2. Nf3" in board.content
    assert [it.filename for it in board.files] == ["board.png"]
    before, after = (chess.pgn.read_game(io.StringIO(it)) for it in (ANNOTATED, await exported(club, BOB)))
    assert peers_outline(after) == peers_outline(before)
    assert (after.headers["White"], after.headers["Result"]) == ("Kim", "1-0")


async def test_a_file_of_several_games_asks_which(club):
    question = await club.do(ANN, "study start", pgn=f"{ANNOTATED}\n1. d4 d5 *", movers="owner")
    await club.tap(ANN, question, "Game", "2")
    assert "1. d4 **d5**" in club.newest.content
    assert "Only the owner moves" in club.newest.content


async def test_errors_name_the_move_and_show_the_unchanged_board(club):
    assert is_error(await club.do(ANN, "study move", moves="e4"), "/study start")
    assert is_error(await club.do(ANN, "study start", pgn="1. e4", rules="atomic"), "only one")
    await club.do(ANN, "study start")
    error = await club.do(ANN, "study move", moves="e4 e5 Qd4")
    assert is_error(error, "That was at 2. Qd4.")
    assert "2 P P P P P P P P" in error.content
    assert is_error(await club.do(MINA, "study move", moves="e4 ``` Qd4"), "/연구 이동")
    assert is_error(await club.do(ANN, "study evaluate"), "Stockfish")
    assert is_error(await club.do(ANN, "study show", study="x"), "no such study")
    assert is_error(await club.do(BOB, "study end"), "owner or a moderator")


async def test_suggestions_never_replace_several_typed_moves(club):
    await club.do(ANN, "study start")
    assert await club.suggest(ANN, "study move", "moves", "Nf") == ["Nf3"]
    assert await club.suggest(ANN, "study move", "moves", "e4 e") == []
    assert await club.suggest(BOB, "study show", "study") == ["1"]


async def test_a_promotion_is_asked_about(club):
    await club.do(ANN, "study start", fen="7k/1P6/8/8/8/8/8/K7 w - - 0 1")
    await club.tap(ANN, await club.do(ANN, "study move", moves="b7 b8"), "Rook")
    assert "**1. b8=R+**" in club.newest.content


async def test_every_move_of_a_crowded_position_can_be_picked(club):
    fen = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
    board = await club.do(ANN, "study start", fen=fen)
    found = {it for it in options(board) if len(it) > 2}
    for origin in (it for it in options(board) if len(it) == 2):
        found |= set(options(await club.pick(ANN, board, origin)))
    assert found == {it.uci() for it in chess.Board(fen).legal_moves}


async def test_whoever_may_not_move_browses_alone_until_invited(club):
    board = await club.do(ANN, "study start", pgn="1. e4 e5", movers="owner")
    shared = board.content
    own = await club.tap(BOB, board, "‹")
    assert own.ephemeral
    assert "**1. e4** e5" in own.content
    assert "Starting position" in (await club.tap(BOB, own, "«")).content
    assert is_error(await club.pick(BOB, board, "g1f3"), "limited who may")
    assert labels(await club.tap(BOB, board, "More")) == ["Browse alone", "Export PGN"]
    assert board.content == shared
    assert "guests move · bob" in (await club.do(ANN, "study allow", player=BOB)).content
    assert "**2. Nf3**" in (await club.pick(BOB, board, "g1f3")).content


async def test_an_ended_study_is_browsed_and_resumed(club):
    board = await club.do(ANN, "study start", pgn="1. e4 e5")
    await club.tap(MOD, await club.tap(MOD, board, "More"), "End")
    assert labels(board) == ["Browse alone", "Export PGN", "Resume", "Picture"]
    assert is_error(await club.tap(BOB, board, "Resume"))
    there = await club.channel()
    await club.tap(ANN, await club.do(ANN, "study show", there, study="1"), "Resume")
    assert "1. e4 **e5**" in club.public(there)[0].content


async def test_comments_stay_text_and_fit(club):
    await club.do(ANN, "study start", pgn="1. e4")
    board = await club.do(BOB, "study comment", text=f"@everyone <@{ANN.id}> ``` **x**")
    assert f"> @\u200beveryone \\<@\u200b{ANN.id}\\> ''' \\*\\*x\\*\\* — bob" in board.content
    for _ in range(20):
        board = await club.do(BOB, "study comment", text="*" * 500)
    assert not pinged(board)
    assert "> …\n**Black to move.**" in board.content
    assert "\\*" in (await club.tap(BOB, board, "More")).content
    await club.tap(BOB, await club.do(BOB, "privacy forget"), "Erase")
    assert ">" not in board.content


async def test_without_attach_files_arrows_are_listed(club):
    at = await club.channel(app_permissions=MEMBER_PERMISSIONS & ~discord.Permissions.attach_files.flag)
    await club.do(MINA, "study start", at)
    board = await club.do(ANN, "study arrow", at, squares="e2e4 d5", color="red")
    assert "🔴 e2→e4  🔴 d5\n**백" in board.content
    assert "[%cal Re2e4]" in (await club.do(ANN, "study export", at)).content


@needs_stockfish
async def test_the_engines_line_is_shown_and_added(strong_club):
    club = strong_club
    board = await club.do(ANN, "study start", pgn="1. f3 e5 2. g4", movers="owner")
    own = await club.do(BOB, "study evaluate")
    assert own.ephemeral
    assert "`#-1` 2... Qh4#" in own.content
    assert "Stockfish" not in board.content
    await go_to(club, ANN, await club.tap(ANN, board, "Evaluate"), "#-1")
    assert "**Checkmate. Black wins.**" in board.content
    assert is_error(await club.do(ANN, "study evaluate"), "game is over")


@pytest.mark.parametrize(("user", "rules"), [(ANN, "standard"), (MINA, "crazyhouse")])
async def test_any_control_old_or_new_gets_an_answer_within_the_limits(club, user, rules):
    rng = random.Random(rules)
    await club.do(MOD, "settings", style="letters")
    pgn = write_study(Source(random_tree(rng, rules, 200), {}))
    shown = [copy.deepcopy(await club.do(user, "study start", file=Upload("a.pgn", pgn.encode())))]
    for _ in range(40):
        message = rng.choice(shown[-4:])
        if message.id not in club.messages:
            continue
        control = rng.choice([it for it in limits.walk(message.components) if "custom_id" in it])
        if not control.get("disabled"):
            values = [rng.choice(control["options"])["value"]] if "options" in control else []
            reply = await club.press(user, message.channel, control["custom_id"], values, message=message)
            await club.settle()
            assert reply.callback
            shown += [copy.deepcopy(it) for it in reply.messages if it.components]
    assert len(shown) > 12
