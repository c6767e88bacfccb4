"""An entry in a server's log channel; and where a game was played, a ruling or a request for consent."""

from bot.cogs.moderation.screens.log import act_screen
from bot.cogs.moderation.screens.rulings import announcement_screen, request_screen
from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Screen
from games.core.outbox import Notice
from games.moderation.announcements import RulingPost
from games.moderation.consent import RequestPosted
from games.moderation.log import Logged


class LogEntry(Announcement[Logged]):
    draws = (Logged,)

    def spoken(self, news: Logged) -> Spoken:
        return news.act

    async def draw(self, look: Look, news: Logged) -> Outgoing:
        return _once(news.notice, act_screen(look.say, news.act))


class RulingResult(Announcement[RulingPost]):
    draws = (RulingPost,)

    def spoken(self, news: RulingPost) -> Spoken:
        return news.act

    async def draw(self, look: Look, news: RulingPost) -> Outgoing:
        return _once(news.notice, announcement_screen(look.say, news))


class ConsentRequest(Announcement[RequestPosted]):
    draws = (RequestPosted,)

    def spoken(self, news: RequestPosted) -> Spoken:
        return news.request.act

    async def draw(self, look: Look, news: RequestPosted) -> Outgoing:
        return _once(news.notice, request_screen(look.say, news.request))


def _once(notice: Notice, screen: Screen) -> Outgoing:
    return Outgoing(notice, lambda can_attach: screen, final=True)
