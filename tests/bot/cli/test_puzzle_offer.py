"""The offer of more puzzles, against a server on the loopback."""

import asyncio
import os
import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from bot.cli import puzzle_offer
from bot.i18n.words import words
from tests.bot.cli import test_fetch_puzzles
from tests.bot.club import ANN

mirror = test_fetch_puzzles.mirror


@pytest.fixture
def type_keys(monkeypatch):
    """An empty text closes the keyboard."""
    reading, writing = os.pipe()
    with os.fdopen(reading, encoding="utf-8") as stdin, os.fdopen(writing, "wb", buffering=0) as keyboard:
        monkeypatch.setattr("sys.stdin", stdin)
        yield lambda text: keyboard.write(text.encode()) if text else keyboard.close()
        keyboard.close()


@pytest.fixture
def offer(club, mirror, monkeypatch, capsys):
    monkeypatch.setattr(puzzle_offer, "LICHESS_URL", mirror.url)

    async def start(language="en"):
        bot = SimpleNamespace(wait_until_ready=AsyncMock(), guilds=[1], services=club.services)
        await puzzle_offer.offer_puzzles(words(language), bot, club.path)
        return capsys.readouterr().out

    return start


def imported(club):
    return club.sql("SELECT count(*) FROM puzzles WHERE NOT estimated")[0][0]


@pytest.mark.parametrize(
    ("keys", "language", "told"), [("n\n", "en", "Nothing is fetched"), ("", "ko", "받지 않습니다")]
)
async def test_without_a_yes_nothing_is_fetched_and_it_is_not_asked_again(
    offer, mirror, type_keys, keys, language, told
):
    type_keys(keys)
    shown = await offer(language)
    assert "100,000" in shown
    assert told in shown
    assert "puzzles fetch --limit 100000" in shown
    assert (await offer(), mirror.starts) == ("", [])


async def test_a_stop_ends_a_stalled_fetch_and_the_next_start_takes_it_up(
    club, offer, mirror, type_keys, monkeypatch
):
    with socket.create_server(("127.0.0.1", 0)) as silent, monkeypatch.context() as patch:
        silent.setblocking(False)
        patch.setattr(puzzle_offer, "LICHESS_URL", f"http://127.0.0.1:{silent.getsockname()[1]}/")
        type_keys("\n Y\n")
        loop, task = asyncio.get_running_loop(), asyncio.create_task(offer())
        connection, _ = await loop.sock_accept(silent)
        with connection:
            assert (await club.do(ANN, "puzzle start")).components
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
            while await loop.sock_recv(connection, 1024):  # until the fetch has hung up
                pass
    shown = await offer()
    assert (shown.count("Type y or n"), shown.count("have arrived")) == (1, 1)
    assert imported(club) == test_fetch_puzzles.COUNT
    assert await offer() == ""
    club.path.with_name(f"{club.path.name}.puzzle-offer").unlink()
    assert await offer() == "", "a database with imported puzzles needs no offer"


async def test_a_failed_fetch_says_what_to_run_and_is_not_repeated(club, offer, mirror, type_keys):
    mirror.content = b"<html>"
    type_keys("y\n")
    assert "could not all be fetched" in await offer()
    assert (await offer(), len(mirror.starts), imported(club)) == ("", 1, 0)
