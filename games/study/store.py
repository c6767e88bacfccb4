"""Finding, loading and saving studies, and what becomes of one when its owner or its channel goes."""

import logging
import secrets
import threading
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

from cachetools import LRUCache

from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.events import ChannelClosed, PersonLeaving
from games.core.outbox import Notice
from games.core.refusal import Refusal, StaleButton, concerning
from games.study.study import KIND, Event, Study, StudyUpdate
from games.study.tree import ROOT, Tree
from storage import studies
from storage.db.connection import Tx
from storage.db.table import Table
from storage.studies import COMMENTS, NODES, STUDIES, Comment, Node, StudyRow

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_Record = TypeVar("_Record", Node, Comment)

_NODES_IN_MEMORY = 150_000  # of large studies. Loading one takes too long to do at every step


class NoStudy(Refusal):
    pass


class StudyIsOver(Refusal):
    id: int


class UnreadableStudy(Refusal):
    id: int


class StudyStore:
    """A `Ref` names a study and, as its version, a node. So a button works for as long as its move exists."""

    def __init__(self, core: Core) -> None:
        self._core = core
        # By id and edition, so that a transaction which is undone leaves nothing that could be found.
        self._large = LRUCache[tuple[int, int], Tree](_NODES_IN_MEMORY, lambda tree: len(tree.nodes))
        self._lock = threading.Lock()  # the reader and the writer each have a thread
        core.outbox.recall_with(KIND, self._recall)
        core.outbox.keep_message_id(KIND, STUDIES)
        core.events.on(PersonLeaving, self._leave_person)
        core.events.on(ChannelClosed, self._leave_channel)

    async def read(self, caller: Caller, ref: Ref | None, look: Callable[[Tx, Study], _T]) -> _T:
        """Run `look` on the study that the caller means, at the node that they mean."""
        return await self._run(self._core.database.read, caller, ref, look)

    async def write(self, caller: Caller, ref: Ref | None, action: Callable[[Tx, Study], _T]) -> _T:
        return await self._run(self._core.database.write, caller, ref, action)

    def add(self, tx: Tx, row: StudyRow, tree: Tree) -> StudyUpdate:
        row = STUDIES.add(tx, row._replace(last_id=tree.last_id, edition=_new_edition()))
        tree = tree.copy()
        for number, comment in tree.comments.items():
            tree.comments[number] = comment._replace(author_id=comment.author_id or row.owner_id)
        studies.fill(tx, row.id, tree.nodes.values(), tree.comments.values())
        return self._tell(tx, StudyUpdate(Study(row, self._kept(row, tree)), "started"))

    def save(self, tx: Tx, study: Study, event: Event = "changed", *, unasked: bool = False) -> StudyUpdate:
        """Write what differs from what was loaded, and owe the channel the board."""
        tree, was = study.tree, STUDIES.get(tx, study.row.id)
        assert was
        row = study.row._replace(
            version=was.version + 1, last_id=tree.last_id, active_at=self._core.time.wall()
        )
        if tree.nodes != tree.first_nodes or tree.comments != tree.first_comments:
            tree.require_within_limits(_write(tx, NODES, row.id, tree.first_nodes, tree.nodes))
            _write(tx, COMMENTS, row.id, tree.first_comments, tree.comments)
            row = row._replace(edition=_new_edition())
            tree = self._kept(row, tree, instead_of=was)
        STUDIES.update(tx, was, row)
        return self._tell(tx, StudyUpdate(Study(row, tree, study.guests), event), unasked=unasked)

    def load(self, tx: Tx, row: StudyRow) -> Study:
        kept = self._in_memory(row)
        try:
            tree = kept.copy() if kept else self._kept(row, _stored_tree(tx, row))
            if row.cursor not in tree.nodes:
                raise ValueError("its board is at no move")
        except (ValueError, LookupError, TypeError) as error:
            raise _unreadable(row, error) from error
        return Study(row, tree, studies.guests(tx, row.id))

    def readable(self, tx: Tx, row: StudyRow | None) -> Study | None:
        """For a write that must not fail if the study is gone or damaged."""
        try:
            return _drawable(self.load(tx, row)) if row and row.state != "unreadable" else None
        except UnreadableStudy as broken:
            STUDIES.set(tx, broken.id, state="unreadable")
            return None

    def _in_memory(self, row: StudyRow) -> Tree | None:
        with self._lock:
            return self._large.get((row.id, row.edition))

    def _kept(self, row: StudyRow, tree: Tree, instead_of: StudyRow | None = None) -> Tree:
        """A copy to go on with."""
        if row.last_id > studies.LARGE:
            with self._lock:
                if instead_of:
                    self._large.pop((row.id, instead_of.edition), None)
                self._large[row.id, row.edition] = tree
        return tree.copy()

    async def _run(
        self,
        transaction: Callable[[Callable[[Tx], _T]], Awaitable[_T]],
        caller: Caller,
        ref: Ref | None,
        action: Callable[[Tx, Study], _T],
    ) -> _T:
        """A large study is first loaded on a connection of its own, so that nobody's move waits for it."""
        database = self._core.database
        row = await database.read(lambda tx: _meant(tx, caller, ref))
        try:
            if row.last_id > studies.LARGE and not self._in_memory(row):
                await database.read_apart(lambda tx: self.load(tx, _meant(tx, caller, ref)))
            return await transaction(lambda tx: self._on(tx, caller, ref, action))
        except UnreadableStudy as broken:
            study_id = broken.id
            await database.write(lambda tx: STUDIES.set(tx, study_id, state="unreadable"))
            raise

    def _on(self, tx: Tx, caller: Caller, ref: Ref | None, action: Callable[[Tx, Study], _T]) -> _T:
        study = self.load(tx, row := _meant(tx, caller, ref))
        node = row.cursor if not ref or ref.version is None else ref.version
        study = _drawable(study.at(node) if node in study.tree.nodes else study)
        with concerning(study):
            if node not in study.tree.nodes:
                raise StaleButton
            return action(tx, study)

    def _tell(self, tx: Tx, update: StudyUpdate, *, unasked: bool = False) -> StudyUpdate:
        self._core.outbox.post(tx, update.notice, answering=not unasked)
        return update

    def _recall(self, tx: Tx, notice: Notice) -> StudyUpdate | None:
        study = self.readable(tx, STUDIES.get(tx, notice.subject))
        return StudyUpdate(study, notice.facts["event"]) if study else None

    def _leave_person(self, tx: Tx, leaving: PersonLeaving) -> None:
        """A board that shows their name or their words is drawn again, once those are erased."""
        for row in studies.live_with(tx, leaving.user_id):
            if study := self.readable(tx, row):
                is_owner = row.owner_id == leaving.user_id
                after = study.changed(state="over") if is_owner else study
                self.save(tx, after, "ended" if is_owner else "changed", unasked=True)

    def _leave_channel(self, tx: Tx, closed: ChannelClosed) -> None:
        if row := studies.live_in(tx, closed.channel_id):
            STUDIES.set(tx, row.id, state="over", version=row.version + 1)


