"""A bridge in public."""

from dataclasses import replace

from bot.screens.bridge import bridge_screen
from bot.text.bridge import question, visible_map
from bot.ui.courier import Showing
from bot.ui.look import Look
from bot.ui.shows import Backdrop, Show, Spoken
from bot.words import Words
from games.bridge.party import HostOnly, NotYourStep, StepTooLate
from games.bridge.rules import Bridge, InvalidLength
from games.bridge.store import KIND, BridgeUpdate, notice_of
from games.outbox import Notice
from games.refusal import Refusal


class _Crossing(Show[BridgeUpdate]):
    draws = (BridgeUpdate,)

    def notice(self, news: BridgeUpdate) -> Notice:
        return notice_of(news)

    def spoken(self, news: BridgeUpdate) -> Spoken:
        return news.bridge.row

    async def draw(self, look: Look, news: BridgeUpdate) -> Showing:
        row = news.bridge.row
        return Showing(
            *((KIND, row.id), row.channel_id, row.version, row.message_id),
            lambda can_attach: bridge_screen(look, news),
            anew=row.mode == "party" and news.event in ("started", "fell", "timed-out"),
            guild_id=row.guild_id,
            edit_only=news.event == "expired",
            final=row.state == "over",
        )

    def unasked(self, showing: Showing, news: BridgeUpdate, on_screen: bool) -> Showing:
        return showing if showing.edit_only else replace(showing, anew=True, remove_old=True)


class _MapBehind(Backdrop[Bridge]):
    behind = (Bridge,)

    def lines(self, say: Words, subject: Bridge, refusal: Refusal) -> tuple[str, ...]:
        asks = subject.row.state == "live" and not isinstance(refusal, NotYourStep | StepTooLate | HostOnly)
        return visible_map(subject), question(say, subject) if asks else ""


class _LengthAgain(Backdrop[None]):
    behind = (InvalidLength,)

    def lines(self, say: Words, subject: None, refusal: Refusal) -> tuple[str, ...]:
        return (say("bridge-ask-length-command"),)
