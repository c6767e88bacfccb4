"""Starting and ending a season, and reading its table."""

import math
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from games.core.caller import Caller, Role
from games.core.core import Core
from games.core.outbox import Notice
from games.core.refusal import NeedsServer, Refusal, require_within
from games.moderation.arbiter import Ruling
from games.moderation.cases import Case
from games.moderation.service import Moderation
from games.seasons.table import KIND, Line, SeasonNews, SeasonTable
from games.seasons.totals import Totals, champions_of
from games.tournaments.exports import csv_bytes, csv_name
from games.tournaments.plan import NAME_LENGTHS
from storage import seasons, servers, tournaments
from storage.db.connection import Tx
from storage.mod_log import Act
from storage.seasons import SEASONS, Score, Season

BEST = range(1, 101)
PAGE_SIZE = 16
_LATEST_EVENTS = 12  # that a page shows one by one


class CannotRunSeasons(Refusal):
    pass


class BadSeasonName(Refusal):
    longest: int


class SeasonIsOpen(Refusal):
    pass


class NoOpenSeason(Refusal):
    pass


class NoSeason(Refusal):
    pass


class SeasonNotFound(Refusal):
    pass


class Page(NamedTuple):
    table: SeasonTable
    page: int  # from 0
    pages: int
    lines: list[Line]
    numbers: range  # of the latest events
    scores: Mapping[tuple[int, int], Score]  # in those, by person and number


class Seasons:
    def __init__(self, core: Core, moderation: Moderation) -> None:
        self._core, self._database, self._moderation = core, core.database, moderation
        moderation.arbiter.define("end-season", self._examine_end, _authorise)
        core.outbox.recall_with(KIND, _recall)
        Totals(core)

    async def start(self, caller: Caller, name: str, best: int | None) -> SeasonNews:
        guild_id, name = await _organised_server(caller), " ".join(name.split())
        if len(name) not in NAME_LENGTHS:
            raise BadSeasonName(NAME_LENGTHS[-1])
        if best is not None:
            require_within("best", best, BEST)
        self._core.limits.spend(caller.user_id, "tournament")

        def job(tx: Tx) -> SeasonNews:
            if seasons.open_in(tx, guild_id):
                raise SeasonIsOpen
            channel_id, wall = caller.place.channel_id, self._core.time.wall()
            season = SEASONS.add(tx, Season(0, guild_id, channel_id, caller.language, name, best, wall))
            news = SeasonNews(SeasonTable(season, ()), "started", channel_id)
            self._core.outbox.post(tx, news.notice, answering=True)
            return news

        return await self._database.write(job)

    async def may_end(self, caller: Caller) -> tuple[SeasonTable, int]:
        """What to ask the caller to confirm: the table, and how many running events would not count."""
        guild_id = await _organised_server(caller)

        def job(tx: Tx) -> tuple[SeasonTable, int]:
            if not (season := seasons.open_in(tx, guild_id)):
                raise NoOpenSeason
            running = [it for it in tournaments.unfinished_on(tx, guild_id) if it.state == "running"]
            return SeasonTable.of(tx, season), len(running)

        return await self._database.read(job)

    async def end(self, caller: Caller, season_id: int) -> Ruling:
        act = self._moderation.log.act_by(caller, "end-season")
        return await self._moderation.arbiter.make(
            caller, act._replace(season_id=season_id, channel_id=caller.place.channel_id)
        )

    async def newest(self, caller: Caller, count: int) -> list[Season]:
        return await self._database.read(lambda tx: seasons.newest(tx, caller.place.guild_id, count))

    async def page(self, caller: Caller, season_id: int | None, page: int = 0) -> Page:
        def job(tx: Tx) -> Page:
            table = _table(tx, caller, season_id)
            season, pages = table.season, max(1, math.ceil(len(table.lines) / PAGE_SIZE))
            shown = min(max(page, 0), pages - 1)
            lines = list(table.lines[shown * PAGE_SIZE :][:PAGE_SIZE])
            numbers = range(1, season.events + 1)[-_LATEST_EVENTS:]
            scores = seasons.scores(tx, season.id, _people(lines), numbers.start - 1)
            return Page(table, shown, pages, lines, numbers, {it[:2]: it for it in scores})

        return await self._database.read(job)

    async def csv(self, caller: Caller, table: SeasonTable, names: Mapping[int, str]) -> bytes:
        """An event is headed by its date, since it may have been in a channel that the reader cannot see."""
        self._core.limits.spend(caller.user_id, "export")
        season = table.season

        def job(tx: Tx) -> bytes:
            zone = ZoneInfo(servers.settings(tx, season.guild_id).timezone)
            dates = [
                f"{datetime.fromtimestamp(it, zone):%Y-%m-%d}" for it in seasons.event_dates(tx, season.id)
            ]
            points = {it[:2]: f"{it.points:g}" for it in seasons.scores(tx, season.id, _people(table.lines))}
            rows = [
                [
                    *(place, csv_name(names.get(it.user_id, "?")), f"{it.points:g}", it.events, it.wins),
                    *(points.get((it.user_id, number), "") for number in range(1, len(dates) + 1)),
                ]
                for place, it in table.lines
            ]
            return csv_bytes([["Place", "Name", "Points", "Events", "Wins", *dates], *rows])

        return await self._database.read_apart(job)

    def _examine_end(self, tx: Tx, act: Act) -> Case:
        """Whoever leads would make themselves champion, at the cost of those who could catch up."""
        if not (season := seasons.open_in(tx, act.guild_id)) or season.id != act.season_id:
            raise NoOpenSeason
        table = SeasonTable.of(tx, season)
        leaders = {it.user_id for it in table.leaders}

        def apply(tx: Tx, act: Act) -> None:
            ended = season._replace(
                channel_id=act.channel_id or season.channel_id,
                ended_at=self._core.time.wall(),
                ended_by=act.moderator_id,
                champions=champions_of(table),
            )
            SEASONS.update(tx, season, ended)
            self._core.outbox.post(tx, SeasonNews(SeasonTable(ended, ()), "ended", ended.channel_id).notice)

        pursuers = _people(it for it in table.lines if it.total.user_id != act.moderator_id and it.place <= 3)
        return Case(act, apply, gainers=leaders if pursuers else set(), losers=pursuers)


async def _organised_server(caller: Caller) -> int:
    """A season is the whole server's, so a permission in one channel is not enough."""
    if not caller.place.guild_id:
        raise NeedsServer
    if await caller.role_in(None) < Role.ORGANISER:
        raise CannotRunSeasons
    return caller.place.guild_id


async def _authorise(caller: Caller, act: Act) -> None:
    await _organised_server(caller)


def _table(tx: Tx, caller: Caller, season_id: int | None) -> SeasonTable:
    if season_id is None:
        if not (found := seasons.newest(tx, caller.place.guild_id, 1)):
            raise NoSeason
        return SeasonTable.of(tx, found[0])
    if not (season := SEASONS.get(tx, season_id)) or season.guild_id != caller.place.guild_id:
        raise SeasonNotFound
    return SeasonTable.of(tx, season)


def _people(lines: Iterable[Line]) -> set[int]:
    return {it.total.user_id for it in lines if it.total.user_id > 0}


def _recall(tx: Tx, notice: Notice) -> SeasonNews | None:
    season = SEASONS.get(tx, notice.subject)
    return season and SeasonNews(SeasonTable.of(tx, season), notice.facts["occasion"], notice.channel_id)
