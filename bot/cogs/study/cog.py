"""/study"""

from typing import cast

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import choices, matching, move_suggestions, on_press, on_submit, suggesting
from bot.cogs.chess.commands.base import ChessPart, game_id
from bot.cogs.chess.commands.files import DownloadFailed, download
from bot.cogs.chess.screens.forms import paste_form, pasted
from bot.cogs.chess.screens.records import file_screen, which_game_screen
from bot.cogs.study.screens.board import ENGINE_LINE, browsing_screen
from bot.cogs.study.screens.tools import delete_screen, origin_screen, tools_screen
from bot.delivery.errors import MissingPermissions, OutdatedControl
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, block
from bot.text.study import choice_label
from bot.widgets.typed_move import move_form
from games.chess.pgn.refusals import SeveralGames
from games.chess.rules.variants import RULES
from games.chess.store import GameNotFound
from games.core.caller import Ref, require_current
from games.core.refusal import Refusal, StaleButton
from games.study.arrows import COLORS, Color
from games.study.reading import Source
from games.study.store import NoStudy
from games.study.study import MOVERS, Study, StudyUpdate
from storage.studies import Movers

_SEARCHED_STUDIES = 100


class OneSourceOnly(Refusal):
    pass


class BotsDoNotStudy(Refusal):
    pass


