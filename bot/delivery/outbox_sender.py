"""Emptying the outbox: each channel's letters in order, each until it has arrived."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from lru import LRU

from bot.connection.ages import Ages
from bot.connection.failures import (
    ARCHIVED,
    BLOCKED,
    DELIVERY_FAILURES,
    INVALID_FORM,
    LAPSED_TOKEN,
    LOCKED,
    NO_ACCESS,
    NO_MORE_FOLLOW_UPS,
    NOT_FOR_TEXT,
    UNKNOWN_CHANNEL,
    code_of,
    is_refusal,
    lacks_a_nonce,
)
from bot.connection.private_api import join_thread
from bot.delivery.duplicate_search import find_sent
from bot.delivery.exchange import Exchange
from bot.delivery.last_posts import Post, Posts, SubjectKey
from bot.delivery.message_sender import MessageSender, Outgoing, Ways
from games.core.outbox import Delivered, Notice
from games.core.play_time import HOUR, MINUTE
from games.services import Services
from storage.db.errors import Unavailable
from storage.letters import Letter

log = logging.getLogger(__name__)

_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.5, MINUTE
_FIRST_REFUSED_SECONDS, _LONGEST_REFUSED_SECONDS = MINUTE, 6 * HOUR  # refusals count towards a ban
_NONCE_SECONDS = MINUTE  # Discord promises "a few minutes"
_CLOSED_WAYS = LOCKED, ARCHIVED, NO_MORE_FOLLOW_UPS, LAPSED_TOKEN, NOT_FOR_TEXT
_MOST_SEARCHES = 3  # after which a second copy of a board is better than none


class _Manner(NamedTuple):
    """How a letter is to be shown, as decided by the interaction that caused it."""

    notice: Notice
    anew: bool
    remove_old: bool
    answered: discord.Interaction | None  # whose answer may have shown it after all


class _TooSoon(Exception):
    """For another of a channel's frequent edits."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class OutboxSender:
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        sender: MessageSender,
        posts: Posts,
        ages: Ages,
        draw: Callable[[object], Awaitable[Outgoing | None]],
        spacing: float,
    ) -> None:
        """`spacing` is the seconds between frequent edits in one channel."""
        self._client, self._services, self._outbox = client, services, services.outbox
        self._sender, self._posts, self._draw, self._spacing = sender, posts, draw, spacing
        self._ages = ages
        self._rounds: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._lent: LRU[int, Post] = LRU(1024)  # this and the next two are by channel
        self._resting_until: LRU[int, float] = LRU(1024)
        self._refusing: set[int] = set()
        self._unrecorded: set[int] = set()  # letters that were tried while the database then failed
        self._manners: LRU[SubjectKey, _Manner] = LRU(1024)
        self._outbox.attend(self.serve)

    def lend(self, exchange: Exchange) -> bool:
        """Offer an answered interaction's token. True if letters in its channel have been waiting for one."""
        channel_id = exchange.caller.place.channel_id
        self._lent[channel_id] = Post.by_token(exchange)
        return channel_id in self._refusing

    async def take_over(self, outgoing: Outgoing, *, doubted: Exchange | None = None) -> bool:
        """Deliver what an answer does not, or like that of `doubted` may not. False if it is not owed."""
        notice, answered = outgoing.notice, doubted.interaction if doubted else None
        self._manners[outgoing.key] = _Manner(notice, outgoing.anew, outgoing.remove_old, answered)
        if owed := await self._outbox.unhold(notice, doubted=doubted is not None):
            await self.serve(notice.channel_id)
        return owed

    async def serve(self, channel_id: int) -> None:
        async with self._rounds.setdefault(channel_id, asyncio.Lock()):
            self._refusing.discard(channel_id)
            found = await self._outbox.next_in(channel_id)
            while found:
                letter, news = found
                if letter.number in self._unrecorded:
                    letter = letter._replace(doubted=True)
                self._unrecorded.add(letter.number)
                found = await self._try(letter, news)
                self._unrecorded.discard(letter.number)

    async def _try(self, letter: Letter, news: object) -> tuple[Letter, object] | None:
        """Stores how it went. Returns the channel's next letter, unless the channel has to wait."""
        try:
            post = await self._deliver(letter, news)
        except _TooSoon as soon:
            await self._outbox.postpone(letter, soon.seconds)
            return None
        except Exception as failure:
            return (
                None
                if await self._try_later(letter, failure)
                else await self._outbox.next_in(letter.channel_id)
            )
        at = self._services.time.now() - self._ages.believed(post and post.shown_at)
        delivered = post and Delivered(Notice.of(letter), post.message_id, at)
        return await self._outbox.next_in(letter.channel_id, letter, delivered)

    async def _deliver(self, letter: Letter, news: object) -> Post | None:
        """None if no message was needed."""
        async with self._posts.in_order((letter.kind, letter.subject)):
            if not (outgoing := await self._outgoing(letter, news)):
                return None
            if outgoing.frequent:
                if (rest := self._resting_until.get(letter.channel_id, 0) - time.monotonic()) > 0:
                    raise _TooSoon(rest)
                self._resting_until[letter.channel_id] = time.monotonic() + self._spacing
            lent = self._lent.get(letter.channel_id)
            ways = Ways(
                lent if lent and lent.is_fresh else None, any_way=letter.failures > 0 and not outgoing.final
            )
            if found := await self._already_there(letter, outgoing, ways):
                return found
            try:
                return await self._sender.deliver(outgoing, ways)
            except discord.Forbidden as failure:
                if failure.code != NO_ACCESS or letter.failures or not await self._join(letter):
                    raise
                return await self._sender.deliver(outgoing, ways)

    async def _outgoing(self, letter: Letter, news: object) -> Outgoing | None:
        if not (outgoing := await self._draw(news)):
            return None
        if manner := self._manner(letter):
            outgoing = replace(outgoing, anew=manner.anew, remove_old=manner.remove_old)
        if outgoing.channel_id != letter.channel_id:  # forwarded
            outgoing = replace(outgoing, notice=Notice.of(letter), stored_message_id=None)
        return outgoing if outgoing.edit_only else replace(outgoing, letter=letter.number)

    def _manner(self, letter: Letter) -> _Manner | None:
        manner = self._manners.get((letter.kind, letter.subject))
        return manner if manner and manner.notice == Notice.of(letter) else None

    async def _already_there(self, letter: Letter, outgoing: Outgoing, ways: Ways) -> Post | None:
        # A nonce lapses, and this try may go through a token, which takes none.
        is_nonce_enough = not outgoing.final and time.time() - letter.written_at < _NONCE_SECONDS
        in_doubt = letter.doubted or (letter.failures and not is_nonce_enough)
        if outgoing.edit_only or outgoing.frequent or not in_doubt:
            return None
        manner = self._manner(letter)
        try:
            found = await find_sent(self._client, letter, manner.answered if manner else None)
        except DELIVERY_FAILURES:
            if ways.any_way and letter.failures > _MOST_SEARCHES:
                return None
            raise
        if not found:
            return None
        self._sender.settle(outgoing, post := Post(letter.channel_id, found, outgoing.version))
        return post

    async def _join(self, letter: Letter) -> bool:
        """A channel that the bot does not know, in a server that it does, may be a private thread."""
        if self._client.get_guild(letter.guild_id) and not self._client.get_channel(letter.channel_id):
            with suppress(*DELIVERY_FAILURES):
                await join_thread(self._client, letter.channel_id)
                return True
        return False

    async def _try_later(self, letter: Letter, failure: Exception) -> bool:
        """Whether the whole channel has to wait. If only this letter is at fault, it steps aside."""
        code, doublings = code_of(failure), 2 ** min(letter.failures, 20)
        failed = letter._replace(failures=letter.failures + 1)
        pause = min(_FIRST_PAUSE_SECONDS * doublings, _LONGEST_PAUSE_SECONDS)
        refused_pause = min(_FIRST_REFUSED_SECONDS * doublings, _LONGEST_REFUSED_SECONDS)
        is_closed = isinstance(failure, discord.Forbidden | discord.NotFound) or code in _CLOSED_WAYS
        if is_closed and code not in BLOCKED:
            log.info("Channel %d takes no message: %s", letter.channel_id, failure)
            if code in (UNKNOWN_CHANNEL, LOCKED):
                await self._services.places.close(
                    letter.channel_id, deleted=code == UNKNOWN_CHANNEL, unnoticed=True
                )
            if code != UNKNOWN_CHANNEL:
                self._refusing.add(letter.channel_id)
            await self._outbox.postpone(failed, refused_pause, refused=True)
            return True
        if isinstance(failure, DELIVERY_FAILURES) and not is_refusal(failure):
            log.warning("Channel %d is tried again later: %r", letter.channel_id, failure)
            self._services.scheduler.doubt_connection()
            failed = failed._replace(doubted=letter.doubted or lacks_a_nonce(failure))
            await self._outbox.postpone(failed, getattr(failure, "retry_after", pause))
            return True
        if isinstance(failure, Unavailable):
            raise failure
        if is_refusal(failure) and code != INVALID_FORM:
            log.warning("Discord does not take %s: %s", letter, failure)
            await self._outbox.step_aside(failed, refused_pause)
        else:
            log.error("Could not draw or send %s", letter, exc_info=failure)
            await self._outbox.step_aside(failed)
        return False
