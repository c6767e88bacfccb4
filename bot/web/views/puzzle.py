"""Puzzles: the same one, and the same rating, as in chat."""

from typing import cast

import chess

from bot.pictures.arrows import Arrow
from bot.text.describe import describe
from bot.text.puzzles import debrief, hints, refutation
from bot.web.connection import Message
from bot.web.views.positions import arrows_of, color_name, legal_moves, steps_of
from bot.web.views.wording import rating_text, unmarked
from bot.web.visitor import PageIsOutdated, View
from games.core.caller import Ref
from games.core.refusal import StaleButton
from games.puzzles.service import HINTS, Attempt, NoPuzzle, PuzzleIsOver, PuzzleUpdate


class PuzzleView(View):
    _attempt: Attempt

    async def open(self) -> None:
        self._themes = await self.services.puzzles.themes()
        try:
            await self._show(PuzzleUpdate(await self.services.puzzles.current(self.visitor.caller)))
        except NoPuzzle:
            await self._show(await self._another(theme=""))

    async def handle(self, message: Message) -> None:
        if message.get("t") == "describe":
            text = describe(self.visitor.say, self._attempt.line)
            self.visitor.send({"t": "described", "text": text})
            return
        try:
            await self._show(await self._act(message))
        except (StaleButton, PuzzleIsOver) as refusal:  # it was sent twice, or chat has gone on with it
            await self._show(PuzzleUpdate(cast(Attempt, refusal.subject)))

    async def _act(self, message: Message) -> PuzzleUpdate:
        puzzles, caller, ref = self.services.puzzles, self.visitor.caller, self._attempt.ref
        match message:
            case {"t": "move", "move": str(move), "version": int(version)}:
                return await puzzles.move(caller, move, Ref(ref.id, version))
            case {"t": "act", "act": "hint"}:
                return await puzzles.hint(caller, ref)
            case {"t": "act", "act": "solution"}:
                return await puzzles.solution(caller, ref)
            case {"t": "act", "act": "next", "theme": str(theme)}:
                return await self._another(theme)
            case {"t": "act", "act": "next"}:
                await puzzles.racing.require_idle(caller)
                return await puzzles.another(caller, ref.id)
            case {"t": "act", "act": "daily"}:
                await puzzles.racing.require_idle(caller)
                return await puzzles.daily(caller)
        raise PageIsOutdated

    async def _another(self, theme: str) -> PuzzleUpdate:
        await self.services.puzzles.racing.require_idle(self.visitor.caller)
        return await self.services.puzzles.start(self.visitor.caller, theme, None)

    async def _show(self, update: PuzzleUpdate) -> None:
        say, attempt, event = self.visitor.say, update.attempt, update.event
        self._attempt, row = attempt, attempt.row
        text = unmarked(
            "" if event in ("shown", "hint") else say(f"puzzle-{event}", move=update.san),
            refutation(say, update) if event == "wrong" else "",
            say("puzzle-task", side=chess.COLOR_NAMES[attempt.side])
            if row.live and event in ("shown", "replaced")
            else "",
            *hints(say, attempt),
        )
        self.visitor.send(
            {
                "t": "puzzle",
                "id": row.id,
                "version": attempt.ref.version,
                "side": color_name(attempt.side),
                "steps": await steps_of(say, attempt.line),
                "legal": legal_moves(attempt.line.board) if row.live else [],
                "live": bool(row.live),
                "event": "shown" if event == "replaced" else event,
                "text": text,
                "arrows": arrows_of(_hinted(attempt)),
                "about": "" if row.live else unmarked(debrief(say, attempt)),
                "rating": rating_text(attempt.rating.rating, attempt.rating.provisional),
                "change": row.rating_change and round(row.rating_change),
                "streak": attempt.solver.streak,
                "themes": [{"id": it, "name": say(f"theme-{it}")} for it in self._themes],
            }
        )


def _hinted(attempt: Attempt) -> list[Arrow]:
    """The second hint rings the piece, and the last draws its move."""
    if not attempt.row.live or attempt.row.hints < HINTS - 1:
        return []
    move = chess.Move.from_uci(attempt.remaining[0])
    return [Arrow(move.from_square, move.to_square if attempt.row.hints == HINTS else move.from_square)]
