"""Trees as plain data, to compare, and studies at a `Table`."""

import re

from games.core.caller import Ref
from games.study.reading import read_study
from games.study.tree import ROOT
from games.study.writing import write_study
from tests.games.table import ANN, HERE, by


def movetext(pgn):
    return " ".join(pgn.partition("\n\n")[2].split())


def outline(tree, *, for_peer=False):
    """Each node, in the order of a walk. Another program joins comments, and keeps no order of marks."""
    found = []
    for number in tree.below(ROOT):
        node, comments = tree.nodes[number], tree.comments_on(number)
        said = [[it.text for it in comments if bool(it.before_move) == before] for before in (True, False)]
        shape = node.san, len(tree.children(number))
        if for_peer:
            marks, arrows = set(map(int, node.marks.split())), set(node.arrows.split())
            found.append((*shape, marks, arrows, *map(" ".join, said)))
        else:
            found.append((*shape, node.marks, node.arrows, node.commands, *said))
    return found


def peers_outline(game):
    """The same, from python-chess."""
    nodes = [game]
    for node in nodes:
        nodes += node.variations
    return [
        (
            *(node.san() if node.parent else "", len(node.variations), node.nags),
            {arrow.pgn() for arrow in node.arrows()},
            *(_words(it) for it in (node.starting_comments if node.parent else [], node.comments)),
        )
        for node in nodes
    ]


def _words(comments):
    return " ".join(re.sub(r"\[%[^\]]*\]", " ", " ".join(comments)).split())


async def begin(table, pgn=None, *, owner=ANN, at=HERE, movers="everyone", fen=None, rules=None):
    studies, caller = table.services.studies, by(owner, at)
    source = read_study(pgn) if pgn else await studies.from_position(caller, fen, rules)
    return (await studies.start(caller, source, movers)).study


async def written(table, at=HERE):
    """The movetext of the channel's study, as it is stored."""
    return movetext(write_study((await table.services.studies.find(by(ANN, at))).source))


def ref(study, *sans):
    """Of the node that these moves reach."""
    node = ROOT
    for san in sans:
        node = next(it for it in study.tree.children(node) if study.tree.nodes[it].san == san)
    return Ref(study.row.id, node)
