import pytest

from games.chess.notation.refusals import MoveRefusal, MoveUnreadable
from games.chess.play import premoves
from games.chess.setup import Setup
from games.core.caller import Ref
from tests.games.table import ANN, BOB, CAT, by


async def store(table, user_id, *texts):
    for text in texts:
        plans = await table.services.premoves.add(by(user_id), text)
    return sorted(it.written for it in plans.premoves)


def played(game):
    return " ".join(board.san(move) for board, move in game.line.steps())


async def test_a_reply_to_anything_is_played_at_once_costs_no_time_and_survives_a_restart(table):
    game = await table.duel("e4 e5", clock="3+2")
    await store(table, BOB, "Nf6")
    await table.restart()
    await table.wait(10)
    await table.play(game, "a3")
    await table.restart()
    game = await table.game(game)
    assert played(game) == "e4 e5 a3 Nf6"
    assert (game.row.white_left, game.row.black_left) == (172, 182)
    assert played(await table.play(game, "a4")) == "e4 e5 a3 Nf6 a4"


@pytest.mark.parametrize(
    ("premove", "move", "answer"),
    [("Nxe5", "Nxe5", " Nxe5"), ("Nxe5", "a3", ""), ("Ne7", "Nxe5", None), ("g8f6", "Ng5", " Nf6")],
)
async def test_a_premove_is_played_only_as_it_was_meant(table, premove, move, answer):
    game = await table.duel("e4 e5 Nf3 Nc6")
    if answer is None:
        with pytest.raises(premoves.PremoveUnclear):
            await store(table, BOB, premove)
        return
    await store(table, BOB, premove)
    assert played(await table.play(game, move)) == f"e4 e5 Nf3 Nc6 {move}{answer}"
    assert table.sql("SELECT * FROM premoves") == []


async def test_a_capture_is_not_played_as_a_quiet_move_nor_a_move_in_check(table):
    game = await table.duel("e4 d5 a3 Nf6")
    await store(table, BOB, "Nxe4")
    game = await table.play(game, "exd5 a6 a4 a5")
    assert "Ne4" not in played(game)
    await store(table, BOB, "h6")
    assert played(await table.play(game, "Bb5+")).endswith("Bb5+")


async def test_lines_branch_outrank_the_reply_to_anything_and_replace_what_they_contradict(table):
    game = await table.duel("e4 e5")
    kept = await store(table, BOB, "h6", "a6", "d3, d5", "d3, d6, Nc3, Nf6", "d3, d6, Nf3, Nc6", "d4, exd4")
    assert kept == ["* a6", "d3 d6 Nc3 Nf6", "d3 d6 Nf3 Nc6", "d4 exd4"]
    assert played(await table.play(game, "d3 Nf3 a3")) == "e4 e5 d3 d6 Nf3 Nc6 a3"


async def test_both_players_lines_run_on_until_one_ends_even_in_mate(table):
    game = await table.duel()
    await store(table, BOB, "f3, e5, g4, Qh4")
    assert played(await table.play(game, "f3")) == "f3 e5"
    assert (await table.play(game, "g4")).row.result == "0-1"
    await table.restart()
    assert played(await table.game(game)) == "f3 e5 g4 Qh4#"


async def test_a_takeback_drops_them(table):
    game = await table.duel("e4 e5")
    await store(table, BOB, "Nf6")
    offers = table.services.offers
    await offers.undo(by(ANN))
    await table.do(offers.answer(by(BOB), Ref(game.row.id, 2), "undo", True, accept=True))
    assert played(await table.play(game, "d4")) == "d4"


@pytest.mark.parametrize(
    ("user_id", "text", "refusal"),
    [
        (ANN, "d4", premoves.PremoveOnOwnTurn),
        (BOB, "Ke1", premoves.PremoveNeverLegal),
        (BOB, "hello", MoveUnreadable),
        (BOB, "d3, d6, Nc3", premoves.PremoveLacksReply),
        (BOB, "d3, Qd1", MoveRefusal),
        (BOB, "Nf3, Nf6, Ng1, Ng8, " * 5, premoves.TooManyPremoves),
    ],
)
async def test_what_cannot_be_stored_is_refused(table, user_id, text, refusal):
    await table.duel("e4 e5")
    with pytest.raises(refusal):
        await store(table, user_id, text)
    assert table.sql("SELECT * FROM premoves") == []


async def test_there_is_a_limit_and_only_people_premove(table):
    await table.duel()
    lines = [f"{file}{rank}, e6" for file in "abcdefg" for rank in "34"]
    assert len(await store(table, BOB, *lines[:12])) == 12
    with pytest.raises(premoves.TooManyPremoves):
        await store(table, BOB, lines[12])
    await table.services.places.close(by(CAT).place.channel_id)
    await table.services.starting.start(by(CAT), Setup())
    with pytest.raises(premoves.NoPremovesHere):
        await store(table, CAT, "e4")


async def test_only_their_owner_exports_them_and_forgetting_erases_them(table):
    await table.duel()
    await store(table, BOB, "Nf6")
    privacy = table.services.privacy
    assert [len((await privacy.export(it))["premoves"]) for it in (ANN, BOB)] == [0, 1]
    await privacy.forget(BOB)
    assert table.sql("SELECT * FROM premoves") == []


async def test_a_line_as_chess_players_write_it(table):
    await table.duel("e4")
    spellings = {
        "e5 Nf3": "1... e5 2. Nf3|1...e5 2.Nf3|1… e5 2. Nf3|1. ... e5 2. Nf3"
        "|1. e4 e5 2. Nf3|1.e4 e5 2.Nf3|e5 Nf3"
        "|...e5 Nf3|e7e5 g1f3|e7 e5 g1 f3|e7 e5, g1 f3|if e5 then Nf3"
        "|If 1...e5, then 2.Nf3!|e5 -> Nf3|e5; Nf3"
        "|e5면 Nf3|1) e5 2) Nf3|e5 knight f3",
        "d5 exd5": "d5 exd5|1... d5 2. exd5|d5 e4 d5",
        "e5 Nf3 Nc6 Bb5": "e5 Nf3 Nc6 Bb5|1... e5 2. Nf3 Nc6 3. Bb5|e5 Nf3, Nc6 Bb5",
        "* Nf3": "2. Nf3|g1 f3|knight f3|2.Nf3",
    }
    for meant, typed in spellings.items():
        for text in typed.split("|"):
            plans = await table.services.premoves.add(by(ANN), text)
            assert (text, [it.written for it in plans.premoves]) == (text, [meant])
            await table.services.premoves.clear(by(ANN), Ref(plans.game.row.id))


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("5... e6 6. Nf3", premoves.PremoveMisnumbered(5, 3)),
        ("3... e6 4. Nf3 Nc6", premoves.PremoveLacksReply()),
        ("Nc3 d5", premoves.PremoveMoveOrLine("c3d5", "Nxc3, d5")),
    ],
)
async def test_a_line_that_is_unclear_is_refused_with_the_cause(table, text, refusal):
    await table.duel("e4 Nf6 Nc3 Nxe4 d4")
    with pytest.raises(type(refusal)) as raised:
        await store(table, ANN, text)
    assert raised.value.facts == refusal.facts
