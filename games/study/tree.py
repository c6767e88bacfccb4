"""A study's moves and what is said about them. Nothing here is saved, and no move is checked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace

import chess

from games.chess.pgn.tokens import MAX_DEPTH
from games.chess.rules.line import Line
from games.chess.rules.variants import new_board
from games.core.refusal import Refusal
from storage.studies import Comment, Node

ROOT = 0
# A study's PGN has to fit through the reader again.
_LIMITS = {"moves": 50_000, "line": 600, "depth": MAX_DEPTH, "comments": 10_000, "text": 400_000}


class StudyTooLarge(Refusal):
    what: str  # a key of `_LIMITS`
    limit: int


class Tree:
    """Nodes are named by id. A node's first child continues its line, and the others begin variations.

    A record gets its `study_id` when it is saved.
    """

    def __init__(
        self,
        rules: str,
        fen: str,
        nodes: Iterable[Node] = (),
        comments: Iterable[Comment] = (),
        last_id: int = 0,
    ) -> None:
        self.rules, self.start_fen, self.last_id = rules, fen, last_id
        self.nodes = {it.id: it for it in sorted(nodes, key=lambda it: it.rank)} or {ROOT: Node(0, ROOT)}
        self.comments = {it.id: it for it in comments}
        self.first_nodes, self.first_comments = dict(self.nodes), dict(self.comments)  # to tell what changed
        children = defaultdict(list)
        for node in self.nodes.values():
            children[node.parent].append(node.id)
        self._children = {parent: tuple(ids) for parent, ids in children.items()}  # which copies can share
        self._is_diagram = not new_board(rules, fen).is_valid()
        fields = fen.split()
        self._first_ply = 2 * (max(1, int(fields[-1])) - 1) + (fields[1] == "b")

    def copy(self) -> "Tree":
        """One in which nothing has changed yet. This one must then stay as it is."""
        tree = copy(self)
        tree.first_nodes, tree.first_comments = self.nodes, self.comments
        tree.nodes, tree.comments = self.nodes.copy(), self.comments.copy()
        tree._children = self._children.copy()
        return tree

    def children(self, node: int) -> list[int]:
        return list(self._children.get(node, ()))

    def siblings(self, node: int) -> tuple[int, ...]:
        """With the node itself."""
        return self._children[self.nodes[node].parent]

    def path(self, node: int) -> list[int]:
        """From the root to the node, with both."""
        path = [node]
        while (parent := self.nodes[path[-1]].parent) is not None:
            path.append(parent)
        return path[::-1]

    def onward(self, node: int) -> list[int]:
        """The rest of the node's line."""
        rest = []
        while children := self._children.get(node):
            rest.append(node := children[0])
        return rest

    def through(self, node: int) -> list[int]:
        """The whole line that the node is on. A node's place in it is its ply."""
        return self.path(node) + self.onward(node)

    def below(self, node: int) -> list[int]:
        """The node and all that follows from it, parents first."""
        found = [node]
        for each in found:
            found += self._children.get(each, ())
        return found

    def forks(self, node: int) -> list[int]:
        """The first moves of the variations that the node is in, outermost first."""
        return [it for it in self.path(node) if self._children[self.nodes[it].parent][0] != it]

    def line(self, node: int) -> Line:
        line = Line.replay(self.rules, self.start_fen, (self.nodes[it].move for it in self.path(node)[1:]))
        if self._is_diagram:  # which is no game, and so has no result
            line = replace(line, ending=None)
        return line if not line.last or line.last.move else replace(line, last=None)  # a pass has no squares

    def number(self, ply: int) -> str:
        """What stands before the move that reaches that ply: "12." or "12..."."""
        whole, is_black = divmod(self._first_ply + ply - 1, 2)
        return f"{whole + 1}{'...' if is_black else '.'}"

    def comments_on(self, node: int) -> list[Comment]:
        return [it for it in self.comments.values() if it.node == node]

    def add(self, parent: int, move: str, san: str, author_id: int | None = None) -> int:
        """As the last of the parent's children."""
        _require("moves", len(self.nodes))
        siblings, node = self._children.get(parent, ()), self._new_id()
        rank = self.nodes[siblings[-1]].rank + 1 if siblings else 0
        self.nodes[node] = Node(0, node, parent, rank, move, san, author_id)
        self._children[parent] = (*siblings, node)
        return node

    def child_by(self, parent: int, move: str) -> int | None:
        return next((it for it in self.children(parent) if self.nodes[it].move == move), None)

    def play(
        self, parent: int, board: chess.Board, moves: Iterable[chess.Move], author_id: int | None
    ) -> int:
        """Follow legal moves from the parent's position, adding those that are new. Returns the last."""
        board = board.copy(stack=False)
        for move in moves:
            uci, san = board.uci(move), board.san_and_push(move)
            parent = self.child_by(parent, uci) or self.add(parent, uci, san, author_id)
        return parent

    def say(
        self,
        node: int,
        text: str,
        author_id: int | None,
        *,
        before_move: bool = False,
        after_variations: int = 0,
        imported: bool = False,
    ) -> None:
        _require("comments", len(self.comments) + 1)
        number = self._new_id()
        self.comments[number] = Comment(
            0, number, node, text, author_id, before_move, imported, after_variations
        )

    def promote(self, node: int) -> None:
        """Make it the first of its siblings."""
        rank = self.nodes[self.siblings(node)[0]].rank - 1
        self.nodes[node] = self.nodes[node]._replace(rank=rank)
        self._children[self.nodes[node].parent] = (node, *self._rivals(node))

    def delete(self, node: int) -> None:
        self._children[self.nodes[node].parent] = self._rivals(node)
        for each in self.below(node):
            del self.nodes[each]
            self._children.pop(each, None)
        self.comments = {number: it for number, it in self.comments.items() if it.node in self.nodes}

    def require_within_limits(self, changed: Iterable[Node] | None = None) -> None:
        """Given the nodes that have `changed`, only the lines that those can have made longer or deeper."""
        for top in [ROOT] if changed is None else self._regrown(changed):
            plies, depths = zip(*self._places(top), strict=True)
            _require("line", max(plies))
            _require("depth", max(depths))
        texts = [it.text for it in self.comments.values()] + [it.commands for it in self.nodes.values()]
        _require("text", len("".join(texts)))

    def _regrown(self, changed: Iterable[Node]) -> Iterator[int]:
        """The tops of new branches, and the lines that a promotion has made variations."""
        for node in changed:
            if old := self.first_nodes.get(node.id):
                yield from self._rivals(node.id) if old.rank != node.rank else ()
            elif node.parent in self.first_nodes:
                yield node.id

    def _rivals(self, node: int) -> tuple[int, ...]:
        return tuple(it for it in self.siblings(node) if it != node)

    def _places(self, top: int) -> Iterator[tuple[int, int]]:
        """The ply of each node from that one down, and how many variations deep it is."""
        waiting = [(top, len(self.path(top)) - 1, len(self.forks(top)))]
        for node, ply, depth in waiting:
            yield ply, depth
            for place, child in enumerate(self._children.get(node, ())):
                waiting.append((child, ply + 1, depth + (place > 0)))

    def _new_id(self) -> int:
        self.last_id += 1
        return self.last_id


def _require(what: str, amount: int) -> None:
    if amount > _LIMITS[what]:
        raise StudyTooLarge(what, _LIMITS[what])
