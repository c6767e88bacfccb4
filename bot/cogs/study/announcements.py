"""A study's shared board, and what an error shows of it."""

import logging

from bot.cogs.study.screens.board import press, study_screen
from bot.delivery.announcements import Announcement, ErrorContext, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Screen
from bot.i18n.words import Words
from bot.text.board import board_text
from bot.text.errors import plain
from bot.text.study import turn_or_ending
from bot.widgets.move_pickers import promotion_question
from games.chess.notation.refusals import MoveRefusal, PromotionNeeded
from games.core.refusal import Refusal
from games.study.editing import Stumble
from games.study.study import Study, StudyUpdate

log = logging.getLogger(__name__)


class SharedBoard(Announcement[StudyUpdate]):
    draws = (StudyUpdate,)

    def spoken(self, news: StudyUpdate) -> Spoken:
        return news.study.row

    async def draw(self, look: Look, news: StudyUpdate) -> Outgoing:
        row = news.study.row
        owners = await self.services.preferences.of(row.owner_id)
        look = look._replace(own_style=row.style or owners.style, theme=owners.theme or look.theme)
        return Outgoing(
            self.notice(news),
            lambda can_attach: _screen(look.attaching(can_attach), news),
            row.version,
            row.message_id,
            anew=news.event == "resumed",
            remove_old=look.tidy and news.event == "changed",
        )

    def unasked(self, outgoing: Outgoing, news: StudyUpdate, on_screen: bool) -> Outgoing:
        return outgoing


def _screen(look: Look, update: StudyUpdate) -> Screen:
    try:
        return study_screen(look, update)
    except Exception:
        if update.event != "ended":
            raise
        # Ending it is the way out of a study that cannot be drawn, so that must not need its board.
        log.exception("Study %d cannot be drawn", update.study.row.id)
        return Screen(look.say("study-ended"))


class StudyContext(ErrorContext[Study]):
    concerns = (Study,)

    def lines(self, say: Words, subject: Study, refusal: Refusal) -> tuple[str, ...]:
        row = subject.row
        board = board_text(subject.line.board, symbols=row.style == "symbols", flip=bool(row.flipped))
        question = f"\n{say('study-ask-moves')}" if isinstance(refusal, MoveRefusal) else ""
        return board, turn_or_ending(say, subject) + question

    def question(self, say: Words, subject: Study, refusal: Refusal) -> Screen | None:
        if isinstance(refusal, PromotionNeeded):
            return promotion_question(say, press(subject, "play"), refusal)
        return None


class StumbleContext(ErrorContext[Stumble]):
    concerns = (Stumble,)

    def lines(self, say: Words, subject: Stumble, refusal: Refusal) -> tuple[str, ...]:
        culprit = say("study-stumbled", move=plain(subject.move))
        return culprit, *StudyContext().lines(say, subject.study, refusal)
