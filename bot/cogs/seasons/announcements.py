"""A season in public: its start, its leaders after each event, and its champion."""

from bot.cogs.seasons.screens import news_screen
from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from games.seasons.table import SeasonNews


class SeasonPost(Announcement[SeasonNews]):
    draws = (SeasonNews,)

    def spoken(self, news: SeasonNews) -> Spoken:
        return news.table.season

    async def draw(self, look: Look, news: SeasonNews) -> Outgoing:
        return Outgoing(news.notice, lambda _: news_screen(look.say, news), final=True)
