"""/chess export, import and review."""

import asyncio
from contextlib import suppress

import chess
import discord
from discord import Interaction, app_commands

from bot.cogs.base import choices, on_press
from bot.cogs.chess_base import ChessPart, game_id
from bot.screens.chess import heading
from bot.screens.records import pgn_screen, which_game_screen
from bot.screens.review import progress_screen, review_screen
from bot.ui.errors import DELIVERY_FAILURES, MissingPermissions
from bot.ui.exchange import Exchange
from bot.ui.screen import Press, Screen, block, lines
from bot.words import Words
from games.chess.analysis import Report
from games.chess.coaching import Reviewing
from games.chess.game import Game
from games.chess.pgn import MAX_BYTES, PgnGame, PgnTooLarge, SeveralGames, write_pgn
from games.refusal import Refusal
from storage.personal_data import FORGOTTEN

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
        pgn = await self.services.workers.run(write_pgn, await self._as_pgn(exchange, found))
        if not (screen := pgn_screen(exchange.say, found, pgn, can_attach=exchange.can_attach)):
            raise MissingPermissions((exchange.say("permission-attach_files"),))
        await exchange.tell(screen)

    @app_commands.command(name="import")
    async def import_(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        pgn: str | None = None,
        number: int | None = None,
    ) -> None:
        if (file is None) == (pgn is None):
            raise FileOrText
        await self._import(Exchange.of(interaction), await _download(file) if file else pgn or "", number)

    @app_commands.command()
    @app_commands.autocomplete(game=ChessPart.any_games)
    async def review(self, interaction: Interaction, game: str | None = None) -> None:
        await self._review(Exchange.of(interaction), game_id(game))

    @on_press("chess-import")
    async def on_which_game(self, exchange: Exchange, press: Press) -> None:
        if not exchange.source or not exchange.source.attachments:
            raise DownloadFailed
        await self._import(exchange, await _download(exchange.source.attachments[0]), int(exchange.choice))

    @on_press("chess-review")
    async def on_review(self, exchange: Exchange, press: Press) -> None:
        await self._review(exchange, press.id)

    async def _import(self, exchange: Exchange, data: bytes | str, number: int | None) -> None:
        records = self.services.records
        try:
            pgn = await records.read_file(exchange.caller, data, number)
        except SeveralGames as several:
            if not exchange.can_attach:
                raise
            await exchange.tell(
                which_game_screen(exchange.say, several, data.encode() if isinstance(data, str) else data)
            )
        else:
            await self.presenter.post(exchange, await records.bring_in(exchange.caller, pgn))

    async def _review(self, exchange: Exchange, wanted: int | None) -> None:
        game, result = await self.services.coaching.review(exchange.caller, wanted)
        private, say = await self.audience(exchange, game)
        if isinstance(result, Report):
            await exchange.send(await self._review_screen(exchange, say, game, result), private=private)
            return
        message_id = await exchange.send(progress_screen(say, result), private=private)
        try:
            report = await _with_progress(exchange, say, message_id, result)
            screen = await self._review_screen(exchange, say, game, report)
        except BaseException:  # cancelled too, when the bot stops
            with suppress(*DELIVERY_FAILURES):
                await exchange.interaction.followup.delete_message(message_id)
            raise
        try:
            await exchange.revise(message_id, screen)
        except discord.NotFound:  # the progress message was deleted
            await exchange.send(screen, private=private)

    async def _review_screen(self, exchange: Exchange, say: Words, game: Game, report: Report) -> Screen:
        pgn, row = await self._as_pgn(exchange, game), game.row
        screen = await self.services.workers.run(
            review_screen, say.language, heading(say, game), row.id, pgn, report, row.flipped
        )
        return screen if exchange.can_attach else Screen(lines(screen.text, say("pictures-not-allowed")))

    async def _as_pgn(self, exchange: Exchange, game: Game) -> PgnGame:
        """Names are looked up for the file and never stored."""
        names = {}
        for side in chess.COLORS:
            user_id = game.player(side)
            if game.row.computer_side == side:
                names[side] = f"Gambridge level {game.row.level}"
            elif user_id == exchange.caller.user_id:
                names[side] = exchange.interaction.user.name
            elif user_id and user_id != FORGOTTEN:
                with suppress(*DELIVERY_FAILURES):
                    names[side] = (await self.client.fetch_user(user_id)).name
        return await self.services.records.as_pgn(game, names)


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise PgnTooLarge(MAX_BYTES >> 20)
    try:
        return await file.read()
    except DELIVERY_FAILURES as error:
        raise DownloadFailed from error


async def _with_progress(exchange: Exchange, say: Words, message_id: int, work: Reviewing) -> Report:
    with suppress(*DELIVERY_FAILURES):  # after one failure, progress is no longer shown
        while not (await asyncio.wait([work.task], timeout=_PROGRESS_SECONDS))[0]:
            await exchange.revise(message_id, progress_screen(say, work))
    return await asyncio.shield(work.task)
