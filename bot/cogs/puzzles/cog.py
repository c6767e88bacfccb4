"""/puzzle"""

from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import matching, move_suggestions, on_press, on_submit, suggesting
from bot.cogs.puzzles.commands.races import RacingCommands
from bot.cogs.puzzles.commands.training import TrainingCommands
from bot.cogs.puzzles.screens.puzzle import puzzle_screen, theme_named
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press
from bot.widgets.move_pickers import menu_screen
from bot.widgets.typed_move import move_form
from games.puzzles.picking import MY_MISSES
from games.puzzles.service import PuzzleUpdate


class PuzzleCog(RacingCommands, TrainingCommands, commands.GroupCog, group_name="puzzle"):
    @suggesting
    async def themes(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return matching(
            typed, [(exchange.say(f"theme-{it}"), it) for it in await self.services.puzzles.themes()]
        )

    @suggesting
    async def legal_moves(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        caller = exchange.caller
        solving = await self._racing.running(caller) or await self.services.puzzles.current(caller)
        return move_suggestions(solving.line, typed)

    @app_commands.command()
    @app_commands.autocomplete(theme=themes)
    async def start(
        self, interaction: Interaction, theme: str | None = None, rating: int | None = None
    ) -> None:
        exchange, wanted = Exchange.of(interaction), theme_named(theme) if theme else None
        await self._racing.require_idle(exchange.caller)
        await self._show(exchange, await self.services.puzzles.start(exchange.caller, wanted, rating))

    @app_commands.command()
    @app_commands.autocomplete(move=legal_moves)
    async def move(self, interaction: Interaction, move: str) -> None:
        exchange = Exchange.of(interaction)
        if run := await self._racing.running(exchange.caller):
            await self._show_run(exchange, await self._racing.move(exchange.caller, move, run.ref))
        else:
            await self._show(exchange, await self.services.puzzles.move(exchange.caller, move))

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._racing.require_idle(exchange.caller)
        await self._show(exchange, await self.services.puzzles.hint(exchange.caller))

    @app_commands.command()
    async def solution(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._racing.require_idle(exchange.caller)
        await self._show(exchange, await self.services.puzzles.solution(exchange.caller))

    @app_commands.command()
    async def daily(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self._racing.require_idle(exchange.caller)
        await self._show(exchange, await self.services.puzzles.daily(exchange.caller))

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        if run := await self._racing.running(exchange.caller):
            await self._show_run(exchange, await self._racing.current(exchange.caller, run.ref))
        else:
            await self._show(exchange, PuzzleUpdate(await self.services.puzzles.current(exchange.caller)))

    @on_press("puzzle-first")
    async def on_first(self, exchange: Exchange, press: Press) -> None:
        await self._racing.require_idle(exchange.caller)
        await self._show(exchange, await self.services.puzzles.start(exchange.caller, None, None))

    @on_press("rush-replay")
    async def on_replay(self, exchange: Exchange, press: Press) -> None:
        await self._racing.require_idle(exchange.caller)
        update = await self.services.puzzles.start(exchange.caller, MY_MISSES, None)
        # The result stays, for its other button.
        await exchange.tell(puzzle_screen(await self.presenter.private_look(exchange), update))

    @on_press("puzzle-daily")
    async def on_daily(self, exchange: Exchange, press: Press) -> None:
        await self._racing.require_idle(exchange.caller)
        await self._show(exchange, await self.services.puzzles.daily(exchange.caller, press.id))

    @on_press("puzzle-move", "puzzle-piece")
    async def on_menu(self, exchange: Exchange, press: Press) -> None:
        attempt = await self.services.puzzles.current(exchange.caller, press.ref)
        origin = exchange.choice if press.action == "puzzle-piece" else None
        await exchange.show_privately(
            menu_screen(await self.presenter.private_look(exchange), attempt, origin)
        )

    @on_press("puzzle-square", "puzzle-play")
    async def on_move(self, exchange: Exchange, press: Press) -> None:
        move = exchange.choice if press.action == "puzzle-square" else press.detail
        await self._show(exchange, await self.services.puzzles.move(exchange.caller, move, press.ref))

    @on_press("puzzle-type")
    async def on_type(self, exchange: Exchange, press: Press) -> None:
        attempt = await self.services.puzzles.current(exchange.caller, press.ref)
        await exchange.open(move_form(exchange.say, press, attempt.line, flip=not attempt.side))

    @on_submit("puzzle-type")
    async def on_typed(self, exchange: Exchange, press: Press) -> None:
        move = exchange.answers["move"]
        await self._show(exchange, await self.services.puzzles.move(exchange.caller, move, press.ref))

    @on_press("puzzle-show")
    async def on_back(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, PuzzleUpdate(await self.services.puzzles.current(exchange.caller, press.ref))
        )

    @on_press("puzzle-hint")
    async def on_hint(self, exchange: Exchange, press: Press) -> None:
        at_least = 1 if press.detail else 2  # a button from before the stages names the piece
        await self._show(exchange, await self.services.puzzles.hint(exchange.caller, press.ref, at_least))

    @on_press("puzzle-solution")
    async def on_solution(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.puzzles.solution(exchange.caller, press.ref))

    @on_press("puzzle-next")
    async def on_next(self, exchange: Exchange, press: Press) -> None:
        await self._show(exchange, await self.services.puzzles.another(exchange.caller, press.id))

    @on_press("puzzle-style")
    async def on_style(self, exchange: Exchange, press: Press) -> None:
        await self._show(
            exchange, await self.services.puzzles.restyle(exchange.caller, press.ref, press.detail)
        )

    async def _show(self, exchange: Exchange, update: PuzzleUpdate) -> None:
        await exchange.show_privately(puzzle_screen(await self.presenter.private_look(exchange), update))
