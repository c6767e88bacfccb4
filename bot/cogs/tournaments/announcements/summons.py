"""A call to a tournament's entrants."""

from bot.cogs.tournaments.roles import is_still_callable
from bot.cogs.tournaments.screens.summons import summons_screen
from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from games.tournaments.summons import Summons


class EntrantsCall(Announcement[Summons]):
    draws = (Summons,)

    def spoken(self, news: Summons) -> Spoken:
        return news.row

    async def draw(self, look: Look, news: Summons) -> Outgoing | None:
        if news.role_id and not await is_still_callable(self.client, news.row):
            if not news.people:
                return None
            news = news._replace(role_id=None)
        return Outgoing(news.notice, lambda can_attach: summons_screen(look.say, news))
