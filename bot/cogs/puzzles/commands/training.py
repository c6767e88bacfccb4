"""/puzzle train"""

from discord import Interaction, app_commands

from bot.cogs.base import Cog, move_suggestions, on_press, suggesting
from bot.cogs.coach.screens.training import training_screen
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, lines
from games.coach.habits import HABITS
from games.coach.training import Exercise
from storage.exercises import Workload


class TrainingCommands(Cog):
    @suggesting
    async def exercise_moves(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return move_suggestions((await self.services.training.show(exchange.caller)).question.asked, typed)

    @app_commands.command()
    @app_commands.autocomplete(move=exercise_moves)
    async def train(self, interaction: Interaction, move: str | None = None) -> None:
        exchange, training = Exchange.of(interaction), self.services.training
        if move is None:
            await self._show_exercise(exchange, await training.another(exchange.caller))
        else:
            await self._show_exercise(exchange, await training.attempt(exchange.caller, None, move))

    @on_press("train-start", "train-next")
    async def on_next_exercise(self, exchange: Exchange, press: Press) -> None:
        found = await self.services.training.another(exchange.caller, _habit(press))
        if press.action == "train-next":
            await self._show_exercise(exchange, found, press)
        else:  # the insights stay, for their other buttons
            await exchange.tell(
                training_screen(await self.presenter.private_look(exchange), found, _habit(press))
            )

    @on_press("train-move")
    async def on_exercise_move(self, exchange: Exchange, press: Press) -> None:
        found = await self.services.training.attempt(exchange.caller, press.id, exchange.choice)
        await self._show_exercise(exchange, found, press)

    @on_press("train-show", "train-piece")
    async def on_show_exercise(self, exchange: Exchange, press: Press) -> None:
        found = await self.services.training.show(exchange.caller, press.id)
        origin = exchange.choice if press.action == "train-piece" else None
        await self._show_exercise(exchange, found, press, origin)

    @on_press("train-reveal")
    async def on_reveal_exercise(self, exchange: Exchange, press: Press) -> None:
        await self._show_exercise(
            exchange, await self.services.training.reveal(exchange.caller, press.id), press
        )

    @on_press("train-drop")
    async def on_drop_exercise(self, exchange: Exchange, press: Press) -> None:
        await self.services.training.drop(exchange.caller, press.id)
        found = await self.services.training.another(exchange.caller, _habit(press))
        screen = training_screen(await self.presenter.private_look(exchange), found, _habit(press))
        await exchange.show_privately(screen._replace(text=lines(exchange.say("train-dropped"), screen.text)))

    async def _show_exercise(
        self,
        exchange: Exchange,
        found: Exercise | Workload,
        press: Press | None = None,
        origin: str | None = None,
    ) -> None:
        look = await self.presenter.private_look(exchange)
        await exchange.show_privately(training_screen(look, found, _habit(press) if press else None, origin))


def _habit(press: Press) -> str | None:
    name = press.detail.partition("/")[0]
    return name if name in HABITS else None
