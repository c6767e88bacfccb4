"""What people do at a study's board: walking, moving, annotating and pruning."""

import re
import unicodedata
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from games.chess.notation.moves import read_move
from games.core.caller import Caller, Ref
from games.core.core import Core
from games.core.refusal import Refusal, StaleButton
from games.study import arrows, marks
from games.study.reading import Misplay, read_moves
from games.study.store import StudyStore, require_live
from games.study.study import Study, StudyUpdate
from games.study.tree import ROOT, Tree
from storage.db.connection import Tx

_LONGEST_COMMENT, _LONGEST_MOVES = 500, 2000
_FIRST_NUMBER = re.compile(r"\s*([0-9]{1,4})\s?(\.+|…)")


class NotAMover(Refusal):
    pass


class StudyTextTooLong(Refusal):
    limit: int


class NoMoveHere(Refusal):
    pass


class NoSuchMoveNumber(Refusal):
    number: str


class AlreadyMainLine(Refusal):
    pass


class NoCommentOfYours(Refusal):
    pass


class OthersWork(Refusal):
    pass


class Stumble(NamedTuple):
    """The subject of a refusal of one among several typed moves."""

    study: Study
    move: str


class StudyBoard:
    """Each use case acts on the node that `ref` names, else on the board's, and puts that on the board."""

    def __init__(self, core: Core, store: StudyStore) -> None:
        self._core, self._store = core, store

    async def go(self, caller: Caller, ref: Ref | None) -> StudyUpdate | Study:
        """Whoever may not move the board gets the study itself, to look at alone."""

        def action(tx: Tx, study: Study) -> StudyUpdate | Study:
            return self._store.save(tx, study) if study.lets_move(caller) else study

        return await self._store.write(caller, ref, action)

    async def pick(self, caller: Caller, move: str, ref: Ref | None = None) -> StudyUpdate:
        """One move."""

        def change(study: Study) -> Study:
            board = study.line.board
            return study.at(
                study.tree.play(study.row.cursor, board, [read_move(board, move)], caller.user_id)
            )

        return await self._change(caller, ref, change)

    async def move(self, caller: Caller, text: str) -> StudyUpdate:
        """All the moves or none. A number before the first, like "2...", says where on this line they go."""
        _require_short(text, _LONGEST_MOVES)
        if re.fullmatch(r"\s*[A-Za-z][\w@=+#-]*\s*", text) and text.strip() != "Z0":  # no worker is needed
            return await self.pick(caller, text)

        def locate(tx: Tx, study: Study) -> Study:
            _require_mover(caller, study)
            return study.at(_numbered_node(study, text))

        base = await self._store.read(caller, None, locate)
        row, fen = base.row, base.line.board.fen()
        try:
            typed = await self._core.workers.run(read_moves, row.rules, fen, text, person=caller.user_id)
        except Refusal as refusal:
            refusal.subject = base
            raise
        if isinstance(typed, Misplay):
            typed.refusal.subject = Stumble(base, typed.move) if typed.move else base
            raise typed.refusal
        return await self._change(
            caller, Ref(row.id, row.cursor), lambda it: _merged(it, typed, caller.user_id)
        )

    async def follow_line(self, caller: Caller, ref: Ref, index: int) -> StudyUpdate:
        """Add one of the engine's lines, and go to its first move."""

        def change(study: Study) -> Study:
            if not 0 <= index < len(lines := study.evaluations):
                raise StaleButton
            tree, node, board = study.tree, study.row.cursor, study.line.board
            tree.play(node, board, lines[index].moves, caller.user_id)
            return study.at(tree.play(node, board, lines[index].moves[:1], caller.user_id))

        return await self._change(caller, ref, change)

    async def annotate(
        self, caller: Caller, text: str = "", mark: int | None = None, ref: Ref | None = None
    ) -> StudyUpdate:
        """Add a comment, set or lift a mark, or both. With neither, take back the caller's last comment."""
        _require_short(text := _one_line(text), _LONGEST_COMMENT)

        def change(study: Study) -> Study:
            tree, node = study.tree, study.node
            if mark is not None:
                _require_move(study)
                tree.nodes[node.id] = node._replace(marks=marks.toggled(node.marks, mark))
            if text:
                tree.say(node.id, text, caller.user_id)
            elif mark is None:
                own = [
                    it
                    for it in tree.comments_on(node.id)
                    if it.author_id == caller.user_id and not it.imported
                ]
                if not own:
                    raise NoCommentOfYours
                del tree.comments[own[-1].id]
            return study

        return await self._change(caller, ref, change)

    async def clear_comments(self, caller: Caller, ref: Ref | None = None) -> StudyUpdate:
        """All of them for the owner or a moderator, else the caller's own."""

        def action(tx: Tx, study: Study) -> StudyUpdate:
            require_live(caller, study)
            here = study.tree.comments_on(study.row.cursor)
            if not (gone := [it for it in here if study.is_led_by(caller) or it.author_id == caller.user_id]):
                raise NoCommentOfYours
            for comment in gone:
                del study.tree.comments[comment.id]
            return self._store.save(tx, study)

        return await self._store.write(caller, ref, action)

    async def draw(
        self, caller: Caller, text: str | None, color: arrows.Color = "green", ref: Ref | None = None
    ) -> StudyUpdate:
        """With no text, clear the arrows and rings."""
        _require_short(text or "", _LONGEST_COMMENT)

        def change(study: Study) -> Study:
            node = study.node
            drawn = (
                arrows.toggled(node.arrows, arrows.read_arrows(study.line.board, text, color)) if text else ""
            )
            study.tree.nodes[node.id] = node._replace(arrows=drawn)
            return study

        return await self._change(caller, ref, change)

    async def promote(self, caller: Caller, ref: Ref | None = None, *, to_main: bool = False) -> StudyUpdate:
        """The innermost variation takes the place of the line that it left; or all do, `to_main`."""

        def change(study: Study) -> Study:
            if not (forks := study.tree.forks(study.row.cursor)):
                raise AlreadyMainLine
            for node in forks if to_main else forks[-1:]:
                study.tree.promote(node)
            return study

        return await self._change(caller, ref, change)

    async def may_delete(self, caller: Caller, ref: Ref | None = None) -> Study:
        return await self._store.read(caller, ref, lambda tx, study: _deletable(caller, study))

    async def delete(self, caller: Caller, ref: Ref | None = None) -> StudyUpdate:
        """The move, and all that follows it."""

        def action(tx: Tx, study: Study) -> StudyUpdate:
            node = _deletable(caller, study).node
            study.tree.delete(node.id)
            return self._store.save(tx, study.at(node.parent or ROOT))

        return await self._store.write(caller, ref, action)

    async def restyle(
        self, caller: Caller, ref: Ref | None, style: str | None = None, *, flip: bool = False
    ) -> StudyUpdate:
        return await self._change(
            caller,
            ref,
            lambda it: it.changed(style=style or it.row.style, flipped=bool(it.row.flipped) != flip),
        )

    async def _change(self, caller: Caller, ref: Ref | None, change: Callable[[Study], Study]) -> StudyUpdate:
        def action(tx: Tx, study: Study) -> StudyUpdate:
            _require_mover(caller, study)
            return self._store.save(tx, change(study))

        return await self._store.write(caller, ref, action)


