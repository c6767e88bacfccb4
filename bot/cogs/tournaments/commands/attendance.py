"""Using any of a tournament's commands or buttons shows that a player is there."""

from discord import Interaction

from bot.cogs.base import Cog, PressHandler
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press


class Attending(Cog):
    def interaction_check(self, interaction: Interaction, /) -> bool:
        self._note(interaction.user.id, interaction.command.name if interaction.command else "")
        return super().interaction_check(interaction)

    def press_handlers(self) -> dict[str, PressHandler]:
        def noting(handler: PressHandler) -> PressHandler:
            async def handle(exchange: Exchange, press: Press) -> None:
                self._note(exchange.caller.user_id, press.action.removeprefix("tournament-"))
                await handler(exchange, press)

            return handle

        return {action: noting(handler) for action, handler in super().press_handlers().items()}

    def _note(self, user_id: int, act: str) -> None:
        # Joining claims a waiting point by itself, and says so.
        self.presenter.in_background(self._attend(user_id, claiming=act != "join"))

    async def _attend(self, user_id: int, *, claiming: bool) -> None:
        await self.services.tournaments.attendance.note(user_id, claiming=claiming)
