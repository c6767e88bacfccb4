"""One interaction: who asked, and the ways to answer them."""

import asyncio
import io
import logging
import time
from typing import Any, NamedTuple

import discord

from bot.connection.ages import stamp_of
from bot.connection.private_api import FormPayload, Payload, release, user_from
from bot.delivery.form import Answers, Form, read_answers, reopening
from bot.delivery.names import Naming
from bot.delivery.screen import Button, Screen
from bot.i18n.words import language_of, words
from games.core.caller import Caller, Place
from storage.preferences import Preferences

log = logging.getLogger(__name__)

_DEFER_AFTER_SECONDS = 1.7  # Discord allows 3, counted on its side
_ANSWER_SECONDS = 5  # discord.py would retry a 5xx for 25, long after the interaction has expired
TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes
_CANNOT_EDIT = (10008, 50083)  # the message was deleted, or its thread is archived


class _Allowed(NamedTuple):
    attach: bool
    post: bool
    read: bool


class Exchange:
    """Slow work needs no care: an interaction that is still unanswered near the limit is deferred."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.source = interaction.message  # where the button was
        self.say = words(language_of(interaction.locale.value))
        moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
        in_company = interaction.context.private_channel
        self.caller = Caller(
            interaction.user.id, _place(interaction), self.say.language, moderator, in_company
        )
        self.preferences = Preferences(interaction.user.id)
        self.received = time.monotonic()
        self.naming: Naming | None = None
        self.left_out = in_company or self._is_guest  # of this server, DM or private thread
        self.newest_message: tuple[int, float] | None = None  # its id, and when that was learnt
        self.shown_at: float | None = None  # on Discord's clock, when an answer last appeared
        self.failure: Exception | None = None  # Discord's, which kept an answer from the person
        self.draft: Answers = {}  # what was typed into a refused form, which is being opened again
        self._allowed = _allowed(interaction)
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._thinking = False

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Exchange":
        exchange: Exchange = interaction.extras.get("exchange") or cls(interaction)
        interaction.extras["exchange"] = exchange
        return exchange

    @property
    def can_attach(self) -> bool:
        return self._allowed.attach

    @property
    def can_post(self) -> bool:
        """Whether the bot may write here outside an answer."""
        return self._allowed.post and not self.left_out

    @property
    def can_read(self) -> bool:
        """Whether the bot may look through the messages here."""
        return self._allowed.read and not self.left_out

    @property
    def forced_private(self) -> bool:
        """Whether nobody else sees any answer."""
        return self._is_guest and not self.interaction.permissions.use_external_apps

    @property
    def _is_guest(self) -> bool:
        """Whether the app is in this server only through someone's own account."""
        interaction, guild_id = self.interaction, self.interaction.guild_id
        return bool(
            guild_id and not interaction.is_guild_integration() and not interaction.client.get_guild(guild_id)
        )

    @property
    def controls(self) -> list[str]:
        """The ids of the buttons on the private message that was used."""
        if not (self.source and self.from_private):
            return []
        rows: Any = self.source.components
        return [it.custom_id for row in rows for it in getattr(row, "children", ()) if it.custom_id]

    @property
    def from_private(self) -> bool:
        return self.source is not None and self.source.flags.ephemeral

    @property
    def is_thinking(self) -> bool:
        """Whether "thinking…" is all that the person has been shown."""
        return self._thinking

    @property
    def is_answered(self) -> bool:
        """Whether a message can follow. Discord promises none after a form."""
        response = self.interaction.response
        return (
            response.is_done()
            and not self._thinking
            and response.type is not discord.InteractionResponseType.modal
        )

    @property
    def is_fresh(self) -> bool:
        """Whether its token can still be used."""
        return time.monotonic() < self.received + TOKEN_SECONDS

    @property
    def choice(self) -> str:
        """What was picked in a menu."""
        data: Any = self.interaction.data
        return str(data["values"][0])

    @property
    def typed(self) -> Answers:
        """What was submitted in a form, to the last space."""
        return read_answers(self.interaction.data or {})

    @property
    def answers(self) -> Answers:
        return {name: it.strip() for name, it in self.typed.items()}

    def person(self, field: str) -> discord.User | None:
        """Who was picked in a form's `PersonField`."""
        data: Any = self.interaction.data
        user_id = self.answers.get(field)
        return user_from(self.interaction.client, data["resolved"]["users"][user_id]) if user_id else None

    def adopt(self, preferences: Preferences) -> None:
        self.preferences = preferences
        language = language_of(preferences.language or self.interaction.locale.value)
        if language != self.say.language:
            self.say, self.caller = words(language), self.caller._replace(language=language)

    def watch(self, age: float = 0) -> None:
        """`age` is how long the interaction was under way."""
        self._timer = asyncio.get_running_loop().call_later(_DEFER_AFTER_SECONDS - age, self._start_deferring)

    async def acknowledge(self) -> bool:
        """Defer now. False if Discord did not take that, as when the interaction has expired."""
        await self._defer()
        return self.interaction.response.is_done()

    def close(self) -> None:
        release(self.interaction)
        if self._timer:
            self._timer.cancel()

    async def open(self, form: Form) -> None:
        """Only a first answer can be a form, so after a deferral a button offers it."""
        if await self._is_acknowledged():
            press = reopening(form.press) if self.draft else form.press
            await self.tell(
                Screen(self.say("form-is-ready"), [[Button(self.say("button-open-form"), press)]])
            )
            return
        async with asyncio.timeout(_ANSWER_SECONDS):
            await self.interaction.response.send_modal(FormPayload(form.filled(self.draft).payload))

    async def tell(self, screen: Screen) -> int:
        return await self.send(screen, private=True)

    async def send(self, screen: Screen, *, private: bool = False) -> int:
        """A new message. Returns its id."""
        interaction, screen = self.interaction, await self._named(screen)
        if not await self._is_acknowledged():
            async with asyncio.timeout(_ANSWER_SECONDS):
                answer = await interaction.response.send_message(ephemeral=private, **new_message(screen))
            if answer.message_id:
                self.newest_message = answer.message_id, time.monotonic()
                self.shown_at = stamp_of(answer.message_id)
            return answer.message_id or 0
        if self._thinking:
            self._thinking = False
            # The placeholder is private for good, so a public answer has to follow it.
            filling = screen if private else Screen(self.say("done"))
            placeholder = await interaction.edit_original_response(**edited_message(filling))
            if private:
                return self._shown(placeholder)
        message: discord.Message = await interaction.followup.send(
            ephemeral=private, wait=True, **new_message(screen)
        )
        return self._shown(message)

    async def replace(self, screen: Screen) -> int:
        """Rewrite the message whose button was pressed, or where that cannot be, send a new one."""
        assert self.source
        edit = edited_message(await self._named(screen._replace(ping=None)))
        try:
            if await self._is_acknowledged():
                self._shown(await self.interaction.edit_original_response(**edit))
            else:
                async with asyncio.timeout(_ANSWER_SECONDS):
                    answer = await self.interaction.response.edit_message(**edit)
                if answer and isinstance(answer.resource, discord.Message):
                    self._shown(answer.resource)
        except discord.HTTPException as failure:
            if failure.code not in _CANNOT_EDIT:
                raise
            return await self.send(screen, private=self.from_private)
        return self.source.id

    async def show_privately(self, screen: Screen) -> None:
        """In place, when the button was on a private message already."""
        await (self.replace(screen) if self.from_private else self.tell(screen))

    async def revise(self, message_id: int, screen: Screen) -> None:
        """Rewrite a message that `send` made, or that `replace` rewrote."""
        edit = edited_message(await self._named(screen._replace(ping=None)))
        if self.source and self.source.id == message_id:
            self._shown(await self.interaction.edit_original_response(**edit))
        else:
            self._shown(await self.interaction.followup.edit_message(message_id, **edit))

    def _shown(self, message: discord.Message) -> int:
        self.shown_at = written_at(message)
        return message.id

    async def _named(self, screen: Screen) -> Screen:
        return await self.naming.fill(screen, self.caller.place.guild_id) if self.naming else screen

    async def _is_acknowledged(self) -> bool:
        if self._timer:
            self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self.interaction.response.is_done()

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await self.interaction.response.defer(ephemeral=True, thinking=self.source is None)
            self._thinking = self.source is None
        except Exception as error:  # the answer itself will meet the same fault, and report it
            log.warning("Could not defer an interaction: %r", error)


