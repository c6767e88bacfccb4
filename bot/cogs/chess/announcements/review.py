"""A finished review, also when it took longer than its interaction lasts."""

from contextlib import suppress

import chess
import discord

from bot.cogs.chess.screens.board import heading
from bot.cogs.chess.screens.imports import side_buttons
from bot.cogs.chess.screens.review import review_buttons, review_screen
from bot.connection.failures import DELIVERY_FAILURES
from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Screen, lines
from bot.i18n.words import Words
from games.chess.game import Game
from games.chess.pgn.game import PgnGame
from games.chess.review.report import Report
from games.chess.review.service import Reviewed
from games.core.caller import Ref
from games.services import Services
from storage.personal_data import FORGOTTEN


class ReviewPost(Announcement[Reviewed]):
    draws = (Reviewed,)

    def spoken(self, news: Reviewed) -> Spoken:
        return news.game.row

    async def draw(self, look: Look, news: Reviewed) -> Outgoing | None:
        if not (report := await self.services.reviews.stored_report(news.game, person=None)):
            return None
        screen = await drawn_review(
            self.client, self.services, look.say, news.game, report, None, news.side, look.theme
        )
        return Outgoing(
            news.notice,
            lambda can_attach: screen if can_attach else without_files(look.say, screen),
            final=True,
        )


async def drawn_review(
    client: discord.Client,
    services: Services,
    say: Words,
    game: Game,
    report: Report,
    asker: discord.abc.User | None,
    side: chess.Color | None,
    theme: str | None,
) -> Screen:
    pgn, row = await named_pgn(client, services, game, asker), game.row
    screen = await services.workers.run(
        review_screen,
        say.language,
        heading(say, game),
        row.id,
        pgn,
        report,
        row.flipped,
        side,
        theme,
        person=asker.id if asker else None,
    )
    # Buttons cannot be sent back from a worker.
    sides = side_buttons(say, row) if report.slips else []
    return screen._replace(rows=[review_buttons(say, Ref(row.id, row.version), report), sides])


def without_files(say: Words, screen: Screen) -> Screen:
    return Screen(lines(screen.text, say("pictures-not-allowed")), screen.rows)


async def named_pgn(
    client: discord.Client, services: Services, game: Game, asker: discord.abc.User | None
) -> PgnGame:
    """With the players' user names, which unlike their display names are unique."""
    names = {}
    for side in chess.COLORS:
        user_id = game.player(side)
        if game.row.computer_side == side:
            names[side] = f"Gambridge level {game.row.level}"
        elif asker and user_id == asker.id:
            names[side] = asker.name
        elif user_id and user_id != FORGOTTEN:
            with suppress(*DELIVERY_FAILURES):
                names[side] = (await client.fetch_user(user_id)).name
    return await services.records.as_pgn(game, names)