def require_live(caller: Caller, study: Study) -> None:
    if study.row.state != "live":
        raise StudyIsOver(study.row.id)
    if study.row.channel_id != caller.place.channel_id:
        raise NoStudy


def _meant(tx: Tx, caller: Caller, ref: Ref | None) -> StudyRow:
    row = STUDIES.get(tx, ref.id) if ref else studies.latest_in(tx, caller.place.channel_id)
    if not row or row.state == "unreadable" or not _may_see(caller, row):
        raise NoStudy
    return row


def _may_see(caller: Caller, row: StudyRow) -> bool:
    place = caller.place
    is_own = caller.user_id == row.owner_id and place.guild_id == row.guild_id != 0
    return place.channel_id == row.channel_id or is_own


def _new_edition() -> int:
    return secrets.randbits(63)


def _stored_tree(tx: Tx, row: StudyRow) -> Tree:
    tree = Tree(row.rules, row.start_fen, *studies.contents(tx, row.id), row.last_id)
    if len(tree.below(ROOT)) != len(tree.nodes):
        raise ValueError("its moves do not form a tree")
    return tree


def _drawable(study: Study) -> Study:
    try:
        _ = study.line, study.evaluations
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        raise _unreadable(study.row, error) from error
    return study


def _unreadable(row: StudyRow, error: Exception) -> UnreadableStudy:
    log.error("Study %d cannot be read: %r", row.id, error)
    return UnreadableStudy(row.id)


def _write(
    tx: Tx, table: Table[_Record], study_id: int, old: Mapping[int, _Record], new: Mapping[int, _Record]
) -> list[_Record]:
    """Returns those that are new or changed."""
    changed = [record for number, record in new.items() if record is not old.get(number)]
    for record in changed:
        table.put(tx, record._replace(study_id=study_id))
    if len(old) + sum(it.id not in old for it in changed) > len(new):
        for gone in old.keys() - new.keys():
            table.delete(tx, study_id, gone)
    return changed
