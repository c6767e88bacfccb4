"""An entry in a server's log channel; and where a game was played, a ruling or a request for consent."""

from bot.screens.moderation import act_screen
from bot.screens.rulings import announcement_screen, request_screen
from bot.ui.courier import Showing
from bot.ui.look import Look
from bot.ui.screen import Screen
from bot.ui.shows import Show, Spoken
from games.moderation.announcements import Announcement
from games.moderation.consent import RequestPosted
from games.moderation.log import Logged, notice_of
from games.outbox import Notice


class _Entry(Show[Logged]):
    draws = (Logged,)

    def notice(self, news: Logged) -> Notice:
        return notice_of(news)

    def spoken(self, news: Logged) -> Spoken:
        return news.act

    async def draw(self, look: Look, news: Logged) -> Showing:
        return _once(notice_of(news), act_screen(look.say, news.act))


class _Announcement(Show[Announcement]):
    draws = (Announcement,)

    def notice(self, news: Announcement) -> Notice:
        return news.notice

    def spoken(self, news: Announcement) -> Spoken:
        return news.act

    async def draw(self, look: Look, news: Announcement) -> Showing:
        return _once(news.notice, announcement_screen(look.say, news))


class _Request(Show[RequestPosted]):
    draws = (RequestPosted,)

    def notice(self, news: RequestPosted) -> Notice:
        return news.notice

    def spoken(self, news: RequestPosted) -> Spoken:
        return news.request.act

    async def draw(self, look: Look, news: RequestPosted) -> Showing:
        return _once(news.notice, request_screen(look.say, news.request))


def _once(notice: Notice, screen: Screen) -> Showing:
    return Showing(
        *(notice[:2], notice.channel_id, 0, None),
        lambda can_attach: screen,
        guild_id=notice.guild_id,
        final=True,
    )
