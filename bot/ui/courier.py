"""Putting a game's public message in its channel: new or in place, and whatever Discord answers."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.ui.errors import DELIVERY_FAILURES
from bot.ui.exchange import Exchange, edited_message, new_message
from bot.ui.posts import Post, Posts
from bot.ui.screen import Screen
from games.posts import GameKey

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003


@dataclass(slots=True)
class Showing:
    key: GameKey
    channel_id: int
    version: int
    stored_message_id: int | None
    render: Callable[[bool], Screen]  # given whether files can be attached
    anew: bool = False  # an edit notifies nobody
    remove_old: bool = False


class Courier:
    """Each way of delivering is tried once. The game is saved already, so giving up loses nothing."""

    def __init__(
        self, client: discord.Client, posts: Posts, on_channel_gone: Callable[[int], Awaitable[None]]
    ) -> None:
        self._client, self._posts, self._on_channel_gone = client, posts, on_channel_gone

    async def answer(self, exchange: Exchange, showing: Showing, *, in_place: bool = False) -> None:
        """As the interaction's answer: a new message, or in place of the one with the button."""
        screen = showing.render(exchange.can_attach)
        try:
            message_id = await (exchange.replace(screen) if in_place else exchange.send(screen))
        except DELIVERY_FAILURES as failure:
            log.warning("Could not answer, so posting %s to its channel: %r", showing.key, failure)
            if not await self.publish(showing):
                raise
        else:
            await self._settle(showing, Post.through(exchange, message_id, showing.version))

    async def follow(self, exchange: Exchange, showing: Showing) -> None:
        """After the interaction has had its answer."""
        here = showing.channel_id == exchange.caller.place.channel_id
        can_post = exchange.can_post or not here
        if not (can_post and await self.publish(showing, exchange.can_attach)) and here:
            await self.answer(exchange, showing)

    async def publish(self, showing: Showing, can_attach: bool | None = None) -> bool:
        """With no interaction to answer. False if nothing got through."""
        old = self._old(showing)
        if can_attach is None:
            can_attach = old.can_attach if old else True
        if old and not showing.anew and await self.edit(showing, can_attach):
            return True
        channel = self._client.get_partial_messageable(showing.channel_id)
        post = Post(showing.channel_id, 0, showing.version, can_attach)
        if message := await self._try(showing, can_attach, lambda it: channel.send(**new_message(it))):
            await self._settle(showing, post._replace(message_id=message.id))
        elif old and (webhook := old.fresh_webhook):
            message = await self._try(
                showing, can_attach, lambda it: webhook.send(wait=True, **new_message(it))
            )
            if message:
                await self._settle(showing, old._replace(message_id=message.id, version=showing.version))
        return message is not None

    async def edit(self, showing: Showing, can_attach: bool = False) -> bool:
        """Rewrite the game's newest message, if it is still there."""
        if not (old := self._old(showing)):
            return False
        if old.version > showing.version:
            return True

        def rewrite(screen: Screen) -> Awaitable[discord.Message]:
            if webhook := old.fresh_webhook:
                return webhook.edit_message(old.message_id, **edited_message(screen))
            return self._message(old).edit(**edited_message(screen))

        if not await self._try(showing, can_attach, rewrite):
            return False
        if self._posts.get(showing.key) in (old, None):  # else a newer message was posted meanwhile
            self._posts.remember(showing.key, old._replace(version=showing.version))
        return True

    def _old(self, showing: Showing) -> Post | None:
        if post := self._posts.get(showing.key):
            return post if post.channel_id == showing.channel_id else None
        stored = showing.stored_message_id
        return Post(showing.channel_id, stored, showing.version) if stored else None

    async def _settle(self, showing: Showing, post: Post) -> None:
        old = self._old(showing) if showing.remove_old else None
        outdated = old if self._posts.remember(showing.key, post) else post
        if old and outdated and old.message_id != post.message_id:
            with suppress(*DELIVERY_FAILURES):  # someone has deleted it, or it has to stay
                if webhook := outdated.fresh_webhook:
                    await webhook.delete_message(outdated.message_id)
                else:
                    await self._message(outdated).delete()

    def _message(self, post: Post) -> discord.PartialMessage:
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)

    async def _try(
        self, showing: Showing, can_attach: bool, deliver: Callable[[Screen], Awaitable[discord.Message]]
    ) -> discord.Message | None:
        screen = showing.render(can_attach)
        try:
            return await deliver(screen)
        except DELIVERY_FAILURES as failure:
            if isinstance(failure, discord.Forbidden) and screen.files:
                return await self._try(showing, False, deliver)
            log.warning("Could not show %s in channel %d: %s", showing.key, showing.channel_id, failure)
            if isinstance(failure, discord.NotFound) and failure.code == _UNKNOWN_CHANNEL:
                await self._on_channel_gone(showing.channel_id)
            return None
