"""/tournament"""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import choices, matching, on_press, servers_only, suggesting
from bot.cogs.chess_base import game_id
from bot.cogs.moderation import Reason
from bot.cogs.ruling import RulingCog
from bot.cogs.tournament_attendance import Attending
from bot.invite import invite_link_here
from bot.screens.challenges import confirmation
from bot.screens.choosing import early_start_screen, event_label, which_screen
from bot.screens.crosstables import standings_picture
from bot.screens.tournament_boards import result_name
from bot.screens.tournaments import page_count, standings_screen, title
from bot.ui.errors import DELIVERY_FAILURES, MissingPermissions
from bot.ui.exchange import Exchange
from bot.ui.screen import MENU_SIZE, Press, Screen, Upload, lines
from bot.ui.threads import MayNotCreateThreads, make_thread
from games.caller import Caller
from games.chess.rules.variants import RULES
from games.chess.store import GameNotFound
from games.moderation.arbiter import Ruling
from games.refusal import Refusal
from games.tournaments.choosing import WhichTournament
from games.tournaments.entries import Entry
from games.tournaments.exports import KINDS
from games.tournaments.organising import RESULTS, Unplaced
from games.tournaments.plan import FORMATS, NAME_LENGTHS, Plan
from games.tournaments.store import TournamentNotFound
from games.tournaments.tables import NoThread
from games.uptime import MINUTE
from storage.tournaments import Format, TournamentRow

_PERMISSIONS = (
    *("view_channel", "send_messages", "create_public_threads", "send_messages_in_threads"),
    *("attach_files", "read_message_history"),
)
_RETRY_SECONDS = 3


class TournamentNeedsChannel(Refusal):
    pass


class TournamentNeedsMember(Refusal):
    link: str


