"""Telling a channel whether a game that had no place has been given a thread."""

from bot.cogs.chess.announcements.games import AboutAGame
from bot.cogs.chess.screens.challenges import waiting_screen
from bot.delivery.announcements import Announcement
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from games.chess.game import Waiting


class ThreadPost(AboutAGame, Announcement[Waiting]):
    draws = (Waiting,)

    async def draw(self, look: Look, news: Waiting) -> Outgoing:
        return Outgoing(self.notice(news), lambda can_attach: waiting_screen(look.say, news))
