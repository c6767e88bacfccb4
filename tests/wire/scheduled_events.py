"""A server's calendar, with external events only: the other kinds need a voice or stage channel."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from tests.wire.faults import ApiError, check_form
from tests.wire.limits import Json
from tests.wire.permissions import Permission
from tests.wire.world import World

SCHEDULED, ACTIVE, COMPLETED, CANCELED = 1, 2, 3, 4
_TRANSITIONS = {(SCHEDULED, ACTIVE), (ACTIVE, COMPLETED), (SCHEDULED, CANCELED)}
_EXTERNAL, _GUILD_ONLY, _MOST_UNFINISHED = 3, 2, 100
_START, _END = "scheduled_start_time", "scheduled_end_time"
_UNSET = dict.fromkeys(("description", "channel_id", "image", "entity_id", "recurrence_rule"))


def listed(world: World, guild_id: int) -> list[Json]:
    """Those that are not finished. An external event begins and ends by itself."""
    events = [it for it in world.scheduled_events.values() if it["guild_id"] == str(guild_id)]
    for event in events:
        for key, was, becomes in (_START, SCHEDULED, ACTIVE), (_END, ACTIVE, COMPLETED):
            if event["status"] == was and _moment(event[key]) <= world.calendar_now():
                event["status"] = becomes
    return [it for it in events if it["status"] in (SCHEDULED, ACTIVE)]


def route(world: World, method: str, guild_id: int, path: list[str], body: Any) -> Any:
    unfinished = listed(world, guild_id)
    if not path:
        return unfinished if method == "GET" else _create(world, guild_id, body)
    event = world.scheduled_events.get(int(path[0]))
    if not event or event["guild_id"] != str(guild_id):
        raise ApiError(404, 10070, "Unknown Guild Scheduled Event")
    if method == "GET":
        return event
    is_own = event["creator_id"] == str(world.me.id)
    _require(world, guild_id, Permission.MANAGE_EVENTS | (Permission.CREATE_EVENTS if is_own else 0))
    if method == "DELETE":
        del world.scheduled_events[int(path[0])]
        return None
    if event not in unfinished:
        raise ApiError(400, 180000, "Cannot update a finished event")
    check_form(_problems(world, event | body, body))
    check_form(_bad_changes(event, body))
    event.update(body)
    return event


def _create(world: World, guild_id: int, body: Json) -> Json:
    _require(world, guild_id, Permission.CREATE_EVENTS)
    check_form(_problems(world, body, body))
    if len(listed(world, guild_id)) >= _MOST_UNFINISHED:
        raise ApiError(400, 30038, "Maximum number of uncompleted guild scheduled events reached (100)")
    event_id = world.snowflake()
    world.scheduled_events[event_id] = (
        _UNSET
        | body
        | {
            "id": str(event_id),
            "guild_id": str(guild_id),
            "creator_id": str(world.me.id),
            "status": SCHEDULED,
            "guild_scheduled_event_exceptions": [],
        }
    )
    return world.scheduled_events[event_id]


def _require(world: World, guild_id: int, any_of: int) -> None:
    """Across the server: no channel's overwrite counts for an external event."""
    if not world.bot_permissions(guild_id) & (any_of | Permission.ADMINISTRATOR):
        raise ApiError(403, 50013, "Missing Permissions")


def _problems(world: World, event: Json, sent: Json) -> Iterator[str]:
    location = (event.get("entity_metadata") or {}).get("location")
    for name, text, lengths in (
        ("name", event.get("name"), range(1, 101)),
        ("description", event.get("description"), range(1001)),
        ("location", location, range(1, 101)),
    ):
        if len(text or "") not in lengths:
            yield f"{name}: bad length"
    if (event.get("entity_type"), event.get("privacy_level")) != (_EXTERNAL, _GUILD_ONLY):
        yield "entity_type and privacy_level are required"
    if event.get("channel_id"):
        yield "an external event has no channel"
    if not (event.get(_START) and event.get(_END)):
        yield "an external event needs a start and an end"
    elif _moment(event[_END]) <= _moment(event[_START]):
        yield "the end is not after the start"
    elif any(_moment(sent[key]) <= world.calendar_now() for key in (_START, _END) if key in sent):
        yield "cannot schedule an event in the past"


def _bad_changes(event: Json, body: Json) -> Iterator[str]:
    if "status" in body and (event["status"], body["status"]) not in _TRANSITIONS:
        yield "status: invalid transition"
    if _START in body and event["status"] != SCHEDULED:
        yield "cannot move the start of an event that has begun"


def _moment(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()
