"""The least that a browser board can be: aiohttp, chessground, python-chess and one committed row a move.

python -m tests.benchmarks.bare_board FOLDER PORT
"""

import sqlite3
import sys
from pathlib import Path

import chess
from aiohttp import web

_CHESSGROUND = Path(__file__).parents[2] / "bot/web/page/node_modules/@lichess-org/chessground"
_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="/lib/assets/chessground.base.css">
<link rel="stylesheet" href="/lib/assets/chessground.brown.css">
<link rel="stylesheet" href="/lib/assets/chessground.cburnett.css">
<body style="margin: 0"><div id="board" style="width: min(100vw, 584px); aspect-ratio: 1"></div>
<script type="module">
import { Chessground } from "/lib/dist/chessground.min.js";
const color = location.pathname.slice(1), socket = new WebSocket(`ws://${location.host}/socket`);
const after = (from, to) => socket.send(from + to);
const ground = Chessground(board, { orientation: color, movable: { free: false, color, events: { after } } });
socket.onmessage = ({ data }) => {
    const { dests, ...position } = JSON.parse(data);
    ground.set({ ...position, movable: { dests: new Map(Object.entries(dests)) } });
};
</script>"""


def application(folder):
    database, board, sockets = sqlite3.connect(Path(folder, "bare.db")), chess.Board(), set()
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (uci)")

    def position():
        dests = {}
        for move in map(str, board.legal_moves):
            dests.setdefault(move[:2], []).append(move[2:4])
        last = [str(board.peek())[:2], str(board.peek())[2:4]] if board.move_stack else None
        turn = chess.COLOR_NAMES[board.turn]
        return {"fen": board.board_fen(), "turnColor": turn, "lastMove": last, "dests": dests}

    async def page(request):
        return web.Response(text=_PAGE, content_type="text/html")

    async def play(request):
        await (socket := web.WebSocketResponse(compress=False)).prepare(request)
        sockets.add(socket)
        await socket.send_json(position())
        async for message in socket:
            board.push_uci(message.data)
            with database:
                database.execute("INSERT INTO moves VALUES (?)", (message.data,))
            news = position()
            for each in list(sockets):
                await each.send_json(news)
        sockets.remove(socket)
        return socket

    app = web.Application()
    app.add_routes([web.get("/socket", play), web.static("/lib", _CHESSGROUND), web.get("/{side}", page)])
    return app


if __name__ == "__main__":
    web.run_app(application(sys.argv[1]), host="127.0.0.1", port=int(sys.argv[2]))
