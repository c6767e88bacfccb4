"""/chess move, hint and the ways to stop, with their buttons and menus."""

from discord import Interaction, app_commands

from bot.cogs.base import move_suggestions, on_press, on_submit, suggesting
from bot.cogs.chess.commands.base import ChessPart, actor
from bot.cogs.chess.screens.board import bottom_of, opens_pad, type_press
from bot.cogs.chess.screens.challenges import resign_screen
from bot.cogs.chess.screens.guard import warning_screen
from bot.cogs.chess.screens.pad import confirm_screen, premoves_screen
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, mention
from bot.widgets.move_pickers import hint_screen, menu_screen
from bot.widgets.typed_move import move_form
from games.chess.game import Game, Offered
from games.chess.play.guard import Warned
from games.core.caller import Ref
from games.core.refusal import Refusal


class PlayingCommands(ChessPart):
    @suggesting
    async def legal_moves(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return move_suggestions((await self.services.playing.on_move(exchange.caller)).line, typed)

    @app_commands.command()
    @app_commands.autocomplete(move=legal_moves)
    async def move(self, interaction: Interaction, move: str) -> None:
        exchange = Exchange.of(interaction)
        await self._move(exchange, move, None, confirm=exchange.preferences.confirm)

    @app_commands.command()
    async def premove(self, interaction: Interaction, moves: str | None = None) -> None:
        exchange, premoves = Exchange.of(interaction), self.services.premoves
        plans = await (premoves.add(exchange.caller, moves) if moves else premoves.stored(exchange.caller))
        await exchange.tell(premoves_screen(exchange.say, plans))

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        await self._hint(Exchange.of(interaction), None)

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.offers.undo(exchange.caller))

    @app_commands.command()
    async def draw(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.offers.draw(exchange.caller))

    @app_commands.command()
    async def resign(self, interaction: Interaction) -> None:
        await self._ask_to_resign(Exchange.of(interaction), None)

    @app_commands.command()
    async def abort(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.offers.abort(exchange.caller))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        exchange = Exchange.of(interaction)
        await self.presenter.show(exchange, await self.services.offers.end(exchange.caller))

    @on_press("chess-move", "chess-piece")
    async def on_menu(self, exchange: Exchange, press: Press) -> None:
        if opens_pad(press):
            await self.pads.show(exchange, press.id)
            return
        # Posted before there were pads: a piece, then a square.
        game = await self.services.playing.on_move(exchange.caller, press.ref)
        self.presenter.adopt(exchange, game)
        origin = exchange.choice if press.action == "chess-piece" else None
        await exchange.show_privately(menu_screen(await self.presenter.private_look(exchange), game, origin))

    @on_press("chess-origin")
    async def on_origin(self, exchange: Exchange, press: Press) -> None:
        await self.services.playing.on_move(actor(exchange), press.ref)
        await self.pads.show(exchange, press.id, exchange.choice)

    @on_press("chess-square", "chess-play", "chess-anyway")
    async def on_move(self, exchange: Exchange, press: Press) -> None:
        is_pick = press.action == "chess-square"
        text = exchange.choice if is_pick else press.detail
        try:
            confirm = is_pick and exchange.preferences.confirm
            await self._move(exchange, text, press.ref, confirm=confirm, guard=press.action != "chess-anyway")
        except Refusal:
            if bottom_of(exchange.controls) is not None:  # it had fallen behind
                await self.pads.show(exchange, press.id)
            raise

    @on_press("chess-type")
    async def on_type(self, exchange: Exchange, press: Press) -> None:
        # A refused move is offered again in whatever position there is by then.
        game = await self.services.playing.on_move(
            actor(exchange), Ref(press.id) if exchange.draft else press.ref
        )
        flip = not game.turn if game.terms.between_people else game.row.flipped
        await exchange.open(move_form(exchange.say, type_press(game), game.line, flip=flip))

    @on_submit("chess-type")
    async def on_typed(self, exchange: Exchange, press: Press) -> None:
        await self._move(exchange, exchange.answers["move"], press.ref, confirm=exchange.preferences.confirm)

    @on_press("chess-guard")
    async def on_guard(self, exchange: Exchange, press: Press) -> None:
        switched = await self.services.guard.switch(actor(exchange), press.id, on=press.detail == "on")
        await self.respond(exchange, switched)

    @on_press("premove-clear")
    async def on_clear(self, exchange: Exchange, press: Press) -> None:
        plans = await self.services.premoves.clear(actor(exchange), press.ref)
        await exchange.replace(premoves_screen(exchange.say, plans))

    @on_press("chess-hint")
    async def on_hint(self, exchange: Exchange, press: Press) -> None:
        await self._hint(exchange, press.ref)

    @on_press("chess-undo")
    async def on_undo(self, exchange: Exchange, press: Press) -> None:
        await self.respond(exchange, await self.services.offers.undo(actor(exchange), press.ref))

    @on_press("chess-draw")
    async def on_draw(self, exchange: Exchange, press: Press) -> None:
        await self.respond(exchange, await self.services.offers.draw(actor(exchange), press.ref))

    @on_press("chess-abort")
    async def on_abort(self, exchange: Exchange, press: Press) -> None:
        await self.respond(exchange, await self.services.offers.abort(actor(exchange), press.ref))

    @on_press("chess-resign")
    async def on_resign(self, exchange: Exchange, press: Press) -> None:
        await self._ask_to_resign(exchange, press.ref)

    @on_press("chess-resign-now")
    async def on_resign_confirmed(self, exchange: Exchange, press: Press) -> None:
        ended = await self.services.offers.resign(actor(exchange), press.ref)
        await self.presenter.conclude(exchange, Screen(exchange.say("done")), ended)

    @on_press("offer-accept", "offer-decline")
    async def on_answer(self, exchange: Exchange, press: Press) -> None:
        kind, asker = press.detail.split(":")
        outcome = await self.services.offers.answer(
            actor(exchange), press.ref, kind, asker == "white", accept=press.action == "offer-accept"
        )
        if isinstance(outcome, Offered) or bottom_of(exchange.controls) is not None:
            await self.respond(exchange, outcome)
        else:
            say = (await self.presenter.look(outcome.game.row)).say
            note = say("offer-accepted", player=mention(exchange.caller.user_id), kind=kind)
            await self.presenter.conclude(exchange, Screen(note), outcome)

    async def _move(
        self, exchange: Exchange, text: str, ref: Ref | None, *, confirm: bool, guard: bool = True
    ) -> None:
        playing, caller, bottom = self.services.playing, actor(exchange), bottom_of(exchange.controls)
        if confirm:
            game, move = await playing.preview(caller, text, ref)
            if not game.terms.polled:  # a vote can be changed
                look = await self.presenter.private_look(exchange)
                await self._ask(exchange, game, confirm_screen(look, game, move, bottom))
                return
        outcome = await (self.services.guard if guard else playing).move(caller, text, ref)
        if isinstance(outcome, Warned):
            look = await self.presenter.private_look(exchange)
            await self._ask(exchange, outcome.game, warning_screen(look, outcome, bottom))
        else:
            await self.respond(exchange, outcome)

    async def _ask(self, exchange: Exchange, game: Game, question: Screen) -> None:
        self.presenter.adopt(exchange, game)
        if bottom_of(exchange.controls) is None:
            await exchange.show_privately(question)
        else:
            await self.pads.cover(exchange, game.row.id, question)

    async def _hint(self, exchange: Exchange, ref: Ref | None) -> None:
        game, move = await self.services.reviews.hint(actor(exchange), ref)
        self.presenter.adopt(exchange, game)
        await exchange.tell(hint_screen(await self.presenter.private_look(exchange), game, move))

    async def _ask_to_resign(self, exchange: Exchange, ref: Ref | None) -> None:
        game, side = await self.services.offers.may_resign(actor(exchange), ref)
        await exchange.tell(resign_screen(exchange.say, game, side))
