"""A tournament in public: its standings and podium in the channel, and its calls in the boards' threads."""

from dataclasses import replace

from bot.cogs.tournaments.screens.boards import absence_screen, call_screen, decider_screen, reminder_screen
from bot.cogs.tournaments.screens.crosstables import standings_picture
from bot.cogs.tournaments.screens.overview import closing_screen, overview_screen
from bot.cogs.tournaments.screens.postponing import postponement_screen
from bot.delivery.announcements import Announcement, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from games.core.outbox import Notice
from games.tournaments.store import (
    AT_THE_BOARD,
    board_notice,
    closing_notice,
    overview_notice,
    postponement_notice,
)
from games.tournaments.tournament import (
    Absence,
    Call,
    Closing,
    DrawnDecider,
    Overview,
    Postponement,
    Reminder,
)

_KINDS = {news: kind for kind, news in AT_THE_BOARD.items()}
_SCREENS = {
    Call: call_screen,
    Absence: absence_screen,
    Reminder: reminder_screen,
    DrawnDecider: decider_screen,
}


class Standings(Announcement[Overview]):
    draws = (Overview,)

    def notice(self, news: Overview) -> Notice:
        return overview_notice(news.tournament.row)

    def spoken(self, news: Overview) -> Spoken:
        return news.tournament.row

    async def draw(self, look: Look, news: Overview) -> Outgoing:
        tournament, row = news.tournament, news.tournament.row
        png = await standings_picture(self.services, self.naming, tournament, person=None)
        return Outgoing(
            self.notice(news),
            lambda can_attach: overview_screen(look.attaching(can_attach), tournament, png),
            row.version,
            row.message_id,
        )

    def unasked(self, outgoing: Outgoing, news: Overview, on_screen: bool) -> Outgoing:
        return replace(outgoing, frequent=outgoing.stored_message_id is not None)


class Podium(Announcement[Closing]):
    draws = (Closing,)

    def notice(self, news: Closing) -> Notice:
        return closing_notice(news.tournament.row, news.corrected)

    def spoken(self, news: Closing) -> Spoken:
        return news.tournament.row

    async def draw(self, look: Look, news: Closing) -> Outgoing:
        return Outgoing(self.notice(news), lambda can_attach: closing_screen(look.say, news), final=True)


class Postponed(Announcement[Postponement]):
    draws = (Postponement,)

    def notice(self, news: Postponement) -> Notice:
        return postponement_notice(news.tournament.row)

    def spoken(self, news: Postponement) -> Spoken:
        return news.tournament.row

    async def draw(self, look: Look, news: Postponement) -> Outgoing:
        return Outgoing(
            self.notice(news), lambda can_attach: postponement_screen(look, news.tournament), anew=True
        )


class BoardCall(Announcement[Call]):
    draws = tuple(_SCREENS)

    def notice(self, news: Call) -> Notice:
        return board_notice(_KINDS[type(news)], news.row, news.pairing)

    def spoken(self, news: Call) -> Spoken:
        return news.row

    async def draw(self, look: Look, news: Call) -> Outgoing:
        notice, screen = self.notice(news), _SCREENS[type(news)]
        return Outgoing(notice, lambda can_attach: screen(look, news))

    def unasked(self, outgoing: Outgoing, news: Call, on_screen: bool) -> Outgoing:
        """The outcome of a claim takes the place of the question."""
        return replace(outgoing, anew=not isinstance(news, Absence))
