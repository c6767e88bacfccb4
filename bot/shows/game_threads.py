"""Telling a channel whether a game that had no place has been given a thread."""

from bot.screens.challenges import waiting_screen
from bot.shows.chess import AboutAGame
from bot.ui.courier import Showing
from bot.ui.look import Look
from bot.ui.shows import Show
from games.chess.game import Waiting
from games.chess.notices import notice_of


class _Table(AboutAGame, Show[Waiting]):
    draws = (Waiting,)

    async def draw(self, look: Look, news: Waiting) -> Showing:
        return Showing(
            *(notice_of(news)[:2], news.channel_id, 0, None),
            lambda can_attach: waiting_screen(look.say, news),
            guild_id=news.game.row.guild_id,
        )
