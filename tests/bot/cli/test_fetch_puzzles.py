"""`gambridge puzzles fetch`, against a server on the loopback."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bot.cli.main import main
from games.puzzles.lichess import zstd
from tests.games.puzzles.test_importing import HEADER, row, rows

COUNT = 300
FRAMES = [zstd.compress(line.encode()) for line in (HEADER + rows(COUNT)).splitlines(keepends=True)]
ARCHIVE = b"".join(FRAMES)


class Mirror(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/puzzles.csv.zst"
        self.content, self.tells_size = ARCHIVE, True
        self.editions = ['"1"']  # of each answer in turn; the last one stays
        self.cuts = []  # the bytes after which each answer in turn breaks off
        self.starts = []  # where each answer began


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror, start = self.server, 0
        if not mirror.url.endswith(self.path):
            return self.send_error(404)
        edition = mirror.editions.pop(0) if mirror.editions[1:] else mirror.editions[0]
        if edition and self.headers["If-Range"] == edition:
            start = int(self.headers["Range"].removeprefix("bytes=").removesuffix("-"))
        mirror.starts.append(start)
        size = len(mirror.content)
        self.send_response(206 if start else 200)
        for name, value in {
            "ETag": edition,
            "Content-Length": mirror.tells_size and size - start,
            "Content-Range": start and f"bytes {start}-{size - 1}/{size}",
        }.items():
            if value:
                self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(mirror.content[start:][: mirror.cuts.pop(0) if mirror.cuts else None])
        return None

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in {"GAMBRIDGE_DB": "games.db", "LC_ALL": "C.UTF-8", "no_proxy": "*"}.items():
        monkeypatch.setenv(name, value)
    with Mirror() as mirror:
        monkeypatch.setattr("bot.cli.fetch_puzzles.LICHESS_URL", mirror.url)
        monkeypatch.setattr("games.puzzles.download._PAUSES", (0, 0))
        threading.Thread(target=mirror.serve_forever, args=(0.01,)).start()
        yield mirror
        mirror.shutdown()


@pytest.fixture
def fetch(mirror, capsys):
    def run(*options, code=0):
        assert main(["puzzles", "fetch", *options]) == code
        return "".join(capsys.readouterr())

    return run


def stored():
    with closing(sqlite3.connect("games.db")) as database:
        return [int(name) for (name,) in database.execute("SELECT name FROM puzzles ORDER BY id")]


def test_one_command_imports_it_all_with_progress_and_keeps_no_file(mirror, fetch, tmp_path):
    mirror.content += zstd.compress(row("bad", moves="e2e5").encode())
    shown = fetch()
    assert "100%" in shown
    assert f"line {COUNT + 2}: " in shown
    assert f"added: {COUNT}. Already there: 0. Bad rows: 1." in shown
    assert stored() == list(range(COUNT))
    assert all(path.name.startswith("games.db") for path in tmp_path.iterdir())


def test_a_server_need_not_tell_the_size(mirror, fetch):
    mirror.tells_size = False
    assert f"added: {COUNT}." in fetch()


def test_a_limit_counts_from_the_files_start(fetch):
    assert "added: 20. Already there: 0." in fetch("--limit", "20")
    assert "added: 30. Already there: 20." in fetch("--limit", "50")
    assert stored() == list(range(50))


def test_a_dropped_connection_is_taken_up_where_it_broke(mirror, fetch):
    mirror.cuts = [1001, 0, 2002, 3003]  # more breaks than one break has tries
    assert f"added: {COUNT}. Already there: 0. Bad rows: 0." in fetch()
    assert mirror.starts == [0, 1001, 1001, 3003, 6006]


@pytest.mark.parametrize(
    ("editions", "cuts"),
    [(['"1"'], [0, 0]), (['"1"', '"2"'], []), ([None], [])],
    ids=["the server stays away", "the file has changed", "its edition is unknown"],
)
def test_a_broken_download_keeps_what_came_and_is_run_again(mirror, fetch, editions, cuts):
    mirror.editions, mirror.cuts = list(editions), [len(ARCHIVE) // 2, *cuts]
    shown = fetch(code=1)
    kept = len(stored())
    assert 0 < kept < COUNT
    assert f"added: {kept}." in shown
    assert "Run the same command again" in shown
    assert f"added: {COUNT - kept}. Already there: {kept}. Bad rows: 0." in fetch()
    assert stored() == list(range(COUNT))


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_keeps_what_came_and_the_next_run_goes_on(mirror, fetch):
    mirror.content = zstd.compress((rows(1000) + "oops\n" + rows(100_000)).encode())
    command = [sys.executable, "-m", "bot", "puzzles", "fetch", "--url", mirror.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "line 1001" in line)  # by when a batch is saved
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, "Traceback" in err) == (130, False)
    assert "Puzzles added: " in out
    kept = len(stored())
    mirror.content = rows(kept + 5).encode()
    assert f"added: 5. Already there: {kept}." in fetch()


def test_what_is_wrong_is_named(mirror, fetch):
    assert "--limit must be 1 or more" in fetch("--limit", "0", code=1)
    assert 'use "puzzles import"' in fetch("--url", "puzzles.csv", code=1)
    assert "(HTTP 404)" in fetch("--url", f"{mirror.url}.gone", code=1)
    mirror.content = b"<html>\nSign in to the network\n</html>\n"
    assert "nothing was imported" in fetch(code=1)
    mirror.content = ARCHIVE[:-5]
    assert "cut short or damaged" in fetch(code=1)


def test_it_speaks_korean(fetch, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert f"새 퍼즐 {COUNT}개" in fetch()
