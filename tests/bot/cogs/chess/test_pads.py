import copy

from tests.bot.club import ANN, BOB, CAT, MINA, MOD, is_error, labels, options, pinged

CROWDED = "4k3/8/8/8/8/8/8/R3K2R[QRBNP] w KQ - 0 1"
FROM_BLACK = "h g f e d c b a"


async def test_one_pick_on_the_public_board_plays_and_calls_the_opponent(club):
    board = await club.duel()
    assert len(options(board)) == 20
    assert is_error(await club.pick(BOB, board, "e2e4"), "not your turn")
    await club.pick(ANN, board, "e2e4")
    (board,) = club.public()
    assert ("1. e4" in board.content, pinged(board), "e7e5" in options(board)) == (True, [BOB.id], True)


async def test_castling_promotions_and_drops_take_one_pick(club):
    board = await club.do(ANN, "chess start", rules="crazyhouse", fen="6k1/1P6/8/8/8/8/8/4K2R[n] w K - 0 1")
    for move, shown in (("b7b8n", "b8=N"), ("N@a5", "N@a5"), ("e1g1", "O-O")):
        assert shown in (await club.pick(ANN, board, move)).content


async def test_a_position_with_too_many_moves_asks_twice(club):
    board = await club.do(ANN, "chess start", rules="crazyhouse", fen=CROWDED)
    pad = await club.tap(ANN, board, "Another piece", "Q@")
    assert (len(options(pad)), {it[:2] for it in options(pad)}) == (60, {"Q@"})
    await club.pick(ANN, pad, "Q@a4")
    assert "Q@a4+" in board.content


async def test_a_pad_follows_the_whole_game_from_its_own_side(club):
    board = await club.duel()
    white, black = [await club.tap(it, board, "Move") for it in (ANN, BOB)]
    assert (white.ephemeral, FROM_BLACK in white.content, FROM_BLACK in black.content) == (True, False, True)
    assert options(black) == []
    await club.do(BOB, "chess board", flip=True)
    for user, pad, move in (
        (ANN, white, "f2f3"),
        (BOB, black, "e7e5"),
        (ANN, white, "g2g4"),
        (BOB, black, "d8h4"),
    ):
        assert await club.pick(user, pad, move) is pad
        assert (FROM_BLACK in white.content, FROM_BLACK in black.content) == (False, True)
    assert all("Checkmate" in it.content for it in (white, black, club.newest))
    assert is_error(await club.tap(CAT, board, "Move"), "players")


async def test_a_pad_shows_the_computers_reply_and_a_typed_move(club):
    board = await club.do(ANN, "chess start", level=1)
    pad = await club.tap(ANN, board, "Move")
    await club.pick(ANN, pad, "a2a3")
    assert all("Last move: 1..." in it.content for it in (pad, board))
    assert club.public() == [board]
    await club.play("h3")
    assert "Last move: 2..." in pad.content


async def test_a_pad_that_fell_behind_catches_up(club):
    pad = await club.tap(ANN, await club.duel(), "Move")
    await club.restart()
    await club.play("e4 e5", ANN, BOB)
    stale = copy.deepcopy(pad)
    reply = await club.press(ANN, club.here, stale.custom_ids[0], ["d2d4"], message=pad)
    await club.settle()
    assert is_error(reply.messages[-1], "earlier position")
    await club.pick(ANN, pad, "d2d4")
    await club.restart()
    await club.play("exd4", BOB)
    assert "exd4" in (await club.tap(ANN, pad, "Refresh")).content


async def test_a_dismissed_pad_is_left_alone(club):
    club.delete_message(await club.tap(BOB, await club.duel(), "Move"))
    await club.play("e4 e5 Nf3", ANN, BOB)
    assert len(club.rejected) == 1
    club.rejected.clear()


async def test_offers_are_made_and_answered_on_pads(club):
    board = await club.duel("e4 e5")
    white, black = [await club.tap(it, board, "Move") for it in (ANN, BOB)]
    await club.tap(ANN, white, "Draw")
    assert (pinged(club.newest), "offers a draw" in black.content) == ([BOB.id], True)
    await club.tap(BOB, black, "Decline")
    assert ("declined" in club.newest.content, "Accept" in labels(black)) == (True, False)
    await club.tap(BOB, black, "Undo")
    await club.tap(ANN, white, "Accept")
    assert "e7e5" in options(black)
    await club.tap(BOB, await club.tap(BOB, black, "Resign"), "Resign")
    assert all("resignation" in it.content for it in (white, black, club.newest))


async def test_a_vote_takes_one_pick_on_the_board_or_a_pad(club):
    board = await club.do(ANN, "chess vote")
    assert "is counted" in (await club.pick(BOB, board, "e2e4")).content
    pad = await club.tap(CAT, board, "Vote")
    assert "is counted" in (await club.pick(CAT, pad, "e2e4")).content
    assert "`e4` 2 votes" in board.content
    await club.wait(60)
    assert "Last move: 1..." in pad.content


async def test_a_premove_is_private_and_both_moves_are_shown(club):
    await club.duel("e4 e5", black=MINA)
    before = [it.content for it in club.public()]
    plans = await club.do(MINA, "chess premove", moves="d3, d6")
    assert (plans.ephemeral, "`d3`에는: `d6`" in plans.content) == (True, True)
    assert [it.content for it in club.public()] == before
    assert "no premove" in (await club.do(ANN, "chess premove")).content
    assert is_error(await club.do(MINA, "chess premove", moves="d3, d3"), "3 . . . . P . . .")
    board = await club.play("d3")
    assert "2. d3 was answered at once.\nLast move: 2... d6" in board.content
    await club.do(MINA, "chess premove", moves="a6")
    await club.tap(MINA, await club.do(MINA, "chess premove"), "모두 지우기")
    assert "Last move: 3. a3" in (await club.play("a3")).content


async def test_an_onlooker_shows_a_position_in_public_once(club):
    await club.duel("e4 e5")
    asked = [
        (CAT, "status"),
        (CAT, "status"),
        (MINA, "board"),
        (ANN, "status"),
        (CAT, "replay"),
        (CAT, "replay"),
    ]
    private = [(await club.do(user, f"chess {command}")).ephemeral for user, command in asked]
    assert private == [False, True, True, False, False, True]
    await club.play("Nf3")
    assert not (await club.do(CAT, "chess board")).ephemeral


async def test_a_pad_hears_offers_and_rulings(club):
    pad = await club.tap(BOB, await club.duel("f3 e5"), "Move")
    await club.do(ANN, "chess draw")
    assert "Accept" in labels(pad)
    await club.play("g4 Qh4", ANN, BOB)
    await club.do(MOD, "mod decide", game="1", result="white")
    assert "awarded to White" in pad.content


async def test_a_move_on_a_pad_redraws_it_once(club):
    pad = await club.tap(ANN, await club.duel("e4 e5", clock="3+0"), "Move")
    club.requests.clear()
    await club.pick(ANN, pad, "g1f3")
    assert ("Nf3" in pad.content, [it for it in club.requests if it.startswith("PATCH")]) == (True, [])
