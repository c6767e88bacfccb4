"""Answering a challenge, or a rematch, from a page."""

from bot.web.visitor import Visitor
from games.chess.store import GameIsLive
from games.core.refusal import Refusal
from storage.chess_games import GameRow


class AcceptInDiscord(Refusal):
    """A thread is made by the permissions of whoever presses the button there."""


async def answer_challenge(visitor: Visitor, row: GameRow, *, accept: bool) -> None:
    """To say no to one's own is to withdraw it."""
    starting, caller = visitor.services.starting, visitor.caller
    if not accept:
        refuse = starting.withdraw if row.starter_id == caller.user_id else starting.decline
        await visitor.services.browser.tell_channel(await refuse(caller, row.id))
        return
    if row.wants_thread:
        raise AcceptInDiscord
    try:
        started = await starting.accept(caller, row.id)
    except GameIsLive:
        raise AcceptInDiscord from None
    await visitor.services.browser.tell_channel(started)
