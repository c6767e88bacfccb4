"""A weekly series is only its present event, which knows how the next will differ from it."""

import json

from games.tournaments.plan import PLANNED, differences
from games.tournaments.times import local_start, next_week
from storage import servers
from storage.db.connection import Tx
from storage.tournaments import TournamentRow


def following(tx: Tx, row: TournamentRow, wall: float) -> TournamentRow | None:
    """Next week's event, unsaved."""
    if not row.weekly:
        return None
    differing, plan = json.loads(row.series), {it: getattr(row, it) for it in PLANNED}
    later = row._replace(**{**row._field_defaults, **plan, **differing, "id": 0, "created_at": wall})
    after = wall if row.started_at else max(wall, row.starts_at or 0)  # one week may be moved past the next
    is_set = "starts_at" in differing and (later.starts_at or 0) > after
    return later if is_set else a_week_on(tx, later, after)


def a_week_on(tx: Tx, row: TournamentRow, after: float) -> TournamentRow:
    """At the first of the series' later hours that is after that time."""
    assert row.starts_at, "a weekly event has a time"
    zone = servers.settings(tx, row.guild_id).timezone
    local = row.local_start or local_start(row.starts_at, zone)
    return row._replace(starts_at=next_week(row.starts_at, after, zone, local), local_start=local)


def leading_to(tx: Tx, row: TournamentRow, later: TournamentRow | None, wall: float) -> str:
    """The `series` with which `later` follows that event."""
    alike = following(tx, row._replace(series="{}"), wall)
    return json.dumps(differences(alike, later) if alike and later else {})
