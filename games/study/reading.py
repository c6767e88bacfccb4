"""A study from a PGN, or a branch from typed moves. Pure and picklable, for a worker process.

Which game is meant, its start and its main line are decided by the reader of plain games.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import chess

from games.chess.notation.moves import read_move
from games.chess.notation.refusals import MoveRefusal
from games.chess.notation.spelling import misspelling, readings
from games.chess.pgn.closing import read_closing
from games.chess.pgn.movetext import Movetext, is_legal
from games.chess.pgn.prose import first_words, starts_with_move
from games.chess.pgn.reading import chosen_game, pgn_text, read_game
from games.chess.pgn.refusals import PgnBadMove
from games.chess.pgn.splitting import RawGame, games_in
from games.chess.pgn.tokens import Kind, Tag, Token
from games.chess.rules.line import Line
from games.chess.rules.variants import new_board
from games.study import marks
from games.study.markup import read_remark
from games.study.passages import Item, Passage, passage_of
from games.study.tree import ROOT, Tree

_MOST_SHAPES = 128


class Source(NamedTuple):
    """What a study begins with."""

    tree: Tree
    tags: dict[str, str]
    result: str = "*"


class Misplay(NamedTuple):
    """Why typed moves cannot be played. `move` is the culprit, with its number, unless it came first."""

    refusal: MoveRefusal
    move: str = ""


def read_study(data: bytes | str, number: int | None = None) -> Source:
    """`number` counts from 1, and is needed when the file has several games."""
    whole = passage_of(text := pgn_text(data))
    games = games_in(it for it in whole.items if isinstance(it, Tag | Token))
    raw = chosen_game(text, games, number)
    game, spellings = read_game(raw, study=True)
    tree = Tree(game.line.rules, game.line.start_fen)
    board = game.line.full_board()
    _graft(tree, ROOT, board, spellings, _items_of(raw, games, whole.items), is_game=True)
    tree.require_within_limits()
    return Source(tree, game.tags, game.result)


def source_of(line: Line, result: str) -> Source:
    tree = Tree(line.rules, line.start_fen)
    tree.play(ROOT, new_board(line.rules, line.start_fen), map(chess.Move.from_uci, line.moves), None)
    tree.require_within_limits()
    return Source(tree, {}, result)


def read_moves(rules: str, fen: str, text: str) -> Tree | Misplay:
    """A tree whose root is that position. The text may hold variations and comments too."""
    tree, board, passage = Tree(rules, fen), new_board(rules, fen), passage_of(text)
    tokens = [it for it in passage.tokens if it.kind is not Kind.NUMBER]
    try:
        spellings = Movetext(board, tokens, passes=True).spellings
    except PgnBadMove as bad:
        # Two words may be one move, like e2 e5, and then the whole explains more than its first half.
        is_one = not board.move_stack and (readings(text) or len(tokens) < 2)
        try:
            read_move(board, text if is_one else bad.text)
        except MoveRefusal as refusal:
            return Misplay(refusal, "" if is_one else f"{bad.move} {bad.text}")
        raise
    if not spellings:
        return Misplay(misspelling(text))
    _graft(tree, ROOT, board, spellings, passage.items)
    return tree


def _items_of(game: RawGame, games: list[RawGame], items: list[Item]) -> list[Item]:
    """A game's stretch of the text: its tokens, and the remarks around them up to a tag or another game."""
    places = {id(it): place for place, it in enumerate(items) if isinstance(it, Token)}
    own = [places[id(it)] for it in game.tokens]
    if not own:  # only tags, and perhaps a comment
        last_tag = max((place for place, it in enumerate(items) if isinstance(it, Tag)), default=-1)
        return [it for it in items[last_tag + 1 :] if isinstance(it, str)] if game is games[-1] else []
    start, end = own[0], own[-1] + 1
    while start and not isinstance(items[start - 1], Tag | Token):
        start -= 1
    while end < len(items) and not isinstance(items[end], Tag | Token):
        end += 1
    return items[start:end]


