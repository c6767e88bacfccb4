"""A study as PGN, with its variations, comments, marks and arrows."""

import re
from collections import defaultdict
from collections.abc import Iterator

from games.chess.notation.fen_text import PLACEMENT
from games.chess.pgn.game import RESULTS, PgnGame
from games.chess.pgn.reading import UNCLAIMED
from games.chess.pgn.writing import comment_words, pgn_around
from games.chess.rules.line import Line
from games.study.arrows import as_commands
from games.study.reading import Source
from games.study.tree import ROOT, Tree

_BEFORE_MOVE = -1  # a comment's place, which is otherwise how many variations it stands behind


def write_study(source: Source) -> str:
    tree = source.tree
    ending = tree.line(tree.through(ROOT)[-1]).ending
    is_decided = ending is not None and ending.reason not in UNCLAIMED
    result = RESULTS[ending.winner] if ending and is_decided else source.result
    game = PgnGame(Line.replay(tree.rules, tree.start_fen), source.tags, result)
    # Without the FEN tag, a position that an early comment quotes would pass for the start.
    quotes_position = any(re.search(PLACEMENT, it.text) for it in tree.comments.values())
    return pgn_around(game, _Movetext(tree).words(), set_up=quotes_position)


class _Movetext:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._comments: defaultdict[tuple[int, int], list[str]] = defaultdict(list)  # by node and place
        for comment in tree.comments.values():
            first, *others = tree.siblings(comment.node)
            # PGN can introduce only a variation. Once that is promoted, its introduction follows the move.
            if first == comment.node:
                place = min(comment.after_variations, len(others))
            else:
                place = _BEFORE_MOVE if comment.before_move else 0
            self._comments[comment.node, place].append(comment.text)

    def words(self) -> Iterator[str]:
        yield from self._remarks(ROOT)
        yield from self._line(self._tree.onward(ROOT), 1)

    def _line(self, nodes: list[int], first_ply: int) -> Iterator[str]:
        tree, interrupted = self._tree, True
        for ply, node in enumerate(nodes, first_ply):
            for text in self._comments[node, _BEFORE_MOVE]:
                yield from comment_words(text)
            number, san = tree.number(ply), tree.nodes[node].san
            yield f"{number} {san}" if interrupted or not number.endswith("...") else san
            yield from (remarks := self._remarks(node))
            siblings = tree.siblings(node)
            alternatives = siblings[1:] if siblings[0] == node else ()
            for place, other in enumerate(alternatives, 1):
                yield from ("(", *self._line([other, *tree.onward(other)], ply), ")")
                for text in self._comments[node, place]:
                    yield from comment_words(text)
            interrupted = bool(alternatives) or remarks[-1:] == ["}"]

    def _remarks(self, node: int) -> list[str]:
        found = self._tree.nodes[node]
        commands = " ".join([*as_commands(found.arrows), found.commands]).strip()
        first, *others = self._comments[node, 0] or [""]
        comments = [comment_words(first, commands), *map(comment_words, others)]
        return [*(f"${it}" for it in found.marks.split()), *(word for it in comments for word in it)]
