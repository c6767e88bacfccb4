"""Deciding where the result of a use case is shown."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import discord

from bot.screens.bridge import bridge_screen
from bot.screens.challenges import challenge_screen, offer_screen
from bot.screens.chess import game_screen
from bot.screens.look import Look
from bot.ui.courier import Courier, Showing
from bot.ui.errors import DELIVERY_FAILURES
from bot.ui.exchange import Exchange
from bot.ui.posts import Post, Posts
from bot.ui.screen import Screen
from bot.words import Words, language_of, words
from games.bridge.store import BridgeUpdate
from games.chess.game import Challenge, Game, GameUpdate, Offered, Voted
from games.posts import GameKey
from games.services import Services
from storage.bridges import BridgeRow
from storage.chess_games import GameRow
from storage.servers import Server

log = logging.getLogger(__name__)

News = GameUpdate | Challenge | BridgeUpdate

_TALLY_SECONDS = 2  # between edits of one poll


class Presenter:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._services, self._time = services, services.time
        self.posts = Posts(services.save_message_ids)
        self._courier = Courier(client, self.posts, services.close_channel)
        self._tallies: dict[int, Game | None] = {}  # polls being edited, and the tally still to show
        self.background: set[asyncio.Task[None]] = set()

    async def public_words(self, exchange: Exchange) -> Words:
        """For a public answer that belongs to no game."""
        server = await self._services.servers.settings(exchange.caller.place.guild_id)
        return _voice(server, exchange.caller.language)

    async def look(self, row: GameRow | BridgeRow) -> Look:
        """How a game looks in public."""
        server = await self._services.servers.settings(row.guild_id)
        say = _voice(server, row.language)
        return Look(say, self._time.now(), self._time.wall(), server.style, tidy=server.tidy)

    async def private_look(self, exchange: Exchange) -> Look:
        server = await self._services.servers.settings(exchange.caller.place.guild_id)
        return Look(exchange.say, self._time.now(), self._time.wall(), server.style, exchange.can_attach)

    async def post(self, exchange: Exchange, outcome: News | Offered | Voted) -> None:
        """Answer with a new message."""
        if isinstance(outcome, Voted):
            self._show_tally_soon(outcome.game)
            await exchange.show_privately(Screen(exchange.say("vote-counted", move=outcome.san)))
        elif isinstance(outcome, Offered):
            await exchange.send(offer_screen(await self.look(outcome.game.row), outcome))
        else:
            async with self.posts.showing(_key(outcome), wait=False):
                await self._courier.answer(exchange, await self._showing(outcome))

    async def show(self, exchange: Exchange, outcome: News | Offered | Voted) -> None:
        """Answer a command with a new message; a button in place, unless someone has to be notified."""
        if isinstance(outcome, Offered | Voted) or not exchange.source:
            await self.post(exchange, outcome)
        elif exchange.from_private:
            await self.conclude(exchange, Screen(exchange.say("done")), outcome, replacing=True)
            with suppress(*DELIVERY_FAILURES):  # left there, such notes would push the board off a phone
                await exchange.interaction.delete_original_response()
        else:
            async with self.posts.showing(_key(outcome), wait=False):
                showing = await self._showing(outcome)
                self._adopt(exchange, showing.key, showing.version)
                await self._courier.answer(
                    exchange, replace(showing, remove_old=True), in_place=not showing.anew
                )

    async def conclude(
        self, exchange: Exchange, note: Screen, news: News, *, replacing: bool = False
    ) -> None:
        """Close the question whose button was pressed with a note, and post the game or replace its board."""
        async with self.posts.showing(_key(news), wait=False):
            showing = await self._showing(news)
            with suppress(*DELIVERY_FAILURES):  # the board matters more
                await (exchange.replace(note) if exchange.source else exchange.send(note))
            anew = showing.anew or not replacing
            await self._courier.follow(exchange, replace(showing, anew=anew, remove_old=replacing))

    def adopt(self, exchange: Exchange, game: Game) -> None:
        """The board whose button was pressed is the one that the player is looking at."""
        self._adopt(exchange, ("chess", game.row.id), game.row.version)

    def announce(self, news: object) -> None:
        """Show what happened by itself."""
        assert isinstance(news, News)
        self._in_background(self._announce(news))

    async def _announce(self, news: News) -> None:
        key = _key(news)
        async with self.posts.showing(key, wait=True):
            showing = await self._showing(news)
            if isinstance(news, Challenge) or news.event == "expired":
                await self._courier.edit(showing)
                return
            # The computer's move fills in the board that says it is thinking, if that is on screen.
            is_reply = isinstance(news, GameUpdate) and _is_computers_move(news) and self.posts.get(key)
            remove_old = showing.remove_old or isinstance(news, BridgeUpdate)
            await self._courier.publish(replace(showing, anew=not is_reply, remove_old=remove_old))

    async def _showing(self, news: News) -> Showing:
        row = news.bridge.row if isinstance(news, BridgeUpdate) else news.game.row
        look = await self.look(row)
        where = partial(Showing, _key(news), row.channel_id, row.version, row.message_id)
        if isinstance(news, BridgeUpdate):
            turn_passed = row.mode == "party" and news.event in ("started", "fell", "timed-out")
            return where(lambda can_attach: bridge_screen(look, news), turn_passed)
        if isinstance(news, Challenge):
            return where(
                lambda can_attach: challenge_screen(look, news), row.mode == "duel" and news.fate == "open"
            )
        changed = news.event not in ("shown", "status")
        if changed and self._tallies.get(row.id):
            self._tallies[row.id] = None
        return where(
            lambda can_attach: game_screen(look._replace(can_attach=can_attach), news),
            anew=changed and row.mode == "duel",
            remove_old=look.tidy and news.event in ("moved", "undone"),
        )

    def _adopt(self, exchange: Exchange, key: GameKey, version: int) -> None:
        known = self.posts.get(key)
        if (
            exchange.source
            and not exchange.from_private
            and not (known and known.message_id == exchange.source.id)
        ):
            channel_id = exchange.caller.place.channel_id
            self.posts.remember(key, Post(channel_id, exchange.source.id, version, exchange.can_attach))

    def _show_tally_soon(self, game: Game) -> None:
        if game.row.id not in self._tallies:
            self._in_background(self._keep_tally_shown(game.row.id))
        self._tallies[game.row.id] = game

    async def _keep_tally_shown(self, game_id: int) -> None:
        try:
            while self._tallies[game_id]:
                async with self.posts.showing(("chess", game_id), wait=True):
                    game, self._tallies[game_id] = self._tallies[game_id], None
                    if game:
                        await self._courier.publish(await self._showing(GameUpdate(game, "shown")))
                await asyncio.sleep(_TALLY_SECONDS)
        finally:
            del self._tallies[game_id]

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.background.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.background.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Could not announce", exc_info=error)


def _voice(server: Server, starters_language: str) -> Words:
    return words(language_of(starters_language if server.language == "auto" else server.language))


def _key(news: News) -> GameKey:
    return ("bridge", news.bridge.row.id) if isinstance(news, BridgeUpdate) else ("chess", news.game.row.id)


def _is_computers_move(update: GameUpdate) -> bool:
    return update.event == "moved" and update.game.row.computer_side == (not update.game.turn)
