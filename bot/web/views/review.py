"""A finished game's review, and Try again."""

import asyncio

import chess

from bot.pictures.arrows import advice, threat
from bot.pictures.review import arrows
from bot.text.chess import numbered
from bot.text.conditions import conditions
from bot.text.review import MARKS, label, refutation, remark
from bot.web.connection import Message
from bot.web.views.game_message import Cast, players
from bot.web.views.positions import arrows_of, color_name, legal_moves, step, steps_of
from bot.web.views.wording import status, unmarked
from bot.web.visitor import PageIsOutdated, View, Visitor
from games.chess.game import Game
from games.chess.review.report import Praise, Report, Slip
from games.chess.review.service import Reviewing, readers_side
from games.core.caller import Ref


class ReviewView(View):
    def __init__(self, visitor: Visitor, game_id: int) -> None:
        super().__init__(visitor)
        self._id = game_id

    async def open(self) -> None:
        self._game = await self.services.web.watching.game(self.visitor.session, self._id)
        self.in_background(self._review(), fatal=True)

    async def handle(self, message: Message) -> None:
        match message:
            case {"t": "try", "ply": int(ply), "move": str(move)} if 0 <= ply < self._game.row.plies:
                await self._try(ply, move)
            case _:
                raise PageIsOutdated

    async def _review(self) -> None:
        game, result = await self.services.reviews.review(self.visitor.session.at(self._game.place), self._id)
        if isinstance(result, Reviewing):
            self.visitor.send({"t": "reviewing"})
            result = await asyncio.shield(result.task)  # it is stored even if this page leaves
        self._game = game
        self.visitor.send(await self._message(game, result))

    async def _message(self, game: Game, report: Report) -> Message:
        say, row = self.visitor.say, game.row
        names = await self.visitor.site.names(row.guild_id, (row.white_id, row.black_id))
        moments = []
        for moment in report.moments(None):
            moments.append(self._moment(game, moment))
            await asyncio.sleep(0)  # each replays the game, and others are playing theirs
        return {
            "t": "review",
            "id": row.id,
            "title": conditions(say, game),
            "status": status(say, game),
            "players": players(say, game, Cast(names, await self.services.web.watching.billing(game))),
            "side": color_name(readers_side(game, self.visitor.session.user_id)),
            "steps": await steps_of(say, game.line),
            "chances": [round(it, 1) for it in report.chances],
            "accuracy": {
                chess.COLOR_NAMES[side]: it and round(it, 1) for side, it in report.accuracy.items()
            },
            "moments": moments,
        }

    def _moment(self, game: Game, moment: Slip | Praise) -> Message:
        board = game.line.upto(moment.ply).board
        move = unmarked(label(board, moment))
        return {
            "ply": moment.ply,
            "color": color_name(moment.color),
            "kind": moment.kind,
            "mark": MARKS[moment.kind],
            "label": move,
            "text": unmarked(remark(self.visitor.say, move, moment)),
            "arrows": arrows_of(arrows(game.line, moment)),
            "legal": legal_moves(board) if isinstance(moment, Slip) else [],
        }

    async def _try(self, ply: int, text: str) -> None:
        say, game = self.visitor.say, self._game
        caller, ref = self.visitor.session.at(game.place), Ref(game.row.id, game.row.version)
        stop, answer = await self.services.key_moments.attempt(caller, ref, None, ply, text)
        question, move = stop.question, answer.move
        board = question.line.board
        if answer.is_right:
            verdict = say(f"try-{answer.verdict}", move=numbered(board, board.san(move)))
            drawn = [advice(move)]
        else:
            verdict = refutation(say, question, answer)
            replies = answer.after.moves[:1] if answer.after and answer.verdict != "aside" else []
            drawn = [threat(it) for it in replies]
        self.visitor.send(
            {
                "t": "tried",
                "ply": ply,
                "right": answer.is_right,
                "text": unmarked(verdict),
                "step": step(say, question.line.after(move)),
                "arrows": arrows_of(drawn),
            }
        )