class StudyCog(ChessPart, commands.GroupCog, group_name="study"):
    @suggesting
    async def legal_moves(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        if len(typed.split()) > 1:  # a suggestion would take the place of all that was typed
            return []
        return move_suggestions((await self.services.studies.find(exchange.caller)).line, typed)

    @suggesting
    async def saved_studies(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        rows = await self.services.studies.within_reach(exchange.caller, _SEARCHED_STUDIES)
        return matching(typed, [(choice_label(exchange.say, row), str(row.id)) for row in rows])

    @app_commands.command()
    @app_commands.choices(rules=choices(RULES), movers=choices(MOVERS))
    @app_commands.autocomplete(game=ChessPart.any_games)
    async def start(
        self,
        interaction: Interaction,
        fen: str | None = None,
        pgn: str | None = None,
        file: discord.Attachment | None = None,
        game: str | None = None,
        number: int | None = None,
        rules: str | None = None,
        movers: str = MOVERS[0],
    ) -> None:
        exchange, studies = Exchange.of(interaction), self.services.studies
        if sum(it is not None for it in (fen or rules, pgn, file, game)) > 1:
            raise OneSourceOnly
        if file or pgn is not None:
            await self._import(exchange, await download(file) if file else pgn or "", number, movers)
        elif game is not None:
            await self._start(exchange, await studies.from_game(exchange.caller, game_id(game)), movers)
        else:
            await self._start(exchange, await studies.from_position(exchange.caller, fen, rules), movers)

    @app_commands.command()
    @app_commands.autocomplete(moves=legal_moves)
    async def move(self, interaction: Interaction, moves: str) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.study_board.move(exchange.caller, moves))

    @app_commands.command()
    async def comment(self, interaction: Interaction, text: str = "") -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.study_board.annotate(exchange.caller, text))

    @app_commands.command()
    @app_commands.choices(color=choices(COLORS.values()))
    async def arrow(self, interaction: Interaction, squares: str | None = None, color: str = "green") -> None:
        exchange, board = Exchange.of(interaction), self.services.study_board
        await self._show(exchange, await board.draw(exchange.caller, squares, cast(Color, color)))

    @app_commands.command()
    async def evaluate(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.study_engine.evaluate(exchange.caller))

    @app_commands.command()
    @app_commands.autocomplete(study=saved_studies)
    async def show(self, interaction: Interaction, study: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.study_board.go(exchange.caller, _study_ref(study)))

    @app_commands.command()
    @app_commands.choices(movers=choices(MOVERS))
    async def allow(
        self, interaction: Interaction, movers: str | None = None, player: discord.User | None = None
    ) -> None:
        exchange, studies = Exchange.of(interaction), self.services.studies
        if not movers and not player:
            await exchange.tell(
                tools_screen(exchange.say, await studies.find(exchange.caller), exchange.caller)
            )
            return
        if player and player.bot:
            raise BotsDoNotStudy
        update = await studies.allow(
            exchange.caller, _movers(movers) if movers else None, player.id if player else None
        )
        await self._show(exchange, update)

    @app_commands.command()
    @app_commands.choices(format=choices(("pgn", "fen")))
    @app_commands.autocomplete(study=saved_studies)
    async def export(self, interaction: Interaction, format: str = "pgn", study: str | None = None) -> None:
        exchange, ref = Exchange.of(interaction), _study_ref(study)
        if format == "fen":
            found = await self.services.studies.find(exchange.caller, ref)
            await exchange.tell(Screen(block(found.line.board.fen())))
        else:
            await self._export(exchange, ref)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._show(exchange, await self.services.studies.end(exchange.caller))

    @on_press("study-import")
    async def on_which_game(self, exchange: Exchange, press: Press) -> None:
        if not exchange.source or not exchange.source.attachments:
            raise DownloadFailed
        data = await download(exchange.source.attachments[0])
        await self._import(exchange, data, int(exchange.choice), press.detail)

    @on_press("study-go", "study-go-to")
    async def on_go(self, exchange: Exchange, press: Press) -> None:
        board, caller = self.services.study_board, exchange.caller
        if press.action == "study-go":
            await self._show(exchange, await board.go(caller, press.ref))
        elif (index := exchange.choice.removeprefix(ENGINE_LINE)) != exchange.choice:
            await self._show(exchange, await board.follow_line(caller, press.ref, int(index)))
        else:
            await self._show(exchange, await board.go(caller, Ref(press.id, int(exchange.choice))))

    @on_press("study-look", "study-look-to")
    async def on_look(self, exchange: Exchange, press: Press) -> None:
        ref = press.ref if press.action == "study-look" else Ref(press.id, int(exchange.choice))
        await self._show(exchange, await self.services.studies.find(exchange.caller, ref))

    @on_press("study-pick", "study-play")
    async def on_move(self, exchange: Exchange, press: Press) -> None:
        move = exchange.choice if press.action == "study-pick" else press.detail
        await self._show(exchange, await self.services.study_board.pick(exchange.caller, move, press.ref))

    @on_press("study-origin")
    async def on_origin(self, exchange: Exchange, press: Press) -> None:
        study = await self.services.studies.find(exchange.caller, press.ref)
        await exchange.tell(origin_screen(exchange.say, study, exchange.choice))

    @on_press("study-evaluate")
    async def on_evaluate(self, exchange: Exchange, press: Press) -> None:
        engine = self.services.study_engine
        await self._show(
            exchange, await engine.evaluate(exchange.caller, press.ref, alone=bool(press.detail))
        )

    @on_press("study-style")
    async def on_restyle(self, exchange: Exchange, press: Press) -> None:
        """Whoever may not change the shared board gets one of their own."""
        caller, style = exchange.caller, press.detail or exchange.preferences.style
        study = await self.services.studies.find(caller, press.ref)
        if study.row.state == "live" and study.lets_move(caller):
            await self._show(exchange, await self.services.study_board.restyle(caller, press.ref, style))
        else:
            await self._show(exchange, study)

    @on_press("study-flip")
    async def on_flip(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, await self.services.study_board.restyle(exchange.caller, press.ref, flip=True)
        )

    @on_press("study-type")
    async def on_type(self, exchange: Exchange, press: Press) -> None:
        study = await self._on_board(exchange, Ref(press.id))
        form, flip = press._replace(version=study.row.cursor), bool(study.row.flipped)
        await exchange.open(move_form(exchange.say, form, study.line, flip=flip, several=True))

    @on_submit("study-type")
    async def on_typed(self, exchange: Exchange, press: Press) -> None:
        await self._on_board(exchange, press.ref)
        await self._show(
            exchange, await self.services.study_board.move(exchange.caller, exchange.answers["move"])
        )

    @on_press("study-paste")
    async def on_paste(self, exchange: Exchange, press: Press) -> None:
        await exchange.open(paste_form(exchange.say, press))

    @on_submit("study-paste")
    async def on_pasted(self, exchange: Exchange, press: Press) -> None:
        await self._import(exchange, pasted(exchange.typed), None, MOVERS[0])

    @on_press("study-more")
    async def on_more(self, exchange: Exchange, press: Press) -> None:
        study = await self.services.studies.find(exchange.caller, press.ref)
        await exchange.tell(tools_screen(exchange.say, study, exchange.caller))

    @on_press("study-mark")
    async def on_mark(self, exchange: Exchange, press: Press) -> None:
        board, mark = self.services.study_board, int(exchange.choice)
        await self._show(exchange, await board.annotate(exchange.caller, mark=mark, ref=press.ref))

    @on_press("study-promote", "study-make-main")
    async def on_promote(self, exchange: Exchange, press: Press) -> None:
        board, to_main = self.services.study_board, press.action == "study-make-main"
        await self._show(exchange, await board.promote(exchange.caller, press.ref, to_main=to_main))

    @on_press("study-delete")
    async def on_delete(self, exchange: Exchange, press: Press) -> None:
        study = await self.services.study_board.may_delete(exchange.caller, press.ref)
        await exchange.show_privately(delete_screen(exchange.say, study))

    @on_press("study-delete-now")
    async def on_delete_confirmed(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.study_board.delete(exchange.caller, press.ref))

    @on_press("study-clear-arrows")
    async def on_clear_arrows(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.study_board.draw(exchange.caller, None, ref=press.ref))

    @on_press("study-clear-comments")
    async def on_clear_comments(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.study_board.clear_comments(exchange.caller, press.ref))

    @on_press("study-allow")
    async def on_allow(self, exchange: Exchange, press: Press) -> None:
        movers = _movers(exchange.choice)
        await self._show(exchange, await self.services.studies.allow(exchange.caller, movers, ref=press.ref))

    @on_press("study-export")
    async def on_export(self, exchange: Exchange, press: Press) -> None:
        await self._export(exchange, Ref(press.id))

    @on_press("study-end")
    async def on_end(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.studies.end(exchange.caller, Ref(press.id)))

    @on_press("study-resume")
    async def on_resume(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.studies.resume(exchange.caller, press.ref))

    async def _on_board(self, exchange: Exchange, ref: Ref) -> Study:
        """Typed moves go to the channel's study where it stands, so that must be the one that was meant."""
        study = await self.services.studies.find(exchange.caller)
        if study.row.id != ref.id:
            raise StaleButton
        require_current(ref, study.row.cursor)
        return study

    async def _import(self, exchange: Exchange, data: bytes | str, number: int | None, movers: str) -> None:
        try:
            source = await self.services.studies.from_file(exchange.caller, data, number)
        except SeveralGames as several:
            if not exchange.can_attach:
                raise
            answer = Press("study-import", detail=movers)
            await exchange.tell(which_game_screen(exchange.say, several, data, answer))
        else:
            await self._start(exchange, source, movers)

    async def _start(self, exchange: Exchange, source: Source, movers: str) -> None:
        await self._show(
            exchange, await self.services.studies.start(exchange.caller, source, _movers(movers))
        )

    async def _export(self, exchange: Exchange, ref: Ref | None) -> None:
        say = exchange.say
        study, pgn = await self.services.studies.export(exchange.caller, ref)
        text, name = say("study-exported", study=study.row.id), f"gambridge-study-{study.row.id}.pgn"
        if not (screen := file_screen(text, name, pgn, can_attach=exchange.can_attach)):
            raise MissingPermissions((say("permission-attach_files"),))
        await exchange.tell(screen)

    async def _show(self, exchange: Exchange, outcome: StudyUpdate | Study) -> None:
        """A study that has not changed is shown to its reader alone."""
        if isinstance(outcome, Study):
            look = await self.presenter.private_look(exchange)
            await exchange.show_privately(browsing_screen(look, outcome))
        else:
            await self.presenter.show(exchange, outcome)


def _movers(choice: str) -> Movers:
    if choice not in MOVERS:
        raise OutdatedControl
    return choice


def _study_ref(text: str | None) -> Ref | None:
    try:
        number = game_id(text)
    except GameNotFound:
        raise NoStudy from None
    return None if number is None else Ref(number)
