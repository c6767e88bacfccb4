"""What a release stored, and the buttons that it posted, must work in every later one.

The files under `formats/` were written by the release that introduced each format. Never regenerate them.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from games.chess.pgn import read_pgn
from tests.bot.club import Club, is_error
from tests.wire import Channel, Message, User

FORMATS = Path(__file__).with_name("formats")
ANN, BOB = User("ann", id=1), User("bob", id=2)


def restored(folder, number):
    with closing(sqlite3.connect(folder / "games.db")) as connection:
        connection.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    club = Club(folder / "games.db")
    for user in (ANN, BOB):
        club.know(user)
    return club


def channel(club, channel_id):
    return club.channels.setdefault(channel_id, Channel(0, id=channel_id))


async def test_the_records_of_format_1_open_whole(tmp_path):
    async with restored(tmp_path, 1) as club:
        at = channel(club, 11)
        stats = (await club.do(BOB, "stats", at)).content
        assert "1662? (provisional)\nAgainst people: 1 won" in stats
        assert "Bridges crossed: 1 · daily streak 1" in stats
        pgn = read_pgn((await club.do(ANN, "chess export", at, game="1")).files[0].data)
        assert (pgn.line.moves, pgn.result) == (("f2f3", "e7e5", "g2g4", "d8h4"), "0-1")
        assert "`2. g4??`" in (await club.do(ANN, "chess review", at, game="1")).content
        assert "White 9:35 · Black 10:00" in (await club.do(ANN, "chess board", channel(club, 12))).content
        assert "best move" in (await club.do(ANN, "puzzle status", at)).content
        assert club.logged == club.rejected == []


async def test_the_buttons_of_format_1_keep_working(tmp_path):
    posted = json.loads((FORMATS / "1.json").read_text(encoding="utf-8"))
    async with restored(tmp_path, 1) as club:
        assert set(posted["actions"]) <= club.client._press_handlers.keys()
        for user_id, channel_id, custom_id, expected in posted["presses"]:
            button = {"type": 2, "style": 2, "label": "old", "custom_id": custom_id}
            old = Message(channel(club, channel_id), components=[{"type": 1, "components": [button]}])
            club.messages[old.id] = old
            answer = await club.tap({1: ANN, 2: BOB}[user_id], old, "old")
            assert not is_error(answer), answer.content
            assert expected.replace("<@1>", "ann").replace("<@2>", "bob") in answer.content
        assert club.logged == club.rejected == []
