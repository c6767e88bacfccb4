"""The Discord client: what it lets a person send, and the interaction that it makes of that."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from tests.wire import forms, limits
from tests.wire.faults import ClientRefused
from tests.wire.limits import Json
from tests.wire.model import PRIVATE_THREAD, Channel, Message, Reply, Role, Upload, User
from tests.wire.permissions import BOT_DM_PERMISSIONS, GUEST_PERMISSIONS, Permission
from tests.wire.world import World

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL = 2, 3, 4, 5
_IN_SERVER, _IN_BOT_DM, _AMONG_PEOPLE = 0, 1, 2
_SERVER_INSTALL, _USER_INSTALL = 0, 1
_USER_SELECT = 5


def enter(world: World, user: User, channel: Channel) -> None:
    """Refuse a person who could not act in this channel."""
    if channel.id not in world.channels:
        raise ClientRefused("that channel does not exist")
    world.meet(user, channel)
    if not world.may_view(user.id, channel):
        raise ClientRefused(f"{user.name} cannot view that channel")
    if channel.permissions_of(user) & Permission.MANAGE_THREADS:
        return
    if channel.locked:
        raise ClientRefused("that thread is locked")
    # Everybody counts as invited to a private thread that a person made.
    if channel.type == PRIVATE_THREAD and channel.owner_id == world.me.id and user.id not in channel.members:
        raise ClientRefused(f"{user.name} is not in that thread")


def command_data(
    world: World,
    user: User,
    channel: Channel,
    command: str,
    values: Json,
    check_values: bool,
    focused: str | None = None,
) -> tuple[Json, Json]:
    """The interaction's data, and who authorised it."""
    first, *words = command.split()
    root, owners = _offered(world, user, channel, limits.SLASH, first)
    path, specs = [root], root.get("options", [])
    for word in words:
        if not (found := [spec for spec in specs if spec["name"] == word]):
            raise ClientRefused(f"/{command} is not synced")
        path.append(found[0])
        specs = found[0].get("options", [])
    by_name = {spec["name"]: spec for spec in specs}
    problems = [f"no option {name}" for name in values if name not in by_name]
    problems += [
        f"missing {name}"
        for name, spec in by_name.items()
        if not focused and name not in values and (spec.get("required") or spec["type"] in (1, 2))
    ]
    if check_values and not problems:
        problems += [p for n, v in values.items() if n != focused for p in limits.option_value(by_name[n], v)]
    if problems:
        raise ClientRefused(f"/{command}: {'; '.join(problems)}")
    options: list[Json] = [
        {
            "name": name,
            "type": by_name[name]["type"],
            "value": str(value.id) if isinstance(value, User | Upload | Channel | Role) else value,
            "focused": name == focused,
        }
        for name, value in values.items()
    ]
    for node in reversed(path[1:]):
        options = [{"name": node["name"], "type": node["type"], "options": options}]
    return _identity(root) | {
        "options": options,
        "resolved": _resolved(world, channel, values.values()),
    }, owners


def menu_data(
    world: World, user: User, channel: Channel, name: str, target: User | Message
) -> tuple[Json, Json]:
    kind = limits.USER_MENU if isinstance(target, User) else limits.MESSAGE_MENU
    spec, owners = _offered(world, user, channel, kind, name)
    if isinstance(target, Message) and not (target.id in world.messages and _sees(user, channel, target)):
        raise ClientRefused(f"{user.name} does not see that message")
    return _identity(spec) | {
        "target_id": str(target.id),
        "resolved": _resolved(world, channel, [target]),
    }, owners


def component_data(
    world: World, user: User, channel: Channel, custom_id: str, values: Sequence[str], message: Message | None
) -> tuple[Json, Message]:
    enter(world, user, channel)
    for shown in [message] if message else reversed(world.messages.values()):
        if not _sees(user, channel, shown):
            continue
        for item in limits.walk(shown.components):
            if item.get("custom_id") == custom_id:
                if item.get("disabled") or not set(values) <= {o["value"] for o in item.get("options", [])}:
                    raise ClientRefused(f"{custom_id!r} is disabled or does not offer {values}")
                if "options" in item and not item.get("min_values", 1) <= len(values) <= item.get(
                    "max_values", 1
                ):
                    raise ClientRefused(f"{custom_id!r} does not take {len(values)} values")
                return {"custom_id": custom_id, "component_type": item["type"], "values": list(values)}, shown
    raise ClientRefused(f"{user.name} sees no component {custom_id!r}")


