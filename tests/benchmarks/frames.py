"""From releasing a piece to the opponent's frame, against the bare board; and the size of a first load.

python -m tests.benchmarks.frames [MOVES]

Both boards are open in one Chromium, and play the same game in turns, once by mouse and once by touch.
Gambridge is the real process, and its game is rated and has clocks.
"""

import asyncio
import os
import random
import statistics
import sys
import tempfile
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path

import chess
from aiohttp.test_utils import unused_port

from tests.browser.tab import DESKTOP, PHONE
from tests.browser.venue import Venue, chromium
from tests.wire import User

MOST_RATIO, MOST_BYTES, WARM_UP = 1.5, 100_000, 4

_NOTE_RELEASES = """for (const kind of ["mouseup", "touchend"]) addEventListener(
    kind, event => { window.released = performance.timeOrigin + event.timeStamp }, { capture: true })"""

# The first frame with that piece on its way, once its layout and paint are done.
_AWAIT_FRAME = """([square, color]) => { window.framed = new Promise(done => {
    const board = document.querySelector("cg-board"), channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.timeOrigin + performance.now());
    const observer = new MutationObserver(() => {
        if (![...board.querySelectorAll(`piece.${color}`)].some(it => it.cgKey === square)) return;
        observer.disconnect();
        requestAnimationFrame(() => channel.port2.postMessage(0));
    });
    observer.observe(board, { subtree: true, childList: true, attributes: true });
}) }"""

_LOADED = """performance.getEntries().filter(it => "transferSize" in it)
    .reduce((bytes, it) => bytes + it.transferSize, 0)"""


def game(length):
    """Random moves that ask no question and end nothing."""
    board, chance = chess.Board(), random.Random(1)
    while board.ply() < length:
        board.push(move := chance.choice(list(board.legal_moves)))
        if move.promotion or board.is_game_over(claim_draw=True):
            board.pop()
    return board.move_stack


@asynccontextmanager
async def bare_tabs(venue, device):
    with tempfile.TemporaryDirectory() as folder:
        command = sys.executable, "-um", "tests.benchmarks.bare_board", folder, str(port := unused_port())
        server = await asyncio.create_subprocess_exec(*command, stdout=PIPE)
        try:
            await server.stdout.readline()  # it is listening
            tabs = [await venue.tab(device) for _ in chess.COLORS]
            for tab, side in zip(tabs, ("white", "black"), strict=True):
                await tab.page.goto(f"http://127.0.0.1:{port}/{side}")
            yield tabs
        finally:
            await venue.close_tabs()
            server.terminate()
            await server.wait()


async def milliseconds(tabs, ply, move, by_touch):
    mover, opponent, start, end = tabs[ply % 2], tabs[1 - ply % 2], move.uci()[:2], move.uci()[2:]
    await opponent.page.evaluate(_AWAIT_FRAME, [end, "black" if ply % 2 else "white"])
    pause = 0.05 + random.random() / 60  # or the release would keep step with the frames
    if by_touch:
        await mover.swipe(start, end, pause)
    else:
        await mover.lift(start, end)
        await asyncio.sleep(pause)
        await mover.page.mouse.up()
    await asyncio.sleep(0.35)  # asking sooner would take CPU from what is measured
    async with asyncio.timeout(20):
        return await opponent.page.evaluate("framed") - await mover.page.evaluate("released")


async def compare(venue, device, moves):
    """The times of Gambridge, and of the bare board."""
    async with bare_tabs(venue, device) as bare:
        ours = await venue.seats(await venue.pair(clock="30+5", rated=True), device)
        for tab in (*ours, *bare):
            await tab.page.evaluate(_NOTE_RELEASES)
        rows = [
            [await milliseconds(tabs, ply, move, device is PHONE) for tabs in (ours, bare)]
            for ply, move in enumerate(game(WARM_UP + moves))
        ]
    return zip(*rows[WARM_UP:], strict=True)


async def first_load(venue):
    """All that a game's page fetches, with headers. A Korean with an English browser gets both languages."""
    duel = await venue.pair(white=User("ann", locale="ko"))
    size = await (await venue.visit(duel.white, duel.channel)).page.evaluate(_LOADED)
    await venue.close_tabs()
    return size


async def main(folder, moves=60):
    async with (
        chromium() as browser,
        Venue(folder, browser) as venue,
        venue.running(LOG_LEVEL="INFO", forked=False),
    ):
        size, ratios = await first_load(venue), []
        print(f"First load: {size / 1000:.1f} kB (at most {MOST_BYTES // 1000})")
        for name, device in (("mouse", DESKTOP), ("touch", PHONE)):
            ours, bare = map(statistics.median, await compare(venue, device, moves))
            ratios.append(ours / bare)
            print(
                f"By {name}, median of {moves}: {ours:.1f} ms, against {bare:.1f} ms bare:"
                f" {ours / bare:.2f} times (at most {MOST_RATIO})"
            )
    print(f"Load average: {os.getloadavg()[0]:.1f}")
    return size > MOST_BYTES or max(ratios) > MOST_RATIO


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(Path(scratch), *map(int, sys.argv[1:]))))