def written_at(message: discord.Message) -> float:
    """On Discord's clock."""
    return (message.edited_at or message.created_at).timestamp()


def new_message(screen: Screen) -> dict[str, Any]:
    arguments: dict[str, Any] = {"content": screen.content, "view": Payload(screen.components)}
    if screen.ping or screen.ping_role:
        arguments["allowed_mentions"] = discord.AllowedMentions(
            users=list(map(discord.Object, screen.called)),
            roles=[discord.Object(screen.ping_role)] if screen.ping_role else False,
        )
    if screen.files:
        arguments["files"] = _files(screen)
    return arguments


def edited_message(screen: Screen) -> dict[str, Any]:
    return {
        "content": screen.content,
        "view": Payload(screen.components),
        "attachments": _files(screen),
        "allowed_mentions": discord.AllowedMentions.none(),
    }


def _files(screen: Screen) -> list[discord.File]:
    return [
        discord.File(io.BytesIO(data), name, description=alt_text) for name, data, alt_text in screen.files
    ]


def _allowed(interaction: discord.Interaction) -> _Allowed:
    if interaction.guild_id is None:
        return _Allowed(attach=True, post=True, read=True)
    granted, in_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    return _Allowed(granted.attach_files, granted.view_channel and may_send, granted.read_message_history)


def _place(interaction: discord.Interaction) -> Place:
    channel = interaction.channel
    assert channel, "every command and button is used in a channel"
    parent_id = (
        channel.parent_id if isinstance(channel, discord.Thread) and not channel.is_private() else None
    )
    return Place(interaction.guild_id or 0, channel.id, parent_id)
