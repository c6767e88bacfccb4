"""Where each game of a file begins and ends, and which text is only a title or a remark."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from games.chess.pgn.prose import (
    count_moves,
    first_words,
    is_move,
    is_prose,
    reads_as_moves,
    starts_with_move,
)
from games.chess.pgn.results import verdict_in
from games.chess.pgn.tokens import Kind, Tag, Token, tokens

_ONCE_A_GAME = ("White", "Black", "FEN")


@dataclass
class RawGame:
    tags: dict[str, str] = field(default_factory=dict)
    tokens: list[Token] = field(default_factory=list)  # a result, if any, is the last
    stray: str = ""  # a move found after the result
    broken_tag: str = ""
    position: str = ""  # a FEN above the moves, outside any tag


def split_games(text: str) -> list[RawGame]:
    return games_in(tokens(text))


def games_in(stream: Iterable[Tag | Token]) -> list[RawGame]:
    """The games hold the very tokens that were given, not copies."""
    games: list[RawGame] = []
    sections = list(_sections(stream))
    above = ""  # a FEN above the next block of tags
    for index, (game, body) in enumerate(sections):
        passages = _passages(body)
        if game.tags:
            passage = next(passages, [])
            position, passage = _set_up(passage)
            game.position, above = position or above, ""
            game.tokens = _from_move_one(passage) or passage
            games.append(game)
        for passage in passages:
            position, passage = _set_up(passage)
            is_above_tags = index + 1 < len(sections)
            # A title may quote an opening, so above tags only text that is all moves counts.
            if is_above_tags and not reads_as_moves(passage):
                above = position if not games else ""
            elif moves := _from_move_one(passage):
                games.append(RawGame(tokens=moves, position=position))
            elif position and _may_hold_moves(passage, enough=1):
                games.append(RawGame(tokens=passage, position=position))
            elif position and (not games or (games[-1].position and not games[-1].tags)):
                games.append(
                    RawGame(tokens=[it for it in passage if it.kind is Kind.RESULT], position=position)
                )
            elif _may_hold_moves(passage, enough=3):
                if games:
                    games[-1].stray = games[-1].stray or first_words(passage)[0]
                else:
                    games.append(RawGame(tokens=passage))
    return games


def _sections(stream: Iterable[Tag | Token]) -> Iterator[tuple[RawGame, list[Token]]]:
    """Each block of tags, with all that follows it up to the next."""
    game = RawGame()
    body: list[Token] = []
    recent: dict[str, str] = {}  # the tags since the last blank line or title
    for are_tags, run in groupby(stream, key=lambda token: isinstance(token, Tag)):
        if not are_tags:
            body = [token for token in run if isinstance(token, Token)]
            continue
        if _holds_play(body) or (not game.tags and any(token.kind is Kind.POSITION for token in body)):
            yield game, body
            game = RawGame()
            body = list(takewhile(lambda token: token.kind is not Kind.RESULT, reversed(body)))
        game.broken_tag = game.broken_tag or _broken_tag(body)
        body, recent, earlier = [], {}, game.tags
        for tag in run:
            name, value = str(tag[0]), tag[1]
            # A game with no moves ends where its tags begin again.
            if name in recent and (name == "Event" or (name in _ONCE_A_GAME and recent[name] != value)):
                game.tags = earlier | recent
                yield game, []
                game, recent, earlier = RawGame(), {}, {}
            elif name in earlier and (name in ("Event", *_ONCE_A_GAME) or earlier[name] != value):
                game.tags = earlier
                yield game, []
                game, earlier = RawGame(), {}
            recent[name] = value
        earlier.update(recent)
        game.tags = earlier
    yield game, body


def _holds_play(body: list[Token]) -> bool:
    """Whether the text between two tags ends a game. The numbers in what is left of a damaged tag do not."""
    kinds = {kind for kind, _ in body}
    is_numbered = Kind.NUMBER in kinds and Token(Kind.BROKEN_TAG, "]") not in body
    return is_numbered or Kind.RESULT in kinds or count_moves(body) > 0


def _passages(body: list[Token]) -> Iterator[list[Token]]:
    """The tokens, cut after each result, and wherever another game begins without one."""
    start = last_move = moves = highest = 0
    has_position = False
    for index, (kind, text) in enumerate(body):
        cut = None
        if kind is Kind.RESULT:
            cut = index + 1
        elif kind is Kind.POSITION and (has_position or moves) and _starts_afresh(body, index, moves):
            cut = index
        elif kind is Kind.NUMBER and text == "1" and moves and _is_first_move(body, index, moves, highest):
            cut = _title_start(body, last_move + 1, index)
        if cut is not None:
            yield body[start:cut]
            start, moves, highest, has_position = cut, 0, 0, False
        if kind is Kind.POSITION:
            has_position = True
        elif kind is Kind.NUMBER and moves:
            highest = max(highest, int(text))
        elif kind is Kind.WORD and (moves or _follows_number(body, index)) and _has_square(text):
            last_move, moves = index, moves + 1
    if start < len(body):
        yield body[start:]


def _has_square(word: str) -> bool:
    return bool(re.search(r"[1-8]|[O0]-[O0]", word))


def _follows_number(body: list[Token], index: int) -> bool:
    return index > 0 and body[index - 1].kind in (Kind.NUMBER, Kind.ELLIPSIS) and is_move(body[index].text)


def _starts_afresh(body: list[Token], index: int, moves: int) -> bool:
    """Whether a FEN sets up another game. Otherwise it is a diagram of this one."""
    return not moves or body[index + 1 : index + 2] == [Token(Kind.NUMBER, "1")]


def _is_first_move(body: list[Token], index: int, moves: int, highest: int) -> bool:
    """Whether a "1." begins the game again. Some people repeat it before Black's first move."""
    ahead = body[index + 1 : index + 4]
    if not ahead or ahead[0].kind is not Kind.WORD or not starts_with_move(first_words(ahead)):
        return False
    return highest > 1 or (moves > 1 and not re.search("[5-8]", ahead[0].text))


