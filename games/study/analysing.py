"""The engine's lines for a study's position."""

import json

from games.chess.engine.engines import STOCKFISH_RULES, Engines
from games.chess.fair_play.check import require_fair_line
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.refusal import Refusal
from games.study.store import StudyStore
from games.study.study import Study, StudyUpdate
from storage.db.connection import Tx

_NODES, _LINES = 300_000, 3


class NothingToEvaluate(Refusal):
    pass


class DiagramHasNoEvaluation(Refusal):
    pass


class EvaluationNeedsStandardRules(Refusal):
    rules: str


class StudyEngine:
    def __init__(self, core: Core, store: StudyStore, engines: Engines) -> None:
        self._core, self._store, self._engines = core, store, engines

    async def evaluate(
        self, caller: Caller, ref: Ref | None = None, *, alone: bool = False
    ) -> StudyUpdate | Study:
        """On the shared board, if the caller may move it and nobody has meanwhile; else for them alone."""

        def allowed(tx: Tx, study: Study) -> Study:
            row = study.row
            company, wall = {row.owner_id, *study.guests}, self._core.time.wall()
            require_fair_line(tx, study.line, caller.user_id, row.guild_id, wall, company)
            if row.rules not in STOCKFISH_RULES:
                raise EvaluationNeedsStandardRules(row.rules)
            if not study.line.board.is_valid():  # Stockfish would crash
                raise DiagramHasNoEvaluation
            if not any(study.line.board.generate_legal_moves()):
                raise NothingToEvaluate
            return study

        asked = await self._store.read(caller, ref, allowed)
        lines = asked.row.lines or await self._search(caller, asked)

        def show(tx: Tx, study: Study) -> StudyUpdate | Study:
            evaluated = allowed(tx, study).changed(lines=lines)  # a game may have got there meanwhile
            is_shared = study.lets_move(caller) and study.row.version == asked.row.version and not alone
            return self._store.save(tx, evaluated) if is_shared else evaluated

        return await self._store.write(caller, Ref(asked.row.id, asked.row.cursor), show)

    async def _search(self, caller: Caller, study: Study) -> str:
        self._engines.require_analysis(study.row.rules)
        self._core.limits.spend(caller.user_id, "evaluation")
        board = study.line.board.copy(stack=False)
        return json.dumps(
            await self._engines.analyse(board, nodes=_NODES, multipv=_LINES, person=caller.user_id)
        )
