"""A study's moves, arrows and engine lines in writing."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime

import chess

from bot.i18n.words import Words
from bot.text.chess import side_name, turn
from bot.text.errors import plain
from games.chess.engine.evaluation import Evaluation
from games.study.arrows import ends
from games.study.marks import marked
from games.study.study import Study
from games.study.tree import Tree
from storage.studies import StudyRow

_DOTS = {"green": "🟢", "red": "🔴", "blue": "🔵", "yellow": "🟡"}
_ARROWS_LISTED = 12
_ENGINE_PLIES = 8
_LONGEST_TITLE = 60
_LONGEST_MOVE = 16  # with its marks


def title(row: StudyRow) -> str:
    """From an imported file's tags, if they give one. Not escaped."""
    tags = {name: value for name, value in json.loads(row.tags).items() if value.strip("? ")}
    if "ChapterName" in tags:
        found = " · ".join(tags[it] for it in ("ChapterName", "StudyName") if it in tags)
    elif "White" in tags and "Black" in tags:
        found = f"{tags['White']} – {tags['Black']}"
    else:
        found = "" if tags.get("Event") == "Study" else tags.get("Event", "")
    return found if len(found) <= _LONGEST_TITLE else f"{found[: _LONGEST_TITLE - 1]}…"


def choice_label(say: Words, row: StudyRow) -> str:
    state = say("study-state", state=row.state, day=f"{datetime.fromtimestamp(row.active_at, UTC):%Y-%m-%d}")
    return " · ".join(filter(None, (f"#{row.id}", plain(title(row)), state)))


def moves(tree: Tree, nodes: Sequence[int], *, bold: int | None = None) -> str:
    """Moves that follow each other, as "3... a6 4. Ba4!"."""
    words: list[str] = []
    for ply, node in enumerate(nodes, len(tree.path(nodes[0])) - 1 if nodes else 0):
        number, san = tree.number(ply), marked(tree.nodes[node].san, tree.nodes[node].marks)[:_LONGEST_MOVE]
        word = san if words and number.endswith("...") else f"{number} {san}"
        words.append(f"**{word}**" if node == bold else word)
    return " ".join(words)


def is_decided(study: Study) -> bool:
    """A repetition or the fifty moves end a game, but not a line."""
    return study.line.ending is not None and not any(study.line.board.generate_legal_moves())


def turn_or_ending(say: Words, study: Study) -> str:
    if (ending := study.line.ending) and is_decided(study):
        return say(f"ending-{ending.reason}", winner=side_name(ending.winner))
    return turn(say, study.line)


def arrow_list(arrows: str) -> str:
    listed = []
    for tail, head, color in map(ends, arrows.split()):
        squares = dict.fromkeys(map(chess.square_name, (tail, head)))
        listed.append(f"{_DOTS[color]} {'→'.join(squares)}")
    return "  ".join(listed[:_ARROWS_LISTED]) + (" …" if len(listed) > _ARROWS_LISTED else "")


def engine_score(evaluation: Evaluation) -> str:
    """For White: "+0.31", or "#-2" if Black mates in two."""
    for side, sign in ((chess.WHITE, ""), (chess.BLACK, "-")):
        if (mate := evaluation.mate_for(side)) is not None:
            return f"#{sign}{mate}"
    return f"{evaluation.score / 100:+.2f}" if evaluation.score else "0.00"


def engine_moves(board: chess.Board, evaluation: Evaluation) -> str:
    return board.variation_san(evaluation.moves[:_ENGINE_PLIES])
