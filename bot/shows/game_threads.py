"""Threads for chess games that have no place."""

from bot.screens.challenges import waiting_screen
from bot.shows.chess import AboutAGame
from bot.text.chess import player_name
from bot.ui.courier import Showing
from bot.ui.look import Look
from bot.ui.naming import Naming
from bot.ui.shows import Show
from bot.ui.threads import made_before, make_thread
from bot.words import Words
from games.chess.game import Game, Waiting
from games.chess.notices import notice_of
from games.refusal import Refusal


class _Table(AboutAGame, Show[Waiting]):
    draws = (Waiting,)

    async def draw(self, look: Look, news: Waiting) -> Showing | None:
        if news.state == "wanted":
            await self.services.seating.take_thread(news, await self._thread(look.say, news))
            return None
        return Showing(
            *(notice_of(news)[:2], news.channel_id, 0, None),
            lambda can_attach: waiting_screen(look.say, news),
            guild_id=news.game.row.guild_id,
        )

    async def _thread(self, say: Words, news: Waiting) -> int | None:
        name = await thread_name(self.naming, say, news.game)
        found = made_before(self.client, news.channel_id, name)
        if found and found != news.game.row.channel_id:
            return found
        try:
            return await make_thread(self.client, news.channel_id, name)
        except Refusal:
            return None


async def thread_name(naming: Naming, say: Words, game: Game) -> str:
    """Its players and clock; and its number, by which a thread whose making was in doubt is found."""
    row = game.row
    if game.terms.either_side:
        return say("thread-name", game=row.id)
    names = await naming.names(row.guild_id, {it for it in (row.white_id, row.black_id) if it})
    white, black = (player_name(say, row, side, names) for side in (True, False))
    return " · ".join(filter(None, (f"{white} vs {black}", row.clock, f"#{row.id}")))
