"""A FEN amid what it is copied with: a link, an EPD line, an engine command, a label."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

# Looser than a FEN, so that a damaged one is refused instead of being taken for a title.
PLACEMENT = r"[A-Za-z\d~]{1,16}+(?:[ ]?/[ ]?[A-Za-z\d~]{1,16}+){5,11}+"
LINK = r"(?i:https?://|www\.|(?:\w{1,20}+\.)?(?:lichess\.org|chess\w{0,20}+\.com)/)"
EPD_OPCODE = r"(?:ac[dmns]|[abps]m|[cv]\d|ce|dm|eco|fmvn|hmvc|id|nic|noop|pv|rc|D\d)\b"

_LONGEST = 20_000
_RANKS = re.compile(r"(?<![A-Za-z\d~])" + PLACEMENT)
_RANKS_IN_LINK = re.compile(r"(?<=[/=])[pnbrqk1-8~]{1,16}+(?:/[pnbrqk1-8~]{1,16}+){7}", re.IGNORECASE)
_MOVES_IN_LINK = re.compile(r"[?&](?:pgn|moves|movelist)=[^&]", re.IGNORECASE)
_START_POSITION = re.compile(r"\W*+(?:ucinewgame\s++)?(?:position\s++)?startpos\b", re.IGNORECASE)
_MOVES = re.compile(r"\smoves\s++(?=\S)", re.IGNORECASE)
_OPERATIONS = re.compile(rf";|\s{EPD_OPCODE}(?=\s++[^-\d]|\s++-?\d++\s*+(?:;|$))|\s[a-z_]{{5,15}}+\s[^;]*+;")
_CLOSING = re.compile(r"(?:\[/\w++\]|</\w++>|\"\]|[\s.,。)>*|`\"'”’」])++$")
_BLACK_MOVES = re.compile(r"\bblack(?:\sto\s(?:move|play)|\smoves|'s\s(?:move|turn))|흑\s?(?:차례|선)", re.I)
_SIDE_TO_MOVE = re.compile(r"[\s,(-]*+(?:white|black)\sto\s(?:move|play).*", re.IGNORECASE | re.DOTALL)


class PastedFen(NamedTuple):
    fen: str  # not yet checked
    moves: tuple[str, ...] = ()  # those that an engine command plays from it
    label: str = ""  # the words around it, which may name a rule set


def find_fen(text: str, usual: str) -> PastedFen | None:
    """None for a link that holds no position. `usual` is what an engine's `startpos` stands for."""
    text = unicodedata.normalize("NFKC", text.strip()[:_LONGEST]).replace("\\_", "_")
    if "%" in text:
        text = unquote(unquote(text))
    link, ranks = re.search(LINK, text), _RANKS.search(text)
    if link and not (ranks and ranks.start() < link.start()):
        return _in_link(text[link.start() :])
    if start := _START_POSITION.match(text):
        label, text = "", usual + text[start.end() :]
    elif ranks and not text[: ranks.start()].rstrip().endswith("/"):
        label, text = text[: ranks.start()], text[ranks.start() :]
    else:
        return PastedFen(text)
    text, *played = _MOVES.split(_without_operations(text), maxsplit=1)
    moves = re.split(r"\sgo\b", _bare(played[0]))[0].split() if played else []
    fen = _bare(_SIDE_TO_MOVE.sub("", text[:400]))
    if not re.search(r"[\s_]", fen.replace(" / ", "/")) and _BLACK_MOVES.search(f"{label} {text}"):
        fen += " b"
    return PastedFen(fen, tuple(moves), label)


def _in_link(link: str) -> PastedFen | None:
    ranks = _RANKS_IN_LINK.search(link)
    if not ranks or _MOVES_IN_LINK.search(link):
        return None
    fen, *query = re.split(r"[?&#]", link[ranks.start() :][:400], maxsplit=1)
    # A + is a space, except in the check counts of a link that has spaces of another kind.
    fen = fen if re.search("[_ ]", fen) else fen.replace("+", " ")
    return PastedFen(_bare(fen).rstrip("/"), label=f"{link[: ranks.start()]} {''.join(query)}")


def _without_operations(text: str) -> str:
    """EPD ends in operations, two of which stand for a FEN's counters."""
    if not (first := _OPERATIONS.search(text, endpos=400)):
        return text
    fields, operations = text[: first.start()].split(), re.sub(r'"[^"]*+"', "", text[first.start() :])
    if _RANKS.search(operations):
        return text  # a second position, which must not be dropped
    counters = dict(re.findall(r"\b(hmvc|fmvn)\s++([^\s;]++)", operations))
    if len(fields) == 4:
        fields += [counters.get("hmvc", "0"), counters.get("fmvn", "1")]
    return " ".join(fields)


def _bare(text: str) -> str:
    return text[:-40] + _CLOSING.sub("", text[-40:])
