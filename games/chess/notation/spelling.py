"""What a text could mean as a move, before any board is consulted."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import chess

from games.chess.notation.keyboard import keys, plain
from games.chess.notation.refusals import (
    CannotPass,
    ForeignPieceLetter,
    MoveMissing,
    MoveRefusal,
    MoveUnreadable,
    NoSuchSquare,
)
from games.core.echo import echo


class Travel(NamedTuple):
    piece: chess.PieceType | None  # None: whatever stands on the origin
    origins: chess.Bitboard
    target: chess.Square
    promotion: chess.PieceType | None
    preferred: bool = False  # if it is legal, later readings do not count
    only_as: str = ""  # it counts only for a move with exactly this SAN


class Drop(NamedTuple):
    piece: chess.PieceType
    target: chess.Square


class Castling(NamedTuple):
    kingside: bool


Reading = Travel | Drop | Castling

LONGEST_MOVE = 80
# Words become figurines because, unlike the letter b, a figurine cannot also be a file.
FIGURINES = dict(zip(chess.PIECE_TYPES, "♙♘♗♖♕♔", strict=True))
_PIECES = {sign: piece for piece, figure in FIGURINES.items() for sign in (figure, chess.piece_symbol(piece))}
_PIECE_WORDS = {chess.piece_name(piece): figure for piece, figure in FIGURINES.items()}
_WORDS = _PIECE_WORDS | {"night": "♘", "takes": "x", "captures": "x", "to": "-", "drop": "@"}
_KOREAN = {
    "킹사이드": "kingside", "퀸사이드": "queenside", "킹 사이드": "kingside", "퀸 사이드": "queenside",
    "킹쪽": "kingside", "퀸쪽": "queenside", "킹 쪽": "kingside", "퀸 쪽": "queenside",
    "짧은": "short", "숏": "short", "쇼트": "short", "긴": "long", "롱": "long",
    "캐슬링": "castle", "캐슬": "castle",
    "킹": "king", "퀸": "queen", "룩": "rook", "비숍": "bishop", "나이트": "knight", "폰": "pawn",
    "체크메이트": "#", "체크": "+", "앙파상": "e.p.", "패스": "pass",
    "에서": "", "으로": "", "로": "", "을": "", "를": "", "이동": "", "승격": "", "승진": "", "프로모션": "",
}  # fmt: skip
_VOCABULARY = [*_PIECE_WORDS, "castling", "castle", "kingside", "queenside", "short", "long", *_KOREAN]

_KOREAN_WORD = re.compile("|".join(_KOREAN))
_WORD = re.compile("|".join(_WORDS), re.IGNORECASE | re.ASCII)
_COMMAND = re.compile(r"""[\s"'`“‘*]* (?:/?chess\s+)? (?:/?move\b[\s:]*)*""", re.IGNORECASE | re.VERBOSE)
_NUMBER = re.compile(r"(?:0{0,2}[1-9]\d{0,3}(?:\s?[-:](?![-\d])|[.)\s]))?[.\s]*")
# Matched against the reversed text, since a search for a suffix would try every position.
_AFTER_REVERSED = re.compile(
    r"""(?: [-+#!?=/.,;:*\s"'`”’†‡±∓⩲⩱∞□] | \d{1,3}\$ | \)?\.?p\.?\s?e\(? | tnassap\s?ne
        | etam | kcehc )*""",
    re.IGNORECASE | re.VERBOSE,
)
_PIECE = "[pnbrqk♙♘♗♖♕♔]"
_GAP = r"[-x:>→⇒➡,./_~\s]"
_TARGET = rf"(?P<target>[a-h][1-8])(?:[-=/(\s]*(?P<promotion>{_PIECE})\)?)?"
_PIECE_MOVE = re.compile(rf"(?P<piece>{_PIECE})\s*(?P<file>[a-h])?(?P<rank>[1-8])?(?P<gap>{_GAP}*){_TARGET}")
_BARE_MOVE = re.compile(rf"(?:(?P<file>[a-h])(?P<rank>[1-8])?|(?=x|[a-h]))(?P<gap>{_GAP}*){_TARGET}")
_DROP = re.compile(rf"(?P<piece>{_PIECE})?\s*@\s*(?P<target>[a-h][1-8])")
_DROP_WORD_FIRST = re.compile(rf"^@\s*({_PIECE}\s)")
_CASTLE = "castl(?:es?|ing)"
_CASTLING = re.compile(
    rf"[o0]{{2}}(?P<third>[o0])?|{_CASTLE}"
    rf"|(?:{_CASTLE})?(?:short|kingside|(?P<long>long|queenside))(?:{_CASTLE})?"
)
_SPACING = re.compile(r"[-_.\s]")
_PASSES = {"--", "0000", "z0", "@@@@", "pass", "null", "skip"}
# Letters for pieces in other alphabets too, and the two that Russian has for its king.
_FOREIGN_PIECE = re.compile(
    r"(?:[ACDF-HJLMS-WZslt]|[^\W\d_a-zA-Z]|Кр|Kp)[a-h]?[1-8]?[-x:@]?[a-h][1-8]"
    r"|(?:[a-h][27]?[-x:]?)?[a-h][18][=(/]?(?:[ACDF-HJLS-W]|[^\W\d_a-zA-Z])\)?"
)
_SQUARE_SHAPES = re.compile(rf"{_PIECE}?([a-z]\d+)(?:{_GAP}*([a-z]\d+))?")


