"""Where each game of a file begins and ends, and which text is only a title or a remark."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice, takewhile

from games.chess.pgn.tokens import Kind, Tag, Token, tokens
from games.chess.rules.spelling import readings

_SAMPLE = 12  # words enough to tell moves from prose


@dataclass
class RawGame:
    tags: dict[str, str] = field(default_factory=dict)
    tokens: list[Token] = field(default_factory=list)  # a result, if any, is the last
    stray: str = ""  # a move found after the result
    broken_tag: str = ""


def split_games(text: str) -> list[RawGame]:
    games: list[RawGame] = []
    sections = list(_sections(text))
    for index, (game, body) in enumerate(sections):
        passages = _passages(body)
        if game.tags:
            passage = next(passages, [])
            game.tokens = _from_move_one(passage) or passage
            games.append(game)
        for passage in filter(lambda passage: any(kind is Kind.WORD for kind, _ in passage), passages):
            # A title may quote an opening, so above tags only text that is all moves counts.
            if index + 1 < len(sections) and not _reads_as_moves(passage):
                continue
            if moves := _from_move_one(passage):
                games.append(RawGame(tokens=moves))
            elif _may_hold_moves(passage):
                if games:
                    games[-1].stray = games[-1].stray or _words(passage)[0]
                else:
                    games.append(RawGame(tokens=passage))
    return games


def _sections(text: str) -> Iterator[tuple[RawGame, list[Token]]]:
    """Each block of tags, with all that follows it up to the next."""
    game = RawGame()
    body: list[Token] = []
    for are_tags, run in groupby(tokens(text), key=lambda token: isinstance(token, Tag)):
        if not are_tags:
            body = [token for token in run if isinstance(token, Token)]
            continue
        if any(token.kind in (Kind.RESULT, Kind.NUMBER) for token in body) or _count_moves(body):
            yield game, body
            game = RawGame()
            body = list(takewhile(lambda token: token.kind is not Kind.RESULT, reversed(body)))
        game.broken_tag = game.broken_tag or _broken_tag(body)
        body = []
        for name, value in run:
            if name == "Event" and name in game.tags:
                yield game, []
                game = RawGame()
            game.tags[str(name)] = value
    yield game, body


def _passages(body: list[Token]) -> Iterator[list[Token]]:
    """The tokens, cut after each result."""
    start = 0
    for end, token in enumerate(body, 1):
        if token.kind is Kind.RESULT:
            yield body[start:end]
            start = end
    if start < len(body):
        yield body[start:]


def _from_move_one(passage: list[Token]) -> list[Token]:
    """The passage from "1." and a move onwards, if only prose stands before that."""
    for start, token in enumerate(passage):
        if token == (Kind.NUMBER, "1") and _starts_with_move(_words(passage[start + 1 : start + 4])):
            return [] if _reads_as_moves(passage[:start]) or _broken_tag(passage[:start]) else passage[start:]
    return []


def _broken_tag(passage: list[Token]) -> str:
    return next((text for kind, text in passage if kind is Kind.BROKEN_TAG and '"' in text), "")


def _reads_as_moves(passage: list[Token]) -> bool:
    words = _words(passage)
    return _starts_with_move(words) and 2 * _count_moves(passage) >= len(words)


def _may_hold_moves(passage: list[Token]) -> bool:
    """Whether it is more than a closing remark, which may name a move or two."""
    enough = 1 if passage[-1].kind is Kind.RESULT else 3
    return _starts_with_move(_words(passage)) or _count_moves(passage) >= enough


def _starts_with_move(words: list[str]) -> bool:
    return any(readings(" ".join(words[:length])) for length in (1, 2, 3))


def _count_moves(passage: list[Token]) -> int:
    return sum(bool(readings(word)) for word in _words(passage))


def _words(passage: list[Token]) -> list[str]:
    return list(islice((text for kind, text in passage if kind is Kind.WORD), _SAMPLE))
