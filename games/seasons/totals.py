"""Keeping each person's total, and an ended season's champion, in step with results and bans."""

import json

from games.core.core import Core
from games.moderation.events import Banned, Unbanned
from games.seasons.table import SeasonNews, SeasonTable, counting
from games.tournaments.events import StandingsSettled
from storage import seasons, tournaments
from storage.db.connection import Tx
from storage.moderation import is_banned
from storage.personal_data import FORGOTTEN
from storage.seasons import ENTRIES, EVENTS, SEASONS, TOTALS, Entry, Season, SeasonEvent, Total
from storage.tournaments import Entrant


class Totals:
    def __init__(self, core: Core) -> None:
        self._outbox = core.outbox
        core.events.on(StandingsSettled, self._count)
        core.events.on(Banned, lambda tx, it: self._follow_ban(tx, *it))
        core.events.on(Unbanned, lambda tx, it: self._follow_ban(tx, *it))

    def _count(self, tx: Tx, settled: StandingsSettled) -> None:
        row = settled.row
        if known := EVENTS.get(tx, row.id):
            season = SEASONS.get(tx, known.season_id)
        elif season := seasons.open_in(tx, row.guild_id):
            SEASONS.set(tx, season.id, events=season.events + 1)
            EVENTS.put(tx, SeasonEvent(row.id, season.id, season.events + 1))
            self._outbox.post(tx, SeasonNews(SeasonTable(season, ()), "counted", row.channel_id).notice)
        else:
            EVENTS.put(tx, SeasonEvent(row.id, None, 0))
        if season:
            for entrant in sorted(tournaments.entrants(tx, row.id), key=lambda it: it.user_id):
                if total := _total_for(tx, season, entrant):
                    _add_up(tx, season, total)
            self._check_champions(tx, season)

    def _follow_ban(self, tx: Tx, guild_id: int, user_id: int) -> None:
        """It is stored with the total, which stays if the person erases their data."""
        for total in seasons.totals_on(tx, guild_id, user_id):
            TOTALS.set(tx, total.id, banned=is_banned(tx, guild_id, user_id))
            if season := SEASONS.get(tx, total.season_id):
                self._check_champions(tx, season)

    def _check_champions(self, tx: Tx, season: Season) -> None:
        table = SeasonTable.of(tx, season)
        if season.ended_at is not None and (champions := champions_of(table)) != season.champions:
            SEASONS.set(tx, season.id, champions=champions)
            self._outbox.post(tx, SeasonNews(table, "corrected", season.channel_id).notice)


def champions_of(table: SeasonTable) -> str:
    return json.dumps([it.id for it in table.leaders])


def _total_for(tx: Tx, season: Season, entrant: Entrant) -> Total | None:
    """None for someone who had erased their data when the event was first counted."""
    if entry := ENTRIES.get(tx, entrant.id):
        return TOTALS.get(tx, entry.total_id)
    if (user_id := entrant.user_id) == FORGOTTEN or not entrant.seed:
        return None
    total = seasons.total_of(tx, season.id, user_id) or TOTALS.add(
        tx, Total(0, season.id, user_id, 0, 0, 0, is_banned(tx, season.guild_id, user_id))
    )
    ENTRIES.put(tx, Entry(entrant.id, total.id))
    return total


def _add_up(tx: Tx, season: Season, total: Total) -> None:
    scores = seasons.scores_in(tx, total.id)
    points, wins = sum(it.points for it in counting(scores, season.best)), sum(it.won for it in scores)
    TOTALS.update(tx, total, total._replace(points=points, wins=wins, events=len(scores)))
