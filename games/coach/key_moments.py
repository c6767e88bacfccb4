"""Stepping through a stored review. Nothing is kept: a button says where its reader is."""

from typing import NamedTuple

import chess

from games.chess.game import Game
from games.chess.review.report import Praise, Slip
from games.chess.review.service import Judged, Reviews, readers_side
from games.coach.attempts import Answer, Examiner, Question
from games.core.caller import Caller, Ref
from games.core.refusal import StaleButton


class Stop(NamedTuple):
    """One of the key moments of a side, or of both."""

    judged: Judged
    side: chess.Color | None
    moments: list[Slip | Praise]
    number: int  # from 0

    @property
    def game(self) -> Game:
        return self.judged.game

    @property
    def moment(self) -> Slip | Praise:
        return self.moments[self.number]

    @property
    def question(self) -> Question:
        ply, line = self.moment.ply, self.game.line
        played = chess.Move.from_uci(line.moves[ply])
        before, after = self.judged.evaluations[ply : ply + 2]
        return Question(line.upto(ply), played, before, after)


class KeyMoments:
    def __init__(self, reviews: Reviews, examiner: Examiner) -> None:
        self._reviews, self._examiner = reviews, examiner

    async def begin(self, caller: Caller, ref: Ref, *, slips_only: bool = False) -> Stop:
        """At the reader's own first moment, or if they have none, at anyone's."""
        judged = await self._reviews.judged(caller, ref)
        side = readers_side(judged.game, caller.user_id)
        has_any = any(isinstance(it, Slip) or not slips_only for it in judged.report.moments(side))
        return _stop(judged, side if has_any else None, 0, slips_only)

    async def go(
        self, caller: Caller, ref: Ref, side: chess.Color | None, ply: int, *, slips_only: bool = False
    ) -> Stop:
        """To the first moment from that ply on."""
        return _stop(await self._reviews.judged(caller, ref), side, ply, slips_only)

    async def attempt(
        self, caller: Caller, ref: Ref, side: chess.Color | None, ply: int, move: str
    ) -> tuple[Stop, Answer]:
        judged = await self._reviews.judged(caller, ref, trying=ply)
        stop = _stop(judged, side, ply, slips_only=True)
        if stop.moment.ply != ply:  # the review has been made again
            raise StaleButton
        return stop, await self._examiner.mark(caller, stop.question, move)


def _stop(judged: Judged, side: chess.Color | None, ply: int, slips_only: bool) -> Stop:
    moments = [it for it in judged.report.moments(side) if isinstance(it, Slip) or not slips_only]
    if not moments:
        raise StaleButton
    number = next((number for number, it in enumerate(moments) if it.ply >= ply), len(moments) - 1)
    return Stop(judged, side, moments, number)
