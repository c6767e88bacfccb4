import asyncio

import pytest

from games.chess.rules.variants import RULES
from games.core import limits
from games.core.play_time import HOUR
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MOD, as_released, is_error, labels, options, pinged
from tests.games.chess.engine.support import needs_stockfish
from tests.wire import User

OPENING = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"
OPENING_FEN = "r1bqk2r/1pppbppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 4 6"


async def test_the_computer_answers_on_the_same_board_and_only_its_starter(club):
    await club.do(ANN, "chess start", level=1)
    assert is_error(await club.do(BOB, "chess move", move="e4"), "players")
    board = await club.play("e4")
    assert "Last move: 1..." in board.content
    assert len(club.public()) == 2
    assert "Last move" not in (await club.do(ANN, "chess undo")).content
    assert is_error(await club.do(ANN, "chess draw"), "no draw offers")


async def test_it_opens_as_white_under_every_rule_set_in_a_dm(club):
    for rules in RULES:
        board = await club.do(
            ANN, "chess start", await club.channel("dm"), level=1, color="black", rules=rules
        )
        assert "Black to move" in board.content
        assert "h g f e d c b a" in board.content


async def test_it_moves_by_itself_after_a_restart(club):
    await club.do(ANN, "chess start", level=2)
    club.serves_deadlines = False
    assert "thinking" in (await club.play("e4")).content
    assert is_error(await club.do(ANN, "chess move", move="e5"), "thinking")
    club.serves_deadlines = True
    await club.restart()
    assert "Last move: 1..." in club.newest.content


async def test_challenging_the_bot_asks_for_the_level(club):
    question = await club.do(ANN, "chess start", opponent=club.me, rules="atomic", color="black")
    assert options(question) == list("12345678")
    assert is_error(await club.tap(BOB, question, "Level", "1"), "started")
    assert is_error(await club.tap(ANN, question, "Level", "5"), "Atomic")
    await club.tap(ANN, question, "Level", "2")
    assert "Atomic\nComputer, Level 2" in question.content
    assert "Black to move" in question.content


async def test_without_stockfish_it_says_how_to_install_it(club):
    assert is_error(await club.do(ANN, "chess start", level=4), "apt install stockfish")
    await club.duel(FOOLS_MATE)
    assert is_error(await club.do(ANN, "chess review"), "apt install stockfish")


async def test_anyone_may_put_it_away_after_an_idle_hour(club):
    await club.do(ANN, "chess start", level=1)
    assert is_error(await club.do(BOB, "chess end"), "an hour")
    await club.wait(HOUR)
    await club.do(BOB, "chess end")
    assert is_error(await club.do(BOB, "chess resume"), "players")
    assert "Move" in labels(await club.do(ANN, "chess resume"))


