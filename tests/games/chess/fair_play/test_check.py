"""No engine feature looks at the recent positions of a game between people."""

import chess
import pytest

from games.chess.engine.engines import Engines
from games.chess.engine.evaluation import Evaluation
from games.chess.fair_play.check import PositionInPlay
from games.chess.setup import Setup
from games.core.caller import Place, Ref
from games.core.play_time import DAY
from tests.games.study.support import begin
from tests.games.table import ANN, BOB, CAT, DAN, GUILD, THERE, by

GAME = "a3 h6 b3 g6 c3 f6 d3 e6 e3 d6 f3 c6 g3 b6 h3 a6 a4 h5 b4 g5 c4 f5 d4 e5"
MOVES = f"{GAME} Ra2 Rh7 Rb2 Rg7 Rc2 Rf7 Rd2 Re7".split()
NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"
ABROAD, DM = Place(GUILD + 1, 20), Place(0, 21)


def moves(plies):
    return " ".join(MOVES[:plies])


def fen(plies):
    board = chess.Board()
    for move in MOVES[:plies]:
        board.push_san(move)
    return board.fen()


@pytest.fixture(autouse=True)
def _any_engine(monkeypatch):
    async def analyse(self, board, **_):
        return [Evaluation(0, next(iter(board.legal_moves)).uci())]

    monkeypatch.setattr(Engines, "require_analysis", lambda self, rules: None)
    monkeypatch.setattr(Engines, "analyse", analyse)
    monkeypatch.setattr(Engines, "assess", analyse)


async def evaluates(table, pgn=None, *, asker=CAT, at=ABROAD, **start):
    await begin(table, pgn, owner=asker, at=at, **start)
    try:
        return bool(await table.services.study_engine.evaluate(by(asker, at)))
    except PositionInPlay:
        return False
    finally:
        await table.services.studies.end(by(asker, at))


async def test_the_last_twenty_positions_are_guarded_everywhere_until_the_end(table):
    game = await table.duel(moves(32))
    await table.restart()
    assert [await evaluates(table, fen=fen(it)) for it in (9, 12, 13, 31, 32)] == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert not await evaluates(table, fen=fen(32).replace(" w Kq ", " b - "), at=DM)
    await table.do(table.services.offers.resign(by(game.player(game.turn)), None))
    assert await evaluates(table, fen=fen(32))
    assert table.sql("SELECT * FROM guarded_positions") == []


async def test_a_line_that_has_just_left_the_game_is_guarded_too(table):
    await table.duel(moves(12))
    assert not await evaluates(table, moves(13))
    assert not await evaluates(table, moves(22))
    assert await evaluates(table, moves(23))


async def test_the_index_follows_undo_and_premoves(table):
    game, offers = await table.duel(moves(11)), table.services.offers
    await table.services.premoves.add(by(ANN), "g3")
    game = await table.play(game, "c6")
    assert table.sql("SELECT ply FROM guarded_positions") == [(10,), (11,), (12,), (13,)]
    await offers.undo(by(ANN))
    await table.do(
        offers.answer(by(BOB), Ref(game.row.id, game.row.version), "undo", chess.WHITE, accept=True)
    )
    assert await evaluates(table, fen=fen(13))
    await table.play(game, "h3")
    assert not await evaluates(table, fen=(await table.game(game)).line.board.fen())


async def test_a_seated_game_from_a_set_up_is_guarded_from_its_first_position(table):
    await table.seat(fen=fen(20))
    assert not await evaluates(table, fen=fen(20), at=THERE)
    assert not await evaluates(table, fen=fen(20), asker=BOB)
    assert await evaluates(table, fen=fen(20))  # a stranger cannot lock a position by setting it up


async def test_a_named_opening_binds_only_the_players_and_their_server(table):
    await table.duel(NAJDORF)
    assert await evaluates(table, NAJDORF)
    assert not await evaluates(table, NAJDORF, at=THERE)
    assert not await evaluates(table, NAJDORF, asker=ANN, at=DM)


async def test_a_forsaken_game_binds_only_its_players(table):
    await table.duel(moves(14))
    await table.wait(31 * DAY)
    assert await evaluates(table, moves(14))
    assert not await evaluates(table, moves(14), asker=BOB)


async def test_a_strangers_hint_review_and_computer_game_are_refused(table):
    services, cat = table.services, by(CAT, ABROAD)
    await table.duel(moves(16))
    await table.wait(1)
    with pytest.raises(PositionInPlay):
        await services.starting.start(cat, Setup(level=1, fen=fen(15)))
    copy = await services.records.bring_in(cat, await services.records.read_file(cat, moves(18), None))
    with pytest.raises(PositionInPlay):
        await services.reviews.hint(cat)
    with pytest.raises(PositionInPlay):
        await services.reviews.review(cat, copy.game.row.id)


@pytest.mark.parametrize("vote_seconds", [None, 60])
async def test_a_game_cannot_be_relayed_to_the_computer(table, monkeypatch, vote_seconds):
    async def move(self, line, level, **_):
        return line.board.parse_san(MOVES[len(line.moves)])

    monkeypatch.setattr(Engines, "move", move)
    starting, playing, cat = table.services.starting, table.services.playing, by(CAT, ABROAD)
    await table.duel(moves(11))
    await table.do(starting.start(cat, Setup(level=1, vote_seconds=vote_seconds)))
    for own in MOVES[:10:2]:
        await table.do(playing.move(cat, own))
        await table.wait(60)
        await table.settle()
    with pytest.raises(PositionInPlay):
        await playing.move(cat, MOVES[10])
    await playing.move(cat, "h4")


async def test_copying_a_game_into_a_duel_does_not_lock_its_review(table):
    services, dan = table.services, by(DAN, ABROAD)
    pgn = await services.records.read_file(dan, f"{moves(14)} 1-0", None)
    earlier = await services.records.bring_in(dan, pgn)
    await table.wait(1)
    await table.duel(moves(14))
    assert (await services.reviews.review(dan, earlier.game.row.id)).game.row.id == earlier.game.row.id


async def test_an_upgrade_guards_the_games_that_are_under_way(table):
    game = await table.duel(moves(14))
    table.sql("DELETE FROM guarded_positions")
    table.sql("INSERT INTO deadlines (kind, subject, due) VALUES ('chess-guard', ?, 0)", game.row.id)
    await table.restart()
    assert not await evaluates(table, fen=fen(12))
