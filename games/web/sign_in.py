"""Links that work once, and the sessions that they become."""

import asyncio
import hashlib
import secrets

from games.core.caller import Caller, Place
from games.core.core import Core
from games.core.events import PersonLeaving
from games.core.play_time import DAY, MINUTE
from games.web.session import Session
from storage import web_keys
from storage.db.connection import Tx
from storage.web_keys import WEB_KEYS, WebKey

SESSIONS = "web-sessions"  # on the feed, with the id of the person whose sessions have changed
LINK_SECONDS = 10 * MINUTE
SESSION_SECONDS = 30 * DAY
WATCH_SECONDS = DAY  # Discord does not tell the bot who has lost sight of a channel
MOST_KEYS = 20  # of a person's links, and of their sessions


class SignIn:
    def __init__(self, core: Core) -> None:
        self._core, self._looking_up = core, asyncio.Lock()
        core.events.on(PersonLeaving, lambda tx, leaving: core.feed.publish(SESSIONS, leaving.user_id))

    async def link(self, caller: Caller) -> str:
        """A new link's key."""
        key, wall = _new_key(), self._core.time.wall()
        row = WebKey(
            _digest(key), True, caller.user_id, *caller.place, caller.language, wall, wall + LINK_SECONDS
        )
        await self._core.database.write(lambda tx: self._keep(tx, row))
        return key

    async def redeem(self, link_key: str, held: str) -> str | None:
        """Use up a link, for a session's key. `held` is the one that the browser has, if it has one."""

        def job(tx: Tx) -> str | None:
            if not (found := self._valid(tx, link_key, is_link=True)):
                return None
            link, key = found[0], held
            web_keys.delete(tx, link.digest)
            if {it.user_id for it in self._valid(tx, held)} != {link.user_id}:
                self._end(tx, held)
                key = _new_key()
            expires = self._core.time.wall() + SESSION_SECONDS
            self._keep(tx, link._replace(digest=_digest(key), is_link=False, expires=expires))
            self._core.feed.publish(SESSIONS, link.user_id)
            return key

        return await self._core.database.write(job) if await self._look_up(link_key, is_link=True) else None

    async def session(self, key: str) -> Session | None:
        if not (rows := await self._look_up(key)):
            return None
        newest, wall = rows[0], self._core.time.wall()
        place = Place(newest.guild_id, newest.channel_id, newest.parent_id)
        recent = [it for it in rows if it.asked_at + WATCH_SECONDS > wall]
        return Session(
            Caller(newest.user_id, place, newest.language, from_afar=True),
            frozenset(
                it.parent_id or it.channel_id for it in recent
            ),  # a public thread is seen with its channel
            min([newest.expires, *(it.asked_at + WATCH_SECONDS for it in recent)]),
        )

    async def sign_out(self, key: str) -> None:
        if await self.session(key):
            await self._core.database.write(lambda tx: self._end(tx, key))

    async def _look_up(self, key: str, *, is_link: bool = False) -> list[WebKey]:
        """Anyone at all can send wrong keys. They never reach the writer, and queue for the reader."""
        async with self._looking_up:
            return await self._core.database.read(lambda tx: self._valid(tx, key, is_link=is_link))

    def _valid(self, tx: Tx, key: str, *, is_link: bool = False) -> list[WebKey]:
        return web_keys.valid(tx, _digest(key), self._core.time.wall(), is_link=is_link)

    def _keep(self, tx: Tx, row: WebKey) -> None:
        WEB_KEYS.put(tx, row)
        web_keys.prune(tx, row, MOST_KEYS, self._core.time.wall())

    def _end(self, tx: Tx, key: str) -> None:
        if rows := self._valid(tx, key):
            web_keys.delete(tx, rows[0].digest)
            self._core.feed.publish(SESSIONS, rows[0].user_id)


def _new_key() -> str:
    return secrets.token_urlsafe(32)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
