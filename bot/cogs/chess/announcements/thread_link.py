"""The way to a game in a thread. It is a button, because a code block shows no link."""

from bot.delivery.announcements import ErrorContext
from bot.delivery.screen import Link, Row
from bot.i18n.words import Words
from games.chess.store import GameIsInThread
from games.core.refusal import Refusal


class ThreadLink(ErrorContext[None]):
    concerns = (GameIsInThread,)

    def rows(self, say: Words, refusal: Refusal) -> list[Row]:
        assert isinstance(refusal, GameIsInThread)
        url = f"https://discord.com/channels/{refusal.guild_id}/{refusal.thread_id}"
        return [Link(say("button-open-thread"), url)]
