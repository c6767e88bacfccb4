"""Puzzle rush. A race that was joined in chat can be run here too."""

import asyncio

from bot.text.describe import describe
from bot.web.connection import Message
from bot.web.views.positions import color_name, legal_moves, steps_of
from bot.web.views.wording import unmarked
from bot.web.visitor import PageIsOutdated, View, Visitor
from games.core.caller import Ref
from games.core.play_time import MINUTE
from games.core.refusal import StaleButton
from games.puzzles.race import MISSES, SECONDS, Run, RunUpdate

_LOOK_SECONDS = 0.25
_READY: Message = {
    **{"t": "rush", "state": "ready", "id": 0, "version": 0, "side": "white", "steps": [], "legal": []},
    **{"event": "shown", "solved": 0, "missed": 0, "misses": MISSES, "left": SECONDS},
}


class RushView(View):
    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self._racing = visitor.services.puzzles.racing
        self._run: Run | None = None

    async def open(self) -> None:
        self.in_background(self._keep_time())
        if run := await self._racing.running(self.visitor.caller):
            await self._begin(run)
            return
        best = await self.services.web.watching.best_rush(self.visitor.session.user_id)
        text = self.visitor.say("rush-rules", minutes=SECONDS // MINUTE, misses=MISSES)
        self.visitor.send(_READY | {"text": text, "best": best})

    async def handle(self, message: Message) -> None:
        racing, caller, run = self._racing, self.visitor.caller, self._run
        match message:
            case {"t": "act", "act": "start"}:
                await self._begin((await racing.rush(caller)).run)
            case {"t": "act", "act": "stop"} if run:
                await self._show(await racing.stop(caller, run.row.id))
            case {"t": "move", "move": str(move), "version": int(version)} if run:
                try:
                    await self._show(await racing.move(caller, move, Ref(run.row.id, version)))
                except StaleButton:
                    await self._show_current(run)
            case {"t": "describe"} if run:
                self.visitor.send({"t": "described", "text": describe(self.visitor.say, run.line)})
            case _:
                raise PageIsOutdated

    async def _begin(self, run: Run) -> None:
        await self._racing.shown(run)
        await self._show_current(run)

    async def _show_current(self, run: Run) -> None:
        await self._show(await self._racing.current(self.visitor.caller, Ref(run.row.id)))

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            if (run := self._run) and run.row.open and not self._left(run):
                await self._show_current(run)

    def _left(self, run: Run) -> float:
        now = self.services.time.now()
        return max(0, run.race.ends(now) - now)

    async def _show(self, update: RunUpdate) -> None:
        say, run, event = self.visitor.say, update.run, update.event
        self._run, row, line = run, run.row, run.line
        told = "answered" if update.answer else event
        text = unmarked(
            "" if event == "shown" else say(f"rush-{told}", move=update.san, answer=update.answer),
            "" if row.open else say("rush-over", solved=row.solved),
            say("rush-new-best") if row.is_best else "",
        )
        self.visitor.send(
            {
                "t": "rush",
                "state": "live" if row.open else "over",
                "id": row.id,
                "version": row.version,
                "side": color_name(line.board.turn),
                "steps": await steps_of(say, line),
                "legal": legal_moves(line.board) if row.open else [],
                "event": event,
                "text": text,
                "solved": row.solved,
                "missed": row.missed,
                "misses": MISSES,
                "left": self._left(run) if row.open else 0,
                "best": run.record.best_rush,
            }
        )
