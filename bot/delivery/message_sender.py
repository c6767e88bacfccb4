"""Putting one public message in its channel: new or in place, by whichever way is open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from lru import LRU

from bot.connection.failures import (
    BLOCKED,
    DELIVERY_FAILURES,
    LOCKED,
    UNKNOWN_CHANNEL,
    code_of,
    is_refusal,
    may_have_arrived,
)
from bot.connection.tokens import failing_early
from bot.delivery.exchange import Exchange, edited_message, new_message, written_at
from bot.delivery.last_posts import Post, Posts, SubjectKey
from bot.delivery.names import Naming
from bot.delivery.screen import Screen, mention
from games.core.outbox import Notice

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Outgoing:
    notice: Notice  # what it is about, and where it goes
    render: Callable[[bool], Screen]  # given whether files can be attached
    version: int = 0  # this and the next, for a subject whose message is kept up to date
    stored_message_id: int | None = None
    anew: bool = False  # an edit notifies nobody
    remove_old: bool = False
    apart: bool = False  # never in place of the message whose button was pressed
    edit_only: bool = False  # not worth a message of its own
    frequent: bool = False  # such edits are spaced out
    final: bool = False  # a result: better late than twice
    letter: int = 0  # its number, if this is owed

    @property
    def key(self) -> SubjectKey:
        return self.notice[:2]

    @property
    def channel_id(self) -> int:
        return self.notice.channel_id

    def screen(self, can_attach: bool) -> Screen:
        return self.render(can_attach)._replace(letter=self.letter)


class Ways(NamedTuple):
    """What one try at delivering may use."""

    lent: Post | None = None  # of a recent interaction in that channel, whose token needs no permission
    can_attach: bool | None = None
    any_way: bool = False  # even after a failure that leaves it unknown whether the message arrived


class MessageSender:
    def __init__(
        self,
        client: discord.Client,
        posts: Posts,
        on_channel_gone: Callable[[int], Awaitable[None]],
        naming: Naming,
        in_background: Callable[[Coroutine[Any, Any, None]], None],
    ) -> None:
        self._client, self._posts, self._on_channel_gone = client, posts, on_channel_gone
        self._naming, self._in_background = naming, in_background
        self._pressed: LRU[int, Outgoing] = LRU(128)  # what a press last put in each message
        self._reserved: LRU[int, Post] = LRU(128)  # by letter: the messages made to hold results

    async def reply(self, exchange: Exchange, outgoing: Outgoing, *, in_place: bool = False) -> Post:
        """As the interaction's answer: new, or in place of the one with the button. Then `settle` it."""
        screen = outgoing.screen(exchange.can_attach)
        if in_place and exchange.source:
            self._pressed[exchange.source.id] = outgoing
        await asyncio.sleep(0)  # a commit's boards are all drawn, then all sent: a twentieth less CPU a move
        with failing_early():
            message_id = await (exchange.replace(screen) if in_place else exchange.send(screen))
        return Post.by_token(exchange, message_id, outgoing.version)

    async def deliver(self, outgoing: Outgoing, ways: Ways) -> Post | None:
        """With no interaction to answer. None if no message was needed; or it raises the telling failure."""
        old = self.old(outgoing)
        if old and old.version > outgoing.version:
            return old._replace(shown_at=None)
        can_attach = ways.can_attach
        if can_attach is None:
            can_attach = ways.lent.can_attach if ways.lent else old.can_attach if old else True
        tokens_only = ways.lent is not None and not ways.lent.can_post
        if old and not outgoing.anew and (old.fresh_webhook or not tokens_only):
            try:
                return await self._rewrite(outgoing, old, can_attach)
            except DELIVERY_FAILURES as failure:
                if not is_refusal(failure) and (
                    outgoing.edit_only or not _may_go_on(failure, outgoing, ways)
                ):
                    raise
        if outgoing.edit_only:
            return None
        post = await self._post(outgoing, old, can_attach, ways)
        self.settle(outgoing, post)
        return post

    def settle(self, outgoing: Outgoing, post: Post) -> None:
        """Note where the subject is shown now, and tidy away the message that is outdated."""
        old = self.old(outgoing) if outgoing.remove_old else None
        outdated = old if self._posts.remember(outgoing.key, post) else post
        if old and outdated and old.message_id != post.message_id:
            self._in_background(self._delete(outdated, post.can_post))  # a clock is waiting to start

    def old(self, outgoing: Outgoing) -> Post | None:
        if post := self._posts.get(outgoing.key):
            return post if post.channel_id == outgoing.channel_id else None
        stored = outgoing.stored_message_id
        return Post(outgoing.channel_id, stored, outgoing.version) if stored else None

    # For what is not owed, each way is tried once.

    async def follow(self, exchange: Exchange, outgoing: Outgoing) -> None:
        """After the interaction has had its answer."""
        here = outgoing.channel_id == exchange.caller.place.channel_id
        can_post = exchange.can_post or not here
        if not (can_post and await self.publish(outgoing, exchange.can_attach)) and here:
            self.settle(outgoing, await self.reply(exchange, outgoing))

    async def publish(self, outgoing: Outgoing, can_attach: bool | None = None) -> bool:
        """False if nothing got through."""
        try:
            return await self.deliver(outgoing, Ways(can_attach=can_attach, any_way=True)) is not None
        except DELIVERY_FAILURES as failure:
            log.warning("Could not show %s in channel %d: %s", outgoing.key, outgoing.channel_id, failure)
            if code_of(failure) == UNKNOWN_CHANNEL:
                await self._on_channel_gone(outgoing.channel_id)
            return False

    async def _rewrite(self, outgoing: Outgoing, old: Post, can_attach: bool) -> Post:
        shown_at = await self._edit(outgoing, old, can_attach)
        pressed = self._pressed.get(old.message_id)
        if pressed and pressed.key == outgoing.key and pressed.version > outgoing.version:
            # A press waits for nobody, so this edit may have landed on top of its answer.
            return await self._rewrite(pressed, old, can_attach)
        if self._posts.get(outgoing.key) in (old, None):  # else a newer message was posted meanwhile
            self._posts.remember(outgoing.key, old._replace(version=outgoing.version))
        return old._replace(shown_at=shown_at)

    async def _edit(self, outgoing: Outgoing, post: Post, can_attach: bool) -> float:
        def edit(screen: Screen) -> Awaitable[discord.Message]:
            if webhook := post.fresh_webhook:
                return webhook.edit_message(post.message_id, **edited_message(screen))
            return self._message(post).edit(**edited_message(screen))

        return written_at(await self._send(outgoing, can_attach, edit, pings=False))

    async def _post(self, outgoing: Outgoing, old: Post | None, can_attach: bool, ways: Ways) -> Post:
        """The channel comes first, because only there does a nonce keep a second try from doubling it."""
        if (reserved := self._reserved.get(outgoing.letter)) and reserved.is_fresh:
            return reserved._replace(shown_at=await self._edit(outgoing, reserved, can_attach))
        spare, nonce = ways.lent or old, str(outgoing.letter) if outgoing.letter else None
        webhook = spare.fresh_webhook if spare else None
        refused: Exception | None = None
        if not (webhook and ways.lent and not ways.lent.can_post):
            channel: Any = self._client.get_partial_messageable(outgoing.channel_id)
            try:
                sent = await self._send(
                    outgoing, can_attach, lambda it: channel.send(nonce=nonce, **new_message(it))
                )
                return Post(
                    outgoing.channel_id, sent.id, outgoing.version, can_attach, shown_at=written_at(sent)
                )
            except DELIVERY_FAILURES as failure:
                if not (webhook and _may_go_on(failure, outgoing, ways)):
                    raise
                refused = failure
        assert spare
        assert webhook
        try:
            return await self._follow_up(
                outgoing, spare._replace(version=outgoing.version), webhook, can_attach
            )
        except DELIVERY_FAILURES as failure:
            raise (refused if refused and is_refusal(failure) else failure) from None

    async def _follow_up(
        self, outgoing: Outgoing, post: Post, webhook: discord.Webhook, can_attach: bool
    ) -> Post:
        def send(screen: Screen) -> Awaitable[discord.Message]:
            return webhook.send(wait=True, **new_message(screen))

        if post.can_read or not (outgoing.final and outgoing.letter):
            sent = await self._send(outgoing, can_attach, send)
            return post._replace(message_id=sent.id, shown_at=written_at(sent))
        # If this one's answer were lost, it could not be found again. An edit can be repeated safely.
        called = outgoing.render(False).called
        with failing_early():
            blank = await send(Screen(" ".join(["…", *map(mention, called)])).calling(*called))
        self._reserved[outgoing.letter] = post = post._replace(message_id=blank.id)
        return post._replace(shown_at=await self._edit(outgoing, post, can_attach))

    async def _send(
        self,
        outgoing: Outgoing,
        can_attach: bool,
        send: Callable[[Screen], Awaitable[discord.Message]],
        *,
        pings: bool = True,
        names: bool = True,
    ) -> discord.Message:
        drawn = outgoing.screen(can_attach)
        drawn = drawn if pings else drawn._replace(ping=None)
        screen = await self._naming.fill(drawn, outgoing.notice.guild_id) if names else drawn
        try:
            with failing_early():
                return await send(screen)
        except discord.HTTPException as failure:
            if failure.code in BLOCKED and screen.text != drawn.text:  # or a nickname could stop a game
                return await self._send(outgoing, can_attach, send, pings=pings, names=False)
            if isinstance(failure, discord.Forbidden) and screen.files and can_attach:
                return await self._send(outgoing, False, send, pings=pings, names=names)
            raise

    async def _delete(self, post: Post, can_post: bool) -> None:
        with suppress(*DELIVERY_FAILURES), failing_early():  # someone has deleted it, or it has to stay
            if webhook := post.fresh_webhook:
                await webhook.delete_message(post.message_id)
            elif can_post:
                await self._message(post).delete()

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)


def _may_go_on(failure: Exception, outgoing: Outgoing, ways: Ways) -> bool:
    """Whether another way could work, without the risk of a second copy."""
    if code_of(failure) in (UNKNOWN_CHANNEL, LOCKED):
        return False
    # A 429 may be the answer to discord.py's own second try, after a first that arrived.
    return ways.any_way or (is_refusal(failure) if outgoing.final else not may_have_arrived(failure))