@servers_only
class TournamentCog(Attending, RulingCog, commands.GroupCog, group_name="tournament"):
    async def cog_load(self) -> None:
        self.services.tournaments.tables.make_thread = self._make_thread

    @suggesting
    async def events(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        rows, say = await self.services.tournaments.within_reach(exchange.caller, 4 * MENU_SIZE), exchange.say
        return matching(typed, ((event_label(say, it), str(it.id)) for it in rows))

    @suggesting
    async def results(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        return matching(typed, ((result_name(exchange.say, it), it) for it in RESULTS))

    @app_commands.command()
    @app_commands.choices(format=choices(FORMATS), rules=choices(RULES))
    async def create(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, NAME_LENGTHS[-1]],
        format: str = FORMATS[0],
        rounds: int | None = None,
        minutes: int | None = None,
        clock: str | None = None,
        rated: bool = False,
        rules: str | None = None,
        starts: str | None = None,
        pause: str | None = None,
        weekly: bool = False,
    ) -> None:
        exchange = Exchange.of(interaction)
        _require_venue(exchange)
        plan = Plan(name, cast(Format, format), rounds, minutes, clock, rated, rules, starts, pause, weekly)
        await self.presenter.post(
            exchange, await self.services.tournaments.organising.create(_organiser(exchange), plan)
        )

    @app_commands.command()
    @app_commands.autocomplete(tournament=events)
    async def join(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._join(Exchange.of(interaction), _number(tournament))

    @app_commands.command()
    @app_commands.autocomplete(tournament=events)
    async def leave(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._leave(Exchange.of(interaction), _number(tournament))

    @app_commands.command()
    @app_commands.autocomplete(tournament=events)
    async def start(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._start(Exchange.of(interaction), _number(tournament))

    @app_commands.command()
    @app_commands.autocomplete(tournament=events)
    async def standings(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._standings(Exchange.of(interaction), _number(tournament), 0)

    @app_commands.command()
    @app_commands.autocomplete(tournament=events)
    async def cancel(self, interaction: Interaction, tournament: str | None = None) -> None:
        await self._ask_cancel(Exchange.of(interaction), _number(tournament))

    @app_commands.command()
    @app_commands.autocomplete(result=results, tournament=events)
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
                self.ruler(exchange), board, typed, round, _number(tournament), reason
            ),
        )

    @app_commands.command()
    @app_commands.autocomplete(tournament=events)
    async def remove(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Reason | None = None,
        tournament: str | None = None,
    ) -> None:
        exchange, organising = Exchange.of(interaction), self.services.tournaments.organising
        await self._ruled(
            exchange, await organising.remove(self.ruler(exchange), player.id, _number(tournament), reason)
        )

    @app_commands.command()
    @app_commands.choices(format=choices(KINDS))
    @app_commands.autocomplete(tournament=events)
    async def export(
        self, interaction: Interaction, format: str = KINDS[0], tournament: str | None = None
    ) -> None:
        await self._export(Exchange.of(interaction), _number(tournament), format)

    @on_press("tournament-join")
    async def on_join(self, exchange: Exchange, press: Press) -> None:
        await self._join(exchange, press.id)

    @on_press("tournament-leave")
    async def on_leave(self, exchange: Exchange, press: Press) -> None:
        await self._leave(exchange, press.id)

    @on_press("tournament-start")
    async def on_start(self, exchange: Exchange, press: Press) -> None:
        await self._start(exchange, press.id)

    @on_press("tournament-postpone")
    async def on_postpone(self, exchange: Exchange, press: Press) -> None:
        organising = self.services.tournaments.organising
        await self.presenter.show(
            exchange, await organising.postpone(self.ruler(exchange), press.id, press.detail)
        )

    @on_press("tournament-standings")
    async def on_standings(self, exchange: Exchange, press: Press) -> None:
        await self._standings(exchange, press.id, press.version or 0)

    @on_press("tournament-cancel")
    async def on_cancel_event(self, exchange: Exchange, press: Press) -> None:
        await self.answer(
            exchange, await self.services.tournaments.organising.cancel(self.ruler(exchange), press.id)
        )

    @on_press("tournament-start-now")
    async def on_start_now(self, exchange: Exchange, press: Press) -> None:
        await self._start(exchange, press.id, confirmed=True)

    @on_press("tournament-ask-cancel")
    async def on_ask_cancel(self, exchange: Exchange, press: Press) -> None:
        await self._ask_cancel(exchange, press.id)

    @on_press("tournament-export")
    async def on_export(self, exchange: Exchange, press: Press) -> None:
        await self._export(exchange, press.id, press.detail)

    @on_press("tournament-rule")
    async def on_rule(self, exchange: Exchange, press: Press) -> None:
        organising = self.services.tournaments.organising
        await self._ruled(
            exchange, await organising.place(self.ruler(exchange), press.version or 0, press.id)
        )

    async def _ruled(self, exchange: Exchange, ruling: Ruling | Unplaced) -> None:
        if isinstance(ruling, Unplaced):
            await exchange.tell(
                which_screen(exchange.say, ruling.rows, Press("tournament-rule", 0, ruling.draft_id))
            )
        else:
            await self.answer(exchange, ruling)

    async def _ask_cancel(self, exchange: Exchange, tournament_id: int | None) -> None:
        with _or_ask(Press("tournament-ask-cancel")):
            row = await self.services.tournaments.organising.may_cancel(self.ruler(exchange), tournament_id)
        say = exchange.say
        question = lines(
            say("tournament-ask-cancel", name=title(row)), say("tournament-ends-series") if row.weekly else ""
        )
        await exchange.show_privately(
            confirmation(say, question, "cancel-tournament", Press("tournament-cancel", row.id))
        )

    async def _export(self, exchange: Exchange, tournament_id: int | None, format: str) -> None:
        service, person = self.services.tournaments, exchange.caller.user_id
        with _or_ask(Press("tournament-export", detail=format)):
            found = await service.find(exchange.caller, tournament_id)
        if not exchange.can_attach:
            raise MissingPermissions((exchange.say("permission-attach_files"),))
        people = {it.user_id for it in found.field if it.user_id > 0}
        names = await self.presenter.naming.names(found.row.guild_id, people)
        file = Upload(
            f"tournament-{found.row.id}.{format}", await service.exports.write(found, format, names, person)
        )
        if len(file.data) > exchange.interaction.filesize_limit:
            file = Upload(
                f"{file.name}.gz", await self.services.workers.run(gzip.compress, file.data, person=person)
            )
        await exchange.tell(Screen(exchange.say("tournament-exported", name=title(found.row)), files=[file]))

    async def _leave(self, exchange: Exchange, tournament_id: int | None) -> None:
        with _or_ask(Press("tournament-leave")):
            entry = await self.services.tournaments.entries.leave(exchange.caller, tournament_id)
        await _confirm(exchange, entry)

    async def _join(self, exchange: Exchange, tournament_id: int | None) -> None:
        with _or_ask(Press("tournament-join")):
            entry = await self.services.tournaments.entries.join(exchange.caller, tournament_id)
        # So that it is stored: after a restart, a whole field's names could not be looked up in time.
        await self.presenter.naming.names(entry.row.guild_id, {exchange.caller.user_id})
        await _confirm(exchange, entry)

    async def _start(self, exchange: Exchange, tournament_id: int | None, *, confirmed: bool = False) -> None:
        caller, say = self.ruler(exchange)._replace(confirmed=confirmed), exchange.say
        with _or_ask(Press("tournament-start")):
            row, too_early = await self.services.tournaments.organising.start(caller, tournament_id)
        await exchange.show_privately(
            early_start_screen(say, row)
            if too_early
            else Screen(say("tournament-started", name=title(row), state=row.state))
        )

    async def _standings(self, exchange: Exchange, tournament_id: int | None, page: int) -> None:
        with _or_ask(Press("tournament-standings")):
            found = await self.services.tournaments.find(exchange.caller, tournament_id)
        page, look = min(page, page_count(found) - 1), await self.presenter.private_look(exchange)
        png = (
            await standings_picture(self.services, self.presenter.naming, found, page)
            if look.can_attach
            else None
        )
        await exchange.show_privately(standings_screen(look, found, page, exchange.caller.user_id, png))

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


@contextmanager
def _or_ask(press: Press) -> Iterator[None]:
    """Where several events fit, the question's buttons go on with `press`."""
    try:
        yield
    except WhichTournament as which:
        which.subject = press
        raise


def _organiser(exchange: Exchange) -> Caller:
    allowed = exchange.interaction.permissions
    return exchange.caller._replace(moderator=allowed.manage_events or allowed.manage_messages)


def _require_venue(exchange: Exchange) -> None:
    if not isinstance(exchange.interaction.channel, discord.TextChannel):
        raise TournamentNeedsChannel
    if exchange.left_out:
        raise TournamentNeedsMember(invite_link_here(exchange.interaction))
    if missing := [it for it in _PERMISSIONS if not getattr(exchange.interaction.app_permissions, it)]:
        raise MissingPermissions(tuple(exchange.say(f"permission-{it}") for it in missing))
    # The boards' threads are made on the organiser's behalf.
    if _organiser(exchange).moderator and not exchange.interaction.permissions.create_public_threads:
        raise MayNotCreateThreads


def _number(text: str | None) -> int | None:
    try:
        return game_id(text)
    except GameNotFound:
        raise TournamentNotFound from None


async def _confirm(exchange: Exchange, entry: Entry) -> None:
    text = exchange.say(f"tournament-entry-{entry.outcome}", name=title(entry.row), format=entry.row.format)
    await exchange.show_privately(Screen(text))
