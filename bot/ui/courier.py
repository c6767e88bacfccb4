"""Putting one public message in its channel: new or in place, by whichever way is open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord
from cachetools import LRUCache

from bot.connection.tokens import failing_early
from bot.ui.exchange import Exchange, edited_message, new_message
from bot.ui.failures import (
    DELIVERY_FAILURES,
    LOCKED,
    UNKNOWN_CHANNEL,
    code_of,
    is_refusal,
    may_have_arrived,
)
from bot.ui.naming import Naming
from bot.ui.posts import Post, Posts
from bot.ui.screen import Screen
from games.posts import GameKey

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Showing:
    key: GameKey
    channel_id: int
    version: int
    stored_message_id: int | None
    render: Callable[[bool], Screen]  # given whether files can be attached
    anew: bool = False  # an edit notifies nobody
    remove_old: bool = False
    guild_id: int = 0
    apart: bool = False  # never in place of the message whose button was pressed
    edit_only: bool = False  # not worth a message of its own
    frequent: bool = False  # such edits are spaced out
    final: bool = False  # a result: better late than twice


class Ways(NamedTuple):
    """What one try at delivering may use."""

    nonce: str | None = None
    lent: Post | None = None  # of a recent interaction in that channel, whose token needs no permission
    can_attach: bool | None = None
    any_way: bool = False  # even after a failure that leaves it unknown whether the message arrived


class Courier:
    def __init__(
        self,
        client: discord.Client,
        posts: Posts,
        on_channel_gone: Callable[[int], Awaitable[None]],
        naming: Naming | None = None,
    ) -> None:
        self._client, self._posts, self._on_channel_gone = client, posts, on_channel_gone
        self._naming = naming
        self._pressed: LRUCache[int, Showing] = LRUCache(128)  # what a press last put in each message

    async def reply(self, exchange: Exchange, showing: Showing, *, in_place: bool = False) -> Post:
        """As the interaction's answer: new, or in place of the one with the button. Then `settle` it."""
        screen = showing.render(exchange.can_attach)
        if in_place and exchange.source:
            self._pressed[exchange.source.id] = showing
        await asyncio.sleep(0)  # a commit's boards are all drawn, then all sent: that suits the CPU's caches
        with failing_early():
            message_id = await (exchange.replace(screen) if in_place else exchange.send(screen))
        return Post.by_token(exchange, message_id, showing.version)

    async def deliver(self, showing: Showing, ways: Ways) -> int:
        """With no interaction to answer. Returns the message's id, or raises the telling failure."""
        old = self.old(showing)
        if old and old.version > showing.version:
            return old.message_id
        can_attach = ways.can_attach
        if can_attach is None:
            can_attach = ways.lent.can_attach if ways.lent else old.can_attach if old else True
        tokens_only = ways.lent is not None and not ways.lent.can_post
        if old and not showing.anew and (old.fresh_webhook or not tokens_only):
            try:
                return await self._rewrite(showing, old, can_attach)
            except DELIVERY_FAILURES as failure:
                if not is_refusal(failure) and (showing.edit_only or not _may_go_on(failure, showing, ways)):
                    raise
        if showing.edit_only:
            return 0
        post = await self._post(showing, old, can_attach, ways)
        await self.settle(showing, post)
        return post.message_id

    async def settle(self, showing: Showing, post: Post) -> None:
        """Note where the subject is shown now, and tidy away the message that is outdated."""
        old = self.old(showing) if showing.remove_old else None
        outdated = old if self._posts.remember(showing.key, post) else post
        if old and outdated and old.message_id != post.message_id:
            with suppress(*DELIVERY_FAILURES), failing_early():  # someone has deleted it, or it has to stay
                if webhook := outdated.fresh_webhook:
                    await webhook.delete_message(outdated.message_id)
                elif post.can_post:
                    await self._message(outdated).delete()

    def old(self, showing: Showing) -> Post | None:
        if post := self._posts.get(showing.key):
            return post if post.channel_id == showing.channel_id else None
        stored = showing.stored_message_id
        return Post(showing.channel_id, stored, showing.version) if stored else None

    async def screen(self, showing: Showing, can_attach: bool, *, pings: bool = True) -> Screen:
        screen = showing.render(can_attach)
        screen = screen if pings else screen._replace(ping=None)
        return await self._naming.fill(screen, showing.guild_id) if self._naming else screen

    # For what is not owed, each way is tried once.

    async def answer(self, exchange: Exchange, showing: Showing, *, in_place: bool = False) -> None:
        try:
            await self.settle(showing, await self.reply(exchange, showing, in_place=in_place))
        except DELIVERY_FAILURES:
            if not await self.publish(showing):
                raise

    async def follow(self, exchange: Exchange, showing: Showing) -> None:
        """After the interaction has had its answer."""
        here = showing.channel_id == exchange.caller.place.channel_id
        can_post = exchange.can_post or not here
        if not (can_post and await self.publish(showing, exchange.can_attach)) and here:
            await self.answer(exchange, showing)

    async def publish(self, showing: Showing, can_attach: bool | None = None) -> bool:
        """False if nothing got through."""
        try:
            return await self.deliver(showing, Ways(can_attach=can_attach, any_way=True)) != 0
        except DELIVERY_FAILURES as failure:
            log.warning("Could not show %s in channel %d: %s", showing.key, showing.channel_id, failure)
            if code_of(failure) == UNKNOWN_CHANNEL:
                await self._on_channel_gone(showing.channel_id)
            return False

    async def edit(self, showing: Showing, can_attach: bool = False) -> bool:
        """Rewrite the game's newest message, if it is still there."""
        return await self.publish(replace(showing, anew=False, edit_only=True), can_attach)

    async def _rewrite(self, showing: Showing, old: Post, can_attach: bool) -> int:
        def rewrite(screen: Screen) -> Awaitable[discord.Message]:
            if webhook := old.fresh_webhook:
                return webhook.edit_message(old.message_id, **edited_message(screen))
            return self._message(old).edit(**edited_message(screen))

        await self._send(showing, can_attach, rewrite, pings=False)
        pressed = self._pressed.get(old.message_id)
        if pressed and pressed.key == showing.key and pressed.version > showing.version:
            # A press waits for nobody, so this edit may have landed on top of its answer.
            return await self._rewrite(pressed, old, can_attach)
        if self._posts.get(showing.key) in (old, None):  # else a newer message was posted meanwhile
            self._posts.remember(showing.key, old._replace(version=showing.version))
        return old.message_id

    async def _post(self, showing: Showing, old: Post | None, can_attach: bool, ways: Ways) -> Post:
        """The channel comes first, because only there does a nonce keep a second try from doubling it."""
        spare = ways.lent or old
        webhook = spare.fresh_webhook if spare else None
        refused: Exception | None = None
        if not (webhook and ways.lent and not ways.lent.can_post):
            channel: Any = self._client.get_partial_messageable(showing.channel_id)
            try:
                sent = await self._send(
                    showing, can_attach, lambda it: channel.send(nonce=ways.nonce, **new_message(it))
                )
                return Post(showing.channel_id, sent, showing.version, can_attach)
            except DELIVERY_FAILURES as failure:
                if not (webhook and _may_go_on(failure, showing, ways)):
                    raise
                refused = failure
        assert spare
        assert webhook
        try:
            sent = await self._send(
                showing, can_attach, lambda it: webhook.send(wait=True, **new_message(it))
            )
        except DELIVERY_FAILURES as failure:
            raise (refused if refused and is_refusal(failure) else failure) from None
        return spare._replace(message_id=sent, version=showing.version)

    async def _send(
        self,
        showing: Showing,
        can_attach: bool,
        send: Callable[[Screen], Awaitable[discord.Message]],
        *,
        pings: bool = True,
    ) -> int:
        screen = await self.screen(showing, can_attach, pings=pings)
        try:
            with failing_early():
                return (await send(screen)).id
        except discord.Forbidden:
            if screen.files and can_attach:
                return await self._send(showing, False, send, pings=pings)
            raise

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)


def _may_go_on(failure: Exception, showing: Showing, ways: Ways) -> bool:
    """Whether another way could work, without the risk of a second copy."""
    if code_of(failure) in (UNKNOWN_CHANNEL, LOCKED):
        return False
    # A 429 may be the answer to discord.py's own second try, after a first that arrived.
    return ways.any_way or (is_refusal(failure) if showing.final else not may_have_arrived(failure))
