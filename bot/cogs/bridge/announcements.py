"""Which screen each kind of bridge gets, in public and in private."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.cogs.bridge.screens.clues import clue_screen
from bot.cogs.bridge.screens.controls import quit_question
from bot.cogs.bridge.screens.duel import duel_screen, pad_screen
from bot.cogs.bridge.screens.party import classic_screen, picked_screen
from bot.cogs.bridge.screens.solo import bridge_screen, shared_result
from bot.cogs.bridge.screens.traitor import glimpse_screen, traitor_screen
from bot.delivery.announcements import Announcement, ErrorContext, Spoken
from bot.delivery.look import Look
from bot.delivery.message_sender import Outgoing
from bot.delivery.screen import Screen
from bot.i18n.words import Words
from bot.text.bridge import question, visible_map
from bot.text.clues import clue_map, clue_question
from games.bridge.classic import ClassicParty, ClassicUpdate
from games.bridge.clues.daily import DailyShared, DailyUpdate
from games.bridge.clues.rules import ClueBridge
from games.bridge.clues.service import ClueUpdate
from games.bridge.duel.rules import Duel, WrongPathLength
from games.bridge.duel.service import DuelUpdate
from games.bridge.mode import NotPlaying, QuitNeedsConfirming
from games.bridge.party import HostOnly, NotYourStep, StepTooLate
from games.bridge.rules import Bridge, InvalidLength, NeedsCapital, NotADirection
from games.bridge.store import BridgeUpdate, notice_of
from games.bridge.traitor.rules import TraitorParty
from games.bridge.traitor.service import TraitorUpdate
from games.core.outbox import Notice
from games.core.refusal import Refusal

_Screens = dict[type[BridgeUpdate], Callable[[Look, Any], Screen]]

_PUBLIC: _Screens = {
    BridgeUpdate: bridge_screen,
    ClueUpdate: clue_screen,
    DuelUpdate: duel_screen,
    ClassicUpdate: classic_screen,
    TraitorUpdate: traitor_screen,
}
_PRIVATE: _Screens = {
    DailyUpdate: clue_screen,
    DuelUpdate: pad_screen,
    ClassicUpdate: picked_screen,
    TraitorUpdate: glimpse_screen,
}


def private_screen(look: Look, update: BridgeUpdate) -> Screen:
    return _PRIVATE[type(update)](look, update)


class BridgePost(Announcement[BridgeUpdate]):
    draws = tuple(_PUBLIC)

    def notice(self, news: BridgeUpdate) -> Notice:
        return notice_of(news)

    def spoken(self, news: BridgeUpdate) -> Spoken:
        return news.bridge.row

    async def draw(self, look: Look, news: BridgeUpdate) -> Outgoing:
        row = news.bridge.row
        is_new_turn = news.event in ("started", "fell", "timed-out", "resolved")
        return Outgoing(
            self.notice(news),
            lambda can_attach: _PUBLIC[type(news)](look, news),
            row.version,
            row.message_id,
            anew=is_new_turn and len(news.bridge.standing + news.bridge.out) > 1,  # so that the others notice
            edit_only=news.event == "expired",
            final=row.state == "over",
        )

    def unasked(self, outgoing: Outgoing, news: BridgeUpdate, on_screen: bool) -> Outgoing:
        return replace(outgoing, remove_old=True)


class SharedResult(Announcement[DailyShared]):
    draws = (DailyShared,)

    def spoken(self, news: DailyShared) -> Spoken:
        return news.bridge.row

    async def draw(self, look: Look, news: DailyShared) -> Outgoing:
        return Outgoing(news.notice, lambda _: shared_result(look.say, news.bridge), final=True)


class MapContext(ErrorContext[Bridge]):
    concerns = (Bridge, ClueBridge, Duel, ClassicParty, TraitorParty)

    def lines(self, say: Words, subject: Bridge, refusal: Refusal) -> tuple[str, ...]:
        shown, asked = _map_and_question(say, subject, refusal)
        is_bystander = isinstance(refusal, NotYourStep | StepTooLate | HostOnly | NotPlaying)
        return shown, asked if subject.row.state == "live" and not is_bystander else ""

    def question(self, say: Words, subject: Bridge, refusal: Refusal) -> Screen | None:
        return quit_question(say, subject, refusal.cost) if isinstance(refusal, QuitNeedsConfirming) else None


class LengthContext(ErrorContext[None]):
    concerns = (InvalidLength,)

    def lines(self, say: Words, subject: None, refusal: Refusal) -> tuple[str, ...]:
        return (say("bridge-ask-length-command"),)


def _map_and_question(say: Words, bridge: Bridge, refusal: Refusal) -> tuple[str, str]:
    if isinstance(bridge, ClueBridge) and bridge.clues:
        return clue_map(bridge), clue_question(say, bridge)
    if isinstance(bridge, Duel):
        is_typo = isinstance(refusal, NotADirection | NeedsCapital | WrongPathLength)
        return "", say("duel-ask-path", length=bridge.length) if is_typo else ""
    is_accusing = isinstance(bridge, TraitorParty) and bridge.game.phase == "accuse"
    return visible_map(bridge), "" if is_accusing else question(say, bridge)
