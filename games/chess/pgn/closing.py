"""The end of one game's text: where its moves stop, and what is said to be the result."""

import re
from typing import NamedTuple

from games.chess.pgn import refusals
from games.chess.pgn.prose import count_moves, first_words, is_move, is_prose, starts_with_move
from games.chess.pgn.results import DOUBLE_FORFEIT, MOVER_LOSES, RESULT, result_in, verdict_in
from games.chess.pgn.tokens import Kind, Token
from games.chess.rules.echo import echo

_NO_RESULT = re.compile(r"[-?*.\s]*|unknown|ongoing|unfinished|in progress|none|null|n/a", re.IGNORECASE)
_REMARKS = re.compile(r"(?:on )?(?:time|zeit|ff|forfeit|default|adjudicat\w+|resignation|result:?)\W*", re.I)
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
    """Words like "White resigns" end the moves. What follows them may only explain why."""
    for start in range(max(0, len(tokens) - _LONGEST_ENDING), len(tokens)):
        if tokens[start].kind is not Kind.WORD:
            continue
        rest = tokens[start:]
        if not verdict_in(words := " ".join(first_words(rest)[:6])):
            continue
        if _play_goes_on(rest):
            raise refusals.PgnMovesAfterResult(echo(next(filter(is_move, first_words(rest)))))
        return tokens[:start], words
    return tokens, ""


def _play_goes_on(rest: list[Token]) -> bool:
    """Whether moves follow with no word like "because" to make them a line that was not played."""
    explained = re.search(r"(?i)\b(?:because|view|since|as|if|after|before|due|facing|follow\w*|threat\w*)\b",
                          " ".join(first_words(rest)))  # fmt: skip
    return count_moves(rest) > 0 and not explained


def _before_remark(tokens: list[Token], *, is_over: bool) -> list[Token]:
    """Without last words that name no move. One word alone could be a move in another language."""
    end = len(tokens)
    while end and tokens[end - 1].kind is Kind.WORD and not re.search(r"\d|-", tokens[end - 1].text):
        end -= 1
    words = [text for _, text in tokens[end:]]
    sentence = " ".join(words)
    is_remark = (
        len(words) > 1 and is_prose(words) and (is_over or not re.search("(?i)w[io]n|resign", sentence))
    )
    is_promotion = bool(
        re.match(r"(?i)[qrbnk]\b|queen|rook|bishop|knight|king|퀸|룩|비숍|나이트|킹", sentence)
    )
    return (
        tokens[:end]
        if (is_remark and not is_promotion) or (is_over and _REMARKS.fullmatch(sentence))
        else tokens
    )
