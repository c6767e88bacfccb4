"""The organiser's half of /tournament."""

import discord
from discord import Interaction, app_commands

from bot.cogs.base import matching, on_press, suggesting
from bot.cogs.moderation.cog import Reason
from bot.cogs.tournaments.commands.base import TournamentBase, event_id, or_ask
from bot.cogs.tournaments.screens.boards import result_name
from bot.cogs.tournaments.screens.choosing import early_start_screen, which_screen
from bot.connection.failures import DELIVERY_FAILURES
from bot.delivery.exchange import Exchange
from bot.delivery.screen import Press, Screen, lines
from bot.delivery.threads import make_thread
from bot.widgets.confirmation import confirmation
from bot.widgets.tournament_name import title
from games.core.play_time import MINUTE
from games.core.refusal import Refusal
from games.moderation.arbiter import Ruling
from games.tournaments.boards import NoThread
from games.tournaments.organising import Unplaced
from games.tournaments.result_spellings import RESULTS
from storage.tournaments import TournamentRow

_RETRY_SECONDS = 3


class OrganiserCommands(TournamentBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.services.tournaments.boards.make_thread = self._make_thread

    @suggesting
    async def results(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return matching(typed, ((result_name(exchange.say, it), it) for it in RESULTS))

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def start(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._start(Exchange.of(interaction), event_id(tournament))

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def cancel(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._ask_cancel(Exchange.of(interaction), event_id(tournament))

    @app_commands.command()
    @app_commands.autocomplete(result=results, tournament=TournamentBase.events)
    async def result(
        self,
        interaction: Interaction,
        board: int,
        result: str,
        round: int | None = None,
        reason: Reason | None = None,
        tournament: str | None = None,
    ) -> None:
        exchange, organising = Exchange.of(interaction), self.services.tournaments.organising
        # A phone may send the suggestion's name in place of its value.
        typed = next((it for it in RESULTS if result == result_name(exchange.say, it)), result)
        await self._ruled(
            exchange,
            await organising.set_result(
                self.ruler(exchange), board, typed, round, event_id(tournament), reason
            ),
        )

    @app_commands.command()
    @app_commands.autocomplete(tournament=TournamentBase.events)
    async def remove(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Reason | None = None,
        tournament: str | None = None,
    ) -> None:
        exchange, organising = Exchange.of(interaction), self.services.tournaments.organising
        await self._ruled(
            exchange, await organising.remove(self.ruler(exchange), player.id, event_id(tournament), reason)
        )

    @on_press("tournament-start")
    async def on_start(self, exchange: Exchange, press: Press) -> None:
        await self._start(exchange, press.id)

    @on_press("tournament-start-now")
    async def on_start_now(self, exchange: Exchange, press: Press) -> None:
        await self._start(exchange, press.id, confirmed=True)

    @on_press("tournament-postpone")
    async def on_postpone(self, exchange: Exchange, press: Press) -> None:
        organising = self.services.tournaments.organising
        await self.presenter.show(
            exchange, await organising.postpone(self.ruler(exchange), press.id, press.detail)
        )

    @on_press("tournament-ask-cancel")
    async def on_ask_cancel(self, exchange: Exchange, press: Press) -> None:
        await self._ask_cancel(exchange, press.id)

    @on_press("tournament-cancel")
    async def on_cancel_event(self, exchange: Exchange, press: Press) -> None:
        await self.answer(
            exchange, await self.services.tournaments.organising.cancel(self.ruler(exchange), press.id)
        )

    @on_press("tournament-rule")
    async def on_rule(self, exchange: Exchange, press: Press) -> None:
        organising = self.services.tournaments.organising
        await self._ruled(
            exchange, await organising.place(self.ruler(exchange), press.version or 0, press.id)
        )

    async def _start(self, exchange: Exchange, tournament_id: int | None, *, confirmed: bool = False) -> None:
        caller, say = self.ruler(exchange)._replace(confirmed=confirmed), exchange.say
        with or_ask(Press("tournament-start")):
            row, too_early, absent = await self.services.tournaments.organising.start(caller, tournament_id)
        await exchange.show_privately(
            early_start_screen(say, row, absent)
            if too_early
            else Screen(say("tournament-started", name=title(row), state=row.state))
        )

    async def _ask_cancel(self, exchange: Exchange, tournament_id: int | None) -> None:
        with or_ask(Press("tournament-ask-cancel")):
            row = await self.services.tournaments.organising.may_cancel(self.ruler(exchange), tournament_id)
        say = exchange.say
        question = lines(
            say("tournament-ask-cancel", name=title(row), state=row.state),
            say("tournament-ends-series") if row.weekly else "",
        )
        await exchange.show_privately(
            confirmation(say, question, "cancel-tournament", Press("tournament-cancel", row.id), "keep-it")
        )

    async def _ruled(self, exchange: Exchange, ruling: Ruling | Unplaced) -> None:
        if isinstance(ruling, Unplaced):
            await exchange.tell(
                which_screen(exchange.say, ruling.rows, Press("tournament-rule", 0, ruling.draft_id))
            )
        else:
            await self.answer(exchange, ruling)

    async def _make_thread(self, row: TournamentRow, number: int) -> int | NoThread:
        name = (await self.presenter.look(row)).say("tournament-thread", number=number)
        try:
            return await make_thread(self.client, row.channel_id, name)
        except Refusal:
            return NoThread("refused", MINUTE)
        except discord.RateLimited as limited:
            return NoThread("rationed", limited.retry_after)
        except DELIVERY_FAILURES:
            return NoThread(None, _RETRY_SECONDS)
