"""/chess move, hint and the ways to stop, with their buttons and menus."""

from discord import Interaction, app_commands

from bot.cogs.base import move_suggestions, on_press, suggesting
from bot.cogs.chess_base import ChessPart
from bot.screens.challenges import resign_screen
from bot.screens.moves import hint_screen, menu_screen
from bot.ui.exchange import Exchange
from bot.ui.screen import Press, Screen, mention
from games.caller import Ref
from games.chess.game import Offered


class PlayingCommands(ChessPart):
    @suggesting
    async def legal_moves(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return move_suggestions((await self.services.playing.on_move(exchange.caller)).line, typed)

    @app_commands.command()
    @app_commands.autocomplete(move=legal_moves)
    async def move(self, interaction: Interaction, move: str) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.playing.move(exchange.caller, move))

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        await self._hint(Exchange.of(interaction), None)

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.agreements.undo(exchange.caller))

    @app_commands.command()
    async def draw(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.agreements.draw(exchange.caller))

    @app_commands.command()
    async def resign(self, interaction: Interaction) -> None:
        await self._ask_to_resign(Exchange.of(interaction), None)

    @app_commands.command()
    async def abort(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.agreements.abort(exchange.caller))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.agreements.end(exchange.caller))

    @on_press("chess-move", "chess-piece")
    async def on_menu(self, exchange: Exchange, press: Press) -> None:
        game = await self.services.playing.on_move(exchange.caller, press.ref)
        self.presenter.adopt(exchange, game)
        origin = exchange.choice if press.action == "chess-piece" else None
        await exchange.show_privately(menu_screen(await self.presenter.private_look(exchange), game, origin))

    @on_press("chess-square", "chess-play")
    async def on_move(self, exchange: Exchange, press: Press) -> None:
        move = exchange.choice if press.action == "chess-square" else press.detail
        await self.presenter.show(
            exchange, await self.services.playing.move(exchange.caller, move, press.ref)
        )

    @on_press("chess-hint")
    async def on_hint(self, exchange: Exchange, press: Press) -> None:
        await self._hint(exchange, press.ref)

    @on_press("chess-undo")
    async def on_undo(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.agreements.undo(exchange.caller, press.ref))

    @on_press("chess-draw")
    async def on_draw(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.agreements.draw(exchange.caller, press.ref))

    @on_press("chess-abort")
    async def on_abort(self, exchange: Exchange, press: Press) -> None:
        await self.presenter.show(exchange, await self.services.agreements.abort(exchange.caller, press.ref))

    @on_press("chess-resign")
    async def on_resign(self, exchange: Exchange, press: Press) -> None:
        await self._ask_to_resign(exchange, press.ref)

    @on_press("chess-resign-now")
    async def on_resign_confirmed(self, exchange: Exchange, press: Press) -> None:
        ended = await self.services.agreements.resign(exchange.caller, press.ref)
        await self.presenter.conclude(exchange, Screen(exchange.say("done")), ended)

    @on_press("offer-accept", "offer-decline")
    async def on_answer(self, exchange: Exchange, press: Press) -> None:
        kind, asker = press.detail.split(":")
        outcome = await self.services.agreements.answer(
            exchange.caller, press.ref, kind, asker == "white", accept=press.action == "offer-accept"
        )
        look = await self.presenter.look(outcome.game.row)
        if isinstance(outcome, Offered):
            await self.presenter.show(exchange, outcome)
        else:
            note = look.say("offer-accepted", player=mention(exchange.caller.user_id), kind=kind)
            await self.presenter.conclude(exchange, Screen(note), outcome)

    async def _hint(self, exchange: Exchange, ref: Ref | None) -> None:
        game, move = await self.services.coaching.hint(exchange.caller, ref)
        self.presenter.adopt(exchange, game)
        await exchange.tell(hint_screen(await self.presenter.private_look(exchange), game, move))

    async def _ask_to_resign(self, exchange: Exchange, ref: Ref | None) -> None:
        game, side = await self.services.agreements.may_resign(exchange.caller, ref)
        await exchange.tell(resign_screen(exchange.say, game, side))
