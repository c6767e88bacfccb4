"""A puzzle race in public, and a run behind an error."""

from dataclasses import replace

import chess

from bot.cogs.puzzles.screens.races import race_screen
from bot.delivery.announcements import Announcement, ErrorContext, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.i18n.words import Words
from bot.text.board import board_text
from bot.text.chess import turn
from games.core.outbox import Notice
from games.core.refusal import Refusal
from games.puzzles.race import RaceUpdate, Run
from games.puzzles.race_store import notice_of_race


class RacePost(Announcement[RaceUpdate]):
    draws = (RaceUpdate,)

    def notice(self, news: RaceUpdate) -> Notice:
        return notice_of_race(news)

    def spoken(self, news: RaceUpdate) -> Spoken:
        return news.race.row

    async def draw(self, look: Look, news: RaceUpdate) -> Outgoing:
        row = news.race.row
        return Outgoing(
            self.notice(news),
            lambda can_attach: race_screen(look, news),
            row.version,
            row.message_id,
            anew=news.event in ("started", "finished"),
            remove_old=True,
            final=row.state == "over",
        )

    def unasked(self, outgoing: Outgoing, news: RaceUpdate, on_screen: bool) -> Outgoing:
        """Scores change every few seconds."""
        return replace(outgoing, frequent=news.event == "changed", edit_only=news.event == "cancelled")


class RunContext(ErrorContext[Run]):
    concerns = (Run,)

    def lines(self, say: Words, subject: Run, refusal: Refusal) -> tuple[str, ...]:
        line = subject.line
        board = board_text(
            line.board, symbols=subject.style == "symbols", flip=line.board.turn == chess.BLACK
        )
        return board, f"{turn(say, line)}\n{say('puzzle-ask-move')}"
