"""Telling a channel whether a game that had no place has been given a thread."""

from bot.cogs.chess.announcements.games import AboutAGame
from bot.cogs.chess.screens.challenges import waiting_screen
from bot.delivery.announcements import Announcement
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from games.chess.game import Waiting
from games.chess.notices import notice_of


class ThreadPost(AboutAGame, Announcement[Waiting]):
    draws = (Waiting,)

    async def draw(self, look: Look, news: Waiting) -> Outgoing:
        return Outgoing(
            *(notice_of(news)[:2], news.channel_id, 0, None),
            lambda can_attach: waiting_screen(look.say, news),
            guild_id=news.game.row.guild_id,
        )
