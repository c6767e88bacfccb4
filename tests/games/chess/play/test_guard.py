"""The guard, and undoing a move that ended a practice game."""

import chess
import pytest

from games.chess.access import NotAPlayer
from games.chess.fair_play.check import PositionInPlay
from games.chess.game import GameEnded
from games.chess.play.blunders import blunder
from games.chess.play.guard import Warned
from games.chess.setup import Setup
from games.chess.store import GameIsLive, GameIsOver, NoLiveGame
from games.chess.terms import NoGuardHere
from games.core.caller import Ref
from games.core.work_queue import TooBusy
from storage import standings
from tests.games.table import ANN, BOB, FOOLS_MATE, GUILD, THERE, by

BEFORE_FOOLS_MATE = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"


@pytest.mark.parametrize(
    ("start", "moves", "theme"),
    [
        (None, "e4 e5 Bc4 Nc6 Qh5 Nf6", "mate"),
        (None, "e4 e5 Nf3 d6 Nh4", "hangingPiece"),
        (None, "e4 e5 Qh5 Nc6 Qxe5+", "badTrade"),
        ("r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1", "h6", "fork"),
        ("3r2k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1", "Ra7", "backRankMate"),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "stalemate"),
        (None, "e4", None),
        (None, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", None),  # a trade
        (None, "d4 d5 c4", None),  # only a pawn
        ("r3k3/2N4p/8/8/8/8/7P/4K3 b - - 0 1", "Kd7", None),  # the rook is lost whatever is played
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", "Qb8+", None),  # it mates
    ],
)
def test_what_counts_as_a_blunder(start, moves, theme):
    board = chess.Board(start or chess.STARTING_FEN)
    for san in moves.split():
        board.push_san(san)
    move = board.pop()
    reason = blunder(board, move)
    assert (reason and reason.theme) == theme


async def start(table, **setup):
    return await table.do(table.services.starting.start(by(ANN), Setup(**setup)))


async def test_a_blunder_is_held_back_and_counts_as_help(table):
    game = await start(table, level=1, guard=True, fen=BEFORE_FOOLS_MATE)
    warned = await table.services.guard.move(by(ANN), "g4")
    assert isinstance(warned, Warned)
    assert warned.reason.line == "2... Qh4#"
    await table.restart()
    row = (await table.game(game)).row
    assert (row.plies, row.assisted, row.guarded) == (0, True, True)


async def test_a_sound_move_is_played_and_is_no_help(table):
    await start(table, level=1, guard=True)
    row = (await table.services.guard.move(by(ANN), "e4")).game.row
    assert (row.plies, row.assisted) == (1, False)


async def test_only_a_guarded_game_searches_and_a_busy_guard_lets_the_move_through(
    table, monkeypatch, caplog
):
    asked = []

    async def busy(*args, **options):
        asked.append(args)
        raise TooBusy

    monkeypatch.setattr(table.core.workers, "run", busy)
    game = await start(table, level=1)
    await table.do(table.services.guard.move(by(ANN), "e4"))
    assert not asked
    await table.do(table.services.guard.switch(by(ANN), game.row.id, on=True))
    assert (await table.services.guard.move(by(ANN), "Ba6")).game.row.plies == 3
    assert len(asked) == 1
    assert "unguarded" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    "setup", [{}, {"opponent": BOB}, {"level": 1, "vote_seconds": 60}, {"level": 1, "rules": "atomic"}]
)
async def test_other_games_have_no_guard(table, setup):
    with pytest.raises(NoGuardHere):
        await start(table, guard=True, **setup)


async def test_only_its_player_switches_it_and_never_between_people(table):
    game, duel = await start(table, level=1), await table.duel(at=THERE)
    with pytest.raises(NotAPlayer):
        await table.services.guard.switch(by(BOB), game.row.id, on=True)
    with pytest.raises(NoGuardHere):
        await table.services.guard.switch(by(ANN, THERE), duel.row.id, on=True)


async def test_the_guard_does_not_look_at_a_live_duel(table):
    moves, board = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5", chess.Board()
    for san in moves.split():
        board.push_san(san)
    await start(table, level=1, guard=True, fen=board.fen())
    await table.duel(moves, at=THERE)
    with pytest.raises(PositionInPlay):
        await table.services.guard.move(by(ANN), "h3")


async def test_a_mate_by_the_computer_is_undone_and_counts_once(table):
    def losses(tx):
        return standings.score(tx, GUILD, ANN, "computer").losses

    ended = table.hear(GameEnded)
    game = await table.play(await start(table, level=3, fen=BEFORE_FOOLS_MATE, clock="5+0"), "g4")
    table.sql("INSERT INTO reviews (game_id, version, evaluations) VALUES (?, 2, '[]')", game.row.id)
    assert await table.read(losses) == 1
    with pytest.raises(NotAPlayer):
        await table.services.offers.undo(by(BOB))
    game = await table.do(table.services.offers.undo(by(ANN)))
    assert (game.row.state, game.row.result, game.row.reason, game.row.plies) == ("live", "*", None, 0)
    assert game.row.assisted
    assert game.flag_falls == table.services.time.now() + 300
    assert (await table.read(losses), table.sql("SELECT * FROM reviews")) == (0, [])
    await table.play(game, "g4")
    assert (len(ended), await table.read(losses)) == (2, 1)


async def test_an_open_board_reopens_only_in_a_free_channel(table):
    offers = table.services.offers
    game = await table.play(await start(table), FOOLS_MATE)
    button = Ref(game.row.id, game.row.version)
    await start(table)
    with pytest.raises(GameIsLive):
        await offers.undo(by(BOB), button)
    await table.do(offers.end(by(ANN)))
    with pytest.raises(GameIsOver):
        await offers.undo(by(BOB), Ref(game.row.id, 1))
    await table.do(offers.undo(by(BOB), button))
    await table.restart()
    assert (await table.play(game, "d5")).line.moves == ("f2f3", "e7e5", "g2g4", "d7d5")


async def test_a_duel_and_a_resignation_are_final(table):
    offers = table.services.offers
    await table.duel(FOOLS_MATE)
    with pytest.raises(NoLiveGame):
        await offers.undo(by(ANN))
    game = await table.play(await start(table), "e4 e5")
    await table.do(offers.resign(by(ANN), Ref(game.row.id)))
    with pytest.raises(NoLiveGame):
        await offers.undo(by(ANN))
