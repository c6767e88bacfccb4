"""Asking which event is meant, where a command would be refused for not saying."""

from bot.cogs.tournaments.screens.choosing import which_screen
from bot.delivery.announcements import ErrorContext
from bot.delivery.screen import Press, Screen
from bot.i18n.words import Words
from games.core.refusal import Refusal
from games.tournaments.choosing import WhichTournament


class WhichEventContext(ErrorContext[Press | None]):
    concerns = (WhichTournament,)

    def question(self, say: Words, subject: Press | None, refusal: Refusal) -> Screen | None:
        assert isinstance(refusal, WhichTournament)
        return which_screen(say, refusal.rows, subject) if subject else None
