"""/chess export, import and review."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import Interaction, app_commands

from bot.cogs.base import choices, on_press, on_submit
from bot.cogs.chess.announcements.review import drawn_review, named_pgn, without_files
from bot.cogs.chess.commands.base import ChessPart, actor, game_id
from bot.cogs.chess.screens.forms import paste_form, pasted
from bot.cogs.chess.screens.imports import SIDES
from bot.cogs.chess.screens.records import pgn_screen, which_game_screen
from bot.cogs.chess.screens.review import progress_screen
from bot.connection.failures import DELIVERY_FAILURES
from bot.delivery.errors import MissingPermissions
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, block
from bot.i18n.words import Words
from games.chess.game import Game
from games.chess.pgn.reading import MAX_BYTES
from games.chess.pgn.refusals import PgnTooLarge, SeveralGames
from games.chess.pgn.writing import write_pgn
from games.chess.review.report import Report
from games.chess.review.service import Reviewed, Reviewing, readers_side
from games.core.refusal import Refusal

log = logging.getLogger(__name__)

_PROGRESS_SECONDS = 2


class FileOrText(Refusal):
    pass


class DownloadFailed(Refusal):
    pass


class FileCommands(ChessPart):
    @app_commands.command()
    @app_commands.choices(format=choices(("pgn", "fen")))
    @app_commands.autocomplete(game=ChessPart.any_games)
    async def export(self, interaction: Interaction, format: str = "pgn", game: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        found = await self.services.records.find(exchange.caller, game_id(game))
        if format == "fen":
            await exchange.tell(Screen(block(found.line.board.fen())))
            return
        self.services.limits.spend(exchange.caller.user_id, "export")
        named = await named_pgn(self.client, self.services, found, interaction.user)
        pgn = await self.services.workers.run(write_pgn, named, person=interaction.user.id)
        if not (screen := pgn_screen(exchange.say, found, pgn, can_attach=exchange.can_attach)):
            raise MissingPermissions((exchange.say("permission-attach_files"),))
        await exchange.tell(screen)

    @app_commands.command(name="import")
    @app_commands.choices(side=choices(SIDES))
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        pgn: str | None = None,
        number: int | None = None,
        side: str | None = None,
    ) -> None:
        exchange = Exchange.of(interaction)
        if file is None and pgn is None:
            await exchange.open(paste_form(exchange.say, Press("chess-paste"), side or ""))
        elif file and pgn is not None:
            raise FileOrText
        else:
            await self._import(exchange, await download(file) if file else pgn or "", number, side)

    @app_commands.command()
    @app_commands.autocomplete(game=ChessPart.any_games)
    async def review(self, interaction: Interaction, game: str | None = None) -> None:
        await self._review(Exchange.of(interaction), game_id(game))

    @on_press("chess-paste")
    async def on_paste(self, exchange: Exchange, press: Press) -> None:
        await exchange.open(paste_form(exchange.say, press, side=""))

    @on_submit("chess-paste")
    async def on_pasted(self, exchange: Exchange, press: Press) -> None:
        await self._import(exchange, pasted(exchange.typed), None, exchange.answers["side"] or None)

    @on_press("chess-import")
    async def on_which_game(self, exchange: Exchange, press: Press) -> None:
        if not exchange.source or not exchange.source.attachments:
            raise DownloadFailed
        data = await download(exchange.source.attachments[0])
        await self._import(exchange, data, int(exchange.choice), press.detail or None)

    @on_press("chess-review")
    async def on_review(self, exchange: Exchange, press: Press) -> None:
        await self._review(exchange, press.id)

    async def _import(
        self, exchange: Exchange, data: bytes | str, number: int | None, side: str | None
    ) -> None:
        records = self.services.records
        try:
            pgn = await records.read_file(exchange.caller, data, number)
        except SeveralGames as several:
            if not exchange.can_attach:
                raise
            answer = Press("chess-import", detail=side or "")
            await exchange.tell(which_game_screen(exchange.say, several, data, answer))
        else:
            await self.presenter.post(exchange, await records.bring_in(exchange.caller, pgn, side))

    async def _review(self, exchange: Exchange, wanted: int | None) -> None:
        game, result = await self.services.reviews.review(actor(exchange), wanted)
        private, say = await self.audience(exchange, game, "review")
        if isinstance(result, Report):
            await exchange.send(await self._review_screen(exchange, say, game, result), private=private)
        elif private:
            await self._await_review(exchange, say, game, result, None)
        else:
            result.channel_id = exchange.caller.place.channel_id
            result.side = readers_side(game, exchange.caller.user_id)
            reviewed = Reviewed(game, result.channel_id, result.side)
            try:
                message_id = await self._await_review(exchange, say, game, result, reviewed)
            except DELIVERY_FAILURES as failure:
                log.warning("A review goes to its channel instead: %r", failure)
                message_id = None
            if message_id:
                self.presenter.delivered(reviewed, message_id)
            else:
                await asyncio.shield(result.task)
                await self.presenter.hand_over(reviewed)

    async def _await_review(
        self, exchange: Exchange, say: Words, game: Game, work: Reviewing, owed: Reviewed | None
    ) -> int | None:
        """The id of the message that shows it; None if the interaction did not last that long.

        It is private unless it is `owed` to the channel.
        """
        private = owed is None
        message_id = await exchange.send(progress_screen(say, work), private=private)
        try:
            if not await _finished_in_time(exchange, say, message_id, work):
                await exchange.revise(
                    message_id, Screen(say("review-ask-later" if private else "review-follows"))
                )
                return None
            screen = await self._review_screen(exchange, say, game, work.task.result())
            screen = self.presenter.marked(screen, owed) if owed else screen
        except BaseException:  # cancelled too, when the bot stops
            with suppress(*DELIVERY_FAILURES):
                await exchange.interaction.followup.delete_message(message_id)
            raise
        try:
            await exchange.revise(message_id, screen)
        except discord.NotFound:  # the progress message was deleted
            return await exchange.send(screen, private=private)
        return message_id

    async def _review_screen(self, exchange: Exchange, say: Words, game: Game, report: Report) -> Screen:
        asker, theme = exchange.interaction.user, (await self.presenter.private_look(exchange)).theme
        screen = await drawn_review(
            self.client, self.services, say, game, report, asker, readers_side(game, asker.id), theme
        )
        return screen if exchange.can_attach else without_files(say, screen)


async def download(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise PgnTooLarge(MAX_BYTES >> 20)
    try:
        return await file.read()
    except DELIVERY_FAILURES as error:
        raise DownloadFailed from error


async def _finished_in_time(exchange: Exchange, say: Words, message_id: int, work: Reviewing) -> bool:
    shows_progress = True
    while not (await asyncio.wait([work.task], timeout=_PROGRESS_SECONDS))[0]:
        if not exchange.is_fresh:
            return False
        try:
            if shows_progress:
                await exchange.revise(message_id, progress_screen(say, work))
        except DELIVERY_FAILURES:
            shows_progress = False
    return True