async def test_a_hint_is_private_and_can_be_played(club):
    board = await club.do(ANN, "chess start", level=1, fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    hint = await club.tap(ANN, board, "Hint")
    assert hint.ephemeral
    await club.tap(ANN, hint, "Play Ra8#")
    assert "White wins" in board.content


@pytest.mark.parametrize(
    ("help_with", "custom", "best"), [(None, 0, "Level 3"), ("hint", 0, "none"), (None, 1, "none")]
)
async def test_best_level_beaten_needs_the_usual_start_and_no_help(club, help_with, custom, best):
    await club.do(ANN, "chess start", level=3, fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    club.sql("UPDATE chess_games SET custom_start = ?", custom)
    if help_with:
        await club.do(ANN, f"chess {help_with}")
    await club.play("Ra8")
    stats = (await club.do(ANN, "stats")).content
    assert f"Best level beaten: {best}" in stats
    assert "Against the computer: 1 won" in stats


async def test_nothing_analyses_an_unfinished_duel(club):
    await club.duel(OPENING)
    assert is_error(await club.do(ANN, "chess hint"), "no hints")
    assert is_error(await club.do(CAT, "chess review"), "not over")
    await club.do(MOD, "chess end")
    assert is_error(await club.do(ANN, "chess review"), "not over")
    dm, at = await club.channel("dm"), await club.channel()
    assert is_error(
        await club.do(ANN, "chess start", dm, level=3, fen=OPENING_FEN, color="black"), "not over"
    )
    await club.do(BOB, "chess import", dm, pgn=f"{OPENING} Re1 1-0")
    assert is_error(await club.do(BOB, "chess review", dm), "not over")
    await club.do(ANN, "chess start", at, fen=OPENING_FEN)
    assert is_error(await club.do(CAT, "chess hint", at), "not over")
    assert not is_error(await club.do(CAT, "chess start", level=1, fen=OPENING_FEN))


async def test_a_position_one_move_before_the_duels_is_no_way_round(club):
    await club.duel(f"{OPENING} Re1")
    dm = await club.channel("dm")
    await club.do(BOB, "chess start", dm, level=3, fen=OPENING_FEN)
    assert is_error(await club.do(BOB, "chess move", dm, move="Re1"), "not over")


async def test_an_opening_is_common_property(club):
    await club.duel("e4 e5")
    dm = await club.channel("dm")
    await club.do(ANN, "chess import", dm, pgn="1. e4 e5")
    assert "A good move" in (await club.do(ANN, "chess hint", dm)).content


async def test_costly_commands_have_a_limit_for_each_person(club, monkeypatch):
    monkeypatch.setitem(limits.PER_HOUR, "replay", 2)
    await club.do(ANN, "chess start")
    for _ in range(2):
        assert (await club.do(ANN, "chess replay")).files
    await club.wait(HOUR / 2)
    assert is_error(await club.do(ANN, "chess replay"), "2 replays an hour.\nTry again in 30 min")
    assert (await club.do(BOB, "chess replay")).files
    await club.wait(HOUR / 2)
    assert (await club.do(ANN, "chess replay")).files


@needs_stockfish
async def test_stockfish_plays_the_upper_levels(strong_club):
    await strong_club.do(ANN, "chess start", level=6, rules="chess960")
    assert "Last move: 1..." in (await strong_club.play("a3")).content


@needs_stockfish
@pytest.mark.slow
async def test_a_review_is_whole_stored_and_turns_missed_wins_into_puzzles(strong_club):
    club = strong_club
    await club.duel("e4 e5 Bc4 Nc6 Qh5 Nf6 Nc3 Nxh5")
    await club.tap(ANN, await club.do(ANN, "chess resign"), "Resign")
    reply = await club.slash(CAT, club.here, "chess review")
    assert "Reviewing" in reply.message.content
    await club.settle()
    review = reply.message
    assert "`4. Nc3??`" in review.content
    assert "misses 4. Qxf7#" in review.content
    graph, *turning_points, pgn = review.files
    assert all(it.description for it in (graph, *turning_points))
    assert b"Nc3 $4" in pgn.data
    club.stockfish = None
    await club.restart()
    assert (await club.do(CAT, "chess review")).content == review.content
    assert is_error(await club.do(BOB, "puzzle start", theme="my-games"), "/chess review")
    await club.do(ANN, "puzzle start", theme="my-games")
    assert "solved" in (await club.do(ANN, "puzzle move", move="Qxf7")).content


@needs_stockfish
@pytest.mark.slow
async def test_an_imported_game_is_reviewed_again_after_it_changes(strong_club):
    await strong_club.do(ANN, "chess import", pgn="1. f3 e5")
    assert "g4" not in (await strong_club.do(ANN, "chess review")).content
    await strong_club.play("g4")
    assert "2. g4??" in (await strong_club.do(ANN, "chess review")).content


async def vote(club, user, move):
    return await club.do(user, "chess move", move=move)


async def test_the_first_vote_starts_the_timer_and_the_earliest_tie_wins(club):
    board = await club.do(ANN, "chess vote", seconds=30)
    assert "Level 2" in board.content
    await club.wait(HOUR / 2)
    assert (await vote(club, ANN, "a3")).ephemeral
    menu = await club.tap(BOB, await club.tap(BOB, as_released(board), "Vote"), "Piece", "d2")
    await vote(club, CAT, "e4")
    await club.tap(BOB, menu, "Square", "d2d4")
    await vote(club, ANN, "d4")
    await vote(club, MOD, "e4")
    await vote(club, CAT, "e4")
    assert "- `e4` 2 votes\n- `d4` 2 votes" in board.content
    await club.restart(down=HOUR)
    await club.wait(30)
    assert "The channel played 1. e4.\nLast move: 1..." in club.newest.content
    assert pinged(club.newest) == []
    assert "first vote starts" in club.newest.content


async def test_two_hundred_votes_at_once_are_all_counted(club):
    board = await club.do(ANN, "chess vote")
    voters = [User(f"voter{n}") for n in range(200)]
    await asyncio.gather(*(club.slash(it, club.here, "chess move", move="e4") for it in voters))
    await club.settle()
    assert "`e4` 200 votes" in board.content


async def test_vote_chess_has_no_help_and_its_starter_ends_it(club):
    await club.do(ANN, "chess vote")
    for command in ("undo", "hint", "end", "resign", "abort", "draw"):
        assert is_error(await club.do(BOB, f"chess {command}"))
    await vote(club, BOB, "e4")
    await club.do(ANN, "chess end")
    await club.wait(HOUR)
    assert "first vote starts" in (await club.do(BOB, "chess resume")).content
