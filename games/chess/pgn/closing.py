"""The end of one game's text: where its moves stop, and what is said to be the result."""

import re
from itertools import takewhile
from typing import NamedTuple

from games.chess.pgn import refusals
from games.chess.pgn.prose import count_moves, first_words, is_move, is_prose, starts_with_move
from games.chess.pgn.results import DOUBLE_FORFEIT, MOVER_LOSES, RESULT, result_in, verdict_in
from games.chess.pgn.tokens import Kind, Token
from games.core.echo import echo

_NO_RESULT = re.compile(r"[-?*.\s]*|unknown|ongoing|unfinished|in progress|none|null|n/a", re.IGNORECASE)
_PLAY_GOES_ON = re.compile(r"and so on|with |intending |to be continued", re.IGNORECASE)
_CAUSES = re.compile(r"(?:on )?(?:time|zeit|ff|forfeit|default|adjudicat\w+|resignation|result:?)\W*", re.I)
_EXPLAINED = re.compile(
    r"resign\w*.{0,40}\b(?:because|view|since|as|if|after|before|due|facing|faced|seeing|rather)\b", re.I
)
_LONGEST_ENDING = 200  # tokens in which closing words are looked for


class Closing(NamedTuple):
    moves: list[Token]
    written: str = ""  # the result in figures after the moves
    words: str = ""  # like "White resigns"
    aside: str = ""  # a result in brackets


def tagged_result(tags: dict[str, str]) -> str:
    """Empty unless the tag says that the game is over. One that cannot be read comes back as it is."""
    text = tags.get("Result", "").strip()
    figures = re.match(RESULT, text)
    result = result_in(text) or (figures and result_in(figures[0])) or verdict_in(text)
    if result and result != MOVER_LOSES:
        return result.strip("*")
    return "" if _NO_RESULT.fullmatch(text) else text


def read_closing(tokens: list[Token], tagged: str) -> Closing:
    written = ""
    if tokens and tokens[-1].kind is Kind.RESULT:
        tokens, written = tokens[:-1], tokens[-1].text
    tokens = _inside_border(tokens)
    tokens, words = _before_verdict(tokens)
    tokens = _before_remark(tokens, is_over=bool(written or tagged or words))
    if tagged == DOUBLE_FORFEIT and not written:
        tokens = tokens[: len(tokens) - zeros_at_end(tokens)]
    aside = ""
    for kind, text in tokens[-_LONGEST_ENDING:]:
        aside = text if kind is Kind.ASIDE else "" if kind is Kind.WORD else aside
    return Closing(tokens, written, words, aside)


def zeros_at_end(tokens: list[Token]) -> int:
    """How many tokens a last 0-0 takes, with all that follows it. None, if a move number makes it a move."""
    places = [index for index, token in enumerate(tokens) if token.kind in (Kind.WORD, Kind.NUMBER)][-3:]
    for length in 1, 2:
        last, before = places[-length:], places[-length - 1 : -length]
        if result_in("-".join(tokens[index].text for index in last)) == DOUBLE_FORFEIT:
            return 0 if before and tokens[before[0]].kind is Kind.NUMBER else len(tokens) - last[0]
    return 0


def _inside_border(tokens: list[Token]) -> list[Token]:
    """Without the chat that follows a code block or a forum's wrapper."""
    border = max((index for index, token in enumerate(tokens) if token.kind is Kind.BORDER), default=0)
    inside, after = tokens[:border], tokens[border:]
    words = first_words(after)
    if count_moves(inside) and words and not starts_with_move(words) and not verdict_in(" ".join(words)):
        numbers = sum(token.kind is Kind.NUMBER for token in after)
        return tokens if numbers and count_moves(after) > 1 else inside
    return tokens


def _before_verdict(tokens: list[Token]) -> tuple[list[Token], str]:
    """Words like "White resigns" end the moves. Only a resignation may go on to show what was coming."""
    for start in range(max(0, len(tokens) - _LONGEST_ENDING), len(tokens)):
        if tokens[start].kind is not Kind.WORD:
            continue
        if not verdict_in(words := " ".join(first_words(tokens[start:])[:6])):
            continue
        rest = [text for kind, text in tokens[start:] if kind is Kind.WORD]
        prose = list(takewhile(lambda word: not is_move(word), rest))
        if prose == rest or (_EXPLAINED.search(" ".join(prose)) and count_moves(tokens[:start])):
            return tokens[:start], words
        if re.search("(?i)resign", words):
            raise refusals.PgnMovesAfterResult(echo(rest[len(prose)]))
    return tokens, ""


def _before_remark(tokens: list[Token], *, is_over: bool) -> list[Token]:
    """Without last words that name no move, unless they may be all that tells the result."""
    end = len(tokens)
    while end and tokens[end - 1].kind is Kind.WORD and not re.search(r"\d|-", tokens[end - 1].text):
        end -= 1
    words = [text for _, text in tokens[end:]]
    sentence = " ".join(words)
    if is_over and _CAUSES.fullmatch(sentence):
        return tokens[:end]
    # One word alone could be castling in another language, and a piece's name ends a promotion.
    is_remark = len(words) > 1 and is_prose(words) and not is_move(f"e8 {words[0]}")
    return tokens[:end] if is_remark and (is_over or _PLAY_GOES_ON.match(sentence)) else tokens
