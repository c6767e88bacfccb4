import io

import discord
import pytest
from PIL import Image

from bot.cogs.tournaments.screens.overview import overview_screen
from bot.delivery.look import Look
from bot.i18n.words import LANGUAGES, words
from bot.pictures.lettering import fitted, name_font
from games.tournaments.tournament import Tournament
from storage.chess_games import GameRow
from storage.tournaments import Entrant, Pairing, TournamentRow
from tests.bot.club import ANN, BOB, CAT, FOOLS_MATE, MINA, MOD, is_error, labels, pinged
from tests.wire import MEMBER_PERMISSIONS, TOO_MANY_THREADS, Fault, Permission, User

HOST = User(
    "host", locale="ko", permissions=MEMBER_PERMISSIONS | discord.Permissions(manage_events=True).value
)


def threads(club):
    return club._world.threads_of(club.here)


async def begin(club, *players, by=MOD, **options):
    lobby = await club.do(by, "tournament create", **{"name": "Cup", **options})
    for player in players:
        await club.do(player, "tournament join")
    await club.do(by, "tournament start")
    return lobby


async def test_from_the_lobby_to_the_podium(club):
    lobby = await club.do(MOD, "tournament create", name="**Cup** @everyone", format="round-robin")
    assert lobby.content.startswith("### \\*\\*Cup\\*\\* @\u200beveryone\n")
    for player in (ANN, BOB, CAT):
        assert (await club.tap(player, lobby, "Join")).ephemeral
    await club.tap(CAT, lobby, "Withdraw")
    assert "**Players (2):** ann, bob" in lobby.content
    assert is_error(await club.tap(ANN, lobby, "Start"), "Only the organiser")
    await club.tap(MOD, lobby, "Start")
    (thread,) = threads(club)
    call, board = club.public(thread)
    assert pinged(call) == [ANN.id, BOB.id]
    assert not {"Abort", "Undo"} & set(labels(board))
    assert f"ann – bob <#{thread.id}>" in lobby.content
    assert f"board 1: <#{thread.id}>" in (await club.tap(BOB, call, "Standings")).content
    await club.play(FOOLS_MATE, ANN, BOB, at=thread)
    standings, podium = club.public()
    assert standings is lobby
    assert "🥇 bob · **1**" in standings.content
    assert Image.open(io.BytesIO(standings.files[0].data)).format == "PNG"
    assert pinged(podium) == [BOB.id, ANN.id]
    assert "🥇 1 · 🥈 0" in (await club.do(BOB, "stats")).content
    exported = await club.do(CAT, "tournament export", format="pgn")
    assert b'[White "ann"]' in exported.files[0].data


async def test_a_no_show_in_korean(club):
    lobby = await begin(club, ANN, MINA, by=HOST, format="double-round-robin")
    await club.wait(300)
    question = club.public(threads(club)[0])[-1]
    assert pinged(question) == [ANN.id, MINA.id]
    assert "부전승으로 기록" in (await club.tap(MINA, question, "출석")).content
    assert "1번 보드: 흑 부전승" in question.content
    assert "ann · **0** · 자리 비움" in lobby.content
    assert "Welcome back" in (await club.tap(ANN, question, "출석")).content


async def test_the_organisers_commands(club):
    lobby = await begin(club, ANN, BOB, CAT, MINA, format="knockout")
    assert await club.suggest(MOD, "tournament join", "tournament", "cup") == ["1"]
    assert await club.suggest(MOD, "tournament result", "result", "forfeit") == ["+-", "-+", "--"]
    question = await club.do(MOD, "tournament result", threads(club)[0], board=1, result="0-1, Black wins")
    await club.tap(MOD, question, "End the game")
    assert "unfinished → Black wins" in club.public(threads(club)[0])[-2].content
    await club.tap(MOD, await club.do(MOD, "tournament remove", player=BOB), "End the game")
    assert lobby.content.count("· out") == 2
    await club.tap(MOD, await club.do(MOD, "tournament cancel"), "Call it off")
    assert club.newest.content == "**Cup** was cancelled."
    assert labels(lobby) == ["Standings"]
    log = (await club.do(MOD, "mod log")).content
    assert "mod ruled in tournament #1, ann vs mina: unfinished → Black wins." in log
    assert "mod removed bob from tournament #1." in log


async def test_create_names_what_is_missing(club):
    lacking = MEMBER_PERMISSIONS & ~Permission.CREATE_PUBLIC_THREADS & ~Permission.SEND_IN_THREADS
    for user, channel, saying in [
        (MOD, await club.channel("text", lacking), "Create Public Threads, Send Messages in Threads"),
        (MOD, await club.channel("thread"), "in a text channel"),
        (ANN, club.here, "Manage Events"),
    ]:
        assert is_error(await club.do(user, "tournament create", channel, name="Cup"), saying)
    assert is_error(await club.do(ANN, "tournament join"), "no tournament")


async def test_a_deleted_thread_and_a_deleted_standings_message_come_back(club):
    lobby = await begin(club, ANN, BOB)
    await club.play("e4 e5", ANN, BOB, at=threads(club)[0])
    club.delete_message(lobby)
    await club.services.places.close((gone := threads(club)[0]).id, deleted=True)
    await club.delete_channel(gone, announce=False)
    await club.settle()
    (thread,), (standings,) = threads(club), club.public()
    assert f"<#{thread.id}>" in standings.content
    await club.play("Nf3", ANN, at=thread)
    assert len(club.rejected) == 1  # the edit of the deleted message
    club.rejected.clear()


async def test_a_server_with_too_many_threads_plays_in_the_channel(club):
    club.faults.append(Fault("POST */threads", TOO_MANY_THREADS))
    await begin(club, ANN, BOB)
    await club.play(FOOLS_MATE, ANN, BOB)
    assert "is over" in club.newest.content
    assert "160006" in club.rejected.pop()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_event_links_every_board_in_one_message(language):
    big = 10**18
    row = TournamentRow(
        10**6,
        1,
        1,
        big,
        language,
        "*" * 60,
        "swiss",
        "king-of-the-hill",
        "14d",
        True,
        30,
        None,
        60,
        1,
        True,
        0,
    )
    entrants = [Entrant(n, 1, big + n, 1500, seed=n) for n in range(1, 129)]
    pairings = [Pairing(n, 1, 1, n, n, 64 + n, None, 1, None, n) for n in range(1, 65)]
    games = {n: GameRow(n, 1, big + n, 1, "duel", "live", "", "", 1, "", 0, 0, 0) for n in range(1, 65)}
    running = row._replace(state="running", started_at=1, rounds=30, hindrance="unreachable")
    text = overview_screen(Look(words(language)), Tournament(running, entrants, pairings, games), None).text
    assert (text.count("<#"), len(text) <= 2000) == (64, True)
    assert len(overview_screen(Look(words(language)), Tournament(row, entrants, [], {}), None).text) <= 2000


def test_a_name_in_a_picture_is_cut_to_fit_and_has_no_missing_glyphs():
    assert fitted("ann \U0001fae0 lee", 22, 200) == "ann lee"
    assert fitted("민수", 22, 200) in ("민수", "MinSu")  # by the fonts that are installed
    assert name_font(22).getlength(fitted("W" * 32, 22, 200)) <= 200
