"""An entry in a server's log channel."""

from bot.screens.moderation import act_screen
from bot.ui.courier import Showing
from bot.ui.look import Look
from bot.ui.shows import Show, Spoken
from games.moderation.log import Logged, notice_of
from games.outbox import Notice


class _Entry(Show[Logged]):
    draws = (Logged,)

    def notice(self, news: Logged) -> Notice:
        return notice_of(news)

    def spoken(self, news: Logged) -> Spoken:
        return news.act

    async def draw(self, look: Look, news: Logged) -> Showing:
        return Showing(
            *(notice_of(news)[:2], news.channel_id, 0, None),
            lambda can_attach: act_screen(look.say, news.act),
            guild_id=news.act.guild_id,
            final=True,
        )
