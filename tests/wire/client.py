"""The Discord client: what it lets a person send, and the interaction that it makes of that."""

from collections.abc import Sequence

from tests.wire import limits
from tests.wire.faults import ClientRefused
from tests.wire.limits import Json
from tests.wire.model import DM, Channel, Message, Reply, Upload, User
from tests.wire.world import World

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5


def command_data(
    world: World, channel: Channel, command: str, values: Json, check_values: bool, focused: str | None = None
) -> Json:
    path, specs = [], [spec for scope in world.commands.values() for spec in scope]
    for word in command.split():
        if not (found := [spec for spec in specs if spec["name"] == word]):
            raise ClientRefused(f"/{command} is not synced")
        path.append(found[0])
        specs = found[0].get("options", [])
    root, by_name = path[0], {spec["name"]: spec for spec in specs}
    problems = [f"no option {name}" for name in values if name not in by_name]
    problems += [
        f"missing {name}"
        for name, spec in by_name.items()
        if not focused and name not in values and (spec.get("required") or spec["type"] in (1, 2))
    ]
    if channel.type == DM and ("guild_id" in root or 1 not in (root.get("contexts") or [1])):
        problems.append("not offered in DMs")
    if check_values and not problems:
        problems += [p for n, v in values.items() if n != focused for p in limits.option_value(by_name[n], v)]
    if problems:
        raise ClientRefused(f"/{command}: {'; '.join(problems)}")
    options: list[Json] = [
        {
            "name": name,
            "type": by_name[name]["type"],
            "value": str(value.id) if isinstance(value, User | Upload) else value,
            "focused": name == focused,
        }
        for name, value in values.items()
    ]
    for node in reversed(path[1:]):
        options = [{"name": node["name"], "type": node["type"], "options": options}]
    identity = {key: root[key] for key in ("id", "name", "type", "guild_id") if key in root}
    return identity | {"options": options, "resolved": _resolved(world, channel, values)}


def component_data(
    world: World, user: User, channel: Channel, custom_id: str, values: Sequence[str], message: Message | None
) -> tuple[Json, Message]:
    for shown in [message] if message else reversed(world.messages.values()):
        if shown.channel.id != channel.id or (shown.viewer or user).id != user.id:
            continue
        for item in limits.walk(shown.components):
            if item.get("custom_id") == custom_id:
                if item.get("disabled") or not set(values) <= {o["value"] for o in item.get("options", [])}:
                    raise ClientRefused(f"{custom_id!r} is disabled or does not offer {values}")
                return {"custom_id": custom_id, "component_type": item["type"], "values": list(values)}, shown
    raise ClientRefused(f"{user.name} sees no component {custom_id!r}")


def interaction_event(world: World, kind: int, reply: Reply, data: Json) -> Json:
    user, channel = reply.user, reply.channel
    event = {
        "id": str(reply.id),
        "application_id": str(world.me.id),
        "type": kind,
        "token": f"token-{reply.id}",
        "version": 1,
        "data": data,
        "channel": channel.json(),
        "channel_id": str(channel.id),
        "locale": user.locale,
        "app_permissions": str(channel.app_permissions),
        "attachment_size_limit": limits.UPLOAD_LIMIT,
        "context": int(channel.type == DM),
        "authorizing_integration_owners": {"0": str(channel.guild_id)},
    }
    if channel.type == DM:
        event["user"] = user.json()
    else:
        event |= {"member": user.member(), "guild_id": str(channel.guild_id), "guild_locale": "en-US"}
    return event | ({"message": world.message_json(reply.source)} if reply.source else {})


def _resolved(world: World, channel: Channel, values: Json) -> Json:
    resolved: Json = {"users": {}, "members": {}, "attachments": {}}
    for value in values.values():
        if isinstance(value, Upload):
            resolved["attachments"][str(value.id)] = world.attachment_json(value)
        elif isinstance(value, User):
            world.users[value.id] = value
            resolved["users"][str(value.id)] = value.json()
            if channel.type != DM:
                resolved["members"][str(value.id)] = value.member()
    return resolved