def modal_data(world: World, shown: Reply, values: forms.Values) -> Json:
    enter(world, shown.user, shown.channel)
    data = forms.submission(shown.data, values)
    selects = [it for it in limits.walk(data["components"]) if it["type"] == _USER_SELECT]
    people = [it for it in values.values() if isinstance(it, User)]
    known = world.users | {it.id: it for it in people}
    chosen = [known[int(user_id)] for it in selects for user_id in it["values"]]
    return data | {"resolved": _resolved(world, shown.channel, chosen)}


def interaction_event(world: World, kind: int, reply: Reply, data: Json) -> Json:
    user, channel = reply.user, reply.channel
    event = {
        "id": str(reply.id),
        "application_id": str(world.me.id),
        "type": kind,
        "token": f"token-{reply.id}",
        "version": 1,
        "data": data,
        "channel": channel.json(seen_by=user),
        "channel_id": str(channel.id),
        "locale": user.locale,
        "app_permissions": str(_app_permissions(reply)),
        "attachment_size_limit": limits.UPLOAD_LIMIT,
        "context": _context(channel),
        "authorizing_integration_owners": reply.owners,
        "entitlements": [],
    }
    if channel.guild_id:
        event |= {
            "member": world.member_json(user, channel.guild_id, channel),
            "guild": {"id": str(channel.guild_id), "locale": "en-US", "features": []},
            "guild_id": str(channel.guild_id),
            "guild_locale": "en-US",
        }
    else:
        event["user"] = user.json()
    return event | ({"message": world.message_json(reply.source)} if reply.source else {})


def _sees(user: User, channel: Channel, message: Message) -> bool:
    return message.channel.id == channel.id and (message.viewer or user).id == user.id


def _context(channel: Channel) -> int:
    return _IN_SERVER if channel.guild_id else _AMONG_PEOPLE if channel.among_people else _IN_BOT_DM


def _app_permissions(reply: Reply) -> int:
    channel = reply.channel
    if not channel.guild_id:
        return GUEST_PERMISSIONS if channel.among_people else BOT_DM_PERMISSIONS
    if reply.user_installed_only:
        return BOT_DM_PERMISSIONS & channel.permissions_of(reply.user)
    return channel.app_permissions


def _offered(world: World, user: User, channel: Channel, kind: int, name: str) -> tuple[Json, Json]:
    """The command of that name which this person is offered here, and the installations that offer it."""
    enter(world, user, channel)
    specs = [
        it for scope in world.commands.values() for it in scope if (it["type"], it["name"]) == (kind, name)
    ]
    if not specs:
        raise ClientRefused(f"/{name} is not synced")
    if channel.guild_id and not channel.permissions_of(user) & Permission.USE_COMMANDS:
        raise ClientRefused(f"{user.name} may not use commands there")
    for spec in specs:
        if owners := _owners(world, user, channel, spec):
            return spec, owners
    raise ClientRefused(f"/{name}: not offered in {'that server' if channel.guild_id else 'DMs'}")


def _owners(world: World, user: User, channel: Channel, spec: Json) -> Json:
    if spec.get("guild_id", str(channel.guild_id)) != str(channel.guild_id):
        return {}
    if _context(channel) not in (spec.get("contexts") or (_IN_SERVER, _IN_BOT_DM, _AMONG_PEOPLE)):
        return {}
    kinds, owners = spec.get("integration_types") or [_SERVER_INSTALL], {}
    is_added = world.has_bot(channel) or world.botless.get(channel.guild_id) == "commands"
    if _SERVER_INSTALL in kinds and is_added:
        owners[str(_SERVER_INSTALL)] = str(channel.guild_id)
    if _USER_INSTALL in kinds and user.id in world.user_installs:
        owners[str(_USER_INSTALL)] = str(user.id)
    return owners


def _identity(spec: Json) -> Json:
    return {key: spec[key] for key in ("id", "name", "type", "guild_id") if key in spec}


def _resolved(world: World, channel: Channel, values: Iterable[object]) -> Json:
    found: defaultdict[str, Json] = defaultdict(dict)
    for value in values:
        if isinstance(value, Upload):
            found["attachments"][str(value.id)] = world.attachment_json(value)
        elif isinstance(value, Message):
            found["messages"][str(value.id)] = world.message_json(value)
        elif isinstance(value, Role):
            found["roles"][str(value.id)] = value.json()
        elif isinstance(value, Channel):
            found["channels"][str(value.id)] = value.json() | {"permissions": "0"}
        elif isinstance(value, User):
            world.users[value.id] = value
            found["users"][str(value.id)] = value.json()
            if channel.guild_id:
                world.meet(value, channel)
                member = found["members"][str(value.id)] = world.member_json(value, channel.guild_id, channel)
                del member["user"]
    return dict(found)
