"""The daily puzzle in public: posted once, and from then on only edited."""

from typing import NamedTuple

from bot.cogs.puzzles.screens.daily_post import post_screen
from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from games.core.outbox import Notice
from games.puzzles.posting import DailyPost, notice_of_post


class _Voice(NamedTuple):
    guild_id: int
    language: str


class DailyPuzzlePost(Announcement[DailyPost]):
    draws = (DailyPost,)

    def notice(self, news: DailyPost) -> Notice:
        return notice_of_post(news.row)

    def spoken(self, news: DailyPost) -> Spoken:
        """Nobody started it, so `auto` means the server's language in Discord."""
        guild = self.client.get_guild(news.row.guild_id)
        return _Voice(news.row.guild_id, guild.preferred_locale.value if guild else "")

    async def draw(self, look: Look, news: DailyPost) -> Outgoing:
        row, is_posted = news.row, news.row.message_id is not None
        return Outgoing(
            self.notice(news),
            lambda can_attach: post_screen(look.attaching(can_attach), news),
            row.version,
            row.message_id,
            edit_only=is_posted,
            frequent=is_posted,
            final=True,
        )

    def unasked(self, outgoing: Outgoing, news: DailyPost, on_screen: bool) -> Outgoing:
        return outgoing
