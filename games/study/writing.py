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
        self._comments: defaultdict[tuple[int, bool], list[str]] = defaultdict(list)
        for comment in tree.comments.values():
            # PGN can introduce only a variation. Once that is promoted, its introduction follows the move.
            introduces = bool(comment.before_move) and tree.siblings(comment.node)[0] != comment.node
            self._comments[comment.node, introduces].append(comment.text)

    def words(self) -> Iterator[str]:
        yield from self._remarks(ROOT)
        yield from self._line(self._tree.onward(ROOT), 1)

    def _line(self, nodes: list[int], first_ply: int) -> Iterator[str]:
        tree, interrupted = self._tree, True
        for ply, node in enumerate(nodes, first_ply):
            for text in self._comments[node, True]:
                yield from comment_words(text)
            number, san = tree.number(ply), tree.nodes[node].san
            yield f"{number} {san}" if interrupted or not number.endswith("...") else san
            yield from (remarks := self._remarks(node))
            first, *others = tree.siblings(node)
            alternatives = others if first == node else []
            for other in alternatives:
                yield from ("(", *self._line([other, *tree.onward(other)], ply), ")")
            interrupted = bool(alternatives) or remarks[-1:] == ["}"]

    def _remarks(self, node: int) -> list[str]:
        found = self._tree.nodes[node]
        commands = " ".join([*as_commands(found.arrows), found.commands]).strip()
        first, *others = self._comments[node, False] or [""]
        comments = [comment_words(first, commands), *map(comment_words, others)]
        return [*(f"${it}" for it in found.marks.split()), *(word for it in comments for word in it)]
