"""A season's table at one moment, and the news that it makes. Nothing here is saved."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from games.core.outbox import Notice
from storage import seasons
from storage.db.connection import Tx
from storage.seasons import Score, Season, Total

KIND = "season"

Occasion = Literal["started", "counted", "ended", "corrected"]


class Line(NamedTuple):
    place: int  # shared by those whom neither points nor events won separate
    total: Total


class SeasonTable(NamedTuple):
    season: Season
    lines: Sequence[Line]

    @classmethod
    def of(cls, tx: Tx, season: Season) -> "SeasonTable":
        places: dict[tuple[float, int], int] = {}
        totals = enumerate(seasons.totals(tx, season.id), 1)
        return cls(season, [Line(places.setdefault((it.points, it.wins), n), it) for n, it in totals])

    @property
    def leaders(self) -> list[Total]:
        return [it.total for it in self.lines if it.place == 1 and it.total.points > 0]


class SeasonNews(NamedTuple):
    table: SeasonTable
    occasion: Occasion
    channel_id: int

    @property
    def notice(self) -> Notice:
        season = self.table.season
        return Notice(KIND, season.id, season.guild_id, self.channel_id, {"occasion": self.occasion})


def counting(scores: Iterable[Score], best: int | None) -> list[Score]:
    """Those of one person's that add up to their points."""
    return sorted(scores, key=lambda it: (-it.points, it.number))[:best]