def _title_start(body: list[Token], start: int, end: int) -> int:
    """Words between two games are the second's title, unless they close the first."""
    while start < end and body[start].kind not in (Kind.WORD, Kind.NUMBER, Kind.POSITION):
        start += 1
    words = first_words(body[start:end])
    return start if not words or (is_prose(words[:1]) and not verdict_in(" ".join(words))) else end


def _set_up(passage: list[Token]) -> tuple[str, list[Token]]:
    """The FEN that stands before any move, and what follows it."""
    for index, (kind, text) in enumerate(passage):
        if kind is Kind.POSITION:
            if _from_move_one(passage[:index]) or reads_as_moves(passage[:index]):
                break
            rest = passage[index + 1 :]
            return text, rest[1:] if rest[:1] == [Token(Kind.WORD, "moves")] else rest
    return "", passage


def _from_move_one(passage: list[Token]) -> list[Token]:
    """The passage from "1." and a move onwards, if only prose stands before that."""
    for start, token in enumerate(passage):
        if token == (Kind.NUMBER, "1") and starts_with_move(first_words(passage[start + 1 : start + 5])):
            return [] if reads_as_moves(passage[:start]) or _broken_tag(passage[:start]) else passage[start:]
    return []


def _broken_tag(passage: list[Token]) -> str:
    return next((text for kind, text in passage if kind is Kind.BROKEN_TAG and '"' in text), "")


def _may_hold_moves(passage: list[Token], enough: int) -> bool:
    """Whether it is more than a closing remark, which may name a move or two."""
    if not (words := first_words(passage)):
        return False
    return starts_with_move(words) or count_moves(passage) >= (
        1 if passage[-1].kind is Kind.RESULT else enough
    )