def readings(text: str) -> tuple[Reading, ...]:
    """Every move that the text could mean, the likeliest first. Empty if it is no notation at all."""
    return _readings(text) if len(text := text.strip()) <= LONGEST_MOVE else ()


def misspelling(text: str) -> MoveRefusal:
    """What is wrong with a text that has no reading."""
    typed = _latin(text.strip()[:LONGEST_MOVE]).strip().lower()
    if typed in ("", "move"):
        return MoveMissing()
    if typed in _PASSES:
        return CannotPass()
    if is_foreign(text):
        return ForeignPieceLetter(echo(text))
    if shapes := _SQUARE_SHAPES.fullmatch(_undecorated(typed)):
        for name in shapes.groups():
            if name and name not in chess.SQUARE_NAMES:
                return NoSuchSquare(echo(name))
    return MoveUnreadable(echo(text))


def is_foreign(text: str) -> bool:
    """Whether it is shaped like a move with another language's piece letter."""
    return bool(_FOREIGN_PIECE.fullmatch(core_of(text.strip()[:LONGEST_MOVE])))


@lru_cache(maxsize=4096)
def core_of(text: str, *, numbered: bool = False) -> str:
    """The move itself, in Latin letters of the case that was typed. `numbered` keeps a move number."""
    return _undecorated(_latin(text), numbered=numbered)


def stems(typed: str) -> tuple[str, ...]:
    """What an unfinished move could begin with: lower case, no separators, castling as oo or ooo."""
    typed = typed.strip()[:LONGEST_MOVE]
    pressed = keys(plain(typed)).lower()
    words = [word for word in _VOCABULARY if len(pressed) > 1 and keys(word).lower().startswith(pressed)]
    return (_stem(typed), *filter(None, map(_stem, words)))


def _stem(text: str) -> str:
    core = core_of(text).lower()
    if castlings := _castlings(core):
        return "o" if len(castlings) > 1 else "oo" if castlings[0].kingside else "ooo"
    return re.sub(rf"(?!x){_GAP}|[=()]", "", _signs(core)).replace("0", "o")


@lru_cache(maxsize=4096)
def _readings(text: str) -> tuple[Reading, ...]:
    core = core_of(text)
    if castlings := _castlings(core.lower()):
        return castlings
    core = _signs(core)
    lower = core.lower()
    if drop := _DROP.fullmatch(_DROP_WORD_FIRST.sub(r"\1@", lower)):
        return (Drop(_PIECES[drop["piece"] or "p"], chess.parse_square(drop["target"])),)
    named, bare = _travel(_PIECE_MOVE.fullmatch(lower)), _travel(_BARE_MOVE.fullmatch(lower))
    if named and bare:
        # Shift does nothing to ㅠ, so a b typed in Hangul has no case to go by.
        return _bishop_or_file(named, bare, "" if "\u1172" in unicodedata.normalize("NFKD", text) else core)
    return tuple(filter(None, (named, bare)))


def _bishop_or_file(bishop: Travel, from_file: Travel, core: str) -> tuple[Travel, ...]:
    if from_file.piece is None:
        return (bishop._replace(preferred=True, only_as=core), from_file) if core[:1] == "B" else (from_file,)
    if core.startswith("B") and core[1:].islower():
        return bishop._replace(preferred=True), from_file
    if core.startswith("bx"):
        return from_file._replace(preferred=True), bishop
    return bishop, from_file


def _travel(match: re.Match[str] | None) -> Travel | None:
    if not match:
        return None
    sign, file, rank, gap = match.groupdict().get("piece"), match["file"], match["rank"], match["gap"]
    if file and not rank and gap.isspace():
        return None  # two squares, with a rank forgotten
    target = chess.parse_square(match["target"])
    piece = _PIECES[sign] if sign else None if rank else chess.PAWN
    origins = chess.BB_FILES[chess.parse_file(file)] if file else chess.BB_ALL
    if rank:
        origins &= chess.BB_RANKS[chess.parse_rank(rank)]
    elif piece == chess.PAWN:
        own_file = chess.BB_FILES[chess.square_file(target)]
        origins &= ~own_file if file or "x" in gap else own_file
    return Travel(piece, origins, target, _PIECES.get(match["promotion"])) if origins else None


def _castlings(core: str) -> tuple[Castling, ...]:
    squeezed = _SPACING.sub("", core)
    if not (match := _CASTLING.fullmatch(squeezed)):
        return ()
    if re.fullmatch(_CASTLE, squeezed):
        return Castling(kingside=True), Castling(kingside=False)
    return (Castling(kingside=not (match["third"] or match["long"])),)


def _latin(text: str) -> str:
    return keys(_KOREAN_WORD.sub(lambda word: f" {_KOREAN[word[0]]} ", plain(text)))


def _signs(text: str) -> str:
    return _WORD.sub(lambda word: _WORDS[word[0].lower()], text)


def _undecorated(text: str, *, numbered: bool = False) -> str:
    """Without a command word, a move number, quotes or annotations."""
    text = _COMMAND.sub("", text, count=1)
    text = text if numbered else _NUMBER.sub("", text, count=1)
    return _AFTER_REVERSED.sub("", text[::-1], count=1)[::-1]
