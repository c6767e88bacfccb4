"""Deciding where the result of a use case is shown."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Protocol, TypeAlias

import discord

from bot.connection.ages import Ages
from bot.connection.failures import DELIVERY_FAILURES, is_refusal, may_have_arrived
from bot.delivery.announcements import Announcement, Spoken, by_kind
from bot.delivery.errors import ErrorReporter
from bot.delivery.exchange import Exchange
from bot.delivery.last_posts import Post, Posts, SubjectKey
from bot.delivery.look import Look
from bot.delivery.message_sender import MessageSender, Outgoing
from bot.delivery.names import Naming
from bot.delivery.outbox_sender import OutboxSender
from bot.delivery.receipts import Receipts
from bot.delivery.screen import Screen
from bot.delivery.surge import Surge
from bot.i18n.words import Words, language_of, words
from games.core.caller import Caller
from games.core.outbox import Delivered, Notice
from games.services import Services
from storage.servers import Server

log = logging.getLogger(__name__)

News: TypeAlias = object  # whatever an announcement draws

_TALLY_SECONDS = 2  # between edits of one poll


class _Versioned(Protocol):
    @property
    def row(self) -> Any: ...


class Presenter:
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        announcements: Iterable[type[Announcement[Any]]],
        errors: ErrorReporter,
    ) -> None:
        self._services, self._time, self.errors = services, services.time, errors
        self.ages, self.surge = Ages(), Surge()
        self.posts = Posts()
        self.naming = Naming(client, services.names)
        made = [kind(client, services, self.naming) for kind in announcements]
        self._announcements = by_kind([(kind, it) for it in made for kind in it.draws])
        self.background: set[asyncio.Task[None]] = set()
        self._sender = MessageSender(
            client, self.posts, services.places.close, self.naming, self.in_background
        )
        self._outbox_sender = OutboxSender(
            client, services, self._sender, self.posts, self.ages, self._unasked, _TALLY_SECONDS
        )
        self._receipts = Receipts(services.outbox, self.surge, self.posts.any_under_way)

    async def public_words(self, exchange: Exchange) -> Words:
        """For a public answer that belongs to no game."""
        server = await self._services.servers.settings(exchange.caller.place.guild_id)
        return _voice(server, exchange.caller.language)

    async def look(self, row: Spoken) -> Look:
        """How a game looks in public."""
        server = await self._services.servers.settings(row.guild_id)
        say = _voice(server, row.language)
        return self._look(say, server, tidy=server.tidy, theme=server.theme)

    async def private_look(self, exchange: Exchange) -> Look:
        server = await self._services.servers.settings(exchange.caller.place.guild_id)
        own = exchange.preferences
        look = self._look(exchange.say, server, can_attach=exchange.can_attach)
        return look.styled(own.style)._replace(
            theme=own.theme or server.theme, own_style=own.style, own_theme=own.theme
        )

    async def post(self, exchange: Exchange, outcome: News) -> None:
        """Answer with a new message."""
        await self._answer(exchange, outcome, in_place=False)

    async def show(self, exchange: Exchange, outcome: News) -> None:
        """Answer a command with a new message; a button in place, unless someone has to be notified."""
        is_aside = exchange.from_private and not exchange.forced_private
        if is_aside and not self._announcements[type(outcome)].note(exchange.say, outcome):
            await self.conclude(exchange, Screen(exchange.say("done")), outcome, replacing=True)
            with suppress(*DELIVERY_FAILURES):  # left there, such notes would push the board off a phone
                await exchange.interaction.delete_original_response()
        else:
            await self._answer(exchange, outcome, in_place=exchange.source is not None)

    async def conclude(
        self, exchange: Exchange, note: Screen, news: News, *, replacing: bool = False, apart: bool = False
    ) -> None:
        """Close the question whose button was pressed with a note, and post the game or replace its board.

        With `apart`, the note is a new message.
        """
        publish = await self.close_with(exchange, note, news, replacing=replacing, apart=apart)
        await publish()

    async def close_with(
        self, exchange: Exchange, note: Screen, news: News, *, replacing: bool = False, apart: bool = False
    ) -> Callable[[], Awaitable[None]]:
        """The first half of `conclude`. Returns the second, which posts the game."""
        notice = self._announcements[type(news)].notice(news)
        with self.posts.answering(notice[:2]):
            outgoing = await self._draw(news)
            with suppress(*DELIVERY_FAILURES):  # the board matters more
                await (exchange.replace(note) if exchange.source and not apart else exchange.send(note))
                self._outbox_sender.lend(exchange)
        self.seen(exchange, exchange.caller)
        outgoing = replace(outgoing, anew=outgoing.anew or not replacing, remove_old=replacing)
        return partial(self._follow, exchange, outgoing)

    def adopt(self, exchange: Exchange, game: _Versioned, kind: str = "chess") -> None:
        """The board whose button was pressed is the one that the player is looking at."""
        self._adopt(exchange, (kind, game.row.id), game.row.version)

    def marked(self, screen: Screen, news: News) -> Screen:
        """For an answer that a cog sends itself. Then call `delivered` or `hand_over`."""
        return screen._replace(
            letter=self._services.outbox.number_of(self._announcements[type(news)].notice(news))
        )

    def delivered(self, news: News, message_id: int) -> None:
        """An answer has shown this, so it is owed no longer."""
        self._receipt(self._announcements[type(news)].notice(news), message_id, None)

    def seen(self, exchange: Exchange, caller: Caller) -> None:
        """The exchange's latest answer has shown the caller whatever games they looked up."""
        if exchange.shown_at and (positions := self._services.clock_start.awaited_by(caller)):
            self.in_background(self._services.clock_start.seen(positions, self._play_time(exchange.shown_at)))

    async def hand_over(self, news: News) -> None:
        """An answer may not have shown this, so the outbox has to see to it."""
        await self._services.outbox.unhold(self._announcements[type(news)].notice(news), doubted=True)

    def answered(self, exchange: Exchange) -> None:
        """Where the bot may not post, what it owes can follow an answer."""
        if exchange.failure and not is_refusal(exchange.failure):
            self._services.scheduler.doubt_connection()
        self.seen(exchange, exchange.caller)
        if exchange.is_answered and self._outbox_sender.lend(exchange):
            self.in_background(self._outbox_sender.serve(exchange.caller.place.channel_id))

    async def flush(self) -> None:
        await self._receipts.flush()
        await self.naming.flush()

    async def _answer(self, exchange: Exchange, news: News, *, in_place: bool) -> None:
        announcement = self._announcements[type(news)]
        if note := announcement.note(exchange.say, news):
            await exchange.show_privately(note)
            return
        notice, failure = announcement.notice(news), None
        with self.posts.answering(notice[:2]):
            outgoing = await self._draw(news, can_post=exchange.can_post)
            outgoing.letter = self._services.outbox.number_of(notice)
            if in_place := in_place and not outgoing.apart:
                self._adopt(exchange, outgoing.key, outgoing.version)
                outgoing.remove_old = True
            in_place = in_place and not outgoing.anew
            try:
                if in_place or not _risks_a_second_copy(exchange, outgoing):
                    post = await self._sender.reply(exchange, outgoing, in_place=in_place)
                    self._receipt(notice, post.message_id, post.shown_at)
                    self._sender.settle(outgoing, post)
                    return
                outgoing.anew = True
                await exchange.tell(Screen(exchange.say("done")))
                self._outbox_sender.lend(exchange)
            except DELIVERY_FAILURES as error:
                failure = error
        if not failure:
            await self._follow(exchange, outgoing)
            return
        log.warning("Could not answer, so posting %s to its channel: %r", outgoing.key, failure)
        if not is_refusal(failure):
            self._services.scheduler.doubt_connection()
        owed = await self._outbox_sender.take_over(
            outgoing, doubted=exchange if may_have_arrived(failure) else None
        )
        if not owed and not await self._sender.publish(outgoing):
            raise failure

    async def _follow(self, exchange: Exchange, outgoing: Outgoing) -> None:
        if not await self._outbox_sender.take_over(outgoing):
            await self._sender.follow(exchange, outgoing)

    async def _draw(self, news: News, *, can_post: bool = True) -> Outgoing:
        announcement = self._announcements[type(news)]
        look = await self.look(announcement.spoken(news))
        outgoing = await announcement.draw(look if can_post else look._replace(can_post=False), news)
        assert outgoing, "an answer always shows something"
        return outgoing

    async def _unasked(self, news: News) -> Outgoing | None:
        announcement = self._announcements[type(news)]
        outgoing = await announcement.draw(await self.look(announcement.spoken(news)), news)
        return outgoing and announcement.unasked(outgoing, news, self.posts.get(outgoing.key) is not None)

    def _look(self, say: Words, server: Server, **more: Any) -> Look:
        has_web = bool(self._services.web.address)
        return Look(say, self._time.now(), self._time.wall(), server.style, has_web=has_web, **more)

    def _play_time(self, stamp: float | None) -> float:
        return self._time.now() - self.ages.believed(stamp)

    def _receipt(self, notice: Notice, message_id: int, shown_at: float | None) -> None:
        if self._receipts.add(Delivered(notice, message_id, self._play_time(shown_at))):
            self.in_background(self._receipts.flush())

    def _adopt(self, exchange: Exchange, key: SubjectKey, version: int) -> None:
        known = self.posts.get(key)
        if (
            exchange.source
            and not exchange.from_private
            and not (known and known.message_id == exchange.source.id)
        ):
            channel_id = exchange.caller.place.channel_id
            self.posts.remember(key, Post(channel_id, exchange.source.id, version, exchange.can_attach))

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.background.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.background.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Could not deliver", exc_info=error)


def _risks_a_second_copy(exchange: Exchange, outgoing: Outgoing) -> bool:
    """Whether a result is safer in the outbox's hands, because the channel cannot be searched for it.

    A post has a nonce, which outlasts a restart. A token can read its first answer, but no follow-up.
    """
    is_blind = outgoing.final and outgoing.letter != 0 and not exchange.can_read
    return is_blind and (exchange.can_post or exchange.interaction.response.is_done())


def _voice(server: Server, starters_language: str) -> Words:
    return words(language_of(starters_language if server.language == "auto" else server.language))