def _graft(
    tree: Tree,
    base: int,
    board: chess.Board,
    spellings: list[list[Token]],
    items: Sequence[Item],
    *,
    is_game: bool = False,
) -> None:
    """Add the moves that were played on `board` after `base`, and then the remarks between them."""
    played = board.move_stack[:]
    board = board.root()
    nodes, boards = [base], [board.copy(stack=False)]
    for move in played:
        nodes.append(tree.add(nodes[-1], board.uci(move), board.san_and_push(move)))
        boards.append(board.copy(stack=False))
    plies = {id(token): ply for ply, words in enumerate(spellings, 1) for token in words}
    is_variation = bool(played) and tree.siblings(nodes[1])[0] != nodes[1]
    ply, after = 0, Counter[int]()  # by ply: how many variations of its move have been read
    for item in _with_prose_joined(items, plies):
        node = nodes[max(ply, is_variation)]
        if isinstance(item, Token):
            ply = plies.get(id(item), ply)
        elif isinstance(item, int):
            tree.nodes[node] = tree.nodes[node]._replace(marks=marks.added(tree.nodes[node].marks, item))
        elif isinstance(item, str):
            _comment(tree, node, item, before_move=is_variation and not ply, after=after[ply])
        elif isinstance(item, Passage):
            for branch in _branches(item):
                if not _is_a_line(branch.tokens):
                    _comment(tree, node, _as_prose(branch), after=after[ply])
                    continue
                fork = ply if not ply or _goes_on_from(boards[ply - 1 : ply + 1], branch.tokens) else ply - 1
                parent = _unplayed(tree, node) if is_game and 0 < fork == len(played) else nodes[fork]
                _vary(tree, parent, boards[fork].copy(), branch)
                if parent != node and tree.siblings(node)[0] == node:
                    after[ply] = len(tree.siblings(node)) - 1


def _unplayed(tree: Tree, last: int) -> int:
    """A game's last move again, as a variation: only so can PGN say that what follows was not played."""
    node = tree.nodes[last]
    again = [it for it in tree.siblings(last)[1:] if tree.nodes[it].move == node.move]
    return again[0] if again else tree.add(node.parent or ROOT, node.move, node.san)


def _vary(tree: Tree, base: int, board: chess.Board, variation: Passage) -> None:
    moves = read_closing(variation.tokens, tagged="*").moves
    _graft(tree, base, board, Movetext(board, moves, passes=True).spellings, variation.items)


def _branches(passage: Passage) -> list[Passage]:
    """A book parts the lines in one pair of brackets with semicolons."""
    runs = groupby(passage.items, key=lambda it: it == Token(Kind.BORDER, ";"))
    parts = [Passage(list(run)) for is_border, run in runs if not is_border]
    return parts if len(parts) > 1 and all(_is_a_line(it.tokens) for it in parts) else [passage]


def _is_a_line(tokens: list[Token]) -> bool:
    """Otherwise it is a remark in brackets."""
    words = first_words(tokens)
    return bool(words) and (tokens[0].kind is Kind.NUMBER or starts_with_move(words))


def _as_prose(passage: Passage) -> str:
    if passage.tokens or any(isinstance(it, Passage) for it in passage.items):
        return passage.text
    return " ".join(it for it in passage.items if isinstance(it, str))


def _goes_on_from(around: list[chess.Board], tokens: list[Token]) -> bool:
    """Whether a variation follows the move between two positions, and does not replace it."""
    before, after = around
    is_black = tokens[1:2] == [Token(Kind.ELLIPSIS, "")]
    if tokens[0] == (Kind.NUMBER, str(after.fullmove_number)) and is_black != after.turn:
        return True
    word = first_words(tokens)[0]  # with no number to tell, it does if only that is legal
    return tokens[0].kind is not Kind.NUMBER and not is_legal(before, word) and is_legal(after, word)


def _with_prose_joined(items: Sequence[Item], plies: dict[int, int]) -> list[Item]:
    """Words that are no move, like a book's remark or "White resigns", become a comment."""
    joined: list[Item] = []
    for is_prose, run in groupby(
        items, lambda it: isinstance(it, Token) and it.kind is Kind.WORD and id(it) not in plies
    ):
        if not is_prose:
            joined += run
        elif (text := " ".join(it.text for it in run if isinstance(it, Token))) != "N":  # a mark
            joined.append(text)
    return joined


def _comment(tree: Tree, node: int, text: str, *, before_move: bool = False, after: int = 0) -> None:
    old, (words, shapes, commands) = tree.nodes[node], read_remark(text)
    arrows = " ".join(list(dict.fromkeys([*old.arrows.split(), *shapes]))[:_MOST_SHAPES])
    tree.nodes[node] = old._replace(arrows=arrows, commands=" ".join([old.commands, *commands]).strip())
    if words:
        tree.say(node, words, None, before_move=before_move, after_variations=after, imported=True)
