"""From the feed to the views that are open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from games.community.servers import ERASED
from games.core.feed import Feed
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

Topic = tuple[str, int]  # a kind on the feed, and an id

_RETRY_SECONDS = 1


class Topics:
    def __init__(self, feed: Feed, kinds: Iterable[str]) -> None:
        self.followers: dict[Topic, set[Follower]] = {}
        for kind in kinds:
            feed.subscribe(kind, partial(self._changed, kind))
        feed.subscribe(ERASED, self._erased)

    def _erased(self, guild_id: int) -> None:
        """Anything may have gone with that server, and nothing says what."""
        for followers in self.followers.values():
            for follower in followers:
                follower.wake()

    def _changed(self, kind: str, subject: int) -> None:
        for follower in self.followers.get((kind, subject), ()):
            follower.wake()


class Follower:
    """Calls `refresh` after any of its topics has changed: one call at a time, and `pause` seconds apart."""

    def __init__(self, topics: Topics, refresh: Callable[[], Awaitable[None]], pause: float = 0) -> None:
        self._followers, self._refresh, self._pause = topics.followers, refresh, pause
        self._topics: set[Topic] = set()
        self._task: asyncio.Task[None] | None = None
        self._is_due = False

    def follow(self, *topics: Topic) -> None:
        """These, and no others. A new one may have changed already, so that too leads to a refresh."""
        wanted = set(topics)
        for topic in self._topics - wanted:
            self._followers[topic].remove(self)
            if not self._followers[topic]:
                del self._followers[topic]
        for topic in wanted - self._topics:
            self._followers.setdefault(topic, set()).add(self)
            self.wake()
        self._topics = wanted

    def wake(self) -> None:
        self._is_due = True
        self._task = self._task or asyncio.create_task(self._run())

    def close(self) -> None:
        self.follow()
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self._is_due:
            self._is_due = False
            try:
                await self._refresh()
            except Unavailable:  # the scheduler reports that
                self._is_due = True
                await asyncio.sleep(_RETRY_SECONDS)
            except Exception:
                log.exception("Could not refresh a browser's view")
            if self._pause:
                await asyncio.sleep(self._pause)
        self._task = None
