"""A game as PGN export format, which any chess program reads."""

import re
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType

import chess

from games.chess.notation.moves import read_move
from games.chess.pgn.game import ROSTER, VARIANT_NAMES, Note, PgnGame
from games.chess.rules.variants import usual_fen

_WIDTH = 79
_FROM_THE_MOVES = {"result", "variant", "setup", "fen", "plycount"}
_ENTITY = re.compile(r"&(?=#?\w{1,8};)")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def write_pgn(game: PgnGame, notes: Mapping[int, Note] = MappingProxyType({})) -> str:
    """`notes` is keyed by ply, counted from 0."""
    return pgn_around(game, _movetext(game, notes))


def pgn_around(game: PgnGame, movetext: Iterable[str], *, set_up: bool = False) -> str:
    """The game's tags and result, around words that are never split. `set_up` names even the usual start."""
    tags = [f'[{name} "{_escaped(value)}"]' for name, value in _tags(game, set_up).items()]
    return "\n".join([*tags, "", *_wrapped([*movetext, game.result]), ""])


def comment_words(text: str, commands: str = "") -> list[str]:
    """Any text, as a comment or as nothing. `commands`, like [%clk 0:05:00], are trusted."""
    # A comment has no escapes: a brace would end it, and [% would begin a command.
    text = _CONTROLS.sub(" ", text).replace("{", "(").replace("}", ")").replace("[%", "[ %")
    text = _ENTITY.sub("& ", text)  # a reader that takes the file for a web page could make a brace of it
    # Nor may a line begin with % or [, which other readers take for an escape or a tag.
    words = re.split(r" (?![%\[])", " ".join(["{", *text.split()]))
    if commands:
        words[0] = words[0].replace("{", f"{{ {commands}")
    return [*words, "}"] if words != ["{"] else []


def _tags(game: PgnGame, set_up: bool) -> dict[str, str]:
    tags = dict.fromkeys(ROSTER, "?") | {"Date": "????.??.??", "Result": game.result}
    for name, value in game.tags.items():
        if re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII) and name.lower() not in _FROM_THE_MOVES:
            tags[name] = value
    rules, fen = game.line.rules, game.line.start_fen
    if rules != "standard":
        tags["Variant"] = VARIANT_NAMES[rules]
    if set_up or rules == "chess960" or fen != usual_fen(rules):
        tags |= {"SetUp": "1", "FEN": fen}
    return tags


def _escaped(value: str) -> str:
    return _CONTROLS.sub(" ", value).replace("\\", "\\\\").replace('"', '\\"')


def _movetext(game: PgnGame, notes: Mapping[int, Note]) -> Iterator[str]:
    interrupted = True
    for ply, (board, move) in enumerate(game.line.steps()):
        note = notes.get(ply, Note())
        yield _numbered(board, move, interrupted)
        if note.nag is not None:
            yield f"${note.nag}"
        clock = game.clocks[ply] if ply < len(game.clocks) else None
        command = "" if clock is None else f"[%clk {_clock(clock)}]"
        asides = [*comment_words(note.comment, command), *_variation(board, note.better)]
        yield from asides
        interrupted = bool(asides)


def _numbered(board: chess.Board, move: chess.Move, interrupted: bool) -> str:
    if board.turn == chess.WHITE:
        return f"{board.fullmove_number}. {board.san(move)}"
    return f"{board.fullmove_number}... {board.san(move)}" if interrupted else board.san(move)


def _clock(seconds: float) -> str:
    minutes, milliseconds = divmod(max(0, round(seconds * 1000)), 60_000)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{milliseconds / 1000:06.3f}".rstrip("0").rstrip(".")


def _variation(board: chess.Board, moves: tuple[str, ...]) -> list[str]:
    if not moves:
        return []
    board, words = board.copy(stack=False), ["("]
    for index, text in enumerate(moves):
        move = read_move(board, text)
        words.append(_numbered(board, move, interrupted=index == 0))
        board.push(move)
    return [*words, ")"]


def _wrapped(words: Iterable[str]) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and len(lines[-1]) + 1 + len(word) <= _WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines
