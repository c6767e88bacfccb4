"""A study at one moment, and who may do what in it."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Unpack

from games.chess.engine.evaluation import Evaluation
from games.chess.rules.line import Line
from games.core.caller import Caller
from games.core.outbox import Notice
from games.study.reading import Source
from games.study.tree import ROOT, Tree
from storage.studies import Movers, Node, StudyColumns, StudyRow

KIND = "study"  # of its letters

MOVERS: tuple[Movers, ...] = ("everyone", "invited", "owner")

Event = Literal["started", "changed", "ended", "resumed"]


@dataclass(frozen=True)
class Study:
    """Its tree is changed in place, inside the transaction that loaded it."""

    row: StudyRow
    tree: Tree
    guests: tuple[int, ...] = ()

    @cached_property
    def line(self) -> Line:
        """Up to the position on the board."""
        return self.tree.line(self.row.cursor)

    @property
    def node(self) -> Node:
        return self.tree.nodes[self.row.cursor]

    @property
    def evaluations(self) -> list[Evaluation]:
        return [Evaluation(*it) for it in json.loads(self.row.lines or "[]")]

    @property
    def source(self) -> Source:
        """What a PGN of it holds. An imported result stands until the main line changes."""
        last = self.tree.through(ROOT)[-1]
        return Source(
            self.tree, json.loads(self.row.tags), self.row.result if last == self.row.result_node else "*"
        )

    def at(self, node: int) -> "Study":
        if node == self.row.cursor:
            return self
        return Study(self.row._replace(cursor=node, lines=None), self.tree, self.guests)

    def changed(self, **columns: Unpack[StudyColumns]) -> "Study":
        return Study(self.row._replace(**columns), self.tree, self.guests)

    def is_led_by(self, caller: Caller) -> bool:
        return caller.user_id == self.row.owner_id or caller.moderator

    def lets_move(self, caller: Caller) -> bool:
        """Here and now, for all to see."""
        row, person = self.row, caller.user_id
        if (row.state, row.channel_id) != ("live", caller.place.channel_id):
            return False
        return (
            row.movers == "everyone"
            or person == row.owner_id
            or (row.movers == "invited" and person in self.guests)
        )


class StudyUpdate(NamedTuple):
    study: Study
    event: Event = "changed"

    @property
    def notice(self) -> Notice:
        row = self.study.row
        return Notice(
            KIND, row.id, row.guild_id, row.channel_id, {"event": self.event, "version": row.version}
        )
