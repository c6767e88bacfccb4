"""What people paste, through the commands that take it."""

import pytest

from bot.i18n.words import LANGUAGES, words
from bot.text.errors import explain
from games.chess.setup import Setup
from games.core.caller import Caller, Place
from games.core.refusal import Refusal
from games.services import open_services
from tests.bot.club import ANN, MINA, is_error
from tests.games.chess.rules.support import cases

CALLER = Caller(1, Place(1, 1), "en")
ENDGAME = "4k3/8/8/8/8/8/4P3/4K3"


async def outcome(services, case):
    text = case["input"]
    if case["via"] == "import":
        data = text if case.get("paste") else text.encode(case.get("encoding", "utf-8"))
        pgn = await services.records.read_file(CALLER, data, case.get("number"))
        await services.records.bring_in(CALLER, pgn)
    else:
        await services.starting.start(CALLER, Setup(fen=case.get("fen", text)))
    if case["via"] == "move":
        await services.playing.move(CALLER, text)
    return await services.records.find(CALLER)


@pytest.mark.parametrize("case", cases("pasted"), ids=lambda case: case["kind"])
async def test_cases(case, tmp_path):
    async with open_services(tmp_path / "games.db", None) as services:
        if case["expect"].startswith("refusal"):
            with pytest.raises(Refusal) as caught:
                await outcome(services, case)
            english, korean = (explain(words(language), caught.value) for language in LANGUAGES)
            assert case["expect"].removeprefix("refusal naming ") in english
            assert korean != english
            return
        game = await outcome(services, case)
    pieces, _, castling, *_ = game.line.board.fen().split()
    assert (pieces, castling) == (case["expect"], case.get("castling", castling))
    assert game.row.result == case.get("result", game.row.result)


@pytest.mark.parametrize(
    ("user", "link", "variant", "letters", "question"),
    [
        (
            ANN,
            "does not open links",
            "rules:crazyhouse",
            "must be English",
            "Where should the pawn on b2 go?",
        ),
        (MINA, "링크를 열어 보지 않습니다", "크레이지하우스", "영어 약자", "b2의 폰을 어디로 옮길까요?"),
    ],
)
async def test_errors_say_what_to_do_instead(club, user, link, variant, letters, question):
    assert is_error(await club.do(user, "chess import", pgn="https://lichess.org/abcdEFGH"), link)
    assert is_error(await club.do(user, "chess start", fen=f"{ENDGAME}[Pp] w"), variant)
    await club.do(user, "chess start")
    assert is_error(await club.do(user, "chess move", move="Sf3"), letters)
    assert is_error(await club.do(user, "chess move", move="b2"), question)


async def test_a_chess960_link_starts_a_game_that_castles(club):
    link = "https://lichess.org/analysis/nbrnbkrq/pppppppp/8/8/8/8/PPPPPPPP/NBRNBKRQ_w_KQkq_-_0_1"
    await club.do(ANN, "chess start", fen=link)
    await club.play("O-O")
    assert "/NBRNBRKQ b kq" in (await club.do(ANN, "chess export", format="fen")).content


@pytest.mark.parametrize(
    ("user", "pgn", "stored", "shown"),
    [
        (ANN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 0-1", ("0-1", "imported"), "Black"),
        (ANN, '[Result "0-0"] 1. e4 0-0', ("*", "double-forfeit"), "Both sides forfeited"),
        (MINA, '[Result "0-0"] 1. e4 0-0', ("*", "double-forfeit"), "양쪽 모두 몰수패"),
    ],
)
async def test_a_finished_game_keeps_its_result(club, user, pgn, stored, shown):
    assert shown in (await club.do(user, "chess import", pgn=pgn)).content
    assert club.sql("SELECT state, result, reason FROM chess_games") == [("over", *stored)]
