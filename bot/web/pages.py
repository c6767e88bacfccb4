"""An open page from hello to goodbye: whose it is, and which view it shows."""

import asyncio
import re
from collections import defaultdict

from aiohttp import WSCloseCode

from bot.pictures.schemes import SCHEMES
from bot.web.connection import SIGNED_OUT, TOO_MANY_PAGES, Connection, Message
from bot.web.rates import Rates
from bot.web.site import Site
from bot.web.topics import Follower
from bot.web.views.game import GameView
from bot.web.views.game_room import GameRoom
from bot.web.views.hello import hello
from bot.web.views.home import HomeView
from bot.web.views.local import LocalHomeView
from bot.web.views.puzzle import PuzzleView
from bot.web.views.review import ReviewView
from bot.web.views.room import Rooms
from bot.web.views.rush import RushView
from bot.web.views.tournament import TournamentRoom, TournamentView
from bot.web.visitor import PageIsOutdated, View, Visitor
from games.chess.clock import read_clock
from games.core.caller import TERMINAL
from games.web.session import Session
from games.web.sign_in import SESSIONS
from games.web.watching import PLAYER

PATHS = "(?:game|review|tournament)/[0-9]{1,15}|puzzle|rush|"  # after the slash
MOST_PAGES = 8  # of one person
_MOST_WAITING = 32  # of a page's messages
_COSTS = {"open": 5, "premove": 3, "try": 5, "start": 5}  # any other message costs 1
_CONNECTING_COST = 5


class Pages:
    def __init__(self, site: Site) -> None:
        self.site, self.rates = site, Rates()
        self.games, self.tournaments = Rooms(site, GameRoom), Rooms(site, TournamentRoom)
        self._open: defaultdict[int, list[Connection]] = defaultdict(list)

    async def session(self, key: str) -> Session | None:
        """The bot and `play --web` may share a database, but never a session."""
        session = await self.site.services.web.sign_in.session(key)
        return session if session and (session.user_id == TERMINAL) == self.site.is_local else None

    async def serve(self, connection: Connection, key: str) -> None:
        if not (session := await self.session(key)):
            connection.close(SIGNED_OUT)
            return
        if not self.rates.allows(session.user_id, _CONNECTING_COST):
            connection.close(WSCloseCode.POLICY_VIOLATION)
            return
        own = self._open[session.user_id]
        own.append(connection)
        for oldest in own[:-MOST_PAGES]:
            oldest.close(TOO_MANY_PAGES)
        try:
            await _Page(self, connection, key, session).run()
        finally:
            own.remove(connection)
            if not own:
                del self._open[session.user_id]

    def close(self) -> None:
        for connections in self._open.values():
            for connection in connections:
                connection.close(WSCloseCode.SERVICE_RESTART)


class _Page:
    def __init__(self, pages: Pages, connection: Connection, key: str, session: Session) -> None:
        self._pages, self._connection, self._key = pages, connection, key
        self._services, self._visitor = pages.site.services, Visitor(pages.site, connection, session)
        self._view, self._path = View(self._visitor), ""
        self._waiting: asyncio.Queue[Message | None] = asyncio.Queue(_MOST_WAITING)
        self._signed_in = Follower(pages.site.topics, self._check_session)
        self._calls = Follower(pages.site.topics, self._go_to_board)
        self._called_to: set[int] = set()
        self._expiry: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        await self._greet()
        self._working = asyncio.create_task(self._keep_working())
        self._signed_in.follow((SESSIONS, self._visitor.session.user_id))
        try:
            async for message in self._connection.messages():
                self._receive(message)
            if not self._connection.is_closing:  # a move that came just before the tab was closed counts
                self._enqueue(None)
                await asyncio.wait([self._working], timeout=1)
        finally:
            if self._expiry:
                self._expiry.cancel()
            self._working.cancel()
            for part in (self._signed_in, self._calls, self._view):
                part.close()

    def _receive(self, message: Message) -> None:
        kind = str(message.get("t"))
        if not self._pages.rates.allows(self._visitor.session.user_id, _COSTS.get(kind, 1)):
            self._connection.close(WSCloseCode.POLICY_VIOLATION)
        elif kind == "seen" and isinstance(version := message.get("version"), int):
            self._view.seen(version)  # at once, since it measures lag
        elif kind != "pong":
            self._enqueue(message)

    def _enqueue(self, message: Message | None) -> None:
        """None is the last."""
        try:
            self._waiting.put_nowait(message)
        except asyncio.QueueFull:
            self._connection.close(WSCloseCode.POLICY_VIOLATION)

    async def _keep_working(self) -> None:
        while (message := await self._waiting.get()) is not None:
            with self._visitor.showing_errors(fatal=message.get("t") == "open"):
                match message:
                    case {"t": "open", "path": str(path)}:
                        await self._open(path)
                    case {"t": "theme", "theme": str(theme)} if theme in SCHEMES:
                        await self._services.preferences.change(self._visitor.session.user_id, theme=theme)
                        await self._greet()
                    case _:
                        await self._view.handle(message)

    async def _greet(self) -> None:
        self._connection.send(await hello(self._visitor))

    async def _open(self, path: str) -> None:
        self._view.close()
        self._view, self._path = View(self._visitor), path
        if not re.fullmatch(f"/(?:{PATHS})", path):
            raise PageIsOutdated
        self._view = self._view_at(path)
        try:
            await self._view.open()
        except Exception:
            self._view.close()
            self._view = View(self._visitor)
            raise
        self._calls.follow((PLAYER, self._visitor.session.user_id))
        self._calls.wake()

    def _view_at(self, path: str) -> View:
        visitor, pages = self._visitor, self._pages
        match path.split("/")[1:]:
            case "game", id_:
                self._called_to.add(int(id_))
                return GameView(visitor, int(id_), pages.games, pages.tournaments)
            case "tournament", id_:
                return TournamentView(visitor, int(id_), pages.tournaments)
            case "review", id_:
                return ReviewView(visitor, int(id_))
            case ["puzzle"]:
                return PuzzleView(visitor)
            case ["rush"]:
                return RushView(visitor)
        return LocalHomeView(visitor) if pages.site.is_local else HomeView(visitor)

    async def _check_session(self) -> None:
        visitor = self._visitor
        if not (session := await self._pages.session(self._key)):
            self._working.cancel()  # or it could store again what has just been erased
            self._connection.close(SIGNED_OUT)
            return
        before, visitor.session = visitor.session, session
        if has_new_language := session.caller.language != before.caller.language:
            await self._greet()
        if self._path and (has_new_language or not before.channels <= session.channels):
            self._enqueue({"t": "open", "path": self._path})
        if self._expiry:
            self._expiry.cancel()
        seconds = session.changes_at - self._services.time.wall()
        self._expiry = asyncio.get_running_loop().call_later(seconds, self._signed_in.wake)

    async def _go_to_board(self) -> None:
        """Once for each board. One with days for a move takes nobody away from other things."""
        for row, tournament_id in await self._services.web.watching.called_to(self._visitor.session.user_id):
            is_urgent = row.clock and not read_clock(row.clock).per_move
            is_wanted = is_urgent or self._view.tournament_id == tournament_id
            if is_wanted and row.id not in self._called_to and not self._view.is_busy:
                self._called_to.add(row.id)
                self._visitor.go(f"/game/{row.id}")
                return