def _require_mover(caller: Caller, study: Study) -> None:
    require_live(caller, study)
    if not study.lets_move(caller):
        raise NotAMover


def _require_move(study: Study) -> None:
    if study.row.cursor == ROOT:
        raise NoMoveHere


def _require_short(text: str, limit: int) -> None:
    if len(text) > limit:
        raise StudyTextTooLong(limit)


def _one_line(text: str) -> str:
    kept = (" " if unicodedata.category(it) in ("Cc", "Cs") else it for it in text)
    return " ".join("".join(kept).split())


def _deletable(caller: Caller, study: Study) -> Study:
    """Emptying a study would be a way to end it, so a passer-by deletes only what is all their own."""
    require_live(caller, study)
    _require_move(study)
    if not study.is_led_by(caller):
        _require_mover(caller, study)
        tree = study.tree
        nodes = set(tree.below(study.row.cursor))
        authors = {tree.nodes[it].author_id for it in nodes}
        authors |= {it.author_id for it in tree.comments.values() if it.node in nodes}
        if authors != {caller.user_id} and caller.user_id not in study.guests:
            raise OthersWork
    return study


def _numbered_node(study: Study, text: str) -> int:
    """The node after which a move with the text's first number stands."""
    tree, cursor = study.tree, study.row.cursor
    if not (found := _FIRST_NUMBER.match(text)):
        return cursor
    number = f"{int(found[1])}{'.' if found[2] == '.' else '...'}"
    nodes = {tree.number(ply + 1): node for ply, node in enumerate(tree.through(cursor))}
    if number not in nodes:
        raise NoSuchMoveNumber(number)
    return nodes[number]


def _merged(study: Study, typed: Tree, author_id: int) -> Study:
    """With the typed moves below the board's, and at the end of their main line."""
    tree, places = study.tree, {ROOT: study.row.cursor}
    for node in map(typed.nodes.__getitem__, typed.below(ROOT)):
        if node.parent is not None:
            parent = places[node.parent]
            places[node.id] = tree.child_by(parent, node.move) or tree.add(
                parent, node.move, node.san, author_id
            )
        own = tree.nodes[places[node.id]]
        new_marks = [it for it in node.marks.split() if it not in own.marks.split()]
        new_arrows = [it for it in node.arrows.split() if it not in own.arrows.split()]
        tree.nodes[own.id] = own._replace(
            marks=reduce(marks.toggled, map(int, new_marks), own.marks),
            arrows=arrows.toggled(own.arrows, new_arrows),
        )
    for comment in typed.comments.values():
        _require_short(comment.text, _LONGEST_COMMENT)
        tree.say(places[comment.node], _one_line(comment.text), author_id, before_move=comment.before_move)
    return study.at(places[typed.through(ROOT)[-1]])
