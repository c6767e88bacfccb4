"""A server's own dates, as days since 1970-01-01."""

from datetime import date, datetime, time, timedelta

from games.core.zones import zone
from storage.servers import Server

_EPOCH = date(1970, 1, 1)


def date_of(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def local_day(server: Server, wall: float) -> int:
    return (datetime.fromtimestamp(wall, zone(server.timezone)).date() - _EPOCH).days


def posting_time(server: Server, day: int) -> float:
    """An hour that the clocks skip counts as the next one, and one that they repeat as its first."""
    return datetime.combine(date_of(day), time(server.daily_hour), zone(server.timezone)).timestamp()
