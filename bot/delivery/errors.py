"""The one handler for whatever a command, a button or an autocomplete raises."""

import logging
from collections.abc import Iterable
from typing import Any

import aiohttp
import discord
from discord import ButtonStyle, app_commands

from bot.connection.failures import DELIVERY_FAILURES, INVALID_FORM
from bot.delivery.announcements import ErrorContext, by_kind
from bot.delivery.exchange import Exchange
from bot.delivery.form import reopening
from bot.delivery.screen import Button, Press, Screen, block
from bot.i18n.words import Words
from bot.text.errors import explain
from games.core.refusal import Refusal
from storage.db.errors import Unavailable

log = logging.getLogger(__name__)

_TOO_LATE = (10062, 40060)  # the interaction has expired, or was answered
_LONGEST_CAUSE = 1400  # leaves room in a message for any board


class UnexpectedFault(Refusal):
    pass


class StorageIsDown(Refusal):
    pass


class InvalidOption(Refusal):
    value: str


class OutdatedControl(Refusal):
    pass


class MissingPermissions(Refusal):
    permissions: tuple[str, ...]


class ErrorReporter:
    def __init__(self, contexts: Iterable[ErrorContext[Any]]) -> None:
        self._contexts = by_kind([(kind, it) for it in contexts for kind in it.concerns])

    async def report(self, exchange: Exchange, error: Exception) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            error = error.original
        if isinstance(error, DELIVERY_FAILURES):
            exchange.failure = error
        if isinstance(error, discord.HTTPException) and error.code in _TOO_LATE:
            log.warning("An answer came too late: %s", error)
            return
        try:
            await self._answer(exchange, _as_refusal(error))
        except DELIVERY_FAILURES as failure:
            log.warning("Could not deliver an error: %r", failure)
            exchange.failure = failure

    async def _answer(self, exchange: Exchange, refusal: Refusal) -> None:
        say, interaction = exchange.say, exchange.interaction
        if interaction.type is discord.InteractionType.autocomplete:
            # A list of suggestions is the only possible answer. An ordinary "no" is an empty one.
            is_fault = isinstance(refusal, UnexpectedFault | StorageIsDown)
            fault = app_commands.Choice(name=explain(say, refusal).splitlines()[0][:100], value="?")
            await interaction.response.autocomplete([fault] if is_fault else [])
        elif question := self._context(refusal).question(say, refusal.subject, refusal):
            await exchange.show_privately(question)
        else:
            try:
                screen = self._screen(say, refusal)
            except Exception as error:
                screen = self._screen(say, _as_refusal(error))
            if interaction.type is discord.InteractionType.modal_submit:
                again = reopening(Press.read(interaction.custom_id or ""))
                edit = Button(say("button-edit-form"), again, ButtonStyle.primary)
                screen = screen._replace(rows=[*screen.rows, [edit]])
            await exchange.tell(screen)

    def _screen(self, say: Words, refusal: Refusal) -> Screen:
        """The cause, the unchanged game, and the question again, in one code block."""
        cause = explain(say, refusal)
        if len(cause) > _LONGEST_CAUSE:
            cause = f"{cause[:_LONGEST_CAUSE]}…"
        context = self._context(refusal).lines(say, refusal.subject, refusal)
        rows = self._contexts.get(type(refusal), ErrorContext()).rows(say, refusal)
        return Screen(block("\n\n".join(filter(None, (cause, *context)))), rows)

    def _context(self, refusal: Refusal) -> ErrorContext[Any]:
        return (
            self._contexts.get(type(refusal.subject)) or self._contexts.get(type(refusal)) or ErrorContext()
        )


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, app_commands.TransformerError):
        return InvalidOption(str(error.value)[:40])
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        return OutdatedControl()
    if isinstance(error, Unavailable):
        log.error("The database is unavailable: %s", error)
        return StorageIsDown()
    if _is_discords_doing(error):
        log.warning("Discord did not take an answer: %r", error)
    else:
        log.error("Unexpected fault", exc_info=error)
    return UnexpectedFault()


def _is_discords_doing(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.code != INVALID_FORM
    return isinstance(error, discord.RateLimited | aiohttp.ClientError | TimeoutError)
