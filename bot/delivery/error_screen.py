"""An error: the cause, the unchanged game, and the question again, in one code block."""

from bot.delivery.announcements import backdrop_of
from bot.delivery.screen import Screen, block
from bot.i18n.words import Words
from bot.text.errors import explain
from games.core.refusal import Refusal

_LONGEST_CAUSE = 1400  # leaves room in a message for any board


def error_screen(say: Words, refusal: Refusal) -> Screen:
    cause = explain(say, refusal)
    if len(cause) > _LONGEST_CAUSE:
        cause = f"{cause[:_LONGEST_CAUSE]}…"
    context = backdrop_of(refusal).lines(say, refusal.subject, refusal)
    return Screen(block("\n\n".join(filter(None, (cause, *context)))))
