"""/tournament"""

import gzip
from typing import cast

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.cogs.base import choices, matching, on_press, servers_only, suggesting
from bot.cogs.chess_base import game_id
from bot.cogs.moderation import Reason
from bot.cogs.tournament_attendance import Attending
from bot.invite import invite_link_here
from bot.screens.challenges import confirmation
from bot.screens.crosstables import standings_picture
from bot.screens.tournament_boards import pairing_lines, result_name
from bot.screens.tournaments import page_count, standings_screen, title
from bot.ui.errors import DELIVERY_FAILURES, MissingPermissions
from bot.ui.exchange import Exchange
from bot.ui.screen import MENU_SIZE, Press, Screen, Upload, lines, mention
from bot.ui.threads import MayNotCreateThreads, make_thread
from games.caller import Caller
from games.chess.rules.variants import RULES
from games.chess.store import GameNotFound
from games.refusal import Refusal
from games.tournaments.entries import Entry
from games.tournaments.exports import KINDS
from games.tournaments.organising import RESULTS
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
class TournamentCog(Attending, commands.GroupCog, group_name="tournament"):
    async def cog_load(self) -> None:
        self.services.tournaments.tables.make_thread = self._make_thread

    @suggesting
    async def events(self, exchange: Exchange, typed: str) -> list[tuple[str, str]]:
        rows, say = await self.services.tournaments.within_reach(exchange.caller, 4 * MENU_SIZE), exchange.say
        labels = (f"#{it.id} {it.name} · {say('tournament-state', state=it.state)}" for it in rows)
        return matching(typed, zip(labels, (str(it.id) for it in rows), strict=True))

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
        exchange = Exchange.of(interaction)
        await _confirm(
            exchange, await self.services.tournaments.entries.leave(exchange.caller, _number(tournament))
        )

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
        exchange = Exchange.of(interaction)
        row = await self.services.tournaments.organising.may_cancel(_organiser(exchange), _number(tournament))
        say = exchange.say
        question = lines(
            say("tournament-ask-cancel", name=title(row)), say("tournament-ends-series") if row.weekly else ""
        )
        await exchange.tell(
            confirmation(say, question, "cancel-tournament", Press("tournament-cancel", row.id))
        )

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
        call = await organising.set_result(
            _organiser(exchange), board, typed, round, _number(tournament), reason
        )
        say, organiser = (await self.presenter.look(call.row)).say, mention(interaction.user.id)
        ruling = say(
            "tournament-result-set", organiser=organiser, result=result_name(say, call.pairing.result)
        )
        text = lines(pairing_lines(say, call), ruling)
        await exchange.send(Screen(text))  # in public, as an organiser may also be playing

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
        row = await organising.remove(_organiser(exchange), player.id, _number(tournament), reason)
        await exchange.tell(
            Screen(exchange.say("tournament-removed", player=mention(player.id), name=title(row)))
        )

    @app_commands.command()
    @app_commands.choices(format=choices(KINDS))
    @app_commands.autocomplete(tournament=events)
    async def export(
        self, interaction: Interaction, format: str = KINDS[0], tournament: str | None = None
    ) -> None:
        exchange, service, person = Exchange.of(interaction), self.services.tournaments, interaction.user.id
        found = await service.find(exchange.caller, _number(tournament))
        if not exchange.can_attach:
            raise MissingPermissions((exchange.say("permission-attach_files"),))
        people = {it.user_id for it in found.field if it.user_id > 0}
        names = await self.presenter.naming.names(found.row.guild_id, people)
        file = Upload(
            f"tournament-{found.row.id}.{format}", await service.exports.write(found, format, names, person)
        )
        if len(file.data) > interaction.filesize_limit:
            file = Upload(
                f"{file.name}.gz", await self.services.workers.run(gzip.compress, file.data, person=person)
            )
        await exchange.tell(Screen(exchange.say("tournament-exported", name=title(found.row)), files=[file]))

    @on_press("tournament-join")
    async def on_join(self, exchange: Exchange, press: Press) -> None:
        await self._join(exchange, press.id)

    @on_press("tournament-leave")
    async def on_leave(self, exchange: Exchange, press: Press) -> None:
        await _confirm(exchange, await self.services.tournaments.entries.leave(exchange.caller, press.id))

    @on_press("tournament-start")
    async def on_start(self, exchange: Exchange, press: Press) -> None:
        await self._start(exchange, press.id)

    @on_press("tournament-postpone")
    async def on_postpone(self, exchange: Exchange, press: Press) -> None:
        organising = self.services.tournaments.organising
        await self.presenter.show(
            exchange, await organising.postpone(_organiser(exchange), press.id, press.detail)
        )

    @on_press("tournament-standings")
    async def on_standings(self, exchange: Exchange, press: Press) -> None:
        await self._standings(exchange, press.id, press.version or 0)

    @on_press("tournament-cancel")
    async def on_cancel_event(self, exchange: Exchange, press: Press) -> None:
        await self.services.tournaments.organising.cancel(_organiser(exchange), press.id)
        await exchange.replace(Screen(exchange.say("done")))

    async def _join(self, exchange: Exchange, tournament_id: int | None) -> None:
        entry = await self.services.tournaments.entries.join(exchange.caller, tournament_id)
        # So that it is stored: after a restart, a whole field's names could not be looked up in time.
        await self.presenter.naming.names(entry.row.guild_id, {exchange.caller.user_id})
        await _confirm(exchange, entry)

    async def _start(self, exchange: Exchange, tournament_id: int | None) -> None:
        row = await self.services.tournaments.organising.start(_organiser(exchange), tournament_id)
        await exchange.show_privately(
            Screen(exchange.say("tournament-started", name=title(row), state=row.state))
        )

    async def _standings(self, exchange: Exchange, tournament_id: int | None, page: int) -> None:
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
