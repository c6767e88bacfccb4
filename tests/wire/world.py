"""What the stand-in remembers: servers, channels, messages and interactions."""

from collections import OrderedDict
from typing import Any

from tests.wire import limits
from tests.wire.faults import ApiError, check_form
from tests.wire.limits import Json
from tests.wire.model import EPHEMERAL, GUILD_ID, LOADING, STAMP, TEXT, Channel, Message, Reply, Upload, User
from tests.wire.permissions import MEMBER_PERMISSIONS

Files = dict[str, tuple[str, bytes]]  # a request's uploads: name and content, by attachment id


class World:
    def __init__(self, keep: int | None) -> None:
        self.keep = keep
        self.url = ""
        self.me = User("bot", bot=True)
        self.commands: dict[str, list[Json]] = {}
        self.guild_ids = {GUILD_ID}
        self.channels: dict[int, Channel] = {}
        self.users = {self.me.id: self.me}
        self.messages: OrderedDict[int, Message] = OrderedDict()
        self.replies: OrderedDict[str, Reply] = OrderedDict()  # by token
        self.uploads: OrderedDict[int, Upload] = OrderedDict()

    def remember(self, table: OrderedDict[Any, Any], key: object, value: object) -> None:
        table[key] = value
        if self.keep is not None:
            table.move_to_end(key)
            if len(table) > self.keep:
                table.popitem(last=False)

    def channel(self, channel_id: int | str) -> Channel:
        if not (channel := self.channels.get(int(channel_id))):
            raise ApiError(404, 10003, "Unknown Channel")
        return channel

    def threads_of(self, channel: Channel) -> list[Channel]:
        return [thread for thread in self.channels.values() if thread.parent_id == channel.id]

    def remove_channel(self, channel: Channel) -> None:
        gone = {self.channels.pop(each.id).id for each in [channel, *self.threads_of(channel)]}
        for message in [message for message in self.messages.values() if message.channel.id in gone]:
            del self.messages[message.id]

    def create(self, channel: Channel, user: User | None, body: Json, files: Files) -> Message:
        flags = body.get("flags") or 0
        if not (
            flags & LOADING or files or any(body.get(key) for key in ("content", "embeds", "components"))
        ):
            raise ApiError(400, 50006, "Cannot send an empty message")
        message = Message(self.channel(channel.id), user if flags & EPHEMERAL else None)
        if channel.locked and not message.ephemeral:
            raise ApiError(403, 160005, "Thread is locked")
        return self._write(message, body, files)

    def existing(self, message: Message | None) -> Message:
        if not message or message.id not in self.messages:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def edit(self, message: Message, body: Json, files: Files) -> Message:
        if self.existing(message).channel.archived and not message.ephemeral:
            raise ApiError(400, 50083, "Thread is archived")
        return self._write(message, body, files)

    def use(self, method: str, message: Message | None, body: Json, files: Files) -> Json | None:
        """Answer a GET, PATCH or DELETE of one message."""
        message = self.existing(message)
        if method == "DELETE":
            del self.messages[message.id]
            return None
        return self.message_json(message if method == "GET" else self.edit(message, body, files))

    def _write(self, message: Message, body: Json, files: Files) -> Message:
        check_form(limits.message(body))
        if any(len(data) > limits.UPLOAD_LIMIT for _, data in files.values()):
            raise ApiError(413, 40005, "Request entity too large")
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                setattr(message, key, body[key] or empty)
        listed = {str(item["id"]): item for item in body.get("attachments") or []}
        if "attachments" in body:  # files that are not listed are dropped
            message.files = [upload for upload in message.files if str(upload.id) in listed]
        message.files += [
            Upload(name, data, listed.get(n, {}).get("description")) for n, (name, data) in files.items()
        ]
        message.allowed_mentions = body.get("allowed_mentions")
        message.flags = (message.flags & ~LOADING | (body.get("flags") or 0)) & ~EPHEMERAL
        self.remember(self.messages, message.id, message)
        return message

    def attachment_json(self, upload: Upload) -> Json:
        self.remember(self.uploads, upload.id, upload)
        url = f"{self.url}/cdn/{upload.id}/{upload.filename}"
        return {
            "id": str(upload.id),
            "filename": upload.filename,
            "description": upload.description,
            "size": len(upload.data),
            "url": url,
            "proxy_url": url,
        }

    def message_json(self, message: Message) -> Json:
        return {
            "id": str(message.id),
            "channel_id": str(message.channel.id),
            "type": 0,
            "author": self.me.json(),
            "content": message.content,
            "embeds": message.embeds,
            "components": message.components,
            "attachments": [self.attachment_json(upload) for upload in message.files],
            "timestamp": STAMP,
            "flags": message.flags | (EPHEMERAL if message.ephemeral else 0),
        }

    def guild_json(self, guild_id: int) -> Json:
        own = [channel for channel in self.channels.values() if channel.guild_id == guild_id]
        return {
            "id": str(guild_id),
            "name": "guild",
            "unavailable": False,
            "owner_id": "1",
            "member_count": 1,
            "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(MEMBER_PERMISSIONS)}],
            "members": [self.me.member()],
            "channels": [channel.json() for channel in own if channel.type == TEXT],
            "threads": [channel.json() for channel in own if channel.is_thread and not channel.archived],
        }
