import gzip
import io
import struct

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.puzzles.importing import Counts, NoPuzzlesInFile, import_puzzles
from games.puzzles.lichess import BadRow, DamagedArchive, read_puzzles, zstd
from games.puzzles.replaying import read_position
from storage.db.database import open_database
from storage.puzzles import Puzzle

HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
FEN = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
MOVES = "g2g4 d8h4"


def row(name="a", fen=FEN, moves=MOVES, rating="1810"):
    return f"{name},{fen},{moves},{rating},80,90,100,mate mateIn1,,\n"


def puzzle(name="a"):
    return Puzzle(0, name, FEN, MOVES, 1810, "mate mateIn1", False)


def rows(count):
    return "".join(row(str(number)) for number in range(count))


def opened(content):
    return io.BufferedReader(io.BytesIO(content.encode() if isinstance(content, str) else content))


def read(content):
    return list(read_puzzles(opened(content)))


def skippable(payload):
    return struct.pack("<II", 0x184D2A50, len(payload)) + payload


CLEAN = HEADER + row("a") + row("b")
FRAMES = [zstd.compress(part.encode()) for part in (CLEAN[:120], CLEAN[120:])]  # split inside a row
FORMS = {
    "clean": CLEAN,
    "no header": CLEAN.removeprefix(HEADER),
    "no last line end": CLEAN.rstrip(),
    "bom": "\ufeff" + CLEAN,
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " , "),
    "quotes": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "columns reversed": "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
    "two files joined": HEADER + row("a") + HEADER + row("b"),
    **{f"rating {it}": CLEAN.replace("1810", it) for it in ('"1,810"', "1\u202f810", "1810.0")},
    "zst": zstd.compress(CLEAN.encode()),
    "zst frames": b"".join(FRAMES),
    "zst skippable frames": b"".join(skippable(b"size") + frame for frame in FRAMES) + skippable(b""),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_however_it_was_saved(form):
    assert read(FORMS[form]) == [puzzle("a"), puzzle("b")]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("a title\n", "columns"),
        (row(name=""), "columns"),
        ('"' + row(), "columns"),
        pytest.param("x" * 50_000 + "\n", "columns", id="endless"),
        (row(fen="nonsense"), "fen"),
        (row(fen=FEN.split()[0]), "fen"),
        (row(fen=FEN.replace("k", "q", 1)), "fen"),
        (row(moves="g2g5 d8h4"), "moves"),
        (row(moves="g2g4"), "moves"),
        (row(moves="0000 d8h4"), "moves"),
        (row(rating="NaN"), "rating"),
        (row(rating="4000"), "rating"),
        (row(rating="-5"), "rating"),
    ],
)
def test_a_bad_row_is_named_by_its_line_and_spoils_no_other(line, problem):
    assert read(HEADER + row("a") + "\n" + line + row("b")) == [puzzle("a"), BadRow(4, problem), puzzle("b")]


def test_a_file_cut_anywhere_never_gives_a_different_puzzle():
    for length in range(1, len(row("b"))):
        _, last = read(HEADER + row("a") + row("b")[:length])
        assert last in (BadRow(3, "cut"), puzzle("b"))


def test_castling_is_stored_as_the_kings_move():
    (found,) = read(row(fen="r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", moves="e1h1 e8a8"))
    assert found.moves == "e1g1 e8c8"


@given(st.integers(0, len(row())), st.integers(0, 5), st.text(max_size=5))
def test_a_mangled_row_never_raises_or_spoils_the_next(at, dropped, text):
    assert read(HEADER + row()[:at] + text + row()[at + dropped :] + "\n" + row("z"))[-1] == puzzle("z")


@given(st.integers(0, FEN.index(" ")), st.integers(0, 2), st.text("pnkQR/0189.~x", max_size=2))
def test_a_position_is_read_as_the_library_reads_it(at, dropped, text):
    fen = FEN[:at] + text + FEN[at + dropped :]
    try:
        expected = chess.Board(fen)
    except ValueError:
        expected = chess.Board.empty()
    assert read_position(fen) == (expected if expected.is_valid() else None)


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "games.db") as database:
        yield database


async def load(database, content, on_bad_row=lambda row: None, on_progress=lambda: None):
    file = content if isinstance(content, io.BufferedReader) else opened(content)
    return await import_puzzles(database, file, on_bad_row, on_progress)


async def count(database, table):
    return await database.read(lambda tx: tx.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


async def test_a_second_import_adds_only_what_is_new(database):
    bad = []
    assert await load(database, CLEAN + "oops\n" + row("a"), bad.append) == Counts(added=2, known=1, bad=1)
    assert bad == [BadRow(4, "columns")]
    assert await load(database, CLEAN + row("c")) == Counts(added=1, known=2)
    assert (await count(database, "puzzles"), await count(database, "puzzle_shelves")) == (3, 9)


async def test_a_long_file_is_committed_as_it_is_read(database):
    file, positions = opened(rows(1500)), []
    assert await load(database, file, on_progress=lambda: positions.append(file.tell())) == Counts(added=1500)
    assert 0 < positions[0] < positions[-1] == len(rows(1500))


async def test_workers_judge_rows_as_one_process_does_and_keep_their_order(database):
    lines, bad = rows(3200).splitlines(keepends=True), []
    lines[1500], lines[2500] = row("1500", moves="g2g5 d8h4"), row("2500", fen="nonsense")
    lines[3100] = row("3100", fen="r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1", moves="e1h1 e8a8")
    assert await load(database, "".join(lines), bad.append) == Counts(added=3198, bad=2)
    assert bad == [BadRow(1501, "moves"), BadRow(2501, "fen")]
    query = "SELECT name, moves FROM puzzles ORDER BY id"
    expected = [(it.name, it.moves) for it in read("".join(lines)) if isinstance(it, Puzzle)]
    assert await database.read(lambda tx: tx.execute(query).fetchall()) == expected


async def test_a_second_run_replays_only_what_is_new(database, monkeypatch):
    await load(database, CLEAN)
    replayed = []
    monkeypatch.setattr("games.puzzles.replaying.read_position", replayed.append)
    assert await load(database, CLEAN + row("c", fen="another")) == Counts(known=2, bad=1)
    assert replayed == ["another"]


@pytest.mark.parametrize("damage", [FRAMES[0][:-9], FRAMES[0][:4] + bytes(range(200, 250))])
async def test_a_damaged_archive_keeps_what_came_before_and_can_be_run_again(database, damage):
    with pytest.raises(DamagedArchive) as caught:
        await load(database, zstd.compress(rows(200).encode()) + damage)
    kept = await count(database, "puzzles")
    assert 0 < kept == caught.value.line
    assert await load(database, rows(210)) == Counts(added=210 - kept, known=kept)


@pytest.mark.parametrize("content", ["", HEADER, gzip.compress(CLEAN.encode(), mtime=0)])
async def test_a_file_with_no_puzzle_is_refused(database, content):
    with pytest.raises(NoPuzzlesInFile):
        await load(database, content)


async def test_a_wrong_file_is_not_read_to_its_end(database):
    bad = []
    with pytest.raises(NoPuzzlesInFile):
        await load(database, "1. e4 e5\n" * 100_000, bad.append)
    assert len(bad) == 1000
